//! The panels. They show a [`Session`] and send it events, and need no window, so tests can drive them.

mod advice;
mod bars;
mod canvas;
mod check;
mod dialogs;
mod fields;
#[cfg(feature = "disk")]
mod file_chooser;
pub mod fonts;
mod game;
mod help;
mod icons;
mod import;
mod inspector;
mod layers;
mod look;
mod minimap;
mod needs;
mod new_map;
mod outlines;
mod overlay_painter;
mod overlays;
mod palette;
mod props;
mod sheet;
mod storage_banner;
#[cfg(test)]
mod tests;
pub mod theme;
mod theme_cards;
mod tile_grid;
mod widgets;

use std::collections::HashMap;

use egui::{Context, Frame, Id, Key, KeyboardShortcut, Margin, Rect, ScrollArea, TextureId, Vec2};
use rungs_shared::map::Gid;

use crate::commands::{self, Command, SessionCommand};
use crate::editor::Event;
use crate::session::Session;
use crate::tools::Tool;
use crate::tools::objects::Placeable;

/// On a screen with less room than this, in points, the layers are on the map's page.
const ROOM_FOR_LAYERS: f32 = 560.0;

/// With less height than this the tileset would be out of reach, so the whole page scrolls.
const SHORTEST_PALETTE: f32 = 330.0;

/// Part of a texture.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub texture: TextureId,
    pub uv: Rect,
    /// In its own pixels.
    pub size: Vec2,
}

/// The pictures that the palettes show. The window looks them up before a frame is laid out, since the panels
/// must not call the renderer.
#[derive(Default)]
pub struct Pictures {
    /// By the id in the map.
    pub tiles: HashMap<u32, Picture>,
    pub placeables: Vec<(Placeable, Picture)>,
}

impl Pictures {
    fn tile(&self, gid: Gid) -> Option<Picture> {
        self.tiles.get(&gid.id()).copied()
    }

    fn placeable(&self, placeable: Placeable) -> Option<Picture> {
        self.placeables.iter().find(|(own, _)| *own == placeable).map(|&(_, picture)| picture)
    }
}

/// The pages of the side panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Tiles,
    Objects,
    Look,
    Map,
    Game,
    Check,
}

/// Who had the keyboard at the end of the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Map,
    Control,
    Field,
}

#[derive(Default)]
pub struct Panels {
    canvas: canvas::Canvas,
    minimap: minimap::Minimap,
    dialogs: dialogs::Dialogs,
    palette: palette::Palette,
    sheet: sheet::SheetPage,
    game: game::GameTab,
    tab_selection: fields::TabSelection,
    tab: Tab,
    last_tool: Option<Tool>,
    focus: Focus,
    /// The field that is being typed in or dragged. Its edits are one undo step.
    active_field: Option<Id>,
}

impl Panels {
    /// Lays out one frame. `keys` are those pressed since the last.
    pub fn show(
        &mut self,
        context: &Context,
        session: &mut Session,
        keys: &[KeyboardShortcut],
        pictures: &Pictures,
    ) {
        let had_dialog = session.dialog.is_some();
        self.tab_selection.follow(context);
        self.sheet.show(context, session, keys, pictures);
        self.dialogs.show(context, session, keys);
        for command in keys.iter().filter_map(|&key| commands::for_key(key)) {
            if !had_dialog || command == Command::Session(SessionCommand::Quit) {
                self.key(context, session, command);
            }
        }
        self.follow_tool(session);
        let menu_is_open = bars::menus(context, session);
        if bars::actions(context, session) {
            self.tab = Tab::Check;
        }
        bars::status(context, session);
        storage_banner::show(context, session);
        bars::tools(context, session);
        self.side(context, session, pictures);
        egui::CentralPanel::default().frame(Frame::NONE).show(context, |ui| {
            self.canvas.interact(ui, session, !had_dialog && !menu_is_open);
            self.minimap.update(context, &mut session.live);
            overlays::paint(ui, session, self.minimap.texture());
            if check::mark_problems(ui, session) {
                self.tab = Tab::Check;
            }
            self.minimap.show(context, session);
            help::welcome(context, session);
            bars::notices(context, session);
        });
        self.note_focus(context, session);
        // A new sign's field takes the keyboard in the next frame, which must not wait for a key.
        if session.inspecting || session.look.is_wanted {
            context.request_repaint();
        }
        session.copied.take().into_iter().for_each(|text| context.copy_text(text));
    }

    /// Tells whether a key may move the focus or open or close a dialog, so that the next one must see a new frame.
    pub fn ends_frame(&self, session: &Session) -> impl Fn(KeyboardShortcut) -> bool + use<> {
        let map_has_keys = self.focus == Focus::Map && session.dialog.is_none();
        let is_placing = session.editor.state().tool == Tool::Place;
        move |key| match commands::for_key(key) {
            _ if key.logical_key == Key::Tab => true,
            // It may place a sign, which takes the keyboard.
            Some(Command::Use) if is_placing => true,
            command if map_has_keys => matches!(command, Some(Command::Session(_))),
            _ => key.modifiers.command || key.logical_key.name().len() > 1,
        }
    }

