//! What is behind a menu when no level is in play: a scene, or a tour of the level under the cursor.

use std::rc::Rc;

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::{DVec2, Vec2, dvec2};
use rungs_shared::geometry::TICKS_PER_SECOND;

use super::App;
use super::command::{Command, LevelId, Screen};
use crate::camera::{LevelFrame, View, corners, held, in_tiles, smooth, tile_pixels};
use crate::content::LoadedLevel;
use crate::draw::{Depth, MapRenderer, background};
use crate::graphics::pen::Pen;
use crate::graphics::sprites::{ART_TILE, Sprites};
use crate::scene::{draw_things, draw_things_without_hero};

/// In tiles a second, on average.
const TOUR_SPEED: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backdrop {
    Title,
    Ending,
    Level(usize),
}

impl App {
    /// Whether the ending is on show, or the credits over it.
    pub(super) fn is_at_the_end(&self) -> bool {
        let mut screens = self.menus.iter().rev().map(|(screen, _)| screen);
        screens.find(|&screen| *screen != Screen::Credits) == Some(&Screen::Ending)
    }
}

impl Backdrop {
    pub(super) fn of(app: &App) -> Backdrop {
        let [title, ending] = app.campaign.game().scenes.each_ref().map(Option::is_some);
        match app.menus.last().map(|(screen, menu)| (screen, &menu.row().command)) {
            Some((Screen::Levels, &Command::Start(LevelId::Campaign(number)))) => Backdrop::Level(number),
            _ if app.is_at_the_end() && ending => Backdrop::Ending,
            _ if app.is_at_the_end() => Backdrop::Level(app.campaign.count().saturating_sub(1)),
            _ if title => Backdrop::Title,
            _ => Backdrop::Level(0),
        }
    }

    /// The menus work without one, so a map that cannot be read is only left out.
    pub(super) fn load(self, app: &App) -> Option<Rc<LoadedLevel>> {
        let (campaign, [title, ending]) = (&app.campaign, &app.campaign.game().scenes);
        match self {
            Backdrop::Title => campaign.scene(title.as_ref()?).ok(),
            Backdrop::Ending => campaign.scene(ending.as_ref()?).ok(),
            Backdrop::Level(number) => (number < campaign.count()).then(|| campaign.level(number).ok())?,
        }
    }

    pub(super) fn draw(
        self,
        loaded: &LoadedLevel,
        renderer: &mut MapRenderer,
        sprites: &Sprites,
        seconds: f64,
    ) {
        let size = Vec2::from(screen_size()).max(Vec2::ONE);

        let [least, most] = corners(loaded.level.bounds());
        let view = |tile| View { corner: DVec2::ZERO, tile, size: size.as_dvec2() };
        let view = if let Backdrop::Level(_) = self {
            let rows = View::rows_for(&loaded.level.physics, 0.0);
            let view = view(View::tile_for(size.as_dvec2(), tile_pixels(&loaded.map), rows));
            let [from, to] = ends_of_tour(loaded).map(|end| held(end, loaded.level.bounds(), view.span()));
            let legs = seconds * TOUR_SPEED / from.distance(to).max(1.0) + 0.1;
            view.centred_on(from.lerp(to, smooth(1.0 - (legs % 2.0 - 1.0).abs())))
        } else {
            // An upright window is filled too.
            let scale =
                Pen::canvas(sprites).scale().max((size.y / ART_TILE / (most.y - least.y) as f32).ceil());
            let view = view(DVec2::splat((scale * ART_TILE).into()));
            view.centred_on(dvec2(least.x.midpoint(most.x), most.y - view.span().y / 2.0))
        };
        let tick = (seconds * f64::from(TICKS_PER_SECOND)) as u32;
        if let Backdrop::Level(_) = self {
            // The hero is on the menu's ladder.
            loaded
                .level
                .spawn_picture
                .into_iter()
                .for_each(|origin| renderer.set_hidden(&loaded.map, origin, true));
            renderer.draw(&loaded.map, &view.of_map(&loaded.map, seconds), Depth::All);
            draw_things_without_hero(sprites, &loaded.level, tick, &view);
        } else {
            renderer.draw(&loaded.map, &view.of_map(&loaded.map, seconds), Depth::All);
            draw_things(sprites, &loaded.level, tick, &view);
        }
        if let Backdrop::Level(_) = self
            && let Some(frame) =
                LevelFrame::around(loaded.level.bounds(), background(&loaded.map), &view, sprites)
        {
            frame.draw_top();
            frame.draw_rest();
        }
    }
}

fn ends_of_tour(loaded: &LoadedLevel) -> [DVec2; 2] {
    let exit = loaded.level.exits().next();
    [loaded.level.spawn, exit.map_or(loaded.level.spawn, |exit| exit.feet())].map(in_tiles)
}
