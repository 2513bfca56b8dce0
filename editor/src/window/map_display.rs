//! The map under the panels, drawn by the game's own renderer, with the brush's preview and the ghost.

use egui::{Pos2, pos2};
use macroquad::color::Color;
use macroquad::math::{DVec2, Rect, dvec2};
use macroquad::miniquad::window::{dpi_scale, screen_size};
use rungs_game::draw::{self, Depth, MapRenderer};
use rungs_game::graphics::pen::Style;
use rungs_game::graphics::sprites::Sprites;
use rungs_game::play::Ghost;
use rungs_game::{camera, scene};
use rungs_shared::game::Assets;
use rungs_shared::geometry::TICKS_PER_SECOND;
use rungs_shared::map::Content;

use super::gui::pixels_per_point;
use super::pictures;
use crate::cell::{Block, Cell};
use crate::document::{Damage, tree};
use crate::session::Session;
use crate::ui::Pictures;

/// A preview of more tiles than this in view would be slow, and too small to see.
const MOST_PREVIEWED: usize = 20_000;
const PREVIEW_OPACITY: f32 = 0.75;

pub struct MapDisplay {
    pub renderer: MapRenderer,
    pub sprites: Sprites,
    ghost: Option<Ghost>,
    pictures: Pictures,
    /// The document's structure clock and the chosen tileset when `pictures` were looked up.
    pictures_of: Option<(u64, usize)>,
}

impl MapDisplay {
    pub fn new(session: &mut Session) -> anyhow::Result<MapDisplay> {
        Ok(MapDisplay {
            sprites: Sprites::load(&Assets::built_in(session.bundle().clone()))?,
            renderer: renderer_for(session),
            ghost: None,
            pictures: Pictures::default(),
            pictures_of: None,
        })
    }

    /// Tells the renderer what has been edited.
    pub fn catch_up(&mut self, session: &mut Session) {
        if std::mem::take(&mut session.stale_assets) {
            match Sprites::load(session.assets()) {
                Ok(sprites) => (self.sprites, self.pictures_of) = (sprites, None),
                Err(fault) => session.warn(format!("{fault:#}")),
            }
        }
        let damage = session.editor.take_damage();
        if session.stale_pictures {
            (self.renderer, self.pictures_of) = (renderer_for(session), None);
            return;
        }
        let map = session.editor.map();
        if damage.iter().any(|damage| !matches!(damage, Damage::Cells(_))) {
            self.renderer.map_changed(map, &session.files());
        }
        for damage in damage {
            if let Damage::Cells(area) = damage {
                self.renderer.cells_changed(map, area);
            }
        }
    }

    /// The pictures for the palettes as they now are.
    pub fn pictures(&mut self, session: &Session) -> &Pictures {
        let (editor, tileset) = (&session.editor, session.editor.state().tileset);
        let wanted = Some((editor.document().structure_clock(), tileset));
        if std::mem::replace(&mut self.pictures_of, wanted) != wanted {
            self.pictures = pictures::look_up(&self.renderer, &self.sprites, editor.map(), tileset);
        }
        &self.pictures
    }

    /// Draws the map, and says whether it is moving or unfinished.
    pub fn draw(&mut self, session: &mut Session) -> bool {
        let preview = session.editor.preview();
        let editor = &session.editor;
        let (map, frame, density) = (editor.map(), editor.view.frame(), f64::from(pixels_per_point()));
        // macroquad has points of its own.
        let own = frame * (pixels_per_point() / dpi_scale());
        let (map_tile, zoom) =
            (dvec2(map.tile_width.into(), map.tile_height.into()), f64::from(editor.view.zoom()));
        let corner = (precise(editor.view.corner()) * map_tile * zoom).round() / zoom;
        // A layer that scrolls at its own speed must lie under the cursor while it is painted.
        let scrolls = |layer| {
            tree::placed(map, layer).is_some_and(|placed| {
                placed.parallax != [1.0; 2] && !matches!(placed.layer.content, Content::Image { .. })
            })
        };
        let view = draw::MapView {
            parallax: !scrolls(editor.state().layer) && !scrolls(editor.layer_in_use()),
            background: Some(draw::background(map)),
            ..draw::MapView::new(
                Rect::new(own.min.x, own.min.y, own.width(), own.height()),
                corner,
                zoom / f64::from(dpi_scale()),
            )
        };
        let is_finished = self.renderer.draw(map, &view, Depth::All);

        let offset = editor.offset();
        let visible = editor.view.visible().translate(-offset);
        let seen = Cell::under(visible.min).area_to(Cell::under(visible.max));
        if seen.count() as usize <= MOST_PREVIEWED || preview.area().count() as usize <= MOST_PREVIEWED {
            let part = preview.part(seen);
            let tiles = part
                .runs()
                .flat_map(|(span, gids)| span.cells().zip(gids).map(|(cell, &gid)| (cell.x, cell.y, gid)));
            let view = draw::MapView { corner: corner - precise(offset.to_pos2()) * map_tile, ..view };
            self.renderer.draw_tiles(map, &view, tiles, PREVIEW_OPACITY);
        }

        let tile = map_tile * zoom;
        let size = macroquad::math::Vec2::from(screen_size()).as_dvec2();
        let view =
            camera::View { corner: corner / map_tile - precise(frame.min) * density / tile, tile, size };
        self.draw_things(session, &view);
        !is_finished || session.ghost.is_some()
    }

    /// The things at rest or, while the ghost plays the route, as it meets them.
    fn draw_things(&mut self, session: &mut Session, view: &camera::View) {
        let Some(level) = session.live.level() else { return };
        let route = session.live.script();
        let feet = session.ghost.zip(route).and_then(|(start, route)| {
            let ticks = start.elapsed().as_secs_f64() * f64::from(TICKS_PER_SECOND);
            self.ghost.get_or_insert_with(|| Ghost::new(level.clone(), route)).draw(
                &self.sprites,
                view,
                ticks,
            )
        });
        if let Some(feet) = feet {
            return session.editor.view.follow(pos2(feet.x as f32, feet.y as f32));
        }
        (session.ghost, self.ghost) = (None, None);
        scene::draw_things(&self.sprites, level, 0, view);
        let placing = session.editor.state().placing;
        if let Some(frame) = pictures::portrait(placing).filter(|_| session.editor.would_place()) {
            let feet = view.place(precise(session.editor.pointer().cell().area().rect().center_bottom()));
            let tint = Color::new(1.0, 1.0, 1.0, PREVIEW_OPACITY);
            let pen = view.pen(&self.sprites);
            if placing.is_variant || !scene::draw_preview(pen, level, placing.class, feet, tint) {
                pen.styled(frame, feet, Style { tint, ..Style::STANDING });
            }
        }
    }
}

fn renderer_for(session: &mut Session) -> MapRenderer {
    let renderer = MapRenderer::new(session.editor.map(), &session.files());
    renderer.warnings().iter().take(3).for_each(|warning| session.warn(warning));
    session.stale_pictures = false;
    renderer
}

fn precise(place: Pos2) -> DVec2 {
    dvec2(place.x.into(), place.y.into())
}
