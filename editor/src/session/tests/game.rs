//! The map's game, edited from the editor.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rungs_game::content::Pack;
use rungs_game::export::Packer;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::game::{self, Assets, Game, Layered};
use rungs_shared::level::Roles;
use rungs_shared::map::Value;
use rungs_shared::{Replay, story};

use super::is_modified;
use crate::editor::Event;
use crate::fixture::{CLIFF, TestEditor, tmx};
use crate::game_file::GameEdit;
use crate::live::levels::LevelList;
use crate::session::PlayedRun;

const GAME: &str = "version = 1 # mine\nlevels = [\"1.tmx\", \"9.tmx\"]\n";
const WALK: &str = "...... .S..E. ######";

fn in_game() -> TestEditor {
    let (cliff, walk) = (tmx(CLIFF), tmx(WALK));
    TestEditor::with_files(&[
        ("1.tmx", cliff.as_bytes()),
        ("9.tmx", walk.as_bytes()),
        ("rungs.toml", GAME.as_bytes()),
    ])
}

fn read(bench: &TestEditor, name: &str) -> Option<String> {
    fs::read_to_string(bench.folder.path().join(name)).ok()
}

fn edit(bench: &mut TestEditor, edit: GameEdit) {
    bench.session.edit_game(&edit);
    bench.session.handle(Event::Settle);
}

#[test]
fn tuning_holds_at_once_leaves_the_map_saved_and_is_undone_to_the_byte() {
    let mut bench = in_game();
    edit(&mut bench, GameEdit::Tuning("wallJump", Some(Value::Bool(true))));
    assert!(bench.level().physics.wall_jump && !is_modified(&bench));
    assert_eq!(read(bench.keys("Ctrl+Z"), "rungs.toml").unwrap(), GAME);
    assert!(!bench.level().physics.wall_jump && bench.keys("Ctrl+Y").level().physics.wall_jump);
}

#[test]
fn an_undo_never_overwrites_what_another_program_wrote() {
    let mut bench = in_game();
    edit(&mut bench, GameEdit::Title("Mine".into()));
    fs::write(bench.folder.path().join("rungs.toml"), "version = 1\n").unwrap();
    assert_eq!(read(bench.keys("Ctrl+Z Ctrl+Y"), "rungs.toml").unwrap(), "version = 1\n");
    assert!(bench.session.notices.last().unwrap().text.contains("has changed since"));
}

#[test]
fn a_correction_makes_a_game_if_there_is_none_and_an_undo_removes_it() {
    let mut bench = TestEditor::new(CLIFF);
    edit(&mut bench, GameEdit::Name { selector: "layer:rungs".into(), key: Some("hazard".into()) });
    assert_eq!((bench.level().grid.roles(0, 6), bench.text()), (Roles::HAZARD, tmx(CLIFF)));
    assert_eq!(read(bench.keys("Ctrl+Z"), "rungs.toml"), None);
    assert_eq!(bench.level().grid.roles(0, 6), Roles::LADDER);
}

#[test]
fn a_new_level_comes_last_and_every_level_gets_its_badge() {
    let mut bench = in_game();
    bench.session.add_level();
    let (game, mut list) = (bench.session.assets().game.clone(), LevelList::default());
    let storage = bench.session.storage().clone();
    list.follow(&game, &storage);
    while list.is_busy() {
        std::thread::yield_now();
        list.follow(&game, &storage);
    }
    let badge = |path: &PathBuf| list.verdict(path).unwrap().unwrap().route().is_some();
    assert_eq!(list.worlds[0].levels, ["1.tmx", "9.tmx", "2.tmx"].map(Path::new));
    assert_eq!(Vec::from_iter(game.levels().iter().map(badge)), [false, true, true]);
    assert_eq!(game::load_map(&game.levels()[2], &*storage).unwrap().tilesets, bench.map().tilesets);
    assert_eq!(
        (read(bench.keys("Ctrl+Z"), "2.tmx"), read(&bench, "rungs.toml")),
        (None, Some(GAME.to_owned()))
    );
}

#[test]
fn a_playtest_is_kept_with_its_snapshot_unless_the_level_has_changed() {
    let mut bench = TestEditor::new(WALK);
    let (level, script) = (Arc::new(bench.level()), "right*90".parse().unwrap());
    bench.session.last_run = Some(PlayedRun { level, start: None, script, invincible: false });
    bench.keys("F9 F9");
    let replay: Replay = read(&bench, "tests/level-2.replay").unwrap().parse().unwrap();
    let snapshot = read(&bench, "tests/level.snap").unwrap();
    assert!(snapshot.contains("WON") && snapshot.trim_end() == story::of_replay(&bench.level(), &replay));
    assert_eq!(replay.map, "level.tmx");
    assert_eq!(read(bench.keys("B").drag(&[(0, 0)]).keys("F9"), "tests/level-3.replay"), None);
}

#[test]
fn export_takes_the_whole_game_with_the_unsaved_edits() {
    let mut bench = in_game();
    let assets = bench.keys("B").drag(&[(0, 0)]).session.unsaved_game().unwrap().unwrap();
    let folder = Some(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let built_in = Layered { folder, own: Arc::new(Disk), under: assets.layers.under.clone() };
    let assets = Assets::new(Game::clone(&assets.game), assets.layers.own, Arc::new(built_in));
    let bytes = Packer::of_game(&assets).unwrap().pack.encode().unwrap();
    let packed = Pack::decode(bytes.leak()).unwrap().into_campaign();
    assert_eq!((packed.count(), packed.level(0).unwrap().level.grid.roles(0, 0)), (2, Roles::SOLID));
    assert!(TestEditor::new(CLIFF).session.unsaved_game().unwrap().is_none());
}

#[test]
fn a_map_with_too_many_layers_is_refused_with_the_limit() {
    let mut bench = TestEditor::new(CLIFF);
    let path = bench.folder.path().join("deep.tmx");
    fs::write(&path, tmx(CLIFF).replace("</map>", &("<objectgroup/>".repeat(998) + "</map>"))).unwrap();
    bench.session.file_chosen(crate::Purpose::Open, path);
    let refusal = format!("{:?}", bench.session.dialog);
    assert!(refusal.contains("1001 layers is past the editor's limit of 1000"), "{refusal}");

    let mut full = TestEditor::with_file(
        "full.tmx",
        &tmx(CLIFF).replace("</map>", &("<objectgroup/>".repeat(997) + "</map>")),
    );
    assert!(!is_modified(full.keys("Ctrl+Shift+L")) && full.session.notices[0].text.contains("limit"));
}
