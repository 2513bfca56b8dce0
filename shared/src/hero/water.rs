//! In water, with gravity off.

use super::*;

/// Each tick takes this share of the way to the speed that the buttons ask for.
const DRAG: Fixed = 8;
/// The fastest that he goes on downward after a dive.
const PLUNGE: Fixed = per_tick(10.0);

impl Hero {
    /// The middle of his standing box, which decides whether he swims.
    fn middle(&self, physics: &Physics) -> Point {
        self.feet - Point::new(0, physics.height / 2)
    }

    #[inline]
    pub(super) fn is_in_water(&self, world: &World) -> bool {
        world.is_water(self.middle(&world.level.physics))
    }

    pub(super) fn is_at_surface(&self, world: &World) -> bool {
        !world.is_water(self.middle(&world.level.physics) - Point::new(0, SURFACE_DEPTH))
    }

    pub(super) fn dive(&mut self, _: &mut Context) {
        let Point { x, y } = self.total_velocity();
        (self.velocity, self.mode) =
            (Point::new(x.clamp(-PLUNGE, PLUNGE), y.clamp(-PLUNGE, PLUNGE)), Mode::Water);
    }

    pub(super) fn surface(&mut self, _: &mut Context) {
        self.mode = Mode::default();
    }

    pub(super) fn breach(&mut self, cx: &mut Context) {
        self.take_off(-cx.level.physics.breach_launch, Pull::Plain);
    }

    #[inline(never)]
    pub(super) fn swim(&mut self, world: &World) {
        let (physics, across) = (&world.level.physics, self.held.horizontal());
        // Under water, jump is a stroke upward.
        let strokes = self.held.contains(Buttons::JUMP) && !self.held.contains(Buttons::DOWN);
        let along = if strokes { -1 } else { self.held.vertical() };
        let top_speed = physics.swim * if across != 0 && along != 0 { DIAGONAL } else { TILE } / TILE;
        let eased = |speed: Fixed, way: Fixed| {
            let lack = way * top_speed - speed;
            let rate = lack.abs() / DRAG + top_speed / 64 + 1;
            speed + lack.clamp(-rate, rate)
        };
        self.velocity = Point::new(eased(self.velocity.x, across), eased(self.velocity.y, along));
        self.travel(world, self.velocity.x);

        let (body, middle, mut dy) = (self.rect(world.level), self.middle(physics), self.velocity.y);
        if dy < 0 && world.is_water(middle) && !world.is_water(middle + Point::new(0, dy)) {
            // He floats at the surface, where he would else bob in and out.
            dy = -middle.y.rem_euclid(TILE);
        }
        let floors = if along > 0 { Floors::Solid } else { Floors::All };
        let sunk = || Point::new(0, world.floor(body, dy, floors).map_or(dy, |floor| floor.y - body.bottom));
        let moved = if dy < 0 { world.rise(body, -dy, self.velocity.x) } else { sunk() };
        self.feet = self.feet + moved;
        if moved.y != self.velocity.y {
            self.velocity.y = 0;
        }
    }

    pub(super) fn water_moves(&self, world: &World, moves: &mut Moves) {
        let ways = moves.ways.map(|way| way - Buttons::RUN);
        [Buttons::empty(), Buttons::UP, Buttons::DOWN].into_iter().for_each(|along| moves.hold(along, &ways));
        // Unlike Up, a stroke passes a ladder.
        moves.hold(Buttons::JUMP, &ways[..if self.is_near_ladder(world) { 3 } else { 0 }]);
        if self.is_at_surface(world) {
            moves.press(Buttons::JUMP, &moves.ways.clone());
        }
    }
}
