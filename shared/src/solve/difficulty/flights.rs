//! The few ways in which a player flies: a jump held or cut, and at most one change of steering.

use crate::{Buttons, Level, Script, Sim, State};

const LONGEST_FLIGHT: u32 = 400;
const SIDEWAYS: Buttons = Buttons::LEFT.union(Buttons::RIGHT);
/// How long jump is held for a short hop.
const HOP_TICKS: u32 = 9;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Held from the start. Jump is let go at `cut`.
    first: Buttons,
    /// The ticks before jump or dash is pressed.
    delay: u32,
    cut: u32,
    /// When the steering changes, and to what.
    turn: (u32, Buttons),
    /// Whether air jumps, wall jumps and the dash are used as each comes due.
    uses_all: bool,
}

fn opposite(way: Buttons) -> Buttons {
    if way.horizontal() == 0 { way } else { way ^ SIDEWAYS }
}

/// The styles of a flight that begins with `first`. `at_edge` says that the ground ends with the next step.
pub(super) fn styles(first: Buttons, at_edge: bool, level: &Level) -> Vec<Style> {
    let (way, none) = (first & (SIDEWAYS | Buttons::RUN), Buttons::empty());
    let plain = Style { first, delay: 0, cut: u32::MAX, turn: (u32::MAX, none), uses_all: false };
    let turning = |turn| Style { turn, ..plain };
    let mut styles = vec![plain];
    if way.horizontal() == 0 {
        let later = [(8, Buttons::LEFT), (8, Buttons::RIGHT), (17, Buttons::LEFT), (17, Buttons::RIGHT)];
        styles.extend(later.map(|(tick, way)| turning((tick, way | Buttons::RUN))));
    } else {
        styles.extend([(12, none), (22, none), (32, none), (14, opposite(way))].map(turning));
    }
    if !first.contains(Buttons::JUMP) {
        styles.extend([(2, none), (2, opposite(way))].map(turning));
    } else if way.horizontal() != 0 {
        styles.extend([Style { cut: HOP_TICKS, ..plain }, Style { first: first - Buttons::RUN, ..plain }]);
        styles.extend([3, 6].map(|delay| Style { delay, ..plain }).into_iter().filter(|_| at_edge));
    }
    let physics = &level.physics;
    if physics.air_jumps > 0 || physics.dash || physics.wall_jump {
        styles.extend(
            [plain, turning((32, none)), turning((48, none))].map(|style| Style { uses_all: true, ..style }),
        );
    }
    styles
}

/// A flight as it went.
pub(super) struct Flown {
    pub end: Sim,
    pub script: Script,
    /// Whether holding Up might have caught something.
    pub passed_ladder: bool,
}

impl Style {
    /// Plays it until he is on his feet again, wins or dies. `reaching` holds Up on the way.
    pub fn fly(self, mut sim: Sim, reaching: bool, level: &Level) -> Flown {
        let (mut script, mut passed_ladder, mut has_flown) = (Script::default(), false, false);
        let one_shots = self.first & (Buttons::JUMP | Buttons::DASH);
        // A button that is still held from the last jump has to be let go first.
        let delay = self.delay.max(sim.held.intersects(one_shots).into());
        for tick in 0..LONGEST_FLIGHT {
            let mut held = self.first - one_shots;
            if (delay..self.cut).contains(&tick) {
                held |= one_shots;
            }
            if tick >= self.turn.0 {
                held = (held - SIDEWAYS - Buttons::RUN) | self.turn.1;
            }
            if self.uses_all && has_flown {
                held = with_abilities(held, &sim, level);
            }
            if reaching && has_flown {
                held = (held - Buttons::DOWN) | Buttons::UP;
            }
            sim.step(level, held);
            script.push(held);
            passed_ladder = passed_ladder || tick % 4 == 0 && sim.is_near_ladder(&sim.world(level));
            if sim.is_winning() || sim.is_dying() || sim.is_footed() && (has_flown || tick > delay + 1) {
                break;
            }
            has_flown |= !sim.is_footed();
        }
        Flown { end: sim, script, passed_ladder }
    }
}

/// Jumps again at the top of a jump or on a wall, and dashes when there is no jump left.
fn with_abilities(held: Buttons, sim: &Sim, level: &Level) -> Buttons {
    let can_jump = sim.state == State::WallSliding || sim.spent.air_jumps < level.physics.air_jumps;
    match () {
        _ if sim.velocity.y < 0 => held | Buttons::JUMP,
        _ if can_jump => (held - Buttons::JUMP) | (Buttons::JUMP - sim.held),
        _ if level.physics.dash => held | Buttons::DASH,
        _ => held,
    }
}
