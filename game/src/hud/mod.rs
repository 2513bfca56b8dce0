//! Everything that is drawn over the level.

mod bubble;
mod debug;
mod first_keys;
mod iris;
mod messages;
mod minimap;
mod plate;
mod status;

use std::collections::VecDeque;

use macroquad::prelude::{self as screen, DVec2, vec2};
use rungs_shared::game::HudParts;
use rungs_shared::geometry::{Rect, TILE};
use rungs_shared::level::{Kind, Look, Thing};
use rungs_shared::{Level, Run, Sim, State, Step, Transition};

use crate::camera::{View, corners, in_tiles};
use crate::graphics::pen::Pen;
use crate::graphics::sprites::Sprites;
use crate::graphics::text::KeyOf;
use crate::scene::{Cue, Pose, prompt};
use bubble::Bubble;
pub use first_keys::FirstKeys;
use messages::FadingText;
use minimap::Minimap;

/// The gap between the HUD and the window's edge, in art pixels.
const EDGE: f32 = 4.0;
const TRANSITIONS_KEPT: usize = 6;
const IRIS_OPENS_IN: f32 = 0.4;
/// The iris closes between these ticks after a death.
const IRIS_CLOSES: [f32; 2] = [20.0, 38.0];
/// How far the prompt is over something that can be used, in art pixels.
const PROMPT_RISE: f32 = 23.0;
/// A sign is read from this far away.
const READING_DISTANCE: i64 = TILE / 2;

/// What the HUD shows of a frame.
pub struct HudFrame<'a> {
    pub level: &'a Level,
    pub run: &'a Run,
    pub hero: Pose,
    pub view: &'a View,
    pub key_of: KeyOf<'a>,
    /// What the clock reads.
    pub ticks: u32,
    /// Whether nothing may flash.
    pub calm: bool,
    pub assisted: bool,
    pub rewinding: bool,
    /// Whether a hint is being searched for.
    pub seeking: bool,
    pub replaying: bool,
}

pub struct Hud {
    pub shows_minimap: bool,
    pub shows_debug: bool,
    pub banner: Option<String>,
    pub coins_in_level: u32,
    pub parts: HudParts,
    pub first_keys: FirstKeys,
    title: FadingText,
    notice: FadingText,
    minimap: Minimap,
    /// The latest, each with its tick.
    transitions: VecDeque<(u32, Transition)>,
    bubble: Option<Bubble>,
    since_start: f32,
    since_coin: f32,
}

impl Hud {
    pub fn new(level: &Level) -> Hud {
        Hud {
            shows_minimap: false,
            shows_debug: false,
            banner: None,
            coins_in_level: level.coins(),
            parts: HudParts { stance: true, ..HudParts::default() },
            title: FadingText::default(),
            notice: FadingText::default(),
            minimap: Minimap::new(level),
            transitions: VecDeque::new(),
            bubble: None,
            first_keys: FirstKeys::AFTER_A_WHILE,
            since_start: 0.0,
            since_coin: f32::MAX,
        }
    }

    pub fn replace_level(&mut self, level: &Level) {
        (self.coins_in_level, self.minimap, self.bubble) = (level.coins(), Minimap::new(level), None);
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = FadingText::new(title);
    }

    pub fn notify(&mut self, message: &str) {
        self.notice = FadingText::new(message);
    }

    /// Notes a tick's change of state, if it had one.
    pub fn record(&mut self, tick: u32, step: &Step) {
        self.forget_after(tick);
        self.transitions.extend(step.transition.map(|transition| (tick, transition)));
        if self.transitions.len() > TRANSITIONS_KEPT {
            self.transitions.pop_front();
        }
    }

    /// Drops the changes of state that a rewind or a restart has undone.
    pub fn forget_after(&mut self, tick: u32) {
        self.transitions.retain(|&(then, _)| then <= tick);
    }

