//! A run told as its changes of state, for snapshot tests.

use crate::geometry::Point;
use crate::{Events, Level, Replay, Run, Script, Step};

/// Events that a change of state does not already tell.
const TOLD: Events = Events::COIN
    .union(Events::KEY)
    .union(Events::LEVER)
    .union(Events::CHECKPOINT)
    .union(Events::RANG)
    .union(Events::CRUMBLED)
    .union(Events::LIFTED)
    .union(Events::PLANTED);

/// What one tick adds to a story: the rule that fired, and what was taken or used.
pub fn lines(step: &Step) -> Vec<String> {
    let aside = |what: &str| format!("{:33}{what}", "");
    let rule =
        step.transition.map(|change| change.to_string()).or(step.cause.map(|cause| aside(cause.name())));
    let events = Step { events: step.events & TOLD, ..*step }.event_names();
    rule.into_iter().chain(events.iter().map(|name| aside(&format!("({name})")))).collect()
}

/// Plays a script from the spawn, and tells what happened. It names causes and no coordinates, so a
/// change of tuning leaves it alone while a change of rules shows.
pub fn tell(level: &Level, script: &Script) -> String {
    tell_from(Run::new(level), level, script)
}

/// The same for a replay, which may begin elsewhere.
pub fn of_replay(level: &Level, replay: &Replay) -> String {
    let mut run =
        Run::at(level, replay.at.map_or(level.spawn, |[column, row]| Point::foot_of_cell(column, row)));
    run.sim.invincible = replay.invincible;
    tell_from(run, level, &replay.script)
}

fn tell_from(mut run: Run, level: &Level, script: &Script) -> String {
    let told: Vec<String> = script.ticks().flat_map(|held| lines(&run.step(level, held))).collect();
    told.join("\n")
}
