//! A member of the cast as the scene uses it: which frame to show, how large, and about which point.

use std::ops::RangeInclusive;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::members::Member;
use super::tags::{self, AT_REST, HERO, IN_USE, MOVING};
use crate::graphics::animation::Animation;

/// Frames in turn, each with the millisecond at which it ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    steps: Vec<(u32, u32)>,
    stops: bool,
}

impl Clip {
    /// Its length.
    pub fn seconds(&self) -> f64 {
        f64::from(self.steps[self.steps.len() - 1].1) / 1000.0
    }

    /// The frame so long after its start. A loop runs backwards before that.
    pub fn frame(&self, seconds: f64) -> u32 {
        self.frame_once(if self.stops { seconds } else { seconds.rem_euclid(self.seconds()) })
    }

    /// The same, if it stops on its last frame whatever its tag says.
    pub fn frame_once(&self, seconds: f64) -> u32 {
        let passed = self.steps.partition_point(|&(_, end)| f64::from(end) <= seconds * 1000.0);
        self.steps[passed.min(self.steps.len() - 1)].0
    }
}

/// A sprite with all that is needed to play its part. Lengths are its own pixels.
#[derive(Debug)]
pub struct Figure {
    pub name: String,
    /// Of a frame.
    pub size: Vec2,
    /// What is drawn in its first frame at rest.
    pub body: Rect,
    /// The point that stands on the ground.
    pub feet: Vec2,
    /// The point that is put at the middle of something that floats.
    pub centre: Vec2,
    /// Whether the game draws legs under it.
    pub legs: bool,
    /// How many frames it has, if no tag says what they are.
    pub loose_frames: Option<u32>,
    /// What it shows if it has one state.
    pub idle: Clip,
    /// What it shows on its way.
    pub moving: Clip,
    /// Before and after it is lit, pulled or pressed.
    pub switched: [Clip; 2],
    /// For each of the hero's animations, its clip and the animation that it was drawn for.
    acts: Vec<(Clip, Animation)>,
    scale: Option<f32>,
}

impl Figure {
    pub(crate) fn new(Member { name, sheet, scale, legs }: &Member) -> Figure {
        let clip = |frames: &mut dyn Iterator<Item = u32>, stops| {
            let ends = frames.scan(0, |end: &mut u32, frame| {
                *end = end.saturating_add(sheet.durations[frame as usize]);
                Some((frame, *end))
            });
            Clip { steps: ends.collect(), stops }
        };
        let of_tag =
            |index: usize| clip(&mut sheet.tags[index].frames.iter().copied(), sheet.tags[index].stops);
        let tagged = |words| tags::find(&sheet.tags, words).map(of_tag);
        let count = sheet.durations.len() as u32;
        let first = clip(&mut (0..1), false);
        let any = if sheet.tags.is_empty() { clip(&mut (0..count), false) } else { of_tag(0) };

        let drawn: Vec<_> = HERO.iter().map(|&(_, words, _)| tagged(words)).collect();
        // With only a walk to go by, he stands on its first frame.
        let stride = drawn.iter().flatten().next().map(|clip| clip.steps[0].0);
        let standing = drawn[0].clone().or(stride.map(|frame| clip(&mut (frame..=frame), false)));
        let standing = standing.unwrap_or_else(|| any.clone());
        let acts = HERO.iter().map(|(own, _, nearest)| {
            let found =
                [own].into_iter().chain(*nearest).find_map(|&it| Some((drawn[it as usize].clone()?, it)));
            found.unwrap_or_else(|| (standing.clone(), Animation::Idle))
        });

        let idle = tagged(AT_REST).or_else(|| tagged(MOVING)).unwrap_or_else(|| any.clone());
        let rest = if sheet.tags.is_empty() && count > 1 { clip(&mut (1..count), false) } else { any };
        let [left, top, right, bottom] = sheet.ink_of(idle.steps[0].0).map(|length| length as f32);
        let body = Rect::new(left, top, right - left, bottom - top);
        // A canvas may leave room on one side for a weapon, and he must not jump across it when he turns.
        let is_centred = (body.center().x - sheet.middle).abs() <= body.w / 4.0;
        let middle = if is_centred { sheet.middle } else { body.center().x.floor() };
        Figure {
            name: name.clone(),
            size: vec2(sheet.frame[0] as f32, sheet.frame[1] as f32),
            body,
            feet: sheet.pivot.map_or(vec2(middle, bottom), Vec2::from),
            centre: sheet.pivot.map_or(vec2(middle, body.center().y.floor()), Vec2::from),
            legs: *legs,
            loose_frames: sheet.tags.is_empty().then_some(count),
            moving: tagged(MOVING).unwrap_or_else(|| idle.clone()),
            switched: [tagged(AT_REST).unwrap_or(first), tagged(IN_USE).unwrap_or(rest)],
            acts: acts.collect(),
            idle,
            scale: *scale,
        }
    }

    /// The hero's frame so long into an animation, and the animation that it was drawn for.
    pub fn act(&self, animation: Animation, seconds: f64) -> (u32, Animation) {
        let (clip, drawn_for) = &self.acts[animation as usize];
        let frame = match (drawn_for.reel().again > 0, *drawn_for) {
            // A jump that stands in for a fall is over.
            (true, Animation::Jump) if animation.reel().again == 0 && animation != Animation::CarryJump => {
                clip.frame_once(f64::MAX)
            }
            (true, _) => clip.frame_once(seconds),
            (false, _) => clip.frame(seconds),
        };
        (frame, *drawn_for)
    }

    /// The map's pixels to one of its own. That is 1, unless the zoom that would make it the size
    /// `wanted` is outside `leeway`, and then it is the whole multiple or fraction that fits best.
    pub fn zoom(&self, own: f32, wanted: f32, leeway: RangeInclusive<f32>) -> f32 {
        let exact = wanted / own;
        self.scale.unwrap_or(if leeway.contains(&exact) { 1.0 } else { whole_zoom(exact) })
    }
}

/// The nearest of 1, 2, 3 and so on, or of a half, a third and so on.
pub fn whole_zoom(exact: f32) -> f32 {
    if exact >= 1.0 { exact.round() } else { exact.recip().round().recip() }
}
