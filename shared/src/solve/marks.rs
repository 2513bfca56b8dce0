//! What each cell is to a flight that comes to it.

use super::terrain::Terrain;
use crate::geometry::{Point, Rect, TILE};
use crate::level::{Kind, Level, Roles, Touch};

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Marks: u16 {
        const KNOWN = 1;
        const WALL = 1 << 1;
        const FLOOR = 1 << 2;
        /// A ladder, or water with no hazard in it.
        const HOLD = 1 << 3;
        const DEADLY = 1 << 4;
        /// A footing on which it matters how or when he came, or that lends him speed.
        const CARRIES = 1 << 5;
        /// A flight can go on from it with no footing: a spider, or a wall to kick.
        const BOUNCES = 1 << 6;
        const THROWS = 1 << 7;
        const GATED = 1 << 8;
        /// A floor on which it matters how he landed.
        const CRAMPED = 1 << 9;
        /// A platform fills it, so no fall goes through.
        const SHELF = 1 << 10;
        /// He can be in it only crouched.
        const LOW = 1 << 11;
    }
}

pub(super) struct CellMarks {
    terrain: Terrain,
    has_car: bool,
    /// Each is worked out when it is first needed.
    known: Vec<Marks>,
}

impl CellMarks {
    pub fn new(level: &Level) -> CellMarks {
        let (terrain, has_car) = (Terrain::of(level), level.boxes_of(Kind::Car).next().is_some());
        CellMarks { terrain, has_car, known: vec![Marks::empty(); terrain.count()] }
    }

    #[inline(always)]
    pub fn of(&mut self, level: &Level, cell: usize) -> Marks {
        if self.known[cell].is_empty() {
            self.known[cell] = self.work_out(level, cell);
        }
        self.known[cell]
    }

    #[inline(never)]
    fn work_out(&self, level: &Level, cell: usize) -> Marks {
        let (grid, rect, (column, row)) = (&level.grid, self.terrain.rect(cell), self.terrain.place(cell));
        let (roles, below) = (grid.roles(column, row), grid.roles(column, row + 1));
        let lasting = |row| {
            Some(grid.filling(column, row)).filter(|_| !grid.roles(column, row).contains(Roles::CRUMBLES))
        };
        let is_filled = |row, role| lasting(row).is_some_and(|filling| filling.contains(role));
        if is_filled(row, Roles::SOLID) {
            return Marks::KNOWN | Marks::WALL;
        }
        let mut marks = Marks::KNOWN;
        marks.set(Marks::SHELF, is_filled(row, Roles::ONE_WAY));
        marks.set(Marks::LOW, level.physics.height > TILE && is_filled(row - 1, Roles::SOLID));
        let underfoot = Rect { bottom: rect.bottom + 1, ..rect };
        let is_deadly = (roles | below).contains(Roles::HAZARD);
        // Where the middle of a floor cannot be stood on, its very edge may be, with the feet in the next cell.
        let sides = [-TILE, TILE].map(|way| standing_room(level, rect.moved(Point::new(way, 0))));
        let is_by_danger = sides.contains(&Some(false));
        let is_floor = standing_room(level, rect).unwrap_or(is_by_danger);
        marks.set(Marks::FLOOR, is_floor);
        // With no room to stop and set off again, having been there does not mean that he can go on from there.
        let is_walled = [-1, 1].into_iter().any(|way| grid.filling(column + way, row).contains(Roles::SOLID));
        let is_cramped = !sides.contains(&Some(true))
            && (is_by_danger || !is_walled && !below.contains(Roles::LADDER))
            || level.physics.ground_grip < TILE;
        let is_swum = roles & (Roles::WATER | Roles::HAZARD) == Roles::WATER;
        marks.set(Marks::HOLD, is_swum || roles.contains(Roles::LADDER));
        let beside = grid.roles(column - 1, row) | grid.roles(column + 1, row) | roles;
        marks.set(
            Marks::DEADLY,
            is_deadly
                || beside.contains(Roles::HAZARD)
                || cell + self.terrain.columns >= self.terrain.count(),
        );
        let carries = (roles | below).intersects(Roles::SURFACES - Roles::BELLS - Roles::WATER)
            || roles.contains(Roles::WATER) && !grid.roles(column, row - 1).contains(Roles::WATER)
            || self.has_car && is_deadly;
        marks.set(Marks::CARRIES, carries);
        marks.set(Marks::CRAMPED, is_floor && is_cramped);
        marks.set(Marks::BOUNCES, level.physics.wall_jump && beside.contains(Roles::SOLID));
        let body =
            Rect { top: rect.top - level.physics.height, ..underfoot }.grown(level.physics.width / 2, 0);
        level.each_thing(body, |_, thing| match thing.kind.about().touch {
            Touch::Throws => marks |= Marks::THROWS,
            Touch::Floods => marks |= Marks::DEADLY,
            Touch::Bites => marks |= Marks::BOUNCES | Marks::DEADLY,
            Touch::Blocks if thing.path().is_some() => marks |= Marks::CARRIES | Marks::DEADLY,
            Touch::Blocks if !thing.is_socket() => {
                marks |= Marks::GATED;
                if level.physics.wall_jump {
                    marks |= Marks::BOUNCES;
                }
            }
            _ => {}
        });
        marks
    }
}

/// Whether he can stand in the middle of a cell without dying, winning or being thrown. `None` if it has no floor.
fn standing_room(level: &Level, cell: Rect) -> Option<bool> {
    let (middle, mut top) = (cell.feet().x, None);
    let is_ladder = level.grid.material_in(cell, Roles::LADDER).is_some();
    level.grid.each_piece(
        cell.grown(0, 1),
        if is_ladder { Roles::FLOORS - Roles::LADDER } else { Roles::FLOORS },
        |piece| {
            top =
                top.or(Some(piece.top_between(middle, middle)).filter(|&y| cell.top < y && y <= cell.bottom));
        },
    );
    let feet = Rect::standing(
        Point::new(middle, top? + 1),
        level.physics.width / 2,
        level.physics.crouch_height / 2,
    );
    let mut is_safe = true;
    level.grid.each_piece(feet, Roles::HAZARD, |piece| is_safe &= !piece.overlaps(feet));
    level.each_touchable(feet.moved(Point::new(0, -1)), |_, thing| {
        is_safe &= !matches!(thing.kind.about().touch, Touch::Wins | Touch::Throws)
    });
    Some(is_safe)
}
