//! Keys: states with the same key count as one. States themselves stay exact, so a coarse key can
//! lose a route but never invent one.
//!
//! The state is taken apart here with no `..`, so that a new field does not build until it is said how it counts.

use crate::geometry::{Fixed, Point, Rect, TILE, per_tick};
use crate::hero::{Contacts, Dash, Flight, Grace, Hero, Hold, Mode, Spent, States, Support};
use crate::level::{Level, Roles, Thing};
use crate::tuning::Pull;
use crate::world::{CRACK_TICKS, Changes, GONE_TICKS};
use crate::{Sim, State};

/// How finely states are told apart. Lengths are given as the number of halvings of a tile.
pub(super) struct Grain {
    footed: u32,
    air_x: u32,
    air_y: u32,
    /// Sideways speeds in each direction between rest and top speed.
    speeds: Fixed,
    /// Vertical speeds between rest and a jump's launch.
    rises: Fixed,
    /// How far a mover or a spider goes before it counts as being elsewhere.
    phase: Fixed,
    pub timing: Timing,
}

/// When the places of the movers and spiders nearby are part of the key. That of a mover underfoot always is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    Never,
    /// The nearest counts while the hero is still, and each move from there is followed to its end.
    AtRest,
    /// The nearest two count.
    Always,
}

/// Each is tried only when those before it have nothing left.
pub(super) const GRAINS: [Grain; 5] = [
    Grain { footed: 0, air_x: 0, air_y: 0, speeds: 1, rises: 2, phase: 2 * TILE, timing: Timing::Never },
    Grain { footed: 0, air_x: 0, air_y: 0, speeds: 1, rises: 2, phase: 2 * TILE, timing: Timing::AtRest },
    Grain { footed: 2, air_x: 1, air_y: 1, speeds: 2, rises: 3, phase: TILE, timing: Timing::Always },
    Grain { footed: 3, air_x: 2, air_y: 2, speeds: 3, rises: 6, phase: TILE / 2, timing: Timing::Always },
    Grain { footed: 4, air_x: 4, air_y: 3, speeds: 8, rises: 12, phase: TILE / 4, timing: Timing::Always },
];

/// The grain of the search for a forgiving route, which stops only on footings.
pub(super) const CALM: Grain = Grain { phase: TILE / 2, timing: Timing::Always, ..GRAINS[0] };

/// The grain for seeing what a level holds. Waiting would multiply the work and seldom show more.
pub(super) const UNTIMED: u8 = 0;
/// The grain for finding a way.
pub(super) const TIMED: u8 = 1;

/// How near a mover or a spider must be for its place to matter: about one jump.
const MOVER_RANGE: Fixed = 7 * TILE;
const SPIDER_RANGE: Fixed = 4 * TILE;
const HOLE_RANGE: Fixed = 2 * TILE;
/// Falls that are faster than this are all alike.
const FAST_FALL: Fixed = per_tick(12.0);

