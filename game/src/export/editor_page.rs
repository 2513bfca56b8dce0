//! What the page with the editor holds: the built-in maps and assets as they are, since it has the readers for them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rungs_shared::game::Game;
use rungs_shared::map::{Files, MemoryFiles};

use crate::content::Pack;

/// The font that gives the editor's panels Vietnamese and Japanese, in gzip.
pub const PANEL_FONT: &str = "assets/fonts/mplus1-light.otf.gz";
/// Its Latin letters, which a page has in its place: the whole would be a third of the page.
const PANEL_FONT_LATIN: &str = "assets/fonts/mplus1-light-latin.otf.gz";

pub fn pack_bundle(bundle: &dyn Files) -> Result<Vec<u8>> {
    let mut files = MemoryFiles::default();
    let mut paths = Vec::from(["assets", "maps"].map(PathBuf::from));
    while let Some(path) = paths.pop() {
        let from = if path == Path::new(PANEL_FONT) { Path::new(PANEL_FONT_LATIN) } else { &path };
        match bundle.read(from) {
            _ if path == Path::new(PANEL_FONT_LATIN) => {}
            Ok(bytes) => files.insert(&path, bytes),
            Err(_) => paths.extend(bundle.list(&path).with_context(|| path.display().to_string())?),
        }
    }
    Pack { game: Game::default(), files }.encode()
}

/// The files in such a page.
pub fn unpack_bundle(bytes: &'static [u8]) -> Result<MemoryFiles> {
    Ok(Pack::decode(bytes)?.files)
}
