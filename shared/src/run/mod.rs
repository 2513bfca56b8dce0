//! A run through a level: the [`Sim`], and what is counted or watched without changing it.

mod eye;
mod reload;

use crate::geometry::{Fixed, Point};
use crate::level::Kind;
use crate::{Buttons, Cause, Events, Level, Sim, Step};
use eye::Eye;

/// A [`Sim`] with its coins, its deaths and the camera's eye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The hero and the world.
    pub sim: Sim,
    eye: Eye,
    deaths: u32,
    /// The velocity a tick ago. A landing is reported a tick after it has stopped him.
    last_velocity: Point,
    /// The numbers of the coins and golden rungs in the order taken, so that going back in time is a truncation.
    coins: Vec<u32>,
    /// How many of those are golden rungs.
    golden: u32,
    taken: Vec<bool>,
}

/// All that is needed to take a [`Run`] back to an earlier tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The hero and the world as they were.
    pub sim: Sim,
    eye: Eye,
    deaths: u32,
    last_velocity: Point,
    coins: u32,
    golden: u32,
}

impl Run {
    /// A run from the spawn.
    pub fn new(level: &Level) -> Run {
        Run::at(level, level.spawn)
    }

    /// A run from somewhere else, which is also where the dead return until a checkpoint is touched.
    pub fn at(level: &Level, feet: Point) -> Run {
        Run::from_sim(level, Sim::at(level, feet))
    }

    fn from_sim(level: &Level, sim: Sim) -> Run {
        let things = level.things().len();
        Run {
            sim,
            eye: Eye::resting(&sim, level),
            deaths: 0,
            last_velocity: Point::ZERO,
            coins: Vec::with_capacity(things),
            golden: 0,
            taken: vec![false; things],
        }
    }

    /// Plays one tick: [`Sim::step`], and then the coins and the eye.
    pub fn step(&mut self, level: &Level, held: Buttons) -> Step {
        let velocity = self.sim.total_velocity();
        let mut step = self.sim.step_inlined(level, held);
        if step.events.contains(Events::LANDED) {
            step.impact = self.last_velocity;
        } else if matches!(step.cause, Some(Cause::Caught | Cause::Dived)) {
            step.impact = velocity;
        }
        self.last_velocity = velocity;
        if step.cause == Some(Cause::Restarted) {
            (self.deaths, self.golden) = (0, 0);
            self.keep_coins(0);
        }
        if step.events.contains(Events::RESPAWNED) {
            self.eye = Eye::resting(&self.sim, level);
        }
        self.deaths += u32::from(step.events.contains(Events::DIED));
        let before = self.coins.len();
        self.sim.each_coin_since(level, step.from, |coin| take(coin, &mut self.taken, &mut self.coins));
        if self.coins.len() > before {
            let golden = self.golden_since(before, level);
            self.golden += golden;
            step.coins = (self.coins.len() - before) as u32 - golden;
            step.events.set(Events::COIN, step.coins > 0);
            step.events.set(Events::GOLDEN, golden > 0);
        }
        self.eye.follow(&self.sim, level);
        step
    }

    fn golden_since(&self, first: usize, level: &Level) -> u32 {
        let is_golden = |&&thing: &&u32| matches!(level.things()[thing as usize].kind, Kind::GoldenRung);
        self.coins[first..].iter().filter(is_golden).count() as u32
    }

    fn keep_coins(&mut self, count: u32) {
        for coin in self.coins.drain((count as usize).min(self.coins.len())..) {
            self.taken[coin as usize] = false;
        }
    }

    /// The y that the camera follows.
    pub fn eye(&self) -> Fixed {
        self.eye.y
    }

    /// How often the hero has died.
    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    /// How many coins he has.
    pub fn coins(&self) -> u32 {
        self.coins.len() as u32 - self.golden
    }

    /// Whether he has a golden rung.
    pub fn has_golden_rung(&self) -> bool {
        self.golden > 0
    }

    /// Whether the thing with this number is a coin or a golden rung that he has.
    pub fn has_coin(&self, thing: u32) -> bool {
        self.taken.get(thing as usize) == Some(&true)
    }

    /// This tick, to return to.
    pub fn moment(&self) -> Moment {
        Moment {
            sim: self.sim,
            eye: self.eye,
            deaths: self.deaths,
            last_velocity: self.last_velocity,
            coins: self.coins.len() as u32,
            golden: self.golden,
        }
    }

    /// Goes back to an earlier moment since the last restart.
    pub fn return_to(&mut self, moment: Moment) {
        (self.sim, self.eye, self.deaths) = (moment.sim, moment.eye, moment.deaths);
        (self.last_velocity, self.golden) = (moment.last_velocity, moment.golden);
        self.keep_coins(moment.coins);
    }
}

fn take(coin: u32, taken: &mut [bool], coins: &mut Vec<u32>) {
    if !std::mem::replace(&mut taken[coin as usize], true) {
        coins.push(coin);
    }
}
