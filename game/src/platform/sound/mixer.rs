//! Adds up the sounds and the music into one channel.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Arc, OnceLock};

use super::SpeakerCommand;
use super::score::Score;

const MOST_SOUNDS: usize = 16;
const FADE_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct Waveform {
    pub samples: Vec<i16>,
    pub rate: u32,
    /// With one, music is made of notes from the samples.
    pub score: Option<Score>,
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

    /// Adds to a block the notes that sound in it, from a time in the piece.
    pub(super) fn perform(&self, score: &Score, from: f64, block: &mut [f32], rate: f64) {
        let laps = ((from + block.len() as f64 / rate) / f64::from(score.seconds)) as i32;
        // Notes from the end of the lap before ring on into this one.
        for (lap, note) in (-1..=laps).flat_map(|lap| score.notes.iter().map(move |note| (lap, note))) {
            let start = f64::from(lap) * f64::from(score.seconds) + f64::from(note.start) - from;
            let length = note.hold + note.fade;
            let [first, end] = [start, start + f64::from(length)].map(|time| (time * rate).ceil() as usize);
            for (index, sample) in block.iter_mut().enumerate().take(end).skip(first) {
                let age = index as f64 / rate - start;
                let position = (f64::from(note.offset) + age * f64::from(note.pitch)) * f64::from(self.rate);
                if position < self.samples.len() as f64 {
                    *sample +=
                        self.at(position, false) * note.gain * ((length - age as f32) / note.fade).min(1.0);
                }
            }
        }
    }
}

struct Voice {
    clip: usize,
    pitch: f32,
    /// In samples of the clip, or in seconds of its score.
    position: f64,
    is_music: bool,
    /// From 0 to 1, on its way to `wanted`.
    level: f32,
    wanted: f32,
}

impl Voice {
    /// Its level, one step nearer to the one that is wanted.
    fn fading(&mut self, step: f32) -> f32 {
        self.level += (self.wanted - self.level).clamp(-step, step);
        self.level
    }

    /// Adds its next samples to a block, and says whether it has any more.
    fn add_to(
        &mut self,
        block: &mut [f32],
        notes: &mut Vec<f32>,
        clip: &Waveform,
        rate: u32,
        gain: f32,
    ) -> bool {
        let step = f64::from(self.pitch) * f64::from(clip.rate) / f64::from(rate);
        let (length, fade) = (clip.samples.len() as f64, 1.0 / (FADE_SECONDS * rate as f32));
        if let Some(score) = clip.score.as_ref().filter(|_| self.is_music) {
            notes.clear();
            notes.resize(block.len(), 0.0);
            clip.perform(score, self.position, notes, rate.into());
            self.position = (self.position + block.len() as f64 / f64::from(rate)) % f64::from(score.seconds);
            for (sample, note) in block.iter_mut().zip(notes) {
                *sample += *note * self.fading(fade) * gain;
            }
            return self.level > 0.0;
        }
        for sample in block {
            if self.position >= length {
                return false;
            }
            *sample += clip.at(self.position, self.is_music) * self.fading(fade) * gain;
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
    /// Where a score's notes are added up. It is kept, so that the audio thread need not allocate.
    notes: Vec<f32>,
    sound_gain: f32,
    music_gain: f32,
}

impl Mixer {
    pub(super) fn new(clips: Waveforms, commands: Receiver<SpeakerCommand>) -> Mixer {
        Mixer { clips, commands, voices: Vec::new(), notes: Vec::new(), sound_gain: 1.0, music_gain: 1.0 }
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
            self.clips[voice.clip]
                .get()
                .map_or(voice.is_music, |clip| voice.add_to(block, &mut self.notes, clip, rate, gain))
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

    use super::super::score::Note;
    use super::*;

    const RATE: u32 = 100;

    /// Waveform 0 is a tenth of a second at a steady quarter of full scale; 1 is not decoded yet; 2 was damaged.
    fn mixer() -> (Mixer, Sender<SpeakerCommand>) {
        let steady = Waveform { samples: vec![8192; 5], rate: RATE / 2, score: None };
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
    fn a_note_plays_its_stretch_at_its_pitch_and_rings_on_round_the_loop() {
        let note = Note { start: 1.875, offset: 0.25, hold: 0.25, fade: 0.25, pitch: 2.0, gain: 0.5 };
        let ramp = (0..200).map(|index| index * 128).collect();
        let mixer = &mut mixer();
        let score = Some(Score { seconds: 2.0, notes: vec![note] });
        mixer.0.clips[1].get_or_init(|| Waveform { samples: ramp, rate: RATE, score });
        second_after(mixer, &[SpeakerCommand::Music(Some(1))]);
        let (last, first) = (second_after(mixer, &[]), second_after(mixer, &[]));
        let is =
            |sample: f32, position: f32, gain: f32| (sample.atanh() - position / 256.0 * gain).abs() < 1e-4;
        assert!(last[..88] == [0.0; 88] && is(last[90], 30.0, 0.5));
        assert!(is(first[0], 50.0, 0.5) && is(first[25], 100.0, 0.25) && first[38..] == [0.0; 62]);
    }

    #[test]
    fn music_waits_to_be_decoded_and_a_damaged_clip_is_silent() {
        let mixer = &mut mixer();
        assert_eq!(
            second_after(mixer, &[SpeakerCommand::Music(Some(2)), SpeakerCommand::Music(Some(1))]),
            [0.0; 100]
        );
        mixer.0.clips[1].get_or_init(|| Waveform { samples: vec![8192; 5], rate: RATE, score: None });
        assert!(second_after(mixer, &[])[99] > 0.2);
    }
}
