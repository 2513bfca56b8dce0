//! The JSON that Aseprite writes beside an exported sheet.

use std::fmt;

use anyhow::{Context, Result, ensure};
use image::{RgbaImage, imageops};
use rungs_shared::map::text;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::drawing::{Drawing, Playback, USUAL_DURATION, check_size};

/// Where each frame is in a picture.
#[derive(Deserialize)]
pub struct Layout {
    #[serde(deserialize_with = "in_order")]
    frames: Vec<Placed>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Placed {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<u32>,
}

/// A box, a size or a point.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: i32,
    y: i32,
    w: u32,
    h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: String,
    size: Option<Area>,
    frame_tags: Vec<FrameTag>,
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: u32,
    to: u32,
    #[serde(default)]
    direction: String,
    /// Aseprite writes this number in quotes.
    #[serde(default)]
    repeat: serde_json::Value,
}

#[derive(Deserialize)]
struct Slice {
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    bounds: Area,
    pivot: Option<Area>,
}

/// The frames of an array or of a hash, in the file's order: sorted by name, frame 10 would come before 2.
fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Placed>, D::Error> {
    struct Frames;
    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<Placed>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an array or a hash of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Vec<Placed>, A::Error> {
            std::iter::from_fn(|| array.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut hash: A) -> Result<Vec<Placed>, A::Error> {
            let entries = std::iter::from_fn(|| hash.next_entry::<IgnoredAny, Placed>().transpose());
            entries.map(|entry| Ok(entry?.1)).collect()
        }
    }
    deserializer.deserialize_any(Frames)
}

impl Layout {
    pub fn parse(bytes: &[u8]) -> Result<Layout> {
        serde_json::from_str(&text::decode(bytes)?).context("it is not the JSON of an Aseprite sheet")
    }

    /// The name of its picture, without the folders that Aseprite may have put before it.
    pub fn picture(&self) -> &str {
        self.meta.image.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn cut(&self, picture: &RgbaImage) -> Result<Drawing> {
        let (width, height) = picture.dimensions();
        let Area { w, h, .. } = self.meta.size.unwrap_or(Area { w: width, h: height, ..Area::default() });
        ensure!(
            (w, h) == (width, height),
            "the JSON is for a picture of {w} x {h}, but the picture is {width} x {height}. Export both again"
        );
        let canvases = || self.frames.iter().map(|placed| placed.source_size.unwrap_or(placed.frame));
        let size = canvases().fold([0, 0], |[w, h], canvas| [canvas.w.max(w), canvas.h.max(h)]);
        check_size(size, self.frames.len())?;

        let mut drawing = Drawing::default();
        for (number, (placed, canvas)) in self.frames.iter().zip(canvases()).enumerate() {
            let Area { x, y, w, h } = placed.frame;
            let (w, h) = if placed.rotated { (h, w) } else { (w, h) };
            let fits = |at: i32, length: u32, most| at >= 0 && (at as u32).saturating_add(length) <= most;
            ensure!(fits(x, w, width) && fits(y, h, height), "frame {number} lies outside the picture");
            // Aseprite's inner padding makes a frame larger than what was trimmed, evenly all round.
            let trimmed = placed.sprite_source_size.unwrap_or(Area { x: 0, y: 0, ..placed.frame });
            let padding = placed.frame.w.saturating_sub(trimmed.w) / 2;
            ensure!(
                placed.frame.w - 2 * padding <= size[0]
                    && placed.frame.h.saturating_sub(2 * padding) <= size[1],
                "frame {number} is larger than its sourceSize"
            );
            let [w, h] = [w, h].map(|length| length.saturating_sub(2 * padding));
            let part = imageops::crop_imm(picture, x as u32 + padding, y as u32 + padding, w, h).to_image();
            let part = if placed.rotated { imageops::rotate270(&part) } else { part };
            let mut frame = RgbaImage::new(size[0], size[1]);
            let left = i64::from(trimmed.x) + i64::from(size[0] - canvas.w) / 2;
            imageops::replace(&mut frame, &part, left, i64::from(trimmed.y) + i64::from(size[1] - canvas.h));
            drawing.frames.push((frame, placed.duration.unwrap_or(USUAL_DURATION)));
        }
        for tag in &self.meta.frame_tags {
            let playback = Playback {
                reversed: tag.direction.ends_with("reverse"),
                ping_pong: tag.direction.starts_with("pingpong"),
                repeats: tag.repeat.to_string().trim_matches('"').parse().unwrap_or(0),
            };
            drawing.add_tag(&tag.name, [tag.from, tag.to], playback)?;
        }
        drawing.pivot = self.meta.slices.iter().flat_map(|slice| &slice.keys).find_map(|key| {
            key.pivot.map(|at| [key.bounds.x as f32 + at.x as f32, key.bounds.y as f32 + at.y as f32])
        });
        Ok(drawing)
    }
}
