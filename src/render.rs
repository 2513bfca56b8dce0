//! `rungs render`: a whole map as a PNG file.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use rungs_game::draw::picture;
use rungs_game::platform::storage::disk::Disk;

use crate::arguments::ending_in;
use crate::overwrite::{Guard, Output};
use crate::target::Target;

/// Save a whole map as a PNG picture, as Tiled draws it (needs a display)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs render cave.tmx -o cave.png
  rungs render cave.tmx -o small.png --scale 0.25 --hide-layer Sky")]
pub struct Args {
    /// A Tiled map
    map: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png", value_parser = ending_in(&["png"]))]
    output: PathBuf,
    /// Leave out the layers or groups of this name; may be repeated
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    hide_layer: Vec<String>,
    /// Pixels of the picture to a pixel of the map
    #[arg(long, value_name = "S", default_value_t = 1.0)]
    scale: f64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let argument = crate::code::borrow(&args.map)?;
    let assets = Target::Map(argument.path.clone()).assets()?;
    let map = assets.game.load_map(&argument.path, &Disk)?;
    Guard::of([&map]).and_game(&assets).allow(&args.output, Output::Product)?;
    let options = picture::PictureOptions {
        out: args.output,
        scale: args.scale,
        hidden_layers: args.hide_layer,
        background: false,
    };
    for warning in [map.warnings.clone(), picture::save(map, options, |_| {})?].concat() {
        eprintln!("warning: {warning}");
    }
    Ok(ExitCode::SUCCESS)
}
