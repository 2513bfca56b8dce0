mod fixes;
mod game;
mod library;
mod shared_tileset;
mod sharing;
mod tile_ids;

use rungs_shared::solve::Verdict;

use super::{Departure, Dialog, Purpose, Request};
use crate::cell::{Block, Cell};
use crate::fixture::{CLIFF, TestEditor, tmx};

fn edited() -> TestEditor {
    let mut bench = TestEditor::new(CLIFF);
    bench.keys("L").drag(&[(6, 6), (6, 2)]);
    bench
}

fn is_modified(bench: &TestEditor) -> bool {
    bench.session.editor.document().is_modified()
}

fn change_outside(bench: &TestEditor) -> String {
    let text = bench.text().replace("things", "renamed things");
    std::fs::write(&bench.path, &text).unwrap();
    text
}

#[test]
fn quitting_with_unsaved_work_asks_and_each_answer_does_what_it_says() {
    let mut bench = edited();
    assert_eq!(bench.keys("Ctrl+Q").session.dialog, Some(Dialog::Unsaved(Departure::Quit)));
    bench.session.cancel();
    assert!(bench.keys("Ctrl+S").session.request.is_none() && bench.text() != tmx(CLIFF));
    bench.keys("Ctrl+Z Ctrl+Q").session.accept();
    assert!(matches!(bench.session.request, Some(Request::Quit)) && bench.text() == tmx(CLIFF));

    let mut bench = edited();
    bench.session.poll();
    bench.keys("Ctrl+Q").session.decline();
    assert!(!is_modified(&bench.reopened()));
}

#[test]
fn unsaved_work_comes_back_with_a_notice() {
    let mut bench = edited();
    let picture = bench.picture();
    bench.session.poll();
    let mut bench = bench.reopened();
    assert!(bench.picture() == picture && is_modified(&bench) && bench.text() == tmx(CLIFF));
    assert!(
        bench.session.dialog.is_none()
            && bench.session.notices.iter().any(|notice| notice.text.contains("saved"))
    );
    assert!(!is_modified(bench.keys("Ctrl+S")) && bench.text() != tmx(CLIFF));
}

#[test]
fn an_outside_change_reloads_a_clean_map() {
    let mut bench = TestEditor::new(CLIFF);
    change_outside(&bench);
    bench.wait_until(|session| session.editor.map().layers[2].name == "renamed things");
    assert!(!is_modified(&bench));
}

#[test]
fn an_outside_change_is_overwritten_only_when_the_user_says_so() {
    let mut bench = edited();
    let theirs = change_outside(&bench);
    assert!(matches!(bench.keys("Ctrl+S").session.dialog, Some(Dialog::Conflict(_))));
    assert!(bench.text() == theirs && is_modified(&bench));
    bench.session.accept();
    assert!(!bench.text().contains("renamed") && !is_modified(&bench));

    let theirs = change_outside(bench.keys("Ctrl+Z"));
    bench.keys("Ctrl+S").session.decline();
    assert!(bench.text() == theirs && bench.map().layers[2].name == "renamed things" && !is_modified(&bench));
}

#[test]
fn a_save_that_fails_keeps_the_edit_open_and_does_not_quit() {
    let mut bench = edited();
    let mut permissions = std::fs::metadata(&bench.path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&bench.path, permissions).unwrap();
    bench.keys("Ctrl+Q").session.accept();
    assert!(
        matches!(&bench.session.dialog, Some(Dialog::Failure { cause, .. }) if cause.contains("read-only"))
    );
    assert!(bench.session.request.is_none() && is_modified(&bench) && bench.text() == tmx(CLIFF));
}

#[test]
fn an_untitled_map_asks_for_a_name_and_an_added_ending_never_replaces_a_file_unasked() {
    let mut bench = TestEditor::starter();
    assert_eq!(bench.keys("Ctrl+S").session.dialog, Some(Dialog::ChooseFile(Purpose::SaveAs)));
    std::fs::write(&bench.path, "precious").unwrap();
    bench.session.file_chosen(Purpose::SaveAs, bench.path.with_extension(""));
    assert_eq!(
        (bench.text().as_str(), &bench.session.dialog),
        ("precious", &Some(Dialog::Replace(Purpose::SaveAs, bench.path.clone())))
    );
    bench.session.accept();
    assert!(bench.text().contains("<map") && bench.session.name() == "new.tmx");
}

#[test]
fn a_map_that_cannot_be_opened_leaves_the_old_one_and_its_recovery() {
    let mut bench = edited();
    let picture = bench.picture();
    bench.session.file_chosen(Purpose::Open, bench.folder.path().join("missing.tmx"));
    bench.session.decline();
    assert!(matches!(bench.session.dialog, Some(Dialog::Failure { .. })));
    assert_eq!(bench.reopened().picture(), picture);
}

