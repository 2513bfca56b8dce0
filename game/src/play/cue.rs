//! Turns the step of a tick into cues.

use rungs_shared::{Cause, Events, Step};

use crate::scene::{Animation, Cue, Pose};

const OF_EVENTS: [(Events, Cue); 9] = [
    (Events::LANDED, Cue::Land),
    (Events::JUMPED, Cue::Jump),
    (Events::DIED, Cue::Die),
    (Events::RESPAWNED, Cue::Respawn),
    (Events::WON, Cue::Win),
    (Events::COIN, Cue::Coin),
    (Events::KEY, Cue::Key),
    (Events::LEVER, Cue::Lever),
    (Events::CHECKPOINT, Cue::Checkpoint),
];

/// The cues of a step, which took the hero from `before` to `now`.
pub(super) fn of_step(step: Step, before: &Pose, now: &Pose) -> impl Iterator<Item = Cue> + use<> {
    let ruled = step.cause.and_then(|cause| match cause {
        Cause::Sprang | Cause::CarSprang => Some(Cue::Throw),
        Cause::Stomped | Cause::CarStomped => Some(Cue::Stomp),
        Cause::Boarded => Some(Cue::Board),
        Cause::Alighted | Cause::CrawledOut => Some(Cue::Leave),
        Cause::Unfolded | Cause::Folded => Some(Cue::Transform),
        Cause::Grabbed | Cause::Descended => Some(Cue::Rung),
        _ => None,
    });
    let trodden = match now.animation {
        _ if !now.trod_since(before) => None,
        Animation::Walk | Animation::Run => Some(Cue::Footstep),
        Animation::Climb | Animation::Traverse => Some(Cue::Rung),
        _ => None,
    };
    let events = OF_EVENTS.into_iter().filter(move |&(event, _)| step.events.contains(event));
    events.map(|(_, cue)| cue).chain(ruled).chain(trodden)
}
