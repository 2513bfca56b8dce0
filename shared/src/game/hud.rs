//! `[hud]`: what is shown over a level.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::entry::Entry;

/// The parts of the HUD that a game may leave out or ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HudParts {
    /// The coins found, in a level that has any.
    pub coins: bool,
    /// The deaths, once there has been one.
    pub deaths: bool,
    /// The clock.
    pub time: bool,
    /// The hero's stance and speed, until the player sets otherwise.
    pub stance: bool,
}

impl Default for HudParts {
    fn default() -> HudParts {
        HudParts { coins: true, deaths: true, time: true, stance: false }
    }
}

pub(super) fn read(section: &Entry) -> Result<HudParts> {
    let mut hud = HudParts::default();
    let HudParts { coins, deaths, time, stance } = &mut hud;
    let mut parts = [("coins", coins), ("deaths", deaths), ("time", time), ("stance", stance)];
    let names = parts.each_ref().map(|(name, _)| *name);
    section.each_key(&names, |index, entry| entry.flag().map(|shown| *parts[index].1 = shown))?;
    Ok(hud)
}
