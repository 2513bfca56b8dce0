//! What each layer and class of the map was taken for, doubts first. A click corrects it, under `[names]`.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align, Button, ComboBox, Frame, Label, Layout, RichText, Ui};
use rungs_game::platform::fonts::composed;
use rungs_game::platform::jobs::Job;
use rungs_shared::Level;
use rungs_shared::map::{Map, Selector};
use rungs_shared::understand::{Interpretation, advised_line, interpret, name_keys};

use crate::cell::Cell;
use crate::commands::{Command, MapOverlay};
use crate::document::tree;
use crate::editor::{Choice, Event};
use crate::game_file::{GameEdit, is_line_for};
use crate::session::Session;
use crate::ui::theme;
use crate::ui::widgets::{self, faint};

/// The most rows under one heading.
const LISTED: usize = 150;
const CHOOSER_WIDTH: f32 = 96.0;
const REFRESH: Duration = Duration::from_millis(20);

type Found = Result<(Vec<Interpretation>, Vec<String>), String>;

#[derive(Default)]
pub struct NamesPage {
    /// The document's clock and the live check's level when the map was last read. A new map may have an old clock.
    read_at: Option<(u64, Option<Arc<Level>>)>,
    job: Option<Job<Found>>,
    found: Option<Found>,
}

impl NamesPage {
    fn follow(&mut self, ui: &Ui, session: &Session) {
        if let Some(found) = self.job.as_mut().and_then(|job| job.poll().pop()) {
            (self.found, self.job) = (Some(found), None);
        }
        let (clock, level) = (session.editor.document().clock(), session.live.level());
        let is_read = |(then, old): &(u64, Option<Arc<Level>>)| {
            *then == clock && old.as_ref().map(Arc::as_ptr) == level.map(Arc::as_ptr)
        };
        if self.job.is_none() && !session.editor.is_dragging() && !self.read_at.as_ref().is_some_and(is_read)
        {
            let map = session.editor.map().clone();
            self.read_at = Some((clock, level.cloned()));
            self.job = Some(Job::once(move || interpret(&map).map_err(|fault| format!("{fault:#}"))));
        }
        if self.job.is_some() {
            ui.ctx().request_repaint_after(REFRESH);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        self.follow(ui, session);
        ui.horizontal(|ui| {
            widgets::command_button(ui, session, Command::Show(MapOverlay::Roles), 24.0);
            ui.add(
                Label::new(faint("A correction holds for every map of the game. No map is changed.")).wrap(),
            );
        });
        let (all, warnings) = match &self.found {
            Some(Ok(found)) => found,
            Some(Err(fault)) => {
                ui.label(RichText::new(fault).color(theme::BAD));
                return;
            }
            None => return,
        };
        let advised = warnings.iter().filter_map(|warning| Some((warning, advised_line(warning)?)));
        let advised = Vec::from_iter(advised.take(LISTED));
        let (doubts, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.is_guess);
        let (layers, things): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|it| matches!(it.selector, Selector::Layer(_)));
        if !advised.is_empty() || !doubts.is_empty() {
            heading(ui, "Doubts");
        }
        advised.into_iter().for_each(|(warning, line)| advice(ui, session, warning, line));
        for (title, rows) in [("", doubts), ("Layers", layers), ("Classes, names and pictures", things)] {
            if !title.is_empty() && !rows.is_empty() {
                heading(ui, title);
            }
            rows.iter().take(LISTED).for_each(|found| row(ui, session, found));
            if rows.len() > LISTED {
                ui.label(faint(format!("And {} more.", rows.len() - LISTED)));
            }
        }
        let is_shown = |selector: &Selector| {
            all.iter().any(|it| it.selector.to_string().eq_ignore_ascii_case(&selector.to_string()))
        };
        let lines = session
            .editor
            .map()
            .inherited
            .names
            .iter()
            .filter(|line| line.only_on.is_none() && !is_shown(&line.selector));
        let lines = Vec::from_iter(lines.take(LISTED).map(|line| line.selector.to_string()));
        if !lines.is_empty() {
            heading(ui, "Other lines of the game");
        }
        for selector in lines {
            with_chooser(ui, session, &selector, |ui| _ = ui.add(Label::new(composed(&selector)).truncate()));
        }
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    widgets::heading(ui, title);
}

/// A warning, with a button for the line that it advises.
fn advice(ui: &mut Ui, session: &mut Session, warning: &str, (key, selector): (String, String)) {
    Frame::new().fill(theme::WELL).corner_radius(5).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let doubt = warning.split_inclusive(". ").next().unwrap_or(warning);
        ui.label(RichText::new(composed(doubt)).color(theme::ACCENT).small())
            .on_hover_text(composed(warning));
        if ui.add(Button::new(composed(&format!("{selector} is {key}"))).wrap()).clicked() {
            session.edit_game(&GameEdit::Name { selector, key: Some(key) });
        }
    });
}

