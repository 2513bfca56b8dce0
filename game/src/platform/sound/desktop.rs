//! Decodes the clips on one thread and mixes them on another, so that neither holds up a frame.

use std::io::Cursor;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use lewton::inside_ogg::OggStreamReader;

use super::mixer::{Mixer, Waveform, Waveforms};
use super::reconnect::keep_playing;
use super::score::Score;
use super::{SpeakerCommand, device};

const LOOK_FOR_A_DEVICE_EVERY: Duration = Duration::from_secs(2);

pub struct Speaker {
    commands: Sender<SpeakerCommand>,
    /// Waveforms to decode before the others.
    urgent: Sender<usize>,
}

impl Speaker {
    pub fn open(files: Vec<Vec<u8>>) -> Speaker {
        let ((commands, commanded), (urgent, urged)) = (channel(), channel());
        thread::spawn(move || {
            let clips: Waveforms = files.iter().map(|_| OnceLock::new()).collect();
            let mixer = Mixer::new(Arc::clone(&clips), commanded);
            // Nothing is decoded until there is a device.
            let mut decode_all = Some(move || {
                let mut in_turn = 0..files.len();
                while let Some(clip) = urged.try_recv().ok().or_else(|| in_turn.next()) {
                    clips[clip].get_or_init(|| decode(&files[clip]).unwrap_or_default());
                }
            });
            keep_playing(mixer, LOOK_FOR_A_DEVICE_EVERY, |mixer| {
                if let Some(device) = device::Device::open() {
                    decode_all.take().map(thread::spawn);
                    device.play(mixer);
                }
            });
        });
        Speaker { commands, urgent }
    }

    pub fn send(&mut self, command: SpeakerCommand) {
        _ = self.commands.send(command);
        if let SpeakerCommand::Music(Some(clip)) = command {
            _ = self.urgent.send(clip);
        }
    }
}

/// Whether a file starts as Ogg Vorbis does.
pub fn can_play(file: &[u8]) -> bool {
    OggStreamReader::new(Cursor::new(file)).is_ok()
}

/// An Ogg Vorbis file of any rate, with its channels mixed into one.
pub fn decode(file: &[u8]) -> Option<Waveform> {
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
    Some(Waveform { samples, rate: reader.ident_hdr.audio_sample_rate, score: Score::in_ogg(file) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_not_vorbis_is_no_clip() {
        assert!(decode(b"RIFF....WAVE").is_none());
    }
}
