//! One level being played, with what the menus need to know of it.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use rungs_shared::{Replay, Script};

use super::command::LevelId;
use super::par::Par;
use crate::content::LoadedLevel;
use crate::play::{Outcome, Play};
use crate::profile::{Profile, Record};

/// A run that has been won.
pub(super) struct Finish {
    pub outcome: Outcome,
    /// What of it counts.
    pub record: Record,
    pub best_before: Option<u32>,
    pub had_golden_rung: bool,
    /// The time of a record that no longer wins.
    pub earlier: Option<u32>,
}

/// From the start of a level to leaving it.
pub struct LevelSession {
    /// The level.
    pub loaded: Rc<LoadedLevel>,
    /// Its play.
    pub play: Play,
    /// The cell that it began in, if not at the spawn.
    pub at: Option<[i32; 2]>,
    pub(super) id: LevelId,
    /// What its record is stored under.
    pub(super) key: String,
    /// Why this run can set no record, whatever happens in it.
    pub(super) no_record: Option<&'static str>,
    pub(super) par: Par,
    pub(super) finish: Option<Finish>,
    /// The run that came with a shared level.
    pub rival: Option<Script>,
}

impl LevelSession {
    pub(super) fn new(
        id: LevelId,
        key: String,
        title: &str,
        loaded: Rc<LoadedLevel>,
        at: Option<[i32; 2]>,
        profile: &Profile,
    ) -> LevelSession {
        let mut play = loaded.play(at);
        play.assists = profile.settings.assists();
        play.set_title(title);
        let record = profile.standing(&key, &loaded).map(|standing| standing.record);
        let ghost = record.as_ref().and_then(|record| record.best.as_ref()?.script.parse::<Script>().ok());
        if let Some(script) = ghost.filter(|_| profile.settings.ghost && at.is_none()) {
            play.race(&script);
        }
        let no_record = at.map(|_| "Begun part of the way, so no record is set.");
        // Only a par that was found on this very edition spares the search.
        let par = record.and_then(|record| profile.progress().record(&key, &record.edition)?.par);
        LevelSession {
            loaded,
            play,
            at,
            id,
            key,
            no_record,
            par: par.map_or(Par::Unsought, |ticks| Par::Settled(Some(ticks))),
            finish: None,
            rival: None,
        }
    }

    /// Shows somebody else's run as the ghost, in place of the player's best, also after a restart.
    pub fn race(&mut self, run: &Script) {
        if self.at.is_none() {
            self.play.race(run);
            self.rival = Some(run.clone());
        }
    }

    /// Plays a replay back instead of the keys.
    pub fn watch(&mut self, replay: &Replay) {
        self.play.watch(replay);
        self.no_record = Some("A replay sets no record.");
    }

    /// Takes a changed map, or shows why not and plays on in the last good one.
    pub(super) fn reloaded(&mut self, loaded: Result<Rc<LoadedLevel>>) {
        self.play.set_banner(loaded.as_ref().err().map(|error| format!("{error:#}")));
        let Ok(loaded) = loaded else { return };
        self.play.replace_level(Arc::clone(&loaded.level));
        self.play.notify(loaded.warnings.first().map_or("Reloaded", String::as_str));
        if loaded.edition() != self.loaded.edition() {
            (self.no_record, self.par) = (Some("The map changed, so no record is set."), Par::Unsought);
        }
        self.loaded = loaded;
    }
}
