//! `rungs` and `rungs play`: the game in a window.

mod desktop;
mod followed;
mod recorder;
#[cfg(test)]
mod tests;

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use rungs_game::app::{self, App, Host};
use rungs_game::content::{Campaign, icon, missing_music_in};
use rungs_game::draw;
use rungs_game::export::frames;
use rungs_game::platform::storage::disk::Disk;
use rungs_game::platform::window::{self, WindowOptions};
use rungs_game::profile::Profile;
use rungs_shared::game::{self, Assets, Game};

use crate::arguments::Cell;
use crate::overwrite::{Guard, is_same_place};
use crate::start::{Start, level_named_by, read_replay};
use crate::target::Target;
use crate::{bundle, standalone};
use desktop::Desktop;
use followed::FollowedGame;
use recorder::Recorder;

/// The status of a process that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs play moth-hill
  rungs play cave.tmx --at 12,7
  rungs play cave.tmx --record run.replay
  rungs play cave.tmx --replay run.replay")]
pub struct Args {
    /// A Tiled map, as TMX or JSON, or a game's folder
    #[arg(value_name = "MAP_OR_GAME", default_value = ".")]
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
    let argument = crate::code::keep(&args.map)?;
    let target = Target::of(&argument.path)?;
    let is_for_one_level = args.at.is_some() || args.record.is_some() || args.timedemo.is_some();
    let path = match (&target, &args.replay) {
        (Target::Game(folder), Some(replay)) => {
            level_named_by(&read_replay(replay)?, &Game::open(folder, &Disk)?)
                .with_context(|| replay.display().to_string())?
        }
        (Target::Game(_), None) if !is_for_one_level => return title_screen(Some(target)),
        _ => target.first_map()?,
    };
    if let Some(frames) = args.timedemo {
        return draw::timedemo(game::load_map(&path, &Disk)?, frames, args.zoom).map(|()| ExitCode::SUCCESS);
    }
    let clash =
        args.record.as_ref().zip(args.replay.as_ref()).is_some_and(|(new, old)| is_same_place(new, old));
    ensure!(!clash, "--record would replace the run that --replay plays. Choose another name");
    let (mut desktop, campaign, faults) = follow(Some(Target::Map(path.clone())))?;
    let loaded = desktop.load(&path)?;
    let name = path.display();
    let silence = missing_music_in(&campaign.assets, &loaded.map);
    let start =
        Start::new(&loaded.level, args.at, args.replay.as_deref()).with_context(|| name.to_string())?;
    loaded
        .warnings
        .iter()
        .chain(&silence)
        .chain(&start.mismatches)
        .for_each(|warning| eprintln!("warning: {name}: {warning}"));
    if let Some((folder, replay)) = args.frames.zip(start.replay.as_ref()) {
        Guard::of([&loaded.map]).allow_frames(&folder)?;
        return frames::save(loaded, start.at, replay.clone(), campaign.assets, folder)
            .map(|()| ExitCode::SUCCESS);
    }

    let title = format!("{} - rungs", loaded.title());
    let mut app = App::new(campaign, Profile::open(), Some(Box::new(desktop)));
    let session = app.play(loaded, start.at);
    let recorder = args.record.map(|path| Recorder::new(path, &session.loaded)).transpose()?;
    if let Some(run) = &argument.run {
        session.race(run);
    }
    if let Some(replay) = &start.replay {
        session.watch(replay);
    }
    start.mismatches.into_iter().for_each(|mismatch| app.notify(format!("Warning: {mismatch}.")));
    faults.into_iter().take(1).for_each(|fault| app.notify(fault));
    open(&title, app, recorder)
}

/// The title screen of the game that this program was exported with, or else of the campaign.
pub fn own_game() -> Result<ExitCode> {
    let Some(campaign) = standalone::own_game().inspect_err(tell_the_player)? else {
        return title_screen(None);
    };
    let title = campaign.game().title.clone();
    open(
        &title,
        App::new(campaign, Profile::open(), Some(Box::new(Desktop::new(bundle::data_folder(), None)))),
        None,
    )
}

/// A game that was double-clicked has no terminal, and would seem to do nothing.
fn tell_the_player(error: &anyhow::Error) {
    if !std::io::stderr().is_terminal() {
        let (assets, text) = (Assets::built_in(bundle::open()), format!("The game cannot start: {error:#}."));
        // With no display, the error is still printed.
        _ = window::open("The game cannot start", app::show_message(assets, text));
    }
}

fn title_screen(target: Option<Target>) -> Result<ExitCode> {
    let is_campaign = target.is_none();
    let (desktop, campaign, faults) = follow(target)?;
    let title = if is_campaign { "rungs".to_owned() } else { format!("{} - rungs", campaign.game().title) };
    let mut app = App::new(campaign, Profile::open(), Some(Box::new(desktop)));
    faults.into_iter().take(1).for_each(|fault| app.notify(fault));
    open(&title, app, None)
}

/// Reads a game, and has the desktop watch it. Also gives the faults in its assets, which it has printed.
fn follow(target: Option<Target>) -> Result<(Desktop, Campaign, Vec<String>)> {
    let game = FollowedGame::new(target, bundle::data_folder());
    let (campaign, faults) = game.read()?;
    faults.iter().for_each(|fault| eprintln!("warning: {fault}"));
    Ok((Desktop::new(bundle::data_folder(), Some(game)), campaign, faults))
}

fn open(title: &str, app: App, mut recorder: Option<Recorder>) -> Result<ExitCode> {
    static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| {
        // The second time, the window is not waited for.
        if ASKED_TO_STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED);
        }
    })?;
    let assets = &app.campaign().assets;
    let [small, medium, big] =
        [16, 32, 64].map(|side| icon(&assets.game, assets, side).map(|it| it.into_raw()));
    let icon = small.zip(medium).zip(big).map(|((small, medium), big)| [small, medium, big]);
    let options = WindowOptions { fullscreen: app.wants_full_screen(), icon, ..WindowOptions::titled(title) };
    let shown = app::show(app, move |app| {
        if let Some((recorder, session)) = recorder.as_mut().zip(app.session()) {
            recorder.follow(session);
        }
        if ASKED_TO_STOP.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    window::open_with(options, shown).and(recorder::write()).map(|()| ExitCode::SUCCESS)
}
