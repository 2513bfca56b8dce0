//! The page's clock.

use std::time::Duration;

use crate::platform::page;

pub fn uptime() -> Duration {
    Duration::from_micros((page::milliseconds() * 1e3) as u64)
}

pub use uptime as thread_time;
