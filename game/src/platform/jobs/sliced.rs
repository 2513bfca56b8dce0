//! A job in a browser, which has no threads: each poll does one slice.

use super::{Slice, Work};

/// Holds the work until it is done.
pub struct Runner<T>(Option<Work<T>>);

impl<T> Runner<T> {
    pub fn start(work: Work<T>) -> Runner<T> {
        Runner(Some(work))
    }

    pub fn poll(&mut self) -> Vec<T> {
        let Some(slice) = self.0.as_mut().map(|work| work()) else { return Vec::new() };
        if let Slice::Done(_) = slice {
            self.0 = None;
        }
        slice.into_report().into_iter().collect()
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_none()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn wait(mut self) -> Option<T> {
        std::iter::from_fn(|| (!self.is_finished()).then(|| self.poll())).flatten().last()
    }
}
