//! Decodes the clips on one thread and mixes them on another, so that neither holds up a frame.

use std::io::Cursor;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread;

use lewton::inside_ogg::OggStreamReader;

use super::mixer::{Clip, Clips, Mixer};
use super::{Order, device};

pub(super) struct Speaker {
    orders: Sender<Order>,
    /// Clips to decode before the others.
    urgent: Sender<usize>,
}

impl Speaker {
    pub(super) fn open(files: Vec<Vec<u8>>) -> Speaker {
        let ((orders, ordered), (urgent, urged)) = (channel(), channel());
        thread::spawn(move || {
            let device = device::Device::open()?;
            let clips: Clips = files.iter().map(|_| OnceLock::new()).collect();
            let mixer = Mixer::new(Arc::clone(&clips), ordered);
            thread::spawn(move || {
                let mut in_turn = 0..files.len();
                while let Some(clip) = urged.try_recv().ok().or_else(|| in_turn.next()) {
                    clips[clip].get_or_init(|| decode(&files[clip]).unwrap_or_default());
                }
            });
            device.play(mixer)
        });
        Speaker { orders, urgent }
    }

    pub(super) fn send(&mut self, order: Order) {
        // With no device nobody listens, and the game is silent.
        _ = self.orders.send(order);
        if let Order::Music(Some(clip)) = order {
            _ = self.urgent.send(clip);
        }
    }
}

/// An Ogg Vorbis file of any rate, with its channels mixed into one.
fn decode(file: &[u8]) -> Option<Clip> {
    let mut reader = OggStreamReader::new(Cursor::new(file)).ok()?;
    let channels = usize::from(reader.ident_hdr.audio_channels);
    let mean =
        |frame: &[i16]| (frame.iter().map(|&sample| i32::from(sample)).sum::<i32>() / channels as i32) as i16;
    let mut samples = Vec::new();
    while let Some(packet) = reader.read_dec_packet_itl().ok()? {
        samples.extend(packet.chunks_exact(channels).map(mean));
    }
    // lewton can leave some of the last block's padding on, which would click in a loop.
    samples.truncate(reader.get_last_absgp()? as usize);
    Some(Clip { samples, rate: reader.ident_hdr.audio_sample_rate })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::super::{Click, MUSIC, Sound, ogg};
    use super::*;
    use crate::play::Cue;

    fn clip(path: &Path) -> Vec<i16> {
        let file =
            std::fs::read(Path::new("..").join(path)).unwrap_or_else(|_| panic!("{path:?} is missing"));
        decode(&file).unwrap().samples
    }

    #[test]
    fn every_event_has_a_sound_that_can_be_heard() {
        use Cue::*;
        let cues = [
            Jump, Land, Die, Respawn, Win, Coin, Key, Lever, Checkpoint, Spring, Stomp, Footstep, Rung,
            Transform, Board, Leave, Sign, Rewind, Hint,
        ];
        let clicks = [Click::Move, Click::Confirm, Click::Back, Click::Deny, Click::Star];
        for sound in cues.map(Sound::Play).into_iter().chain(clicks.map(Sound::Menu)) {
            assert!(clip(&sound.path()).iter().any(|&sample| sample > 2000), "{sound:?}");
        }
    }

    #[test]
    fn each_piece_of_music_joins_its_own_start() {
        for world in ["orchard", "mine", "belfry"] {
            let samples = clip(&ogg(MUSIC, world));
            let tail = &samples[samples.len() - 1000..];
            let steepest = tail.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap();
            assert!(tail[999].abs_diff(samples[0]) <= 2 * steepest, "{world} clicks at the seam");
            assert!(tail[900..].iter().any(|sample| sample.abs() > 50), "{world} has a gap at the seam");
        }
    }

    #[test]
    fn a_file_that_is_not_vorbis_is_no_clip() {
        assert!(decode(b"RIFF....WAVE").is_none());
    }
}
