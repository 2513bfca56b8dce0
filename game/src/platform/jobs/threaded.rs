//! A job on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;

use super::{Slice, Work};

pub struct Runner<T> {
    /// Each with whether it is the last.
    reports: Receiver<(T, bool)>,
    is_finished: bool,
    /// The thread goes on only while this is held.
    wanted: Option<Arc<()>>,
}

impl<T: Send + 'static> Runner<T> {
    pub fn start(mut work: Work<T>) -> Runner<T> {
        let ((sender, reports), wanted) = (channel(), Arc::new(()));
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || {
            let mut is_done = false;
            while !is_done && still_wanted.strong_count() > 0 {
                let slice = work();
                is_done = matches!(slice, Slice::Done(_));
                slice.into_report().into_iter().for_each(|report| _ = sender.send((report, is_done)));
            }
        });
        Runner { reports, is_finished: false, wanted: Some(wanted) }
    }

    pub fn poll(&mut self) -> Vec<T> {
        let mut reports = Vec::new();
        while !self.is_finished {
            match self.reports.try_recv() {
                Ok((report, is_last)) => {
                    reports.push(report);
                    self.is_finished = is_last;
                }
                Err(TryRecvError::Disconnected) => self.is_finished = true,
                Err(TryRecvError::Empty) => break,
            }
        }
        reports
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn cancel(&mut self) {
        self.wanted = None;
    }

    pub fn wait(self) -> Option<T> {
        self.reports.iter().last().map(|(report, _)| report)
    }
}
