//! Work that must not hold up a frame: on a thread where there are threads, and else one slice in each frame.

#[cfg(any(test, target_arch = "wasm32"))]
mod sliced;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod threaded;
#[cfg(all(target_arch = "wasm32", feature = "editing"))]
mod worker;

#[cfg(target_arch = "wasm32")]
use sliced::Runner;
#[cfg(not(target_arch = "wasm32"))]
use threaded::Runner;

/// What a slice of work came to. A slice should take a few milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slice<T> {
    /// There is more to do, and nothing to tell.
    Working,
    /// There is more to do, and this to tell.
    Report(T),
    /// The work is over, with this last report.
    Done(T),
}

impl<T> Slice<T> {
    fn into_report(self) -> Option<T> {
        match self {
            Slice::Working => None,
            Slice::Report(report) | Slice::Done(report) => Some(report),
        }
    }
}

/// Does one slice each time that it is called.
type Work<T> = Box<dyn FnMut() -> Slice<T> + Send>;

/// Work in the background. Dropping it cancels the work after the slice in hand, and does not wait.
pub struct Job<T>(Runner<T>);

impl<T: Send + 'static> Job<T> {
    /// `set_up` is the first slice, so the caller never pays for it. It gives the function that does the others.
    pub fn start<W>(set_up: impl FnOnce() -> W + Send + 'static) -> Job<T>
    where
        W: FnMut() -> Slice<T> + Send + 'static,
    {
        let (mut set_up, mut work) = (Some(set_up), None::<W>);
        Job(Runner::start(Box::new(move || match &mut work {
            Some(work) => work(),
            None => {
                work = set_up.take().map(|set_up| set_up());
                Slice::Working
            }
        })))
    }

    /// The same for work whose slices may be long. A page that edits gives it to a worker, so it must not be waited for.
    pub fn apart<I, W>(input: I, set_up: fn(I) -> W) -> Job<T>
    where
        I: serde::Serialize + serde::de::DeserializeOwned + Send + 'static,
        T: serde::Serialize + serde::de::DeserializeOwned,
        W: FnMut() -> Slice<T> + Send + 'static,
    {
        #[cfg(all(target_arch = "wasm32", feature = "editing"))]
        return Job(Runner::start(worker::start(input, set_up)));
        #[cfg(not(all(target_arch = "wasm32", feature = "editing")))]
        Job::start(move || set_up(input))
    }

    /// Work that cannot be cut into slices.
    pub fn once(work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let mut work = Some(work);
        Job(Runner::start(Box::new(move || work.take().map_or(Slice::Working, |work| Slice::Done(work())))))
    }

    /// The reports since the last call, oldest first. Call it once in each frame.
    pub fn poll(&mut self) -> Vec<T> {
        self.0.poll()
    }

    /// Whether [`poll`](Job::poll) has given all that it will: the work is done, or it panicked.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Cancels the work and drops its reports. Says whether the slice in hand has ended.
    pub fn stop(&mut self) -> bool {
        self.0.cancel();
        self.0.poll();
        self.0.is_finished()
    }

    /// Lets the work end, and gives the last report that has not been polled.
    pub fn wait(self) -> Option<T> {
        self.0.wait()
    }
}
