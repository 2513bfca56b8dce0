//! What happens once, at the moment that a rule fires.

use super::{Cause, State};
use crate::Buttons;
use crate::collide::World;
use crate::geometry::{Fixed, Point};
use crate::sim::{Events, Footing, Sim};
use crate::tuning::Pull;

/// How long the dead lie there.
const DEATH_TICKS: u8 = 40;
/// How long spiders cannot bite after a bounce, which begins with the feet still inside one.
const BOUNCE_GRACE_TICKS: u8 = 8;

impl Sim {
    /// Applies a rule's effect. `carried` is how far a mover took the hero this tick.
    pub(crate) fn enact(&mut self, cause: Cause, world: &World, carried: Point) -> Events {
        let physics = &world.level.physics;
        let jump = if self.state.is_in_car() { physics.car_launch } else { physics.jump_launch };
        match cause {
            Cause::Restarted => {
                *self = Sim { held: self.held, invincible: self.invincible, ..Sim::new(world.level) };
                return Events::RESPAWNED;
            }
            Cause::Respawned => {
                self.respawn(world);
                return Events::RESPAWNED;
            }
            Cause::ReachedExit => {
                self.halt();
                return Events::WON;
            }
            Cause::TouchedHazard | Cause::Bitten | Cause::Crushed | Cause::FellOut => {
                self.halt();
                (self.timer, self.car) = (DEATH_TICKS, None);
                return Events::DIED;
            }
            Cause::Sprang | Cause::CarSprang => {
                self.take_off(-physics.spring_launch, Pull::Plain);
                return Events::BOUNCED;
            }
            Cause::Stomped | Cause::CarStomped => {
                if self.held.contains(Buttons::JUMP) {
                    self.take_off(-jump.max(physics.bounce_launch), Pull::JumpHeld);
                } else {
                    self.take_off(-physics.bounce_launch, Pull::Plain);
                }
                self.timer = BOUNCE_GRACE_TICKS;
                return Events::BOUNCED;
            }
            Cause::Jumped | Cause::JumpedLate | Cause::Leapt | Cause::CarJumped => {
                self.take_off(carried.y.min(0) - jump, Pull::JumpHeld);
                self.drift = carried.x;
                self.leaping = !self.state.is_in_car() && world.ladder(self.rect(world.level)).is_some();
                if cause == Cause::Leapt {
                    self.velocity.x = self.held.horizontal() * physics.walk;
                }
                return Events::JUMPED;
            }
            Cause::LetGo => self.take_off(0, Pull::Plain),
            Cause::Dropped | Cause::CarDropped => {
                // Once the feet are below a thin floor, by however little, it no longer holds them.
                self.feet.y += 1;
                self.take_off(carried.y.max(0) + physics.gravity, Pull::Plain);
            }
            Cause::Grabbed | Cause::Descended => self.halt(),
            Cause::LeftLadder => self.velocity.y = self.velocity.y.max(0),
            Cause::Alighted | Cause::CrawledOut => {
                self.car = None;
                self.put_at(self.feet, world, 0);
            }
            _ => {}
        }
        Events::empty()
    }

    /// Moves the hero into the car at a dock. The caller has checked that it has room there.
    pub(crate) fn board(&mut self, dock: u32, world: &World) {
        debug_assert_eq!(self.state, State::Driving);
        self.car = Some(dock);
        self.put_at(world.level.things()[dock as usize].rect.feet(), world, Sim::DOCK_SLACK);
    }

    fn take_off(&mut self, speed: Fixed, pull: Pull) {
        (self.velocity.y, self.pull, self.launched) = (speed, pull, true);
        (self.footing, self.riding) = (Footing::Air, None);
        (self.coyote, self.jump_buffer, self.leaping) = (0, 0, false);
    }

    pub(crate) fn halt(&mut self) {
        (self.velocity, self.drift, self.pull, self.leaping) = (Point::ZERO, 0, Pull::Plain, false);
    }
}
