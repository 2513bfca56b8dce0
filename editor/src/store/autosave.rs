//! The thread that writes the recovery file, so that no frame waits for it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use rungs_shared::map::Map;

use super::file_state::FileState;
use super::recovery::{Draft, RecoverySlot};

/// Edits that come within this time of the first are written together.
const DELAY: Duration = Duration::from_millis(300);

struct Job {
    state: FileState,
    map: Map,
    /// How often the file had been cleared when this was sent.
    clears: u64,
}

struct Shared {
    /// Locked while the file is written or removed. `None` if there is nowhere to write.
    slot: Mutex<Option<RecoverySlot>>,
    clears: AtomicU64,
    trouble: Mutex<Option<String>>,
}

pub struct Autosaver {
    /// `None` only while it is dropped, or if there is nowhere to write.
    running: Option<(Sender<Job>, JoinHandle<()>)>,
    shared: Arc<Shared>,
}

impl Autosaver {
    pub fn new(slot: Result<Option<RecoverySlot>>) -> Autosaver {
        let trouble = Mutex::new(slot.as_ref().err().map(describe));
        let slot = slot.ok().flatten();
        let has_slot = slot.is_some();
        let shared = Arc::new(Shared { slot: Mutex::new(slot), clears: AtomicU64::new(0), trouble });
        let running = has_slot.then(|| {
            let ((sender, jobs), shared) = (mpsc::channel(), shared.clone());
            (sender, thread::spawn(move || work(&shared, &jobs)))
        });
        Autosaver { running, shared }
    }

    pub fn keep(&self, state: &FileState, map: &Map) {
        if let Some((jobs, _)) = &self.running {
            let clears = self.shared.clears.load(Ordering::SeqCst);
            _ = jobs.send(Job { state: state.clone(), map: map.clone(), clears });
        }
    }

    /// Removes the file now. Older work is dropped and not waited for, so it cannot come back after a save.
    pub fn clear(&self) {
        self.shared.clears.fetch_add(1, Ordering::SeqCst);
        if let Some(slot) = &*locked(&self.shared.slot) {
            self.shared.report(slot.clear());
        }
    }

    pub fn trouble(&self) -> Option<String> {
        locked(&self.shared.trouble).take()
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

impl Shared {
    fn report(&self, outcome: Result<()>) {
        *locked(&self.trouble) = outcome.err().as_ref().map(describe);
    }
}

fn locked<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}

fn describe(error: &anyhow::Error) -> String {
    format!("Unsaved work is not safe from a crash: {error:#}")
}

fn work(shared: &Shared, jobs: &Receiver<Job>) {
    while let Ok(mut job) = jobs.recv() {
        let due = Instant::now() + DELAY;
        while let Ok(later) = jobs.recv_timeout(due.saturating_duration_since(Instant::now())) {
            job = later;
        }
        let is_wanted = || job.clears == shared.clears.load(Ordering::SeqCst);
        if !is_wanted() {
            continue;
        }
        let draft = Draft::of(&job.state, &job.map);
        if let Some(slot) = locked(&shared.slot).as_ref().filter(|_| is_wanted()) {
            shared.report(draft.and_then(|draft| slot.write(draft)));
        }
    }
}