#[test]
fn a_playtest_has_the_unsaved_edits_and_starts_at_the_cursor() {
    let mut bench = edited();
    let Some(Request::Play(level, Some(feet))) = bench.keys("F5").session.request.take() else {
        panic!("no playtest")
    };
    assert_eq!((Cell::holding(feet), level.fingerprint()), (Cell::new(6, 2), bench.level().fingerprint()));
    assert!(matches!(bench.keys("Shift+F5").session.request, Some(Request::Play(_, None))));
}

#[test]
fn the_live_check_follows_the_edits() {
    let mut bench = TestEditor::new(CLIFF);
    let is_checked = |session: &super::Session| !session.live.is_busy();
    bench.wait_until(is_checked);
    assert!(matches!(bench.session.live.verdict(), Some(Verdict::NoRoute { .. })));
    assert!(bench.session.live.unreached().iter().any(|span| span.area().has(Cell::new(7, 1))));
    bench.keys("L").drag(&[(6, 6), (6, 2)]).wait_until(is_checked);
    assert!(matches!(bench.session.live.verdict(), Some(Verdict::Beatable(_))));
    assert!(bench.session.live.route().last().is_some_and(|feet| feet.to_tiles()[0] > 7.0));
    assert!(bench.session.live.unreached().iter().all(|span| !span.area().has(Cell::new(7, 1))));
    bench.keys("Ctrl+Z").wait_until(is_checked);
    assert!(bench.session.live.route().is_empty());
}

#[test]
fn a_cursor_outside_the_map_is_refused() {
    let bench = TestEditor::new(CLIFF);
    let opened = super::Session::open(
        bench.session.bundle().clone(),
        bench.session.storage().clone(),
        None,
        Some(&bench.path),
        Some(Cell::new(10, 0)),
    );
    assert!(opened.is_err_and(|refusal| refusal.to_string().contains("10,0 is outside its 10 x 8 cells")));
}

#[test]
fn an_image_is_cut_into_a_tileset_that_is_ready_to_paint_with() {
    let mut bench = TestEditor::new(".. ##");
    let image = bench.folder.path().join("sheet.png");
    std::fs::write(&image, bench.session.bundle().read("assets/tilesets/orchard.png".as_ref()).unwrap())
        .unwrap();
    bench.session.file_chosen(Purpose::Tileset, image);
    assert!(matches!(&bench.session.dialog, Some(Dialog::Import(import)) if import.cut.tile == [16, 16]));
    bench.session.accept();
    bench.session.cancel();
    bench.drag(&[(0, 0)]).keys("Ctrl+S");
    let bench = bench.reopened();
    assert_eq!(
        bench.map().tile(bench.tile("rock", 0, 0)).map(|(tileset, id)| (&*tileset.name, id)),
        Some(("sheet", 0))
    );
}

#[test]
fn an_export_does_not_replace_a_file_of_the_map() {
    let text = crate::fixture::tmx(CLIFF).replace("blocks.png", "blocks.html");
    let mut bench = TestEditor::with_files(&[("level.tmx", text.as_bytes()), ("blocks.html", b"a picture")]);
    let picture = bench.folder.path().join("./blocks.html");
    bench.session.file_chosen(Purpose::Export, picture.clone());
    let Some(Dialog::Failure { cause, .. }) = &bench.session.dialog else { panic!("it was not refused") };
    assert!(
        cause.contains("made of this file") && std::fs::read(picture).unwrap() == b"a picture",
        "{cause}"
    );
}

#[test]
fn quitting_waits_for_an_export_and_stays_if_it_failed() {
    let mut bench = TestEditor::new(CLIFF);
    bench.session.file_chosen(Purpose::Export, bench.path.join("under a file.html"));
    assert!(bench.keys("Ctrl+Q").session.request.is_none());
    assert!(matches!(bench.session.dialog, Some(Dialog::Failure { title: "Not exported", .. })));
}

#[test]
fn work_that_was_all_undone_does_not_come_back_over_a_later_change() {
    let mut bench = edited();
    bench.session.poll();
    bench.keys("Ctrl+Z").session.poll();
    let theirs = change_outside(bench.keys("Ctrl+Q"));
    let bench = bench.reopened();
    assert!(!is_modified(&bench) && bench.text() == theirs && bench.map().layers[2].name == "renamed things");
}

#[test]
fn a_save_whose_folder_is_gone_asks_where_to_and_then_quits() {
    let mut bench = TestEditor::starter();
    let [first, second] = ["first", "second"].map(|name| bench.folder.path().join(name));
    bench.session.file_chosen(Purpose::SaveAs, first.join("a.tmx"));
    std::fs::rename(&first, &second).unwrap();
    bench.keys("L").drag(&[(9, 9)]).keys("Ctrl+Q").session.accept();
    assert_eq!(
        (&bench.session.dialog, bench.session.folder()),
        (&Some(Dialog::FolderGone), bench.folder.path().to_owned())
    );
    bench.session.accept();
    assert_eq!(bench.session.dialog, Some(Dialog::ChooseFile(Purpose::SaveAs)));
    bench.session.file_chosen(Purpose::SaveAs, second.join("a.tmx"));
    assert!(matches!(bench.session.request, Some(Request::Quit)) && !first.exists());
}
