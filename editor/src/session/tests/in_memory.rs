//! The editor on a browser's kind of storage, with no disk under it.

use std::path::Path;
use std::sync::Arc;

use rungs_game::platform::storage::{KeyValueStorage, MemoryStore, Storage};
use rungs_shared::map::{self, MemoryFiles};

use crate::commands::{Command, SessionCommand};
use crate::editor::Event;
use crate::fixture::{CLIFF, bundle, tmx};
use crate::session::{Purpose, Session};
use crate::tools::Tool;

#[test]
fn a_picked_map_is_edited_recovered_and_saved_and_picking_it_again_replaces_nothing() {
    let storage: Arc<dyn Storage> = Arc::new(KeyValueStorage::new(MemoryStore::default()));
    let open = |path: Option<&Path>| {
        Session::open(bundle(), storage.clone(), Some("/state".into()), path, None).unwrap()
    };
    let picked = MemoryFiles::default().with("blocks.png", "").with("cliff.tmx", tmx(CLIFF));
    let mut session = open(None);
    session.files_picked(Purpose::Open, &picked);
    [Command::Choose(Tool::LADDER), Command::Use]
        .into_iter()
        .for_each(|command| session.handle(Event::Command(command)));
    session.poll();
    let (path, work) = (session.path().unwrap().to_owned(), session.editor.map().layers.clone());
    drop(session);

    let mut session = open(Some(&path));
    assert!(session.editor.document().is_modified() && !path.exists());
    session.handle(Event::Command(Command::Session(SessionCommand::Save)));
    session.files_picked(Purpose::Open, &picked);
    assert_ne!(session.editor.map().layers, work);
    assert_eq!(map::load(&path, &*storage).unwrap().layers, work);
}
