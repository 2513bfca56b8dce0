//! A browser's picker gives files by name alone. This puts each back where its map or tileset looks for it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use rungs_shared::game::is_map;
use rungs_shared::map::{self, Files, MemoryFiles};

/// Where the picked files are taken to be, deep enough for paths that go up.
const HOME: &str = "/picked/maps/maps/maps/maps/maps/maps";
const TOP: &str = "/picked";

/// Has each picked file in every folder, and notes where it was asked for.
struct Everywhere<'a> {
    files: &'a MemoryFiles,
    asked: RefCell<BTreeSet<PathBuf>>,
}

fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase()
}

impl<'a> Everywhere<'a> {
    fn find(&self, path: &Path) -> Option<(&'a Path, &'a [u8])> {
        // A path from the root of another computer is left to the loader, which tries its end.
        let name =
            path.file_name().filter(|_| path.starts_with(TOP) && !path.to_string_lossy().contains(':'))?;
        let exact = self.files.iter().find(|(own, _)| own.as_os_str() == name);
        exact.or_else(|| self.files.iter().find(|(own, _)| folded(own.as_os_str()) == folded(name)))
    }
}

impl Files for Everywhere<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.asked.borrow_mut().insert(path.to_owned());
        self.find(path).map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    fn exists(&self, path: &Path) -> bool {
        self.find(path).is_some()
    }
}

/// The same files with no folder that holds them all. Those that came with folders keep them.
pub fn laid_out(files: &MemoryFiles) -> MemoryFiles {
    let mut places: Vec<(PathBuf, Option<&[u8]>)> = Vec::new();
    let everywhere = Everywhere { files, asked: RefCell::default() };
    if files.iter().all(|(path, _)| path.components().count() == 1) {
        for (name, _) in files.iter() {
            let path = Path::new(HOME).join(name);
            let needed = match is_map(name, files) {
                true => map::load(&path, &everywhere).map(|map| map.files()).unwrap_or_default(),
                false if files.iter().any(|(name, _)| is_map(name, files)) => continue,
                false => map::load_tileset(&path, &everywhere).map(|_| Vec::new()).unwrap_or_default(),
            };
            everywhere.asked.borrow_mut().extend(needed);
        }
    }
    let mut placed = BTreeSet::new();
    for path in everywhere.asked.take().into_iter().filter(|path| path.starts_with(TOP)) {
        // A file that is missing counts too, so that there is a place for it if it is brought later.
        let found = everywhere.find(&path);
        placed.extend(found.map(|(name, _)| name));
        places
            .push((found.map_or(path.clone(), |(name, _)| path.with_file_name(name)), found.map(|it| it.1)));
    }
    let others = files.iter().filter(|(path, _)| !placed.contains(path));
    places.extend(others.map(|(path, bytes)| (Path::new(HOME).join(path), Some(bytes))));

    let first = places.first().map(|(path, _)| path.clone()).unwrap_or_default();
    let holds_all = |folder: &&Path| places.iter().all(|(path, _)| path.starts_with(folder));
    let top = first.ancestors().skip(1).find(holds_all).unwrap_or(Path::new(""));
    let present = places.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(top).ok()?, (*bytes)?)));
    present.fold(MemoryFiles::default(), |all, (path, bytes)| all.with(path, bytes))
}
