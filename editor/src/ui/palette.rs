//! What there is to paint and to place: terrains, materials, tiles and classes of object.

use egui::{Align, Align2, FontId, Layout, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, vec2};
use rungs_shared::level::{MATERIALS, Roles};
use rungs_shared::map::{Area, Gid};

use super::icons::Icon;
use super::tile_grid::{TileGrid, TileZoom};
use super::widgets::{self, faint};
use super::{Pictures, icons, theme};
use crate::cell::Cell;
use crate::commands::{Command, MapOverlay, SessionCommand};
use crate::editor::{Choice, Edit, Event};
use crate::session::Session;
use crate::sheet::{SheetEdit, TileTable};
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;
use crate::tools::objects::{CLASSES_A_ROW, Placeable};
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;

/// The widths in points between which a tile is first shown. A wider sheet scrolls sideways.
const TILE_WIDTHS: [f32; 2] = [32.0, 48.0];
const TERRAINS_A_ROW: usize = 5;

#[derive(Default)]
pub struct Palette {
    /// The cell of the sheet where a drag began.
    anchor: Option<Cell>,
    /// The first tile of the stamp when the sheet last scrolled to it.
    followed: Gid,
    zoom: TileZoom,
}

impl Palette {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, pictures: &Pictures) {
        terrains(ui, session, pictures);
        materials(ui, session);
        tileset_chooser(ui, session, &mut self.zoom);
        if session.editor.shows(MapOverlay::Roles) {
            // Under the sheet, so that no tile moves when it appears.
            let frame = egui::Frame::new()
                .fill(theme::PANEL)
                .inner_margin(egui::Margin { top: 6, ..Default::default() });
            let legend = egui::TopBottomPanel::bottom("marks").frame(frame).show_separator_line(false);
            legend.show_inside(ui, |ui| marks(ui, session));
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
        let table = TileTable::of(session.editor.map(), tileset);
        if let hidden @ 1.. = (tileset.tile_count as usize).saturating_sub(table.count()) {
            ui.label(faint(format!(
                "This tileset has grown, and {hidden} of its tiles have no id in this map. Saving the map in Tiled gives them ids."
            )));
        }
        let roomy =
            ((ui.available_width() - 10.0) / table.area.width as f32).clamp(TILE_WIDTHS[0], TILE_WIDTHS[1]);
        let scroll = ScrollArea::both().id_salt(("sheet", index)).auto_shrink(false).drag_to_scroll(false);
        let sheet = |ui: &mut Ui| {
            let grid = TileGrid::new(ui, session.editor.map(), tileset, &mut self.zoom, roomy);
            grid.paint(ui, pictures, |id| id);
            self.grid(ui, session, &grid)
        };
        scroll.show(ui, sheet).inner.into_iter().for_each(|event| session.handle(event));
    }

    fn grid(&mut self, ui: &Ui, session: &Session, grid: &TileGrid) -> Option<Event> {
        let (state, table) = (session.editor.state(), &grid.table);
        if session.editor.shows(MapOverlay::Roles) {
            grid.paint_roles(ui, 0.5);
        }
        let stamp = state.stamp.gids();
        let is_held = !state.uses_terrain && matches!(state.tool, Tool::Brush | Tool::Rectangle | Tool::Fill);
        let cells = stamp.iter().take(1024).filter(|_| is_held).filter_map(|&gid| table.cell_of(gid));
        let held = cells.map(Cell::area).fold(Area::default(), Area::union);
        if !held.is_empty() && held.count() <= stamp.len() as u64 {
            grid.frame(ui, held, theme::ACCENT);
            if std::mem::replace(&mut self.followed, stamp[0]) != stamp[0] && self.anchor.is_none() {
                ui.scroll_to_rect(grid.on_screen(held), None);
            }
        }
        if let Some(at) = grid.response.hover_pos() {
            let place = grid.on_screen(grid.under(at).area());
            ui.painter().rect_stroke(place, 0.0, Stroke::new(1.0, theme::WHITE), StrokeKind::Inside);
        }
        let (area, has_ended) = grid.dragged(ui, &mut self.anchor)?;
        if let Tool::Role(role) = state.tool {
            grid.frame(ui, area, theme::tint(role).unwrap_or(theme::WHITE));
            return has_ended.then_some(Event::Edit(Edit::Sheet(SheetEdit::Mark(area, role))));
        }
        Some(Event::Choose(Choice::Stamp(TileStamp::new(area, |cell| table.gid(cell)))))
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

fn tileset_chooser(ui: &mut Ui, session: &mut Session, zoom: &mut TileZoom) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for command in [SessionCommand::AddTileset, SessionCommand::EditTileset] {
                widgets::command_button(ui, session, Command::Session(command), 24.0);
            }
            zoom.buttons(ui);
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
fn card(ui: &mut Ui, name: &str, in_a_row: usize, is_on: bool) -> (egui::Response, Rect) {
    let width = (ui.max_rect().width() / in_a_row as f32).floor();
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
                    let (response, place) =
                        card(ui, tiles.name, TERRAINS_A_ROW, is_used && state.terrain == Some(terrain));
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
            let (response, place) =
                card(ui, name, CLASSES_A_ROW, state.tool == Tool::Place && state.placing == placeable);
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
