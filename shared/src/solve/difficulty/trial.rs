//! One try at a move with its timing changed, by a player who then makes for where the route came down.

use crate::geometry::{Fixed, TILE};
use crate::solve::key::progress;
use crate::{Buttons, Level, Sim, State};

/// How long a flight may outlast the route's own, and how long he may then take to get back to the route.
const LONGEST_FALL: usize = 180;
const LONGEST_WAY_BACK: u32 = 180;
/// This near to where the route came down, he is on it again.
const NEAR: Fixed = TILE * 5 / 8;

/// Whether `buttons`, played from `sim`, leave him where he can simply go on to `target`. Counts its ticks in `work`.
pub(super) fn succeeds(
    level: &Level,
    mut sim: Sim,
    buttons: &[Buttons],
    target: &Sim,
    work: &mut u64,
) -> bool {
    let last = buttons.last().copied().unwrap_or_default();
    let mut has_flown = false;
    for (tick, held) in buttons.iter().copied().chain(std::iter::repeat_n(last, LONGEST_FALL)).enumerate() {
        sim.step(level, held);
        *work += 1;
        let is_over = sim.is_footed() && (has_flown || tick + 1 >= buttons.len());
        if is_over || sim.is_winning() || sim.is_dying() {
            break;
        }
        has_flown |= !sim.is_footed();
    }
    rejoins(level, sim, target, work)
}

fn rejoins(level: &Level, mut sim: Sim, target: &Sim, work: &mut u64) -> bool {
    let mut idle = 0;
    for _ in 0..LONGEST_WAY_BACK {
        let off = target.feet - sim.feet;
        let is_near = off.x.abs() <= NEAR && off.y.abs() <= NEAR;
        let is_there = if target.riding().is_some() { sim.riding() == target.riding() } else { is_near };
        if sim.is_winning()
            || is_there && sim.is_footed() && !target.is_winning() && progress(&sim) == progress(target)
        {
            return !sim.is_dying();
        }
        let has_fallen_past = !sim.is_footed() && off.y < -TILE;
        if sim.is_dying() || has_fallen_past || idle > 3 {
            return false;
        }
        let toward = |off: Fixed, [less, more]: [Buttons; 2]| match off {
            _ if off.abs() <= TILE / 4 => Buttons::empty(),
            ..0 => less,
            _ => more,
        };
        let (across, along) =
            (toward(off.x, [Buttons::LEFT, Buttons::RIGHT]), toward(off.y, [Buttons::UP, Buttons::DOWN]));
        let takes_ladder = across.is_empty() || sim.state.is_climbing() || sim.state == State::Swimming;
        let held = match () {
            // On a ladder he gets to the right height first, and lets go of a stuck button to step off it.
            _ if sim.state.is_climbing() && !along.is_empty() && idle == 0 => along,
            _ if sim.lean().is_some() => Buttons::empty(),
            _ if takes_ladder => across | along,
            _ => across,
        };
        let before = sim.feet;
        sim.step(level, held | Buttons::RUN & if off.x.abs() > 2 * TILE { Buttons::all() } else { along });
        *work += 1;
        idle = if sim.feet == before { idle + 1 } else { 0 };
    }
    false
}
