//! A level as a code for a chat message, and a map or a game as a zip.
//!
//! A code comes from strangers. It holds a `CodedLevel`, which has no room for a path, and the map's text is
//! written afresh from that.

mod archive;
mod art;
mod envelope;
mod format;
mod keep;
mod pack;
#[cfg(test)]
mod tests;
mod unpack;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rungs_shared::map::{Files, Map, MemoryFiles};
use rungs_shared::understand::understand;
use rungs_shared::{Level, Script, Sim, State};

pub use archive::{files_of_game, files_of_map, unzip, zip};
pub use envelope::is_code;
use format::CodedLevel;

/// Over an hour. A longer run is left out.
const LONGEST_RUN: u32 = 1 << 18;

/// What a code holds.
pub struct SharedLevel {
    /// The map, and beside it the built-in art that it uses.
    pub files: MemoryFiles,
    /// The map's file, which is named after its title.
    pub path: PathBuf,
    /// The maker's run, if it wins.
    pub run: Option<Script>,
}

/// The code of a map, which is understood as `level` and whose files are in `files`. `built_in` holds `assets/`.
/// A run that does not win is left out.
pub fn encode(
    map: &Map,
    level: &Level,
    run: Option<&Script>,
    files: &dyn Files,
    built_in: &dyn Files,
) -> Result<String> {
    let coded = || {
        let code = envelope::seal(&pack::pack(map, run.filter(|run| wins(run, level)), files, built_in)?)?;
        let (_, back) = unpack::unpack(&envelope::open(&code)?, built_in)?;
        let back = understand(&back)?.level;
        let same = (back.fingerprint(), back.physics.fingerprint())
            == (level.fingerprint(), level.physics.fingerprint());
        ensure!(
            same,
            "it has marks on its tiles, or names in its game, without which it would play otherwise"
        );
        Ok(code)
    };
    coded().map_err(|fault| {
        anyhow::anyhow!(
            "a code cannot hold this level: {fault:#}. Share it as a zip: `rungs share MAP -o FILE.zip`"
        )
    })
}

/// Opens a code, or a link that ends in one. White space in it does not count.
pub fn decode(text: &str, built_in: &dyn Files) -> Result<SharedLevel> {
    let coded: CodedLevel = envelope::open(text)?;
    let (files, map) = unpack::unpack(&coded, built_in).context("this code does not hold a level")?;
    let level = understand(&map).context("this code's level cannot be played")?.level;
    Ok(SharedLevel { files, path: map.path, run: unpack::run(&coded).filter(|run| wins(run, &level)) })
}

/// The link that opens a code on a page that `rungs export --editor` wrote.
pub fn link(page: &str, code: &str) -> String {
    format!("{}#{code}", page.split('#').next().unwrap_or_default().trim())
}

pub(crate) fn wins(run: &Script, level: &Level) -> bool {
    let mut sim = Sim::new(level);
    run.len() <= LONGEST_RUN
        && run.ticks().any(|held| {
            sim.step(level, held);
            sim.state == State::Won
        })
}
