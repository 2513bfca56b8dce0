//! A script played in someone else's view, such as the editor's.

use std::sync::Arc;

use macroquad::math::DVec2;
use rungs_shared::geometry::TICKS_PER_SECOND;
use rungs_shared::{Level, Run, Script};

use super::timeline::{Playback, Timeline, playback};
use super::timestep::LONGEST_FRAME;
use crate::camera::View;
use crate::graphics::sprites::Sprites;
use crate::scene::Scene;

/// A ghost that plays a script from the spawn, among things that answer to him.
pub struct Ghost {
    level: Arc<Level>,
    timeline: Timeline,
    input: Playback,
    scene: Scene,
    /// The time of the last frame, in ticks.
    shown: f64,
}

impl Ghost {
    /// A ghost that has not set off yet.
    pub fn new(level: Arc<Level>, script: &Script) -> Ghost {
        let timeline = Timeline::new(Run::new(&level), &level);
        Ghost { level, timeline, input: playback(script), scene: Scene::default(), shown: 0.0 }
    }

    /// Draws him and the level's things so many ticks in, and gives his feet, or nothing once the script is over.
    /// Time only goes forward.
    pub fn draw(&mut self, sprites: &Sprites, view: &View, ticks: f64) -> Option<DVec2> {
        let feet = self.advance(view, ticks);
        self.scene.draw(sprites, view, &self.level, self.timeline.between(self.blend()).2);
        feet
    }

    fn advance(&mut self, view: &View, ticks: f64) -> Option<DVec2> {
        while f64::from(self.timeline.script.len()) < ticks {
            self.timeline.advance(&self.level, self.input.next()?);
        }
        let seconds = ((ticks - self.shown) / f64::from(TICKS_PER_SECOND)).clamp(0.0, LONGEST_FRAME.into());
        self.shown = self.shown.max(ticks);
        let (pose, _, time) = self.timeline.between(self.blend());
        self.scene.update(&self.level, &self.timeline.run, time, view, [None, Some(pose), None], seconds);
        Some(pose.feet)
    }

    fn blend(&self) -> f64 {
        (self.shown + 1.0 - f64::from(self.timeline.script.len())).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use rungs_shared::sketch;

    use super::*;

    #[test]
    fn it_opens_gates_on_its_way_and_ends_with_its_script() {
        let level = Arc::new(sketch::level("...G.... S.kG.... ########"));
        let mut ghost = Ghost::new(level, &"right*60".parse().unwrap());
        let view = View { corner: DVec2::ZERO, tile: DVec2::ONE, size: DVec2::splat(10.0) };
        let [start, early, late] = [0.0, 59.25, 59.75].map(|ticks| ghost.advance(&view, ticks).unwrap().x);
        assert!(start == 0.5 && 5.0 < early && early < late);
        assert_eq!(ghost.advance(&view, 60.5), None);
    }
}
