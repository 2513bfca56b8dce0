//! What a check draws over the picture of a map: routes, the ghosts of fixes, and notes.

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use rungs_game::camera::{View, in_tiles};
use rungs_game::graphics::palette;
use rungs_game::graphics::pen::{Pen, grown};
use rungs_game::graphics::text::LINE;
use rungs_shared::geometry::{self, Point};
use rungs_shared::solve::{CellChange, Filling, Fix, likeliest};

use super::Checked;

/// In art pixels.
const WIDEST_NOTE: f32 = 190.0;
const NOTE_GAP: f32 = 3.0;
/// Past this many, a problem is marked with no note.
const MOST_NOTES: usize = 200;

struct Note {
    at: Point,
    words: String,
    colour: Color,
    is_framed: bool,
}

/// It owns all that it shows, since the window that draws it outlives the check.
#[derive(Default)]
pub(super) struct Drawing {
    /// Each stretch of a route, with its colour.
    routes: Vec<(Vec<Point>, Color)>,
    ghosts: Vec<CellChange>,
    notes: Vec<Note>,
    bounds: geometry::Rect,
}

impl Drawing {
    pub fn of(checked: &Checked) -> Drawing {
        let (check, level) = (&checked.check, checked.check.level());
        let mut drawing = Drawing { bounds: level.bounds(), ..Drawing::default() };
        let fault = |at, words| Note { at, words, colour: palette::WINE, is_framed: true };
        drawing.notes.extend(check.why().map(|why| fault(why.at, why.message.clone())));
        let fixes = checked.fixes.as_deref().unwrap_or_default();
        for Fix { change, trail, message, .. } in likeliest(fixes) {
            let at = change.place(level).unwrap_or(level.spawn);
            drawing.routes.push((trail.clone(), palette::TEAL));
            drawing.ghosts.extend(change.cells());
            drawing.notes.push(Note {
                at,
                words: message.clone(),
                colour: palette::DUSK,
                is_framed: change.cells().is_empty(),
            });
        }
        for problem in check.problems() {
            let skip = check.skips().iter().find(|skip| skip.problem == *problem);
            let words = skip.map_or(problem.kind.name().to_owned(), |_| problem.message.clone());
            drawing.notes.push(fault(problem.at, words));
        }
        if let Some(difficulty) = checked.graded() {
            let stretches = difficulty.stretches(level).into_iter();
            drawing.routes.extend(stretches.map(|stretch| (stretch.trail, Color::from_hex(stretch.tint))));
            let (at, words) =
                (if difficulty.is_timed() { difficulty.at } else { level.spawn }, difficulty.to_string());
            drawing.notes.push(Note { at, words, colour: palette::PLUM, is_framed: false });
        } else {
            drawing.routes.extend(
                check.route().map(|route| (rungs_shared::solve::trail(level, route), palette::YELLOW)),
            );
        }
        // The winning route is often the skip itself, and would hide it.
        drawing.routes.extend(check.skips().iter().map(|skip| (skip.trail.clone(), palette::PINK)));
        drawing
    }

    pub fn draw(&self, pen: Pen, view: &View) {
        self.ghosts.iter().for_each(|cell| draw_ghost(pen, view, cell));
        self.draw_routes(pen, view);
        let frame = |note: &Note| {
            let feet = view.place(in_tiles(note.at));
            Rect::new(feet.x - 11.0, feet.y - 19.0, 22.0, 22.0)
        };
        for note in self.notes.iter().filter(|note| note.is_framed) {
            let tint = if note.colour == palette::WINE { palette::RED } else { palette::TEAL };
            pen.fill(frame(note), Color { a: 0.35, ..tint });
            pen.outline(frame(note), palette::WHITE);
            pen.outline(grown(frame(note), 1.0), tint);
        }
        let ghosts = self.ghosts.iter().map(|cell| cell_rect(view, cell));
        let mut taken: Vec<Rect> = self.notes.iter().take(MOST_NOTES).map(frame).chain(ghosts).collect();
        for note in self.notes.iter().take(MOST_NOTES) {
            let lines = pen.wrap(&note.words, WIDEST_NOTE);
            let width = lines.iter().map(|line| pen.text_width(line)).fold(0.0, f32::max);
            let size = vec2(width + 6.0, LINE * lines.len() as f32 + 2.0);
            let card = free_place(frame(note), size, view.place_rect(self.bounds), &taken);
            pen.card(card, note.colour);
            for (row, line) in (0_u8..).zip(&lines) {
                pen.text_centred(
                    line,
                    vec2(card.center().x, card.y + 1.0 + LINE * f32::from(row)),
                    palette::WHITE,
                );
            }
            taken.push(card);
        }
    }

    /// At waist height, where the line does not hide in the floor.
    fn draw_routes(&self, pen: Pen, view: &View) {
        let place = |feet: Point| view.place(in_tiles(feet)) - vec2(0.0, 8.0);
        let shown = view.rect(4.0);
        for is_edge in [true, false] {
            for (route, colour) in &self.routes {
                let (width, colour) = if is_edge { (4.0, palette::INK) } else { (2.0, *colour) };
                for pair in route.windows(2).filter(|pair| shown.contains(pair[0]) || shown.contains(pair[1]))
                {
                    pen.line(place(pair[0]), place(pair[1]), width, colour);
                }
            }
        }
    }
}

/// A box beside a mark, inside the picture and, if it can be, clear of what is taken.
fn free_place(mark: Rect, size: Vec2, picture: Rect, taken: &[Rect]) -> Rect {
    let away = (mark.size() + size) / 2.0 + NOTE_GAP;
    let place = |[x, y]: [f32; 2]| {
        let corner = mark.center() + away * vec2(x, y) - size / 2.0;
        let corner =
            corner.min(picture.point() + picture.size() - size - 1.0).max(picture.point() + 1.0).round();
        Rect::new(corner.x, corner.y, size.x, size.y)
    };
    let sides = [
        [0.0, -1.0],
        [0.0, 1.0],
        [1.0, 0.0],
        [-1.0, 0.0],
        [1.0, -1.0],
        [-1.0, -1.0],
        [0.0, -2.0],
        [0.0, 2.0],
    ];
    let is_free = |card: &Rect| !taken.iter().any(|other| other.overlaps(card));
    sides.map(place).into_iter().find(is_free).unwrap_or(place(sides[0]))
}

fn cell_rect(view: &View, cell: &CellChange) -> Rect {
    view.place_rect(geometry::Rect::of_cell(cell.x.into(), cell.y.into()))
}

fn draw_ghost(pen: Pen, view: &View, cell: &CellChange) {
    let rect @ Rect { x, y, w, h } = cell_rect(view, cell);
    let colour = if cell.filling == Filling::Air { palette::RED } else { palette::TEAL };
    pen.fill(rect, Color { a: 0.45, ..colour });
    pen.outline(rect, colour);
    let stroke = |from: [f32; 2], to: [f32; 2]| {
        let [from, to] = [from, to].map(|[across, down]| vec2(x + w * across, y + h * down));
        pen.line(from, to, 2.0, palette::WHITE);
    };
    cell.filling.strokes().iter().for_each(|&[from, to]| stroke(from, to));
}
