//! How the hero and the car move while gravity is on.

use super::State;
use crate::Buttons;
use crate::collide::{Floor, Floors, MAX_STRIDE, World};
use crate::geometry::{Fixed, TILE};
use crate::sim::{Contacts, Footing, Sim};
use crate::tuning::{Physics, Pull, pulled};

/// A jump that falls this little short of a ledge still gets onto it.
const LEDGE_FORGIVENESS: Fixed = TILE / 4;

/// How quickly speed changes, each as the ticks that a whole change would take.
struct Grip {
    speed_up: Fixed,
    /// With no direction held, or the other one.
    stop: Fixed,
    /// From a faster gait, with the direction still held.
    ease_off: Fixed,
}

const ON_GROUND: Grip = Grip { speed_up: 6, stop: 4, ease_off: 10 };
const IN_AIR: Grip = Grip { speed_up: 8, stop: 8, ease_off: 24 };
const ON_WHEELS: Grip = Grip { speed_up: 16, stop: 8, ease_off: 24 };

impl Grip {
    #[inline(always)]
    fn next_speed(&self, speed: Fixed, wanted: Fixed, walk: Fixed) -> Fixed {
        let rate = if wanted == 0 || speed.signum() == -wanted.signum() {
            speed.abs().max(wanted.abs()).max(walk) / self.stop
        } else if speed.abs() > wanted.abs() {
            speed.abs() / self.ease_off
        } else {
            wanted.abs() / self.speed_up
        };
        speed + (wanted - speed).clamp(-rate - 1, rate + 1)
    }
}

impl Sim {
    /// One tick of walking, jumping, falling or driving: sideways first, then up or down.
    #[inline]
    pub(crate) fn move_under_gravity(&mut self, world: &World) {
        self.accelerate(&world.level.physics);
        self.travel(world, self.velocity.x + self.drift);
        if !self.grounded() {
            self.fly(world);
        }
    }

    #[inline]
    fn accelerate(&mut self, physics: &Physics) {
        let top_speed = match self.state {
            State::Crouching | State::Crawling => physics.crawl,
            State::Driving => physics.drive,
            State::Striding => physics.stride,
            _ if self.held.contains(Buttons::RUN) => physics.run,
            _ => physics.walk,
        };
        let (speed, wanted) = (self.velocity.x, self.held.horizontal() * top_speed);
        self.velocity.x = match self.state {
            _ if speed == wanted => speed,
            State::Driving => ON_WHEELS.next_speed(speed, wanted, physics.walk),
            _ if self.grounded() => ON_GROUND.next_speed(speed, wanted, physics.walk),
            _ => IN_AIR.next_speed(speed, wanted, physics.walk),
        };
    }

    /// Moves sideways, keeping to the ground if he is on it.
    #[inline]
    fn travel(&mut self, world: &World, mut distance: Fixed) {
        loop {
            let step = match self.footing {
                // Forgiveness is for jumps: someone who has just walked into a narrow hole meant to.
                Footing::Air if self.coyote > 0 => 0,
                Footing::Air => self.state.step_height() - TILE / 2 + LEDGE_FORGIVENESS,
                _ => self.state.step_height(),
            };
            let dx = distance.clamp(-MAX_STRIDE, MAX_STRIDE);
            let moved = world.stride(self.rect(world.level), dx, step);
            self.feet = self.feet + moved;
            distance -= dx;
            if self.grounded() {
                self.stand_on(world.floor(self.rect(world.level), step, Floors::All));
            }
            if moved.x != dx {
                (self.velocity.x, self.drift) = (0, 0);
                return;
            }
            if distance == 0 {
                return;
            }
        }
    }

    #[inline]
    fn fly(&mut self, world: &World) {
        if self.pull == Pull::JumpHeld && !self.held.contains(Buttons::JUMP) {
            self.pull = Pull::JumpReleased;
        }
        if !std::mem::take(&mut self.launched) {
            self.velocity.y = pulled(self.velocity.y, world.level.physics.gravity, self.pull);
        }
        let (body, dy) = (self.rect(world.level), self.velocity.y);
        if dy < 0 {
            let moved = world.rise(body, -dy, self.velocity.x);
            self.feet = self.feet + moved;
            if moved.y != dy {
                self.velocity.y = 0;
            }
        } else if let Some(floor) = world.floor(body, dy, Floors::All) {
            self.stand_on(Some(floor));
            self.contacts |= Contacts::LANDING;
            (self.velocity.y, self.drift, self.pull) = (0, 0, Pull::Plain);
        } else {
            self.feet.y += dy;
        }
        self.leaping &= self.velocity.y < 0;
    }

    /// Puts the feet on a floor, or notes that there is none.
    #[inline]
    pub(crate) fn stand_on(&mut self, floor: Option<Floor>) {
        (self.footing, self.riding) = match floor {
            Some(floor) => {
                self.feet.y = floor.y;
                (if floor.thin { Footing::Thin } else { Footing::Solid }, floor.mover)
            }
            None => (Footing::Air, None),
        };
    }
}
