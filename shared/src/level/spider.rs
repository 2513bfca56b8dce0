//! Spiders.

use super::{Grid, Path, Roles};
use crate::geometry::{Fixed, Point, Rect, TILE};

/// A spider, whose feet follow a path over floors, walls and ceilings.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Spider {
    /// The path of its feet.
    pub path: Path,
    /// For each stretch of the path, the unit vector from the surface to the body.
    ups: Vec<Point>,
}

impl Spider {
    /// The side of its square box.
    pub const SIZE: Fixed = TILE * 3 / 4;

    /// A spider that keeps its body on whichever side of the path the ground leaves open.
    pub fn new(path: Path, ground: &Grid) -> Spider {
        let open_side = |stretch: &[Point]| {
            let along = stretch[1] - stretch[0];
            let unit =
                |part: Fixed| (i128::from(part) * i128::from(TILE) / i128::from(along.length())) as Fixed;
            let left = Point::new(unit(along.y), -unit(along.x));
            let upper = if left.y <= 0 { left } else { Point::ZERO - left };
            let solid_samples = |side: Point| {
                let is_solid = |&eighths: &Fixed| {
                    let on_path = stretch[0] + Point::new(along.x * eighths / 8, along.y * eighths / 8);
                    let probe = Rect::standing(on_path + Point::new(side.x / 3, side.y / 3), 2, 2);
                    let mut solid = !ground.bounds().grown(0, TILE).overlaps(probe);
                    ground.each_piece(probe, Roles::SOLID, |piece| solid |= piece.overlaps(probe));
                    solid
                };
                [1, 3, 5, 7].into_iter().filter(is_solid).count()
            };
            let lower = Point::ZERO - upper;
            if solid_samples(lower) < solid_samples(upper) { lower } else { upper }
        };
        let mut ups: Vec<Point> = path.points().windows(2).map(open_side).collect();
        if ups.is_empty() {
            ups.push(Point::new(0, -TILE));
        }
        Spider { path, ups }
    }

    /// Where its feet are at a tick, and the unit vector from there towards its body.
    pub fn pose(&self, tick: u32) -> (Point, Point) {
        let progress = self.path.progress(tick);
        (progress.at, self.ups[progress.segment])
    }

    /// Its box at a tick.
    pub fn rect(&self, tick: u32) -> Rect {
        let (feet, up) = self.pose(tick);
        let half = Spider::SIZE / 2;
        let centre = feet + Point::new(up.x * half / TILE, up.y * half / TILE);
        Rect::new(centre.x, centre.y, centre.x, centre.y).grown(half, half)
    }
}
