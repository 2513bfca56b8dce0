//! Packs a game for a web page or a desktop folder, or makes the [`frames`] of a video.

pub mod frames;
mod glyphs;
mod packer;
mod runtime;
#[cfg(test)]
mod tests;
mod trim;

use anyhow::Result;
pub use packer::Packer;
pub use runtime::Runtime;

use crate::content::icon;

/// The side of a page's icon, in pixels.
const ICON_SIDE: u32 = 64;

/// A game as one web page, ready to save.
pub struct Export {
    /// The whole HTML file.
    pub page: String,
    /// What its maker should know before sharing it, such as a level that cannot be beaten.
    pub warnings: Vec<String>,
}

impl Export {
    /// Puts what was packed in a page, under the game's title and icon.
    pub fn new(Packer { pack, warnings, .. }: Packer, runtime: &Runtime) -> Result<Export> {
        let mut png = Vec::new();
        if let Some(pixels) = icon(&pack.game, &pack.files, ICON_SIDE) {
            let mut encoder = png::Encoder::new(&mut png, ICON_SIDE, ICON_SIDE);
            encoder.set_color(png::ColorType::Rgba);
            encoder.write_header()?.write_image_data(&pixels)?;
        }
        Ok(Export { page: runtime.page_with(&pack.game.title, &png, &pack.encode()?)?, warnings })
    }
}
