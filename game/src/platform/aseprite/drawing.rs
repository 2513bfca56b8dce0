//! A sheet as its artist left it, whatever the file.

use anyhow::{Result, ensure};
use image::RgbaImage;

use crate::platform::sheet::Tag;

const MOST_FRAMES: usize = 4096;
/// Of all the frames together, margins included: 128 MB.
const MOST_PIXELS: u64 = 1 << 25;
/// A tag that repeats more often than this is taken for a loop.
const MOST_REPEATS: u32 = 16;

/// The milliseconds of a frame that has no timing of its own.
pub const USUAL_DURATION: u32 = 100;

/// Frames of one size, each with its milliseconds.
#[derive(Default)]
pub struct Drawing {
    pub frames: Vec<(RgbaImage, u32)>,
    pub tags: Vec<Tag>,
    pub pivot: Option<[f32; 2]>,
}

/// Refuses frames that are too many or too large, before they are made.
pub fn check_size([width, height]: [u32; 2], frames: usize) -> Result<()> {
    ensure!(width > 0 && height > 0 && frames > 0, "it has no frames");
    ensure!(frames <= MOST_FRAMES, "its {frames} frames are past the limit of {MOST_FRAMES}");
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS / frames as u64,
        "{frames} frames of {width} x {height} are past the limit of {MOST_PIXELS} pixels"
    );
    Ok(())
}

/// How Aseprite plays a tag.
#[derive(Clone, Copy)]
pub struct Playback {
    pub reversed: bool,
    pub ping_pong: bool,
    /// The passes before it stops, or 0 for a loop.
    pub repeats: u32,
}

impl Drawing {
    /// Adds a tag over the frames `from` and `to` and those between.
    pub fn add_tag(&mut self, name: &str, [from, to]: [u32; 2], playback: Playback) -> Result<()> {
        self.check_frame(name, from.max(to))?;
        ensure!(self.tags.len() < 256, "it has more than 256 tags");
        let mut pass: Vec<u32> = (from.min(to)..=from.max(to)).collect();
        if playback.reversed {
            pass.reverse();
        }
        let stops = (1..=MOST_REPEATS).contains(&playback.repeats);
        let mut frames = pass.clone();
        for _ in 1..if stops { playback.repeats } else { 1 + u32::from(playback.ping_pong) } {
            if playback.ping_pong {
                pass.reverse();
            }
            // The frame at which it turns is shown once.
            frames.extend(&pass[usize::from(playback.ping_pong)..]);
        }
        if playback.ping_pong && !stops && frames.len() > 1 {
            frames.pop();
        }
        self.tags.push(Tag { name: name.to_owned(), frames, stops });
        Ok(())
    }

    /// Refuses a tag's frame that is not there.
    pub fn check_frame(&self, tag: &str, frame: u32) -> Result<()> {
        let last = self.frames.len().saturating_sub(1);
        ensure!(
            frame as usize <= last,
            "the tag {tag:?} asks for frame {frame}, but its frames are 0 to {last}"
        );
        Ok(())
    }
}
