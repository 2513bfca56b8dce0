//! Moving a box along one axis until something stops it.

use super::World;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Piece, Roles};

/// The longest sideways move that is tested at once. It is under a step's height, so that the ground
/// is never lost on the way down a slope.
pub(crate) const MAX_STRIDE: Fixed = TILE * 3 / 8;
/// How far a rising head slips sideways round a corner.
const CORNER_CORRECTION: Fixed = TILE / 4;
/// The highest edge of a one-way platform that is stepped onto instead of passed.
const ONE_WAY_STEP: Fixed = TILE / 4;
/// What a slope's height may be off by.
const ROUNDING: Fixed = 2;

/// Which floors hold a body up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Floors {
    All,
    /// Not the tops of ladders, nor platforms that a ladder leads through.
    WhileClimbing,
    Solid,
}

/// What a body would stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Floor {
    pub y: Fixed,
    /// Whether all of it can be dropped through.
    pub thin: bool,
    pub sloped: bool,
    pub mover: Option<u32>,
}

enum Fit {
    /// The move can be made, this much higher up.
    Lifted(Fixed),
    /// A wall is this far ahead.
    Wall(Fixed),
    /// The ground rises into a roof somewhere along the move.
    Squeezed,
}

/// The strip that a box enters when it moves sideways.
#[inline(always)]
fn entered(body: Rect, dx: Fixed) -> Rect {
    let edge = if dx > 0 { body.right } else { body.left };
    Rect { left: edge + dx.min(0), right: edge + dx.max(0), ..body }
}