    pub fn react(&mut self, cue: Cue, run: &Run) {
        match cue {
            Cue::Coin => self.since_coin = 0.0,
            Cue::Respawn => {
                self.since_start = 0.0;
                match run.deaths() {
                    1 => self.notify("Hold {rewind} to go back in time"),
                    2 => self.notify("{minimap} shows a map of the level"),
                    4 => self.notify("{hint} shows a way on"),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Lets time pass, and says whether a sign began to speak.
    pub fn update(&mut self, level: &Level, sim: &Sim, seconds: f32) -> bool {
        for age in [&mut self.since_start, &mut self.since_coin, &mut self.title.age, &mut self.notice.age] {
            *age += seconds;
        }
        self.first_keys.update(sim, seconds);
        let sign = sign_in_reach(level, sim);
        if let Some(bubble) = self.bubble.as_mut().filter(|bubble| Some(bubble.sign) == sign) {
            bubble.age += seconds;
            return false;
        }
        self.bubble = sign.map(|sign| Bubble { sign, age: 0.0, side: None });
        sign.is_some()
    }

    /// How far the iris is open, from 0 to 1.
    pub fn iris(&self, hero: &Pose) -> f32 {
        match hero.state {
            State::Dead => {
                ((IRIS_CLOSES[1] - hero.age as f32) / (IRIS_CLOSES[1] - IRIS_CLOSES[0])).clamp(0.0, 1.0)
            }
            _ => (self.since_start / IRIS_OPENS_IN).min(1.0),
        }
    }

    pub fn draw(&mut self, sprites: &Sprites, frame: &HudFrame) {
        let HudFrame { level, run, view, hero, key_of, .. } = *frame;
        let (pen, world_pen) = (Pen::canvas(sprites), view.pen(sprites));
        let place = |point: DVec2| pen.point_of(world_pen, view.place(point));
        let boxed = |rect: Rect| {
            let [least, most] = corners(rect).map(place);
            screen::Rect::new(least.x, least.y, most.x - least.x, most.y - least.y)
        };
        // What is said about a thing clears both it and the hero's head.
        let with_reader =
            |rect: Rect| boxed(Rect { top: rect.top.min(rect.bottom - level.physics.height), ..rect });
        let heart = hero.feet + in_tiles(run.sim.rect(level).centre() - run.sim.feet);

        if self.shows_debug {
            debug::draw_boxes(world_pen, pen, frame);
        }
        if frame.rewinding {
            status::draw_rewinding(pen, frame);
        } else {
            iris::draw(pen, place(heart), self.iris(&hero));
        }
        status::draw(pen, frame, self.parts, self.coins_in_level, self.since_coin);
        if self.shows_minimap {
            let (small, corner) = (pen.smaller(), vec2(pen.size().x - EDGE, EDGE + plate::HEIGHT + 2.0));
            self.minimap.draw(small, small.point_of(pen, corner).round(), &level.grid, hero.feet, view);
        }
        if self.shows_debug {
            debug::draw_report(pen, frame, &self.transitions);
        }
        if frame.seeking && !frame.rewinding {
            plate::draw_tag(pen, "Looking for a way…", key_of, vec2((pen.size().x / 2.0).floor(), EDGE));
        }
        messages::draw_title(pen, &self.title);
        if let Some(bubble) = &mut self.bubble
            && let Thing { kind: Kind::Sign(text), rect, .. } = &level.things()[bubble.sign as usize]
        {
            let mut in_view = Vec::new();
            level.each_thing(view.rect(0.0), |_, thing| {
                let own = boxed(thing.rect);
                match thing.kind.about().look {
                    Look::Pickup(_) if thing.kind != Kind::Coin => in_view.push(own),
                    Look::Handle | Look::Stepladder | Look::Socket | Look::Dock => {
                        in_view
                            .push(own.combine_with(with_reader(thing.rect).offset(vec2(0.0, -PROMPT_RISE))));
                    }
                    _ => {}
                }
            });
            bubble::draw(pen, bubble, text, key_of, with_reader(*rect), &in_view);
        }
        if let Some(thing) = run.sim.usable(level).map(|number| &level.things()[number as usize]) {
            // Over the whole of a tall thing, it would hide the bell that hangs above.
            let mut foot = thing.rect;
            foot.top = foot.top.max(foot.bottom - 3 * TILE / 2);
            let (words, over) = (format!("{{use}} {}", prompt(thing, &run.sim, level)), with_reader(foot));
            plate::draw_tag(pen, &words, key_of, vec2(over.center().x, over.y - PROMPT_RISE));
        }
        // A touch screen's buttons say for themselves what they do.
        let is_obvious = key_of("jump").is_some_and(|key| key.legend == "Jump");
        let first_keys = if frame.replaying || is_obvious || self.bubble.is_some() {
            FirstKeys::Unneeded
        } else {
            self.first_keys
        };
        messages::draw_notice(pen, &self.notice, first_keys, key_of);
        if let Some(error) = &self.banner {
            messages::draw_banner(pen, error);
        }
    }
}

/// The number of the nearest sign with something to say.
fn sign_in_reach(level: &Level, sim: &Sim) -> Option<u32> {
    let mut nearest = None;
    level.each_thing(sim.rect(level).grown(READING_DISTANCE, 0), |number, thing| {
        if matches!(&thing.kind, Kind::Sign(text) if !text.trim().is_empty()) && sim.state != State::Dead {
            nearest = nearest.into_iter().chain([((thing.rect.feet() - sim.feet).length(), number)]).min();
        }
    });
    nearest.map(|(_, number)| number)
}
