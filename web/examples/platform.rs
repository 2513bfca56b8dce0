//! The platform layer as functions that a page can call, so that `tests/platform.test.mjs` tries its web form.

use std::cell::RefCell;
use std::path::Path;

use rungs_game::platform::clock::Instant;
use rungs_game::platform::dialogs::{self, FilePicker};
use rungs_game::platform::jobs::{Job, Slice};
use rungs_game::platform::storage::{self, Lock, Watcher};
use rungs_shared::map::Map;

const FOLDER: &str = "levels";
const WATCHED: &str = "levels/a.tmx";

thread_local! {
    static PICKER: RefCell<Option<FilePicker>> = const { RefCell::new(None) };
    static LOCK: RefCell<Option<Lock>> = const { RefCell::new(None) };
    static WATCHER: RefCell<Watcher> = RefCell::new(Watcher::new(&Map { path: WATCHED.into(), ..Map::default() }));
}

fn main() {}

#[unsafe(no_mangle)]
extern "C" fn pick() {
    PICKER.set(FilePicker::open(&["tmx", "png"]));
}

/// Stores what was picked. Gives how many files were stored, or -1 while the picker is open.
#[unsafe(no_mangle)]
extern "C" fn store_picked() -> i32 {
    let Some(files) = PICKER.with_borrow_mut(|picker| picker.as_mut()?.poll()) else { return -1 };
    let storage = storage::open();
    let store =
        |(name, bytes): (&Path, &[u8])| storage.stage(&Path::new(FOLDER).join(name), bytes)?.replace();
    files.iter().flat_map(store).count() as i32
}

#[unsafe(no_mangle)]
extern "C" fn download_first() {
    let storage = storage::open();
    let first = &storage.list(FOLDER.as_ref()).unwrap()[0];
    dialogs::hand_over(first, &storage.read(first).unwrap());
}

#[unsafe(no_mangle)]
extern "C" fn has_changed() -> bool {
    WATCHER.with_borrow(Watcher::changed)
}

#[unsafe(no_mangle)]
extern "C" fn lock() -> bool {
    LOCK.set(storage::open().lock(WATCHED.as_ref()).unwrap());
    LOCK.with_borrow(Option::is_some)
}

#[unsafe(no_mangle)]
extern "C" fn unlock() {
    LOCK.set(None);
}

/// The polls that a job of so many slices takes.
#[unsafe(no_mangle)]
extern "C" fn polls_for(mut slices: u32) -> u32 {
    let mut job = Job::start(move || {
        move || {
            slices -= 1;
            if slices == 0 { Slice::Done(Instant::now()) } else { Slice::Working }
        }
    });
    (1..).find(|_| !job.poll().is_empty()).unwrap_or(0)
}
