//! `cargo bench`: Rungs beside its peers, on generated maps. docs/speed.md has the main figures.

mod check;
mod editor;
mod frames;
mod load;
mod maps;
mod memory;
mod play;
mod playtest;
mod solver;
mod table;
mod tick;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use rungs_shared::map::{Files, MemoryFiles};

use maps::Shelf;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Tick,
    Load,
    Solver,
    Playtest,
    Check,
    Editor,
    Play,
    Memory,
    /// Last, since a process has only one window.
    Frames,
}

#[derive(Parser)]
struct Args {
    /// The tables to measure. With none, all
    groups: Vec<Group>,
    /// A map of your own, by its absolute path, as one more column. It is never written
    #[arg(long)]
    map: Vec<PathBuf>,
    /// Only write the generated maps, into this folder
    #[arg(long, value_name = "FOLDER")]
    write_maps: Option<PathBuf>,
    #[arg(long, hide = true, requires = "map")]
    load_once: Option<load::Loader>,
    /// Cargo passes this.
    #[arg(long = "bench", hide = true)]
    is_bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(loader) = args.load_once {
        return load::once(loader, &args.map[0]);
    }
    if let Some(folder) = args.write_maps {
        return Shelf::write(&folder, Vec::new()).map(drop);
    }
    // `cargo test --all-targets` runs this too, unoptimised.
    if !args.is_bench {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let shelf = Shelf::write(folder.path(), args.map)?;
    for group in
        Group::value_variants().iter().filter(|own| args.groups.is_empty() || args.groups.contains(own))
    {
        match group {
            Group::Tick => tick::measure(&shelf),
            Group::Load => load::measure(&shelf),
            Group::Solver => solver::measure(&shelf),
            Group::Playtest => playtest::measure(&shelf),
            Group::Check => check::measure(&shelf),
            Group::Editor => editor::measure(&shelf),
            Group::Play => play::measure(&shelf),
            Group::Memory => memory::measure(&shelf),
            Group::Frames => frames::measure(shelf.clone()),
        }?;
    }
    Ok(())
}

/// The pictures and fonts that the `rungs` program has built in.
fn assets() -> Result<MemoryFiles> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), MemoryFiles::default());
    for folder in ["assets/sprites", "assets/tilesets", "assets/backdrops", "assets/fonts"] {
        for path in rungs_game::platform::storage::disk::Disk.list(&root.join(folder))? {
            files.insert(path.strip_prefix(&root)?, std::fs::read(&path)?);
        }
    }
    Ok(files)
}
