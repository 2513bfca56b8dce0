//! Looks over the edges near the hero, so that the camera can show a drop before he is in it.

use rungs_shared::geometry::{TILE, cell_of, per_second};
use rungs_shared::level::{Grid, Roles};
use rungs_shared::{Sim, State};

/// The rows below his feet that are looked at. The view could not reach further and still hold him.
const DEEPEST: i32 = 11;
/// Danger is looked for this many tiles ahead, and as far again as he goes in so many seconds.
const AHEAD: f64 = 3.0;
const WARNING_SECONDS: f64 = 0.6;
/// He is peering over an edge once he has stood at it for this many ticks.
const PEERING: u32 = 30;

/// Where a fall ends: the lowest y that shows it, in tiles, and whether it kills.
struct Landing {
    y: i32,
    is_deadly: bool,
}

/// Gates, movers and floors that crumble do not count, as they may be gone.
fn landing(grid: &Grid, column: i32, feet: i32, holds: Roles) -> Option<Landing> {
    let pit = cell_of(grid.bounds().bottom) as i32;
    (feet..feet + DEEPEST).find_map(|row| {
        let roles = grid.roles(column, row);
        let is_deadly = row >= pit || roles.contains(Roles::HAZARD);
        let is_safe = roles.intersects(holds) && !roles.contains(Roles::CRUMBLES);
        (is_deadly || is_safe).then_some(Landing { y: row + i32::from(is_deadly), is_deadly })
    })
}

/// The lowest y that should be in view, in tiles, or `None` if the view should stay as low as it is.
/// `age` is the ticks that he has been doing the same for.
pub fn drop_ahead(grid: &Grid, sim: &Sim, age: u32) -> Option<f64> {
    let [column, feet] = [sim.feet.x, sim.feet.y + TILE / 2].map(|at| cell_of(at) as i32);
    let mut holds = Roles::FLOORS | Roles::WATER;
    match sim.state {
        State::Jumping | State::Climbing | State::Dead => return None,
        State::ClimbingUp => return Some(feet.into()),
        State::ClimbingDown | State::Falling => holds -= Roles::LADDER,
        _ => {}
    }
    let reach = AHEAD + per_second(sim.total_velocity().x).abs() * WARNING_SECONDS;
    let is_peering = sim.state == State::Idle && age >= PEERING;
    let columns = (0..=reach as i32).map(|step| (step, column + step * i32::from(sim.facing)));
    let before_a_wall = columns.take_while(|&(_, x)| !grid.filling(x, feet - 2).contains(Roles::SOLID));
    let shown = before_a_wall.filter_map(|(step, x)| {
        let landing = landing(grid, x, feet - 1, holds)?;
        (landing.is_deadly || is_peering && step <= 1).then_some(landing.y)
    });
    Some(shown.fold(feet, i32::max).into())
}
