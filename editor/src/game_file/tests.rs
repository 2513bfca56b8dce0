use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rungs_shared::game::Game;
use rungs_shared::map::{MemoryFiles, Value};

use super::{GameEdit, worlds_of};

const FILE: &str = "/game/rungs.toml";
const MAPS: [&str; 4] = ["a.tmx", "in/b.tmx", "in/c.tmx", "in/d.tmx"];

fn files(text: &str) -> MemoryFiles {
    MAPS.iter()
        .fold(MemoryFiles::default().with(FILE, text), |files, map| files.with(format!("/game/{map}"), ""))
}

fn edited(text: &str, edit: GameEdit) -> String {
    String::from_utf8(edit.applied(Path::new(FILE), &files(text)).unwrap()).unwrap()
}

fn name(selector: &str, key: Option<&str>) -> GameEdit {
    GameEdit::Name { selector: selector.to_owned(), key: key.map(str::to_owned) }
}

fn order(worlds: &[&[usize]]) -> GameEdit {
    GameEdit::Order(worlds.iter().map(|world| world.iter().map(|&map| MAPS[map].into()).collect()).collect())
}

#[test]
fn a_value_changes_in_place_whatever_its_spelling_and_the_line_ends() {
    let text = "\u{feff}version = 1\r\nTitle = 'Old'  # mine\r\n\r\n[Tuning]\r\njump_height = 3 # high\r\n";
    assert_eq!(edited(text, GameEdit::Title("New".into())), text.replace("'Old'", "\"New\""));
    assert_eq!(
        edited(text, GameEdit::Tuning("jumpHeight", Some(Value::Float(4.5)))),
        text.replace('3', "4.5")
    );
    assert_eq!(edited(text, GameEdit::Tuning("jumpHeight", None)), text.replace("jump_height = 3 ", ""));
}

#[test]
fn a_new_section_leaves_the_last_ones_comments_in_it() {
    let text = "version = 1\n\n[hud]\n# time = false\n";
    assert_eq!(
        edited(text, name("layer:a \"b\"", Some("solid"))),
        format!("{text}\n[names]\nsolid = ['layer:a \"b\"']\n")
    );
}

#[test]
fn a_correction_moves_a_selector_to_another_key_and_keeps_every_comment() {
    let text = "version = 1\n[names]\n# ground\nsolid = \"Layer: Geom\" # all\nnothing = [\n  \"class:bat\", # flies\n]\n";
    let moved = edited(text, name("layer:geom", Some("nothing")));
    assert_eq!(
        moved,
        "version = 1\n[names]\n# ground\n# all\nnothing = [\n  \"class:bat\", # flies\n  \"layer:geom\",\n]\n"
    );
    assert!(edited(&moved, name("class:bat", None)).ends_with("[\n  \"layer:geom\",\n    # flies\n]\n"));
}

#[test]
fn levels_take_their_comments_along() {
    let list = |lines: [&str; 2]| format!("version = 1\nlevels = [ # all\n{}{}]\n", lines[0], lines[1]);
    let [first, second] = ["  # easy\n  'A.tmx', # one\n", "  \"in/b.tmx\",\n"];
    assert_eq!(edited(&list([first, second]), order(&[&[1, 0]])), list([second, first]));
}

#[test]
fn a_pattern_is_spelled_out_and_stays_for_maps_to_come() {
    let text = edited("version = 1\nlevels = [\"in/\"]\n", order(&[&[2, 1, 3]]));
    assert_eq!(text, "version = 1\nlevels = [\"in/c.tmx\", \"in/b.tmx\", \"in/d.tmx\", \"in/\"]\n");
}

#[test]
fn a_file_with_a_mistake_and_a_value_out_of_range_are_refused() {
    let refusal = |text, edit: GameEdit| edit.applied(Path::new(FILE), &files(text)).unwrap_err().to_string();
    assert!(refusal("version = 1\ntitel = 'a'", GameEdit::Title("b".into())).contains("rungs.toml:2"));
    assert!(
        refusal("version = 1", GameEdit::Tuning("gravity", Some(Value::Float(-1.0)))).contains("gravity")
    );
}

const FORMS: [&str; 4] = [
    "version = 1 # 1",
    "version = 1\nlevels = 'in/*.tmx' # 1\ntuning.dash = true\nnames = { solid = ['layer:x'] }\n",
    "version = 1\nlevels = ['a.tmx']\n# 1\n[[worlds]]\nlevels = [\n'in/b.tmx', # 2\n'gone.tmx',\n'in/' # 3\n]\n[tuning]\n# 4\ndash = true # 5\n",
    "version = 1\nworlds = [{ levels = ['in/'] }, { name = 'none' }, { levels = ['*'] }] # 1\n",
];

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_are_read_back_and_lose_no_comment(form in 0..FORMS.len(), steps in prop::collection::vec(any::<[usize; 4]>(), 1..8)) {
        let mut text = FORMS[form].to_owned();
        let read = |text: &str| Game::of_map(Path::new(FILE), &files(text)).unwrap();
        let order_in = |text: &str| Vec::from_iter(worlds_of(&read(text), &files(text)).into_iter().map(|it| it.levels));
        for [kind, one, two, three] in steps {
            if kind % 3 == 0 {
                let (mut wanted, moved) = (order_in(&text), PathBuf::from(MAPS[one % 4]));
                wanted.iter_mut().for_each(|levels| levels.retain(|level| *level != moved));
                let world = two % wanted.len();
                let place = three % (wanted[world].len() + 1);
                wanted[world].insert(place, moved);
                text = edited(&text, GameEdit::Order(wanted.clone()));
                prop_assert_eq!(order_in(&text), wanted);
            } else if kind % 3 == 1 {
                let value = [None, Some(Value::Bool(true))][one % 2].clone();
                text = edited(&text, GameEdit::Tuning("dash", value.clone()));
                prop_assert_eq!(read(&text).inherited.properties.get("dash").cloned(), value);
            } else {
                let (selector, key) = (["layer:x", "class:y"][one % 2], [None, Some("solid"), Some("exit")][two % 3]);
                text = edited(&text, name(selector, key));
                let lines = read(&text).inherited.names;
                let keys = lines.iter().filter(|line| line.written == selector).map(|line| &*line.key);
                prop_assert_eq!(Vec::from_iter(keys), Vec::from_iter(key));
            }
            prop_assert_eq!(text.matches('#').count(), FORMS[form].matches('#').count(), "{}", text);
        }
    }
}
