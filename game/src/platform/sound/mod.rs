//! The sound card. Each form's `Speaker` takes the Ogg files at `open`, and then [`SpeakerCommand`]s by `send`.

#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod reconnect;
#[cfg(test)]
mod repertoire;
mod score;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

#[cfg(test)]
pub use system::decode;
pub use system::{Speaker, can_play};

/// What a speaker is asked to do. A clip is a place in the list of files that it was opened with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpeakerCommand {
    /// Play a clip once, at a multiple of its own speed.
    Sound { clip: usize, pitch: f32 },
    /// Fade out the music, and loop this clip.
    Music(Option<usize>),
    /// Multiply the samples by these.
    Gains { sounds: f32, music: f32 },
}
