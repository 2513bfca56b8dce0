//! One level in play. Only [`Play::draw`] needs a window.

mod cue;
mod draw;
mod ghost;
mod ghost_track;
mod hint;
pub(crate) mod route_search;
mod timeline;
mod timestep;

use std::sync::Arc;

pub use ghost::Ghost;
use ghost_track::GhostTrack;
use hint::{Hint, HintAnswer};
use macroquad::math::{DVec2, Vec2, dvec2};
use rungs_shared::game::HudParts;
use rungs_shared::geometry::Point;
use rungs_shared::{Buttons, Cause, Level, Replay, Run, Script, Sim, State};
use serde::{Deserialize, Serialize};
use timeline::{Playback, Timeline, playback};
pub(crate) use timestep::LONGEST_FRAME;
use timestep::{ButtonLatch, Timestep};

use crate::camera::{Camera, Subject, View, corners, drop_ahead, in_tiles};
use crate::draw::Depictions;
use crate::hud::{FirstKeys, Hud};
use crate::scene::{Beat, Cue, LONG_FALL, Scene};

/// The ticks that the hero celebrates for, before there is an [`Outcome`].
const CELEBRATION: u32 = 75;
/// A rewind goes one tick faster each time that it has been held this many ticks, up to the most.
const REWIND_GEAR: usize = 45;
const FASTEST_REWIND: usize = 4;
const REWIND_CUE_TICKS: usize = 8;

/// What the player does during one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayInput {
    /// The buttons that are down now.
    pub held: Buttons,
    /// Those that went down since the last frame, even if they are up again.
    pub pressed: Buttons,
    /// Whether the rewind key is down.
    pub rewind: bool,
    /// Whether the key that asks for a hint was pressed.
    pub hint: bool,
    /// Whether the key that shows and hides the minimap was pressed.
    pub minimap: bool,
    /// Whether the key that shows and hides boxes and roles was pressed.
    pub debug: bool,
    /// While looking around: where to, from -1 to 1 each way.
    pub look: Option<Vec2>,
}

/// The settings that make the game easier or gentler.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    /// The game's speed, from 0.5 to 1.
    pub speed: f32,
    /// Hazards and spiders do no harm.
    pub invincible: bool,
    /// Nothing shakes or flashes. This is no help, so the run still counts.
    pub calm: bool,
}

impl Assists {
    /// Whether they make a run easier, so that it sets no record.
    fn give_help(self) -> bool {
        self.speed < 1.0 || self.invincible
    }
}

impl Default for Assists {
    fn default() -> Assists {
        Assists { speed: 1.0, invincible: false, calm: false }
    }
}

/// How a level was won. All of it counts from the last restart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub ticks: u32,
    pub coins: u32,
    pub coins_in_level: u32,
    /// Whether he took the golden rung, if the level has one.
    pub golden_rung: Option<bool>,
    pub deaths: u32,
    /// It was slowed, invincible or played by a replay, for at least one tick.
    pub assisted: bool,
    pub rewound: bool,
    /// The input, to race later.
    pub script: Script,
}

/// A level being played.
pub struct Play {
    pub assists: Assists,
    level: Arc<Level>,
    timeline: Timeline,
    timestep: Timestep,
    latch: ButtonLatch,
    /// What is left of a replay, and whether its hero was invincible.
    playback: Option<(Playback, bool)>,
    ghost: Option<GhostTrack>,
    hint: Hint,
    /// The ticks that the rewind key has been held for.
    rewinding: usize,
    /// The help had so far; and the rest, once the level is won.
    attempt: Outcome,
    scene: Scene,
    depictions: Depictions,
    camera: Camera,
    view: View,
    look: DVec2,
    looks_up: bool,
    hud: Hud,
    cues: Vec<Cue>,
}

impl Play {
    /// Starts a level at its spawn, or with the feet at a place.
    pub fn new(level: Arc<Level>, at: Option<Point>) -> Play {
        let mut play = Play {
            assists: Assists::default(),
            timeline: Timeline::new(Run::at(&level, at.unwrap_or(level.spawn)), &level),
            timestep: Timestep::default(),
            latch: ButtonLatch::default(),
            playback: None,
            ghost: None,
            hint: Hint::None,
            rewinding: 0,
            attempt: Outcome::default(),
            scene: Scene::default(),
            depictions: Depictions::default(),
            camera: Camera::default(),
            // Drawing tells the real size.
            view: View { corner: DVec2::ZERO, tile: DVec2::splat(48.0), size: dvec2(1280.0, 720.0) },
            look: DVec2::ZERO,
            looks_up: false,
            hud: Hud::new(&level),
            cues: Vec::new(),
            level,
        };
        play.animate(0.0);
        play
    }

