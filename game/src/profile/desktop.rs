//! The profile's files in the user's own folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use rungs_shared::map::Files;

use super::Stored;
use crate::disk::{self, Disk};

/// Where a profile is kept.
pub struct Storage {
    instead_of_home: Option<PathBuf>,
}

impl Storage {
    pub(super) fn open() -> Storage {
        Storage { instead_of_home: None }
    }

    /// Both files in one folder.
    pub fn in_folder(folder: &Path) -> Storage {
        Storage { instead_of_home: Some(folder.to_owned()) }
    }

    fn path(&self, file: Stored) -> Result<PathBuf> {
        let folder = match (&self.instead_of_home, file) {
            (Some(folder), _) => folder.clone(),
            (None, Stored::Settings) => disk::config_folder()?,
            (None, Stored::Progress) => disk::data_folder()?,
        };
        Ok(folder.join(file.name()).with_extension("json"))
    }

    pub(super) fn read(&self, file: Stored) -> Result<Option<Vec<u8>>> {
        let path = self.path(file)?;
        match Disk.read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).with_context(|| format!("{}: cannot be read", path.display())),
        }
    }

    pub(super) fn write(&self, file: Stored, text: &str) -> Result<()> {
        disk::write(&self.path(file)?, text)
    }

    /// Gives the file a name that none has yet, and says which.
    pub(super) fn keep_aside(&self, file: Stored) -> Result<String> {
        let path = self.path(file)?;
        let mut names = (1..).map(|number| path.with_extension(format!("kept-{number}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&path, &aside).with_context(|| format!("{}: cannot be kept aside", path.display()))?;
        Ok(aside.display().to_string())
    }
}
