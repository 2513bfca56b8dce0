//! The tileset's page: its tiles large, and the tools that say what they are.

mod marks;
mod tool;
mod toolbox;

use egui::{Align, Context, Key, KeyboardShortcut, Layout, RichText, ScrollArea, Ui, Vec2, vec2};
use rungs_game::platform::fonts::composed;
use rungs_shared::map::Area;
use tool::SheetTool;

use super::tile_grid::{TileGrid, TileZoom};
use super::widgets::{self, faint};
use super::{Pictures, theme};
use crate::cell::{Block, Cell};
use crate::commands::{self, Command, SessionCommand};
use crate::editor::{Edit, Event};
use crate::session::{Dialog, Session, file_name};
use crate::sheet::{SheetEdit, TileTable};
use crate::tools::Tool;

const TOOLBOX_WIDTH: f32 = 276.0;
/// What is left of the window around the page.
const BORDER: Vec2 = vec2(72.0, 72.0);

#[derive(Default)]
pub struct SheetPage {
    tool: SheetTool,
    frame_time: toolbox::FrameTime,
    zoom: TileZoom,
    /// Where a drag by mouse began.
    anchor: Option<Cell>,
    /// The two corners of what the arrows have chosen, the moving one last. The mouse takes over when it moves.
    cursor: Option<[Cell; 2]>,
    /// Whether some control had the keyboard in the last frame.
    had_focus: bool,
}

