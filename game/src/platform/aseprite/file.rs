//! Reads an `.aseprite` file as Aseprite shows it.
//!
//! `aseprite-loader` parses the chunks and blends the pixels. Its own loader would show hidden groups and reference
//! layers, ignore a cel's opacity and order, refuse tiles and large palettes, and panic on a damaged file.

use anyhow::{Context, Result, ensure};
use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::{Chunk, parse_chunk};
use aseprite_loader::binary::chunk_type::ChunkType;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use aseprite_loader::binary::chunks::tags::AnimationDirection::{PingPong, PingPongReverse, Reverse};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::file::File;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::image::Image;
use aseprite_loader::binary::palette::{Palette, create_palette};
use aseprite_loader::binary::raw_frame::RawFrame;
use aseprite_loader::loader::{AsepriteFile, Frame, FrameCel, Layer, LayerSelection};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::cels::{Cels, DAMAGED};
use super::drawing::{Drawing, Playback, check_size};
use super::tone;

/// The flag of a layer that is only traced over.
const REFERENCE: u16 = 64;
/// The header's flags that say whether the opacity of layers, and of groups, counts.
const LAYER_OPACITY: u32 = 1;
const GROUP_OPACITY: u32 = 2;

/// Whether a file begins as one of Aseprite's does.
pub fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

/// Its first frame, which is what Tiled shows of it.
pub fn first_frame(bytes: &[u8]) -> Result<RgbaImage> {
    Ok(flatten(&parse(bytes)?, 1)?.swap_remove(0).0)
}

/// Its frames, tags and pivot.
pub fn read(bytes: &[u8]) -> Result<Drawing> {
    let file = parse(bytes)?;
    let mut drawing = Drawing { frames: flatten(&file, file.frames.len())?, ..Drawing::default() };
    for chunk in file.chunks() {
        match chunk {
            Chunk::Tags(chunk) => {
                for tag in &chunk.tags {
                    let playback = Playback {
                        reversed: matches!(tag.animation_direction, Reverse | PingPongReverse),
                        ping_pong: matches!(tag.animation_direction, PingPong | PingPongReverse),
                        repeats: tag.animation_repeat.into(),
                    };
                    drawing.add_tag(
                        tag.name,
                        [*tag.frames.start(), *tag.frames.end()].map(u32::from),
                        playback,
                    )?;
                }
            }
            Chunk::Slice(slice) => {
                let mut keys = slice.slice_keys.iter();
                let pivot = keys.find_map(|key| {
                    key.pivot.map(|at| [key.x as f32 + at.x as f32, key.y as f32 + at.y as f32])
                });
                drawing.pivot = drawing.pivot.or(pivot);
            }
            _ => {}
        }
    }
    Ok(drawing)
}

struct Parsed<'a> {
    header: Header,
    frames: Vec<RawFrame<'a>>,
}

impl<'a> Parsed<'a> {
    fn chunks(&self) -> impl Iterator<Item = &Chunk<'a>> {
        self.frames.iter().flat_map(|frame| &frame.chunks)
    }
}

/// Splits off a frame or a chunk, either of which begins with its length.
fn next_block<'a>(bytes: &mut &'a [u8], least: usize) -> Result<&'a [u8]> {
    let length = bytes.first_chunk().map(|length| u32::from_le_bytes(*length) as usize);
    length.filter(|&length| length >= least).and_then(|length| bytes.split_off(..length)).context(DAMAGED)
}

/// Parses only the chunks that a picture depends on, so that no other can spoil it.
fn parse(bytes: &[u8]) -> Result<Parsed<'_>> {
    use ChunkType::{Cel, Layer, Palette, Palette0004, Palette0011, Slice, Tags, Tileset};
    let (mut rest, header) = parse_header(bytes).ok().context(DAMAGED)?;
    let word = |block: &[u8], at: usize| u16::from_le_bytes([block[at], block[at + 1]]);
    let mut frames = Vec::new();
    for _ in 0..header.frames {
        let frame = next_block(&mut rest, 16)?;
        let (mut blocks, mut chunks) = (&frame[16..], Vec::new());
        while !blocks.is_empty() {
            let block = next_block(&mut blocks, 6)?;
            let is_needed = match ChunkType::from_repr(word(block, 4).into()) {
                Some(Layer | Cel | Tags | Slice | Tileset) => true,
                Some(Palette | Palette0004 | Palette0011) => header.color_depth == ColorDepth::Indexed,
                _ => false,
            };
            if is_needed {
                chunks.push(parse_chunk(block).ok().context(DAMAGED)?.1);
            }
        }
        frames.push(RawFrame { duration: word(frame, 8), chunks });
    }
    ensure!(!frames.is_empty(), DAMAGED);
    Ok(Parsed { header, frames })
}