    /// Lets one frame's time pass, and gives what there is to hear.
    pub fn update(&mut self, seconds: f32, input: &PlayInput) -> &[Cue] {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME) * self.assists.speed.clamp(0.5, 1.0);
        self.cues.clear();
        self.latch.note(input.held, input.pressed);
        self.look = input.look.unwrap_or_default().clamp(Vec2::NEG_ONE, Vec2::ONE).as_dvec2();
        self.looks_up = input.held.contains(Buttons::RAISE);
        self.hud.shows_minimap ^= input.minimap;
        self.hud.shows_debug ^= input.debug;
        for _ in 0..self.timestep.advance(seconds) {
            let buttons = self.latch.take();
            if input.rewind && self.playback.is_none() && self.run().sim.state != State::Won {
                self.rewind();
            } else {
                self.tick(buttons);
            }
        }
        self.seek_hint(input.hint);
        self.animate(seconds.into());
        &self.cues
    }

    fn tick(&mut self, keys: Buttons) {
        let played_back = self.playback.as_mut().and_then(|(ticks, _)| ticks.next());
        if played_back.is_none() && self.playback.take().is_some() && self.run().sim.state != State::Won {
            self.notify("The replay is over. Your turn!");
        }
        self.rewinding = 0;
        self.timeline.run.sim.invincible =
            self.playback.as_ref().map_or(self.assists.invincible, |&(_, invincible)| invincible);
        let before = self.timeline.now.pose;
        let step = self.timeline.advance(&self.level, played_back.unwrap_or(keys));
        if step.cause == Some(Cause::Restarted) {
            (self.attempt, self.hint) = (Outcome::default(), Hint::None);
        }
        let Timeline { run, now, .. } = &self.timeline;
        if before.state != State::Won {
            self.attempt.assisted |= self.assists.give_help() || played_back.is_some();
            self.attempt.ticks = run.sim.tick;
        }
        self.hud.record(run.sim.tick, &step);
        let beat = Beat { step: &step, before: &before, now: &now.pose, sim: &run.sim, level: &self.level };
        self.scene.notice(beat);
        for cue in cue::of_step(step, &before, &now.pose, &run.sim, &self.level) {
            let jolt = self.scene.react(cue, beat);
            self.cues.push(cue);
            self.hud.react(cue, run);
            self.camera.shake(if self.assists.calm { 0.0 } else { jolt });
            match cue {
                Cue::Respawn => self.camera.cut(),
                Cue::Win => self.attempt.script = self.timeline.attempt(),
                _ => {}
            }
        }
    }

    fn rewind(&mut self) {
        let moved = self.timeline.rewind((1 + self.rewinding / REWIND_GEAR).min(FASTEST_REWIND));
        if moved && self.rewinding.is_multiple_of(REWIND_CUE_TICKS) {
            self.cues.push(Cue::Rewind);
        }
        self.rewinding += 1;
        self.attempt.rewound |= moved;
        self.attempt.ticks = self.timeline.now.tick;
        self.hud.forget_after(self.timeline.now.tick);
    }

    fn seek_hint(&mut self, asked: bool) {
        let sim = self.run().sim;
        if asked && sim.state != State::Won {
            self.hint = Hint::ask(&self.level, sim);
        }
        match self.hint.advance(&self.level, sim.tick.into()) {
            Some(HintAnswer::Found) => self.cues.push(Cue::Hint),
            Some(HintAnswer::Failed(why)) => self.notify(why),
            None => {}
        }
    }

    /// Brings all that is only for show up to the clock.
    fn animate(&mut self, seconds: f64) {
        let (level, run) = (&*self.level, &self.timeline.run);
        let (hero, eye, time) = self.timeline.between(self.timestep.blend());
        let body = run.sim.rect(level);
        let subject = Subject {
            eye: dvec2(hero.feet.x, eye),
            body: corners(body).map(|corner| corner - in_tiles(run.sim.feet) + hero.feet),
            speed: hero.velocity.x + hero.carried.x,
            descent: match hero.state {
                State::Climbing => None,
                State::Falling if hero.age < LONG_FALL => Some(0.0),
                State::Falling | State::ClimbingUp | State::ClimbingDown => Some(hero.velocity.y),
                _ => Some(0.0),
            },
            drop: if self.looks_up { Some(hero.feet.y) } else { drop_ahead(&level.grid, &run.sim, hero.age) },
            room: level.room_at(body.centre()),
            map: level.bounds(),
            look: self.look,
        };
        self.camera.follow(&subject, self.view.span(), seconds);
        self.view = self.view.centred_on(self.camera.centre());
        let ghost = self.ghost.as_ref().and_then(|track| track.at(time.ticks()));
        if self.scene.update(
            level,
            run,
            time,
            &self.view,
            [ghost, self.hint.guide(time.ticks()), Some(hero)],
            seconds,
        ) {
            self.cues.push(Cue::Footstep);
        }
        if self.hud.update(level, &run.sim, seconds as f32) {
            self.cues.push(Cue::Sign);
        }
    }

    /// Shows the level's name for a moment.
    pub fn set_title(&mut self, title: &str) {
        self.hud.set_title(title);
    }

    /// Takes away the level's name, the first keys and any message.
    pub fn clear_messages(&mut self) {
        self.hud.set_title("");
        self.hud.notify("");
        self.hud.first_keys = FirstKeys::Unneeded;
    }

    /// Shows how to walk and jump until he has set off. Otherwise that waits for him to stand idle.
    pub fn show_first_keys(&mut self) {
        self.hud.first_keys = FirstKeys::AT_ONCE;
    }

    /// Whether this attempt has had help, or is about to.
    fn is_assisted(&self) -> bool {
        self.attempt.assisted || self.assists.give_help()
    }

    /// Chooses what the HUD shows.
    pub fn set_hud(&mut self, parts: HudParts) {
        self.hud.parts = parts;
    }

    /// Shows an error until it is taken away.
    pub fn set_banner(&mut self, error: Option<String>) {
        self.hud.banner = error;
    }

    /// Shows a message for a few seconds. A button's name in braces becomes its key.
    pub fn notify(&mut self, message: &str) {
        self.hud.notify(message);
    }

    /// Lets the ghost of an earlier run, from the spawn, keep the hero company.
    pub fn race(&mut self, script: &Script) {
        self.ghost = Some(GhostTrack::record(&self.level, Sim::new(&self.level), script.ticks()));
    }

    /// Plays a replay instead of the keys, until it ends. It runs as it was made, whatever the assists.
    pub fn watch(&mut self, replay: &Replay) {
        self.playback = Some((playback(&replay.script), replay.invincible));
    }

    /// Goes on in an edited level, with the hero where he was.
    pub fn replace_level(&mut self, level: Arc<Level>) {
        self.timeline.carry_into(&self.level, &level);
        self.hud.replace_level(&level);
        (self.level, self.ghost, self.hint, self.scene) = (level, None, Hint::None, Scene::default());
        self.depictions = Depictions::default();
        self.animate(0.0);
    }

    /// The buttons of every tick so far, but for those that were rewound.
    pub fn script(&self) -> &Script {
        &self.timeline.script
    }

    /// The hero and the world.
    pub fn run(&self) -> &Run {
        &self.timeline.run
    }

    /// The level that is being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The feet at each tick since the last restart, as far back as a rewind reaches.
    pub fn trail(&self) -> impl Iterator<Item = Point> {
        self.timeline.trail()
    }

    /// How the level was won, once the hero has had his moment.
    pub fn outcome(&self) -> Option<Outcome> {
        self.win().filter(|_| self.timeline.now.pose.age >= CELEBRATION)
    }

    /// How the level was won, from the tick at which he reaches the exit.
    pub(crate) fn win(&self) -> Option<Outcome> {
        let run = self.run();
        (run.sim.state == State::Won).then(|| Outcome {
            coins: run.coins(),
            coins_in_level: self.hud.coins_in_level,
            golden_rung: self.level.has_golden_rung().then(|| run.has_golden_rung()),
            deaths: run.deaths(),
            ..self.attempt.clone()
        })
    }
}

#[cfg(test)]
mod tests;
