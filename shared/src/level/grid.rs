//! The ground as a flat grid: whole cells are two bytes each, and shaped cells share lists of pieces.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::surfaces::Surfaces;
use super::{Material, Piece, Roles};
use crate::geometry::{Fixed, Point, Rect, TILE, cell_of};
use crate::map::Area;

/// A cell's low byte holds the shapes that fill it, and its high byte those of its pieces.
const PIECES: u32 = 8;
/// Two spare bits say that a thing is at some time in the cell.
pub(super) const BLOCKER: u16 = 1 << 6;
pub(super) const TOUCHABLE: u16 = 1 << 7;
const THINGS: u16 = BLOCKER | TOUCHABLE;
const _: () = assert!(Roles::SHAPES.bits() < BLOCKER);
/// A spare bit of the high byte says that the answer may hold more than the box's own cells do.
const ROUGH: u16 = BLOCKER << PIECES;
/// A box over more cells than this may hold anything.
const MOST_SCANNED: i64 = 24;

/// What the cells under a box may hold. Each answer is false only if there is none.
#[derive(Clone, Copy)]
pub(crate) struct Contents(u16);

impl Contents {
    #[inline(always)]
    pub fn has_ground(self, roles: Roles) -> bool {
        self.0 & in_both(roles) != 0
    }

    /// The same for all that is still or moving.
    #[inline(always)]
    pub fn may_have(self, roles: Roles) -> bool {
        self.has_ground(roles) | self.has_blocker()
    }

    /// Whether there is a solid cell for certain, and nothing else that could bear him.
    #[inline(always)]
    pub fn is_only_blocks(self) -> bool {
        self.0 & (in_both(Roles::FLOORS) | BLOCKER | ROUGH) == bits(Roles::SOLID)
    }

    #[inline(always)]
    pub fn has_blocker(self) -> bool {
        self.0 & BLOCKER != 0
    }

    #[inline(always)]
    pub fn has_touchable(self) -> bool {
        self.0 & TOUCHABLE != 0
    }
}

/// Everything in a level that never moves.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Grid {
    area: Area,
    bounds: Rect,
    cells: Vec<u16>,
    /// Every role that a cell has been given.
    present: Roles,
    /// For each cell, an index into `shapes`. Not allocated until some cell has a shape.
    shape_of: Vec<u32>,
    /// Lists of pieces, each measured from its cell's corner.
    shapes: Vec<Vec<Piece>>,
    /// The list that results from adding a piece to a list, so that equal cells share one.
    #[serde(skip)]
    extended: FxHashMap<(u32, Piece), u32>,
    surfaces: Surfaces,
}

impl Grid {
    /// An empty grid.
    pub fn new(area: Area) -> Grid {
        Grid::from_roles(area, vec![Roles::empty(); area.width as usize * area.height as usize])
    }

    /// A grid from the roles that fill each cell of `area`, row by row.
    pub fn from_roles(area: Area, roles: Vec<Roles>) -> Grid {
        assert_eq!(roles.len(), area.width as usize * area.height as usize);
        let present = roles.iter().copied().collect::<Roles>();
        let mut surfaces = Surfaces::default();
        if present.intersects(Roles::SURFACES) {
            let coated = roles.iter().enumerate().filter(|(_, roles)| roles.intersects(Roles::SURFACES));
            coated
                .for_each(|(cell, &own)| surfaces.add(cell, roles.len(), Material { roles: own, speed: 0 }));
        }
        let cells = roles.into_iter().map(bits).collect();
        let (x, y) = (i64::from(area.x), i64::from(area.y));
        let (right, bottom) = (x + i64::from(area.width), y + i64::from(area.height));
        let bounds = Rect::new(x * TILE, y * TILE, right * TILE, bottom * TILE);
        Grid { area, bounds, cells, present, surfaces, shapes: vec![Vec::new()], ..Grid::default() }
    }

    /// The cells that it covers.
    pub fn area(&self) -> Area {
        self.area
    }

    /// The box that it covers.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Adds a piece of any size and place, cut along the grid. What lies outside the grid is dropped.
    pub fn add(&mut self, piece: Piece) {
        self.add_with_speed(piece, 0);
    }

    /// Adds a piece whose surface moves by `speed` a tick.
    pub fn add_with_speed(&mut self, piece: Piece, speed: Fixed) {
        self.present |= piece.roles;
        let (columns, rows) = self.cells_under(piece.rect);
        for row in rows {
            for column in columns.clone() {
                self.add_within(column, row, piece, speed);
            }
        }
    }

