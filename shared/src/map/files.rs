//! Where a map's files come from, and how the paths inside them are followed.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};

/// A disk, or files that are held in memory.
pub trait Files {
    /// The whole of one file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The files and folders directly inside `folder`, each joined to it, in order of name.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Whether there is a file or a folder with exactly this path.
    fn exists(&self, path: &Path) -> bool;
}

/// Files in memory: the built-in ones, those of an exported game, or a test's.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Cow<'static, [u8]>>);

impl MemoryFiles {
    /// Adds or replaces a file, from a `Vec<u8>` or from static bytes, which are not copied.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(tidy(path.as_ref()), bytes.into());
    }

    /// The same files and a copy of one more.
    #[must_use]
    pub fn with(mut self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> MemoryFiles {
        self.insert(path, bytes.as_ref().to_vec());
        self
    }

    /// Every file, in order of path.
    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_path(), &**bytes))
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(&tidy(path)).map(|bytes| bytes.to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let inside = tidy(folder);
        let names = self.0.keys().filter_map(|path| path.strip_prefix(&inside).ok()?.components().next());
        Ok(names.map(|name| folder.join(name)).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        let path = tidy(path);
        self.0.range(path.clone()..).next().is_some_and(|(found, _)| found.starts_with(&path))
    }
}

/// Files in memory that hide those of the same path underneath.
pub struct Overlay<'a> {
    /// Looked at first.
    pub top: &'a MemoryFiles,
    /// Holds all the others.
    pub under: &'a dyn Files,
}

impl Files for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.top.read(path).or_else(|_| self.under.read(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let both = [self.top.list(folder), self.under.list(folder)];
        Ok(both.into_iter().flatten().flatten().collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.top.exists(path) || self.under.exists(path)
    }
}

/// Removes each `.`, and each `..` with the name before it, as Tiled does: without asking the disk.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match (part, tidy.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = tidy.pop(),
            _ => tidy.push(part),
        }
    }
    tidy
}

/// The file that `written` names inside the file `from`. It may have either slash and any letter case.
/// If there is none, this is where it should have been.
pub fn locate(files: &dyn Files, from: &Path, written: &str) -> PathBuf {
    let folder = from.parent().unwrap_or(Path::new(""));
    let written = written.replace('\\', "/");
    let wanted = tidy(&folder.join(&written));
    let is_absolute = written.starts_with('/') || written.get(1..3) == Some(":/");
    // A path from the root of another computer: its end often still fits beside the map.
    let ends = written.match_indices('/').filter(|_| is_absolute).map(|(at, _)| &written[at + 1..]);
    let ends = ends.clone().skip(ends.count().saturating_sub(8));
    in_any_case(files, &wanted)
        .or_else(|| {
            ends.filter(|end| !end.is_empty()).find_map(|end| in_any_case(files, &tidy(&folder.join(end))))
        })
        .unwrap_or(wanted)
}

fn in_any_case(files: &dyn Files, path: &Path) -> Option<PathBuf> {
    if files.exists(path) {
        return Some(path.to_owned());
    }
    let folded = |path: &Path| path.file_name().map(|name| name.to_string_lossy().to_lowercase());
    // Two folders may differ only in case, so every match is followed.
    let mut matches = vec![PathBuf::new()];
    for part in path.components() {
        let Component::Normal(name) = part else {
            matches.iter_mut().for_each(|found| found.push(part));
            continue;
        };
        let wanted = folded(Path::new(name));
        let inside = |folder: &PathBuf| {
            let mut found = files.list(folder).unwrap_or_default();
            found.retain(|entry| folded(entry) == wanted);
            if found.is_empty() && files.exists(&folder.join(name)) {
                found.push(folder.join(name)); // The folder may be entered but not listed.
            }
            found
        };
        matches = matches.iter().flat_map(inside).take(8).collect();
    }
    matches.into_iter().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(from: &str, written: &str) -> PathBuf {
        let files = MemoryFiles::default().with("game/Art/Été.png", "").with("game/art/other.png", "");
        locate(&files, Path::new(from), written)
    }

    #[test]
    fn a_path_may_have_either_slash_and_any_case() {
        assert_eq!(found("game/maps/a.tmx", "..\\ART\\éTÉ.PNG"), Path::new("game/Art/Été.png"));
        assert_eq!(found("game/a.tmx", "./Art/Other.png"), Path::new("game/art/other.png"));
    }

    #[test]
    fn a_path_from_another_computer_is_found_by_its_end() {
        assert_eq!(
            found("game/a.tmx", "C:\\Users\\me\\game\\art\\other.png"),
            Path::new("game/art/other.png")
        );
        assert_eq!(found("game/art/a.tmx", "/Users/me/other.png"), Path::new("game/art/other.png"));
    }

    #[test]
    fn a_missing_file_is_where_it_should_have_been() {
        assert_eq!(found("game/a.tmx", "../../gone.png"), Path::new("../gone.png"));
    }
}
