//! Puts a frame together, from the back to the front.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::Vec2;
use rungs_shared::map::Map;

use super::Play;
use super::hint::Hint;
use crate::camera::{LevelFrame, View, tile_pixels};
use crate::draw::{Depth, MapRenderer, background};
use crate::graphics::sprites::Sprites;
use crate::graphics::text::KeyOf;
use crate::hud::HudFrame;
use crate::scene::{self, ground::ActingGround};

/// A search for a hint is mentioned once it has taken this many frames.
const NOTICEABLE: u32 = 12;

impl Play {
    /// Fills the window. `key_of` names the key that is bound to a button, such as `jump`, or to `rewind` or `hint`.
    pub fn draw(&mut self, map: &Map, renderer: &mut MapRenderer, sprites: &Sprites, key_of: KeyOf) {
        let size = Vec2::from(screen_size()).max(Vec2::ONE);

        let rows = View::rows_for(&self.level.physics, scene::hero_size(&self.level.physics).y);
        let view = View {
            tile: View::tile_for(size.as_dvec2(), tile_pixels(map), rows),
            size: size.as_dvec2(),
            ..self.view
        };
        if view != self.view {
            self.view = view;
            self.animate(0.0);
        }

        let (level, run, view) = (&*self.level, &self.timeline.run, &self.view);
        let (hero, _, time) = self.timeline.between(self.timestep.blend());
        let map_view = view.of_map(map, time.seconds());
        scene::each_vanishing_tile(level, run, view, |origin, gone| renderer.set_hidden(map, origin, gone));
        let ground = ActingGround::survey(renderer, &mut self.depictions, (map, level), &run.sim, view);
        renderer.draw(map, &map_view, Depth::Behind);
        renderer.draw_guised(map, &map_view, &ground.guised);
        ground.draw_stand_ins(view.pen(sprites), view, time, Depth::Behind);
        let level_frame = LevelFrame::around(level.bounds(), background(map), view, sprites);
        level_frame.iter().for_each(LevelFrame::draw_top);
        self.scene.draw(sprites, view, level, time);
        ground.draw_stand_ins(view.pen(sprites), view, time, Depth::Front);
        renderer.draw(map, &map_view, Depth::Front);
        scene::tide::draw(view.pen(sprites), view, (level, &run.sim), &hero, time);
        level_frame.iter().for_each(LevelFrame::draw_rest);
        self.hint.draw(view.pen(sprites), view, time.ticks(), key_of);

        let frame = HudFrame {
            level,
            run,
            hero,
            view,
            key_of,
            ticks: self.attempt.ticks,
            calm: self.assists.calm,
            assisted: self.is_assisted(),
            rewinding: self.rewinding > 0,
            seeking: matches!(self.hint, Hint::Searching { frames: NOTICEABLE.., .. }),
            replaying: self.playback.is_some(),
        };
        self.hud.draw(sprites, &frame);
    }
}
