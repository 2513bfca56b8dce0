//! Exports the map as a web page. That searches for a route first, so it is a job.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use rungs_game::export::{Export, Packer, Runtime, RuntimeKind};
use rungs_game::platform::jobs::Job;
use rungs_shared::map::{Files, MemoryFiles};

use super::{Session, file_name};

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
        self.say(format!("Exporting {}…", file_name(&path)));
        self.export = Some(Job::once(move || {
            let runtime = Runtime::find(RuntimeKind::Player, None)?;
            let export = Export::new(Packer::of_maps(vec![map], &pictures, &assets)?, &runtime)?;
            storage.write(&path, export.page.as_ref())?;
            Ok(export.warnings)
        }));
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
