//! The states from which a jump could have been made instead, a tick earlier or later each.
//!
//! Stopping short or dawdling would make any window look wide, while the place to stop in is as small as
//! ever. So the approach is a steady one, and a tick of speeding up counts for the ground that it covers.

use crate::geometry::{Fixed, Point, TILE};
use crate::hero::Mode;
use crate::{Buttons, Events, Level, Sim};

/// No more states than this are needed on one side.
const MOST_STATES: usize = 60;
/// A jump that ends farther aside than this has a direction, even if it began straight up.
const ASIDE: Fixed = 3 * TILE / 2;
const STEERING: Buttons = Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::RUN);

/// The state after a tick of a route.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub sim: Sim,
    /// Whether a jump or a dash began in it.
    pub takes_off: bool,
}

impl Frame {
    pub fn first(sim: Sim) -> Frame {
        Frame { sim, takes_off: false }
    }

    /// Plays one more tick.
    pub fn play(frames: &mut Vec<Frame>, level: &Level, held: Buttons) {
        let mut sim = frames[frames.len() - 1].sim;
        let takes_off = sim.step(level, held).events.intersects(Events::JUMPED | Events::DASHED);
        frames.push(Frame { sim, takes_off });
    }
}

/// A state, and the share of [`TILE`] that its tick counts for.
type Alternatives<'a> = Box<dyn Iterator<Item = (Sim, Fixed)> + 'a>;

pub(super) struct Approach<'a> {
    level: &'a Level,
    /// The route up to the take-off.
    frames: &'a [Frame],
    last: Sim,
    /// What is held on the way.
    held: Buttons,
}

impl<'a> Approach<'a> {
    /// The approach to a flight that begins with `pressed` and ends at `landing`.
    pub fn new(level: &'a Level, frames: &'a [Frame], pressed: Buttons, landing: Point) -> Approach<'a> {
        let last = frames[frames.len() - 1].sim;
        let (aside, steering) = (landing.x - last.feet.x, pressed & STEERING);
        let is_late = matches!(last.mode, Mode::Air(_)) && last.grace.coyote > 1;
        let held = match last.mode {
            // On a mover it is the moment that counts, and not the place.
            _ if last.riding().is_some() => last.held,
            Mode::Ladder(_) => Buttons::UP,
            Mode::Ground(_) if steering.horizontal() == 0 && aside.abs() > ASIDE => {
                if aside < 0 {
                    Buttons::LEFT
                } else {
                    Buttons::RIGHT
                }
            }
            Mode::Ground(_) => steering,
            Mode::Air(_) if is_late => steering,
            Mode::Air(_) | Mode::Dash(_) | Mode::Water | Mode::Still(..) => last.held,
        };
        Approach { level, frames, last, held }
    }

    fn share(&self, before: &Sim, after: &Sim) -> Fixed {
        let physics = &self.level.physics;
        let top = if self.held.contains(Buttons::RUN) { physics.run } else { physics.walk };
        let is_speeding_up =
            after.grounded() && after.riding().is_none() && after.velocity.x != before.velocity.x;
        let speed = (after.velocity.x * self.held.horizontal()).clamp(0, top);
        if is_speeding_up && self.held.horizontal() != 0 && after.velocity.x != 0 {
            speed * TILE / top
        } else {
            TILE
        }
    }

    fn holding(&self, held: Buttons) -> Alternatives<'_> {
        let next = move |sim: &mut Sim, _| {
            let before = *sim;
            sim.step(self.level, held);
            Some((*sim, self.share(&before, sim)))
        };
        Box::new((0..MOST_STATES).scan(self.last, next))
    }

    pub fn later(&self) -> Alternatives<'_> {
        self.holding(self.held)
    }

    pub fn earlier(&self) -> Alternatives<'_> {
        if self.last.state.is_climbing() && self.last.riding().is_none() {
            return self.holding(Buttons::DOWN);
        }
        let is_steady =
            move |after: &Frame| !after.takes_off && after.sim.held & STEERING == self.held & STEERING;
        let has_landed = |pair: &[Frame]| pair[1].sim.is_footed() && !pair[0].sim.is_footed();
        let steady = move || {
            self.frames.windows(2).rev().take(MOST_STATES).take_while(move |pair| is_steady(&pair[1]))
        };
        let states = steady().take_while(move |pair| !has_landed(pair));
        // A press that comes just before a landing is kept for it.
        let landing = steady().find(|pair| has_landed(pair)).map(|pair| (pair[1].sim, TILE));
        let kept = landing.into_iter().cycle().take(self.level.physics.buffer_ticks.into());
        Box::new(states.map(|pair| (pair[0].sim, self.share(&pair[0].sim, &pair[1].sim))).chain(kept))
    }
}
