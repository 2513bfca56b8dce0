//! What the game may do in the page: play the levels that the browser keeps, and hand over to the editor.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result};
use rungs_editor::store::Library;
use rungs_game::app::Host;
use rungs_game::content::{Campaign, LoadedLevel};
use rungs_game::platform::storage::Storage;
use rungs_shared::map::MemoryFiles;

use super::address::Place;

pub struct PageHost {
    pub storage: Arc<dyn Storage>,
    /// Where the player has asked to go.
    pub next: Rc<RefCell<Option<Place>>>,
}

impl PageHost {
    fn library(&self) -> Result<Library> {
        Library::of(&self.storage).context("this browser keeps no levels")
    }
}

impl Host for PageHost {
    fn load(&mut self, path: &Path) -> Result<LoadedLevel> {
        LoadedLevel::load(path, Rc::new(self.storage.clone()))
    }

    fn changed(&mut self) -> bool {
        false
    }

    fn changed_game(&mut self) -> Option<Result<(Campaign, Vec<String>)>> {
        None
    }

    fn browse(&self, _: &Path) -> Result<[Vec<PathBuf>; 2]> {
        Ok([Vec::new(), self.library()?.levels().into_iter().map(|level| level.path).collect()])
    }

    fn working_folder(&self) -> PathBuf {
        "/".into()
    }

    fn own_levels(&self) -> Option<PathBuf> {
        None
    }

    fn own_copy(&self, loaded: &LoadedLevel) -> Result<PathBuf> {
        let library = self.library()?;
        let mut kept = library.levels().into_iter().map(|level| level.path);
        if let Some(copy) = kept.find(|path| path.ends_with(&loaded.map.path)) {
            return Ok(copy);
        }
        let mut files = MemoryFiles::default();
        for path in loaded.map.files() {
            files.insert(&path, loaded.files.read(&path).with_context(|| path.display().to_string())?);
        }
        library.add(&loaded.title(), &files)?.pop().context("the level was not copied")
    }

    fn edit(&mut self, map: Option<&Path>) -> Result<()> {
        self.next.replace(Some(map.map_or(Place::Editor, |map| Place::Level(map.to_owned()))));
        Ok(())
    }

    fn can_quit(&self) -> bool {
        false
    }
}
