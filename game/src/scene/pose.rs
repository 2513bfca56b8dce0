//! How the hero looks at one tick. It follows from the ticks before, so a ghost or a rewind shows the same.

use macroquad::math::{DVec2, dvec2};
use rungs_shared::geometry::{Point, Rect, TICKS_PER_SECOND, TILE, cell_of, per_second, tiles};
use rungs_shared::level::{Kind, Roles};
use rungs_shared::{Level, Sim, State, Step};

use super::choice;
use crate::camera::in_tiles;
use crate::graphics::animation::Animation;
use crate::graphics::sprites::{Frame, SpriteSheet};

/// The feet going up or down this much further than along is a stair, which the picture glides over.
const STAIR: f64 = 0.2;
/// The part of that glide which is left after each tick.
const STAIR_GLIDE: f64 = 0.7;

/// The part of the way to the exit's middle that a winner's picture goes in a tick.
const INTO_THE_DOOR: f64 = 0.14;

/// A catch at a fall's full speed lets the picture sag by this many tiles, and one at this many tiles a second
/// sideways swings him.
const SAG: f64 = 0.3;
const SWINGING: f64 = 2.0;
/// The frame of a catch at which the swing is over.
const SWUNG: f32 = 4.0;

/// A landing at this many tiles a second is as hard as any.
pub const HARD_LANDING: f64 = 22.0;

/// The hero's picture at a tick. Lengths are tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub feet: DVec2,
    /// His own speed, in tiles a second.
    pub velocity: DVec2,
    /// The speed of the mover or the belt that bears him.
    pub carried: DVec2,
    pub state: State,
    pub animation: Animation,
    pub grounded: bool,
    pub facing: i8,
    /// Whether he holds a direction.
    pub is_steering: bool,
    /// Whether his middle is in water.
    pub is_wet: bool,
    /// Whether he carries a stepladder.
    pub is_laden: bool,
    /// The ticks that this animation has run for.
    pub age: u32,
    /// The seconds of it that have been played, which go by faster or slower with his pace.
    pub clock: f32,
    /// In frames from the start of the animation.
    phase: f32,
    /// How far the picture is from the real feet: after a stair or a catch, or as he leans.
    glide: DVec2,
    /// The y of the last floor that he stood on.
    footing: f64,
}

impl Pose {
    /// Someone who has just been put where he is.
    pub fn new(sim: &Sim, level: &Level) -> Pose {
        Pose::starting(choice::usual(sim, level, Animation::Idle), sim, level)
    }

    fn starting(animation: Animation, sim: &Sim, level: &Level) -> Pose {
        let (feet, middle) =
            (in_tiles(sim.drawn_feet(level)), sim.feet - Point::new(0, level.physics.height / 2));
        Pose {
            feet,
            velocity: dvec2(per_second(sim.total_velocity().x), per_second(sim.velocity.y)),
            carried: carried(sim, level),
            state: sim.state,
            animation,
            grounded: sim.grounded(),
            facing: match animation {
                Animation::Lean => sim.buttons().horizontal() as i8,
                Animation::Skid => sim.velocity.x.signum() as i8,
                _ => sim.facing,
            },
            is_steering: sim.buttons().horizontal() != 0 || sim.buttons().vertical() != 0,
            is_wet: level
                .grid
                .roles(cell_of(middle.x) as i32, cell_of(middle.y) as i32)
                .contains(Roles::WATER),
            is_laden: sim.carrying(level).is_some(),
            age: 0,
            clock: 0.0,
            phase: 0.0,
            glide: DVec2::ZERO,
            footing: feet.y,
        }
    }

