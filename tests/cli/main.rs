//! Tests of the `rungs` binary, and of the files that ship with it.

mod check;
mod games;
mod generated;
mod info;
mod manual;
mod new;
mod overwriting;
mod pipes;
mod released;
mod share;
mod sim;
mod tiled_project;
mod usage;

use std::path::Path;
use std::process::{Command, Output};

/// Runs the binary in `folder`.
fn rungs(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_rungs")).current_dir(folder).args(arguments).output().unwrap()
}

/// The exit status, and what was written to standard output and to standard error.
fn said(output: &Output) -> (i32, String, String) {
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}

const TOWER: &str = include_str!("../../shared/examples/tower.tmx");

/// A new folder that holds `tower.tmx`: a ladder in column 3 leads up a cliff to the exit.
fn beside_tower() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tower.tmx"), TOWER).unwrap();
    folder
}
