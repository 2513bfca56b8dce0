//! The editor on a browser's kind of storage, with no disk under it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rungs_game::platform::storage::{KeyValueStorage, MemoryStore, Unkept};
use rungs_shared::level::Roles;
use rungs_shared::map::{self, Files, Layer, MemoryFiles};

use crate::cell::Cell;
use crate::commands::{Command, SessionCommand};
use crate::editor::{Edit, Event, Pointer};
use crate::fixture::{CLIFF, TILESET, bundle, tmx};
use crate::session::{Deed, Dialog, Session};
use crate::sheet::SheetEdit;
use crate::tools::Tool;

const FIRST: &str = "/levels/Level/Level.tmx";

fn tab(store: &MemoryStore, path: Option<&str>) -> Session {
    let storage = Arc::new(KeyValueStorage::new(store.clone()));
    Session::open(bundle(), storage, None, path.map(Path::new), None).unwrap()
}

fn command(session: &mut Session, command: SessionCommand) {
    session.handle(Event::Command(Command::Session(command)));
}

/// Draws one rung, and gives the layers as they then are.
fn draw(session: &mut Session, column: i32) -> Vec<Layer> {
    let before = layers(session);
    let press = Event::Press(Pointer::on(Cell::new(column, 2)));
    [Event::Command(Command::Choose(Tool::LADDER)), press, Event::Release]
        .into_iter()
        .for_each(|it| session.handle(it));
    assert_ne!(layers(session), before);
    layers(session)
}

fn layers(session: &Session) -> Vec<Layer> {
    without_backdrop(&session.editor.map().layers)
}

/// An open map knows its built-in pictures by other paths than its file has.
fn without_backdrop(layers: &[Layer]) -> Vec<Layer> {
    layers.iter().filter(|layer| !matches!(layer.content, map::Content::Image { .. })).cloned().collect()
}

fn listed(store: &MemoryStore) -> Vec<PathBuf> {
    tab(store, None).library().unwrap().levels().into_iter().map(|level| level.path).collect()
}

