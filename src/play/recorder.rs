//! `--record`: keeps the replay where it can be written however the process ends.

use std::ffi::c_int;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use rungs_game::app::Session;
use rungs_game::campaign::Stage;
use rungs_game::disk::{self, Staged};
use rungs_shared::{Replay, Script};

use crate::start::ensure_replaceable;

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
    unwritten.map_or(Ok(()), |(path, replay)| disk::write(&path, replay.to_string()))
}

/// Follows the play of one map.
pub struct Recorder {
    path: PathBuf,
    /// What the run began on, which a reload on the way does not change.
    stage: Rc<Stage>,
    /// Made once for a stage, as its checksum takes a pass over the whole map.
    header: Replay,
}

impl Recorder {
    /// Finds out now, rather than after the run, if the file cannot be written.
    pub fn new(path: PathBuf, stage: &Rc<Stage>) -> Result<Recorder> {
        ensure_replaceable(&path)?;
        Staged::new(&path, &[])?;
        atexit(write_at_exit);
        Ok(Recorder { path, stage: Rc::clone(stage), header: header(stage) })
    }

    /// Call it in every frame.
    pub fn follow(&mut self, session: &Session) {
        if session.stage.map.path != self.stage.map.path {
            return;
        }
        let script = session.play.script().clone();
        if script.is_empty() && !Rc::ptr_eq(&session.stage, &self.stage) {
            (self.stage, self.header) = (Rc::clone(&session.stage), header(&session.stage));
        }
        let mut replay = self.header.clone();
        (replay.script, replay.at, replay.invincible) =
            (script, session.at, session.play.run().sim.invincible);
        *UNWRITTEN.lock().unwrap_or_else(PoisonError::into_inner) = Some((self.path.clone(), replay));
    }
}

fn header(stage: &Stage) -> Replay {
    let name = stage.map.path.file_name().unwrap_or_default().to_string_lossy();
    Replay::new(&name, &stage.level, None, Script::default())
}
