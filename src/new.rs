//! `rungs new`: writes a small playable map.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rungs_editor::store::{NewMap, ThemeChoice, Workspace};
use rungs_editor::{Command, Event, SessionCommand};
use rungs_game::platform::storage;
use rungs_shared::game::Game;

use crate::{bundle, edit};

/// Write a small playable map, with its theme's files beside it; never overwrites
#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs new
  rungs new cave.tmx --theme mine
  rungs new tower.tmx --size 20x80
  rungs new own-art.tmx --theme none --tile-size 32")]
pub struct Args {
    /// The file to make: .tmx, or .tmj for JSON. With none, the editor asks, and shows the themes as pictures
    map: Option<PathBuf>,
    /// Columns and rows [default: 28x18]
    #[arg(long, value_name = "WxH", value_parser = size, requires = "map")]
    size: Option<[u32; 2]>,
    /// The tiles, backdrop and music: a built-in theme, one of the map's game, or `none` [default: orchard]
    #[arg(long, value_name = "NAME", requires = "map")]
    theme: Option<String>,
    /// The side of a tile in pixels [default: the theme's]
    #[arg(long, value_name = "PIXELS", requires = "map")]
    tile_size: Option<u32>,
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, ""));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => Ok([width, height]),
        _ => Err("expected columns and rows, such as 40x20"),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let Some(map) = &args.map else {
        // A script would wait for ever on a window.
        ensure!(std::io::stdin().is_terminal(), "name the map to make, as in `rungs new cave.tmx`");
        return edit::open(None, None, |it| it.handle(Event::Command(Command::Session(SessionCommand::New))));
    };
    let workspace = Workspace::new(&bundle::open(), storage::open(), None)?;
    let theme = theme(&workspace, map, args.theme.as_deref())?;
    let new = NewMap { size: args.size.unwrap_or(NewMap::default().size), tile: args.tile_size, theme };
    let beside = workspace.create(map, new)?;
    let names: Vec<_> =
        beside.iter().filter_map(|path| path.file_name()).map(|name| name.to_string_lossy()).collect();
    match names.is_empty() {
        true => println!("Made {}.", map.display()),
        false => println!("Made {}, and beside it {}.", map.display(), names.join(", ")),
    }
    println!("Open it with `rungs edit` or `rungs play`, or in Tiled.");
    Ok(())
}

fn theme(workspace: &Workspace, map: &Path, name: Option<&str>) -> Result<ThemeChoice> {
    Ok(match name {
        None => ThemeChoice::Usual,
        Some(name) if name.eq_ignore_ascii_case("none") => ThemeChoice::None,
        Some(name) => {
            let game = Game::of_map(map, &**workspace.storage())?;
            ThemeChoice::Theme(workspace.theme(game.folder.as_slice(), name)?)
        }
    })
}
