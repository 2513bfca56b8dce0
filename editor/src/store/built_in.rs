//! The built-in tileset. It lives in a folder that no disk has, until a save writes it beside the map.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rungs_shared::map::{Files, Map, MemoryFiles};

const NAME: &str = "orchard";
const EXTENSIONS: [&str; 2] = ["tsx", "png"];

fn folder() -> PathBuf {
    const FOLDER: &str = "/rungs-built-in";
    std::path::absolute(FOLDER).unwrap_or_else(|_| FOLDER.into())
}

/// The path of a map that has never been saved.
pub fn untitled() -> PathBuf {
    folder().join("untitled")
}

pub fn holds(path: &Path) -> bool {
    path.starts_with(folder())
}

/// The tileset and its picture.
pub fn paths() -> [PathBuf; 2] {
    beside(&untitled(), 1)
}

/// Where they can go beside a map: `orchard.tsx`, then `orchard-2.tsx` and so on.
pub fn beside(map: &Path, choice: u32) -> [PathBuf; 2] {
    let name = if choice == 1 { NAME.to_owned() } else { format!("{NAME}-{choice}") };
    EXTENSIONS.map(|extension| map.with_file_name(format!("{name}.{extension}")))
}

pub fn is_in(map: &Map) -> bool {
    map.tilesets.iter().any(|tileset| tileset.path.as_deref().is_some_and(holds))
}

/// Copies the two files out of the game's assets.
pub fn read(bundle: &dyn Files) -> Result<MemoryFiles> {
    let mut files = MemoryFiles::default();
    for (from, to) in beside(Path::new("assets/tilesets/any"), 1).into_iter().zip(paths()) {
        files.insert(to, bundle.read(&from).with_context(|| from.display().to_string())?);
    }
    Ok(files)
}
