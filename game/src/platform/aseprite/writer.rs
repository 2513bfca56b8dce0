//! Writes small Aseprite files for the tests, from the file format's description.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub const VISIBLE: u16 = 1;
pub const BACKGROUND: u16 = 8;
pub const REFERENCE: u16 = 64;

/// A file, chunk by chunk. Each goes into the last frame that was begun.
pub struct Writer {
    size: [u16; 2],
    depth: u16,
    frames: Vec<(u16, Vec<Vec<u8>>)>,
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|long| long.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

fn sized(body: &[u8]) -> Vec<u8> {
    [&longs(&[body.len() as u32 + 4]), body].concat()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

impl Writer {
    /// A file of one frame of 100 ms, with `depth` bits to a pixel.
    pub fn new(size: [u16; 2], depth: u16) -> Writer {
        Writer { size, depth, frames: vec![(100, Vec::new())] }
    }

    pub fn frame(mut self, milliseconds: u16) -> Writer {
        self.frames.push((milliseconds, Vec::new()));
        self
    }

    pub fn chunk(mut self, kind: u16, parts: &[Vec<u8>]) -> Writer {
        self.frames.last_mut().unwrap().1.push(sized(&[words(&[kind]), parts.concat()].concat()));
        self
    }

    pub fn layer(self) -> Writer {
        self.layer_with([VISIBLE, 0, 0, 0], 255)
    }

    /// `kind` is 0 for pixels, 1 for a group and 2 for tiles.
    pub fn layer_with(self, [flags, kind, depth, blend]: [u16; 4], opacity: u8) -> Writer {
        self.chunk(
            0x2004,
            &[words(&[flags, kind, depth, 0, 0, blend]), vec![opacity, 0, 0, 0], text("L"), longs(&[0])],
        )
    }

    fn any_cel(self, layer: u16, [x, y, z]: [i16; 3], opacity: u8, kind: u16, content: &[Vec<u8>]) -> Writer {
        let place = words(&[layer, x as u16, y as u16]);
        self.chunk(0x2005, &[place, vec![opacity], words(&[kind, z as u16]), vec![0; 5], content.concat()])
    }

    pub fn cel(self, layer: u16, [x, y]: [i16; 2], size: [u16; 2], pixels: &[u8]) -> Writer {
        self.any_cel(layer, [x, y, 0], 255, 2, &[words(&size), packed(pixels)])
    }

    /// One pixel, not compressed.
    pub fn dot(self, layer: u16, place: [i16; 3], opacity: u8, pixel: &[u8]) -> Writer {
        self.any_cel(layer, place, opacity, 0, &[words(&[1, 1]), pixel.into()])
    }

    pub fn link(self, layer: u16, [x, y]: [i16; 2], frame: u16) -> Writer {
        self.any_cel(layer, [x, y, 0], 255, 1, &[words(&[frame])])
    }

    /// A tileset, and a row of its tiles on a layer.
    pub fn tiles(self, layer: u16, [count, width, height]: [u16; 3], pixels: &[u8], row: &[u32]) -> Writer {
        let (pixels, masks) = (packed(pixels), longs(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]));
        let head =
            [longs(&[0, 6, count.into()]), words(&[width, height, 1]), vec![0; 14], text("T")].concat();
        let cells = [words(&[row.len() as u16, 1, 32]), masks, vec![0; 10], packed(&longs(row))];
        self.chunk(0x2023, &[head, longs(&[pixels.len() as u32]), pixels])
            .any_cel(layer, [0; 3], 255, 3, &cells)
    }

    pub fn palette(self, colours: &[[u8; 4]]) -> Writer {
        let entries = colours.iter().flat_map(|colour| [&[0, 0], &colour[..]].concat()).collect();
        self.chunk(0x2019, &[longs(&[colours.len() as u32, 0, colours.len() as u32 - 1, 0, 0]), entries])
    }

    /// Each with its first and last frame, its direction and its repeats.
    pub fn tags(self, tags: &[(&str, [u16; 2], u8, u16)]) -> Writer {
        let tag = |&(name, range, direction, repeats): &(&str, [u16; 2], u8, u16)| {
            [words(&range), vec![direction], words(&[repeats]), vec![0; 10], text(name)].concat()
        };
        self.chunk(0x2018, &[words(&[tags.len() as u16]), vec![0; 8], tags.iter().flat_map(tag).collect()])
    }

    pub fn slice(self, [x, y]: [u32; 2], pivot: [u32; 2]) -> Writer {
        self.chunk(0x2022, &[longs(&[1, 2, 0]), text("S"), longs(&[0, x, y, 1, 1]), longs(&pivot)])
    }

    pub fn bytes(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let mut body =
            [words(&[0xa5e0, self.frames.len() as u16, width, height, self.depth]), longs(&[1])].concat();
        body.resize(124, 0);
        for (duration, chunks) in &self.frames {
            let head = [words(&[0xf1fa, chunks.len() as u16, *duration, 0]), longs(&[chunks.len() as u32])];
            body.extend(sized(&[head.concat(), chunks.concat()].concat()));
        }
        sized(&body)
    }
}
