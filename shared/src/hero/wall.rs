//! Sliding down a wall and kicking off it. Both are part of a flight.

use super::*;

/// How near a wall must be to be kicked or slid on. A slide goes on at twice this, in case the wall moves.
pub(super) const WALL_REACH: Fixed = TILE / 8;
/// For this long after a kick the buttons do not steer, so that one still held at the wall does not undo it.
const KICK_TICKS: u8 = 9;

impl Hero {
    /// Whether there is a wall within `reach` to the left (-1) or the right (1). The map's sides do not count.
    pub(super) fn has_wall(&self, way: Fixed, reach: Fixed, world: &World) -> bool {
        if !world.level.physics.wall_jump || way == 0 || self.grounded() {
            return false;
        }
        let body = self.rect(world.level);
        let edge = if way < 0 { body.left - reach } else { body.right };
        let beside =
            Rect::new(edge, body.top + body.height() / 8, edge + reach, body.bottom - body.height() / 3);
        world.hull(beside, Roles::SOLID, |_| true).is_some()
    }

    /// The way that a kick would send him. Between two walls it is away from the one that he pushes at.
    pub(super) fn kick_way(&self, world: &World) -> Option<Fixed> {
        match [-1, 1].map(|way| self.has_wall(way, WALL_REACH, world)) {
            [false, false] => None,
            [true, true] => Some(-self.held.horizontal()),
            [left, _] => Some(if left { 1 } else { -1 }),
        }
    }

    pub(super) fn kick(&mut self, cx: &mut Context) {
        let (way, physics) = (self.kick_way(&cx.world()).unwrap_or(0), &cx.level.physics);
        self.take_off(-physics.kick_launch, Pull::JumpHeld);
        self.mode = Mode::Air(Flight { drift: 0, kick: KICK_TICKS, ..self.flight() });
        self.velocity.x = way * physics.walk * 5 / 4;
        self.face(way);
    }
}
