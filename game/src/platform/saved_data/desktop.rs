//! Saved data as files in the user's own folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use rungs_shared::map::Files;

use super::SETTINGS;
use crate::platform::storage::disk::{self, Disk};
use crate::platform::storage::{Storage, UserFolder};

/// Where the game's saved data is kept.
pub struct SavedData {
    instead_of_home: Option<PathBuf>,
}

impl SavedData {
    pub(crate) fn open() -> SavedData {
        SavedData { instead_of_home: None }
    }

    /// Both files in one folder.
    pub fn in_folder(folder: &Path) -> SavedData {
        SavedData { instead_of_home: Some(folder.to_owned()) }
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        let folder = match &self.instead_of_home {
            Some(folder) => folder.clone(),
            None if name.starts_with(SETTINGS) => Disk.user_folder(UserFolder::Config)?,
            None => Disk.user_folder(UserFolder::Data)?,
        };
        Ok(folder.join(format!("{name}.json")))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.exists())
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name)?;
        match Disk.read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).with_context(|| format!("{}: cannot be read", path.display())),
        }
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<()> {
        disk::write(&self.path(name)?, text)
    }

    /// Says where the file now is.
    pub(crate) fn rename(&self, name: &str, new_name: &str) -> Result<String> {
        let (path, aside) = (self.path(name)?, self.path(new_name)?);
        fs::rename(&path, &aside).with_context(|| format!("{}: cannot be kept aside", path.display()))?;
        Ok(aside.display().to_string())
    }
}
