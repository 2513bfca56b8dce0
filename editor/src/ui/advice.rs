//! The playtester's advice: why the level cannot be won, the fix on offer, and the routes that skip its idea.

use egui::{Align2, Color32, FontId, Pos2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};
use rungs_shared::geometry::Point;
use rungs_shared::solve::{CellChange, Change, Filling, Fix};

use super::overlay_painter::OverlayPainter;
use super::theme;
use super::widgets::{self, faint};
use crate::cell::{self, Block, Cell};
use crate::commands::{Command, MapOverlay, SessionCommand};
use crate::session::Session;

const APPLY: Command = Command::Session(SessionCommand::ApplyFix);
const FIX: Color32 = theme::rgb(0x3fe6c8);
/// In points.
const NOTE_WIDTH: f32 = 250.0;
const NOTE_GAP: f32 = 10.0;

/// The part of the page of problems that lists the reason or the grade, and the fixes.
pub fn list(ui: &mut Ui, session: &mut Session) {
    if let Some(why) = session.live.why().cloned() {
        let Cell { x, y } = Cell::holding(why.at);
        if widgets::line_button(ui, format!("{x}, {y}:  {}", why.message), false) {
            session.go_to(why.at);
        }
    }
    if let Some(difficulty) = session.live.graded().map(|graded| graded.difficulty.clone())
        && widgets::line_button(ui, difficulty.to_string(), false)
    {
        session.go_to(difficulty.at);
    }
    let live = &session.live;
    if live.fixes().is_empty() {
        if live.why().is_some() {
            ui.label(faint(if live.is_busy() { "Looking for a fix…" } else { "No small fix was found." }));
        }
        return;
    }
    ui.add_space(8.0);
    widgets::heading(ui, "Fixes");
    let mut clicked = None;
    for (index, fix) in live.fixes().iter().enumerate() {
        if let Some(problem) =
            fix.problem.as_ref().filter(|_| index == 0 || live.fixes()[index - 1].problem != fix.problem)
        {
            let Cell { x, y } = Cell::holding(problem.at);
            ui.label(faint(format!("For the {} at {x}, {y}", problem.kind.name())));
        }
        if widgets::line_button(ui, fix.message.clone(), live.offered_index() == Some(index)) {
            clicked = Some(index);
        }
    }
    ui.label(RichText::new("Each was played through to a win.").color(theme::FAINT));
    clicked.into_iter().for_each(|index| session.go_to_fix(index));
    widgets::text_button(ui, session, APPLY);
}

pub fn paint(overlay: &OverlayPainter, session: &Session) {
    let (live, editor) = (&session.live, &session.editor);
    if !editor.shows(MapOverlay::Problems) {
        return;
    }
    live.skips().iter().for_each(|skip| overlay.path(&skip.trail, theme::PINK));
    let mut taken = Vec::new();
    let fix = live.offered_fix().filter(|_| editor.shows(MapOverlay::Fix) && !editor.is_dragging());
    let ghost = fix.zip(live.level()).map(|(fix, level)| {
        let ghost = overlay.ghost(fix, fix.change.place(level).unwrap_or(level.spawn));
        taken.push(ghost);
        (fix, ghost)
    });
    if let Some(why) = live.why() {
        let mark = overlay.view.rect_to_screen(Cell::holding(why.at).area().rect());
        let at = overlay.view.to_screen(cell::place(why.at)).min(mark.max);
        overlay.painter.circle(at, 5.0, theme::BAD, Stroke::new(1.5, theme::WELL));
        taken.push(mark);
        taken.extend(overlay.note(mark, &why.message, theme::BAD, &taken));
    }
    if let Some((fix, ghost)) = ghost {
        overlay.note(ghost, &format!("{}  ·  {}", APPLY.key_text(), fix.message), FIX, &taken);
    }
}

impl OverlayPainter<'_> {
    /// Draws what a fix changes, and its route. Returns where on the screen the change begins.
    fn ghost(&self, fix: &Fix, at: Point) -> Rect {
        self.path(&fix.trail, FIX);
        let on_screen = |cell: Cell| self.view.rect_to_screen(cell.area().rect());
        let rect_of = |change: &CellChange| on_screen(Cell::new(change.x, change.y));
        for change in fix.change.cells() {
            let (rect, colour) =
                (rect_of(change), if change.filling == Filling::Air { theme::BAD } else { FIX });
            self.painter.rect(
                rect,
                0.0,
                colour.gamma_multiply(0.55),
                Stroke::new(1.0, colour),
                StrokeKind::Inside,
            );
            for ends in change.filling.strokes().iter().filter(|_| self.is_roomy()) {
                self.line(
                    ends.map(|end| rect.lerp_inside(Vec2::from(end))).to_vec(),
                    false,
                    1.5,
                    theme::WHITE,
                );
            }
        }
        let cell = Cell::holding(at);
        if let Change::Exit(_) | Change::Key { .. } | Change::Link { .. } = fix.change {
            self.tint([cell.area().rect()].into_iter(), FIX.gamma_multiply(0.45));
            self.frame(cell.area().rect(), FIX);
        }
        let first_run = rungs_shared::solve::runs(fix.change.cells()).into_iter().next().unwrap_or_default();
        first_run.iter().map(rect_of).fold(on_screen(cell), Rect::union)
    }

    /// Writes beside a mark that is in view, clear of what is `taken` if it can. Returns where.
    fn note(&self, mark: Rect, words: &str, colour: Color32, taken: &[Rect]) -> Option<Rect> {
        let frame = self.view.frame();
        let mark = Some(mark.intersect(frame)).filter(Rect::is_positive)?;
        let text = self.painter.layout(words.to_owned(), FontId::proportional(13.0), colour, NOTE_WIDTH);
        let (size, around) = (text.size() + vec2(14.0, 8.0), mark.expand(NOTE_GAP));
        let place = |(anchor, at): (Align2, Pos2)| {
            let corner = anchor.anchor_size(at, size).min.min(frame.max - size).max(frame.min);
            Rect::from_min_size(corner, size)
        };
        let places = [
            (Align2::CENTER_TOP, around.center_bottom()),
            (Align2::LEFT_CENTER, around.right_center()),
            (Align2::RIGHT_CENTER, around.left_center()),
            (Align2::CENTER_BOTTOM, around.center_top()),
        ]
        .map(place);
        let card = places
            .into_iter()
            .find(|card| !taken.iter().any(|other| other.intersects(*card)))
            .unwrap_or(places[0]);
        let edge = Stroke::new(1.0, colour.gamma_multiply(0.6));
        self.painter.rect(card, 5.0, theme::WELL.gamma_multiply(0.92), edge, StrokeKind::Inside);
        self.painter.galley(card.min + vec2(7.0, 4.0), text, colour);
        Some(card)
    }
}
