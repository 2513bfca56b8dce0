//! A map's image files, decoded and cut into pages that any graphics card can hold.

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;

use anyhow::Result;
use image::RgbaImage;
use macroquad::math::I64Vec2;
use macroquad::miniquad::TextureId;
use macroquad::texture::{FilterMode, Texture2D};
use rungs_shared::map::{Colour, Files, Image};
use rustc_hash::FxHashMap;

use super::placeholder;
use super::quad::Block;

/// The side of the largest texture that phones are sure to take.
const PAGE: i64 = 4096;

/// Reads an image file of any format that Tiled commonly takes, whatever its name says.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    use image::{DynamicImage, ImageDecoder, ImageReader};

    /// Half a gigabyte once decoded.
    const MOST_PIXELS: u64 = 1 << 27;

    let decoder = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    anyhow::ensure!(pixels <= MOST_PIXELS, "{width} x {height} is past the limit of {MOST_PIXELS} pixels");
    Ok(DynamicImage::from_decoder(decoder)?.into_rgba8())
}

/// Reads an image of a [`Pack`](crate::pack::Pack).
#[cfg(target_arch = "wasm32")]
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let (header, pixels) = qoi::decode_to_vec(bytes)?;
    anyhow::Context::context(RgbaImage::from_raw(header.width, header.height, pixels), "it has no alpha")
}

/// One texture's worth of a picture. It goes to the graphics card when it is first drawn.
pub struct Page {
    /// Its place in the picture.
    pub block: Block,
    pixels: RefCell<Vec<u8>>,
    texture: OnceCell<(Texture2D, TextureId)>,
}

impl Page {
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
pub struct Picture {
    pub size: I64Vec2,
    /// From the first row that is not wholly clear to the last.
    pub inked: Block,
    pub pages: Vec<Page>,
}

impl Picture {
    fn new(mut image: RgbaImage, transparent: Option<Colour>) -> Picture {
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
            Page { block, pixels: pixels.into(), texture: OnceCell::new() }
        };
        Picture { size: whole.max, inked, pages: whole.squares(PAGE).points().map(cut).collect() }
    }
}

/// Every picture that a map has asked for, by number.
pub struct Images {
    pictures: Vec<Picture>,
    /// `None` for a file that could not be shown.
    numbers: FxHashMap<(PathBuf, Option<Colour>), Option<usize>>,
    pub warnings: Vec<String>,
}

impl Images {
    /// The number of the sheet of placeholder tiles.
    pub const PLACEHOLDERS: usize = 0;

    pub fn new() -> Images {
        let pictures = vec![Picture::new(placeholder::sheet(), None)];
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
                self.pictures.push(Picture::new(decoded, image.transparent));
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
    type Output = Picture;

    fn index(&self, number: usize) -> &Picture {
        &self.pictures[number]
    }
}
