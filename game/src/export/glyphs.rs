//! Gives an export the glyphs that its texts use, in place of any font.

use std::path::Path;

use anyhow::{Context, Result};
use rungs_shared::game::{Assets, Game};
use rungs_shared::level::Kind;
use rungs_shared::map::{Files, MemoryFiles};

use crate::content::LoadedLevel;
use crate::graphics::font::{Font, PACKED_GLYPHS, WIDE_FONT_LICENSE};

/// The most characters that one warning names.
const MOST_NAMED: usize = 8;

/// All that a game says, each text after how a warning names it.
#[derive(Default)]
pub struct Texts(Vec<(String, String)>);

impl Texts {
    pub fn add_level(&mut self, loaded: &LoadedLevel) {
        let map = loaded.map.path.display();
        self.0.push((format!("{map}: the title"), loaded.title()));
        for thing in loaded.level.things() {
            if let Kind::Sign(text) = &thing.kind {
                let [x, y] = thing.rect.feet().to_tiles().map(f64::round);
                self.0.push((format!("{map}: the sign at {x}, {y}"), text.clone()));
            }
        }
    }

    pub fn add_game(&mut self, game: &Game) {
        let Game { title, author, ending, credits, worlds, .. } = game;
        let file = game.file().map(|file| format!("{}: ", file.display())).unwrap_or_default();
        let texts = [("the title", title), ("the author", author), ("the ending", ending)].into_iter();
        let texts = texts.chain(credits.iter().map(|line| ("a line of the credits", line)));
        let texts = texts.chain(worlds.iter().map(|world| ("a world's name", &world.name)));
        self.0.extend(texts.map(|(what, text)| (format!("{file}{what}"), text.clone())));
    }

    /// Adds their glyphs to a pack's files. Gives a warning for each text that has a character with none.
    pub fn pack(&self, assets: &Assets, packed: &mut MemoryFiles) -> Result<Vec<String>> {
        let font = Font::load(assets)?;
        let subset = font.subset(self.0.iter().map(|(_, text)| text.as_str()))?;
        subset.glyphs.into_iter().for_each(|glyphs| packed.insert(PACKED_GLYPHS, glyphs));
        if subset.has_wide {
            let license = assets.read(Path::new(WIDE_FONT_LICENSE)).context(WIDE_FONT_LICENSE)?;
            packed.insert(WIDE_FONT_LICENSE, license);
        }
        let warning = |(place, text): &(String, String)| {
            let lacked = font.lacks(text);
            let named = lacked.iter().take(MOST_NAMED).map(|&it| format!("{it:?} (U+{:04X})", u32::from(it)));
            let named = named.chain((lacked.len() > MOST_NAMED).then(|| "and more".to_owned()));
            let named = named.reduce(|all, next| format!("{all}, {next}"))?;
            Some(format!(
                "{place} has characters that no font has: {named}. A \"font\" in rungs.toml can give them"
            ))
        };
        Ok(self.0.iter().filter_map(warning).collect())
    }
}