fn poll_until(session: &mut Session, is_so: impl Fn(&Session) -> bool) {
    for _ in 0..6000 {
        session.poll();
        if is_so(session) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("it never happened");
}

/// A store with one level, and a tab on it.
fn with_a_level() -> (MemoryStore, Session) {
    let store = MemoryStore::default();
    let mut session = tab(&store, None);
    draw(&mut session, 3);
    session.keep_now();
    (store, session)
}

fn picture() -> Vec<u8> {
    bundle().read("assets/tilesets/orchard.png".as_ref()).unwrap()
}

/// A map, its tileset and their picture, each of which names the next in another folder.
fn scattered() -> MemoryFiles {
    let map =
        tmx(CLIFF).replace(TILESET, r#" <tileset firstgid="1" source="../sets/blocks.tsx"/> <!-- mine -->"#);
    let tileset = TILESET.replace(r#"firstgid="1" "#, "").replace("blocks.png", "art/Blocks.png");
    MemoryFiles::default().with("cliff.tmx", map).with("blocks.tsx", tileset).with("blocks.png", picture())
}

#[test]
fn a_level_is_kept_from_its_first_edit_and_so_is_an_undo() {
    let store = MemoryStore::default();
    let mut session = tab(&store, None);
    let blank = layers(&session);
    assert!(!session.keep_now() && listed(&store).is_empty());
    let work = draw(&mut session, 3);
    poll_until(&mut session, |session| !session.is_keeping());
    assert_eq!(layers(&tab(&store, Some(FIRST))), work);

    session.handle(Event::Command(Command::Undo));
    command(&mut session, SessionCommand::Quit);
    assert_eq!((session.dialog, layers(&tab(&store, Some(FIRST)))), (None, blank));
}

#[test]
fn a_tab_with_no_edits_follows_another_and_builds_on_its_work() {
    let (store, mut first) = with_a_level();
    let mut second = tab(&store, Some(FIRST));
    let work = draw(&mut first, 5);
    first.keep_now();
    poll_until(&mut second, |second| layers(second) == work);
    let both = draw(&mut second, 7);
    second.keep_now();
    assert_eq!((listed(&store), layers(&tab(&store, Some(FIRST)))), (vec![FIRST.into()], both));
}

#[test]
fn two_tabs_that_edit_at_once_both_keep_their_work() {
    let (store, mut first) = with_a_level();
    let mut second = tab(&store, Some(FIRST));
    let works = [draw(&mut first, 5), draw(&mut second, 7)];
    for (session, role) in [(&mut first, Roles::HAZARD), (&mut second, Roles::ONE_WAY)] {
        session.edit(Edit::Sheet(SheetEdit::Mark(Cell::new(0, 10).area(), role)));
        session.keep_now();
    }
    let kept = [FIRST, "/levels/Level/Level 2.tmx"].map(|path| tab(&store, Some(path)));
    assert_eq!(kept.each_ref().map(layers), works);
    let tiles = |session: &Session| session.editor.map().tilesets[0].tiles.clone();
    assert!(kept.each_ref().map(tiles) == [&first, &second].map(tiles));
    assert!(second.notices.iter().any(|notice| notice.text.contains("this one is now Level 2")));
}

#[test]
fn an_edit_brings_back_a_level_that_another_tab_deleted() {
    let (store, mut first) = with_a_level();
    let mut second = tab(&store, Some(FIRST));
    command(&mut second, SessionCommand::Open);
    second.perform(Deed::Delete);
    second.accept();
    assert_eq!((second.path(), second.storage().exists("/levels".as_ref())), (None, false));
    let work = draw(&mut first, 5);
    first.keep_now();
    let again = tab(&store, Some(FIRST));
    assert_eq!((layers(&again), &*again.editor.map().warnings), (work, &[][..]));
}

#[test]
fn a_level_is_renamed_or_copied_and_replaces_no_other() {
    let (store, mut session) = with_a_level();
    for (name, answer) in [("a/b: é", Session::accept as fn(&mut Session)), ("a b  é", Session::decline)] {
        session.dialog = Some(Dialog::Name { name: name.to_owned() });
        answer(&mut session);
    }
    assert_eq!(listed(&store), ["/levels/Level/a b  é 2.tmx", "/levels/Level/a b  é.tmx"].map(PathBuf::from));
}

#[test]
fn with_no_room_the_work_goes_on_in_the_tab_and_that_is_said() {
    for (store, why) in [(MemoryStore::default(), Unkept::Denied), (with_a_level().0, Unkept::Full)] {
        store.leave_room(0);
        let (before, mut session) = (listed(&store), tab(&store, None));
        let work = draw(&mut session, 5);
        session.keep_now();
        assert_eq!((session.unkept(), listed(&store)), (Some(why), before));
        assert_eq!(
            without_backdrop(&map::load(session.path().unwrap(), &**session.storage()).unwrap().layers),
            work
        );
    }
}

#[test]
fn picked_files_go_where_the_map_looks_and_come_back_with_untouched_bytes() {
    let (store, picked) = (MemoryStore::default(), scattered());
    let mut session = tab(&store, None);
    session.files_picked(Ok(picked.clone()));
    assert_eq!((&session.dialog, &*session.editor.map().warnings), (&None, &[][..]));
    let work = draw(&mut session, 3);
    session.keep_now();
    let path = session.path().unwrap().to_owned();
    let out = session.library().unwrap().files_with(&path).unwrap();
    for (from, to) in [("blocks.tsx", "sets/blocks.tsx"), ("blocks.png", "sets/art/blocks.png")] {
        assert_eq!(out.read(to.as_ref()).unwrap(), picked.read(from.as_ref()).unwrap());
    }
    let text =
        |files: &MemoryFiles, path: &str| String::from_utf8(files.read(path.as_ref()).unwrap()).unwrap();
    let (old, new) = (text(&picked, "cliff.tmx"), text(&out, "maps/cliff.tmx"));
    assert_eq!(old.lines().zip(new.lines()).filter(|(old, new)| old != new).count(), 1);

    session.files_picked(Ok(picked));
    assert_ne!(layers(&session), work);
    assert_eq!(layers(&tab(&store, path.to_str())), work);
}

#[test]
fn a_picture_that_was_left_behind_can_follow_its_map() {
    let (store, all) = (MemoryStore::default(), scattered());
    let only = |names: &[&str]| {
        Ok(names
            .iter()
            .fold(MemoryFiles::default(), |some, name| some.with(name, all.read(name.as_ref()).unwrap())))
    };
    let mut session = tab(&store, None);
    session.files_picked(only(&["cliff.tmx", "blocks.tsx"]));
    assert!(session.editor.map().images().all(|image| image.missing));
    session.files_picked(only(&["blocks.png"]));
    assert!(session.editor.map().images().all(|image| !image.missing));
}

#[test]
fn files_that_cannot_be_used_are_refused_and_leave_nothing() {
    let (store, mut session) = with_a_level();
    for (name, cause) in
        [("a.tmx", "a.tmx"), ("notes.txt", "no Tiled map"), ("a.zip", "a.zip"), ("a/../../b.tmx", "b.tmx")]
    {
        session.files_picked(Ok(MemoryFiles::default().with(name, "<map").with("/c/d", "")));
        session.files_picked(Ok(MemoryFiles::default().with(name, "<map")));
        assert!(
            matches!(&session.dialog, Some(Dialog::Failure { cause: own, .. }) if own.contains(cause)),
            "{name}"
        );
        assert_eq!((listed(&store), session.path()), (vec![FIRST.into()], Some(Path::new(FIRST))));
    }
}
