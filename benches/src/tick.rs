//! One tick of a hero who runs and jumps, beside macroquad-platformer's bare box on the same ground.

use std::hint::black_box;

use anyhow::{Result, ensure};
use macroquad::math::{Vec2, vec2};
use macroquad_platformer::{Actor, Tile, World};
use rungs_shared::geometry::TICKS_PER_SECOND;
use rungs_shared::level::Roles;
use rungs_shared::{Buttons, Level, Run, Sim};

use crate::maps::{self, Shelf, TILE};
use crate::table::{self, medians, ratio, seconds, time};

/// The ticks of running right, and then of running left.
const LEG: u32 = 4200;
const ROUNDS: usize = 101;

/// The buttons of a runner who jumps once a second, and turns at the end of each leg.
pub fn held(tick: u32) -> Buttons {
    let way = if (tick / LEG).is_multiple_of(2) { Buttons::RIGHT } else { Buttons::LEFT };
    way | Buttons::RUN | if tick % TICKS_PER_SECOND < 30 { Buttons::JUMP } else { Buttons::empty() }
}

/// The seconds of one tick over a lap, and how far right it got. `step` gives the x in tiles.
fn lap(input: &[Buttons], mut step: impl FnMut(Buttons) -> f32) -> [f64; 2] {
    let mut farthest = f32::MIN;
    let all = seconds(|| black_box(input).iter().for_each(|&held| farthest = farthest.max(step(held))));
    [all / input.len() as f64, farthest.into()]
}

fn sim_lap(level: &Level, input: &[Buttons]) -> [f64; 2] {
    let mut sim = Sim::new(level);
    lap(input, |held| {
        black_box(sim.step(level, held));
        sim.feet.to_tiles()[0] as f32
    })
}

fn run_lap(level: &Level, input: &[Buttons]) -> [f64; 2] {
    let mut run = Run::new(level);
    lap(input, |held| {
        black_box(run.step(level, held));
        run.sim.feet.to_tiles()[0] as f32
    })
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    let input = Vec::from_iter((0..2 * LEG).map(held));
    let level = maps::load_level(&shelf.path("M.tmx"))?.level;
    let mut peer = Peer::new(&level);
    // They take turns, so that a slow spell of the machine falls on all alike.
    let rounds = Vec::from_iter(
        (0..ROUNDS).map(|_| [peer.lap(&input), sim_lap(&level, &input), run_lap(&level, &input)]),
    );
    let figures = [0, 1, 2].map(|who| medians(&Vec::from_iter(rounds.iter().map(|round| round[who]))));
    table::heading("a tick on M", ["time", "speed", "tiles run"]);
    for (name, [tick, reach]) in
        ["macroquad-platformer", "`Sim::step`", "`Run::step`"].into_iter().zip(figures)
    {
        ensure!(reach > 300.0, "{name} got stuck at column {reach}");
        table::row(name, [time(tick), ratio(figures[0][0], tick), format!("{reach:.0}")]);
    }

    table::heading("a tick", shelf.names());
    let on = |level: &Level| time(table::median((0..ROUNDS).map(|_| run_lap(level, &input)[0])));
    let times: Result<Vec<_>> =
        shelf.range().iter().map(|(_, path)| Ok(on(&maps::load_level(path)?.level))).collect();
    table::row("`Run::step`", times?);
    Ok(())
}

/// A box of the hero's size, with his default speed, gravity and jump.
struct Peer {
    world: World,
    hero: Actor,
    start: Vec2,
}

impl Peer {
    const SIZE: Vec2 = vec2(10.0, 24.0);
    /// In pixels and ticks.
    const RUN: f32 = 11.375 * TILE as f32 / TICKS_PER_SECOND as f32;
    const GRAVITY: f32 = 64.0 * TILE as f32 / TICKS_PER_SECOND.pow(2) as f32;
    const JUMP_HEIGHT: f32 = 3.4 * TILE as f32;

    fn new(level: &Level) -> Peer {
        let (area, side) = (level.grid.area(), TILE as f32);
        let tile =
            |x, y| if level.grid.roles(x, y).contains(Roles::SOLID) { Tile::Solid } else { Tile::Empty };
        let tiles = (0..area.bottom()).flat_map(|y| (0..area.right()).map(move |x| tile(x, y)));
        let mut world = World::new();
        world.add_static_tiled_layer(tiles.collect(), side, side, area.width as usize, 1);
        let feet = Vec2::from(level.spawn.to_tiles().map(|tiles| tiles as f32 * side));
        let start = feet - Self::SIZE * vec2(0.5, 1.0);
        let hero = world.add_actor(start, Self::SIZE.x as i32, Self::SIZE.y as i32);
        Peer { world, hero, start }
    }

    fn lap(&mut self, input: &[Buttons]) -> [f64; 2] {
        let Peer { world, hero, start } = self;
        world.set_actor_position(*hero, *start);
        let (take_off, mut fall, mut before) =
            ((2.0 * Self::GRAVITY * Self::JUMP_HEIGHT).sqrt(), 0.0, Buttons::empty());
        lap(input, |held| {
            let grounded = world.collide_check(*hero, world.actor_pos(*hero) + Vec2::Y);
            let jumps = (held - std::mem::replace(&mut before, held)).contains(Buttons::JUMP);
            fall = match (grounded, jumps) {
                (true, true) => -take_off,
                (true, false) => 0.0,
                (false, _) => fall + Self::GRAVITY,
            };
            world.move_h(*hero, if held.contains(Buttons::RIGHT) { Self::RUN } else { -Self::RUN });
            if !world.move_v(*hero, fall) {
                fall = 0.0;
            }
            world.actor_pos(*hero).x / TILE as f32
        })
    }
}
