//! What a player can set.

use std::ops::RangeInclusive;

use rungs_shared::game::HudParts;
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
    /// Whether the hero's stance and speed are shown. Until the player says, the game does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stance: Option<bool>,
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
            stance: None,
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

    /// What the HUD shows in a game that asks for `parts`.
    pub fn hud(&self, parts: HudParts) -> HudParts {
        HudParts { stance: self.stance.unwrap_or(parts.stance), ..parts }
    }

    pub(super) fn within_range(mut self) -> Settings {
        self.speed = self.speed.clamp(*Settings::SPEEDS.start(), *Settings::SPEEDS.end());
        self.volumes.sounds = self.volumes.sounds.min(Volumes::FULL);
        self.volumes.music = self.volumes.music.min(Volumes::FULL);
        self
    }
}
