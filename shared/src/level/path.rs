//! Paths that movers and spiders follow. A place on one depends only on the tick.

use crate::geometry::{Fixed, Point};

/// A line that is followed to and fro, or a loop that is followed round.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Path {
    /// A loop repeats its first point at the end.
    points: Vec<Point>,
    /// The distance along the path of each point.
    distances: Vec<Fixed>,
    speed: Fixed,
    round_trip: Fixed,
}

/// Where a follower is on a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The place.
    pub at: Point,
    /// The index of the point that begins this stretch.
    pub segment: usize,
}

impl Path {
    /// A path through at least one point, followed at `speed` a tick.
    pub fn new(mut points: Vec<Point>, looped: bool, speed: Fixed) -> Path {
        if looped {
            points.push(points[0]);
        }
        points.dedup();
        let mut distances = vec![0];
        for pair in points.windows(2) {
            distances.push(distances[distances.len() - 1] + (pair[1] - pair[0]).length());
        }
        let round_trip = distances[distances.len() - 1] * if looped { 1 } else { 2 };
        Path { points, distances, speed: speed.max(0), round_trip }
    }

    /// The corners in order. A loop ends with its first one.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The distance covered in a tick.
    pub fn speed(&self) -> Fixed {
        self.speed
    }

    /// The ticks until the follower is back at the start, rounded up. 0 if it never moves.
    pub fn period(&self) -> u64 {
        if self.speed == 0 { 0 } else { (self.round_trip as u64).div_ceil(self.speed as u64) }
    }

    /// The distance covered since the follower was last at the start.
    pub fn travelled(&self, tick: u32) -> Fixed {
        self.speed * Fixed::from(tick) % self.round_trip.max(1)
    }

    /// Where the follower is at a tick.
    #[inline]
    pub fn progress(&self, tick: u32) -> Progress {
        let [_, ref corners @ .., length] = self.distances[..] else {
            return Progress { at: self.points[0], segment: 0 };
        };
        let travelled = self.travelled(tick);
        let along = if travelled > length { 2 * length - travelled } else { travelled };
        let segment = corners.partition_point(|&distance| distance < along);
        let (from, to) = (self.points[segment], self.points[segment + 1]);
        let done = along - self.distances[segment];
        let whole = self.distances[segment + 1] - self.distances[segment];
        let part = |span: Fixed| match span {
            0 => 0,
            _ if span.abs() == whole => done * span.signum(),
            _ if let Some(product) = span.checked_mul(done) => product / whole,
            _ => (i128::from(span) * i128::from(done) / i128::from(whole)) as Fixed,
        };
        Progress { at: from + Point::new(part(to.x - from.x), part(to.y - from.y)), segment }
    }
}
