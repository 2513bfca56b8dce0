//! The pixels of an Aseprite cel, in any colour mode, drawn or made of tiles.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags};
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::Header;
use aseprite_loader::binary::palette::Palette;
use flate2::read::ZlibDecoder;
use image::{Rgba, RgbaImage};

use super::drawing::check_size;

pub const DAMAGED: &str = "the Aseprite file is damaged";

/// The pixels that one file may unpack in all, since a link lets a small file ask for the same cel again and again.
const MOST_WORK: u64 = 1 << 28;

/// Unpacks the cels of one file.
pub struct Cels<'a> {
    pub header: Header,
    pub palette: Palette,
    pub tilesets: Vec<&'a TilesetChunk<'a>>,
    /// The pixels unpacked so far.
    pub work: u64,
}

impl Cels<'_> {
    pub fn unpack(&mut self, content: &CelContent, layer: &LayerChunk) -> Result<RgbaImage> {
        match *content {
            CelContent::Image(ref image) => {
                self.pixels(image.data, image.compressed, [image.width, image.height].map(u32::from), layer)
            }
            // The crate has the masks of the two flips the other way round from the file format.
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id: id,
                bitmask_y_flip: flip_x,
                bitmask_x_flip: flip_y,
                bitmask_diagonal_flip: diagonal,
                data,
            } => self.tiled(data, [width, height].map(u32::from), [id, flip_x, flip_y, diagonal], layer),
            _ => bail!("the layer {:?} holds a kind of cel that cannot be read", layer.name),
        }
    }

    fn spend(&mut self, [width, height]: [u32; 2]) -> Result<usize> {
        check_size([width.max(1), height.max(1)], 1)?;
        self.work += u64::from(width * height);
        ensure!(self.work <= MOST_WORK, "its layers hold more than {MOST_WORK} pixels");
        Ok((width * height) as usize)
    }

    fn pixels(&mut self, data: &[u8], packed: bool, size: [u32; 2], layer: &LayerChunk) -> Result<RgbaImage> {
        let depth = self.header.color_depth;
        let step = depth.pixel_size().context(DAMAGED)?;
        let bytes = bytes(data, packed, self.spend(size)? * step)?;
        let is_background = layer.flags.contains(LayerFlags::BACKGROUND);
        let colour = |pixel: &[u8]| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => {
                let colour = self.palette.colors[usize::from(pixel[0])];
                [colour.red, colour.green, colour.blue, if is_background { 255 } else { colour.alpha }]
            }
        };
        let rgba =
            if depth == ColorDepth::Rgba { bytes } else { bytes.chunks(step).flat_map(colour).collect() };
        RgbaImage::from_raw(size[0], size[1], rgba).context(DAMAGED)
    }

    fn tiled(
        &mut self,
        data: &[u8],
        size: [u32; 2],
        masks: [u32; 4],
        layer: &LayerChunk,
    ) -> Result<RgbaImage> {
        let tileset = *self.tilesets.iter().find(|it| Some(it.id) == layer.tileset_index).context(DAMAGED)?;
        let elsewhere = || format!("the tiles of the layer {:?} are in another file", layer.name);
        let packed = tileset.tiles.as_ref().with_context(elsewhere)?.data;
        let [width, height] = [tileset.width, tileset.height].map(u32::from);
        let tiles =
            self.pixels(packed, true, [width, height.saturating_mul(tileset.number_of_tiles)], layer)?;
        let cells = bytes(data, true, self.spend(size)? * 4)?;
        let cells = cells.as_chunks::<4>().0;
        self.spend([size[0] * width, size[1] * height])?;
        let [id, flip_x, flip_y, diagonal] = masks;
        Ok(RgbaImage::from_fn(size[0] * width, size[1] * height, |x, y| {
            let cell = u32::from_le_bytes(cells[(y / height * size[0] + x / width) as usize]);
            let flipped = |mask: u32, at: u32, side: u32| if cell & mask == 0 { at } else { side - 1 - at };
            let (x, y) = (flipped(flip_x, x % width, width), flipped(flip_y, y % height, height));
            let (x, y) = if cell & diagonal == 0 { (x, y) } else { (y, x) };
            let y = (cell & id).saturating_mul(height).saturating_add(y);
            tiles.get_pixel_checked(x, y).copied().unwrap_or(Rgba([0; 4]))
        }))
    }
}

/// Exactly so many bytes.
fn bytes(data: &[u8], packed: bool, length: usize) -> Result<Vec<u8>> {
    let reader: Box<dyn Read> = if packed { Box::new(ZlibDecoder::new(data)) } else { Box::new(data) };
    let mut bytes = Vec::new();
    reader.take(length as u64).read_to_end(&mut bytes).context(DAMAGED)?;
    ensure!(bytes.len() == length, DAMAGED);
    Ok(bytes)
}