impl SheetPage {
    pub fn show(
        &mut self,
        context: &Context,
        session: &mut Session,
        keys: &[KeyboardShortcut],
        pictures: &Pictures,
    ) {
        if session.dialog != Some(Dialog::Sheet) {
            return self.cursor = None;
        }
        keys.iter().filter_map(|&key| commands::for_key(key)).for_each(|command| self.key(session, command));
        let frame = egui::Frame::window(&context.style()).inner_margin(16);
        let modal = egui::Modal::new("sheet page".into())
            .frame(frame)
            .backdrop_color(theme::WELL.gamma_multiply(0.65));
        let size = (context.screen_rect().size() - BORDER).max(vec2(TOOLBOX_WIDTH + 200.0, 200.0));
        let page = |ui: &mut Ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            self.page(ui, session, pictures)
        };
        let is_done = modal.show(context, page).inner;
        let is_left = !self.had_focus && keys.iter().any(|key| key.logical_key == Key::Escape);
        self.had_focus = context.memory(|memory| memory.focused().is_some());
        if (is_done || is_left) && session.dialog == Some(Dialog::Sheet) {
            context.memory_mut(|memory| memory.stop_text_input());
            session.cancel();
        }
    }

    fn key(&mut self, session: &mut Session, command: Command) {
        let map = session.editor.map();
        let Some(tileset) = map.tilesets.get(session.editor.state().tileset) else { return };
        let whole = TileTable::of(map, tileset).area;
        match command {
            Command::Session(SessionCommand::Save) => session.handle(Event::Command(command)),
            _ if self.had_focus => {}
            Command::Undo | Command::Redo => session.handle(Event::Command(command)),
            Command::Choose(Tool::Role(role)) => self.tool = SheetTool::Mark(role),
            Command::Step(way) | Command::Drag(way) => {
                let [start, end] = self.cursor.map_or([Cell::default(); 2], |[start, end]| {
                    [start, end.moved(way.x, way.y).clamped(whole)]
                });
                self.cursor = Some([if command == Command::Drag(way) { start } else { end }, end]);
            }
            Command::Use => {
                if let Some([start, end]) = self.cursor {
                    session.edit(Edit::Sheet(self.tool.edit(
                        start.area_to(end),
                        end,
                        whole,
                        self.frame_time.0,
                    )));
                }
            }
            _ => {}
        }
    }

    /// Returns whether the page should close.
    fn page(&mut self, ui: &mut Ui, session: &mut Session, pictures: &Pictures) -> bool {
        let Some(tileset) = session.editor.map().tilesets.get(session.editor.state().tileset).cloned() else {
            return true;
        };
        let mut is_done = false;
        ui.horizontal(|ui| {
            ui.heading(RichText::new(composed(&tileset.name)).color(theme::WHITE));
            let home = tileset.path.as_deref().map_or("kept in this map".to_owned(), file_name);
            ui.label(faint(format!("{home}  ·  {} × {} pixels", tileset.tile_width, tileset.tile_height)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let done = egui::Button::new(RichText::new("Done").color(theme::ACCENT)).fill(theme::CHOSEN);
                is_done = ui.add(done.min_size(vec2(84.0, 28.0))).clicked();
                ui.add_space(8.0);
                for command in [Command::Redo, Command::Undo] {
                    widgets::command_button(ui, session, command, 24.0);
                }
                self.zoom.buttons(ui);
            });
        });
        let warning = session.notices.last().filter(|notice| notice.is_warning);
        let hint = warning.map_or(faint(self.tool.hint()), |it| RichText::new(&it.text).color(theme::ACCENT));
        ui.add(egui::Label::new(hint).truncate());
        ui.add_space(4.0);
        let (mut typed, mut edit) = (None, None);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(TOOLBOX_WIDTH, ui.available_height()),
                Layout::top_down(Align::Min),
                |ui| {
                    ScrollArea::vertical().id_salt("toolbox").auto_shrink(false).show(ui, |ui| {
                        typed = toolbox::show(
                            ui,
                            session.editor.map(),
                            &tileset,
                            &mut self.tool,
                            &mut self.frame_time,
                        );
                    });
                },
            );
            ui.add_space(8.0);
            let table = TileTable::of(session.editor.map(), &tileset).area.rect().size();
            let tall = tileset.tile_height.max(1) as f32 / tileset.tile_width.max(1) as f32;
            let roomy = ((ui.available_size() - Vec2::splat(10.0)) / (table * vec2(1.0, tall)))
                .min_elem()
                .clamp(32.0, 96.0);
            ScrollArea::both().id_salt("tiles").auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
                let grid = TileGrid::new(ui, session.editor.map(), &tileset, &mut self.zoom, roomy);
                edit = self.tiles(ui, &grid, pictures);
            });
        });
        let is_removed = matches!(typed, Some(SheetEdit::Remove));
        typed.into_iter().for_each(|edit| session.handle(Event::Edit(Edit::Sheet(edit))));
        edit.into_iter().for_each(|edit| session.edit(Edit::Sheet(edit)));
        if is_removed {
            let undo = Command::Undo.key_text();
            session.say(format!(
                "Removed {} and its tiles from the map. {undo} brings them back.",
                tileset.name
            ));
        }
        is_done || is_removed
    }

    fn tiles(&mut self, ui: &Ui, grid: &TileGrid, pictures: &Pictures) -> Option<SheetEdit> {
        marks::paint(ui, grid, pictures, self.tool);
        let (whole, dragged) = (grid.table.area, grid.dragged(ui, &mut self.anchor));
        let pointer =
            grid.response.interact_pointer_pos().or(grid.response.hover_pos()).map(|at| grid.under(at));
        if pointer.is_some() && ui.input(|input| input.pointer.delta() != Vec2::ZERO) || dragged.is_some() {
            self.cursor = None;
        }
        let by_keys = self.cursor.map(|[start, end]| (start.area_to(end), end));
        if by_keys.is_some() && ui.input(|input| !input.events.is_empty()) {
            by_keys.into_iter().for_each(|(_, end)| ui.scroll_to_rect(grid.on_screen(end.area()), None));
        }
        let spanned = |cell: Cell| -> Area { dragged.map_or(cell.area(), |(area, _)| area) };
        let (area, end) = by_keys.or(pointer.map(|cell| (spanned(cell), cell)))?;
        let edit = self.tool.edit(area, end, whole, self.frame_time.0);
        marks::preview(ui, grid, &edit);
        dragged.is_some_and(|(_, has_ended)| has_ended).then_some(edit)
    }
}
