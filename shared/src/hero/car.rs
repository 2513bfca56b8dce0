//! The spider car. It goes over the ground and through the air as he does, with a box and speeds of its own.

use super::*;

/// How far from its dock the car may appear when the dock is too near a wall.
pub(crate) const DOCK_SLACK: Fixed = TILE;

impl Hero {
    pub(super) fn can_board(&self, dock: Rect, world: &World) -> bool {
        let car = Hero { feet: dock.feet(), ..*self }.rect_in(State::Driving, world.level);
        !self.state.is_climbing() && world.nearest_free(car, DOCK_SLACK).is_some()
    }

    pub(super) fn board(&mut self, cx: &mut Context) {
        self.car = Hero { state: cx.from, ..*self }.usable(&cx.world()).map(|(dock, _)| dock);
        let dock = self.car.map_or(self.feet, |dock| cx.level.things()[dock as usize].rect.feet());
        self.put_at(dock, &cx.world(), DOCK_SLACK);
    }

    pub(super) fn alight(&mut self, cx: &mut Context) {
        self.car = None;
        self.put_at(self.feet, &cx.world(), 0);
    }

    pub(super) fn car_moves(&self, moves: &mut Moves) {
        if self.state.is_in_car() && (moves.fussy || self.grounded()) {
            [Buttons::TRANSFORM, Buttons::USE].into_iter().for_each(|button| moves.press(button, &[button]));
        }
    }
}
