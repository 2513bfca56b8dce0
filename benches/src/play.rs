//! The work of play that needs no window: a frame's update, a rewind and a hint.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use rungs_game::play::{Play, PlayInput};
use rungs_game::scene::Cue;
use rungs_shared::geometry::TICKS_PER_SECOND;

use crate::maps::{self, Shelf};
use crate::table::{self, seconds};
use crate::tick::held;

const FRAME: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Too few for the runner to reach the exit of S, after which there is no rewind.
const FRAMES: u32 = 400;
const HINT_PATIENCE: Duration = Duration::from_secs(5);

/// Updates one frame of running and jumping.
pub fn frame(play: &mut Play, tick: u32) {
    play.update(FRAME, &PlayInput { held: held(tick), ..PlayInput::default() });
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    let columns = shelf.range().iter().map(|(_, path)| column(path)).collect::<Result<Vec<_>>>()?;
    table::heading("play", shelf.names());
    table::rows(
        ["a frame's update", "a frame of rewind", "a hint from the start", "its longest frame"],
        &columns,
    );
    Ok(())
}

fn column(path: &Path) -> Result<[f64; 4]> {
    let loaded = maps::load_level(path)?;
    let round = |_| {
        let (mut play, back) = (loaded.play(None), PlayInput { rewind: true, ..PlayInput::default() });
        let update = seconds(|| (0..FRAMES).for_each(|tick| frame(&mut play, tick)));
        let rewind = seconds(|| (0..FRAMES / 4).for_each(|_| _ = play.update(FRAME, &back)));
        [update / f64::from(FRAMES), rewind / f64::from(FRAMES / 4)]
    };
    let [update, rewind] = table::medians(&Vec::from_iter((0..15).map(round)));
    let [hint, longest] = hint(loaded.play(None));
    Ok([update, rewind, hint, longest])
}

/// The seconds until a hint shows, if it does, and those of the longest update meanwhile.
fn hint(mut play: Play) -> [f64; 2] {
    let (asked, mut input, mut longest) =
        (Instant::now(), PlayInput { hint: true, ..PlayInput::default() }, 0.0_f64);
    while asked.elapsed() < HINT_PATIENCE {
        let mut found = false;
        longest = longest.max(seconds(|| found = play.update(0.0, &input).contains(&Cue::Hint)));
        if found {
            return [asked.elapsed().as_secs_f64(), longest];
        }
        input.hint = false;
        std::thread::sleep(Duration::from_millis(1));
    }
    [f64::NAN, longest]
}
