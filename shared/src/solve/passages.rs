//! Every way for the hero to get somewhere without going through the space in between.

use crate::geometry::{Rect, TILE};
use crate::hero::DOCK_SLACK;
use crate::level::{Kind, Level, Roles};
use crate::sim::Sim;
use crate::world::{RESPAWN_SLACK, World};

/// Whoever touches `from` may come out anywhere in `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passage {
    pub from: Rect,
    pub to: Rect,
}

/// Boarding the car, and coming back at a checkpoint or at the start.
pub(super) fn passages(level: &Level, start: &Sim) -> Vec<Passage> {
    let slack = 2 * DOCK_SLACK;
    let docks = level
        .boxes_of(Kind::Car)
        .map(|dock| Passage { from: dock.grown(slack, 0), to: dock.grown(slack, slack) });
    let returns = |from: Rect, home: Rect| [home, landing(level, home)].map(|to| Passage { from, to });
    let checkpoints = level.boxes_of(Kind::Checkpoint).flat_map(|rect| returns(rect, rect));
    let home =
        start.checkpoint.map_or(Rect::standing(start.home, 2, 1), |it| level.things()[it as usize].rect);
    docks.chain(checkpoints).chain(returns(start.rect(level), home)).collect()
}

/// Where the hero may end up when he is put down at the foot of a box, which may have no room for him.
fn landing(level: &Level, home: Rect) -> Rect {
    let world = World::at_start(level);
    let body = Rect::standing(home.feet(), level.physics.width, level.physics.height);
    let found = world.nearest_free(body, RESPAWN_SLACK).unwrap_or(home.feet());
    let moved = body.moved(found - home.feet());
    let mut varies = false;
    let tried = (found - home.feet()).length();
    level.each_blocker(body.grown(tried, tried), |_, thing| {
        varies |= thing.roles().contains(Roles::SOLID);
    });
    // A gate or a mover that is in the way at one time and not at another can send him farther.
    if varies { moved.grown(RESPAWN_SLACK + tried + TILE, RESPAWN_SLACK + tried + TILE) } else { moved }
}
