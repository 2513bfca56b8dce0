//! Going sideways, on the ground and in the air.

use super::*;

/// How quickly speed changes, each as the ticks that a whole change would take.
pub(super) struct Grip {
    pub speed_up: Fixed,
    /// With no direction held, or the other one.
    pub stop: Fixed,
    /// From a faster gait, with the direction still held.
    pub ease_off: Fixed,
}

impl Grip {
    /// It is inlined so that it divides by constants.
    #[inline(always)]
    fn rate(&self, speed: Fixed, wanted: Fixed, physics: &Physics) -> Fixed {
        match () {
            _ if wanted == 0 || speed.signum() == -wanted.signum() => {
                speed.abs().max(wanted.abs()).max(physics.walk) / self.stop
            }
            _ if speed.abs() > wanted.abs() => speed.abs() / self.ease_off,
            _ => wanted.abs() / self.speed_up,
        }
    }
}

const ON_WHEELS: Grip = Grip { speed_up: 16, stop: 8, ease_off: 24 };

impl Hero {
    /// Brings the sideways speed nearer to what the buttons ask for. `share` of [`TILE`] is the whole grip.
    #[inline(always)]
    pub(super) fn accelerate(&mut self, on_foot: &Grip, share: Fixed, physics: &Physics) {
        let top_speed = match self.state {
            State::Crouching | State::Crawling => physics.crawl,
            State::Driving => physics.drive,
            State::Striding => physics.stride,
            _ if self.held.contains(Buttons::RUN) => physics.run,
            _ => physics.walk,
        };
        let (speed, wanted) = (self.velocity.x, self.held.horizontal() * top_speed);
        if speed == wanted {
            return;
        }
        let rate = match self.state {
            State::Driving => ON_WHEELS.rate(speed, wanted, physics),
            _ => on_foot.rate(speed, wanted, physics),
        };
        let rate = ((rate * share) >> TILE.ilog2()) + 1;
        self.velocity.x += (wanted - speed).clamp(-rate, rate);
    }

    /// Moves sideways, keeping to the ground if he is on it.
    #[inline(always)]
    pub(super) fn travel(&mut self, world: &World, distance: Fixed) {
        if distance.abs() <= MAX_STRIDE {
            self.stride(world, distance);
        } else {
            self.travel_far(world, distance);
        }
    }

    #[cold]
    fn travel_far(&mut self, world: &World, mut distance: Fixed) {
        while distance != 0 {
            let dx = distance.clamp(-MAX_STRIDE, MAX_STRIDE);
            distance = if self.stride(world, dx) { distance - dx } else { 0 };
        }
    }

    /// Returns whether nothing stopped him.
    #[cfg_attr(not(for_size), inline(always))]
    fn stride(&mut self, world: &World, dx: Fixed) -> bool {
        let step = if let Mode::Air(_) = self.mode { self.step_in_air() } else { self.state.step_height() };
        let moved = world.stride(self.rect(world.level), dx, step);
        self.feet = self.feet + moved;
        if self.grounded() {
            self.stand_on(world.floor(self.rect(world.level), step, Floors::All));
        }
        if moved.x != dx {
            // A floor that holds him against a wall does not stop him walking away from it.
            if !self.grounded() || self.velocity.x.signum() == dx.signum() {
                self.velocity.x = 0;
            }
            if let Mode::Air(flight) = &mut self.mode {
                flight.drift = 0;
            }
        }
        moved.x == dx
    }
}