    /// The picture a tick later.
    pub fn next(&self, step: &Step, sim: &Sim, level: &Level) -> Pose {
        let usual = choice::usual(sim, level, self.animation);
        let begun = step.cause.and_then(choice::flourish);
        // A swing goes straight into a lean, which is side on too.
        let end = if usual == Animation::Lean { SWUNG } else { self.animation.reel().frames as f32 };
        let unfinished = (self.phase < end - 0.5).then_some(self.animation);
        let flourish = begun.or(unfinished).filter(|&flourish| choice::may_go_on(flourish, usual));
        let mut next = Pose::starting(flourish.unwrap_or(usual), sim, level);
        next.follow(self, sim, level);

        let is_alike =
            |pair: [Animation; 2]| pair.contains(&self.animation) && pair.contains(&next.animation);
        let goes_on = next.animation == self.animation
            || is_alike([Animation::Walk, Animation::Run])
            || is_alike([Animation::Climb, Animation::Scramble]);
        let reel = next.animation.reel();
        if goes_on && begun.is_none() {
            let pace = choice::pace(next.animation, sim, level) as f32;
            let (phase, again) = (self.phase + reel.rate * pace / TICKS_PER_SECOND as f32, reel.again as f32);
            let wrapped = again + (phase - again).rem_euclid(reel.frames as f32 - again);
            next.phase = if (0.0..again).contains(&phase) { phase } else { wrapped };
            next.clock = self.clock + pace / TICKS_PER_SECOND as f32;
            next.age = self.age.saturating_add(1);
        } else if next.animation == Animation::Catch {
            let lost = self.velocity;
            next.glide.y = SAG * (lost.y / HARD_LANDING).clamp(0.0, 1.0);
            next.phase = if lost.x.abs() < SWINGING { SWUNG } else { 0.0 };
        }
        if let Some(share) = choice::over_the_top(sim, level).filter(|_| next.animation == Animation::Mantle)
        {
            next.phase = (share as f32 * (reel.frames as f32 + 0.5)).min(reel.frames as f32 - 1.0);
        }
        next.feet += next.glide;
        if let Some(door) = door(sim, level) {
            next.feet = self.feet.lerp(door, INTO_THE_DOOR);
        }
        next
    }

    /// Takes over from the tick before what is not in the [`Sim`].
    fn follow(&mut self, before: &Pose, sim: &Sim, level: &Level) {
        let moved = self.feet - before.feet + before.glide - self.carried / f64::from(TICKS_PER_SECOND);
        let is_stair = before.grounded && self.grounded && moved.y.abs() > moved.x.abs() + STAIR;
        self.glide = (before.glide - DVec2::Y * if is_stair { moved.y } else { 0.0 }) * STAIR_GLIDE;
        if let Some(ladder) = choice::leant_from(sim, level).filter(|_| self.animation == Animation::Lean) {
            // His hand stays on the ladder, though his box may be almost off it.
            let way = f64::from(self.facing);
            let rail = tiles(if way > 0.0 { ladder.right } else { ladder.left });
            self.glide.x = -way * ((self.feet.x - rail) * way).max(0.0);
        }
        if !self.grounded {
            self.footing = before.footing;
        }
    }

    /// The tiles that he is above the last floor that he stood on.
    pub fn height_gained(&self) -> f64 {
        self.footing - self.feet.y
    }

    /// A later pose, with its feet only `blend` of the way there. Nobody glides back from the dead.
    pub fn towards(&self, later: Pose, blend: f64) -> Pose {
        let revived = (self.state == State::Dead) != (later.state == State::Dead);
        Pose { feet: if revived { later.feet } else { self.feet.lerp(later.feet, blend) }, ..later }
    }

    /// His frame of a sheet that is laid out like the hero's.
    pub fn frame(&self, sheet: SpriteSheet) -> Frame {
        let column = self.phase as u32 % self.animation.reel().frames;
        // Someone who dies in the air has nothing to lie down on.
        sheet.frame(
            if self.animation == Animation::Dead && !self.grounded { column.min(1) } else { column },
            self.animation as u32,
        )
    }

    /// Whether a foot or a hand has come down since the tick before.
    pub fn trod_since(&self, before: &Pose) -> bool {
        let half = |pose: &Pose| (pose.phase * 2.0) as u32 / pose.animation.reel().frames;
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
    let is_borne = sim.grounded() || sim.state.is_climbing();
    let under = if sim.grounded() {
        Rect { top: body.bottom, bottom: body.bottom + TILE / 16, ..body }
    } else {
        body
    };
    let mut speed = DVec2::X * tiles(sim.underfoot(level).speed);
    level.each_thing(under, |_, thing| {
        if is_borne && matches!(thing.kind, Kind::Mover(_)) && thing.rect_at(sim.tick).overlaps(under) {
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
            pose = pose.next(&sim.step(&level, buttons), &sim, &level);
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
