//! Keeps the mixer on whatever device there is, as devices come and go.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::mixer::Mixer;

/// A device's own thread may hold it while it plays.
pub(super) type SharedMixer = Arc<Mutex<Mixer>>;

/// Calls `play`, which lasts as long as a device does, again after each `pause`, until the speaker is dropped.
pub(super) fn keep_playing(mixer: Mixer, pause: Duration, mut play: impl FnMut(&SharedMixer)) {
    let mixer = Arc::new(Mutex::new(mixer));
    while mixer.lock().is_ok_and(|mut mixer| mixer.catch_up()) {
        play(&mixer);
        thread::sleep(pause);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::OnceLock;
    use std::sync::mpsc::channel;

    use super::super::SpeakerCommand;
    use super::super::mixer::Waveform;
    use super::*;

    #[test]
    fn the_music_goes_on_with_a_new_device_and_missed_sounds_do_not() {
        let clip =
            |level| OnceLock::from(Waveform { samples: vec![level; 900], rate: 100, ..Waveform::default() });
        let (commands, commanded) = channel();
        let mixer = Mixer::new([clip(3000), clip(20_000)].into(), commanded);
        let (mut commands, mut heard) = (Some(commands), Vec::new());
        // Each turn is a device that is unplugged after one block.
        keep_playing(mixer, Duration::ZERO, |mixer| {
            let mut block = [0.0; 100];
            mixer.lock().unwrap().fill(&mut block, 100);
            heard.push((block[99] * 10.0).round());
            match heard.len() {
                1 => commands.as_ref().unwrap().send(SpeakerCommand::Music(Some(0))).unwrap(),
                2 => commands.as_ref().unwrap().send(SpeakerCommand::Sound { clip: 1, pitch: 1.0 }).unwrap(),
                _ => commands = None,
            }
        });
        assert_eq!(heard, [0.0, 1.0, 1.0]);
    }
}