    fn add_within(&mut self, column: i64, row: i64, mut piece: Piece, speed: Fixed) {
        let cell = Rect::of_cell(column, row);
        let Some(part) = piece.rect.intersection(cell).filter(|&part| piece.overlaps(part)) else { return };
        let [left_top, right_top] = [part.left, part.right].map(|x| piece.top_between(x, x));
        let index = self.index(column, row);
        if piece.roles.intersects(Roles::SURFACES) {
            // A pool that was drawn by hand does not flood the cells that its edge only grazes.
            if !part.contains(cell.centre()) {
                piece.roles -= Roles::WATER;
            }
            self.surfaces.add(index, self.cells.len(), Material { roles: piece.roles, speed });
            piece.roles &= Roles::SHAPES;
        }
        let buried = left_top.max(right_top) <= cell.top;
        if buried && left_top.min(right_top) < cell.top {
            // A thick platform has one floor, not one in each row that it crosses.
            piece.roles.remove(Roles::ONE_WAY);
        }
        if buried && part == cell || piece.roles.is_empty() {
            self.cells[index] |= bits(piece.roles);
            return;
        }
        // A slope that crosses the cell's top or bottom is kept whole in both cells.
        let (top, fall) =
            if buried { (cell.top, 0) } else { (left_top.min(right_top), right_top - left_top) };
        let part = Piece { rect: Rect { top, ..part }, fall, roles: piece.roles };
        let part = part.moved(Point::new(-cell.left, -cell.top));
        if self.shape_of.is_empty() {
            self.shape_of = vec![0; self.cells.len()];
        }
        let before = self.shape_of[index];
        if !self.shapes[before as usize].contains(&part) {
            self.shape_of[index] = *self.extended.entry((before, part)).or_insert_with(|| {
                self.shapes.push([&self.shapes[before as usize][..], &[part]].concat());
                self.shapes.len() as u32 - 1
            });
        }
        self.cells[index] |= bits(piece.roles) << PIECES;
    }

    /// Whether any cell may have one of these roles.
    pub fn has(&self, roles: Roles) -> bool {
        self.present.intersects(roles)
    }

    /// Empties a cell.
    pub fn clear(&mut self, column: i32, row: i32) {
        if let Some(index) = self.area.index(column, row) {
            self.cells[index] &= THINGS;
            self.surfaces.clear(index);
            if let Some(shape) = self.shape_of.get_mut(index) {
                *shape = 0;
            }
        }
    }

    /// The roles of everything in a cell.
    pub fn roles(&self, column: i32, row: i32) -> Roles {
        self.area.index(column, row).map_or(Roles::empty(), |index| self.roles_at(index))
    }

    #[inline]
    fn roles_at(&self, index: usize) -> Roles {
        filling(self.cells[index] | self.cells[index] >> PIECES)
            | self.surfaces.of(index).roles & Roles::SURFACES
    }

    /// What a cell is made of, if it has a surface.
    pub fn material(&self, column: i32, row: i32) -> Material {
        self.area.index(column, row).map_or(Material::default(), |index| self.surfaces.of(index))
    }

    #[inline]
    pub(crate) fn material_at(&self, cell: usize) -> Material {
        self.surfaces.of(cell)
    }

    /// What the pieces with one of `shapes` that overlap a box are made of: all their surfaces, and their mean speed.
    pub fn material_in(&self, rect: Rect, shapes: Roles) -> Option<Material> {
        let (mut all, mut count) = (Material::default(), 0);
        self.each_piece_in_cells(rect, shapes, |piece, cell| {
            let material = self.surfaces.of(cell);
            count += Fixed::from(piece.overlaps(rect));
            if piece.overlaps(rect) && !material.covered(piece.roles & shapes).is_empty() {
                (all.roles, all.speed) = (all.roles | material.roles, all.speed + material.speed);
            }
        });
        Some(Material { speed: all.speed.checked_div(count)?, ..all })
    }

    /// The shapes that fill a cell wholly.
    pub fn filling(&self, column: i32, row: i32) -> Roles {
        filling(self.area.index(column, row).map_or(0, |index| self.cells[index]))
    }

    /// The roles of everything in each cell, row by row.
    pub fn all_roles(&self) -> impl Iterator<Item = Roles> {
        (0..self.cells.len()).map(|index| self.roles_at(index))
    }

    /// The shapes that fill each cell wholly, row by row.
    pub fn all_fillings(&self) -> impl Iterator<Item = Roles> {
        self.cells.iter().map(|&cell| filling(cell))
    }

    /// Notes the cells that some things are ever in, each with its box and its bit. One outside takes the nearest.
    pub(super) fn note_things(&mut self, things: impl Iterator<Item = (Rect, u16)>) {
        self.cells.iter_mut().for_each(|cell| *cell &= !THINGS);
        let mut cells_left = 8 * self.cells.len() as i64;
        for (rect, bit) in things {
            let [left, top, right, bottom] = self.nearest_cells(self.corner_cells(rect));
            cells_left -= (right - left + 1) * (bottom - top + 1);
            // Many huge things must not make this slow.
            if cells_left < 0 {
                return self.cells.iter_mut().for_each(|cell| *cell |= THINGS);
            }
            for start in (top..=bottom).map(|row| row * i64::from(self.area.width)) {
                let row = &mut self.cells[(start + left) as usize..=(start + right) as usize];
                row.iter_mut().for_each(|cell| *cell |= bit);
            }
        }
    }

