//! Turns the step of a tick into cues.

use rungs_shared::geometry::{Fixed, Point, Rect, TILE};
use rungs_shared::level::{Kind, Roles};
use rungs_shared::{Cause, Events, Level, Sim, State, Step};

use crate::scene::{Animation, Cue, Pose};

/// A scrape is heard again after this many ticks, just before its sound ends.
const SCRAPE_TICKS: u32 = 6;
/// A spider is heard after this many ticks, if it is within earshot.
const SKITTER_TICKS: u32 = 36;
const EARSHOT: Fixed = 4 * TILE;

const OF_EVENTS: [(Events, Cue); 15] = [
    (Events::LANDED, Cue::Land),
    (Events::DIED, Cue::Die),
    (Events::RESPAWNED, Cue::Respawn),
    (Events::WON, Cue::Win),
    (Events::COIN, Cue::Coin),
    (Events::GOLDEN, Cue::Golden),
    (Events::TOLLED, Cue::Toll),
    (Events::FLOODED, Cue::Tide),
    (Events::KEY, Cue::Key),
    (Events::LEVER, Cue::Lever),
    (Events::CHECKPOINT, Cue::Checkpoint),
    (Events::CRACKED, Cue::Crack),
    (Events::CRUMBLED, Cue::Crumble),
    (Events::LIFTED, Cue::Lift),
    (Events::PLANTED, Cue::Plant),
];

/// The cues of a step, which took the hero from `before` to `now`.
pub(super) fn of_step(
    step: Step,
    before: &Pose,
    now: &Pose,
    sim: &Sim,
    level: &Level,
) -> impl Iterator<Item = Cue> + use<> {
    let rung = Cue::Rung(now.height_gained() as i8);
    let ruled = step.cause.and_then(|cause| match cause {
        Cause::Sprang | Cause::CarSprang => Some(Cue::Throw),
        Cause::Stomped | Cause::CarStomped => Some(Cue::Stomp),
        Cause::Boarded => Some(Cue::Board),
        Cause::Alighted | Cause::CrawledOut => Some(Cue::Leave),
        Cause::Unfolded | Cause::Folded => Some(Cue::Transform),
        Cause::Grabbed | Cause::Descended => Some(rung),
        Cause::Caught => Some(Cue::Catch),
        Cause::ReachedTop => Some(Cue::Mantle),
        Cause::ReachedFoot if before.animation == Animation::Slide => Some(Cue::Land),
        Cause::AirJumped | Cause::CarAirJumped => Some(Cue::AirJump),
        Cause::Kicked => Some(Cue::WallKick),
        Cause::Dashed => Some(Cue::Dash),
        _ => step.events.contains(Events::JUMPED).then_some(Cue::Jump),
    });
    let (trod, scrapes) = (now.trod_since(before), now.age.is_multiple_of(SCRAPE_TICKS));
    let moved = match now.animation {
        Animation::Walk | Animation::Run | Animation::CarryWalk if trod => Some(Cue::Footstep),
        Animation::Climb | Animation::Scramble | Animation::Traverse if trod => Some(rung),
        Animation::Swim | Animation::Tread if trod && now.is_steering => Some(Cue::Stroke),
        Animation::Slide if scrapes => Some(Cue::Slide),
        Animation::WallSlide if scrapes => Some(Cue::WallSlide),
        Animation::Skid if scrapes => Some(Cue::Skid),
        _ if scrapes && now.state == State::Driving => Some(Cue::Engine(now.velocity.x.abs() as u8)),
        _ => None,
    };
    let skitter =
        (sim.tick.is_multiple_of(SKITTER_TICKS) && is_near_a_spider(now, sim, level)).then_some(Cue::Skitter);
    let splashed =
        (now.is_wet != before.is_wet && !step.events.contains(Events::RESPAWNED)).then_some(Cue::Splash);
    let rang = step.events.contains(Events::RANG);
    let bell = rang.then(|| if sim.bell() == Roles::BRASS { Cue::Brass } else { Cue::Silver });
    let events = OF_EVENTS.into_iter().filter(move |&(event, _)| step.events.contains(event));
    events.map(|(_, cue)| cue).chain([ruled, moved, splashed, skitter, bell].into_iter().flatten())
}

fn is_near_a_spider(now: &Pose, sim: &Sim, level: &Level) -> bool {
    let feet = Point::from_tiles(now.feet.x, now.feet.y);
    let around = Rect::standing(feet, 0, TILE).grown(EARSHOT, EARSHOT);
    let mut is_near = false;
    level.each_thing(around, |_, thing| {
        is_near |= matches!(thing.kind, Kind::Spider(_)) && thing.rect_at(sim.tick).overlaps(around);
    });
    is_near && now.state != State::Won
}
