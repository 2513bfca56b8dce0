//! `rungs` and `rungs play`: the game in a window.

mod desktop;
mod recorder;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use rungs_game::app::{self, App, Host};
use rungs_game::content::Campaign;
use rungs_game::draw;
use rungs_game::export::frames;
use rungs_game::platform::storage::disk::Disk;
use rungs_game::platform::storage::{Storage, UserFolder};
use rungs_game::platform::window::{self, WindowOptions};
use rungs_game::profile::Profile;
use rungs_shared::game;

use crate::arguments::Cell;
use crate::bundle::Bundle;
use crate::overwrite::{Guard, is_same_place};
use crate::start::Start;
use desktop::Desktop;
use recorder::Recorder;

/// The status of a process that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs play cave.tmx --at 12,7
  rungs play cave.tmx --record run.replay
  rungs play cave.tmx --replay run.replay")]
pub struct Args {
    /// A Tiled map, as TMX or JSON
    map: PathBuf,
    /// Start with the feet at the bottom centre of this cell
    #[arg(long, value_name = "COL,ROW", allow_hyphen_values = true)]
    at: Option<Cell>,
    /// Play this replay back, then hand over to the keys
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write a replay of the run when the window closes
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save the replay as numbered pictures in this folder, 50 for each second
    #[arg(long, value_name = "FOLDER", requires = "replay", conflicts_with = "record")]
    frames: Option<PathBuf>,
    /// Draw this many frames as fast as possible, and print the time that each took
    #[arg(long, value_name = "FRAMES", conflicts_with_all = ["at", "replay", "record"])]
    timedemo: Option<u32>,
    /// The timedemo's screen pixels for each of the map's
    #[arg(long, value_name = "Z", default_value_t = 2.0, requires = "timedemo")]
    zoom: f64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(frames) = args.timedemo {
        return draw::timedemo(game::load_map(&args.map, &Disk)?, frames, args.zoom)
            .map(|()| ExitCode::SUCCESS);
    }
    let clash =
        args.record.as_ref().zip(args.replay.as_ref()).is_some_and(|(new, old)| is_same_place(new, old));
    ensure!(!clash, "--record would replace the run that --replay plays. Choose another name");
    let mut desktop = Desktop::new(Disk.user_folder(UserFolder::Data).ok());
    let loaded = desktop.load(&args.map)?;
    let name = args.map.display();
    let start =
        Start::new(&loaded.level, args.at, args.replay.as_deref()).with_context(|| name.to_string())?;
    loaded
        .warnings
        .iter()
        .chain(&start.mismatches)
        .for_each(|warning| eprintln!("warning: {name}: {warning}"));
    if let Some((folder, replay)) = args.frames.zip(start.replay.as_ref()) {
        Guard::of([&loaded.map]).allow_frames(&folder)?;
        return frames::save(loaded, start.at, replay.clone(), Bundle::new(), folder)
            .map(|()| ExitCode::SUCCESS);
    }

    let title = format!("{} - rungs", loaded.title());
    let mut app = game(desktop);
    let session = app.play(loaded, start.at);
    let recorder = args.record.map(|path| Recorder::new(path, &session.loaded)).transpose()?;
    if let Some(replay) = &start.replay {
        session.watch(replay);
    }
    start.mismatches.into_iter().for_each(|mismatch| app.notify(format!("Warning: {mismatch}.")));
    open(&title, app, recorder)
}

/// The title screen and the campaign.
pub fn campaign() -> Result<ExitCode> {
    open("rungs", game(Desktop::new(Disk.user_folder(UserFolder::Data).ok())), None)
}

fn game(desktop: Desktop) -> App {
    App::new(Campaign::built_in(Rc::new(Bundle::new())), Profile::open(), Some(Box::new(desktop)))
}

fn open(title: &str, app: App, mut recorder: Option<Recorder>) -> Result<ExitCode> {
    static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| {
        // The second time, the window is not waited for.
        if ASKED_TO_STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED);
        }
    })?;
    let options = WindowOptions { fullscreen: app.wants_full_screen(), ..WindowOptions::titled(title) };
    let shown = app::show(app, move |app| {
        if let Some((recorder, session)) = recorder.as_mut().zip(app.session()) {
            recorder.follow(session);
        }
        if ASKED_TO_STOP.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    window::open_with(options, shown).and(recorder::write()).map(|()| ExitCode::SUCCESS)
}
