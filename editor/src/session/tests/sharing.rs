//! Sharing the open map, and opening a link.

use std::sync::Arc;

use rungs_game::platform::storage::{KeyValueStorage, MemoryStore};
use rungs_shared::Script;
use rungs_shared::map::{Files, Value};

use crate::fixture::{CLIFF, TestEditor, bundle};
use crate::session::{Deed, Dialog, Offer, Purpose, Session};
use crate::share;

fn starter() -> Session {
    let storage = Arc::new(KeyValueStorage::new(MemoryStore::default()));
    Session::open(bundle(), storage, Some("/state".into()), None, None).unwrap()
}

fn offer(session: &mut Session) -> &mut Offer {
    let Some(Dialog::Share(offer)) = &mut session.dialog else { panic!("nothing is on offer") };
    offer
}

#[test]
fn a_link_has_the_title_and_the_fastest_run_that_wins_and_its_page_is_remembered() {
    let mut session = starter();
    while session.live.is_busy() {
        session.poll();
        std::thread::yield_now();
    }
    let best = session.live.script().unwrap().clone();
    let (slow, lost): (Script, Script) =
        (format!("wait*30 {best}").parse().unwrap(), "left*5".parse().unwrap());
    [lost, slow].into_iter().for_each(|run| session.won(run));
    session.offer(Some(best.clone()));
    offer(&mut session).title = " Frog Hill".to_owned();
    offer(&mut session).page = "https://example.com/r.html".to_owned();
    session.perform(Deed::Retitle);
    session.accept();
    let link = session.copied.take().unwrap();
    assert!(link.starts_with("https://example.com/r.html#rungs"));
    assert_eq!(share::decode(&link, &*bundle()).unwrap().run, Some(best));
    session.offer(None);
    assert_eq!(offer(&mut session).page, "https://example.com/r.html");

    let mut friend = starter();
    for _ in 0..2 {
        friend.dialog = Some(Dialog::OpenLink { text: link.clone() });
        friend.accept();
    }
    assert_eq!(friend.editor.map().properties["title"], Value::Text("Frog Hill".to_owned()));
    assert_eq!(friend.library().unwrap().levels().len(), 1);
    friend.dialog = Some(Dialog::OpenLink { text: link[..link.len() - 20].to_owned() });
    friend.accept();
    assert!(matches!(&friend.dialog, Some(Dialog::Failure { cause, .. }) if cause.contains("cut short")));
}

#[test]
fn a_map_with_art_of_its_own_has_no_code_and_its_zip_has_the_latest_edit() {
    let mut bench = TestEditor::new(CLIFF);
    bench.keys("L Enter");
    let (zip, session) = (bench.folder.path().join("out"), &mut bench.session);
    session.offer(None);
    assert!(offer(session).code.is_err());
    session.perform(Deed::Zip);
    assert_eq!(
        (&session.dialog, session.has_unsaved_work()),
        (&Some(Dialog::ChooseFile(Purpose::Zip)), false)
    );
    session.file_chosen(Purpose::Zip, zip.clone());
    let files = share::unzip(&std::fs::read(zip.with_extension("zip")).unwrap()).unwrap();
    assert_eq!(files.read("level.tmx".as_ref()).unwrap(), std::fs::read(&bench.path).unwrap());
}
