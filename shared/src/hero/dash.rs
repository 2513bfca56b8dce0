//! The dash: a short, level burst, with gravity off.

use super::*;

const DASH_TICKS: u8 = 12;
const DASH_SPEED: Fixed = TILE / 3;
/// How far a dash goes.
pub(super) const DASH_LENGTH: Fixed = DASH_SPEED * DASH_TICKS as Fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dash {
    /// The ticks that are left of it.
    pub ticks: u8,
    /// The ladder that it began on, which it does not catch.
    pub left: LeftLadder,
}

impl Hero {
    pub(super) fn can_dash(&self, physics: &Physics) -> bool {
        physics.dash
            && !self.spent.dash
            && !self.state.is_in_car()
            && !matches!(self.mode, Mode::Dash(_) | Mode::Water)
    }

    pub(super) fn begin_dash(&mut self, cx: &mut Context) {
        self.spent.dash = !self.grounded() && !cx.from.is_climbing();
        self.face(self.held.horizontal());
        self.mode =
            Mode::Dash(Dash { ticks: DASH_TICKS, left: cx.world().ladder_to_leave(self.rect(cx.level)) });
    }

    #[inline(never)]
    pub(super) fn dash(&mut self, dash: Dash, world: &World) {
        self.velocity = Point::new(Fixed::from(self.facing) * DASH_SPEED, 0);
        self.travel(world, self.velocity.x);
        self.mode = Mode::Dash(Dash { ticks: dash.ticks - 1, ..dash });
        if dash.ticks == 1 || self.velocity.x == 0 {
            self.end_dash(&world.level.physics);
            self.stand_on(world.floor(self.rect(world.level), 0, Floors::All));
        }
    }

    /// He comes out of a dash at his own pace.
    pub(super) fn end_dash(&mut self, physics: &Physics) {
        if let Mode::Dash(_) = self.mode {
            let pace = if self.held.contains(Buttons::RUN) { physics.run } else { physics.walk };
            (self.velocity.x, self.mode) = (self.velocity.x.clamp(-pace, pace), Mode::default());
        }
    }

    pub(super) fn dash_moves(&self, world: &World, moves: &mut Moves) {
        if self.can_dash(&world.level.physics) {
            let ways = moves.ways;
            moves.press(Buttons::DASH, &ways[..2]);
        }
    }
}
