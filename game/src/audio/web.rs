//! Hands the clips to the page, which decodes and mixes them.

use super::Order;
use crate::browser;

pub(super) struct Speaker;

impl Speaker {
    pub(super) fn open(files: Vec<Vec<u8>>) -> Speaker {
        files.iter().for_each(|file| browser::add_clip(file.as_ptr(), file.len()));
        Speaker
    }

    pub(super) fn send(&mut self, order: Order) {
        match order {
            Order::Sound { clip, pitch } => browser::play_sound(clip, pitch),
            Order::Music(clip) => browser::change_music(clip.map_or(-1, usize::cast_signed)),
            Order::Gains { sounds, music } => browser::set_gains(sounds, music),
        }
    }
}
