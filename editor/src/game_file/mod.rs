//! Edits to a game's `rungs.toml`. Its comments, its order and the spelling of its keys stay.

mod list;
mod order;
mod starter;
mod table;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use list::{Entry, List};
pub use order::{worlds_of, written};
use rungs_shared::game::Game;
use rungs_shared::map::{Files, MemoryFiles, NameLine, Overlay, Selector, Value, text};
use rungs_shared::understand::same_name;
pub use starter::{new_game_text, slug};
use toml_edit::DocumentMut;

#[derive(Clone, Debug, PartialEq)]
pub enum GameEdit {
    /// An empty one stands for the folder's name.
    Title(String),
    /// Sets a tuning property, or puts it back to its default.
    Tuning(&'static str, Option<Value>),
    /// Lists a selector under a key of `[names]`, and under no other. With no key it is left to be guessed.
    Name { selector: String, key: Option<String> },
    /// The levels of each world, as paths from the game's folder.
    Order(Vec<Vec<PathBuf>>),
}

/// Whether a line of `[names]` has this selector, however it is spelled.
pub fn is_line_for(line: &NameLine, selector: &str) -> bool {
    let own = line.selector.to_string();
    let has_ids = matches!(line.selector, Selector::Tiles(..) | Selector::Object(..));
    line.only_on.is_none() && if has_ids { own == selector } else { same_name(&own, selector) }
}

impl GameEdit {
    pub fn step_name(&self) -> &'static str {
        match self {
            GameEdit::Title(_) => "Rename the game",
            GameEdit::Tuning(..) => "Tune the game",
            GameEdit::Name { .. } => "Correct a guess",
            GameEdit::Order(_) => "Order the levels",
        }
    }

    /// What the game file at `path` becomes. It is refused unless it reads back as a game.
    pub fn applied(&self, path: &Path, files: &dyn Files) -> Result<Vec<u8>> {
        let (game, bytes) = (Game::of_map(path, files)?, files.read(path)?);
        let old = text::decode(&bytes)?;
        let edited = |edit: &dyn Fn(&mut DocumentMut)| -> Result<(Vec<u8>, Game)> {
            let mut document: DocumentMut =
                old.replace("\r\n", "\n").parse().with_context(|| path.display().to_string())?;
            edit(&mut document);
            let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
            let new = text::encode(text::mark(&bytes), document.to_string().replace('\n', line_end));
            let game =
                Game::of_map(path, &Overlay { top: &MemoryFiles::default().with(path, &new), under: files })?;
            Ok((new, game))
        };
        let GameEdit::Order(wanted) = self else {
            return Ok(edited(&|document| self.apply(document, &game))?.0);
        };
        let is_in_order = |game: &Game| worlds_of(game, files).iter().map(|world| &world.levels).eq(wanted);
        if is_in_order(&game) {
            return Ok(bytes);
        }
        for keeps_patterns in [true, false] {
            let (new, game) =
                edited(&|document| order::spell_out(document, &game, wanted, keeps_patterns, files))?;
            if is_in_order(&game) {
                return Ok(new);
            }
        }
        bail!("{}: a pattern in another world takes that level, so the order was not changed", path.display())
    }

    fn apply(&self, document: &mut DocumentMut, game: &Game) {
        match self {
            GameEdit::Title(title) => table::set(document.as_table_mut(), "title", title.into()),
            GameEdit::Tuning(name, value) => {
                let section = table::section(document, "tuning");
                let value = value.as_ref().and_then(|value| match *value {
                    Value::Bool(is_on) => Some(is_on.into()),
                    Value::Int(number) => Some(number.into()),
                    Value::Float(number) => Some(((number * 1e3).round() / 1e3).into()),
                    _ => None,
                });
                match value.zip(section.as_table_like_mut()) {
                    Some((value, section)) => table::set(section, name, value),
                    None => table::remove(section, name),
                }
            }
            GameEdit::Name { selector, key } => {
                let section = table::section(document, "names");
                let lines = game.inherited.names.iter().filter(|line| is_line_for(line, selector));
                let (kept, gone): (Vec<_>, Vec<_>) = lines.partition(|line| Some(&line.key) == key.as_ref());
                for line in gone {
                    edit_list(section, &line.key, |list| list.remove(|text| text == line.written));
                }
                if let Some(key) = key.as_ref().filter(|_| kept.is_empty()) {
                    edit_list(section, key, |list| list.entries.push(Entry::new(selector)));
                }
            }
            GameEdit::Order(_) => {}
        }
    }
}

/// A list that this leaves empty goes, with its key.
fn edit_list(section: &mut toml_edit::Item, key: &str, edit: impl FnOnce(&mut List)) {
    let Some(keys) = section.as_table_like_mut() else { return };
    let mut list = List::of(table::get(keys, key));
    edit(&mut list);
    if list.is_empty() { table::remove(section, key) } else { table::set(keys, key, list.into_value()) }
}
