//! The profile's files in the user's own folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use rungs_shared::map::Files;

use super::{Format, Settings};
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

    fn path(&self, name: &str) -> Result<PathBuf> {
        let folder = match &self.instead_of_home {
            Some(folder) => folder.clone(),
            None if name.starts_with(Settings::NAME) => disk::config_folder()?,
            None => disk::data_folder()?,
        };
        Ok(folder.join(format!("{name}.json")))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.exists())
    }

    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name)?;
        match Disk.read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).with_context(|| format!("{}: cannot be read", path.display())),
        }
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<()> {
        disk::write(&self.path(name)?, text)
    }

    /// Says where the file now is.
    pub(super) fn rename(&self, name: &str, new_name: &str) -> Result<String> {
        let (path, aside) = (self.path(name)?, self.path(new_name)?);
        fs::rename(&path, &aside).with_context(|| format!("{}: cannot be kept aside", path.display()))?;
        Ok(aside.display().to_string())
    }
}
