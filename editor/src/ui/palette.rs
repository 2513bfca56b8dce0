//! What there is to paint and to place: terrains, materials, tiles and classes of object.

use egui::{
    Align, Align2, Color32, FontId, Layout, Mesh, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    Vec2, vec2,
};
use rungs_shared::level::{MATERIALS, Roles};
use rungs_shared::map::{Area, Gid, Map, Tileset};
use rungs_shared::understand::tile_roles;

use super::icons::Icon;
use super::widgets::{self, faint};
use super::{Pictures, icons, theme};
use crate::cell::{Block, Cell};
use crate::commands::{Command, MapOverlay, SessionCommand};
use crate::document::tile_ids;
use crate::editor::{Choice, Edit, Event};
use crate::session::Session;
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;
use crate::tools::objects::{CLASSES_A_ROW, Placeable};
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;

/// Tiles are shown at least this many points wide. A wider sheet scrolls sideways.
const SMALLEST_TILE: f32 = 16.0;

#[derive(Default)]
pub struct Palette {
    /// The cell of the sheet where a drag began.
    anchor: Option<Cell>,
    /// The first tile of the stamp when the sheet last scrolled to it.
    followed: Gid,
}

impl Palette {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, pictures: &Pictures) {
        terrains(ui, session, pictures);
        materials(ui, session);
        tileset_chooser(ui, session);
        if session.editor.shows(MapOverlay::Roles) {
            marks(ui, session);
        }
        let index = session.editor.state().tileset;
        let Some(tileset) = session.editor.map().tilesets.get(index) else {
            ui.label(faint("This map has no tileset yet. The ladder brush brings in the built-in one."));
            return widgets::text_button(ui, session, Command::Session(SessionCommand::AddTileset));
        };
        if tileset.missing {
            ui.label(faint("This tileset's file is missing. No tile of the map uses it."));
            return;
        }
        let grid = TileGrid::new(ui, session.editor.map(), tileset);
        if let hidden @ 1.. = (tileset.tile_count as usize).saturating_sub(grid.ids.len()) {
            ui.label(faint(format!(
                "This tileset has grown, and {hidden} of its tiles have no id in this map. Saving the map in Tiled gives them ids."
            )));
        }
        let scroll = ScrollArea::both().id_salt(("sheet", index)).auto_shrink(false).drag_to_scroll(false);
        let event = scroll.show(ui, |ui| self.grid(ui, session, &grid, pictures)).inner;
        event.into_iter().for_each(|event| session.handle(event));
    }

    fn grid(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        grid: &TileGrid,
        pictures: &Pictures,
    ) -> Option<Event> {
        let (rect, response) =
            ui.allocate_exact_size(grid.area.rect().size() * grid.cell, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Tile sheet"));
        let (editor, painter) = (&session.editor, ui.painter());
        let on_screen = |area: Area| {
            Rect::from_min_size(
                rect.min + area.rect().min.to_vec2() * grid.cell,
                area.rect().size() * grid.cell,
            )
        };
        let under = |at: Pos2| Cell::under(((at - rect.min) / grid.cell).to_pos2()).clamped(grid.area);
        let in_view = under(ui.clip_rect().min).area_to(under(ui.clip_rect().max));
        painter.rect_filled(rect, 0.0, theme::RAISED);
        let (mut tints, mut held) = (Mesh::default(), Area::default());
        for cell in in_view.cells().filter(|&cell| !grid.gid(cell).is_empty()) {
            let (gid, place) = (grid.gid(cell), on_screen(cell.area()));
            match pictures.tile(gid) {
                Some(tile) if grid.tileset.image.is_some() => {
                    _ = painter.image(tile.texture, place, tile.uv, Color32::WHITE)
                }
                Some(tile) => widgets::picture(painter, tile, place.shrink(2.0)),
                None => {}
            }
            let roles = editor
                .shows(MapOverlay::Roles)
                .then(|| tile_roles(grid.tileset, gid.0 - grid.tileset.first_gid));
            roles
                .and_then(theme::tint)
                .into_iter()
                .for_each(|tint| tints.add_colored_rect(place, tint.gamma_multiply(0.5)));
        }
        painter.add(tints);
        let state = editor.state();
        let stamp = state.stamp.gids();
        if !state.uses_terrain && matches!(state.tool, Tool::Brush | Tool::Rectangle | Tool::Fill) {
            held = stamp
                .iter()
                .take(1024)
                .filter_map(|&gid| grid.cell_of(gid))
                .map(Cell::area)
                .fold(held, Area::union);
        }
        if !held.is_empty() && held.count() <= stamp.len() as u64 {
            painter.rect_stroke(on_screen(held), 1.0, Stroke::new(3.0, theme::WELL), StrokeKind::Middle);
            painter.rect_stroke(on_screen(held), 1.0, Stroke::new(2.0, theme::ACCENT), StrokeKind::Middle);
            if std::mem::replace(&mut self.followed, stamp[0]) != stamp[0] && self.anchor.is_none() {
                ui.scroll_to_rect(on_screen(held), None);
            }
        }
        if let Some(at) = response.hover_pos() {
            painter.rect_stroke(
                on_screen(under(at).area()),
                0.0,
                Stroke::new(1.0, theme::WHITE),
                StrokeKind::Inside,
            );
        }
        let Some(cell) = response.interact_pointer_pos().map(under) else {
            self.anchor = None;
            return None;
        };
        if let Tool::Role(role) = state.tool {
            return response.clicked().then(|| Event::Edit(Edit::ToggleRole(grid.gid(cell), role)));
        }
        let pressed = ui.input(|input| input.pointer.press_origin()).map_or(cell, under);
        let area = self.anchor.get_or_insert(pressed).area_to(cell);
        Some(Event::Choose(Choice::Stamp(TileStamp::new(area, |cell| grid.gid(cell)))))
    }
}

