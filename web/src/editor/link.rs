//! The level of a link, which is played from memory. Nothing is stored for it but a record, until it is remixed.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use rungs_editor::share::{self, SharedLevel};
use rungs_game::app::App;
use rungs_game::content::LoadedLevel;
use rungs_shared::map::Files;

pub struct Link {
    pub level: SharedLevel,
    /// The path that the game knows it by. Strangers' levels of one name must not share a record.
    pub key: PathBuf,
}

impl Link {
    /// Goes straight into its play, against the maker's ghost.
    pub fn open(code: &str, bundle: &dyn Files, app: &mut App) -> Result<Link> {
        let level = share::decode(code, bundle)?;
        let mut loaded = LoadedLevel::load(&level.path, Rc::new(level.files.clone()))?;
        let key = Path::new("links").join(loaded.edition()).join(&level.path);
        loaded.map.path.clone_from(&key);
        let session = app.play(loaded, None);
        level.run.iter().for_each(|run| session.race(run));
        Ok(Link { level, key })
    }
}
