//! What a player can set.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::audio::Volumes;
use crate::controls::Bindings;
use crate::play::Assists;

/// Whatever a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Of sounds and music.
    pub volumes: Volumes,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether the best run's ghost races the hero.
    pub ghost: bool,
    /// The game's speed in per cent.
    pub speed: u8,
    /// Whether only a pit can kill.
    pub invincible: bool,
    /// Whether screen shake and flashing are off.
    pub calm: bool,
    /// Keys and buttons.
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        let (volumes, bindings) = Default::default();
        Settings {
            volumes,
            full_screen: false,
            ghost: true,
            speed: 100,
            invincible: false,
            calm: false,
            bindings,
        }
    }
}

impl Settings {
    /// The speeds that the game may have.
    pub const SPEEDS: RangeInclusive<u8> = 50..=100;

    /// The assists, as play takes them.
    pub fn assists(&self) -> Assists {
        Assists { speed: f32::from(self.speed) / 100.0, invincible: self.invincible, calm: self.calm }
    }

    pub(super) fn within_range(mut self) -> Settings {
        self.speed = self.speed.clamp(*Settings::SPEEDS.start(), *Settings::SPEEDS.end());
        self.volumes.sounds = self.volumes.sounds.min(Volumes::FULL);
        self.volumes.music = self.volumes.music.min(Volumes::FULL);
        self
    }
}
