//! Rays, which place the feet of spiders.

use rungs_shared::geometry::Point;
use rungs_shared::{Sim, sketch};

fn cast(from: [f64; 2], to: [f64; 2]) -> Option<[f64; 2]> {
    let level = sketch::level("...... S..... .-H/#. ..H##.");
    let [from, to] = [from, to].map(|[x, y]| Point::from_tiles(x, y));
    level.cast(&Sim::new(&level), from, to).map(|hit| hit.to_tiles().map(|n| (n * 1000.0).round() / 1000.0))
}

#[test]
fn a_ray_stops_on_slopes_and_walls() {
    assert_eq!(cast([3.25, 1.0], [3.25, 4.0]), Some([3.25, 2.75]));
    assert_eq!(cast([5.9, 2.5], [4.5, 2.5]), Some([5.0, 2.5]));
    assert_eq!(cast([0.5, 0.5], [5.5, 1.5]), None);
}

#[test]
fn platforms_and_ladders_stop_only_a_ray_that_comes_down_on_their_top() {
    assert_eq!(cast([1.5, 1.0], [1.5, 4.0]), Some([1.5, 2.0]));
    assert_eq!(cast([1.5, 4.0], [1.5, 1.0]), None);
    assert_eq!(cast([2.5, 1.0], [2.5, 4.0]), Some([2.5, 2.0]));
    assert_eq!(cast([2.5, 2.5], [2.5, 3.9]), None);
}