/// Each layer with its opacity from 0 to 1, which is 0 if it or a group around it is hidden.
fn layers<'a>(file: &'a Parsed) -> Vec<(&'a LayerChunk<'a>, f32)> {
    let mut around: Vec<f32> = Vec::new();
    let layers = file.chunks().filter_map(|chunk| if let Chunk::Layer(it) = chunk { Some(it) } else { None });
    let with_opacity = |layer: &'a LayerChunk<'a>| {
        around.truncate(layer.child_level.into());
        let is_shown = layer.flags.contains(LayerFlags::VISIBLE) && layer.flags.bits() & REFERENCE == 0;
        let flag = if layer.layer_type == LayerType::Group { GROUP_OPACITY } else { LAYER_OPACITY };
        let own = if file.header.flags & flag == 0 { 1.0 } else { f32::from(layer.opacity) / 255.0 };
        let opacity = f32::from(is_shown) * own * around.last().unwrap_or(&1.0);
        around.push(opacity);
        (layer, opacity)
    };
    layers.map(with_opacity).collect()
}

/// The first `count` frames, each with its milliseconds.
fn flatten(file: &Parsed, count: usize) -> Result<Vec<(RgbaImage, u32)>> {
    let header = file.header;
    check_size([header.width, header.height].map(u32::from), count)?;
    let is_indexed = header.color_depth == ColorDepth::Indexed;
    let palette =
        if is_indexed { create_palette(&header, &file.frames).context(DAMAGED)? } else { Palette::default() };
    let tilesets =
        file.chunks().filter_map(|chunk| if let Chunk::Tileset(it) = chunk { Some(it) } else { None });
    let mut cels = Cels { header, palette, tilesets: tilesets.collect(), work: 0 };
    let layers = layers(file);
    let linkable: FxHashMap<(u16, u16), &CelChunk> = (file.frames.iter().zip(0..=u16::MAX))
        .flat_map(|(frame, number)| frame.cels().map(move |cel| ((number, cel.layer_index), cel)))
        .collect();

    let flat = |frame: &RawFrame| {
        let mut canvas = RgbaImage::new(header.width.into(), header.height.into());
        let mut stacked: Vec<&CelChunk> = frame.cels().collect();
        stacked.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        for cel in stacked {
            let &(layer, opacity) = layers.get(usize::from(cel.layer_index)).context(DAMAGED)?;
            let source = match cel.content {
                CelContent::LinkedCel { frame_position } => {
                    *linkable.get(&(frame_position, cel.layer_index)).context(DAMAGED)?
                }
                _ => cel,
            };
            let opacity = (opacity * f32::from(cel.opacity)).round() as u8;
            if opacity > 0 {
                let pixels = cels.unpack(&source.content, layer)?;
                blend(&mut canvas, header, (cel.x, cel.y), pixels, layer.blend_mode, opacity)?;
            }
        }
        Ok((canvas, frame.duration.into()))
    };
    file.frames.iter().take(count).map(flat).collect()
}

/// Lays pixels over a canvas. The crate's blend modes are reached only through a file, so this makes one of one cel.
fn blend(
    canvas: &mut RgbaImage,
    header: Header,
    origin: (i16, i16),
    mut pixels: RgbaImage,
    mut blend_mode: BlendMode,
    opacity: u8,
) -> Result<()> {
    ensure!(!matches!(blend_mode, BlendMode::Unknown(_)), DAMAGED);
    if let Some(mix) = tone::mix_of(blend_mode) {
        for (x, y, front) in pixels.enumerate_pixels_mut() {
            let (x, y) = (x.wrapping_add_signed(origin.0.into()), y.wrapping_add_signed(origin.1.into()));
            *front = canvas.get_pixel_checked(x, y).map_or(*front, |&back| tone::mixed(mix, back, *front));
        }
        blend_mode = BlendMode::Normal;
    }
    let size = (pixels.width().try_into().context(DAMAGED)?, pixels.height().try_into().context(DAMAGED)?);
    let header = Header { color_depth: ColorDepth::Rgba, ..header };
    let cel = FrameCel { origin, size, layer_index: 0, image_index: 0 };
    let one_cel = AsepriteFile {
        file: File { header, palette: None, layers: vec![], frames: vec![], tags: vec![], slices: vec![] },
        layers: vec![Layer {
            name: String::new(),
            opacity,
            blend_mode,
            visible: true,
            layer_type: LayerType::Normal,
        }],
        frames: vec![Frame { duration: 0, origin: (0, 0), cels: vec![cel] }],
        tags: vec![],
        images: vec![Image { width: size.0, height: size.1, data: &pixels, compressed: false }],
    };
    Ok(one_cel.render_frame(0, canvas, &LayerSelection::All)?)
}
