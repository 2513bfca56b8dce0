//! The moments of play that the scene, the HUD and the speaker answer to.

/// Something that happened, to be seen and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Jump,
    Land,
    Die,
    Respawn,
    Win,
    Coin,
    Key,
    Lever,
    Checkpoint,
    /// Something threw him high. Its sound has the name of that class.
    Throw,
    /// He bounced off a spider.
    Stomp,
    /// His own, or the car's.
    Footstep,
    /// A hand took hold of a ladder.
    Rung,
    Transform,
    Board,
    Leave,
    /// A sign began to speak.
    Sign,
    /// Repeats while time runs backward.
    Rewind,
    /// The hint is ready.
    Hint,
}
