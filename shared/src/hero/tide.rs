//! Setting a tide off, and drowning in it.

use super::*;
use crate::world::Tide;

impl Hero {
    pub(super) fn meet_tide(&mut self, body: Rect, cx: &mut Context) {
        // As with checkpoints, the one that he was in first goes on.
        if let Some(tide) = cx.world().tide_around(body) {
            if tide.flooded(cx.level, *cx.tick).top < body.centre().y && !self.invincible {
                self.contacts |= Contacts::HAZARD;
            }
        } else if let Some(number) = cx.level.tide_at(body) {
            cx.changes.tide = Some(Tide::under(body, number, *cx.tick));
            cx.events |= Events::FLOODED;
        }
    }

    /// Whether he only has to stay where he is to drown.
    pub(crate) fn can_wait_to_drown(&self, world: &World) -> bool {
        let body = self.rect(world.level);
        let gets_to_him = |tide: Tide| tide.flooded(world.level, u32::MAX).top < body.centre().y;
        self.riding().is_none() && world.tide_around(body).is_some_and(gets_to_him)
    }
}
