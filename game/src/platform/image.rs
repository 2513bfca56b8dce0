//! Turns an image file into pixels, and pixels into a PNG.

use anyhow::Result;
use image::RgbaImage;

/// Reads an image file of any format that Tiled commonly takes, whatever its name says.
#[cfg(any(not(target_arch = "wasm32"), feature = "editing"))]
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    use std::io::Cursor;

    use anyhow::{Context, ensure};
    use image::{DynamicImage, ImageFormat, RgbImage};

    /// Half a gigabyte once decoded.
    const MOST_PIXELS: u64 = 1 << 27;

    if super::aseprite::is_aseprite(bytes) {
        return super::aseprite::first_frame(bytes);
    }
    let within_limit = |(width, height): (u32, u32)| {
        let pixels = u64::from(width) * u64::from(height);
        ensure!(pixels <= MOST_PIXELS, "{width} x {height} is past the limit of {MOST_PIXELS} pixels");
        Ok((width, height))
    };
    let reader = || image::io::Reader::new(Cursor::new(bytes)).with_guessed_format();
    if reader()?.format() != Some(ImageFormat::WebP) {
        within_limit(reader()?.into_dimensions()?)?;
        return Ok(reader()?.decode()?.into_rgba8());
    }
    // The reader of WebP in this version of `image` is no longer mended. This crate is its successor.
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes))?;
    let (width, height) = within_limit(decoder.dimensions())?;
    let mut pixels = vec![0; decoder.output_buffer_size().context("it is too large")?];
    decoder.read_image(&mut pixels)?;
    let picture = match decoder.has_alpha() {
        true => RgbaImage::from_raw(width, height, pixels),
        false => RgbImage::from_raw(width, height, pixels).map(|it| DynamicImage::from(it).into_rgba8()),
    };
    picture.context("it has too few pixels")
}

/// Reads an image of a page, where all are QOI so that it needs no other decoder.
#[cfg(all(target_arch = "wasm32", not(feature = "editing")))]
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let (header, pixels) = qoi::decode_to_vec(bytes)?;
    anyhow::Context::context(RgbaImage::from_raw(header.width, header.height, pixels), "it has no alpha")
}

/// Starts a PNG of RGBA. Its rows are not filtered, which suits pixel art.
pub fn png_encoder(file: &mut Vec<u8>, [width, height]: [u32; 2]) -> png::Encoder<'_, &mut Vec<u8>> {
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Default);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder
}
