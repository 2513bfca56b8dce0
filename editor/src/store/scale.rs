//! Redraws a built-in tileset or picture for another size of tile, so that any program shows it on the grid.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use quick_xml::events::{BytesStart, Event};
use rungs_game::platform::image;

/// The longest side of a tile that art is scaled to. Past it, a sheet would be too large for a texture.
pub const LARGEST_TILE: u32 = 128;

/// From one size of tile to another, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub from: [u32; 2],
    pub to: [u32; 2],
}

impl fmt::Display for Scale {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}-{}x{}", self.from[0], self.from[1], self.to[0], self.to[1])
    }
}

impl Scale {
    pub fn parse(text: &str) -> Option<Scale> {
        let length = |text: &str| text.parse().ok().filter(|length| (1..=LARGEST_TILE).contains(length));
        match *text.split(['x', '-']).map(length).collect::<Option<Vec<u32>>>()? {
            [a, b, c, d] => Some(Scale { from: [a, b], to: [c, d] }),
            _ => None,
        }
    }

    pub fn file(self, path: &Path, bytes: &[u8]) -> Result<Vec<u8>> {
        if path.extension().is_some_and(|ending| ending == "tsx") {
            self.tileset(bytes)
        } else {
            self.picture(bytes)
        }
    }

    fn whole(self, axis: usize, length: u32) -> u32 {
        (length * self.to[axis] / self.from[axis]).max(1)
    }

    fn picture(self, bytes: &[u8]) -> Result<Vec<u8>> {
        let old = image::decode(bytes)?;
        let (width, height) = (self.whole(0, old.width()), self.whole(1, old.height()));
        let source = |axis: usize, at: u32| (2 * at + 1) * self.from[axis] / (2 * self.to[axis]);
        let columns = Vec::from_iter((0..width).map(|x| source(0, x) as usize));
        let rows = Vec::from_iter(old.as_chunks::<4>().0.chunks(old.width().max(1) as usize));
        let mut pixels = vec![0; 4 * width as usize * height as usize];
        for (y, row) in (0..).zip(pixels.as_chunks_mut().0.chunks_mut(width as usize)) {
            let Some(&old) = rows.get(source(1, y) as usize) else { break };
            for x in 0..columns.partition_point(|&column| column < old.len()) {
                row[x] = old[columns[x]];
            }
        }
        let mut file = Vec::new();
        image::png_encoder(&mut file, [width, height]).write_header()?.write_image_data(&pixels)?;
        Ok(file)
    }

    fn tileset(self, bytes: &[u8]) -> Result<Vec<u8>> {
        let mut reader = quick_xml::Reader::from_str(str::from_utf8(bytes)?);
        let mut writer = quick_xml::Writer::new(Vec::new());
        loop {
            writer.write_event(match reader.read_event()? {
                Event::Eof => return Ok(writer.into_inner()),
                Event::Start(tag) => Event::Start(self.tag(&tag)?),
                Event::Empty(tag) => Event::Empty(self.tag(&tag)?),
                other => other,
            })?;
        }
    }

    fn tag(self, old: &BytesStart) -> Result<BytesStart<'static>> {
        let length = |axis: usize, text: &str| -> Result<String> {
            Ok((text.parse::<f64>()? * f64::from(self.to[axis]) / f64::from(self.from[axis])).to_string())
        };
        let point = |text: &str| -> Result<String> {
            Ok(text
                .split(',')
                .zip(0..2)
                .map(|(text, axis)| length(axis, text))
                .collect::<Result<Vec<_>>>()?
                .join(","))
        };
        let mut new = old.to_owned();
        new.clear_attributes();
        for attribute in old.attributes() {
            let attribute = attribute?;
            let text = str::from_utf8(&attribute.value)?;
            let scaled = match attribute.key.0 {
                b"x" | b"width" | b"tilewidth" => length(0, text)?,
                b"y" | b"height" | b"tileheight" => length(1, text)?,
                b"points" => text.split_whitespace().map(point).collect::<Result<Vec<_>>>()?.join(" "),
                _ => text.to_owned(),
            };
            new.push_attribute((attribute.key.0, scaled.as_bytes()));
        }
        Ok(new)
    }
}
