//! What is remembered of a player: settings and progress, each in a versioned file that is saved at once.

mod progress;
mod settings;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod storage;
#[cfg(test)]
mod tests;

pub use progress::{Best, Progress, Record};
pub use settings::Settings;
pub use storage::Storage;

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version that is written, and the newest that is read.
const VERSION: u32 = 1;

/// The two things that are stored. Each platform's `Storage` can `read`, `write` and `keep_aside` one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stored {
    Settings,
    Progress,
}

impl Stored {
    fn name(self) -> &'static str {
        match self {
            Stored::Settings => "settings",
            Stored::Progress => "progress",
        }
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
    /// Call [`Profile::save_settings`] after a change.
    pub settings: Settings,
    progress: Progress,
    storage: Storage,
    troubles: Vec<String>,
}

impl Profile {
    /// The user's own.
    pub fn open() -> Profile {
        Profile::from_storage(Storage::open())
    }

    /// The one that is kept in some storage.
    pub fn from_storage(storage: Storage) -> Profile {
        let (settings, progress) = Default::default();
        let mut profile = Profile { settings, progress, storage, troubles: Vec::new() };
        let settings = profile.load(Stored::Settings);
        profile.settings = profile.noting(settings).flatten().map(Settings::within_range).unwrap_or_default();
        let progress = profile.load(Stored::Progress);
        profile.progress = profile.noting(progress).flatten().unwrap_or_default();
        profile
    }

    /// What has been played.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Stores the settings.
    pub fn save_settings(&mut self) {
        let saved =
            self.load::<Settings>(Stored::Settings).and_then(|_| self.save(Stored::Settings, &self.settings));
        self.noting(saved);
    }

    /// Stores one level's record, keeping what another window of the game has stored meanwhile.
    pub fn save_record(&mut self, level: &str, record: Record) {
        self.progress.add(level, record);
        let saved = self.load(Stored::Progress).and_then(|stored: Option<Progress>| {
            self.progress.fill_in_from(stored.unwrap_or_default());
            self.save(Stored::Progress, &self.progress)
        });
        self.noting(saved);
    }

    /// What went wrong since the last call, to tell the player.
    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.troubles)
    }

    /// Moves a file that is not understood out of the way. After an error, the file must not be written.
    fn load<T: DeserializeOwned>(&mut self, file: Stored) -> Result<Option<T>> {
        let Some(bytes) = self.storage.read(file)? else { return Ok(None) };
        parse(&bytes).map(Some).or_else(|error| {
            let fault = match error.downcast_ref::<serde_json::Error>() {
                Some(cause) => format!("is damaged ({cause})"),
                None => error.to_string(),
            };
            let place = self.storage.keep_aside(file)?;
            self.troubles.push(format!("The {} file {fault}. It is kept as {place}", file.name()));
            Ok(None)
        })
    }

    fn save(&self, file: Stored, content: &impl Serialize) -> Result<()> {
        self.storage
            .write(file, &(serde_json::to_string_pretty(&Versioned { version: VERSION, content })? + "\n"))
    }

    fn noting<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.troubles.push(format!("{error:#}"))).ok()
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    ensure!(serde_json::from_slice::<Header>(bytes)?.version <= VERSION, "is from a newer version of Rungs");
    Ok(serde_json::from_slice(bytes)?)
}
