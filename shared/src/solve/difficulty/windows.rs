//! Measuring a press: in how many ticks, one after another, it would have worked.
//!
//! Each is measured from the route's own state just before it, so errors do not add up along a route.
//! Steering is not timed, since a player sees it go wrong and mends it.

use super::approach::{Approach, Frame};
use super::encounters::Encounters;
use super::trial::succeeds;
use crate::geometry::{Fixed, Point, TILE};
use crate::solve::key::patience;
use crate::tuning::Pull;
use crate::{Buttons, Level, Sim};

/// A press with this many ticks to spare is not timed at all.
pub const WIDEST_WINDOW: u32 = 30;
/// How far back a walk past something that moves is taken as one move.
pub(super) const WALK_TICKS: usize = 60;
/// Along a route, such a walk is measured this often.
const WALK_SPACING: usize = 20;

/// A timed press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Press {
    /// The ticks of the route that come before it.
    pub tick: u32,
    /// Where the feet are then.
    pub at: Point,
    /// The ticks in which it succeeds, [`WIDEST_WINDOW`] at most.
    pub window: u32,
}

pub(super) struct Measurer<'a> {
    level: &'a Level,
    frames: &'a [Frame],
    /// Ticks simulated so far.
    pub work: u64,
}

/// The ticks that succeed on both sides of one that does.
fn window(mut succeeds_at: impl FnMut(i32) -> bool) -> u32 {
    let most = WIDEST_WINDOW as i32;
    let late = (1..most).take_while(|&shift| succeeds_at(shift)).count() as i32;
    (1 + late) as u32 + (1..most - late).take_while(|&shift| succeeds_at(-shift)).count() as u32
}

impl<'a> Measurer<'a> {
    pub fn new(level: &'a Level, frames: &'a [Frame]) -> Measurer<'a> {
        Measurer { level, frames, work: 0 }
    }

    /// The timed press that a frame holds, if it holds one.
    pub fn press_at(&mut self, frame: usize) -> Option<Press> {
        let (before, now) = (&self.frames[frame - 1].sim, &self.frames[frame]);
        let leaves = before.is_footed() && !now.sim.is_footed();
        let is_cut = before.flight().pull == Pull::JumpHeld
            && now.sim.flight().pull == Pull::JumpReleased
            && before.velocity.y < 0;
        let window = match () {
            _ if now.takes_off => {
                self.take_off_window(frame).min(self.clock_window(frame, self.landing(frame)))
            }
            _ if leaves => self.clock_window(frame, self.landing(frame)),
            _ if is_cut => self.release_window(frame),
            _ if now.sim.is_footed() && frame.is_multiple_of(WALK_SPACING) => self.walk_window(frame),
            _ => WIDEST_WINDOW,
        };
        let press = Press { tick: frame as u32 - 1, at: before.feet, window };
        (now.takes_off || window < WIDEST_WINDOW).then_some(press)
    }

    /// The first frame from this one on at which he is on his feet again, or the last.
    fn landing(&self, frame: usize) -> usize {
        (frame..self.frames.len())
            .find(|&it| self.frames[it].sim.is_footed())
            .unwrap_or(self.frames.len() - 1)
    }

    fn buttons(&self, first: usize, last: usize) -> Vec<Buttons> {
        self.frames[first..=last].iter().map(|frame| frame.sim.held).collect()
    }

    /// Moves a jump or a dash, and the rest of its flight with it.
    fn take_off_window(&mut self, frame: usize) -> u32 {
        let (level, frames, end) = (self.level, self.frames, self.landing(frame));
        let (buttons, mut window) = (self.buttons(frame, end), TILE);
        let approach = Approach::new(level, &frames[..frame], buttons[0], frames[end].sim.feet);
        let widest = Fixed::from(WIDEST_WINDOW) * TILE;
        for side in [approach.later(), approach.earlier()] {
            for (mut from, share) in side {
                from.held -= Buttons::JUMP | Buttons::DASH;
                if window >= widest || !succeeds(level, from, &buttons, &frames[end].sim, &mut self.work) {
                    break;
                }
                window += share;
            }
        }
        (window.min(widest) / TILE) as u32
    }

    /// Moves the moment at which a jump is cut short.
    fn release_window(&mut self, frame: usize) -> u32 {
        let (frames, end) = (self.frames, self.landing(frame));
        let Some(first) = (1..frame).rev().find(|&it| frames[it].takes_off) else { return WIDEST_WINDOW };
        if frames[frame..=end].iter().any(|later| later.takes_off) {
            // It is only let go to be pressed again.
            return WIDEST_WINDOW;
        }
        let (mut buttons, mut from) = (self.buttons(first, end), frames[first - 1].sim);
        from.held -= Buttons::JUMP;
        window(|shift| {
            let held_for = (frame - first) as i32 + shift;
            (0..).zip(&mut buttons).for_each(|(tick, held)| held.set(Buttons::JUMP, tick < held_for));
            held_for > 0 && succeeds(self.level, from, &buttons, &frames[end].sim, &mut self.work)
        })
    }

    /// Moves the last second of a walk or a climb against the movers and spiders.
    pub fn walk_window(&mut self, last: usize) -> u32 {
        let on_foot =
            |&it: &usize| self.frames[it - 1].sim.is_footed() && self.frames[it - 1].sim.riding().is_none();
        let first = (1..=last).rev().take(WALK_TICKS).take_while(on_foot).last();
        first.map_or(WIDEST_WINDOW, |first| self.clock_window(first, last))
    }

    /// Plays some frames as they are, with the movers and spiders earlier or later on their way.
    fn clock_window(&mut self, first: usize, last: usize) -> u32 {
        let (level, from, target) = (self.level, self.frames[first - 1].sim, &self.frames[last].sim);
        let is_watched = level.has_moving_things() && patience(&from, level).max(patience(target, level)) > 0;
        if !is_watched || from.riding().is_some() {
            return WIDEST_WINDOW;
        }
        let buttons = self.buttons(first, last);
        let encounters = Encounters::along(level, &self.frames[first - 1..=last]);
        let is_clear = !encounters.meet(0) && target.changes.tide.is_none();
        window(|shift| {
            let Some(tick) = from.tick.checked_add_signed(shift) else { return false };
            // Where nothing comes near him either way, it would go just as it did.
            if is_clear && !encounters.meet(shift) {
                self.work += buttons.len() as u64;
                return true;
            }
            succeeds(level, Sim { tick, ..from }, &buttons, target, &mut self.work)
        })
    }
}
