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
use runtime::squeezed;
pub use runtime::{Runtime, RuntimeKind};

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
        let [wasm, game] = [squeezed(runtime.wasm())?, squeezed(&pack.encode()?)?];
        Ok(Export { page: runtime.filled(&pack.game, &pack.files, [&wasm, &game])?, warnings })
    }
}
