//! A sprite sheet that has been cut.

use image::{GenericImageView, ImageBuffer, Rgba};
use serde::{Deserialize, Serialize};

/// The longest side of a texture that every GPU takes.
pub const LONGEST_SIDE: u32 = 4096;

/// Frames of one size with no blank margin, facing right, in a grid that fits one texture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The size of a frame.
    pub frame: [u32; 2],
    /// The frames across the grid and down it.
    pub grid: [u32; 2],
    /// The grid's RGBA.
    pub pixels: Vec<u8>,
    /// How many milliseconds each frame is shown for, at least 1.
    pub durations: Vec<u32>,
    /// Each has a frame, and only frames that there are.
    pub tags: Vec<Tag>,
    /// The point of a frame that the artist put at the feet.
    pub pivot: Option<[f32; 2]>,
    /// Where the middle of the artist's canvas is, across a frame.
    pub middle: f32,
}

/// Some frames under a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tag {
    /// As the artist wrote it.
    pub name: String,
    /// In the order of showing.
    pub frames: Vec<u32>,
    /// Whether it stops on its last frame.
    pub stops: bool,
}

impl Sheet {
    /// The left, top, right and bottom of what is drawn in a frame, or of all of a blank one.
    pub fn ink_of(&self, frame: u32) -> [u32; 4] {
        let ([width, height], [columns, rows]) = (self.frame, self.grid);
        let grid = ImageBuffer::<Rgba<u8>, _>::from_raw(columns * width, rows * height, &self.pixels[..]);
        let (x, y) = (frame % columns * width, frame / columns * height);
        grid.and_then(|grid| ink(&*grid.view(x, y, width, height))).unwrap_or([0, 0, width, height])
    }
}

/// The left, top, right and bottom of a picture's pixels that are not clear.
pub fn ink(picture: &impl GenericImageView<Pixel = Rgba<u8>>) -> Option<[u32; 4]> {
    picture.pixels().filter(|(_, _, pixel)| pixel[3] > 0).fold(None, |so_far, (x, y, _)| {
        let [left, top, right, _] = so_far.unwrap_or([x, y, x, y]);
        Some([left.min(x), top, right.max(x + 1), y + 1])
    })
}
