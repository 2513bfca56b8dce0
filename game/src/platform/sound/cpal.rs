//! Sound on Windows and macOS, through cpal.

use std::sync::mpsc::sync_channel;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::reconnect::SharedMixer;

pub(super) struct Device(cpal::Device);

impl Device {
    pub(super) fn open() -> Option<Device> {
        cpal::default_host().default_output_device().map(Device)
    }

    /// Plays until the mixer or the device is gone.
    pub(super) fn play(self, mixer: &SharedMixer) -> Option<()> {
        let config = self.0.default_output_config().ok()?.config();
        let (channels, rate) = (usize::from(config.channels), config.sample_rate.0);
        let (finish, finished) = sync_channel(1);
        let (mixer, fail, mut block) = (mixer.clone(), finish.clone(), Vec::new());
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            block.resize(frames.len() / channels, 0.0);
            if !mixer.lock().is_ok_and(|mut mixer| mixer.fill(&mut block, rate)) {
                _ = finish.try_send(());
            }
            frames.chunks_mut(channels).zip(&block).for_each(|(frame, &sample)| frame.fill(sample));
        };
        let stream = self.0.build_output_stream(&config, fill, move |_| _ = fail.try_send(()), None).ok()?;
        stream.play().ok()?;
        finished.recv().ok()
    }
}
