//! The buttons that are held during one tick.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};

bitflags::bitflags! {
    /// The buttons held during a tick. A press is the first tick that one is held.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u16 {
        /// Goes left.
        const LEFT = 1;
        /// Goes right.
        const RIGHT = 1 << 1;
        /// Grabs a ladder and climbs it.
        const UP = 1 << 2;
        /// Climbs down.
        const DOWN = 1 << 3;
        /// Jumps on a press, and higher while held.
        const JUMP = 1 << 4;
        /// Runs.
        const RUN = 1 << 5;
        /// Crouches.
        const CROUCH = 1 << 6;
        /// Pulls a lever, lifts or plants a stepladder, or boards or leaves the car.
        const USE = 1 << 7;
        /// Swaps the car's wheels and legs.
        const TRANSFORM = 1 << 8;
        /// Starts again from the spawn.
        const RESTART = 1 << 9;
        /// Raises the camera.
        const RAISE = 1 << 10;
        /// Lowers the camera.
        const LOWER = 1 << 11;
        /// Dashes, in a level that has the dash.
        const DASH = 1 << 12;
    }
}

const NO_BUTTON: &str = "wait";

impl Buttons {
    /// Each button's name in scripts, in the order that they are written.
    pub const NAMES: [(&'static str, Buttons); 13] = [
        ("run", Buttons::RUN),
        ("crouch", Buttons::CROUCH),
        ("up", Buttons::UP),
        ("down", Buttons::DOWN),
        ("left", Buttons::LEFT),
        ("right", Buttons::RIGHT),
        ("jump", Buttons::JUMP),
        ("dash", Buttons::DASH),
        ("use", Buttons::USE),
        ("transform", Buttons::TRANSFORM),
        ("restart", Buttons::RESTART),
        ("raise", Buttons::RAISE),
        ("lower", Buttons::LOWER),
    ];

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn horizontal(self) -> i64 {
        i64::from(self.contains(Buttons::RIGHT)) - i64::from(self.contains(Buttons::LEFT))
    }

    /// -1 for up, 1 for down, and 0 for neither or both.
    pub fn vertical(self) -> i64 {
        i64::from(self.contains(Buttons::DOWN)) - i64::from(self.contains(Buttons::UP))
    }
}

impl FromStr for Buttons {
    type Err = Error;

    fn from_str(text: &str) -> Result<Buttons> {
        let known = Buttons::NAMES.into_iter().chain([(NO_BUTTON, Buttons::empty())]);
        let button = |word: &str| {
            let found = known.clone().find(|(name, _)| name.eq_ignore_ascii_case(word));
            found.map(|(_, button)| button).ok_or_else(|| {
                let names: Vec<&str> = known.clone().map(|(name, _)| name).collect();
                anyhow!("\"{word}\" is not a button. The buttons are: {}", names.join(", "))
            })
        };
        text.split('+').map(button).collect()
    }
}

impl fmt::Display for Buttons {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let held = Buttons::NAMES.into_iter().filter(|&(_, button)| self.contains(button));
        let names: Vec<&str> = held.map(|(name, _)| name).collect();
        out.write_str(&if names.is_empty() { NO_BUTTON.to_owned() } else { names.join("+") })
    }
}
