//! `rungs new`: writes a small playable map.

use std::path::PathBuf;

use anyhow::Result;
use rungs_editor::store::Workspace;
use rungs_game::platform::storage;

use crate::bundle;

/// Write a small playable map, with its tileset beside it; never overwrites
#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs new cave.tmx
  rungs new tower.tmx --size 20x80")]
pub struct Args {
    /// The file to make: .tmx, or .tmj for JSON
    map: PathBuf,
    /// Columns and rows [default: 28x18]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, ""));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => Ok([width, height]),
        _ => Err("expected columns and rows, such as 40x20"),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let beside = Workspace::new(&bundle::open(), storage::open(), None)?.create(&args.map, args.size)?;
    let names: Vec<_> =
        beside.iter().filter_map(|path| path.file_name()).map(|name| name.to_string_lossy()).collect();
    println!("Made {}, with {} beside it.", args.map.display(), names.join(" and "));
    println!("Open it with `rungs edit` or `rungs play`, or in Tiled.");
    Ok(())
}
