//! Runs the solver without holding up a frame: on a thread where there are threads, and else a slice in each frame.
//!
//! Slices alone are not enough on a huge map, where the first one surveys every cell.

use rungs_shared::solve::{Search, Verdict};

/// The simulated ticks of one slice: a few milliseconds.
const SLICE: u32 = 20_000;
/// The search gives up after this many slices.
const MOST_SLICES: usize = 900;

/// Gives `None` in each frame while the search goes on, then its verdict. It ends if the search gives up.
/// Dropping it stops the search.
pub type Searcher = Box<dyn Iterator<Item = Option<Verdict>>>;

pub fn start(mut search: Search) -> Searcher {
    let slices = (0..MOST_SLICES).map(move |_| {
        search.advance(SLICE);
        search.verdict().cloned()
    });
    #[cfg(not(target_arch = "wasm32"))]
    let slices = on_a_thread(slices);
    Box::new(slices)
}

#[cfg(not(target_arch = "wasm32"))]
fn on_a_thread(
    mut slices: impl Iterator<Item = Option<Verdict>> + Send + 'static,
) -> impl Iterator<Item = Option<Verdict>> {
    use std::sync::mpsc::{TryRecvError, channel};

    let (sender, receiver) = channel();
    std::thread::spawn(move || slices.try_for_each(|slice| sender.send(slice).ok()));
    std::iter::from_fn(move || {
        loop {
            match receiver.try_recv() {
                Ok(None) => {}
                Ok(verdict) => return Some(verdict),
                Err(TryRecvError::Empty) => return Some(None),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
    })
}
