//! Writes the recovery file in the background, so that no frame waits for it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use rungs_game::platform::clock::Instant;
use rungs_game::platform::jobs::Job;
use rungs_shared::map::Map;

use super::file_state::FileState;
use super::recovery::{Draft, RecoverySlot};

/// Edits that come within this time of the first are written together.
const DELAY: Duration = Duration::from_millis(200);

struct Snapshot {
    state: FileState,
    map: Map,
    due: Instant,
    /// How often the file had been cleared when this was taken.
    clears: u64,
}

/// The recovery file, as the editor and the job share it.
struct Target {
    /// Locked while the file is written or removed.
    slot: Mutex<RecoverySlot>,
    clears: AtomicU64,
}

pub struct Autosaver {
    /// `None` if there is nowhere to write.
    target: Option<Arc<Target>>,
    waiting: Option<Snapshot>,
    writing: Option<Job<Result<()>>>,
    trouble: Option<anyhow::Error>,
}

impl Autosaver {
    pub fn new(slot: Result<Option<RecoverySlot>>) -> Autosaver {
        let (slot, trouble) = slot.map_or_else(|trouble| (None, Some(trouble)), |slot| (slot, None));
        let target = slot.map(|slot| Arc::new(Target { slot: Mutex::new(slot), clears: AtomicU64::new(0) }));
        Autosaver { target, waiting: None, writing: None, trouble }
    }

    pub fn request(&mut self, state: &FileState, map: &Map) {
        let Some(target) = &self.target else { return };
        let due = self.waiting.as_ref().map_or_else(|| Instant::now() + DELAY, |earlier| earlier.due);
        let clears = target.clears.load(Ordering::SeqCst);
        self.waiting = Some(Snapshot { state: state.clone(), map: map.clone(), due, clears });
    }

    /// Starts the write that is due, and tells of one that failed.
    pub fn poll(&mut self) -> Option<String> {
        let outcome = self.writing.as_mut().and_then(|job| job.poll().pop());
        self.writing.take_if(|job| job.is_finished());
        if self.writing.is_none()
            && let Some(snapshot) = self.waiting.take_if(|snapshot| snapshot.due <= Instant::now())
        {
            self.writing = self.target.clone().map(|target| Job::once(move || target.write(&snapshot)));
        }
        let trouble = outcome.and_then(Result::err).or_else(|| self.trouble.take());
        trouble.map(|trouble| format!("Unsaved work is not safe from a crash: {trouble:#}"))
    }

    /// Removes the file now. Older work is dropped and not waited for, so it cannot come back after a save.
    pub fn clear(&mut self) {
        self.waiting = None;
        if let Some(target) = &self.target {
            target.clears.fetch_add(1, Ordering::SeqCst);
            self.trouble = target.slot().clear().err();
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.writing.take().and_then(Job::wait);
        if let Some((target, snapshot)) = self.target.as_ref().zip(self.waiting.take()) {
            _ = target.write(&snapshot);
        }
    }
}

impl Target {
    fn slot(&self) -> MutexGuard<'_, RecoverySlot> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, snapshot: &Snapshot) -> Result<()> {
        let draft = Draft::of(&snapshot.state, &snapshot.map);
        let slot = self.slot();
        if snapshot.clears == self.clears.load(Ordering::SeqCst) { slot.write(draft?) } else { Ok(()) }
    }
}
