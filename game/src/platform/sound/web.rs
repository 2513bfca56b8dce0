//! Hands the clips to the page, which decodes and mixes them.

use super::SpeakerCommand;
use super::score::Score;
use crate::platform::page;

/// Whether a file is an Ogg. The browser finds out the rest.
pub fn can_play(file: &[u8]) -> bool {
    file.starts_with(b"OggS")
}

pub struct Speaker;

impl Speaker {
    pub fn open(files: Vec<Vec<u8>>) -> Speaker {
        page::forget_clips();
        for (clip, file) in files.iter().enumerate() {
            page::add_clip(file.as_ptr(), file.len());
            if let Some(Score { seconds, notes }) = Score::in_ogg(file) {
                page::add_score(clip, seconds, notes.as_ptr().cast(), size_of_val(&notes[..]));
            }
        }
        Speaker
    }

    pub fn send(&mut self, command: SpeakerCommand) {
        match command {
            SpeakerCommand::Sound { clip, pitch } => page::play_sound(clip, pitch),
            SpeakerCommand::Music(clip) => page::change_music(clip.map_or(-1, usize::cast_signed)),
            SpeakerCommand::Gains { sounds, music } => page::set_gains(sounds, music),
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        page::change_music(-1);
    }
}
