//! Takes times, and prints them as Markdown tables. The peers' windows and processes, and the editor's threads,
//! do not fit the harnesses that call one function in a loop.

use std::fmt::Display;
use std::hint::black_box;
use std::time::Instant;

/// The seconds that some work takes. Dropping its result is not counted.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn worst(samples: impl IntoIterator<Item = f64>) -> f64 {
    samples.into_iter().fold(0.0, f64::max)
}

/// The median of each figure over some rounds.
pub fn medians<const N: usize>(rounds: &[[f64; N]]) -> [f64; N] {
    std::array::from_fn(|figure| median(rounds.iter().map(|round| round[figure])))
}

/// Seconds, in the unit that suits them. Not a number stands for work that a map does not have.
pub fn time(seconds: f64) -> String {
    if seconds.is_nan() {
        return "-".to_owned();
    }
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let count = seconds / size;
    format!("{count:.*} {unit}", usize::from(count < 10.0))
}

/// How many times as long a peer took.
pub fn ratio(peer: f64, ours: f64) -> String {
    format!("{:.2}x", peer / ours)
}

pub fn heading<T: Display>(title: &str, columns: impl IntoIterator<Item = T>) {
    let columns = Vec::from_iter(columns);
    println!();
    row(title, &columns);
    row("---", columns.iter().map(|_| "---"));
}

pub fn row<T: Display>(name: &str, cells: impl IntoIterator<Item = T>) {
    println!("| {name} |{}", cells.into_iter().map(|cell| format!(" {cell} |")).collect::<String>());
}

/// Prints times that were taken a column at a time.
pub fn rows<const N: usize>(names: [&str; N], columns: &[[f64; N]]) {
    for (figure, name) in names.into_iter().enumerate() {
        row(name, columns.iter().map(|column| time(column[figure])));
    }
}
