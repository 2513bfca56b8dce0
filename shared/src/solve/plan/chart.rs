//! The level in whole cells, as the planner sees it.

use crate::Level;
use crate::geometry::{Fixed, Point, Rect, cell_of};
use crate::level::{Class, Kind, MATERIALS, Roles, Touch};
use crate::map::Area;
use crate::solve::footholds::{Cell, SUNKEN};

bitflags::bitflags! {
    /// What is in a cell, and what follows from its neighbours.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(in crate::solve) struct Marks: u16 {
        const WALL = 1;
        /// A slope or a low block, on which the feet are inside the cell.
        const LOW = 1 << 1;
        const ONE_WAY = 1 << 2;
        const LADDER = 1 << 3;
        const HAZARD = 1 << 4;
        const GATE = 1 << 5;
        /// He can stay here with no floor: in water, or where a mover or a stepladder can be.
        const HELD = 1 << 6;
        const THROWS = 1 << 7;
        /// The spawn or a thing is here, so nothing may be built on it.
        const TAKEN = 1 << 8;
        const CRAWLABLE = 1 << 9;
        /// He fits at his full height.
        const ROOMY = 1 << 10;
        const FOOTING = 1 << 11;
        const BY_WALL = 1 << 12;
        /// A ladder, or a chimney that is one cell wide, is straight above or below.
        const IN_LINE = 1 << 13;
        /// The top of a floor is near, in the same row.
        const LEVEL = 1 << 14;
        /// He can kick from wall to wall here.
        const SHAFT = 1 << 15;

        const FLOOR = Self::WALL.bits() | Self::ONE_WAY.bits() | Self::LADDER.bits() | Self::GATE.bits();
        const ANYTHING = (Self::TAKEN.bits() << 1) - 1;
    }
}

/// How far a ladder or a floor makes the cells in line with it the natural place for more.
pub(in crate::solve) const IN_SIGHT: i32 = 12;
const WIDEST_SHAFT: i32 = 5;
const MOVER_SAMPLES: u64 = 256;
/// The rows of open sky that are charted, for a hero who stands on the map's top.
const SKY: u32 = 1;

pub(in crate::solve) struct Chart {
    pub area: Area,
    marks: Vec<Marks>,
    gates: Vec<u8>,
    /// The rows that he fills, crouched and standing.
    pub crawl_rows: i32,
    pub stand_rows: i32,
}

