//! Sounds and music: which file goes with which event, and how loud.

use std::path::{Path, PathBuf};

use rungs_shared::level::{CLASSES, Touch};
use rungs_shared::map::Files;
use serde::{Deserialize, Serialize};

use crate::platform::sound::{Speaker, SpeakerCommand};
use crate::scene::Cue;

/// The folder of the sounds.
pub const SOUNDS: &str = "assets/sounds";
/// The folder of the music.
pub const MUSIC: &str = "assets/music";

/// The pitches that a sound heard over and over goes through, so that it does not sound like a machine.
const VARIATIONS: [f32; 5] = [1.0, 0.92, 1.06, 0.96, 1.1];

/// The semitones of a major scale, which the rungs go up.
const SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// Tunes the lowest rung to the G of the other sounds.
const FIRST_RUNG: f32 = 392.0 / 430.0;

/// The pitch of a rung so many tiles up: a note higher for each. The second octave repeats without end.
fn rung_pitch(height: i8) -> f32 {
    let note = i32::from(height).max(-7);
    let note = if note < 7 { note } else { 7 + note % 7 };
    let semitones = 12 * note.div_euclid(7) + SCALE[note.rem_euclid(7) as usize];
    FIRST_RUNG * (semitones as f32 / 12.0).exp2()
}

/// The pitch of the engine at so many tiles a second.
fn engine_pitch(speed: u8) -> f32 {
    0.8 + 0.04 * f32::from(speed.min(16))
}

/// The sounds of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the name of its file")]
pub enum Click {
    Move,
    Confirm,
    Back,
    Deny,
    Star,
}

/// Anything in `assets/sounds`. Its file is named after its variant, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Something that happened in play.
    Play(Cue),
    /// Something that happened in a menu.
    Menu(Click),
}

impl Sound {
    fn path(self) -> PathBuf {
        let name = match self {
            Sound::Play(Cue::Throw)
                if let Some(about) = CLASSES.iter().find(|it| it.touch == Touch::Throws) =>
            {
                about.name.to_owned()
            }
            Sound::Play(cue) => cue.name().to_owned(),
            Sound::Menu(click) => format!("{click:?}"),
        };
        ogg(SOUNDS, &name)
    }
}

fn ogg(folder: &str, name: &str) -> PathBuf {
    Path::new(folder).join(name.trim().to_ascii_lowercase() + ".ogg")
}

/// Whether a file is the piece that a map or a game names, in any letter case, with or without folder and ending.
pub fn is_music_named(file: &Path, name: &str) -> bool {
    let name = name.trim().rsplit(['/', '\\']).next().unwrap_or_default();
    let is_ogg = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ogg"));
    let mut names = [file.file_stem(), file.file_name()].into_iter().flatten();
    is_ogg && file.starts_with(MUSIC) && names.any(|own| own.eq_ignore_ascii_case(name))
}

/// How loud things are, from 0 to [`Volumes::FULL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    /// Of play and the menus.
    pub sounds: u8,
    /// Of the music.
    pub music: u8,
}

impl Volumes {
    /// The loudest.
    pub const FULL: u8 = 10;
}

impl Default for Volumes {
    fn default() -> Volumes {
        Volumes { sounds: 8, music: 6 }
    }
}

fn read_clips(files: &dyn Files) -> (Vec<Vec<u8>>, Vec<PathBuf>) {
    let listed = [SOUNDS, MUSIC].into_iter().flat_map(|folder| files.list(Path::new(folder))).flatten();
    listed.filter_map(|path| Some((files.read(&path).ok()?, path))).unzip()
}

fn checksum(clips: &[Vec<u8>]) -> u64 {
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, clips)
}

/// Plays what it is asked to, or nothing if there is no device.
pub struct Audio {
    speaker: Speaker,
    paths: Vec<PathBuf>,
    /// Of the clips as they were read.
    checksum: u64,
    music: Option<usize>,
    volumes: Option<Volumes>,
    variation: usize,
}

