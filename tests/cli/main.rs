//! Tests of the `rungs` binary, and of the files that ship with it.

mod info;
mod tiled_project;

use std::path::Path;
use std::process::{Command, Output};

/// Runs the binary in `folder`.
fn rungs(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_rungs")).current_dir(folder).args(arguments).output().unwrap()
}
