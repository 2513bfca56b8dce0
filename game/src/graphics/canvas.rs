//! How large the menus and the HUD are drawn.

use macroquad::math::{Vec2, vec2};

/// The art pixels that a roomy window holds.
const ROOMY: Vec2 = vec2(400.0, 240.0);
/// The fewest that the HUD and the menus can be laid out in.
const CRAMPED: Vec2 = vec2(160.0, 128.0);
/// The points along an art pixel at which capitals are over 10 points high.
const READABLE: f32 = 1.5;

/// The display pixels along an art pixel, in a window of so many pixels with so many to a point.
/// It is whole, and text is readable unless the window is too small for any menu.
pub fn canvas_scale(window: Vec2, density: f32) -> f32 {
    let leaving = |room: Vec2| (window / room).min_element().floor();
    leaving(ROOMY).max((READABLE * density).ceil()).min(leaving(CRAMPED)).max(1.0)
}

/// Windows that people have, in points, with their densities.
#[cfg(test)]
pub const SCREENS: [(Vec2, f32); 12] = [
    (vec2(390.0, 664.0), 3.0),
    (vec2(664.0, 390.0), 3.0),
    (vec2(750.0, 342.0), 3.0),
    (vec2(320.0, 454.0), 2.0),
    (vec2(568.0, 260.0), 2.0),
    (vec2(412.0, 783.0), 2.625),
    (vec2(358.0, 300.0), 3.0),
    (vec2(820.0, 1106.0), 2.0),
    (vec2(640.0, 360.0), 1.0),
    (vec2(480.0, 270.0), 1.0),
    (vec2(1280.0, 720.0), 1.0),
    (vec2(1536.0, 730.0), 1.25),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_are_over_ten_points_high_on_any_screen() {
        for (size, density) in SCREENS {
            let capital = 7.0 * canvas_scale(size * density, density) / density;
            assert!(capital > 10.0, "{capital} on {size}");
        }
    }

    #[test]
    fn a_large_window_has_the_roomy_canvas_and_a_tiny_one_keeps_its_pixels() {
        assert_eq!(
            [vec2(1920.0, 1080.0), vec2(426.0, 240.0)].map(|size| canvas_scale(size, 1.0)),
            [4.0, 1.0]
        );
    }
}