/// A tileset laid out in rows.
struct TileGrid<'a> {
    tileset: &'a Tileset,
    ids: Vec<u32>,
    area: Area,
    /// The size of a tile in points.
    cell: Vec2,
}

impl<'a> TileGrid<'a> {
    fn new(ui: &Ui, map: &Map, tileset: &'a Tileset) -> TileGrid<'a> {
        let (ids, columns) = (tile_ids::listed(map, tileset), tile_ids::palette_columns(tileset));
        let area = Area { x: 0, y: 0, width: columns, height: (ids.len() as u32).div_ceil(columns) };
        let room = ((ui.available_width() - 10.0) / columns as f32).clamp(SMALLEST_TILE, 48.0)
            * ui.pixels_per_point();
        let own = vec2(tileset.tile_width.max(1) as f32, tileset.tile_height.max(1) as f32);
        let scale = if room >= own.x { (room / own.x).floor() } else { room.floor() / own.x };
        let cell = if tileset.image.is_some() {
            (own * scale).round().max(Vec2::splat(1.0))
        } else {
            Vec2::splat(room.floor())
        };
        TileGrid { tileset, ids, area, cell: cell / ui.pixels_per_point() }
    }

    fn gid(&self, cell: Cell) -> Gid {
        let id = self.area.index(cell.x, cell.y).and_then(|index| self.ids.get(index));
        id.map_or(Gid::EMPTY, |id| Gid(self.tileset.first_gid + id))
    }

    fn cell_of(&self, gid: Gid) -> Option<Cell> {
        let index = self.ids.binary_search(&gid.id().checked_sub(self.tileset.first_gid)?).ok()? as u32;
        Some(Cell::new((index % self.area.width) as i32, (index / self.area.width) as i32))
    }
}

/// The legend of the tints. Each entry takes up the tool that marks its role.
fn marks(ui: &mut Ui, session: &mut Session) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        for row in MATERIALS {
            widgets::chip(
                ui,
                session,
                Command::Choose(Tool::Role(row.role)),
                row.label,
                theme::rgb(row.tint),
            );
        }
    });
}

/// A button for each brush that lays a surface, in its tint and with its key.
fn materials(ui: &mut Ui, session: &mut Session) {
    let brushes = MaterialBrush::of_surfaces();
    let chosen = brushes.iter().find(|&&brush| session.editor.state().tool == Tool::Material(brush));
    widgets::heading(
        ui,
        &chosen.map_or("Materials".to_owned(), |brush| format!("Materials: {}", brush.name())),
    );
    let width = (ui.max_rect().width() / brushes.len() as f32).floor().clamp(30.0, 44.0);
    cards(ui, |ui| {
        for brush in brushes {
            let command = Command::Choose(Tool::Material(brush));
            let is_on = session.editor.is_on(command) == Some(true);
            let response = widgets::plate(ui, vec2(width, 44.0), command.label(), is_on);
            let (rect, tint) =
                (response.rect, theme::tint(brush.roles() & Roles::SURFACES).unwrap_or(theme::TEXT));
            let place = Rect::from_center_size(rect.center_top() + vec2(0.0, 16.0), Vec2::splat(20.0));
            Icon::of(command).into_iter().for_each(|icon| icon.paint(ui.painter(), place, tint));
            let (at, font) = (rect.center_bottom() - vec2(0.0, 1.0), FontId::proportional(9.5));
            ui.painter().text(at, Align2::CENTER_BOTTOM, command.key_text(), font, theme::FAINT);
            widgets::obey(response, session, command);
        }
    });
}

