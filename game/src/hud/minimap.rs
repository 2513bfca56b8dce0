//! A small plan of the level. A large one scrolls with the hero, so the cost never depends on the map's size.

use macroquad::prelude::{Color, DVec2, FilterMode, IVec2, Rect, Texture2D, Vec2, dvec2, ivec2, vec2};
use rungs_shared::level::{Grid, Level, Pattern, Roles};
use rungs_shared::map::Area;

use crate::camera::{View, in_tiles};
use crate::graphics::palette::{GREY, INK, NIGHT, ORANGE, PLAIN, RED, SILVER, WHITE, YELLOW};
use crate::graphics::pen::{Pen, grown};
use crate::graphics::sprites::Icon;

/// The most art pixels that the plan covers.
const MOST: IVec2 = ivec2(144, 88);
/// The art pixels along a cell: the least that leaves room for a pattern, and the most.
const SCALES: [i32; 2] = [2, 3];
/// Past this many exits, only the first are marked.
const MOST_EXITS: usize = 16;

pub struct Minimap {
    exits: Vec<DVec2>,
    /// The cells that were last painted, and their picture.
    painted: Option<(Area, Texture2D)>,
}

impl Minimap {
    pub fn new(level: &Level) -> Minimap {
        let exits = level.exits().map(|exit| in_tiles(exit.centre()));
        Minimap { exits: exits.take(MOST_EXITS).collect(), painted: None }
    }

    /// Draws the plan with its top right corner at a point.
    pub fn draw(&mut self, pen: Pen, top_right: Vec2, grid: &Grid, hero: DVec2, view: &View) {
        let (area, scale) = shown(grid.area(), hero);
        let size = ivec2(area.width as i32, area.height as i32) * scale;
        let texture = match self.painted.take() {
            Some((painted, texture)) if painted == area => texture,
            Some((_, texture)) => {
                texture.update_from_bytes(size.x as u32, size.y as u32, &paint(grid, area, scale));
                texture
            }
            None => Texture2D::from_rgba8(size.x as u16, size.y as u16, &paint(grid, area, scale)),
        };
        texture.set_filter(FilterMode::Nearest);
        let size = size.as_vec2();
        let plan = Rect::new(top_right.x - size.x - 2.0, top_right.y + 2.0, size.x, size.y);
        pen.panel(grown(plan, 2.0));
        pen.stretched((&texture, Rect::new(0.0, 0.0, size.x, size.y)), plan, PLAIN);
        self.painted = Some((area, texture));

        // What is off the plan is marked on its edge, which shows the way to it.
        let place = |point: DVec2| {
            let within = (point - dvec2(area.x.into(), area.y.into())).as_vec2() * scale as f32;
            plan.point() + within.round().clamp(Vec2::ZERO, size)
        };
        let (least, most) = (place(view.corner), place(view.corner + view.span()));
        pen.outline(Rect::new(least.x, least.y, most.x - least.x, most.y - least.y), WHITE.with_alpha(0.55));
        for &exit in &self.exits {
            pen.icon(Icon::Star, place(exit) - vec2(6.0, 7.0));
        }
        let head = place(hero) - vec2(2.0, 5.0);
        pen.card(Rect::new(head.x, head.y - 1.0, 5.0, 7.0), YELLOW);
        pen.fill(Rect::new(head.x + 1.0, head.y, 3.0, 2.0), RED);
    }
}

/// The cells that the plan shows, and the art pixels along each.
fn shown(map: Area, hero: DVec2) -> (Area, i32) {
    let (corner, size) = (ivec2(map.x, map.y), ivec2(map.width as i32, map.height as i32).max(IVec2::ONE));
    let scale = (MOST / size).min_element().clamp(SCALES[0], SCALES[1]);
    let cells = size.min(MOST / scale);
    let first = (hero.floor().as_ivec2() - cells / 2).clamp(corner, corner + size - cells);
    (Area { x: first.x, y: first.y, width: cells.x as u32, height: cells.y as u32 }, scale)
}

/// The RGBA pixels of some cells.
fn paint(grid: &Grid, area: Area, scale: i32) -> Vec<u8> {
    let (width, height) = (area.width as i32 * scale, area.height as i32 * scale);
    let pixel =
        |x: i32, y: i32| colour(grid.roles(area.x + x / scale, area.y + y / scale), x % scale, y % scale);
    (0..height).flat_map(|y| (0..width).flat_map(move |x| <[u8; 4]>::from(pixel(x, y)))).collect()
}

/// Each role has a pattern as well as a colour: hazards are chequered, ladders have rungs and ledges are thin.
fn colour(roles: Roles, x: i32, y: i32) -> Color {
    let (pattern, tint) = roles.drawing();
    let own = |colour| tint.map_or(colour, Color::from_hex);
    match pattern {
        Some(Pattern::Spikes) => [INK, RED][(x + y) as usize % 2],
        Some(Pattern::Block) => own(GREY),
        Some(Pattern::Rungs) if y == 0 => own(ORANGE),
        Some(Pattern::Ledge) if y == 0 => own(SILVER),
        Some(Pattern::Rungs | Pattern::Ledge) => NIGHT,
        None => Color::from_vec(NIGHT.to_vec().lerp(own(NIGHT).to_vec(), 0.5)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_map_is_shown_whole_and_a_huge_one_around_the_hero() {
        let small = Area { x: -5, y: -3, width: 40, height: 20 };
        assert_eq!(shown(small, dvec2(30.0, 2.0)), (small, 3));
        let huge = Area { x: 0, y: 0, width: 1000, height: 1000 };
        assert_eq!(shown(huge, dvec2(500.5, 999.0)), (Area { x: 464, y: 956, width: 72, height: 44 }, 2));
    }

    #[test]
    fn a_surface_tints_the_pattern_that_it_lies_on() {
        for row in Roles::SURFACES.rows().filter(|row| !row.is_fluid()) {
            let ladder = [0, 1].map(|y| colour(Roles::LADDER | row.role, 0, y));
            assert_eq!(ladder, [Color::from_hex(row.tint), NIGHT]);
        }
    }

    #[test]
    fn each_role_has_a_pattern_of_its_own() {
        let roles = vec![Roles::empty(), Roles::SOLID, Roles::LADDER, Roles::HAZARD];
        let grid = Grid::from_roles(Area { x: 0, y: 0, width: 4, height: 1 }, roles);
        let lit: String = paint(&grid, grid.area(), 2)
            .chunks(4)
            .map(|pixel| if pixel[0] > 100 { '#' } else { '.' })
            .collect();
        assert_eq!([&lit[..8], &lit[8..]], ["..####.#", "..##..#."]);
    }
}
