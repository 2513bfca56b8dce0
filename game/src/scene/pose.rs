//! How the hero looks at one tick. It follows from the ticks before, so a ghost or a rewind shows the same.

use macroquad::math::{DVec2, dvec2};
use rungs_shared::geometry::{Rect, TICKS_PER_SECOND, TILE, per_second, tiles};
use rungs_shared::level::Kind;
use rungs_shared::{Level, Sim, State};

use crate::camera::in_tiles;
use crate::graphics::sprites::{Frame, SpriteSheet};

/// The feet going up or down this much further than along is a stair, which the picture glides over.
const STAIR: f64 = 0.2;
/// The part of that glide which is left after each tick.
const STAIR_GLIDE: f64 = 0.7;

/// The part of the way to the exit's middle that a winner's picture goes in a tick.
const INTO_THE_DOOR: f64 = 0.14;

/// The rows of [`SpriteSheet::Hero`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    Idle,
    Walk,
    Run,
    Crouch,
    Crawl,
    Jump,
    Fall,
    Climb,
    Traverse,
    Dead,
    Win,
    Seated,
}

impl Animation {
    /// Its frames, and how many pass in a second at full speed.
    fn frames_and_rate(self) -> (u32, f32) {
        match self {
            Animation::Idle => (6, 5.0),
            Animation::Walk => (8, 16.0),
            Animation::Run => (8, 21.0),
            Animation::Crouch | Animation::Seated => (2, 2.5),
            Animation::Crawl => (6, 11.0),
            Animation::Jump | Animation::Fall => (2, 9.0),
            Animation::Climb | Animation::Traverse => (6, 13.0),
            Animation::Dead | Animation::Win => (4, 9.0),
        }
    }

    fn of(state: State, before: Animation) -> Animation {
        match state {
            State::Idle => Animation::Idle,
            State::Walking => Animation::Walk,
            State::Running => Animation::Run,
            State::Crouching => Animation::Crouch,
            State::Crawling => Animation::Crawl,
            State::Jumping => Animation::Jump,
            State::Falling | State::WallSliding | State::Dashing | State::Swimming => Animation::Fall,
            State::Climbing if before == Animation::Traverse => before,
            State::Climbing | State::ClimbingUp | State::ClimbingDown => Animation::Climb,
            State::ClimbingLeft | State::ClimbingRight => Animation::Traverse,
            State::Driving | State::Striding => Animation::Seated,
            State::Dead => Animation::Dead,
            State::Won => Animation::Win,
        }
    }
}

/// The hero's picture at a tick. Lengths are tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub feet: DVec2,
    /// His own speed, in tiles a second.
    pub velocity: DVec2,
    /// The speed of the mover that he stands on.
    pub carried: DVec2,
    pub state: State,
    pub animation: Animation,
    pub grounded: bool,
    pub facing: i8,
    /// The ticks that this animation has run for.
    pub age: u32,
    /// In frames from the start of the animation.
    phase: f32,
    /// How far the picture is below the real feet, after a stair.
    glide: f64,
}

impl Pose {
    /// Someone who has just been put where he is.
    pub fn new(sim: &Sim, level: &Level) -> Pose {
        Pose {
            feet: in_tiles(sim.drawn_feet(level)),
            velocity: dvec2(per_second(sim.total_velocity().x), per_second(sim.velocity.y)),
            carried: carried(sim, level),
            state: sim.state,
            animation: Animation::of(sim.state, Animation::Idle),
            grounded: sim.grounded(),
            facing: sim.facing,
            age: 0,
            phase: 0.0,
            glide: 0.0,
        }
    }

    /// The picture a tick later.
    pub fn next(&self, sim: &Sim, level: &Level) -> Pose {
        let mut next = Pose { animation: Animation::of(sim.state, self.animation), ..Pose::new(sim, level) };
        let moved =
            next.feet - self.feet + dvec2(0.0, self.glide) - next.carried / f64::from(TICKS_PER_SECOND);
        let is_stair = self.grounded && next.grounded && moved.y.abs() > moved.x.abs() + STAIR;
        next.glide = (self.glide - if is_stair { moved.y } else { 0.0 }) * STAIR_GLIDE;
        next.feet.y += next.glide;
        if let Some(door) = door(sim, level) {
            next.feet = self.feet.lerp(door, INTO_THE_DOOR);
        }

        let striding = |animation| matches!(animation, Animation::Walk | Animation::Run);
        if next.animation != self.animation && !(striding(self.animation) && striding(next.animation)) {
            return next;
        }
        let physics = &level.physics;
        let speed = tiles(sim.velocity.length());
        // Pushing at a wall still shuffles the feet, but hands that do not move along a ladder are still.
        let pace = match next.animation {
            Animation::Walk => (speed / tiles(physics.walk)).clamp(0.5, 1.3),
            Animation::Run => (speed / tiles(physics.run)).clamp(0.5, 1.3),
            Animation::Climb | Animation::Traverse if sim.state == State::Climbing => 0.0,
            Animation::Climb | Animation::Traverse => {
                speed / tiles(physics.climb) * if sim.velocity.y > 0 { -1.0 } else { 1.0 }
            }
            _ => 1.0,
        };
        let (frames, rate) = next.animation.frames_and_rate();
        let phase = self.phase + rate * pace as f32 / TICKS_PER_SECOND as f32;
        let phase = match next.animation {
            Animation::Jump | Animation::Dead => phase.min(frames as f32 - 1.0),
            _ => phase.rem_euclid(frames as f32),
        };
        Pose { phase, age: self.age.saturating_add(1), ..next }
    }

