//! The bars around the map: menus, actions, tools and status, and the notices that float over it.

use egui::{
    Align, Align2, Button, Context, FontId, Frame, Layout, Margin, Rect, RichText, ScrollArea, Stroke, Ui,
    Vec2, vec2,
};
use rungs_game::platform::fonts::composed;

use super::icons::{self, Icon};
use super::widgets::{self, command_button, faint};
use super::{check, theme};
use crate::commands::{Command, Entry, MENUS, MapOverlay, SessionCommand, tool_bar};
use crate::editor::Event;
use crate::session::{Departure, Session, file_name};

/// The room that the right end of the row of actions may need.
const BADGE_AND_PLAY: f32 = 450.0;

fn bar(margin: Margin) -> Frame {
    Frame::new().fill(theme::PANEL).inner_margin(margin)
}

/// Returns whether a menu is open.
pub fn menus(context: &Context, session: &mut Session) -> bool {
    let mut is_open = false;
    let frame = bar(Margin::symmetric(10, 3)).fill(theme::WELL);
    egui::TopBottomPanel::top("menus").frame(frame).show_separator_line(false).show(context, |ui| {
        egui::menu::bar(ui, |ui| {
            widgets::icon(ui, icons::LADDER, theme::ACCENT);
            ui.add_space(4.0);
            let padding = if ui.available_width() < BADGE_AND_PLAY { 4.0 } else { 9.0 };
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (padding, 0.0);
            for group in MENUS.iter() {
                let room = context.screen_rect().height() - 50.0;
                let scrolled = ScrollArea::vertical().min_scrolled_height(room).max_height(room);
                let entries = |ui: &mut Ui| scrolled.show(ui, |ui| menu(ui, session, &group.sections));
                is_open |= ui.menu_button(group.title, entries).inner.is_some();
            }
            let modified = session.has_unsaved_work() && !session.is_keeping();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if modified {
                    ui.label(RichText::new("unsaved").color(theme::ACCENT));
                    ui.add_space(10.0);
                }
                let name = ui.add(egui::Label::new(composed(&session.name())).truncate());
                if let Some(path) = session.path() {
                    name.on_hover_text(path.display().to_string());
                }
            });
        });
    });
    is_open
}

fn menu(ui: &mut Ui, session: &mut Session, sections: &[Vec<Entry>]) {
    ui.set_min_width(260.0);
    (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.y) = (28.0, 1.0);
    for (index, section) in sections.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for entry in section {
            menu_entry(ui, session, entry);
        }
        if section.iter().any(|entry| entry.command == Command::Session(SessionCommand::Open)) {
            recent(ui, session);
        }
    }
}

fn menu_entry(ui: &mut Ui, session: &mut Session, &Entry { command, ref label, .. }: &Entry) {
    let Some(label) = session.label_of(command, label) else { return };
    let step = match command {
        Command::Undo => session.editor.document().next_undo(),
        Command::Redo => session.editor.document().next_redo(),
        _ => None,
    };
    let label = step.map_or(label.to_owned(), |step| format!("{label} {}", step.to_lowercase()));
    let button = Button::new(label).shortcut_text(faint(session.key_text_of(command)));
    let response = ui.add_enabled(session.editor.can(command), button);
    if session.editor.is_on(command) == Some(true) {
        let place = Rect::from_center_size(response.rect.left_center() + vec2(13.0, 0.0), Vec2::splat(11.0));
        icons::TICK.paint(ui.painter(), place, theme::ACCENT);
    }
    if response.clicked() {
        session.handle(Event::Command(command));
        ui.close_menu();
    }
}

/// Listed in the menu itself, as a submenu cannot be opened by keyboard.
fn recent(ui: &mut Ui, session: &mut Session) {
    let recent = session.recent();
    if !recent.is_empty() {
        ui.separator();
    }
    for path in recent {
        let button = Button::new(composed(&file_name(&path))).shortcut_text(faint("recent")).truncate();
        if ui.add(button).on_hover_text(path.display().to_string()).clicked() {
            session.ask_to(Departure::Open(path));
            ui.close_menu();
        }
    }
}

/// The row of buttons above the map. Returns whether the check's badge was clicked.
pub fn actions(context: &Context, session: &mut Session) -> bool {
    const GROUPS: [&[Command]; 4] = [
        &[Command::Session(SessionCommand::Save), Command::Undo, Command::Redo],
        &[Command::FlipAcross, Command::FlipDown, Command::Turn],
        &[
            Command::Fit,
            Command::Show(MapOverlay::Grid),
            Command::Show(MapOverlay::Roles),
            Command::Show(MapOverlay::Minimap),
        ],
        &[
            Command::Show(MapOverlay::Route),
            Command::Show(MapOverlay::Reach),
            Command::Show(MapOverlay::Arcs),
            Command::Show(MapOverlay::Problems),
            Command::Session(SessionCommand::Ghost),
        ],
    ];
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (index, group) in GROUPS.into_iter().enumerate() {
            // In a narrow window the badge matters more, and the menus have all of these.
            if ui.available_width() < 33.0 * group.len() as f32 + BADGE_AND_PLAY {
                break;
            }
            if index > 0 {
                ui.add(egui::Separator::default().spacing(14.0).shrink(5.0));
            }
            group.iter().for_each(|&command| _ = command_button(ui, session, command, 30.0));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            play_button(ui, session);
            if ui.available_width() > BADGE_AND_PLAY - 120.0 {
                let share = ui.add(Button::new("Share").min_size(vec2(64.0, 28.0)));
                widgets::obey(share, session, Command::Session(SessionCommand::Share));
            }
            ui.add_space(8.0);
            check::badge(ui, session).clicked()
        })
        .inner
    };
    let panel = egui::TopBottomPanel::top("actions").frame(bar(Margin::symmetric(8, 5))).exact_height(40.0);
    panel.show(context, |ui| ui.horizontal_centered(row).inner).inner
}

