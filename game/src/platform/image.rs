//! Turns an image file into pixels.

use anyhow::Result;
use image::RgbaImage;

/// Reads an image file of any format that Tiled commonly takes, whatever its name says.
#[cfg(any(not(target_arch = "wasm32"), feature = "editing"))]
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    use image::{DynamicImage, ImageDecoder, ImageReader};

    /// Half a gigabyte once decoded.
    const MOST_PIXELS: u64 = 1 << 27;

    if super::aseprite::is_aseprite(bytes) {
        return super::aseprite::first_frame(bytes);
    }
    let decoder = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    anyhow::ensure!(pixels <= MOST_PIXELS, "{width} x {height} is past the limit of {MOST_PIXELS} pixels");
    Ok(DynamicImage::from_decoder(decoder)?.into_rgba8())
}

/// Reads an image of a page, where all are QOI so that it needs no other decoder.
#[cfg(all(target_arch = "wasm32", not(feature = "editing")))]
pub fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let (header, pixels) = qoi::decode_to_vec(bytes)?;
    anyhow::Context::context(RgbaImage::from_raw(header.width, header.height, pixels), "it has no alpha")
}
