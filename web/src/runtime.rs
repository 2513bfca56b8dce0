//! Starts the page's program, and answers the page's questions about its game.

use std::cell::{OnceCell, RefCell};

use anyhow::{Context, Result};
use rungs_game::app::App;
use rungs_game::content::Campaign;
use rungs_game::platform::{page, window};
use rungs_shared::geometry::{Fixed, TILE};
use rungs_shared::{Run, Script};
use serde::Serialize;

thread_local! {
    /// The same levels as the game's own, for replays.
    static LEVELS: OnceCell<Campaign> = const { OnceCell::new() };
    static STATE: RefCell<State> = RefCell::default();
}

/// The game as of the last frame.
#[derive(Default, Serialize)]
struct State {
    menu: Option<String>,
    cursor: Option<String>,
    rows: Vec<Row>,
    notice: Option<String>,
    hero: Option<Hero>,
    /// The length in ticks of the run that came with a link.
    rival: Option<u32>,
}

/// A row of the menu that is in sight, with its box in CSS pixels from the canvas's corner.
#[derive(Serialize)]
struct Row {
    label: String,
    on: bool,
    x: i64,
    y: i64,
    width: i64,
    height: i64,
}

/// The rules' own integers: `tile` of them make a tile, and a velocity is per tick.
#[derive(Serialize)]
struct Hero {
    tick: u32,
    state: &'static str,
    tile: Fixed,
    x: Fixed,
    y: Fixed,
    vx: Fixed,
    vy: Fixed,
    eye: Fixed,
}

impl Hero {
    fn of(run: &Run) -> Hero {
        let (sim, velocity) = (&run.sim, run.sim.total_velocity());
        let (x, y, vx, vy) = (sim.feet.x, sim.feet.y, velocity.x, velocity.y);
        Hero { tick: sim.tick, state: sim.state.name(), tile: TILE, x, y, vx, vy, eye: run.eye() }
    }
}

pub fn start(body: impl Future<Output = Result<()>> + 'static) {
    _ = window::open("rungs", async {
        if let Err(error) = body.await {
            page::show_trouble(&format!("The game cannot start: {error:#}."));
        }
        Ok(())
    });
}

/// Gives `rungs.replay` its levels.
pub fn replay_on(campaign: Campaign) {
    LEVELS.with(|levels| _ = levels.set(campaign));
}

/// Keeps what `rungs.state` tells: of the game, or of none while the editor shows.
pub fn note(app: Option<&App>) {
    let menu = app.and_then(App::menu);
    let (menu, cursor) = menu.map(|(heading, row)| (heading.to_owned(), row.to_owned())).unzip();
    let hero = app.and_then(App::session).map(|session| Hero::of(session.play.run()));
    let rows = app.into_iter().flat_map(App::rows_in_sight).map(|(label, rect, on)| {
        let [x, y, width, height] = [rect.x, rect.y, rect.w, rect.h].map(|side| side.round() as i64);
        Row { label: label.to_owned(), on, x, y, width, height }
    });
    let rival = app.and_then(App::session).and_then(|session| session.rival.as_ref()).map(Script::len);
    STATE.set(State {
        menu,
        cursor,
        notice: app.and_then(App::notice).map(str::to_owned),
        rows: rows.collect(),
        hero,
        rival,
    });
}

pub fn answer(value: &impl Serialize) {
    page::answer(&serde_json::to_string(value).unwrap_or_default());
}

#[unsafe(no_mangle)]
extern "C" fn rungs_state() {
    STATE.with_borrow(answer);
}

/// # Safety
/// The page must just have offered a script of this length.
#[unsafe(no_mangle)]
unsafe extern "C" fn rungs_replay(level: usize, script_length: i32) {
    // SAFETY: the caller's promise is the same.
    let script = unsafe { page::offered(script_length) }.unwrap_or_default();
    match LEVELS.with(|levels| replay(levels.get(), level, &String::from_utf8_lossy(&script))) {
        Ok(hero) => answer(&hero),
        Err(error) => answer(&format!("error: {error:#}")),
    }
}

fn replay(levels: Option<&Campaign>, number: usize, script: &str) -> Result<Hero> {
    let loaded =
        levels.filter(|levels| number < levels.count()).context("there is no such level")?.level(number)?;
    let mut run = Run::new(&loaded.level);
    script.parse::<Script>()?.ticks().for_each(|held| _ = run.step(&loaded.level, held));
    Ok(Hero::of(&run))
}
