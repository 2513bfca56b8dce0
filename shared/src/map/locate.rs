//! Follows the paths inside a map's files, as a disk that ignores letter case would.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::{Files, tidy};

/// How many ends of a foreign path are tried, and how many folders that differ only in case.
const MOST_GUESSES: usize = 8;

/// Finds files. It lists each folder once, so make a new one when the disk may have changed.
pub struct Locator<'f> {
    files: &'f dyn Files,
    /// For each folder, its entries by their names in lower case.
    listings: BTreeMap<PathBuf, BTreeMap<String, Vec<PathBuf>>>,
}

fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase()
}

impl<'f> Locator<'f> {
    /// A locator that has listed nothing yet.
    pub fn new(files: &'f dyn Files) -> Locator<'f> {
        Locator { files, listings: BTreeMap::new() }
    }

    /// The file that `written` names inside the file `from`. It may have either slash and any letter case.
    /// If there is none, this is where it should have been.
    pub fn locate(&mut self, from: &Path, written: &str) -> PathBuf {
        let folder = from.parent().unwrap_or(Path::new(""));
        let written = written.replace('\\', "/");
        let wanted = tidy(&folder.join(&written));
        let is_absolute = written.starts_with('/') || written.get(1..3) == Some(":/");
        // A path from the root of another computer: its end often still fits beside the map.
        let ends = written.match_indices('/').filter(|_| is_absolute).map(|(at, _)| &written[at + 1..]);
        let ends = ends.clone().skip(ends.count().saturating_sub(MOST_GUESSES)).filter(|end| !end.is_empty());
        let mut guesses = [wanted.clone()].into_iter().chain(ends.map(|end| tidy(&folder.join(end))));
        guesses.find_map(|guess| self.in_any_case(&guess)).unwrap_or(wanted)
    }

    fn in_any_case(&mut self, path: &Path) -> Option<PathBuf> {
        if self.files.exists(path) {
            return Some(path.to_owned());
        }
        // Two folders may differ only in case, so every match is followed.
        let mut matches = vec![PathBuf::new()];
        for part in path.components() {
            if let Component::Normal(name) = part {
                matches =
                    matches.iter().flat_map(|folder| self.entries(folder, name)).take(MOST_GUESSES).collect();
            } else {
                matches.iter_mut().for_each(|found| found.push(part));
            }
        }
        matches.into_iter().next()
    }

    fn entries(&mut self, folder: &Path, name: &OsStr) -> Vec<PathBuf> {
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let mut listing = BTreeMap::<_, Vec<_>>::new();
            for entry in self.files.list(folder).unwrap_or_default() {
                listing.entry(folded(entry.file_name().unwrap_or_default())).or_default().push(entry);
            }
            listing
        });
        // A folder may be entered but not listed.
        let unlisted =
            || Some(folder.join(name)).filter(|path| self.files.exists(path)).into_iter().collect();
        listing.get(&folded(name)).cloned().unwrap_or_else(unlisted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::MemoryFiles;

    fn found(from: &str, written: &str) -> PathBuf {
        let files = MemoryFiles::default().with("game/Art/Été.png", "").with("game/art/other.png", "");
        Locator::new(&files).locate(Path::new(from), written)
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

    #[test]
    fn a_folder_is_listed_once_however_many_paths_lead_into_it() {
        struct Counting(MemoryFiles, std::cell::Cell<u32>);
        impl Files for Counting {
            fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
                self.0.read(path)
            }
            fn list(&self, folder: &Path) -> std::io::Result<Vec<PathBuf>> {
                self.1.update(|count| count + 1);
                self.0.list(folder)
            }
            fn exists(&self, path: &Path) -> bool {
                self.0.exists(path)
            }
        }
        let files = Counting(MemoryFiles::default().with("art/a.png", ""), 0.into());
        let mut locator = Locator::new(&files);
        (0..50).for_each(|tile| _ = locator.locate(Path::new("a.tmx"), &format!("Art/{tile}.png")));
        assert_eq!(files.1.get(), 2);
    }
}
