//! A map's image files, decoded and cut into pages that any graphics card can hold.

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;

use image::RgbaImage;
use macroquad::math::I64Vec2;
use macroquad::miniquad::TextureId;
use macroquad::texture::{FilterMode, Texture2D};
use rungs_shared::map::{Colour, Files, Image};
use rustc_hash::FxHashMap;

use super::placeholder;
use super::quad::Block;
use crate::platform::image::decode;

/// The side of the largest texture that phones are sure to take.
const PAGE: i64 = 4096;

/// One texture's worth of a picture. It goes to the graphics card when it is first drawn.
pub struct TexturePage {
    /// Its place in the picture.
    pub block: Block,
    pixels: RefCell<Vec<u8>>,
    texture: OnceCell<(Texture2D, TextureId)>,
}

impl TexturePage {
    fn uploaded(&self) -> &(Texture2D, TextureId) {
        self.texture.get_or_init(|| {
            let size = self.block.size();
            let texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, &self.pixels.take());
            texture.set_filter(FilterMode::Nearest);
            let id = texture.raw_miniquad_id();
            (texture, id)
        })
    }

    pub fn texture(&self) -> Texture2D {
        self.uploaded().0.clone()
    }

    #[inline]
    pub fn id(&self) -> TextureId {
        self.uploaded().1
    }

    #[cfg(test)]
    pub fn texel(&self, at: I64Vec2) -> Colour {
        self.pixels.borrow().as_chunks().0[(at.y * self.block.size().x + at.x) as usize]
    }
}

/// A decoded image, with its alpha premultiplied.
pub struct DecodedImage {
    pub size: I64Vec2,
    /// From the first row that is not wholly clear to the last.
    pub inked: Block,
    pub pages: Vec<TexturePage>,
}

impl DecodedImage {
    fn new(mut image: RgbaImage, transparent: Option<Colour>) -> DecodedImage {
        for pixel in image.as_chunks_mut::<4>().0 {
            if transparent.is_some_and(|colour| colour[..3] == pixel[..3]) {
                *pixel = [0; 4];
            } else if pixel[3] < 255 {
                let [red, green, blue, alpha] = pixel.map(u16::from);
                *pixel = [red, green, blue, 255].map(|part| ((part * alpha + 127) / 255) as u8);
            }
        }
        let whole = Block::of([0, 0, image.width(), image.height()]);
        let has_ink = |mut row: image::buffer::Pixels<'_, image::Rgba<u8>>| row.any(|pixel| pixel[3] > 0);
        let mut inked = whole;
        inked.min.y += image.rows().position(has_ink).unwrap_or(0) as i64;
        inked.max.y -= image.rows().rev().position(has_ink).unwrap_or(0) as i64;

        let cut = |square: I64Vec2| {
            let block = Block::new(square * PAGE, I64Vec2::splat(PAGE)).within(whole);
            let pixels = if block == whole {
                std::mem::take(&mut image).into_raw()
            } else {
                let (corner, size) = (block.min.as_uvec2(), block.size().as_uvec2());
                image::imageops::crop_imm(&image, corner.x, corner.y, size.x, size.y).to_image().into_raw()
            };
            TexturePage { block, pixels: pixels.into(), texture: OnceCell::new() }
        };
        DecodedImage { size: whole.max, inked, pages: whole.squares(PAGE).points().map(cut).collect() }
    }
}

/// Every picture that a map has asked for, by number.
pub struct Images {
    pictures: Vec<DecodedImage>,
    /// `None` for a file that could not be shown.
    numbers: FxHashMap<(PathBuf, Option<Colour>), Option<usize>>,
    pub warnings: Vec<String>,
}

impl Images {
    /// The number of the sheet of placeholder tiles.
    pub const PLACEHOLDERS: usize = 0;

    pub fn new() -> Images {
        let pictures = vec![DecodedImage::new(placeholder::sheet(), None)];
        Images { pictures, numbers: FxHashMap::default(), warnings: Vec::new() }
    }

    /// Decodes an image unless that has been tried. The map has its own warning for one that is missing.
    pub fn load(&mut self, image: &Image, files: &dyn Files) {
        let key = (image.path.clone(), image.transparent);
        if image.missing || self.numbers.contains_key(&key) {
            return;
        }
        let decoded = image.bytes(files).map_err(Into::into).and_then(|bytes| decode(&bytes));
        let number = match decoded {
            Ok(decoded) => {
                self.pictures.push(DecodedImage::new(decoded, image.transparent));
                Some(self.pictures.len() - 1)
            }
            Err(error) => {
                self.warnings.push(format!("{}: cannot show this image: {error}", image.path.display()));
                None
            }
        };
        self.numbers.insert(key, number);
    }

    /// The number of an image, if it has been loaded.
    pub fn number(&self, image: &Image) -> Option<usize> {
        *self.numbers.get(&(image.path.clone(), image.transparent))?
    }
}

impl std::ops::Index<usize> for Images {
    type Output = DecodedImage;

    fn index(&self, number: usize) -> &DecodedImage {
        &self.pictures[number]
    }
}
