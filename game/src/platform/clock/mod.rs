//! The time. `std::time::Instant` panics in a browser, so this one takes its place.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

use std::ops::Add;
use std::time::Duration;

/// A moment, by a clock that never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    /// This moment.
    pub fn now() -> Instant {
        Instant(system::uptime())
    }

    /// The time from then until now.
    pub fn elapsed(self) -> Duration {
        Instant::now().saturating_duration_since(self)
    }

    /// The time since another moment, or zero if that one is later.
    pub fn saturating_duration_since(self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// Saturates, so `Duration::MAX` gives a moment that never comes.
impl Add<Duration> for Instant {
    type Output = Instant;

    fn add(self, later: Duration) -> Instant {
        Instant(self.0.saturating_add(later))
    }
}

/// The time that this thread has spent working. A browser does not tell, and gives all the time that has passed.
pub fn thread_time() -> Duration {
    system::thread_time()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_differences_saturate() {
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        assert_eq!((now + second).saturating_duration_since(now), second);
        assert_eq!(now.saturating_duration_since(now + second), Duration::ZERO);
        assert_eq!((now + second + Duration::MAX).elapsed(), Duration::ZERO);
    }
}
