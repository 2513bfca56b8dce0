//! A job in a browser's worker, which runs a second copy of this program. `web/editor/worker.js` is the other side.
//!
//! The copies share no memory, so the input and the reports cross as bytes. A function has the same address in both.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Slice, Work};
use crate::platform::page::offered;

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    safe fn worker_start(begin: usize, set_up: usize, input: *const u8, length: usize) -> u32;
    /// Offers the oldest report that has not been taken.
    safe fn worker_offer_report(job: u32) -> i32;
    safe fn worker_stop(job: u32);
    /// In the worker: sends a report of the job in hand.
    safe fn worker_report(bytes: *const u8, length: usize);
}

/// Makes the work of some input. It is given the address of a `set_up`.
type Begin = unsafe fn(usize, &[u8]) -> Work<Vec<u8>>;

struct Running(u32);

impl Drop for Running {
    fn drop(&mut self) {
        worker_stop(self.0);
    }
}

/// Starts a job there, and gives the work of hearing from it here.
pub fn start<I, T, W>(input: I, set_up: fn(I) -> W) -> Work<T>
where
    I: Serialize + DeserializeOwned,
    T: Serialize + DeserializeOwned,
    W: FnMut() -> Slice<T> + Send + 'static,
{
    let (input, begin): (_, Begin) = (encoded(&input), begin::<I, T, W>);
    let job = Running(worker_start(begin as usize, set_up as usize, input.as_ptr(), input.len()));
    Box::new(move || {
        let Running(job) = &job;
        // SAFETY: the length is that of this offer.
        match unsafe { offered(worker_offer_report(*job)) }.map(|bytes| decoded(&bytes)) {
            None => Slice::Working,
            Some((report, false)) => Slice::Report(report),
            Some((report, true)) => Slice::Done(report),
        }
    })
}

/// # Safety
/// `set_up` must be the address of a `fn(I) -> W`.
unsafe fn begin<I, T, W>(set_up: usize, input: &[u8]) -> Work<Vec<u8>>
where
    I: DeserializeOwned,
    T: Serialize,
    W: FnMut() -> Slice<T> + Send + 'static,
{
    // SAFETY: the caller's promise.
    let mut work = unsafe { std::mem::transmute::<usize, fn(I) -> W>(set_up) }(decoded(input));
    Box::new(move || match work() {
        Slice::Working => Slice::Working,
        Slice::Report(report) => Slice::Report(encoded(&(report, false))),
        Slice::Done(report) => Slice::Done(encoded(&(report, true))),
    })
}

fn encoded(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a job's input and reports have known lengths")
}

fn decoded<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("this very program wrote them")
}

/// # Safety
/// The addresses must be those that `worker_start` was given, and its input must just have been offered.
#[unsafe(no_mangle)]
unsafe extern "C" fn job_begin(begin: usize, set_up: usize, length: i32) -> Box<Work<Vec<u8>>> {
    // SAFETY: the caller's promise.
    Box::new(unsafe {
        std::mem::transmute::<usize, Begin>(begin)(set_up, &offered(length).unwrap_or_default())
    })
}

/// Says whether the work is over.
#[unsafe(no_mangle)]
extern "C" fn job_slice(work: &mut Work<Vec<u8>>) -> bool {
    let slice = work();
    let is_done = matches!(slice, Slice::Done(_));
    slice.into_report().into_iter().for_each(|report| worker_report(report.as_ptr(), report.len()));
    is_done
}

#[unsafe(no_mangle)]
extern "C" fn job_end(_: Box<Work<Vec<u8>>>) {}
