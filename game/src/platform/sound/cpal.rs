//! Sound on Windows and macOS, through cpal.

use std::sync::mpsc::sync_channel;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;

pub(super) struct Device(cpal::Device);

impl Device {
    pub(super) fn open() -> Option<Device> {
        cpal::default_host().default_output_device().map(Device)
    }

    /// Plays until the mixer is gone.
    pub(super) fn play(self, mut mixer: Mixer) -> Option<()> {
        let config = self.0.default_output_config().ok()?.config();
        let (channels, rate) = (usize::from(config.channels), config.sample_rate.0);
        let (finish, finished) = sync_channel(1);
        let mut block = Vec::new();
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            block.resize(frames.len() / channels, 0.0);
            if !mixer.fill(&mut block, rate) {
                _ = finish.try_send(());
            }
            frames.chunks_mut(channels).zip(&block).for_each(|(frame, &sample)| frame.fill(sample));
        };
        let stream = self.0.build_output_stream(&config, fill, drop, None).ok()?;
        stream.play().ok()?;
        finished.recv().ok()
    }
}
