//! The system's clocks.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn thread_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}
