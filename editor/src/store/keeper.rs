//! The thread that writes the recovery file, so that no frame waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use rungs_shared::map::Map;

use super::ledger::Ledger;
use super::recovery::Slot;

/// Edits that come within this time of the first are written together.
const DELAY: Duration = Duration::from_millis(300);

enum Job {
    Keep(Box<(Ledger, Map)>),
    /// Its sender is dropped when the file is gone.
    Clear(Sender<()>),
}

pub struct Keeper {
    /// `None` only while it is dropped, or if there is nowhere to write.
    running: Option<(Sender<Job>, JoinHandle<()>)>,
    trouble: Arc<Mutex<Option<String>>>,
}

impl Keeper {
    pub fn new(slot: Result<Option<Slot>>) -> Keeper {
        let trouble = Arc::new(Mutex::new(slot.as_ref().err().map(describe)));
        let running = slot.ok().flatten().map(|slot| {
            let ((sender, jobs), trouble) = (mpsc::channel(), trouble.clone());
            (sender, thread::spawn(move || work(&slot, &jobs, &trouble)))
        });
        Keeper { running, trouble }
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.running {
            _ = jobs.send(job);
        }
    }

    pub fn keep(&self, ledger: &Ledger, map: &Map) {
        self.send(Job::Keep(Box::new((ledger.clone(), map.clone()))));
    }

    /// Removes the file, and waits for that, so that older work cannot come back after a save.
    pub fn clear(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Job::Clear(done));
        _ = wait.recv();
    }

    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn describe(error: &anyhow::Error) -> String {
    format!("Unsaved work is not safe from a crash: {error:#}")
}

fn work(slot: &Slot, jobs: &Receiver<Job>, trouble: &Mutex<Option<String>>) {
    while let Ok(mut job) = jobs.recv() {
        let due = Instant::now() + DELAY;
        while matches!(job, Job::Keep(_))
            && let Ok(later) = jobs.recv_timeout(due.saturating_duration_since(Instant::now()))
        {
            job = later;
        }
        let outcome = match &job {
            Job::Keep(work) => slot.write(&work.0, &work.1),
            Job::Clear(_done) => slot.clear(),
        };
        *trouble.lock().unwrap_or_else(PoisonError::into_inner) = outcome.err().as_ref().map(describe);
    }
}
