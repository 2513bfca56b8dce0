//! Clears away the half-written files that a kill during a save leaves.

use std::collections::BTreeSet;
use std::path::Path;

use rungs_game::platform::storage::Storage;

/// Whether a file has the name of one that is staged: `.rungs-` and six letters or digits.
fn is_staged(path: &Path) -> bool {
    let tail = path.file_name().and_then(|name| name.to_str()?.strip_prefix(".rungs-"));
    tail.is_some_and(|tail| tail.len() == 6 && tail.bytes().all(|letter| letter.is_ascii_alphanumeric()))
}

/// Removes the staged files of a folder that no running program is writing.
pub fn remove_in(storage: &dyn Storage, folder: &Path) {
    for path in storage.list(folder).unwrap_or_default() {
        if is_staged(&path) && storage.is_file(&path) {
            // Its writer holds its lock for as long as it lives, and to let a lock go removes the file.
            drop(storage.lock(&path));
        }
    }
}

/// The same in each folder where a save of these files would stage them.
pub fn remove_beside<'a>(storage: &dyn Storage, files: impl Iterator<Item = &'a Path>) {
    let folders: BTreeSet<_> =
        files.filter_map(|file| storage.real_path(file).parent().map(Path::to_owned)).collect();
    folders.iter().for_each(|folder| remove_in(storage, folder));
}
