//! `rungs share`: a level as a code or a link, or a map or a game as a zip.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use rungs_editor::share;
use rungs_game::content::{Campaign, LoadedLevel};
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_game::profile::Profile;
use rungs_shared::Script;
use rungs_shared::game::{Assets, Game};
use rungs_shared::map::Files;

use crate::arguments::ending_in;
use crate::start::read_replay;
use crate::target::Target;
use crate::{bundle, code};

/// Print a level as a code or a link, or write a map or a game as a zip
#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs share cave.tmx
  rungs share cave.tmx --url https://example.com/rungs.html
  rungs share moth-hill -o moth-hill.zip")]
pub struct Args {
    /// A Tiled map or, for a zip, a game's folder
    #[arg(value_name = "MAP_OR_GAME")]
    map: PathBuf,
    /// Print a link to this page, which `rungs export --editor` wrote
    #[arg(long, value_name = "PAGE", conflicts_with = "output")]
    url: Option<String>,
    /// The run that friends race as a ghost [default: your best]
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    replay: Option<PathBuf>,
    /// Write every file that is needed to edit it elsewhere
    #[arg(short, long, value_name = "FILE.zip", value_parser = ending_in(&["zip"]))]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let argument = code::borrow(&args.map)?;
    let (target, name) = (Target::of(&argument.path)?, args.map.display());
    let assets = target.assets()?;
    if let Some(output) = &args.output {
        let files = match &target {
            Target::Map(path) => share::files_of_map(path, &Disk)?,
            Target::Game(_) => share::files_of_game(&assets.game, &Disk)?,
        };
        disk::write(output, share::zip(&files)?)?;
        println!("wrote {}, with {} files", output.display(), files.iter().count());
        return Ok(());
    }
    let Target::Map(path) = &target else {
        bail!("{name}: a code holds one level. Name a map, or share the game as a zip with `-o FILE.zip`")
    };
    let loaded = LoadedLevel::load(path, Rc::new(Disk))?;
    let run = match &args.replay {
        Some(replay) => Some(read_replay(replay)?.script),
        None => argument.run.clone().or_else(|| best_run(path, &loaded, assets)),
    };
    let code = share::encode(&loaded.map, &loaded.level, run.as_ref(), &Disk, &bundle::embedded())
        .context(name.to_string())?;
    println!("{}", args.url.as_ref().map_or(code.clone(), |page| share::link(page, &code)));
    Ok(())
}

/// The faster of the records that were set on the map alone and as a level of its game.
fn best_run(path: &Path, loaded: &LoadedLevel, mut assets: Assets) -> Option<Script> {
    if let Some(whole) = assets.game.folder.as_ref().and_then(|folder| Game::open(folder, &Disk).ok()) {
        assets.game = whole.into();
    }
    let (path, campaign, mut profile) = (Disk.full_path(path), Campaign::new(assets), Profile::open());
    profile.enter(&campaign);
    let number = campaign.game().levels().iter().position(|level| Disk.full_path(level) == path);
    let keys = number.map(|number| campaign.key(number)).into_iter().chain([path.display().to_string()]);
    let bests = keys.filter_map(|key| profile.standing(&key, loaded)?.record.best);
    bests.min_by_key(|best| best.ticks)?.script.parse().ok()
}