    fn key(&mut self, context: &Context, session: &mut Session, command: Command) {
        let moves_focus =
            matches!(command, Command::Use | Command::Step(_) | Command::Drag(_) | Command::Cancel);
        let is_ours = match self.focus {
            _ if session.inspecting => matches!(command, Command::Session(_)),
            Focus::Map => true,
            Focus::Control => !moves_focus,
            Focus::Field => matches!(command, Command::Session(_)),
        };
        if is_ours {
            session.handle(Event::Command(command));
            if matches!(command, Command::Choose(_)) {
                context.memory_mut(|memory| memory.stop_text_input());
                (self.focus, self.last_tool) = (Focus::Map, None);
            }
        }
    }

    /// The side panel turns to the page that suits a tool when that is taken up.
    fn follow_tool(&mut self, session: &mut Session) {
        let state = session.editor.state();
        if self.last_tool.replace(state.tool) != Some(state.tool) {
            self.tab = if state.tool.is_for_objects() { Tab::Objects } else { Tab::Tiles };
        }
        if session.inspecting {
            self.tab = if state.objects.len() == 1 { Tab::Objects } else { Tab::Map };
        }
        if std::mem::take(&mut session.look.is_wanted) {
            self.tab = Tab::Look;
        }
        if let Some(page) = session.game_page.take() {
            (self.tab, self.game.page) = (Tab::Game, page);
        }
    }

    /// The layers and the pages: at the right, or on a screen that is held upright under the map.
    fn side(&mut self, context: &Context, session: &mut Session, pictures: &Pictures) {
        let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::same(10));
        let screen = context.screen_rect().size();
        if screen.x > screen.y {
            let panel =
                egui::SidePanel::right("side").frame(frame).default_width(302.0).width_range(280.0..=640.0);
            panel.show(context, |ui| {
                if screen.y >= ROOM_FOR_LAYERS {
                    layers::show(ui, session);
                    ui.add_space(4.0);
                }
                self.pages(ui, session, pictures, screen.y < ROOM_FOR_LAYERS);
            });
            return;
        }
        let panel = egui::TopBottomPanel::bottom("under").frame(frame).exact_height(screen.y * 0.34);
        panel.show(context, |ui| {
            if screen.x >= ROOM_FOR_LAYERS {
                let frame = Frame::new().inner_margin(Margin { right: 10, ..Margin::ZERO });
                let left = egui::SidePanel::left("layers").frame(frame).resizable(false).exact_width(230.0);
                left.show_inside(ui, |ui| layers::show(ui, session));
            }
            self.pages(ui, session, pictures, screen.x < ROOM_FOR_LAYERS);
        });
    }

    fn pages(&mut self, ui: &mut egui::Ui, session: &mut Session, pictures: &Pictures, with_layers: bool) {
        let check = match session.live.problems().len() + session.live.warnings().len() {
            0 => "Check".to_owned(),
            count => format!("Check ({count})"),
        };
        let tabs = [
            (Tab::Tiles, "Tiles"),
            (Tab::Objects, "Objects"),
            (Tab::Look, "Look"),
            (Tab::Map, "Map"),
            (Tab::Game, "Game"),
            (Tab::Check, &check),
        ];
        widgets::tabs(ui, &mut self.tab, &tabs);
        if self.tab == Tab::Tiles && session.editor.state().tool == Tool::Prop {
            return props::page(ui, session, pictures);
        }
        if self.tab == Tab::Tiles && ui.available_height() < SHORTEST_PALETTE {
            let whole = |ui: &mut egui::Ui| {
                ui.set_max_height(2.0 * SHORTEST_PALETTE);
                self.palette.show(ui, session, pictures)
            };
            return ScrollArea::vertical().id_salt("short").auto_shrink(false).show(ui, whole).inner;
        }
        if self.tab == Tab::Tiles {
            return self.palette.show(ui, session, pictures);
        }
        if self.tab == Tab::Game {
            return self.game.show(ui, session);
        }
        ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Objects => {
                palette::classes(ui, session, pictures);
                inspector::objects(ui, session);
            }
            Tab::Look => look::page(ui, session),
            Tab::Map => {
                if with_layers {
                    layers::show(ui, session);
                }
                inspector::map(ui, session)
            }
            _ => check::page(ui, session),
        });
    }

    fn note_focus(&mut self, context: &Context, session: &mut Session) {
        let focused = context.memory(|memory| memory.focused());
        let typing = focused.filter(|_| context.output(|output| output.ime.is_some()));
        self.focus = match (focused, typing) {
            (None, _) => Focus::Map,
            (_, None) => Focus::Control,
            _ => Focus::Field,
        };
        let active = context.dragged_id().or(typing);
        if std::mem::replace(&mut self.active_field, active).is_some_and(|last| Some(last) != active)
            || active.is_none()
        {
            session.handle(Event::Settle);
        }
    }
}
