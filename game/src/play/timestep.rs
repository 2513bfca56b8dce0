//! Turns frames of any length into ticks of 1/60 s, and the keys of each frame into the buttons of each tick.

use rungs_shared::Buttons;
use rungs_shared::geometry::TICKS_PER_SECOND;

/// After a stall the game slows down instead of playing on unseen.
pub const LONGEST_FRAME: f32 = 0.1;

/// Frame times are rounded, so a frame that ends this near a tick's end, in ticks, ends with it.
const SLACK: f64 = 0.01;

/// Runs each tick as soon as the display needs any of it, which keeps the delay from a key to the screen least.
#[derive(Debug, Default)]
pub struct Timestep {
    /// How much of the newest tick has not been shown yet.
    ahead: f64,
}

impl Timestep {
    /// Lets time pass, and gives the number of ticks to run.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.ahead -= f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let due = (-self.ahead - SLACK).ceil().max(0.0);
        self.ahead += due;
        due as u32
    }

    /// Where the display is between the last tick but one (0) and the last (1).
    pub fn blend(&self) -> f64 {
        (1.0 - self.ahead).min(1.0)
    }
}

/// Keeps each press until a tick has seen it.
#[derive(Debug, Default)]
pub struct ButtonLatch {
    held: Buttons,
    pressed: Buttons,
    last_tick: Buttons,
}

impl ButtonLatch {
    /// Takes in one frame's keys.
    pub fn note(&mut self, held: Buttons, pressed: Buttons) {
        self.held = held;
        self.pressed |= pressed;
    }

    /// The buttons of the next tick.
    pub fn take(&mut self) -> Buttons {
        // A button let go and pressed again between two ticks needs one tick up, or the press would not show.
        let again = self.pressed & self.last_tick;
        self.last_tick = (self.held | self.pressed) - again;
        self.pressed = again;
        self.last_tick
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Buttons = Buttons::empty();
    const JUMP: Buttons = Buttons::JUMP;

    #[test]
    fn a_minute_is_3600_ticks_at_any_frame_rate() {
        for rate in [24, 30, 60, 75, 144, 1000] {
            let mut timestep = Timestep::default();
            let ticks: u32 = (0..60 * rate).map(|_| timestep.advance(1.0 / rate as f32)).sum();
            assert_eq!(ticks, 3600, "at {rate} frames a second");
        }
    }

    #[test]
    fn the_display_moves_evenly_between_ticks() {
        let (mut timestep, mut ticks) = (Timestep::default(), 0);
        for frame in 1..300 {
            ticks += timestep.advance(1.0 / 144.0);
            let shown = f64::from(ticks - 1) + timestep.blend();
            assert!((shown - f64::from(frame) * 60.0 / 144.0).abs() < 0.011, "frame {frame} shows {shown}");
        }
    }

    #[test]
    fn a_tap_between_two_ticks_is_one_tick_long() {
        let mut latch = ButtonLatch::default();
        latch.note(NONE, JUMP);
        latch.note(NONE, NONE);
        assert_eq!([latch.take(), latch.take(), latch.take()], [JUMP, NONE, NONE]);
    }

    #[test]
    fn a_second_press_with_no_tick_between_is_still_a_press() {
        let mut latch = ButtonLatch::default();
        latch.note(JUMP, JUMP);
        assert_eq!(latch.take(), JUMP);
        latch.note(JUMP, JUMP);
        assert_eq!([latch.take(), latch.take(), latch.take()], [NONE, JUMP, JUMP]);
    }
}
