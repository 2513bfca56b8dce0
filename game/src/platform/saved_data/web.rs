//! Saved data in the browser's local storage.

use anyhow::{Result, ensure};

use crate::platform::page::{read_stored, write_stored};

/// Where the game's saved data is kept.
pub struct SavedData;

impl SavedData {
    pub(crate) fn open() -> SavedData {
        SavedData
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        read_stored(name).is_some()
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(read_stored(name).filter(|text| !text.is_empty()))
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<()> {
        store(name, text.as_bytes())
    }

    /// Says where the text now is.
    pub(crate) fn rename(&self, name: &str, new_name: &str) -> Result<String> {
        store(new_name, &read_stored(name).unwrap_or_default())?;
        self.write(name, "")?;
        Ok(new_name.to_owned())
    }
}

fn store(name: &str, text: &[u8]) -> Result<()> {
    ensure!(write_stored(name, text), "This browser does not let the game save its {name}");
    Ok(())
}