fn play_button(ui: &mut Ui, session: &mut Session) {
    let command = Command::Session(SessionCommand::PlayFromSpawn);
    let response = widgets::plate(ui, vec2(80.0, 30.0), command.label(), false);
    let (rect, is_lit) = (response.rect.shrink(1.0), response.hovered() || response.has_focus());
    ui.painter().rect_filled(rect, 5.0, if is_lit { theme::YELLOW } else { theme::ACCENT });
    let place = Rect::from_center_size(rect.left_center() + vec2(19.0, 0.0), Vec2::splat(13.0));
    Icon::of(command).into_iter().for_each(|icon| icon.paint(ui.painter(), place, theme::WELL));
    // Twice over, as the one font has no bold.
    for nudge in [32.0, 32.5] {
        let at = rect.left_center() + vec2(nudge, 0.0);
        ui.painter().text(at, Align2::LEFT_CENTER, "Play", FontId::proportional(15.0), theme::WELL);
    }
    widgets::obey(response, session, command);
}

pub fn tools(context: &Context, session: &mut Session) {
    const BUTTON: f32 = 36.0;
    let panel = egui::SidePanel::left("tools").frame(bar(Margin::symmetric(4, 6))).resizable(false);
    let button = |ui: &mut Ui, session: &mut Session, command: Command| {
        let corner = command_button(ui, session, command, BUTTON).rect.right_bottom() - vec2(2.0, 0.0);
        let key = Some(command.key_text()).filter(|key| key.len() == 1).unwrap_or_default();
        ui.painter().text(corner, Align2::RIGHT_BOTTOM, key, FontId::proportional(9.5), theme::FAINT);
    };
    panel.exact_width(2.0 * BUTTON + 8.0).show(context, |ui| {
        let hidden = egui::scroll_area::ScrollBarVisibility::AlwaysHidden;
        ScrollArea::vertical().scroll_bar_visibility(hidden).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
            for (index, section) in tool_bar().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                let mut commands: Vec<Command> = section.iter().map(|entry| entry.command).collect();
                commands.extend((index == 0).then_some(Command::Scatter));
                for pair in commands.chunks(2) {
                    ui.horizontal(|ui| pair.iter().for_each(|&command| button(ui, session, command)));
                }
            }
        });
    });
}

pub fn status(context: &Context, session: &Session) {
    let editor = &session.editor;
    let row = |ui: &mut Ui| {
        let cell = editor.pointer().cell();
        ui.allocate_ui_with_layout(vec2(230.0, 20.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(230.0);
            ui.label(RichText::new(format!("{}, {}", cell.x, cell.y)).color(theme::WHITE));
            ui.add_space(6.0);
            let roles =
                session.live.level().map(|level| level.grid.roles(cell.x, cell.y)).unwrap_or_default();
            roles.rows().for_each(|row| widgets::legend(ui, row.label, theme::rgb(row.tint)));
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(faint(format!("{}%", (editor.view.zoom() * 1000.0).round() / 10.0)));
            ui.separator();
            let area = crate::document::tree::extent(editor.map());
            let size = if editor.map().infinite {
                "infinite".to_owned()
            } else {
                format!("{} × {}", area.width, area.height)
            };
            ui.label(faint(size));
            let hint = match (editor.state().linking, editor.is_dragging() && !editor.has_mouse()) {
                (true, _) => {
                    RichText::new("Click the gate that this opens, or press Esc.").color(theme::ACCENT)
                }
                (_, true) => {
                    RichText::new("Arrows drag. Enter lets go, and Esc takes it back.").color(theme::ACCENT)
                }
                _ => faint(editor.state().tool.hint()),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(hint).truncate())
            });
        });
    };
    let frame = bar(Margin::symmetric(12, 2)).fill(theme::WELL);
    egui::TopBottomPanel::bottom("status")
        .frame(frame)
        .exact_height(26.0)
        .show(context, |ui| ui.horizontal_centered(row));
}

pub fn notices(context: &Context, session: &Session) {
    let frame = session.editor.view.frame();
    let mut top = frame.center_top() + vec2(0.0, 12.0);
    for notice in session.notices.iter().rev().take(4) {
        let (icon, colour) =
            if notice.is_warning { (icons::WARNING, theme::ACCENT) } else { (icons::TICK, theme::GOOD) };
        // Painted rather than laid out, so that it takes neither clicks nor keys.
        let painter = context.layer_painter(egui::LayerId::new(egui::Order::Middle, "notices".into()));
        let width = (frame.width() - 120.0).clamp(100.0, 560.0);
        let text = painter.layout(notice.text.clone(), FontId::proportional(13.5), theme::WHITE, width);
        let rect = Align2::CENTER_TOP.anchor_size(top, text.size() + vec2(48.0, 18.0));
        painter.rect(
            rect,
            6.0,
            theme::PANEL,
            Stroke::new(1.0, colour.gamma_multiply(0.6)),
            egui::StrokeKind::Inside,
        );
        icon.paint(&painter, Rect::from_min_size(rect.min + vec2(12.0, 9.0), Vec2::splat(14.0)), colour);
        painter.galley(rect.min + vec2(34.0, 9.0), text, theme::WHITE);
        top.y = rect.bottom() + 6.0;
    }
}
