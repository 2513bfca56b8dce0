//! The solver's way on from where the hero stands.

use std::sync::Arc;

use macroquad::prelude::{Rect, vec2};
use rungs_shared::solve::Verdict;
use rungs_shared::{Buttons, Level, Sim, State};

use super::ghost_track::GhostTrack;
use super::route_search;
use crate::camera::View;
use crate::graphics::palette::{INK, YELLOW};
use crate::graphics::pen::Pen;
use crate::graphics::text::KeyOf;
use crate::platform::jobs::Job;
use crate::scene::Pose;

/// The simulated ticks in one slice of the search: a few milliseconds.
const SLICE: u32 = 20_000;
/// The search gives up after this many slices.
const MOST_SLICES: u32 = 900;
/// So many ticks of the route are shown. More would cross itself, and give the whole level away.
const SHOWN: usize = 480;
/// The trail stays for this many ticks, and fades over the last of them.
const LIFE: f64 = 900.0;
const FADE: f64 = 45.0;
/// If the search takes no more ticks than this, the guide keeps time with any movers and spiders.
const LATE: f64 = 150.0;
const DOT_SPACING: f64 = 0.6;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintAnswer {
    Found,
    Failed(&'static str),
}

#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Searching {
        search: Job<Option<Verdict>>,
        from: Box<Sim>,
        frames: u32,
    },
    Showing(ShownRoute),
}

pub struct ShownRoute {
    track: GhostTrack,
    /// The tick at which the guide sets off.
    start: f64,
    /// The ticks of the track at which a key has to be pressed that the guide's moves do not show.
    presses: Vec<(usize, &'static str)>,
}

impl Hint {
    pub fn ask(level: &Arc<Level>, mut from: Sim) -> Hint {
        // The dead are shown the way from where they return.
        while from.state == State::Dead {
            from.step(level, Buttons::empty());
        }
        Hint::Searching {
            search: route_search::start_forgiving(Arc::clone(level), from, SLICE, MOST_SLICES),
            from: Box::new(from),
            frames: 0,
        }
    }

    /// Does one frame's work.
    pub fn advance(&mut self, level: &Level, now: f64) -> Option<HintAnswer> {
        if matches!(self, Hint::Showing(way) if now - way.start > LIFE) {
            *self = Hint::None;
        }
        let Hint::Searching { search, from, frames } = self else { return None };
        *frames += 1;
        let (hint, answer) = match search.poll().pop() {
            None if !search.is_finished() => return None,
            Some(Some(Verdict::Beatable(route))) => {
                let input = || route.ticks().take(SHOWN);
                let pressed = input()
                    .zip([Buttons::empty()].into_iter().chain(input()))
                    .map(|(now, before)| now - before);
                let named = |(tick, pressed): (usize, Buttons)| {
                    let unseen = pressed & (Buttons::USE | Buttons::TRANSFORM | Buttons::DASH);
                    Buttons::NAMES.iter().find(|named| unseen.contains(named.1)).map(|named| (tick, named.0))
                };
                let asked = f64::from(from.tick);
                let has_clock = level.things().iter().any(|thing| thing.path().is_some());
                let way = ShownRoute {
                    track: GhostTrack::record(level, **from, input()),
                    start: if has_clock && now - asked <= LATE { asked } else { now },
                    presses: pressed.enumerate().filter_map(named).collect(),
                };
                (Hint::Showing(way), HintAnswer::Found)
            }
            Some(Some(Verdict::NoExit)) => (Hint::None, HintAnswer::Failed("This level has no exit")),
            _ => (Hint::None, HintAnswer::Failed("No way found from here. {restart} starts again")),
        };
        *self = hint;
        Some(answer)
    }

    /// The ghost that runs ahead.
    pub fn guide(&self, now: f64) -> Option<Pose> {
        let Hint::Showing(way) = self else { return None };
        way.track.at((now - way.start).max(0.0))
    }

    /// Draws the dots that the guide has dropped behind him, and the keys that he has pressed.
    pub fn draw(&self, pen: Pen, view: &View, now: f64, key_of: KeyOf) {
        let Hint::Showing(way) = self else { return };
        let age = now - way.start;
        let opacity = ((LIFE - age) / FADE).clamp(0.0, 1.0) as f32;
        let passed = || way.track.poses().iter().take(age as usize);
        let mut last = None;
        for pose in passed() {
            if last.is_none_or(|last| pose.feet.distance(last) >= DOT_SPACING) {
                let at = view.place(pose.feet) - vec2(2.0, 9.0);
                pen.rounded(Rect::new(at.x, at.y, 4.0, 4.0), INK.with_alpha(opacity));
                pen.fill(Rect::new(at.x + 1.0, at.y + 1.0, 2.0, 2.0), YELLOW.with_alpha(opacity));
                last = Some(pose.feet);
            }
        }
        for &(tick, button) in &way.presses {
            if let Some((pose, key)) = passed().nth(tick).zip(key_of(button).map(|key| key.legend)) {
                pen.keycap(&key, view.place(pose.feet) - vec2(pen.keycap_width(&key) / 2.0, 42.0));
            }
        }
    }
}