fn row(ui: &mut Ui, session: &mut Session, found: &Interpretation) {
    let (selector, mut is_clicked) = (found.selector.to_string(), false);
    let parts = Vec::from_iter(found.taken_for.iter().map(|(key, count)| format!("{key} × {count}")));
    let taken_for = match found.taken_for.values().sum::<usize>() {
        0 => format!("nothing × {}", found.count),
        some if some < found.count => format!("{}, of {}", parts.join(", "), found.count),
        _ => parts.join(", "),
    };
    let colour = match (found.is_guess, parts.is_empty()) {
        (true, _) => theme::ACCENT,
        (_, true) => theme::FAINT,
        _ => theme::GOOD,
    };
    with_chooser(ui, session, &selector, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        is_clicked = ui.add(Label::new(composed(&selector)).truncate().sense(egui::Sense::CLICK)).clicked();
        ui.add(Label::new(RichText::new(taken_for).color(colour).small()).truncate());
    });
    if is_clicked {
        let cell = found.object.and_then(|id| cell_of(session.editor.map(), id));
        session.handle(Event::Choose(cell.map_or(Choice::Layer(found.layer), Choice::Cell)));
    }
}

fn cell_of(map: &Map, object: u32) -> Option<Cell> {
    let tree::PlacedObject { object, offset: [x, y], .. } = tree::object(map, object)?;
    let [left, top, right, bottom] = object.bounds(map);
    let middle = |from: f64, to: f64, offset: f64, tile: u32| {
        (((from + to) / 2.0 + offset) / f64::from(tile)).floor() as i32
    };
    Some(
        Cell::new(middle(left, right, x, map.tile_width), middle(top, bottom, y, map.tile_height))
            .clamped(tree::reach(map)),
    )
}

/// A line that has `words`, and the list of all that a selector can be said to be.
fn with_chooser(ui: &mut Ui, session: &mut Session, selector: &str, words: impl FnOnce(&mut Ui)) {
    let lines = &session.editor.map().inherited.names;
    let told = lines.iter().find(|line| is_line_for(line, selector)).map(|line| line.key.clone());
    let mut key = told.clone();
    let list = |ui: &mut Ui| {
        ui.selectable_value(&mut key, None, "Let Rungs guess");
        let mut keys = name_keys();
        keys.rotate_right(1);
        keys.into_iter().for_each(|own| _ = ui.selectable_value(&mut key, Some(own.clone()), own));
    };
    let line = |ui: &mut Ui| {
        let shown = told.as_ref().map_or(faint("guessed"), |key| RichText::new(key).color(theme::WHITE));
        let chooser =
            ComboBox::from_id_salt(selector).selected_text(shown).width(CHOOSER_WIDTH).height(300.0);
        let label = format!("What {selector} is");
        chooser
            .show_ui(ui, list)
            .response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, &label));
        ui.with_layout(Layout::top_down(Align::Min), words);
    };
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width() - 2.0, 22.0),
        Layout::right_to_left(Align::Min),
        line,
    );
    if key != told {
        session.edit_game(&GameEdit::Name { selector: selector.to_owned(), key });
    }
}
