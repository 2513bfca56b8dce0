//! Whether memory grows in a long session. Only Linux is asked.

use anyhow::Result;
use rungs_editor::Command;

use crate::editor::Driver;
use crate::maps::{self, Shelf};
use crate::{play, table};

/// The minutes after which memory is read.
const MINUTES: [u32; 4] = [0, 10, 30, 60];

/// One figure of this process in megabytes, or not a number where there is no `/proc`.
fn status(field: &str) -> f64 {
    let text = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        text.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

/// The most megabytes that this process has held.
pub fn peak() -> f64 {
    status("VmHWM:")
}

pub fn text(megabytes: f64) -> String {
    if megabytes.is_nan() { "unknown".to_owned() } else { format!("{megabytes:.0} MB") }
}

/// Prints how memory grows as `second` is called for each second of an hour.
fn hour(name: &str, mut second: impl FnMut(u32)) {
    let start = status("VmRSS:");
    let growth = MINUTES.windows(2).map(|span| {
        (span[0] * 60..span[1] * 60).for_each(&mut second);
        format!("{:+.1} MB", status("VmRSS:") - start)
    });
    table::row(name, growth);
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    table::heading("memory gained after", MINUTES[1..].iter().map(|minutes| format!("{minutes} minutes")));
    let mut game = maps::load_level(&shelf.path("crowded.tmx"))?.play(None);
    hour("playing crowded", |second| {
        (second * 60..(second + 1) * 60).for_each(|tick| play::frame(&mut game, tick))
    });

    let mut driver = Driver::open(&shelf.path("long-0.tmx"))?;
    hour("editing a 200 x 40 level: a stroke and its undo each second", |second| {
        driver.stroke(second);
        driver.command(Command::Undo);
        // Time for the live check to begin on each edit.
        std::thread::sleep(std::time::Duration::from_millis(2));
    });
    Ok(())
}
