//! Cells, and the shapes that tools make of them.

use egui::{Pos2, Rect, pos2, vec2};
use rungs_shared::geometry::{Point, cell_of};
use rungs_shared::map::Area;

/// A point of a level as a place in tiles.
pub fn place(point: Point) -> Pos2 {
    let [x, y] = point.to_tiles();
    pos2(x as f32, y as f32)
}

/// A cell of the map, in Tiled's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Cell {
        Cell { x, y }
    }

    /// The cell under a place given in tiles.
    pub fn under(place: Pos2) -> Cell {
        Cell::new(place.x.floor() as i32, place.y.floor() as i32)
    }

    /// The cell that someone with these feet stands in.
    pub fn holding(feet: Point) -> Cell {
        Cell::new(cell_of(feet.x) as i32, cell_of(feet.y - 1) as i32)
    }

    pub fn moved(self, x: i32, y: i32) -> Cell {
        Cell::new(self.x + x, self.y + y)
    }

    /// The way from `other` to this cell.
    pub fn minus(self, other: Cell) -> Cell {
        self.moved(-other.x, -other.y)
    }

    /// The nearest cell of an area.
    pub fn clamped(self, area: Area) -> Cell {
        Cell::new(self.x.min(area.last().x).max(area.x), self.y.min(area.last().y).max(area.y))
    }

    /// A number from 0 to 1 that looks random, and depends only on the cell and the seed.
    pub fn noise(self, seed: u32) -> f64 {
        let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        let cell = (self.x as u32).wrapping_mul(0x9e37_79b1) ^ (self.y as u32).wrapping_mul(0x85eb_ca6b);
        f64::from(stir(stir(cell) ^ stir(stir(seed)))) / f64::from(u32::MAX)
    }

    pub fn centre(self) -> Pos2 {
        self.area().rect().center()
    }

    pub fn area(self) -> Area {
        self.area_to(self)
    }

    /// The block that has the two cells as opposite corners.
    pub fn area_to(self, other: Cell) -> Area {
        let (width, height) = (self.x.abs_diff(other.x) + 1, self.y.abs_diff(other.y) + 1);
        Area { x: self.x.min(other.x), y: self.y.min(other.y), width, height }
    }

    /// The cells from this one to `end`, both included, with no gaps.
    pub fn line_to(self, end: Cell) -> impl Iterator<Item = Cell> {
        let (across, down) = (end.x - self.x, end.y - self.y);
        let steps = across.abs().max(down.abs());
        (0..=steps).map(move |step| {
            let part =
                |whole: i32| (f64::from(whole) * f64::from(step) / f64::from(steps.max(1))).round() as i32;
            self.moved(part(across), part(down))
        })
    }
}

/// Cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Span {
    pub start: Cell,
    pub length: u32,
}

impl Span {
    /// Adds a cell to a shape, as part of its last span if it follows that.
    pub fn add(shape: &mut Vec<Span>, cell: Cell) {
        match shape.last_mut() {
            Some(span) if span.start.moved(span.length as i32, 0) == cell => span.length += 1,
            _ => shape.push(Span { start: cell, length: 1 }),
        }
    }

    /// The shape of some cells.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Vec<Span> {
        let mut shape = Vec::new();
        cells.into_iter().for_each(|cell| Span::add(&mut shape, cell));
        shape
    }

    pub fn area(self) -> Area {
        Area { width: self.length, ..self.start.area() }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length as i32).map(move |step| self.start.moved(step, 0))
    }
}

/// Geometry on blocks of cells.
pub trait Block: Sized {
    fn first(self) -> Cell;
    fn last(self) -> Cell;
    fn has(self, cell: Cell) -> bool;
    /// The block in tiles.
    fn rect(self) -> Rect;
    fn rows(self) -> impl Iterator<Item = Span>;
    fn with_margin(self, margin: u32) -> Self;
    fn shifted(self, by: Cell) -> Self;

    fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(Span::cells)
    }
}

impl Block for Area {
    fn first(self) -> Cell {
        Cell::new(self.x, self.y)
    }

    fn last(self) -> Cell {
        self.first().moved(self.width as i32 - 1, self.height as i32 - 1)
    }

    fn has(self, cell: Cell) -> bool {
        self.index(cell.x, cell.y).is_some()
    }

    fn rect(self) -> Rect {
        Rect::from_min_size(pos2(self.x as f32, self.y as f32), vec2(self.width as f32, self.height as f32))
    }

    fn rows(self) -> impl Iterator<Item = Span> {
        (0..self.height as i32).map(move |row| Span { start: self.first().moved(0, row), length: self.width })
    }

    fn with_margin(self, margin: u32) -> Area {
        let margin = margin as i32;
        self.first().moved(-margin, -margin).area_to(self.last().moved(margin, margin))
    }

    fn shifted(self, by: Cell) -> Area {
        Area { x: self.x + by.x, y: self.y + by.y, ..self }
    }
}
