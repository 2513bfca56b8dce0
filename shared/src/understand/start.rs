//! Where the hero starts.

use super::layer_info::BLOCKING;
use crate::Events;
use crate::geometry::{Fixed, Point, Rect, TICKS_PER_SECOND, TILE};
use crate::hero::Cause;
use crate::level::{Kind, Level, Roles};
use crate::{Buttons, Sim};

/// How long a player may fairly take to press his first key.
const GRACE: u32 = 5 * TICKS_PER_SECOND;
/// A fall is followed for longer, though bounces can make one endless.
const LONGEST_FALL: u32 = 60 * TICKS_PER_SECOND;

/// How the start was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// It is where the map's spawn is.
    Marked,
    /// The map's spawn is here, in a solid or under the map, so he starts at the nearest free place or on safe ground.
    MovedFrom(Point),
    /// The map has no spawn, so he starts on safe ground.
    SafeGround,
    /// The map has neither a spawn nor safe ground, so he drops in from the top.
    Nowhere,
}

pub(super) fn choose(level: &Level, marked: Option<Point>) -> (Point, Start) {
    // Making a map smaller can leave its spawn under its bottom edge, where he would die for ever.
    let free = marked
        .and_then(|marked| level.free_place_near(marked))
        .filter(|free| free.y <= level.bounds().bottom);
    if let Some((marked, free)) = marked.zip(free) {
        return (free, if free == marked { Start::Marked } else { Start::MovedFrom(marked) });
    }
    // A place with room to walk is more likely part of the level than a crack in its walls.
    match safe_ground(level, TILE).or_else(|| safe_ground(level, 0)) {
        Some(feet) => (feet, marked.map_or(Start::SafeGround, Start::MovedFrom)),
        None => (Point::new(level.bounds().centre().x, level.bounds().top), Start::Nowhere),
    }
}

/// What kills a hero who is put at `feet` and left alone, if anything does.
pub(super) fn death_at(level: &Level, feet: Point) -> Option<Cause> {
    let mut sim = Sim::at(level, feet);
    for tick in 0..LONGEST_FALL {
        let step = sim.step(level, Buttons::empty());
        if step.events.contains(Events::DIED) {
            return step.cause;
        }
        if tick >= GRACE && sim.grounded() {
            break;
        }
    }
    None
}

/// The lowest of the leftmost places to stand with `room` on each side and overhead.
fn safe_ground(level: &Level, room: Fixed) -> Option<Point> {
    let area = level.grid.area();
    let cells = (area.x..area.right()).flat_map(|x| (area.y..area.bottom()).rev().map(move |y| (x, y)));
    let is_surface = |&(x, y): &(i32, i32)| {
        level.grid.roles(x, y).intersects(BLOCKING) && !level.grid.filling(x, y - 1).contains(Roles::SOLID)
    };
    cells.filter(is_surface).find_map(|(x, y)| {
        let cell = Rect::of_cell(x.into(), y.into());
        let feet = Point::new(
            cell.centre().x,
            floor_in(level, Rect::standing(cell.feet(), level.physics.width, TILE))?,
        );
        let body = Rect::standing(feet, level.physics.width + 2 * room, level.physics.height + room);
        let has_floor =
            |side: Fixed| floor_in(level, Rect::standing(feet + Point::new(side, 1), 2, 2)).is_some();
        let is_roomy = room == 0 || body.top >= level.bounds().top && has_floor(-room) && has_floor(room);
        (is_roomy && is_safe(level, body)).then_some(feet)
    })
}

/// The y of the highest floor in a box.
fn floor_in(level: &Level, within: Rect) -> Option<Fixed> {
    let mut highest = None;
    level.grid.each_piece(within, BLOCKING, |piece| {
        if piece.overlaps(within) {
            let top = piece.top_between(within.left, within.right);
            highest = Some(highest.map_or(top, |other: Fixed| other.min(top)));
        }
    });
    highest
}

fn is_safe(level: &Level, body: Rect) -> bool {
    let bounds = level.bounds();
    let mut safe = bounds.left <= body.left && body.right <= bounds.right;
    let touched = body.grown(1, 1);
    level.grid.each_piece(touched, Roles::SOLID | Roles::HAZARD, |piece| {
        safe &= !piece.overlaps(if piece.roles.contains(Roles::HAZARD) { touched } else { body });
    });
    level.each_thing(touched, |_, thing| {
        let is_harmless =
            matches!(thing.kind, Kind::Sign(_) | Kind::Checkpoint | Kind::Car | Kind::Tide { .. })
                || thing.kind.is_collectible()
                || thing.is_socket();
        safe &= is_harmless || !thing.reach().overlaps(touched);
    });
    safe
}
