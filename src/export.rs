//! `rungs export`: one web page that plays some maps.

use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::Result;
use rungs_game::export::{Export, Runtime};
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::game;

use crate::arguments::ending_in;
use crate::bundle::Bundle;
use crate::overwrite::{Guard, Output};

/// Write one web page that plays some maps, or the campaign, with no network
#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs export cave.tmx -o cave.html
  rungs export 1.tmx 2.tmx 3.tmx -o index.html
  rungs export -o campaign.html")]
pub struct Args {
    /// Tiled maps, in order of play [default: the campaign]
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// The page to write
    #[arg(short, long, value_name = "GAME.html", value_parser = ending_in(&["html", "htm"]))]
    output: PathBuf,
    /// The folder with the web runtime [default: `web` beside this program]
    #[arg(long, value_name = "FOLDER")]
    runtime: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let maps: Vec<_> = args.maps.iter().map(|path| game::load_map(path, &Disk)).collect::<Result<_>>()?;
    Guard::of(&maps).allow(&args.output, Output::Product)?;
    let (bundle, runtime) = (Bundle::new(), Runtime::find(args.runtime.as_deref())?);
    let export = if maps.is_empty() {
        Export::of_campaign(Rc::new(bundle), &runtime)?
    } else {
        Export::new(maps, &Disk, &bundle, &runtime)?
    };
    export.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    disk::write(&args.output, &export.page)?;
    println!("wrote {} ({} KB)", args.output.display(), export.page.len() / 1000);
    Ok(ExitCode::SUCCESS)
}
