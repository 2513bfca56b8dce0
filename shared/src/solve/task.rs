//! Long work that is written as one `async` function, and run a slice at a time with no thread.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// The ticks between two pauses. It is fixed, so that the caller's slices change no answer.
pub(super) const STINT: u32 = 4_000;

/// Counts a task's work in simulated ticks.
#[derive(Clone, Default)]
pub(super) struct Meter(Arc<AtomicU64>);

impl Meter {
    pub fn spent(&self) -> u64 {
        self.0.load(Relaxed)
    }

    /// Counts some work, and lets the caller pause.
    pub async fn spend(&self, ticks: u64) {
        self.0.fetch_add(ticks.max(1), Relaxed);
        let mut has_paused = false;
        poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
            .await;
    }
}

pub(super) struct Task<T> {
    meter: Meter,
    work: Pin<Box<dyn Future<Output = T> + Send>>,
    result: Option<T>,
}

impl<T> Task<T> {
    /// Nothing is done until [`advance`](Self::advance) is called.
    pub fn new<Work: Future<Output = T> + Send + 'static>(begin: impl FnOnce(Meter) -> Work) -> Task<T> {
        let meter = Meter::default();
        Task { work: Box::pin(begin(meter.clone())), meter, result: None }
    }

    /// Works for about `ticks` simulated ticks. Returns whether it is finished.
    pub fn advance(&mut self, ticks: u32) -> bool {
        let stop = self.spent() + u64::from(ticks);
        while self.result.is_none() && self.spent() < stop {
            if let Poll::Ready(result) = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.result = Some(result);
            }
        }
        self.result.is_some()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    pub fn spent(&self) -> u64 {
        self.meter.spent()
    }
}
