//! The page of `rungs export --editor`. It holds the built-in maps and assets as they are, since it has their readers.
//!
//! In gzip and base64, as the player's page is, it would be over 5 MB. `web/editor/unpack.js` undoes what is used instead.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use rungs_editor::PANEL_FONT;
use rungs_game::content::Pack;
use rungs_game::export::Runtime;
use rungs_game::platform::fonts::unzipped;
use rungs_shared::game::{Assets, Game};
use rungs_shared::map::{Files, MemoryFiles};

/// The Latin letters of that font, which a page has in its place: the whole would be a third of the page.
const PANEL_FONT_LATIN: &str = "assets/fonts/mplus1-light-latin.otf.gz";

/// What HTML would change in a script element, or take for its end.
const UNSAFE_IN_HTML: [u8; 3] = [0, b'\r', b'<'];

pub fn page(campaign: &Assets, runtime: &Runtime) -> Result<String> {
    let bundle = Pack { game: Game::default(), files: bundle(campaign)? }.encode()?;
    let (wasm, bundle) = rayon::join(|| lzma(runtime.wasm()), || lzma(&bundle));
    runtime.filled(&campaign.game, campaign, [&base122(&wasm?), &base122(&bundle?)])
}

fn bundle(built_in: &dyn Files) -> Result<MemoryFiles> {
    let mut files = MemoryFiles::default();
    let mut paths = Vec::from(["assets", "maps"].map(PathBuf::from));
    while let Some(path) = paths.pop() {
        let from = if path == Path::new(PANEL_FONT) { Path::new(PANEL_FONT_LATIN) } else { &path };
        match built_in.read(from) {
            _ if path == Path::new(PANEL_FONT_LATIN) => {}
            Ok(gzip) if path.extension() == Some("gz".as_ref()) => files.insert(&path, loosened(&gzip)?),
            Ok(bytes) => files.insert(&path, bytes),
            Err(_) => paths.extend(built_in.list(&path).with_context(|| path.display().to_string())?),
        }
    }
    Ok(files)
}

/// The same in a gzip that compresses nothing, so that LZMA can.
fn loosened(gzip: &[u8]) -> Result<Vec<u8>> {
    let mut stored = GzEncoder::new(Vec::new(), Compression::none());
    stored.write_all(&unzipped(gzip)?)?;
    Ok(stored.finish()?)
}

/// A `.lzma` file, with the only settings that the page reads.
fn lzma(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// Seven bits to each byte of UTF-8. An unsafe value and the one after it make one character of two bytes.
fn base122(bytes: &[u8]) -> String {
    let byte = |index: usize| u32::from(bytes.get(index).copied().unwrap_or(0));
    let seven_from = |bit: usize| (byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (9 - bit % 8) & 127;
    let (mut values, mut text) = ((0..8 * bytes.len()).step_by(7).map(seven_from), String::new());
    while let Some(value) = values.next() {
        text.extend(char::from_u32(match UNSAFE_IN_HTML.iter().position(|&it| u32::from(it) == value) {
            Some(index) => (index as u32 + 2) << 7 | values.next().unwrap_or(0),
            None => value,
        }));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_has_nothing_that_html_would_change_and_is_a_seventh_longer() {
        let bytes: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_be_bytes).collect();
        let text = base122(&bytes);
        assert!(!text.contains(UNSAFE_IN_HTML.map(char::from)));
        assert!(text.len() <= bytes.len() * 8 / 7 + 2);
        assert_eq!(base122(&[0b0111_1000, 0b0000_0110]), "\u{201}\u{40}");
    }
}
