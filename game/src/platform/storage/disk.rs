//! The real file system: bounded reads, writes that cannot be torn, and the user's own folders.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use directories::ProjectDirs;
use rungs_shared::map::{Files, limits, tidy};
use tempfile::NamedTempFile;

use super::{Lock, StagedFile, Stamp, Storage, UserFolder, cannot_write, not_a_file};

/// The bytes that a scan reads at a time.
const PIECE: usize = 1 << 16;

/// The files on this computer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

/// A plain file that is within the limit, as long as it is now.
fn open(path: &Path) -> io::Result<io::Take<File>> {
    // Asked before opening, because to open a pipe waits for its writer.
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(not_a_file(if facts.is_dir() { "a folder" } else { "a device or a pipe" }));
    }
    if facts.len() > limits::FILE_BYTES {
        let most = limits::FILE_BYTES >> 20;
        return Err(io::Error::other(format!("it is past the limit of {most} MB for one file")));
    }
    Ok(File::open(path)?.take(facts.len()))
}

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut file = open(path)?;
        let mut bytes = Vec::with_capacity(file.limit() as usize);
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(Path::new(".").join(folder))?;
        let mut paths: Vec<_> = entries.flatten().map(|entry| folder.join(entry.file_name())).collect();
        paths.sort();
        Ok(paths)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        self.absolute(&Path::new(".").join(path)).unwrap_or_else(|_| tidy(path))
    }
}

impl Storage for Disk {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let facts = path.metadata().ok().filter(|facts| facts.is_file())?;
        let written = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stamp { revision: written.unwrap_or_default().as_nanos(), bytes: facts.len() })
    }

    fn scan(&self, path: &Path, visit: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        let (mut file, mut piece) = (open(path)?, Vec::with_capacity(PIECE));
        while file.by_ref().take(PIECE as u64).read_to_end(&mut piece)? > 0 {
            visit(&piece);
            piece.clear();
        }
        Ok(())
    }

    fn is_taken(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn absolute(&self, path: &Path) -> Result<PathBuf> {
        Ok(tidy(&std::path::absolute(path).with_context(|| format!("{path:?} is not a path"))?))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    fn stage(&self, path: &Path, bytes: &[u8]) -> Result<Box<dyn StagedFile + '_>> {
        Ok(Box::new(Staged::new(path, bytes)?))
    }

    fn remove(&self, path: &Path) -> Result<()> {
        match fs::remove_file(path) {
            Err(why) if why.kind() != io::ErrorKind::NotFound => Err(why).context(path.display().to_string()),
            _ => Ok(()),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        fs::rename(from, to).with_context(|| from.display().to_string())
    }

    fn lock(&self, path: &Path) -> Result<Option<Lock>> {
        let folder = folder_of(path);
        let open = |()| File::options().write(true).create(true).truncate(false).open(path);
        let file =
            fs::create_dir_all(&folder).and_then(open).with_context(|| folder.display().to_string())?;
        // A disk that has no locks still keeps the work.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(None);
        }
        let path = path.to_owned();
        Ok(Some(Lock::released_by(move || {
            _ = fs::remove_file(path);
            drop(file);
        })))
    }

    fn user_folder(&self, folder: UserFolder) -> Result<PathBuf> {
        let folders = ProjectDirs::from("", "", "rungs").context("this user has no home folder")?;
        Ok(PathBuf::from(match folder {
            UserFolder::Config => folders.config_dir(),
            UserFolder::Data => folders.data_dir(),
            UserFolder::State => folders.state_dir().unwrap_or(folders.data_local_dir()),
        }))
    }
}

/// A file that is written in full beside its target. Dropping it leaves the target as it was.
pub struct Staged {
    file: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    /// Writes `bytes` beside `path`, making its folder if need be.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Staged> {
        // A link stays a link: what it points to is replaced.
        let target = Disk.real_path(path);
        let file = stage(&target, bytes).with_context(|| cannot_write(path))?;
        Ok(Staged { file, target })
    }

    /// Puts the file in its place, in one step.
    pub fn replace(self) -> Result<()> {
        let placed = self.file.persist(&self.target);
        placed.map(drop).map_err(io::Error::from).with_context(|| cannot_write(&self.target))
    }

    /// Puts the file in its place, unless something is there already.
    pub fn create(self) -> Result<()> {
        let placed = self.file.persist_noclobber(&self.target);
        placed.map(drop).map_err(io::Error::from).with_context(|| cannot_write(&self.target))
    }
}

impl StagedFile for Staged {
    fn replace(self: Box<Self>) -> Result<()> {
        Staged::replace(*self)
    }

    fn create(self: Box<Self>) -> Result<()> {
        Staged::create(*self)
    }
}

fn folder_of(path: &Path) -> PathBuf {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")).to_owned()
}

fn stage(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    let folder = folder_of(target);
    fs::create_dir_all(&folder)?;
    // `create_new` gives the usual permissions, where a temporary file's would be private.
    let mut file =
        tempfile::Builder::new().prefix(".rungs-").make_in(folder, |path| File::create_new(path))?;
    // The lock tells a file that is being written from one that a crash has left.
    _ = file.as_file().try_lock();
    if let Some(old) = old {
        // Some disks have no permissions to set, and the bytes matter more.
        _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes or replaces a file in one step: a crash or a full disk leaves the old one whole.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    Staged::new(path, bytes.as_ref())?.replace()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_makes_its_folder_and_leaves_nothing_beside_the_file() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("new/a.txt");
        write(&path, "one").unwrap();
        write(&path, "two").unwrap();
        assert_eq!(Disk.read(&path).unwrap(), b"two");
        assert_eq!(Disk.list(path.parent().unwrap()).unwrap(), [path]);
    }

    #[test]
    fn a_scan_shows_all_of_a_file_in_order() {
        let home = tempfile::tempdir().unwrap();
        let (path, bytes, mut seen) = (home.path().join("a"), b"abc".repeat(PIECE / 2), Vec::new());
        write(&path, &bytes).unwrap();
        Disk.scan(&path, &mut |piece| seen.extend_from_slice(piece)).unwrap();
        assert_eq!(seen, bytes);
    }

    #[test]
    fn create_never_overwrites_and_a_read_only_file_is_kept() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.txt");
        write(&path, "one").unwrap();
        assert!(Staged::new(&path, b"two").unwrap().create().is_err());
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(format!("{:#}", write(&path, "two").unwrap_err()).contains("read-only"));
        assert_eq!(Disk.read(&path).unwrap(), b"one");
    }

    #[test]
    fn a_file_that_is_being_written_cannot_be_locked() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.txt");
        let staged = Staged::new(&path, b"one").unwrap();
        assert!(Disk.lock(&Disk.list(home.path()).unwrap()[0]).unwrap().is_none());
        staged.create().unwrap();
        assert_eq!(Disk.read(&path).unwrap(), b"one");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let home = tempfile::tempdir().unwrap();
        let (real, link) = (home.path().join("real"), home.path().join("link"));
        write(&real, "one").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write(&link, "two").unwrap();
        assert!(link.is_symlink());
        assert_eq!(Disk.read(&real).unwrap(), b"two");
    }

    #[test]
    fn a_folder_and_a_huge_file_are_refused_by_name() {
        let home = tempfile::tempdir().unwrap();
        assert!(Disk.read(home.path()).unwrap_err().to_string().contains("folder"));
        let huge = home.path().join("huge");
        File::create(&huge).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
        assert!(Disk.read(&huge).unwrap_err().to_string().contains("limit"));
    }
}
