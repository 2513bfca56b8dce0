//! What is remembered of a player: settings and progress, each in a versioned file that is saved at once.
//!
//! Several windows or tabs share the files, so each save reads the file afresh and changes only its own part.

mod adopt;
mod progress;
mod settings;
mod standing;
#[cfg(test)]
mod tests;

pub use progress::{Best, Progress, Record};
pub use settings::Settings;
pub use standing::Standing;

use std::cell::RefCell;

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::{Campaign, LoadedLevel};
use crate::platform::saved_data::{self, SavedData};

/// Something that is kept in the [`SavedData`], under its name.
trait Format: Serialize + DeserializeOwned {
    const NAME: &str;
    /// The version that is written, and the newest that is read.
    const VERSION: u32;

    fn from_json(version: u32, json: &[u8]) -> Result<Self>;

    fn parse(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let Header { version } = serde_json::from_slice(json)?;
        ensure!(version <= Self::VERSION, "is from a newer version of Rungs");
        Self::from_json(version, json)
    }
}

/// The names that a file which is not understood can be kept under.
fn kept_names(name: String) -> impl Iterator<Item = String> {
    (1..).map(move |number| format!("{name}.kept-{number}"))
}

impl Format for Settings {
    const NAME: &str = saved_data::SETTINGS;
    const VERSION: u32 = 1;

    fn from_json(_: u32, json: &[u8]) -> Result<Settings> {
        Ok(serde_json::from_slice::<Settings>(json)?.within_range())
    }
}

impl Format for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 2;

    fn from_json(version: u32, json: &[u8]) -> Result<Progress> {
        Ok(match version {
            ..=1 => serde_json::from_slice::<progress::Version1>(json)?.into(),
            _ => serde_json::from_slice(json)?,
        })
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A player's settings and progress. When storage fails, the game goes on with what is in memory.
pub struct Profile {
    /// This window's. [`Profile::change_settings`] stores a change.
    pub settings: Settings,
    progress: Progress,
    /// By level. A menu asks at every press, and each answer may play old runs.
    standings: RefCell<Vec<(String, Standing)>>,
    /// The id of the game whose progress this is. Games and maps with none share one file.
    game: Option<String>,
    storage: SavedData,
    troubles: Vec<String>,
}

impl Profile {
    /// The user's own.
    pub fn open() -> Profile {
        Profile::from_storage(SavedData::open())
    }

    /// The one that is kept in some storage.
    pub fn from_storage(storage: SavedData) -> Profile {
        let (settings, progress, standings) = Default::default();
        let mut profile =
            Profile { settings, progress, standings, game: None, storage, troubles: Vec::new() };
        let settings = profile.load();
        profile.settings = profile.noting(settings).flatten().unwrap_or_default();
        profile.load_progress();
        profile
    }

    /// Turns to a game's own progress, and takes in what its levels earned here before it had an id.
    pub fn enter(&mut self, game: &Campaign) {
        if std::mem::replace(&mut self.game, game.game().id.clone()) == self.game {
            return;
        }
        let earlier = std::mem::take(&mut self.progress);
        self.load_progress();
        self.take_in(adopt::under_new_keys(&earlier, game));
    }

    fn name_of<T: Format>(&self) -> String {
        let id = self.game.as_ref().filter(|_| T::NAME != Settings::NAME);
        id.map_or_else(|| T::NAME.to_owned(), |id| format!("games/{id}/{}", T::NAME))
    }

    fn load_progress(&mut self) {
        // An older Rungs puts this one's progress aside, as it cannot read it.
        for name in kept_names(self.name_of::<Progress>()) {
            let Ok(Some(kept)) = self.storage.read(&name) else { break };
            self.progress.merge(Progress::parse(&kept).unwrap_or_default());
        }
        self.catch_up();
    }

    /// What has been played.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What a level's records are worth on it as it is now, if it has ever been finished.
    pub fn standing(&self, level: &str, loaded: &LoadedLevel) -> Option<Standing> {
        // An edition takes a pass over the whole map, which a level never finished can do without.
        let edition = self.progress.has_finished(level).then(|| loaded.edition())?;
        let mut standings = self.standings.borrow_mut();
        if let Some((_, known)) =
            standings.iter().find(|(of, it)| of == level && it.record.edition == edition)
        {
            return Some(known.clone());
        }
        let standing = Standing::of(self.progress.records(level), &loaded.level, edition);
        standings.push((level.to_owned(), standing.clone()));
        Some(standing)
    }

    /// Makes one change both to this window's settings and to the stored ones, which another may have changed.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let saved = self.load().and_then(|stored| {
            let mut stored = stored.unwrap_or_else(|| self.settings.clone());
            change(&mut stored);
            self.save(&stored)
        });
        change(&mut self.settings);
        self.noting(saved);
    }

    /// Stores one level's record.
    pub fn save_record(&mut self, level: &str, record: Record) {
        self.progress.add(level, record);
        self.save_progress();
    }

    /// Takes in the records that another window has stored meanwhile, and says whether the file may be written.
    pub fn catch_up(&mut self) -> bool {
        self.standings.get_mut().clear();
        let stored = self.load::<Progress>();
        self.noting(stored).map(|stored| self.progress.merge(stored.unwrap_or_default())).is_some()
    }

    /// Takes over what an older page of a game has stored in this browser.
    pub fn adopt_for(&mut self, game: &Campaign) {
        let site = self.storage.read("site").ok().flatten().unwrap_or_default();
        let Ok(site) = serde_json::from_slice::<adopt::Site>(&site) else { return };
        self.take_in(site.progress_of(game));
    }

    fn take_in(&mut self, other: Progress) {
        let before = self.progress.clone();
        self.progress.merge(other);
        if self.progress != before {
            self.save_progress();
        }
    }

    /// What went wrong since the last call, to tell the player.
    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.troubles)
    }

    fn save_progress(&mut self) {
        if self.catch_up() {
            let saved = self.save(&self.progress);
            self.noting(saved);
        }
    }

    /// Moves a file that is not understood out of the way. After an error, the file must not be written.
    fn load<T: Format>(&mut self) -> Result<Option<T>> {
        let name = self.name_of::<T>();
        let Some(bytes) = self.storage.read(&name)? else { return Ok(None) };
        T::parse(&bytes).map(Some).or_else(|error| {
            let fault = match error.downcast_ref::<serde_json::Error>() {
                Some(cause) => format!("is damaged ({cause})"),
                None => error.to_string(),
            };
            let free = kept_names(name.clone()).find(|name| !self.storage.has(name)).unwrap_or_default();
            let place = self.storage.rename(&name, &free)?;
            self.troubles.push(format!("The {} file {fault}. It is kept as {place}", T::NAME));
            Ok(None)
        })
    }

    fn save<T: Format>(&self, content: &T) -> Result<()> {
        let text = serde_json::to_string_pretty(&Versioned { version: T::VERSION, content })?;
        self.storage.write(&self.name_of::<T>(), &(text + "\n"))
    }

    fn noting<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.troubles.push(format!("{error:#}"))).ok()
    }
}