impl World<'_> {
    /// How far a box gets when it moves up to [`MAX_STRIDE`] sideways, rising over slopes and over
    /// ledges up to `step` high.
    #[inline(always)]
    pub fn stride(&self, body: Rect, dx: Fixed, step: Fixed) -> Point {
        let bounds = self.level.bounds();
        let within = bounds.left <= body.left + dx && body.right + dx <= bounds.right;
        if within && !self.level.may_have(entered(body, dx), Roles::SOLID | Roles::ONE_WAY) {
            return Point::new(dx, 0);
        }
        self.stride_among_pieces(body, dx, step)
    }

    fn stride_among_pieces(&self, body: Rect, dx: Fixed, step: Fixed) -> Point {
        let bounds = self.level.bounds();
        let mut dx = dx.clamp((bounds.left - body.left).min(0), (bounds.right - body.right).max(0));
        while dx != 0 {
            match self.fit(body, dx, step) {
                Fit::Lifted(lift) => return Point::new(dx, -lift),
                Fit::Wall(gap) => dx = gap * dx.signum(),
                Fit::Squeezed => return self.farthest_fit(body, dx, step),
            }
        }
        Point::ZERO
    }

    fn fit(&self, body: Rect, dx: Fixed, step: Fixed) -> Fit {
        let swept = entered(body, dx);
        let slope_rise = dx.abs() + ROUNDING;
        let (mut wall, mut slope_lift, mut ledge_lift) = (dx.abs(), 0, 0);
        self.each_piece(swept, Roles::SOLID | Roles::ONE_WAY, |piece, _| {
            if !piece.overlaps(swept) {
                return;
            }
            let lift = body.bottom - piece.top_between(swept.left, swept.right);
            if piece.overlaps(body) {
                // A platform that is being passed through.
            } else if piece.fall != 0 && lift <= slope_rise {
                slope_lift = slope_lift.max(lift);
            } else if !piece.roles.contains(Roles::SOLID) {
                ledge_lift = ledge_lift.max(if lift <= step.min(ONE_WAY_STEP) { lift } else { 0 });
            } else if lift <= step.max(slope_rise) {
                ledge_lift = ledge_lift.max(lift);
            } else {
                let gap = if dx > 0 { piece.rect.left - body.right } else { body.left - piece.rect.right };
                wall = wall.min(gap.max(0));
            }
        });
        let lift = slope_lift.max(ledge_lift);
        let has_room = || lift <= step.max(slope_lift) && self.is_free(body.moved(Point::new(dx, -lift)));
        match () {
            _ if wall < dx.abs() => Fit::Wall(wall),
            _ if lift == 0 || has_room() => Fit::Lifted(lift),
            _ => Fit::Squeezed,
        }
    }

    #[cold]
    fn farthest_fit(&self, body: Rect, dx: Fixed, step: Fixed) -> Point {
        let (mut best, mut too_far) = (Point::ZERO, dx);
        // The least move comes first, since a hero who is already wedged asks again every tick.
        let mut next = dx.signum();
        while next != best.x {
            match self.fit(body, next, step) {
                Fit::Lifted(lift) => best = Point::new(next, -lift),
                _ => too_far = next,
            }
            next = best.x + (too_far - best.x) / 2;
        }
        best
    }

    /// The highest floor from a box's bottom to `reach` below it.
    #[inline(always)]
    pub fn floor(&self, body: Rect, reach: Fixed, floors: Floors) -> Option<Floor> {
        let below = Rect::new(body.left, body.bottom, body.right, body.bottom + reach + 1);
        let near = self.level.grid.contents(below);
        if !near.may_have(Roles::FLOORS) {
            return None;
        }
        let is_one_row = body.bottom % TILE == 0 && reach < TILE;
        if is_one_row && near.is_only_blocks() && !self.level.grid.has(Roles::CRUMBLES) {
            return Some(Floor { y: body.bottom, thin: false, sloped: false, mover: None });
        }
        self.floor_among_pieces(body, below, floors)
    }

    fn floor_among_pieces(&self, body: Rect, below: Rect, floors: Floors) -> Option<Floor> {
        let mut best: Option<Floor> = None;
        let mut best_claim = (false, None);
        self.each_piece(below, Roles::FLOORS, |piece, mover| {
            let y = piece.top_between(body.left, body.right);
            let thin = !piece.roles.contains(Roles::SOLID);
            let in_reach = (body.bottom..=best.map_or(below.bottom - 1, |best| best.y)).contains(&y);
            if !piece.rect.overlaps(below) || !in_reach || thin && !self.holds_up(piece, body, y, floors) {
                return;
            }
            // Of level floors the one under the middle of the feet carries, and then the first mover.
            let middle = body.feet().x;
            let claim =
                (piece.rect.left <= middle && middle <= piece.rect.right, mover.map(std::cmp::Reverse));
            let sloped = piece.fall != 0;
            match &mut best {
                Some(level) if level.y == y => {
                    level.thin &= thin;
                    level.sloped |= sloped;
                    if claim > best_claim {
                        (level.mover, best_claim) = (mover, claim);
                    }
                }
                _ => (best, best_claim) = (Some(Floor { y, thin, sloped, mover }), claim),
            }
        });
        best
    }

    /// The least box around the solids within `reach` above a box.
    #[inline(always)]
    pub fn roof(&self, body: Rect, reach: Fixed) -> Option<Rect> {
        let above = Rect::new(body.left, body.top - reach, body.right, body.top);
        let is_above = move |piece: Piece| piece.rect.bottom <= body.top;
        if self.level.may_have(above, Roles::SOLID) { self.hull(above, Roles::SOLID, is_above) } else { None }
    }

    /// How far a box gets when it rises by `reach`, slipping round a corner that it only grazes.
    /// It never slips against `heading`, the way that it is moving.
    #[inline(always)]
    pub fn rise(&self, body: Rect, reach: Fixed, heading: Fixed) -> Point {
        let Some(roof) = self.roof(body, reach) else { return Point::new(0, -reach) };
        let is_clear = move |&dx: &Fixed| self.roof(body.moved(Point::new(dx, 0)), reach).is_none();
        let slipped = self.slip(body, roof, heading).filter(is_clear);
        slipped.map_or(Point::new(0, roof.bottom - body.top), |dx| Point::new(dx, -reach))
    }

    /// The small sideways move that takes a box clear of an obstacle's corner, if there is one.
    pub fn slip(&self, body: Rect, obstacle: Rect, heading: Fixed) -> Option<Fixed> {
        let (left, right) = (obstacle.left - body.right, obstacle.right - body.left);
        let dx = if -left < right { left } else { right };
        let possible = -left != right && dx.abs() <= CORNER_CORRECTION && dx.signum() * heading.signum() >= 0;
        (possible && self.is_free(body.moved(Point::new(dx, 0)))).then_some(dx)
    }
}
