//! What the live check has found: the badge, the page of problems, and their marks on the map.

use egui::{Align2, Color32, FontId, Rect, Response, RichText, Stroke, Ui, Vec2, vec2};
use rungs_game::graphics::text;
use rungs_shared::solve::Verdict;

use super::icons::{self, Icon};
use super::widgets::{self, faint};
use super::{advice, theme};
use crate::cell::{self, Cell};
use crate::commands::{Command, MapOverlay, SessionCommand};
use crate::live::LiveCheck;
use crate::session::Session;

/// The most problems and warnings that are listed.
const LISTED: usize = 100;

pub fn summary(live: &LiveCheck) -> (Icon, Color32, String) {
    verdict_summary(live.fault().map_or(Ok(live.verdict()), Err), live.is_certain())
}

/// The sign, the colour and the words of a badge. An error is why the level cannot be played.
pub fn verdict_summary(verdict: Result<Option<&Verdict>, &str>, is_certain: bool) -> (Icon, Color32, String) {
    let Ok(verdict) = verdict else { return (icons::CROSS, theme::BAD, "Cannot be played".to_owned()) };
    let (icon, colour, words) = match verdict {
        None => (icons::DOTS, theme::FAINT, "Checking"),
        Some(Verdict::Beatable(route)) => {
            return (icons::TICK, theme::GOOD, format!("Beatable in {}", text::time(route.len())));
        }
        Some(Verdict::NoExit) => (icons::OBJECTS, theme::ACCENT, "No exit yet"),
        Some(Verdict::Unreachable) => (icons::CROSS, theme::BAD, "The exit is walled off"),
        Some(Verdict::NoRoute { .. }) if is_certain => (icons::CROSS, theme::BAD, "No route found"),
        Some(Verdict::NoRoute { .. }) => (icons::DOTS, theme::ACCENT, "No route so far"),
    };
    (icon, colour, words.to_owned())
}

fn explanation(live: &LiveCheck) -> String {
    let verdict = live.verdict().map(|verdict| match verdict {
        Verdict::NoExit => {
            "Press O and place an exit. The level is then checked after every edit.".to_owned()
        }
        Verdict::Beatable(_) => {
            "A route was found and played through with the game's own physics.".to_owned()
        }
        other => live.why().map_or_else(|| other.to_string(), |why| why.message.clone()),
    });
    live.fault().map(str::to_owned).or(verdict).unwrap_or_else(|| "Searching for a route…".to_owned())
}

pub fn badge(ui: &mut Ui, session: &Session) -> Response {
    let (icon, colour, mut words) = summary(&session.live);
    if let Some(difficulty) = session.live.graded().map(|graded| &graded.difficulty) {
        words += &format!("  ·  grade {}, {}", difficulty.grade, difficulty.word());
    }
    match session.live.problems().len() {
        0 => {}
        1 => words += "  ·  1 problem",
        count => words += &format!("  ·  {count} problems"),
    }
    let text = ui.painter().layout_no_wrap(words.clone(), FontId::proportional(13.5), colour);
    let response = widgets::plate(ui, vec2(text.size().x + 46.0, 28.0), &words, false);
    let (painter, rect) = (ui.painter(), response.rect);
    painter.rect(
        rect,
        6.0,
        colour.gamma_multiply(0.13),
        Stroke::new(1.0, colour.gamma_multiply(0.45)),
        egui::StrokeKind::Inside,
    );
    icon.paint(
        painter,
        Rect::from_center_size(rect.left_center() + vec2(18.0, 0.0), Vec2::splat(13.0)),
        colour,
    );
    painter.galley(rect.left_center() + vec2(32.0, -text.size().y / 2.0), text, colour);
    let grade = session.live.graded().map(|graded| format!("\n{}", graded.difficulty));
    response.on_hover_text(explanation(&session.live) + &grade.unwrap_or_default())
}

pub fn page(ui: &mut Ui, session: &mut Session) {
    let (icon, colour, words) = summary(&session.live);
    ui.horizontal(|ui| {
        widgets::icon(ui, icon, colour);
        ui.label(RichText::new(words).color(colour).size(15.0));
    });
    if session.live.why().is_none() {
        ui.label(faint(explanation(&session.live)));
    }
    if !session.live.route().is_empty() {
        widgets::text_button(ui, session, Command::Session(SessionCommand::Ghost));
    }
    advice::list(ui, session);
    ui.add_space(8.0);
    widgets::heading(ui, "Problems");
    let mut clicked = None;
    for (index, problem) in session.live.problems().iter().enumerate().take(LISTED) {
        let Cell { x, y } = Cell::holding(problem.at);
        if widgets::line_button(ui, format!("{x}, {y}:  {}", problem.message), session.problem == Some(index))
        {
            clicked = Some(index);
        }
    }
    let live = &session.live;
    match (live.is_busy(), live.was_cut_short(), live.problems().len()) {
        (true, ..) => _ = ui.label(faint("Looking…")),
        (_, true, _) => _ = ui.label(faint("The level is too large for all of it to be looked at.")),
        (.., 0) => _ = ui.label(faint("None found.")),
        (.., count) if count > LISTED => _ = ui.label(faint(format!("And {} more.", count - LISTED))),
        _ => {}
    }
    if !live.warnings().is_empty() {
        ui.add_space(8.0);
        widgets::heading(ui, "Warnings");
        live.warnings()
            .iter()
            .take(LISTED)
            .for_each(|warning| _ = ui.label(RichText::new(warning).color(theme::ACCENT)));
    }
    clicked.into_iter().for_each(|index| session.go_to_problem(index));
}

/// Where the marks of the problems in view are on the screen. Each floats above its place, to leave that free.
pub fn marks(session: &Session) -> Vec<(usize, Rect)> {
    let view = &session.editor.view;
    let problems =
        session.live.problems().iter().enumerate().filter(|_| session.editor.shows(MapOverlay::Problems));
    let mark = |at| {
        Rect::from_center_size(
            view.to_screen(cell::place(at) - vec2(0.0, 1.0)) - vec2(0.0, 12.0),
            Vec2::splat(18.0),
        )
    };
    problems
        .map(|(index, problem)| (index, mark(problem.at)))
        .filter(|(_, mark)| view.frame().contains_rect(*mark))
        .collect()
}

/// Draws the marks, and returns whether one was clicked.
pub fn mark_problems(ui: &mut Ui, session: &mut Session) -> bool {
    let mut clicked = None;
    for (index, mark) in marks(session) {
        let response = ui.interact(mark, ui.id().with(index), egui::Sense::CLICK);
        let (painter, centre) = (ui.painter(), mark.center());
        let pin = vec![centre + vec2(-5.0, 6.0), centre + vec2(5.0, 6.0), centre + vec2(0.0, 13.0)];
        painter.circle(centre, 8.5, theme::BAD, Stroke::new(1.5, theme::WELL));
        painter.add(egui::Shape::convex_polygon(pin, theme::BAD, Stroke::NONE));
        icons::EXCLAMATION.paint(painter, mark.shrink(2.0), theme::WELL);
        if response.hovered() || session.problem == Some(index) {
            let message = &session.live.problems()[index].message;
            widgets::tag(
                painter,
                mark.center_top() - vec2(0.0, 4.0),
                Align2::CENTER_BOTTOM,
                message,
                theme::WHITE,
            );
        }
        clicked = response.clicked().then_some(index).or(clicked);
    }
    if let Some(problem) = clicked.map(|index| session.live.problems()[index].clone()) {
        session.live.offer_fix_for(&problem);
    }
    session.problem = clicked.or(session.problem);
    clicked.is_some()
}
