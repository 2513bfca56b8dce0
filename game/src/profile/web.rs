//! The profile in the browser's local storage.

use anyhow::{Result, ensure};

use super::Stored;
use crate::browser::{read_stored, write_stored};

/// Where a profile is kept.
pub struct Storage;

impl Storage {
    pub(super) fn open() -> Storage {
        Storage
    }

    pub(super) fn read(&self, file: Stored) -> Result<Option<Vec<u8>>> {
        Ok(read_stored(file.name()).filter(|text| !text.is_empty()))
    }

    pub(super) fn write(&self, file: Stored, text: &str) -> Result<()> {
        store(file.name(), text.as_bytes())
    }

    /// Gives the text a name that none has yet, and says which.
    pub(super) fn keep_aside(&self, file: Stored) -> Result<String> {
        let mut names = (1..).map(|number| format!("{}.kept-{number}", file.name()));
        let aside = names.find(|name| read_stored(name).is_none()).unwrap_or_default();
        store(&aside, &read_stored(file.name()).unwrap_or_default())?;
        self.write(file, "")?;
        Ok(aside)
    }
}

fn store(name: &str, text: &[u8]) -> Result<()> {
    ensure!(write_stored(name, text), "This browser does not let the game save its {name}");
    Ok(())
}
