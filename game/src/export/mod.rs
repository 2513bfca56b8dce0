//! Packs a game for a web page or a desktop folder, or makes the [`frames`] of a video.

mod editor_page;
pub mod frames;
mod glyphs;
mod packer;
mod runtime;
#[cfg(test)]
mod tests;
mod trim;

use anyhow::Result;
pub use editor_page::{PANEL_FONT, unpack_bundle};
pub use packer::Packer;
use rungs_shared::game::{Assets, Game};
use rungs_shared::map::Files;
pub use runtime::{Runtime, RuntimeKind};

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
        let icon = page_icon(&pack.game, &pack.files)?;
        Ok(Export { page: runtime.page_with(&pack.game.title, &icon, &pack.encode()?)?, warnings })
    }

    /// The page that holds the editor, with a game that is built in and all that its levels may be made of.
    pub fn with_editor(game: &Assets, runtime: &Runtime) -> Result<Export> {
        let (icon, bundle) = (page_icon(&game.game, game)?, editor_page::pack_bundle(game)?);
        Ok(Export { page: runtime.page_with(&game.game.title, &icon, &bundle)?, warnings: Vec::new() })
    }
}

/// A PNG, or nothing for a game with no icon.
fn page_icon(game: &Game, files: &dyn Files) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    if let Some(pixels) = icon(game, files, ICON_SIDE) {
        let mut encoder = png::Encoder::new(&mut png, ICON_SIDE, ICON_SIDE);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&pixels)?;
    }
    Ok(png)
}
