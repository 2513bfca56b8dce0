//! Takes the needless changes of button out of a route.

use crate::geometry::{Fixed, Point, TILE};
use crate::{Buttons, Level, Script, Sim, State};

/// A hold this short may be anything else instead. A longer one may only gain or lose its jump.
const TWITCH: u32 = 8;
/// A trial that strays this far from the route is given up.
const ASTRAY: Fixed = 2 * TILE;

/// The part of `script` that leads from `start` to a win with no death, if it does.
pub(super) fn until_win(level: &Level, start: Sim, script: &Script) -> Option<Script> {
    let mut sim = start;
    let ended = script.ticks().position(|held| {
        sim.step(level, held);
        matches!(sim.state, State::Won | State::Dead)
    })?;
    (sim.state == State::Won).then(|| script.ticks().take(ended + 1).collect())
}

/// Goes along a route once, and at each hold tries to do without it.
pub(super) struct Polisher {
    done: Script,
    /// The state after `done`.
    sim: Sim,
    /// The holds still to come, each with where the hero is after it.
    rest: Vec<Hold>,
}

#[derive(Clone, Copy)]
struct Hold {
    buttons: Buttons,
    ticks: u32,
    end: Point,
}

impl Polisher {
    pub fn new(level: &Level, start: Sim, route: &Script) -> Polisher {
        let mut sim = start;
        let play = |&(buttons, ticks): &(Buttons, u32)| {
            (0..ticks).for_each(|_| _ = sim.step(level, buttons));
            Hold { buttons, ticks, end: sim.feet }
        };
        Polisher { done: Script::default(), sim: start, rest: route.holds().iter().map(play).collect() }
    }

    /// Works for about `ticks` simulated ticks. Returns the route when it is finished.
    pub fn advance(&mut self, level: &Level, ticks: u32) -> Option<Script> {
        let mut work = 0;
        while work < ticks {
            let Some(&first) = self.rest.first() else { return Some(std::mem::take(&mut self.done)) };
            let before = self.done.holds().last().map(|&(buttons, _)| buttons);
            let after = self.rest.get(1).map(|next| next.buttons);
            let skipped = Some(Hold { ticks: 0, ..first });
            let merged = [before, after].map(|other| other.map(|buttons| Hold { buttons, ..first }));
            let is_alike = |instead: &Hold| {
                instead.ticks > 0 && instead.buttons | Buttons::JUMP == first.buttons | Buttons::JUMP
            };
            let trials = [skipped, merged[0], merged[1].filter(|_| after != before)].into_iter().flatten();
            let mut trials = trials.filter(|instead| first.ticks <= TWITCH || is_alike(instead));
            let is_change = before != Some(first.buttons) && after != Some(first.buttons);
            let better =
                trials.find_map(|instead| is_change.then(|| self.winning(level, instead, &mut work))?);
            if let Some(better) = better {
                self.rest = better;
            }
            let Hold { buttons, ticks, .. } = self.rest.remove(0);
            self.done.hold(buttons, ticks);
            (0..ticks).for_each(|_| _ = self.sim.step(level, buttons));
            work += ticks + 1;
        }
        None
    }

    /// The rest of the route with its first hold replaced, if that still wins.
    fn winning(&self, level: &Level, instead: Hold, work: &mut u32) -> Option<Vec<Hold>> {
        let (mut sim, mut played) = (self.sim, Vec::new());
        for hold in [instead].iter().chain(&self.rest[1..]) {
            for ticks in 1..=hold.ticks {
                sim.step(level, hold.buttons);
                *work += 1;
                if sim.state == State::Won {
                    played.push(Hold { ticks, end: sim.feet, ..*hold });
                    return Some(played);
                }
                if sim.is_dying() {
                    return None;
                }
            }
            let off = sim.feet - hold.end;
            if off.x.abs().max(off.y.abs()) > ASTRAY {
                return None;
            }
            played.push(Hold { end: sim.feet, ..*hold });
        }
        None
    }
}
