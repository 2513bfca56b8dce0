//! Notes what the loader reads.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use rungs_shared::map::{Files, Image, MemoryFiles};

/// Keeps a copy of what a load reads, so that the text is surely the one that was parsed.
pub struct Recorder<'a> {
    files: &'a dyn Files,
    read: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Files for Recorder<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files
            .read(path)
            .inspect(|bytes| _ = self.read.borrow_mut().insert(path.to_owned(), bytes.clone()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.exists(path)
    }
}

impl<'a> Recorder<'a> {
    pub fn new(files: &'a dyn Files) -> Recorder<'a> {
        Recorder { files, read: RefCell::default() }
    }

    /// Adds the files of `images` to `pictures`, and all else that was read to `texts`.
    pub fn sort_into<'i>(
        self,
        texts: &mut MemoryFiles,
        pictures: &mut MemoryFiles,
        images: impl Iterator<Item = &'i Image>,
    ) {
        let mut read = self.read.into_inner();
        images
            .filter_map(|image| read.remove_entry(&image.path))
            .for_each(|(path, bytes)| pictures.insert(path, bytes));
        read.into_iter().for_each(|(path, bytes)| texts.insert(path, bytes));
    }
}