fn tileset_chooser(ui: &mut Ui, session: &mut Session) {
    ui.horizontal(|ui| {
        widgets::heading(ui, "Tileset");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::command_button(ui, session, Command::Session(SessionCommand::AddTileset), 24.0);
            let (tilesets, mut index) = (&session.editor.map().tilesets, session.editor.state().tileset);
            let chooser =
                egui::ComboBox::from_id_salt("tileset").width(ui.available_width() - 8.0).truncate();
            let name = |index: usize| match tilesets[..index]
                .iter()
                .filter(|it| it.name == tilesets[index].name)
                .count()
            {
                0 => tilesets[index].name.clone(),
                before => format!("{} {}", tilesets[index].name, before + 1),
            };
            if !tilesets.is_empty() && chooser.show_index(ui, &mut index, tilesets.len(), name).changed() {
                session.handle(Event::Choose(Choice::Tileset(index)));
            }
        });
    });
}

/// A picture with a name under it. Returns its response and the box for the picture.
fn card(ui: &mut Ui, name: &str, is_on: bool) -> (egui::Response, Rect) {
    let width = (ui.max_rect().width() / CLASSES_A_ROW as f32).floor();
    let response = widgets::plate(ui, vec2(width, 54.0), name, is_on);
    let (rect, colour) = (response.rect, if is_on { theme::WHITE } else { theme::FAINT });
    let painter = ui.painter().with_clip_rect(rect);
    painter.text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        name,
        FontId::proportional(11.0),
        colour,
    );
    (response, Rect::from_center_size(rect.center_top() + vec2(0.0, 20.0), Vec2::splat(32.0)))
}

fn cards(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        add(ui);
    });
}

fn terrains(ui: &mut Ui, session: &mut Session, pictures: &Pictures) {
    let (map, state) = (session.editor.map(), session.editor.state());
    let (all, mut chosen) = (Terrain::offered(map), None);
    let is_used = state.uses_terrain && matches!(state.tool, Tool::Terrain | Tool::Rectangle | Tool::Fill);
    if all.is_empty() {
        return;
    }
    ScrollArea::vertical()
        .id_salt("terrains")
        .max_height(120.0)
        .auto_shrink([false, true])
        .min_scrolled_height(54.0)
        .show(ui, |ui| {
            cards(ui, |ui| {
                for (terrain, tiles) in all.iter().filter_map(|&terrain| Some((terrain, terrain.tiles(map)?)))
                {
                    let (response, place) = card(ui, tiles.name, is_used && state.terrain == Some(terrain));
                    pictures
                        .tile(tiles.picture())
                        .into_iter()
                        .for_each(|tile| widgets::picture(ui.painter(), tile, place));
                    chosen = response
                        .on_hover_text(format!("Paint the terrain “{}”", tiles.name))
                        .clicked()
                        .then_some(terrain)
                        .or(chosen);
                }
            });
        });
    chosen.into_iter().for_each(|terrain| session.handle(Event::Choose(Choice::Terrain(terrain))));
}

pub fn classes(ui: &mut Ui, session: &mut Session, pictures: &Pictures) {
    cards(ui, |ui| {
        for placeable in Placeable::all() {
            let (state, name) = (session.editor.state(), placeable.name());
            let (response, place) = card(ui, name, state.tool == Tool::Place && state.placing == placeable);
            match pictures.placeable(placeable) {
                Some(picture) => widgets::picture(ui.painter(), picture, place),
                None => icons::FRAME.paint(ui.painter(), place.shrink(3.0), theme::PINK),
            }
            if response.on_hover_text(format!("{name}: {}", placeable.help())).clicked() {
                session.handle(Event::Choose(Choice::Place(placeable)));
            }
        }
    });
}
