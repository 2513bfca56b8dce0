//! The maker's best run on a map, which is the same record that the game keeps for it.

use std::rc::Rc;

use rungs_game::content::LoadedLevel;
use rungs_game::play::Outcome;
use rungs_game::profile::{Best, Profile, Record};
use rungs_shared::Script;
use rungs_shared::map::MemoryFiles;

use crate::session::Session;

/// What the record is stored under, and the level. A map with no file has none.
fn level_of(session: &Session) -> Option<(String, LoadedLevel)> {
    let key = session.path()?.display().to_string();
    Some((key, LoadedLevel::new(session.editor.map().clone(), Rc::new(MemoryFiles::default())).ok()?))
}

pub fn best(session: &Session) -> Option<Script> {
    let (key, loaded) = level_of(session)?;
    Profile::open().standing(&key, &loaded)?.record.best?.script.parse().ok()
}

/// Notes a playtest that has won from the spawn.
pub fn note(session: &mut Session, Outcome { ticks, script, assisted, rewound, .. }: Outcome) {
    if assisted || rewound {
        return;
    }
    if let Some((key, loaded)) = level_of(session) {
        let (edition, best) = (loaded.edition().to_owned(), Some(Best { ticks, script: script.to_string() }));
        Profile::open().save_record(&key, Record { edition, best, ..Record::default() });
    }
    session.won(script);
}
