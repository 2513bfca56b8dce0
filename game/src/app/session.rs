//! One level being played, with what the menus need to know of it.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use rungs_shared::{Replay, Script};

use super::commands::Place;
use super::par::Par;
use super::results::Finish;
use crate::campaign::Stage;
use crate::play::Play;
use crate::profile::Profile;

/// From the start of a level to leaving it.
pub struct Session {
    /// The level.
    pub stage: Rc<Stage>,
    /// Its play.
    pub play: Play,
    /// The cell that it began in, if not at the spawn.
    pub at: Option<[i32; 2]>,
    pub(super) place: Place,
    /// What its record is stored under.
    pub(super) key: String,
    /// Why this run can set no record, whatever happens in it.
    pub(super) no_record: Option<&'static str>,
    pub(super) par: Par,
    pub(super) finish: Option<Finish>,
}

impl Session {
    pub(super) fn new(
        place: Place,
        key: String,
        title: &str,
        stage: Rc<Stage>,
        at: Option<[i32; 2]>,
        profile: &Profile,
    ) -> Session {
        let mut play = stage.play(at);
        play.assists = profile.settings.assists();
        play.set_title(title);
        let record = profile.standing(&key, &stage).map(|standing| standing.record);
        let ghost = record.as_ref().and_then(|record| record.best.as_ref()?.script.parse::<Script>().ok());
        if let Some(script) = ghost.filter(|_| profile.settings.ghost && at.is_none()) {
            play.race(&script);
        }
        let no_record = at.map(|_| "Begun part of the way, so no record is set.");
        // Only a par that was found on this very edition spares the search.
        let par = record.and_then(|record| profile.progress().record(&key, &record.edition)?.par);
        Session {
            stage,
            play,
            at,
            place,
            key,
            no_record,
            par: par.map_or(Par::Unsought, |ticks| Par::Settled(Some(ticks))),
            finish: None,
        }
    }

    /// Plays a replay back instead of the keys.
    pub fn watch(&mut self, replay: &Replay) {
        self.play.watch(replay);
        self.no_record = Some("A replay sets no record.");
    }

    /// Takes a changed map, or shows why not and plays on in the last good one.
    pub(super) fn reloaded(&mut self, stage: Result<Stage>) {
        self.play.set_banner(stage.as_ref().err().map(|error| format!("{error:#}")));
        let Ok(stage) = stage else { return };
        self.play.replace_level(Arc::clone(&stage.level));
        self.play.notify(stage.warnings.first().map_or("Reloaded", String::as_str));
        self.no_record = Some("The map changed, so no record is set.");
        (self.stage, self.par) = (Rc::new(stage), Par::Unsought);
    }
}