impl Audio {
    /// Returns at once: the device is opened and the files are decoded in the background.
    pub fn open(files: &dyn Files) -> Audio {
        let (clips, paths) = read_clips(files);
        let checksum = checksum(&clips);
        let mut audio = Audio {
            speaker: Speaker::open(clips),
            paths,
            checksum,
            music: None,
            volumes: None,
            variation: 0,
        };
        audio.set_volumes(Volumes::default());
        audio
    }

    /// Starts afresh if any clip has changed. Otherwise the music plays on.
    pub fn reload(&mut self, files: &dyn Files) {
        let (clips, paths) = read_clips(files);
        if (checksum(&clips), &paths) != (self.checksum, &self.paths) {
            self.music(None);
            *self = Audio::open(files);
        }
    }

    /// Plays the sound of something that happened in play.
    pub fn cue(&mut self, cue: Cue) {
        self.play(Sound::Play(cue));
    }

    /// Plays any sound.
    pub fn play(&mut self, sound: Sound) {
        let Some(clip) = self.clip(&sound.path()) else { return };
        let pitch = match sound {
            Sound::Play(Cue::Rung(height)) => rung_pitch(height),
            Sound::Play(Cue::Engine(speed)) => engine_pitch(speed),
            Sound::Play(
                Cue::Footstep | Cue::Land | Cue::Stroke | Cue::Crack | Cue::Crumble | Cue::Skitter,
            ) => {
                self.variation = (self.variation + 1) % VARIATIONS.len();
                VARIATIONS[self.variation]
            }
            _ => 1.0,
        };
        self.speaker.send(SpeakerCommand::Sound { clip, pitch });
    }

    /// Changes to a piece such as `mine`, unless it is playing. A name with no file is silence.
    pub fn music(&mut self, name: Option<&str>) {
        let clip = name.and_then(|name| self.paths.iter().position(|path| is_music_named(path, name)));
        if std::mem::replace(&mut self.music, clip) != clip {
            self.speaker.send(SpeakerCommand::Music(clip));
        }
    }

    /// Sets the volumes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        // Squared, the steps sound about equal.
        let gain = |volume: u8| (f32::from(volume) / f32::from(Volumes::FULL)).min(1.0).powi(2);
        if self.volumes.replace(volumes) != Some(volumes) {
            self.speaker
                .send(SpeakerCommand::Gains { sounds: gain(volumes.sounds), music: gain(volumes.music) });
        }
    }

    fn clip(&self, path: &Path) -> Option<usize> {
        self.paths.iter().position(|known| known == path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::sound::decode;

    fn clip(path: &Path) -> Vec<i16> {
        let file =
            std::fs::read(Path::new("..").join(path)).unwrap_or_else(|_| panic!("{path:?} is missing"));
        decode(&file).unwrap().samples
    }

    #[test]
    fn every_event_has_a_sound_that_can_be_heard() {
        let clicks = [Click::Move, Click::Confirm, Click::Back, Click::Deny, Click::Star];
        for sound in Cue::all().into_iter().map(Sound::Play).chain(clicks.map(Sound::Menu)) {
            assert!(clip(&sound.path()).iter().any(|&sample| sample > 2000), "{sound:?}");
        }
    }

    #[test]
    fn the_rungs_go_up_a_scale_and_never_out_of_hearing() {
        assert!((-7..13).all(|height| rung_pitch(height) < rung_pitch(height + 1)));
        assert_eq!(rung_pitch(7), 2.0 * rung_pitch(0));
        assert!((i8::MIN..=i8::MAX).all(|height| (0.4..4.0).contains(&rung_pitch(height))));
    }

    #[test]
    fn the_engine_rises_with_the_speed_and_has_a_top() {
        assert!(engine_pitch(0) < engine_pitch(5) && engine_pitch(5) < engine_pitch(10));
        assert_eq!(engine_pitch(u8::MAX), engine_pitch(u8::MAX / 2));
    }
}