    /// A later pose, with its feet only `blend` of the way there. Nobody glides back from the dead.
    pub fn towards(&self, later: Pose, blend: f64) -> Pose {
        let revived = (self.state == State::Dead) != (later.state == State::Dead);
        Pose { feet: if revived { later.feet } else { self.feet.lerp(later.feet, blend) }, ..later }
    }

    /// His frame of a sheet that is laid out like the hero's.
    pub fn frame(&self, sheet: SpriteSheet) -> Frame {
        let column = self.phase as u32 % self.animation.frames_and_rate().0;
        // Someone who dies in the air has nothing to lie down on.
        sheet.frame(
            if self.animation == Animation::Dead && !self.grounded { column.min(1) } else { column },
            self.animation as u32,
        )
    }

    /// Whether a foot or a hand has come down since the tick before.
    pub fn trod_since(&self, before: &Pose) -> bool {
        let half = |pose: &Pose| (pose.phase * 2.0) as u32 / pose.animation.frames_and_rate().0;
        self.age > 0 && half(self) != half(before)
    }
}

/// Where a winner should stand: in the exit, unless that is a large area.
fn door(sim: &Sim, level: &Level) -> Option<DVec2> {
    let mut door = None;
    if sim.state == State::Won {
        level.each_thing(sim.rect(level), |_, thing| {
            if thing.kind == Kind::Exit && (thing.rect.feet() - sim.feet).length() < 3 * TILE {
                door = Some(in_tiles(thing.rect.feet()));
            }
        });
    }
    door
}

fn carried(sim: &Sim, level: &Level) -> DVec2 {
    let body = sim.rect(level);
    let under = Rect { top: body.bottom, bottom: body.bottom + TILE / 16, ..body };
    let mut speed = DVec2::ZERO;
    level.each_thing(under, |_, thing| {
        if sim.grounded() && matches!(thing.kind, Kind::Mover(_)) && thing.rect_at(sim.tick).overlaps(under) {
            speed =
                in_tiles(thing.rect_at(sim.tick).feet() - thing.rect_at(sim.tick.saturating_sub(1)).feet());
        }
    });
    speed * f64::from(TICKS_PER_SECOND)
}

#[cfg(test)]
mod tests {
    use rungs_shared::{Script, sketch};

    use super::*;

    fn poses(sketch: &str, script: &str) -> Vec<Pose> {
        let level = sketch::level(sketch);
        let mut sim = Sim::new(&level);
        let mut pose = Pose::new(&sim, &level);
        let step = |buttons| {
            sim.step(&level, buttons);
            pose = pose.next(&sim, &level);
            pose
        };
        script.parse::<Script>().unwrap().ticks().map(step).collect()
    }

    #[test]
    fn the_animation_runs_on_a_ladder_and_pauses_while_he_hangs() {
        let shown = poses(".H. .H. .H. .H. .H. .H. .s. ###", "up*40 wait*60");
        let frames: Vec<Frame> = shown.iter().map(|pose| pose.frame(SpriteSheet::Hero)).collect();
        assert!(
            (0..6).all(
                |column| frames[..40].contains(&SpriteSheet::Hero.frame(column, Animation::Climb as u32))
            )
        );
        assert!(frames[40..].iter().all(|&frame| frame == frames[39]));
    }

    #[test]
    fn a_winner_comes_to_stand_in_the_exit() {
        let shown = poses("..... ..... S..E. #####", "right*120");
        assert!(shown[119].feet.abs_diff_eq(dvec2(3.5, 3.0), 1e-3));
    }

    #[test]
    fn the_picture_glides_up_stairs_and_comes_to_rest_on_the_floor() {
        let shown = poses("........ ........ ...._### S._##### ########", "right*55 wait*60");
        assert!(shown.windows(2).all(|pair| (pair[0].feet.y - pair[1].feet.y).abs() < 0.25));
        assert!((shown[shown.len() - 1].feet.y - 2.0).abs() < 1e-6);
    }
}