/// Folds a number into a key. It is our own so that keys, and so routes, are the same on 32-bit targets.
pub(super) fn mix(key: u64, number: i64) -> u64 {
    // The key is spread first, since a small one could cancel against the number.
    let spread = key.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    let mixed = (spread ^ number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

/// What the hero is in.
pub(super) fn form(sim: &Sim) -> u8 {
    match sim.state {
        State::Driving => 1,
        State::Striding => 2,
        _ => 0,
    }
}

pub(super) fn gates_open(sim: &Sim) -> u32 {
    sim.changes.open_gates.0.iter().map(|word| word.count_ones()).sum()
}

/// The part of a key that says what has lastingly changed in the level, and what the hero is in.
pub(super) fn progress(sim: &Sim) -> u64 {
    // A key that has been taken shows in its gate. Crumbs pass, so they count only where time does.
    // A tide is lowest for whoever comes first, and his is the state that is kept.
    let Changes { open_gates, keys: _, silver, crumbs: _, sockets, carried, tide: _ } = &sim.changes;
    let gates = open_gates
        .0
        .iter()
        .rfold(0, |sum: u64, word| sum.rotate_left(23).wrapping_mul(0xc2b2_ae3d_27d4_eb4f) ^ word);
    let hands = carried.map_or(0, |stepladder| 1 + i64::from(stepladder));
    mix(mix(gates, i64::from_le_bytes(*sockets)), i64::from(form(sim)) | i64::from(*silver) << 2 | hands << 3)
}

impl Grain {
    /// The key of the hero alone.
    #[inline]
    pub fn body(&self, sim: &Sim, level: &Level) -> u64 {
        self.body_after(progress(sim), sim, level)
    }

    /// The same, for a `progress` that is known.
    #[inline]
    pub fn body_after(&self, progress: u64, sim: &Sim, level: &Level) -> u64 {
        // The tick counts through the places of the moving things, and the changes through `progress`.
        let Sim { hero, tick, changes: _ } = sim;
        let Hero {
            feet,
            velocity,
            state,
            mode,
            contacts,
            // A buffered jump is one that the search can press later, and a bounce's grace is soon over.
            grace: Grace { coyote, jump_buffer: _, bounce: _, off_ladder: _ },
            spent: Spent { air_jumps, dash },
            facing,
            // Any button can be pressed from here.
            held: _,
            // The state shows the car, and no route has a death.
            car: _,
            checkpoint: _,
            home: _,
            invincible: _,
        } = *hero;
        let (physics, bucket) =
            (&level.physics, |length: Fixed, halvings: u32| length >> (TILE.ilog2() - halvings));
        let gait = |speed: Fixed, grounded: bool| {
            let top = if state.is_in_car() { physics.drive } else { physics.run.max(physics.walk) };
            let share = if speed == 0 { 0 } else { (speed.abs() * 2 * self.speeds / top).min(60) };
            // The coarsest grains see only whether he flies at over half speed. Elsewhere top speed stands alone.
            speed.signum() * if grounded || self.speeds > 1 { 1 + share / 2 } else { (share + 1) / 2 }
        };
        let (stance, gait) = match mode {
            Mode::Ground(Support { thin: _, mover: _ }) | Mode::Still(_, _) => {
                // A narrow hatch can be dropped through only from the middle of its cell.
                let is_thin = hero.support().is_some_and(|floor| floor.thin);
                (Fixed::from(States::CROUCHED.has(state)) | Fixed::from(is_thin) << 2, gait(velocity.x, true))
            }
            // A stuck button can be pressed anew.
            Mode::Ladder(Hold { support: _, mover: _, stuck: _, pinned: _, settling: _ }) => (0, 63),
            Mode::Water => (0, 62),
            Mode::Dash(Dash { ticks, left: _ }) => {
                (Fixed::from(ticks / 4) << 2 | 2, Fixed::from(facing) * 61)
            }
            // A launch is over within its tick, the rise shows a leap, and wariness ends when Up is let go.
            Mode::Air(Flight { drift, pull, kick, launched: _, left: _, wary: _ }) => {
                let rise = (velocity.y.min(FAST_FALL) * self.rises).div_euclid(physics.jump_launch);
                let held = pull == Pull::JumpHeld && velocity.y < 0;
                let flags = Fixed::from(coyote.min(15)) << 2 | Fixed::from(held) << 1 | Fixed::from(kick > 0);
                (rise << 8 | 128 | flags, gait(velocity.x + drift, false))
            }
        };
        let spent = if hero.is_footed() { 0 } else { Fixed::from(air_jumps) << 1 | Fixed::from(dash) };
        // On a mover it is the place on the deck that counts, since the mover's own is in the whole key.
        let deck =
            hero.riding().map_or(Point::ZERO, |mover| level.things()[mover as usize].rect_at(*tick).feet());
        let Point { x, y } = feet - deck;
        let [across, down] =
            if hero.is_footed() { [self.footed, self.footed.max(1)] } else { [self.air_x, self.air_y] };
        let pending = Fixed::from(contacts.intersects(Contacts::BOUNCING));
        mix(
            mix(progress, bucket(x, across) << 32 ^ bucket(y - 1, down)),
            stance << 17 | spent << 9 | pending << 8 | (gait & 255),
        )
    }

    /// The key of a state.
    pub fn key(&self, sim: &Sim, level: &Level) -> u64 {
        self.whole(self.body(sim, level), sim, level)
    }

    /// The key of the hero's `body` and of the moving things near him.
    #[inline]
    pub fn whole(&self, body: u64, sim: &Sim, level: &Level) -> u64 {
        let timed = match self.timing {
            Timing::Never => false,
            Timing::AtRest => sim.is_footed() && sim.velocity == Point::ZERO,
            Timing::Always => true,
        };
        let body = if timed && sim.has_crumbling_cells() { mix(body, holes_near(sim, level)) } else { body };
        if !level.has_moving_things() {
            return body;
        }
        let phase = |number: u32, thing: &Thing| {
            Some(mix(number.into(), thing.path()?.travelled(sim.tick) / self.phase))
        };
        let ridden = sim.riding().and_then(|number| phase(number, &level.things()[number as usize]));
        let key = ridden.map_or(body, |phase| mix(body, phase as i64));
        // Up catches a moving ladder only while it is there, which no other part of a flight's key shows.
        let passing = || sim.world(level).moving_ladder(sim.rect(level));
        let key =
            (!sim.is_footed()).then(passing).flatten().map_or(key, |ladder| mix(key, -1 - i64::from(ladder)));
        if !timed {
            return key;
        }
        let mut nearest = [(Fixed::MAX, 0); 2];
        each_moving_near(sim, level, |number, thing, range| {
            let distance = gap(sim.rect(level), thing.rect_at(sim.tick));
            if sim.riding() != Some(number)
                && distance < range.min(nearest[1].0)
                && let Some(phase) = phase(number, thing)
            {
                nearest[1] = (distance, phase);
                nearest.sort_unstable();
            }
        });
        mix(key, (nearest[0].1 ^ if self.timing == Timing::Always { nearest[1].1 } else { 0 }) as i64)
    }
}

/// Visits the movers and spiders that ever come near the hero, each with the distance that counts as near.
fn each_moving_near<'a>(sim: &Sim, level: &'a Level, mut visit: impl FnMut(u32, &'a Thing, Fixed)) {
    let around = |range| sim.rect(level).grown(range, range);
    level.each_blocker(around(MOVER_RANGE), |number, thing| visit(number, thing, MOVER_RANGE));
    level.each_touchable(around(SPIDER_RANGE), |number, thing| {
        if thing.path().is_some() {
            visit(number, thing, SPIDER_RANGE);
        }
    });
}

/// Whether none, one or more of the cells near the hero have crumbled away.
fn holes_near(sim: &Sim, level: &Level) -> i64 {
    let mut holes = 0;
    level.grid.each_piece_in_cells(
        sim.rect(level).grown(HOLE_RANGE, HOLE_RANGE),
        Roles::FLOORS,
        |_, cell| {
            holes += i64::from(sim.changes.crumbs.is_gone(cell));
        },
    );
    holes.min(2)
}

/// How long it takes for the cell that bears the hero to crumble, if it is one that does.
pub(super) fn time_to_crumble(sim: &Sim, level: &Level) -> u32 {
    let touched = || level.grid.material_in(sim.rect(level).grown(0, 1), Roles::FLOORS).unwrap_or_default();
    let crumbles = level.grid.has(Roles::CRUMBLES) && touched().roles.contains(Roles::CRUMBLES);
    if crumbles { u32::from(CRACK_TICKS) + 2 } else { 0 }
}

/// As long as waiting can help: the longest period of the movers and spiders that ever come near, or the
/// time for cells to crumble and come back.
pub(super) fn patience(sim: &Sim, level: &Level) -> u64 {
    let mending = if sim.has_crumbling_cells() { CRACK_TICKS + GONE_TICKS } else { 0 };
    let mut longest = u64::from(time_to_crumble(sim, level).max(mending.into()));
    if level.has_moving_things() {
        each_moving_near(sim, level, |_, thing, _| {
            longest = longest.max(thing.path().map_or(0, |path| path.period()))
        });
    }
    longest
}

/// The larger of the horizontal and vertical gaps between two boxes.
pub(super) fn gap(a: Rect, b: Rect) -> Fixed {
    (a.left - b.right).max(b.left - a.right).max(a.top - b.bottom).max(b.top - a.bottom).max(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_keys_do_not_cancel_against_small_numbers() {
        let keys = (0..64).flat_map(|key| (0..64).map(move |number| mix(key, number)));
        assert_eq!(keys.collect::<std::collections::BTreeSet<_>>().len(), 64 * 64);
    }
}
