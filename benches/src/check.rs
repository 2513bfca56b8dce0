//! `rungs check` as a user runs it: a fresh process for each map.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::maps::{self, SHORT_COURSES, SKETCHES, Shelf};
use crate::solver::report;
use crate::table;

/// The program that `RUNGS` names, or else a release build.
fn program() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("RUNGS") {
        return Ok(path.into());
    }
    let mut build = Command::new(env!("CARGO"));
    build
        .args(["build", "--release", "--quiet"])
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    ensure!(build.status()?.success(), "rungs could not be built");
    // A benchmark is in the folder `deps` beside it.
    let own = std::env::current_exe()?;
    let folder = own.ancestors().nth(2).context("the benchmark is not in Cargo's folder")?;
    Ok(folder.join(format!("rungs{}", std::env::consts::EXE_SUFFIX)))
}

/// The seconds to the route, and those from the start of the process to its end.
fn check(program: &Path, map: &Path) -> Result<(f64, f64)> {
    let start = Instant::now();
    let output = Command::new(program).args(["check", "--json"]).arg(map).output()?;
    let whole = start.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{} was not beaten", map.display());
    let found: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok((found["ms"].as_f64().context("the report has no time")? / 1000.0, whole))
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    let program = program()?;
    let check_all = |maps: Vec<PathBuf>| -> Result<(Vec<f64>, Vec<f64>)> {
        maps.iter().map(|map| check(&program, map)).collect()
    };
    let seeded = |name, count| (0..count).map(|seed| shelf.path(&format!("{name}-{seed}.tmx"))).collect();
    table::heading("`rungs check`, in a fresh process", ["levels", "median", "worst"]);
    let (routes, wholes) = check_all(seeded("short", SHORT_COURSES))?;
    report("the route through 60 x 24", &routes);
    report("the whole command there", &wholes);
    report("the whole command on 200 x 16 of pits and blocks", &check_all(seeded("pits", SKETCHES))?.1);
    report("the whole command on a campaign level", &check_all(maps::campaign()?)?.1);
    report("the whole command on M", &check_all(vec![shelf.path("M.tmx")])?.1);
    Ok(())
}
