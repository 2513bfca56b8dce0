//! `rungs export`: a game, or some maps, as one web page or as a desktop folder.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use rungs_game::export::{Export, Packer, Runtime, RuntimeKind};
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::game::{self, Assets, Game};
use rungs_shared::map::Map;

use crate::arguments::ending_in;
use crate::overwrite::{Guard, Output};
use crate::target::Target;
use crate::{bundle, editor_page, standalone};

/// Write a game, some maps or the campaign as one web page that needs no network, or as a desktop program
#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs export moth-hill -o index.html
  rungs export moth-hill --desktop -o moth-hill-linux
  rungs export 1.tmx 2.tmx 3.tmx -o index.html
  rungs export -o campaign.html
  rungs export --editor -o rungs.html")]
pub struct Args {
    /// A game's folder, or Tiled maps in order of play [default: the campaign]
    #[arg(value_name = "GAME_OR_MAP")]
    targets: Vec<PathBuf>,
    /// The page to write, or with --desktop the folder
    #[arg(short, long, value_name = "GAME.html")]
    output: PathBuf,
    /// Write a folder with a program for this kind of computer
    #[arg(long, conflicts_with = "runtime")]
    desktop: bool,
    /// Write the page that holds the campaign and the editor, and opens links to levels
    #[arg(long, conflicts_with_all = ["desktop", "targets"])]
    editor: bool,
    /// The folder with the web runtime [default: `web` beside this program]
    #[arg(long, value_name = "FOLDER")]
    runtime: Option<PathBuf>,
}

/// What is exported.
struct Source {
    assets: Assets,
    /// With none, the whole game.
    maps: Option<Vec<Map>>,
    guard: Guard,
}

impl Source {
    fn read(paths: &[PathBuf]) -> Result<Source> {
        let targets: Vec<_> = paths.iter().map(|path| Target::of(path)).collect::<Result<_>>()?;
        let Some(first) = targets.first() else {
            if Game::folder_around(Path::new(""), &Disk).is_some() {
                eprintln!("warning: this exports the campaign. For the game here, run `rungs export . -o …`");
            }
            return Ok(Source {
                assets: bundle::campaign(bundle::open())?,
                maps: None,
                guard: Guard::of([]),
            });
        };
        let assets = first.assets()?;
        let is_whole_game = targets.iter().any(|target| matches!(target, Target::Game(_)));
        let maps: Result<Vec<_>> = match (is_whole_game, targets.len()) {
            (true, 1) => assets.game.levels().iter().map(|path| assets.game.load_map(path, &Disk)).collect(),
            (true, _) => bail!("a game is exported by itself, with no other game or map"),
            (false, _) => paths.iter().map(|path| game::load_map(path, &Disk)).collect(),
        };
        let maps = maps?;
        Ok(Source {
            guard: Guard::of(&maps).and_game(&assets),
            maps: (!is_whole_game).then_some(maps),
            assets,
        })
    }

    fn pack(&mut self) -> Result<Packer> {
        let packer = match self.maps.take() {
            Some(maps) => Packer::of_maps(maps, &Disk, &self.assets)?,
            None => Packer::of_game(&self.assets)?,
        };
        packer.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(packer)
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { targets, output, desktop, editor, runtime } = args;
    let maps: Vec<_> = targets.iter().map(|path| crate::code::borrow(path)).collect::<Result<_>>()?;
    let targets: Vec<_> = maps.iter().map(|map| map.path.clone()).collect();
    if desktop {
        standalone::allow(&output)?;
        let mut source = Source::read(&targets)?;
        let program = standalone::write(&output, source.pack()?.pack, &source.guard)?;
        println!("wrote {}. Share the whole folder", program.display());
    } else {
        ending_in(&["html", "htm"])(&output.to_string_lossy())
            .map_err(|fault| anyhow!("{}: {fault}. For a folder, add --desktop", output.display()))?;
        let mut source = Source::read(&targets)?;
        source.guard.allow(&output, Output::Product)?;
        let kind = if editor { RuntimeKind::Editor } else { RuntimeKind::Player };
        let runtime = Runtime::find(kind, runtime.as_deref())?;
        let page = match kind {
            RuntimeKind::Editor => editor_page::page(&source.assets, &runtime)?,
            RuntimeKind::Player => Export::new(source.pack()?, &runtime)?.page,
        };
        disk::write(&output, &page)?;
        println!("wrote {} ({} KB)", output.display(), page.len() / 1000);
    }
    Ok(ExitCode::SUCCESS)
}