/// The cells that a box overlaps, within an area.
pub(super) fn cells_under(rect: Rect, area: Area) -> impl Iterator<Item = Cell> {
    let span = |from: Fixed, to: Fixed, first: i32, count: u32| {
        let (first, end) = (i64::from(first), i64::from(first) + i64::from(count));
        cell_of(from).clamp(first, end) as i32..(cell_of(to - 1) + 1).clamp(first, end) as i32
    };
    let columns = span(rect.left, rect.right, area.x, area.width);
    span(rect.top, rect.bottom, area.y, area.height).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

impl Chart {
    /// One who `drives` is not hurt by hazards.
    pub fn new(level: &Level, drives: bool) -> Chart {
        let map = level.grid.area();
        let area = Area { y: map.y - SKY as i32, height: map.height + SKY, ..map };
        let rows = |height: Fixed| (cell_of(height - 1) + 1) as i32;
        let cells = || (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)));
        let fluids: Roles = MATERIALS.iter().filter(|row| row.is_fluid()).map(|row| row.role).collect();
        let harmless = if drives { Marks::HAZARD } else { Marks::empty() };
        let mut chart = Chart {
            area,
            marks: cells().map(|cell| ground(level, cell, fluids) - harmless).collect(),
            gates: vec![0; area.count() as usize],
            crawl_rows: rows(level.physics.crouch_height),
            stand_rows: rows(level.physics.height),
        };
        chart.mark_things(level);
        cells().for_each(|cell| chart.mark_room(cell));
        cells().for_each(|cell| chart.mark_lines(cell));
        cells().take_while(|_| level.physics.wall_jump).for_each(|cell| chart.mark_shaft(cell));
        chart
    }

    fn mark_things(&mut self, level: &Level) {
        self.mark_box(Rect::standing(level.spawn, level.physics.width, level.physics.height), Marks::TAKEN);
        for thing in level.things() {
            match (&thing.kind, thing.kind.about().touch, thing.path()) {
                (&Kind::Gate { gate }, ..) => {
                    self.mark_box(thing.rect, Marks::GATE);
                    for (x, y) in cells_under(thing.rect, self.area) {
                        self.area.index(x, y).into_iter().for_each(|index| self.gates[index] = gate);
                    }
                }
                (_, Touch::Blocks, Some(path)) => {
                    for sample in 0..MOVER_SAMPLES {
                        let deck = thing.rect_at((path.period() * sample / MOVER_SAMPLES) as u32);
                        self.mark_box(Rect { top: deck.top - 1, ..deck }, Marks::HELD);
                    }
                }
                _ if thing.is_socket() => {
                    self.mark_box(level.stepladders.reach(thing).moved(Point::new(0, -1)), Marks::HELD);
                }
                (_, Touch::Throws, _) => self.mark_box(thing.rect, Marks::THROWS),
                (kind, ..) => {
                    let is_in_the_way =
                        !matches!(kind.class(), Class::Room | Class::Tide | Class::Coin | Class::Checkpoint);
                    if is_in_the_way && thing.path().is_none() {
                        self.mark_box(thing.rect, Marks::TAKEN);
                    }
                }
            }
        }
    }

    fn mark_box(&mut self, rect: Rect, marks: Marks) {
        cells_under(rect, self.area).for_each(|cell| self.mark(cell, marks, true));
    }

    fn mark(&mut self, (x, y): Cell, marks: Marks, holds: bool) {
        if let Some(index) = self.area.index(x, y).filter(|_| holds) {
            self.marks[index] |= marks;
        }
    }

    fn mark_room(&mut self, (x, y): Cell) {
        let fits = |rows: i32| (0..rows).all(|up| !self.has((x, y - up), Marks::WALL | Marks::HAZARD));
        let (is_crawlable, is_roomy) = (fits(self.crawl_rows), fits(self.stand_rows));
        let is_held = self.has((x, y), Marks::LOW | Marks::LADDER | Marks::HELD | Marks::THROWS);
        let is_by_wall =
            [-1, 1].iter().any(|dx| self.contains((x + dx, y)) && self.has((x + dx, y), Marks::WALL));
        self.mark((x, y), Marks::FOOTING, is_crawlable && (is_held || self.is_floor((x, y + 1))));
        self.mark((x, y), Marks::CRAWLABLE, is_crawlable);
        self.mark((x, y), Marks::ROOMY, is_roomy);
        self.mark((x, y), Marks::BY_WALL, is_by_wall);
    }

    fn mark_lines(&mut self, (x, y): Cell) {
        let is_floor_top =
            self.has((x, y), Marks::WALL | Marks::ONE_WAY) && self.has((x, y - 1), Marks::FOOTING);
        let is_wall = |x: i32| self.contains((x, y)) && self.has((x, y), Marks::WALL);
        let is_chimney = is_wall(x - 1) && !is_wall(x) && is_wall(x + 1);
        let lines = [
            (self.has((x, y), Marks::LADDER) || is_chimney, Marks::IN_LINE, [(0, -1), (0, 1)], Marks::LADDER),
            (is_floor_top, Marks::LEVEL, [(-1, 0), (1, 0)], Marks::ONE_WAY),
        ];
        for (_, mark, ways, stop) in lines.into_iter().filter(|line| line.0) {
            for (dx, dy) in ways {
                for cell in (1..=IN_SIGHT).map(|far| (x + dx * far, y + dy * far)) {
                    self.mark(cell, mark, true);
                    if self.has(cell, Marks::WALL | stop) {
                        break;
                    }
                }
            }
        }
    }

    fn mark_shaft(&mut self, (x, y): Cell) {
        let has_wall = |way: i32| (1..=WIDEST_SHAFT).any(|far| self.has((x + way * far, y), Marks::WALL));
        self.mark((x, y), Marks::SHAFT, self.has((x, y), Marks::BY_WALL) && has_wall(-1) && has_wall(1));
    }

    pub fn contains(&self, (x, y): Cell) -> bool {
        self.area.index(x, y).is_some()
    }

    /// The sides of the map are walls, its top is open and its bottom is a pit.
    #[inline]
    pub fn at(&self, (x, y): Cell) -> Marks {
        match self.area.index(x, y) {
            Some(index) => self.marks[index],
            None if x < self.area.x || x >= self.area.right() => Marks::WALL,
            None if y < self.area.y => Marks::ROOMY | Marks::CRAWLABLE,
            None => Marks::empty(),
        }
    }

    #[inline]
    pub fn has(&self, cell: Cell, marks: Marks) -> bool {
        self.at(cell).intersects(marks)
    }

    /// Whether the top of a cell can be stood on.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.has(cell, Marks::FLOOR) && !self.has(cell, Marks::HAZARD)
    }

    /// Whether a cell of the map holds none of the marks of [`Marks::ANYTHING`] but `allowed`.
    #[inline]
    pub fn is_vacant(&self, cell: Cell, allowed: Marks) -> bool {
        cell.1 > self.area.y && self.contains(cell) && !self.has(cell, Marks::ANYTHING - allowed)
    }

    /// The map's outer cells are left, since they keep the hero in.
    pub fn can_dig(&self, (x, y): Cell) -> bool {
        let area = self.area;
        x > area.x && x < area.right() - 1 && y > area.y + SKY as i32 && y < area.bottom() - 1
    }

    pub fn gate_at(&self, (x, y): Cell) -> Option<u8> {
        self.area
            .index(x, y)
            .filter(|&index| self.marks[index].contains(Marks::GATE))
            .map(|it| self.gates[it])
    }
}

fn ground(level: &Level, (x, y): Cell, fluids: Roles) -> Marks {
    let (roles, mut marks) = (level.grid.roles(x, y), Marks::empty());
    let cell = Rect::of_cell(x.into(), y.into());
    level.grid.each_piece(cell, Roles::SOLID | Roles::ONE_WAY, |piece| {
        marks |= match piece.roles.contains(Roles::SOLID) {
            _ if piece.fall != 0 || piece.rect.top >= cell.top + SUNKEN => Marks::LOW,
            true => Marks::WALL,
            false => Marks::ONE_WAY,
        };
    });
    marks.set(Marks::LADDER, roles.contains(Roles::LADDER) && !marks.contains(Marks::WALL));
    marks.set(Marks::HAZARD, roles.contains(Roles::HAZARD));
    marks.set(Marks::HELD, roles.intersects(fluids));
    marks
}
