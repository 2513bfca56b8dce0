//! Where a map's files come from.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// A disk, or files that are held in memory.
pub trait Files {
    /// The whole of one file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The same with no copy made, if it is one of those that are held in memory.
    fn held(&self, _path: &Path) -> Option<&[u8]> {
        None
    }

    /// The files and folders directly inside `folder`, each joined to it, in order of name.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Those of them whose names end in `.ending`. A watcher need not care about the others.
    fn list_ending_in(&self, folder: &Path, ending: &'static str) -> Vec<PathBuf> {
        let mut paths = self.list(folder).unwrap_or_default();
        paths.retain(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)));
        paths
    }

    /// Whether there is a file or a folder with exactly this path.
    fn exists(&self, path: &Path) -> bool;

    /// A path from the top of all these files. Only a disk has folders above the one that its paths start from.
    fn full_path(&self, path: &Path) -> PathBuf {
        tidy(path)
    }
}

/// The whole of one file, which is not copied if it is held in memory.
pub fn view<'a>(files: &'a dyn Files, path: &Path) -> io::Result<Cow<'a, [u8]>> {
    files.held(path).map_or_else(|| files.read(path).map(Cow::Owned), |bytes| Ok(bytes.into()))
}

impl<T: Files + ?Sized> Files for Arc<T> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        T::read(self, path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        T::list(self, folder)
    }

    fn list_ending_in(&self, folder: &Path, ending: &'static str) -> Vec<PathBuf> {
        T::list_ending_in(self, folder, ending)
    }

    fn exists(&self, path: &Path) -> bool {
        T::exists(self, path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        T::full_path(self, path)
    }
}

/// Files in memory: the built-in ones, those of an exported game, or a test's.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Cow<'static, [u8]>>);

impl MemoryFiles {
    /// Adds or replaces a file, from a `Vec<u8>` or from static bytes, which are not copied.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(tidy(path.as_ref()), bytes.into());
    }

    /// Removes a file, and gives its bytes.
    pub fn take(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.remove(&tidy(path)).map(Cow::into_owned).ok_or_else(|| io::ErrorKind::NotFound.into())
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
        self.held(path).map(<[u8]>::to_vec).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn held(&self, path: &Path) -> Option<&[u8]> {
        self.0.get(&tidy(path)).map(|bytes| &**bytes)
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

/// Files that hide those of the same path underneath.
pub struct Overlay<'a> {
    /// Looked at first.
    pub top: &'a dyn Files,
    /// Holds all the others.
    pub under: &'a dyn Files,
}

impl Files for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.top.read(path).or_else(|_| self.under.read(path))
    }

    fn held(&self, path: &Path) -> Option<&[u8]> {
        self.top.held(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let both = [self.top.list(folder), self.under.list(folder)];
        Ok(both.into_iter().flatten().flatten().collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.top.exists(path) || self.under.exists(path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        self.under.full_path(path)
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