    /// For a body's box it takes no branch, which is what makes a tick in open air cheap.
    #[inline(always)]
    pub(crate) fn contents(&self, rect: Rect) -> Contents {
        let [left, top, right, bottom] = self.corner_cells(rect);
        let (width, height) = (i64::from(self.area.width), i64::from(self.area.height));
        let is_inside = (left | top) >= 0 && right < width && bottom < height;
        if is_inside
            && (right - left) as u64 <= 1
            && (bottom - top) as u64 <= 2
            && let Some(rows) =
                self.cells.get((top * width + left) as usize..(bottom * width + left + 2) as usize)
            && let (Some(upper), Some(lower)) = (rows.first_chunk(), rows.last_chunk())
        {
            // Each row is read two cells wide, and the second column counts only if the box is in it.
            let pair = |&[first, second]: &[u16; 2]| u32::from(first) | u32::from(second) << 16;
            let mut pairs = pair(upper) | pair(lower);
            if let Some(&[first, second]) = rows.get(width as usize..width as usize + 2) {
                pairs |= pair(&[first, second]);
            }
            return Contents((pairs | pairs >> (16 * (right - left))) as u16);
        }
        self.scan(left, top, right, bottom)
    }

    /// It takes the corners one by one, so that they stay in registers.
    #[inline(never)]
    fn scan(&self, left: i64, top: i64, right: i64, bottom: i64) -> Contents {
        let [left, top, right, bottom] = self.nearest_cells([left, top, right, bottom]);
        if self.cells.is_empty() || (right - left + 1) * (bottom - top + 1) > MOST_SCANNED {
            return Contents(u16::MAX);
        }
        let mut found = 0;
        for row in top..bottom + 1 {
            for column in left..right + 1 {
                found |= self.cells[(row * i64::from(self.area.width) + column) as usize];
            }
        }
        Contents(found | ROUGH)
    }

    /// The first and last column and row under a box, counted from the grid's corner.
    #[inline(always)]
    fn corner_cells(&self, rect: Rect) -> [i64; 4] {
        let (x, y) = (i64::from(self.area.x), i64::from(self.area.y));
        [
            cell_of(rect.left) - x,
            cell_of(rect.top) - y,
            cell_of(rect.right - 1) - x,
            cell_of(rect.bottom - 1) - y,
        ]
    }

    /// The same, brought into the grid, and never none.
    #[inline]
    fn nearest_cells(&self, [left, top, right, bottom]: [i64; 4]) -> [i64; 4] {
        let within = |cell: i64, count: u32| cell.min(i64::from(count) - 1).max(0);
        let Area { width, height, .. } = self.area;
        [
            within(left, width),
            within(top, height),
            within(right.max(left), width),
            within(bottom.max(top), height),
        ]
    }

    /// Visits each piece that has one of `roles` in the cells under a box. It may not overlap the box itself.
    #[inline]
    pub fn each_piece(&self, rect: Rect, roles: Roles, mut visit: impl FnMut(Piece)) {
        self.each_piece_in_cells(rect, roles, |piece, _| visit(piece));
    }

    /// The same, with the index of each piece's cell.
    #[inline(always)]
    pub(crate) fn each_piece_in_cells(&self, rect: Rect, roles: Roles, mut visit: impl FnMut(Piece, usize)) {
        let (columns, rows) = self.cells_under(rect);
        let wanted = in_both(roles);
        for row in rows {
            for column in columns.clone() {
                let index = self.index(column, row);
                let found = self.cells[index] & wanted;
                if found == 0 {
                    continue;
                }
                let cell = Rect::of_cell(column, row);
                if found & bits(roles) != 0 {
                    visit(Piece::block(cell, filling(self.cells[index])), index);
                }
                if found >> PIECES != 0 {
                    for piece in &self.shapes[self.shape_of[index] as usize] {
                        if piece.roles.intersects(roles) {
                            visit(piece.moved(Point::new(cell.left, cell.top)), index);
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn cells_under(&self, rect: Rect) -> (Range<i64>, Range<i64>) {
        let span = |from, to, first: i32, count: u32| {
            cell_of(from).max(first.into())..(cell_of(to - 1) + 1).min(i64::from(first) + i64::from(count))
        };
        let area = self.area;
        (span(rect.left, rect.right, area.x, area.width), span(rect.top, rect.bottom, area.y, area.height))
    }

    #[inline]
    fn index(&self, column: i64, row: i64) -> usize {
        ((row - i64::from(self.area.y)) * i64::from(self.area.width) + column - i64::from(self.area.x))
            as usize
    }
}

#[inline(always)]
fn bits(roles: Roles) -> u16 {
    (roles & Roles::SHAPES).bits()
}

#[inline(always)]
fn in_both(roles: Roles) -> u16 {
    bits(roles) | bits(roles) << PIECES
}

fn filling(cell: u16) -> Roles {
    Roles::from_bits_retain(cell) & Roles::SHAPES
}
