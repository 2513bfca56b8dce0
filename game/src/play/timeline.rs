//! A run with its past: the input that made it, and the moments that a rewind goes back through.

use std::collections::VecDeque;

use rungs_shared::geometry::{Point, tiles};
use rungs_shared::{Buttons, Cause, Events, Level, Moment, Run, Script, Step};

use crate::scene::{Pose, Time};

/// A rewind reaches back this many ticks: four and a half minutes.
pub const HISTORY: usize = 1 << 14;

/// The buttons of the ticks that are still to be played.
pub type Playback = Box<dyn Iterator<Item = Buttons>>;

/// All of a script's ticks.
pub fn playback(script: &Script) -> Playback {
    let holds = Vec::from(script.holds()).into_iter();
    Box::new(holds.flat_map(|(buttons, ticks)| std::iter::repeat_n(buttons, ticks as usize)))
}

/// One tick, as it is shown.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub pose: Pose,
    pub eye: f64,
    pub tick: u32,
}

impl Shown {
    fn new(run: &Run, pose: Pose) -> Shown {
        Shown { pose, eye: tiles(run.eye()), tick: run.sim.tick }
    }
}

pub struct Timeline {
    pub run: Run,
    /// Every tick's buttons, but for those that were rewound.
    pub script: Script,
    /// The display is between these two.
    pub before: Shown,
    pub now: Shown,
    /// The ticks of the script before the last restart.
    earlier_attempts: u32,
    history: VecDeque<(Moment, Pose)>,
}

impl Timeline {
    pub fn new(run: Run, level: &Level) -> Timeline {
        let now = Shown::new(&run, Pose::new(&run.sim, level));
        Timeline {
            run,
            script: Script::default(),
            before: now,
            now,
            earlier_attempts: 0,
            history: VecDeque::new(),
        }
    }

    pub fn advance(&mut self, level: &Level, buttons: Buttons) -> Step {
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back((self.run.moment(), self.now.pose));
        let step = self.run.step(level, buttons);
        if step.cause == Some(Cause::Restarted) {
            self.earlier_attempts = self.script.len();
            self.history.clear();
        }
        self.script.push(buttons);
        if step.events.contains(Events::RESPAWNED) {
            self.now = Shown::new(&self.run, Pose::new(&self.run.sim, level));
            self.before = self.now;
        } else {
            self.before = self.now;
            self.now = Shown::new(&self.run, self.before.pose.next(&step, &self.run.sim, level));
        }
        step
    }

    /// Goes back by up to so many ticks, and says whether there were any.
    pub fn rewind(&mut self, ticks: usize) -> bool {
        self.before = self.now;
        let ticks = ticks.min(self.history.len());
        let Some((moment, pose)) = self.history.drain(self.history.len() - ticks..).next() else {
            return false;
        };
        self.run.return_to(moment);
        self.script.truncate(self.script.len() - ticks as u32);
        self.now = Shown::new(&self.run, pose);
        true
    }

    /// Goes on in an edited level. The past belongs to the old one, so it cannot be rewound into.
    pub fn carry_into(&mut self, old: &Level, new: &Level) {
        self.run = self.run.carried_into(old, new);
        self.now = Shown::new(&self.run, Pose::new(&self.run.sim, new));
        self.before = self.now;
        self.history.clear();
    }

    /// The hero, the eye's y and the time, `blend` of the way from one tick to the next.
    pub fn between(&self, blend: f64) -> (Pose, f64, Time) {
        let (before, now) = (&self.before, &self.now);
        let ticks = f64::from(now.tick) - f64::from(before.tick);
        let mut pose = before.pose.towards(now.pose, blend);
        (pose.velocity, pose.carried) = (pose.velocity * ticks, pose.carried * ticks);
        (pose, before.eye + (now.eye - before.eye) * blend, Time::at(f64::from(before.tick) + ticks * blend))
    }

    /// The input since the last restart, with the restart itself, as the buttons held then count afterwards.
    pub fn attempt(&self) -> Script {
        self.script.ticks().skip(self.earlier_attempts as usize).collect()
    }

    /// Where the feet have been, oldest first.
    pub fn trail(&self) -> impl Iterator<Item = Point> {
        self.history.iter().map(|(moment, _)| moment.sim.feet).chain([self.run.sim.feet])
    }
}
