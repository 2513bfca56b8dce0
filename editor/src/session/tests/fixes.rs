use rungs_shared::map::Value;
use rungs_shared::solve::{Change, Verdict, WhyKind};

use crate::cell::Cell;
use crate::editor::{Edit, Event};
use crate::fixture::{CLIFF, TestEditor, tmx};

fn settle(bench: &mut TestEditor) -> &mut TestEditor {
    bench.session.poll();
    bench.wait_until(|session| !session.live.is_busy());
    bench
}

/// Applies the fix on offer, and makes sure that it wins and is one step.
#[track_caller]
fn mend(bench: &mut TestEditor) {
    let before = settle(bench).map().clone();
    assert!(settle(bench.keys("F7")).session.notices.is_empty(), "{:?}", bench.session.notices);
    assert!(matches!(bench.session.live.verdict(), Some(Verdict::Beatable(_))));
    assert!(bench.session.live.problems().is_empty());
    assert!(
        bench.keys("Ctrl+Z").map().layers == before.layers && bench.map().properties == before.properties
    );
    assert_eq!(bench.session.editor.document().next_undo(), None);
    bench.keys("Ctrl+Y");
}

#[test]
fn an_edit_of_a_large_map_is_checked_once_the_search_before_it_has_stopped() {
    let mut bench = TestEditor::new(&format!("SE{}\n{}", ".".repeat(498), "#".repeat(500)));
    for height in [401, 402] {
        bench.session.edit(Edit::Resize { size: [500, height], shift: Cell::new(0, 0) });
        bench.session.handle(Event::Settle);
        bench.wait_until(|session| session.live.is_certain() && session.live.script().is_some());
        assert_eq!(bench.session.live.level().unwrap().grid.area().height, height);
    }
}

#[test]
fn a_cliff_is_explained_and_one_key_gives_it_a_ladder_of_the_maps_own_tiles() {
    let mut bench = TestEditor::new(CLIFF);
    let why = settle(&mut bench).session.live.why().unwrap().clone();
    assert_eq!((why.kind, Cell::holding(why.at)), (WhyKind::Wall, Cell::new(6, 6)));
    assert_eq!(bench.keys("F8").session.editor.pointer().cell(), Cell::new(6, 6));
    mend(&mut bench);
    let rungs = bench.map().layers[1].cells().unwrap();
    assert!((2..=6).all(|y| rungs.get(6, y).0 == 2) && bench.map().tilesets.len() == 1);
}

#[test]
fn a_gap_a_sealed_exit_a_missing_exit_and_a_high_coin_are_each_mended() {
    let air = ".".repeat(22);
    let gap = format!("{air} {air} {air} {air} {air} .S..................E. ####..............####");
    for sketch in [
        &gap,
        "......... .....###. .....#.#. .S...#E#. #########",
        "......... ......... .S....... #########",
        ".....o... ......... ......... ......... ......... ......... ......... .S.....E. #########",
    ] {
        mend(&mut TestEditor::new(sketch));
    }
}

#[test]
fn a_gate_that_nothing_opens_gets_a_key() {
    let gate = r#"<object id="9" type="gate" x="96" y="16" width="16" height="32"/></objectgroup>"#;
    let text = tmx("########## .......... .S......E. ##########").replace("</objectgroup>", gate);
    let mut bench = TestEditor::with_file("level.tmx", &text);
    mend(&mut bench);
    assert!(bench.map().objects().any(|object| object.properties.get("opens") == Some(&Value::Object(9))));
}

#[test]
fn another_fix_can_be_chosen_such_as_a_higher_jump() {
    let mut bench = TestEditor::new(CLIFF);
    let is_higher = |bench: &TestEditor| {
        matches!(bench.session.live.offered_fix().unwrap().change, Change::Tuning("jumpHeight", _))
    };
    let count = settle(&mut bench).session.live.fixes().len();
    assert!((0..count).any(|_| is_higher(bench.keys("Shift+F7"))));
    mend(&mut bench);
    assert_eq!(bench.map().properties.get("jumpHeight"), Some(&Value::Float(4.4)));
}

#[test]
fn a_fix_for_an_older_map_is_not_applied() {
    let mut bench = TestEditor::new(CLIFF);
    let picture = settle(&mut bench).keys("L").drag(&[(1, 6), (1, 5)]).picture();
    assert_eq!(bench.keys("F7").picture(), picture);
}

#[test]
fn a_fix_that_cannot_be_made_whole_changes_nothing() {
    let text = tmx("......... .....###. .....#.#. .S...#E#. #########")
        .replace(r#""rock""#, r#""rock" visible="0""#);
    let mut bench = TestEditor::with_file("level.tmx", &text);
    settle(&mut bench).keys("F7");
    assert!(!bench.session.editor.document().is_modified());
    assert!(bench.session.notices.iter().any(|notice| notice.text.contains("hidden layer")));
}

#[test]
fn a_beatable_level_is_graded_and_the_grade_goes_with_its_route() {
    let mut bench = TestEditor::new(CLIFF);
    mend(&mut bench);
    assert_eq!(settle(&mut bench).session.live.graded().map(|graded| graded.difficulty.grade), Some(1));
    assert!(settle(bench.keys("Ctrl+Z")).session.live.graded().is_none());
}
