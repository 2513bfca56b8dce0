//! `--record`: keeps the replay where it can be written however the process ends.

use std::ffi::c_int;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use rungs_game::app::LevelSession;
use rungs_game::content::LoadedLevel;
use rungs_game::platform::storage::disk::Staged;
use rungs_shared::{Replay, Script};

use crate::overwrite::{Guard, Output, write_recording};

/// What has been played but not written, and where it goes.
static UNWRITTEN: Mutex<Option<(PathBuf, Replay)>> = Mutex::new(None);

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> c_int;
}

/// Xlib ends the process by itself when the window is killed or the display goes away, and a panic does too.
extern "C" fn write_at_exit() {
    if let Err(error) = write() {
        eprintln!("error: {error:#}");
    }
}

/// Writes what has been recorded, if anything.
pub fn write() -> Result<()> {
    let unwritten = UNWRITTEN.lock().unwrap_or_else(PoisonError::into_inner).take();
    unwritten.map_or(Ok(()), |(path, replay)| write_recording(&path, &replay))
}

/// Follows the play of one map.
pub struct Recorder {
    path: PathBuf,
    /// What the run began on, which a reload on the way does not change.
    loaded: Rc<LoadedLevel>,
    /// Made once for a level, as its checksum takes a pass over the whole map.
    header: Replay,
}

impl Recorder {
    /// Finds out now, rather than after the run, if the file cannot be written.
    pub fn new(path: PathBuf, loaded: &Rc<LoadedLevel>) -> Result<Recorder> {
        Guard::of([&loaded.map]).allow(&path, Output::Recording)?;
        Staged::new(&path, &[])?;
        atexit(write_at_exit);
        Ok(Recorder { path, loaded: Rc::clone(loaded), header: header(loaded) })
    }

    /// Call it in every frame.
    pub fn follow(&mut self, session: &LevelSession) {
        if session.loaded.map.path != self.loaded.map.path {
            return;
        }
        let script = session.play.script().clone();
        if script.is_empty() && !Rc::ptr_eq(&session.loaded, &self.loaded) {
            (self.loaded, self.header) = (Rc::clone(&session.loaded), header(&session.loaded));
        }
        let mut replay = self.header.clone();
        (replay.script, replay.at, replay.invincible) =
            (script, session.at, session.play.run().sim.invincible);
        *UNWRITTEN.lock().unwrap_or_else(PoisonError::into_inner) = Some((self.path.clone(), replay));
    }
}

fn header(loaded: &LoadedLevel) -> Replay {
    let name = loaded.map.path.file_name().unwrap_or_default().to_string_lossy();
    Replay::new(&name, &loaded.level, None, Script::default())
}
