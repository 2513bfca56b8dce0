//! Gives the panels the letters that egui's own font lacks.

use std::path::Path;

use anyhow::{Context as _, Result};
use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily};
use rungs_game::graphics::font::WIDE_FONT;
use rungs_game::platform::fonts::{OutlineFont, unzipped};
use rungs_shared::map::Files;

/// M+, in gzip.
pub const PANEL_FONT: &str = "assets/fonts/mplus1-light.otf.gz";
/// A page leaves out egui's own fonts, so the first stands in for them. M+ has Vietnamese and Japanese, and the
/// game's pixel font has Chinese and Korean.
const FALLBACKS: [&str; 3] = ["assets/fonts/ubuntu-light.ttf.gz", PANEL_FONT, WIDE_FONT];

pub fn add(context: &Context, bundle: &dyn Files) -> Result<()> {
    for path in FALLBACKS {
        let file = unzipped(&bundle.read(Path::new(path)).context(path)?).context(path)?;
        // egui panics at a font that it cannot read.
        OutlineFont::open(file.clone()).context(path)?;
        let data = FontData::from_owned(file);
        let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        context.add_font(FontInsert::new(
            path,
            data,
            [FontFamily::Proportional, FontFamily::Monospace].map(last).into(),
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rungs_shared::map::MemoryFiles;

    use super::*;

    #[test]
    fn the_panels_have_the_letters_of_other_languages() {
        let read = |path| std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap();
        let bundle = FALLBACKS.iter().fold(MemoryFiles::default(), |all, path| all.with(path, read(path)));
        let context = Context::default();
        add(&context, &bundle).unwrap();
        _ = context.run(egui::RawInput::default(), |context| {
            for word in ["Лестница", "Σκάλα", "Việt", "Ở", "はしごを登る", "사다리"]
            {
                assert!(context.fonts(|fonts| fonts.has_glyphs(&egui::FontId::default(), word)), "{word}");
            }
        });
    }
}
