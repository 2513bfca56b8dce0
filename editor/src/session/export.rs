//! Exports the map, or the whole game that it is in, as a web page. That searches for a route first, so it is a job.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rungs_game::export::{Export, Packer, Runtime, RuntimeKind};
use rungs_game::platform::jobs::Job;
use rungs_shared::game::{Assets, Game, Layered};
use rungs_shared::map::{Files, MemoryFiles};

use super::{Session, file_name};
use crate::game_file::worlds_of;

impl Session {
    pub(super) fn export(&mut self, path: PathBuf) {
        self.finish_export();
        if self.store.is_part_of(self.editor.map(), &path) {
            let cause =
                anyhow!("{}: the map is made of this file, so it will not be replaced", path.display());
            return self.fail("Not exported", &cause);
        }
        let (map, assets, storage) =
            (self.editor.map().clone(), self.assets().clone(), self.storage().clone());
        let mut pictures = MemoryFiles::default();
        for image in map.images() {
            if let Ok(bytes) = self.files().read(&image.path) {
                pictures.insert(&image.path, bytes);
            }
        }
        let game = match self.unsaved_game() {
            Ok(game) => game,
            Err(cause) => return self.fail("Not exported", &cause),
        };
        self.say(format!("Exporting {}…", file_name(&path)));
        self.export = Some(Job::once(move || {
            let runtime = Runtime::find(RuntimeKind::Player, None)?;
            let of_map = || Packer::of_maps(vec![map], &pictures, &assets);
            let export = Export::new(game.as_ref().map_or_else(of_map, Packer::of_game)?, &runtime)?;
            storage.write(&path, export.page.as_ref())?;
            Ok(export.warnings)
        }));
    }

    /// The game of which the map is a level, with the map as it is now.
    pub(super) fn unsaved_game(&self) -> Result<Option<Assets>> {
        let Some((folder, path)) = self.assets().game.folder.as_ref().zip(self.path()) else {
            return Ok(None);
        };
        if !worlds_of(&self.assets().game, &**self.storage())
            .iter()
            .flat_map(|world| &world.levels)
            .any(|level| self.assets().game.path_of(level) == path)
        {
            return Ok(None);
        }
        let own = Arc::new(self.store.unsaved_files(self.editor.map())?);
        let files = Layered { folder: Some(PathBuf::new()), own, under: self.storage().clone() };
        Ok(Some(Assets::new(Game::open(folder, &files)?, Arc::new(files), self.bundle().clone())))
    }

    /// Says whether an export has just ended.
    pub(super) fn poll_export(&mut self) -> bool {
        let outcome = self.export.as_mut().and_then(|export| export.poll().pop());
        self.export.take_if(|export| export.is_finished()).map(|_| self.exported(outcome)).is_some()
    }

    /// Waits for any export that is running. Gives `false` if it failed.
    pub(super) fn finish_export(&mut self) -> bool {
        self.export.take().is_none_or(|export| self.exported(export.wait()))
    }

    /// Tells the user how an export ended, and says whether it succeeded.
    fn exported(&mut self, outcome: Option<Result<Vec<String>>>) -> bool {
        match outcome.unwrap_or_else(|| Err(anyhow!("the export stopped"))) {
            Ok(warnings) => {
                self.say("Exported. Open the page in a browser to play it.");
                warnings.into_iter().for_each(|warning| self.warn(warning));
                true
            }
            Err(cause) => {
                self.fail("Not exported", &cause);
                false
            }
        }
    }
}
