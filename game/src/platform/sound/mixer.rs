//! Adds up the sounds and the music into one channel.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Arc, OnceLock};

use super::SpeakerCommand;

const MOST_SOUNDS: usize = 16;
const FADE_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct Waveform {
    pub samples: Vec<i16>,
    pub rate: u32,
}

/// Each is filled in when it has been decoded.
pub(super) type Waveforms = Arc<[OnceLock<Waveform>]>;

impl Waveform {
    /// A cubic through the four nearest samples: straight lines would hiss at these low rates.
    fn at(&self, position: f64, looping: bool) -> f32 {
        let (index, t, length) = (position as usize, position.fract() as f32, self.samples.len());
        let [a, b, c, d] = [index + length - 1, index, index + 1, index + 2]
            .map(|index| f32::from(self.samples[index % length]) / 32768.0);
        if !looping && (index == 0 || index + 2 >= length) {
            return b;
        }
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    }
}

struct Voice {
    clip: usize,
    pitch: f32,
    position: f64,
    is_music: bool,
    /// From 0 to 1, on its way to `wanted`.
    level: f32,
    wanted: f32,
}

impl Voice {
    /// Adds its next samples to a block, and says whether it has any more.
    fn add_to(&mut self, block: &mut [f32], clip: &Waveform, rate: u32, gain: f32) -> bool {
        let step = f64::from(self.pitch) * f64::from(clip.rate) / f64::from(rate);
        let (length, fade) = (clip.samples.len() as f64, 1.0 / (FADE_SECONDS * rate as f32));
        for sample in block {
            if self.position >= length {
                return false;
            }
            self.level += (self.wanted - self.level).clamp(-fade, fade);
            *sample += clip.at(self.position, self.is_music) * self.level * gain;
            self.position += step;
            if self.is_music && self.position >= length {
                self.position -= length;
            }
        }
        self.level > 0.0
    }
}

pub(super) struct Mixer {
    clips: Waveforms,
    commands: Receiver<SpeakerCommand>,
    voices: Vec<Voice>,
    sound_gain: f32,
    music_gain: f32,
}

impl Mixer {
    pub(super) fn new(clips: Waveforms, commands: Receiver<SpeakerCommand>) -> Mixer {
        Mixer { clips, commands, voices: Vec::new(), sound_gain: 1.0, music_gain: 1.0 }
    }

    /// Makes the next block of samples at a rate. False once nobody can give commands any more.
    pub(super) fn fill(&mut self, block: &mut [f32], rate: u32) -> bool {
        block.fill(0.0);
        if !self.take_commands() {
            return false;
        }
        self.voices.retain_mut(|voice| {
            let gain = if voice.is_music { self.music_gain } else { self.sound_gain };
            // Music waits for its clip; a sound that came late would be worse than none.
            self.clips[voice.clip].get().map_or(voice.is_music, |clip| voice.add_to(block, clip, rate, gain))
        });
        // Many sounds at once are squeezed, where clipping would crackle.
        block.iter_mut().for_each(|sample| *sample = sample.tanh());
        true
    }

    /// Takes what was asked while there was no device. Only the latest music is still wanted. False as for `fill`.
    pub(super) fn catch_up(&mut self) -> bool {
        let goes_on = self.take_commands();
        self.voices.retain(|voice| voice.is_music && voice.wanted > 0.0);
        goes_on
    }

    fn take_commands(&mut self) -> bool {
        loop {
            match self.commands.try_recv() {
                Ok(command) => self.obey(command),
                Err(fault) => return fault == TryRecvError::Empty,
            }
        }
    }

    fn obey(&mut self, command: SpeakerCommand) {
        let voice =
            |clip, pitch, is_music, level| Voice { clip, pitch, position: 0.0, is_music, level, wanted: 1.0 };
        match command {
            SpeakerCommand::Sound { clip, pitch } => {
                let doubled = self.voices.iter().any(|voice| voice.clip == clip && voice.position == 0.0);
                if !doubled && self.voices.len() < MOST_SOUNDS {
                    self.voices.push(voice(clip, pitch, false, 1.0));
                }
            }
            SpeakerCommand::Music(clip) => {
                self.voices.iter_mut().filter(|voice| voice.is_music).for_each(|voice| voice.wanted = 0.0);
                self.voices.extend(clip.map(|clip| voice(clip, 1.0, true, 0.0)));
            }
            SpeakerCommand::Gains { sounds, music } => (self.sound_gain, self.music_gain) = (sounds, music),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use super::*;

    const RATE: u32 = 100;

    /// Waveform 0 is a tenth of a second at a steady quarter of full scale; 1 is not decoded yet; 2 was damaged.
    fn mixer() -> (Mixer, Sender<SpeakerCommand>) {
        let steady = Waveform { samples: vec![8192; 5], rate: RATE / 2 };
        let (sender, commands) = channel();
        (Mixer::new(Arc::new([steady.into(), OnceLock::new(), Waveform::default().into()]), commands), sender)
    }

    fn second_after(
        (mixer, sender): &mut (Mixer, Sender<SpeakerCommand>),
        commands: &[SpeakerCommand],
    ) -> [f32; RATE as usize] {
        commands.iter().for_each(|&command| sender.send(command).unwrap());
        let mut block = [9.0; RATE as usize];
        assert!(mixer.fill(&mut block, RATE));
        block
    }

    #[test]
    fn a_sound_lasts_its_own_time_at_any_rate_and_is_not_doubled() {
        let sound = SpeakerCommand::Sound { clip: 0, pitch: 1.0 };
        let block =
            second_after(&mut mixer(), &[SpeakerCommand::Gains { sounds: 0.5, music: 1.0 }, sound, sound]);
        assert_eq!(block[..10], [0.125_f32.tanh(); 10]);
        assert_eq!(block[10..], [0.0; 90]);
    }

    #[test]
    fn music_fades_in_loops_without_a_gap_and_fades_out() {
        let mixer = &mut mixer();
        assert!(second_after(mixer, &[SpeakerCommand::Music(Some(0))]).is_sorted());
        assert_eq!(second_after(mixer, &[]), [0.25_f32.tanh(); 100]);
        let fading = second_after(mixer, &[SpeakerCommand::Music(None)]);
        assert!(fading[0] > fading[30] && fading[99] == 0.0 && mixer.0.voices.is_empty());
    }

    #[test]
    fn music_waits_to_be_decoded_and_a_damaged_clip_is_silent() {
        let mixer = &mut mixer();
        assert_eq!(
            second_after(mixer, &[SpeakerCommand::Music(Some(2)), SpeakerCommand::Music(Some(1))]),
            [0.0; 100]
        );
        mixer.0.clips[1].get_or_init(|| Waveform { samples: vec![8192; 5], rate: RATE });
        assert!(second_after(mixer, &[])[99] > 0.2);
    }
}
