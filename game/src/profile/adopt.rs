//! Takes over the progress that a game stored before it had an id, or as a page of version 0.1.0 under its title.
//!
//! A title says little: it may have changed since, and two games may have had the same one. So each record
//! is judged alone, and the old entry is left as it is for the other game.

use serde::Deserialize;

use super::{Format, Progress};
use crate::content::Campaign;

/// The records of a game's levels, under the keys that its id gives them.
pub(super) fn under_new_keys(earlier: &Progress, game: &Campaign) -> Progress {
    let mut own = Progress::default();
    for number in 0..game.count() {
        for record in game.earlier_keys(number).iter().flat_map(|key| earlier.records(key)) {
            own.add(&game.key(number), record.clone());
        }
    }
    own
}

/// What the other pages of a site have stored, as `web/page/storage.js` lists it.
#[derive(Deserialize)]
pub(super) struct Site {
    /// This page's title.
    title: String,
    /// Progress that is stored under a title, with that title.
    by_title: Vec<(String, String)>,
    /// Progress that is stored under another page's address.
    by_address: Vec<String>,
}

impl Site {
    /// The records that belong to a game.
    pub(super) fn progress_of(&self, game: &Campaign) -> Progress {
        let read = |text: &String| Progress::parse(text.as_bytes()).unwrap_or_default();
        let mut taken = Progress::default();
        self.by_address.iter().for_each(|text| taken.merge(read(text)));
        let mut own = Progress::default();
        for (title, text) in &self.by_title {
            let stored = read(text);
            for number in 0..game.count() {
                let level = game.key(number);
                // Until its first map had a title, a page had that map's name.
                let had_title = *title == self.title || game.key(0) == format!("maps/{title}.tmx");
                for record in game.earlier_keys(number).iter().flat_map(|key| stored.records(key)) {
                    let fits = game.level(number).is_ok_and(|loaded| record.has_layout_of(loaded.edition()));
                    if fits || (had_title && taken.record(&level, &record.edition).is_none()) {
                        own.add(&level, record.clone());
                    }
                }
            }
        }
        own
    }
}
