use rungs_shared::map::MemoryFiles;

use super::*;
use crate::platform::fonts::unzipped;

const SHEET: &str = "assets/sprites/font.png";

fn asset(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

fn files() -> MemoryFiles {
    [SHEET, ALPHABETS, WIDE_FONT].iter().fold(MemoryFiles::default(), |all, path| all.with(path, asset(path)))
}

fn font() -> Font {
    Font::load(&files()).unwrap()
}

fn with_own(gzip: &str) -> Font {
    Font::load(&files().with(OWN_FONT, unzipped(&asset(gzip)).unwrap())).unwrap()
}

/// The font of a page that was exported with one text.
fn exported(font: &Font, text: &str) -> Font {
    let glyphs = font.subset([text]).unwrap().glyphs.unwrap();
    Font::load(&MemoryFiles::default().with(SHEET, asset(SHEET)).with(PACKED_GLYPHS, glyphs)).unwrap()
}

fn look(font: &Font, text: &str) -> String {
    let mut look = String::new();
    font.each_glyph(text, |glyph| look += &format!("{glyph:?}"));
    look
}

#[test]
fn widths_come_from_the_pixels_but_digits_are_all_alike() {
    let font = font();
    assert!(font.width("i") < font.width("M"));
    assert_eq!(font.width("111"), font.width("808"));
    assert_eq!(font.width(""), 0.0);
}

#[test]
fn every_letter_of_an_alphabet_has_a_shape_of_its_own() {
    let font = font();
    let vietnamese: String = ('\u{1ea0}'..='\u{1ef9}').chain("ƠơƯư".chars()).collect();
    for alphabet in [
        &('А'..='я').chain("ЁёЄєІіЇїҐґЎўЂђЈјЉљЊњЋћЏџ".chars()).collect::<String>(),
        &('Α'..='Ρ').chain('Σ'..='ώ').chain("ΆΈΉΊΌΎΏΐ".chars()).collect(),
        &vietnamese,
        &('ぁ'..='ん').chain("梯子鍵、。「」사다리".chars()).collect(),
    ] {
        assert_eq!(font.lacks(alphabet), BTreeSet::new());
        let mut letter_of = FxHashMap::default();
        for letter in clusters(alphabet) {
            assert_eq!(letter_of.insert(look(&font, letter), letter), None, "{letter}");
        }
    }
}

#[test]
fn a_letter_and_its_marks_look_the_same_however_they_are_stored() {
    let font = font();
    let apart = "Vie\u{323}\u{302}t e\u{302}\u{323} e\u{301} и\u{306} か\u{3099} \u{1112}\u{1161}\u{11ab}";
    assert_eq!(look(&font, apart), look(&font, "Việt ệ é й が 한"));
}

#[test]
fn a_character_that_no_font_has_is_a_question_mark_and_is_named() {
    let font = font();
    assert_eq!(look(&font, "🪜"), look(&font, "?"));
    assert_eq!(look(&font, "\t"), look(&font, " "));
    assert_eq!(font.lacks("\u{feff}a\r\n🪜\u{fe0f} 語 🪜"), BTreeSet::from(['🪜']));
}

#[test]
fn text_wraps_between_words_and_keeps_its_own_line_ends() {
    let font = font();
    assert_eq!(
        font.wrap("one two  three\r\n\nfour", font.width("one two")),
        ["one two", "three", "", "four"]
    );
    assert_eq!(font.wrap("사다리를 오르세요", font.width("사다리를 오르")), ["사다리를", "오르세요"]);
}

#[test]
fn a_word_longer_than_a_line_is_split_but_never_from_its_marks() {
    let font = font();
    assert_eq!(font.wrap("a 0000000", font.width("000")), ["a", "000", "000", "0"]);
    assert_eq!(font.wrap("e\u{302}e\u{302}", 1.0), ["e\u{302}"; 2]);
}

#[test]
fn japanese_wraps_between_characters_but_keeps_punctuation_and_keys_with_their_neighbours() {
    let font = font();
    let wrapped = |text: &str| font.wrap(text, font.width("ああああ"));
    assert_eq!(wrapped("はしごを登る"), ["はしごを", "登る"]);
    assert_eq!(wrapped("上へ登る。"), ["上へ登", "る。"]);
    assert_eq!(wrapped("ここで「ジャン」"), ["ここで", "「ジャ", "ン」"]);
    assert_eq!(wrapped("ここでJumpだ"), ["ここで", "Jumpだ"]);
    let key = format!("{KEY_MARK}変換{KEY_MARK}");
    assert_eq!(wrapped(&format!("ここ{key}で")), ["ここ".to_owned(), format!("{key}で")]);
}

#[test]
fn a_page_has_the_glyphs_of_its_own_text_and_no_others() {
    let (font, text) = (font(), "Мир Vie\u{323}\u{302}t 梯子");
    let page = exported(&font, text);
    assert_eq!(look(&page, text), look(&font, text));
    assert_eq!(look(&page, "鍵"), look(&font, "?"));
    assert!(font.subset([text]).unwrap().has_wide && !font.subset(["Мир"]).unwrap().has_wide);
    assert!(font.subset(["Café\r\nau lait…"]).unwrap().glyphs.is_none());
}

#[test]
fn a_games_own_font_writes_its_menus_too_at_a_size_that_fits() {
    for (file, detail) in [(WIDE_FONT, 1), ("assets/fonts/mplus1-light.otf.gz", 4)] {
        let own = with_own(file);
        own.each_glyph("H", |glyph| {
            let Shape::Drawn(bitmap, _) = &glyph.shape else { panic!("{glyph:?}") };
            assert!(bitmap.detail == detail && (7.0..=8.0).contains(&bitmap.rect().h), "{bitmap:?}");
        });
        assert_eq!(look(&exported(&own, ""), "Options"), look(&own, "Options"));
        assert_eq!(own.lacks("ệ 사"), BTreeSet::new());
    }
}

#[test]
fn a_long_title_is_fitted_into_its_lines_and_keeps_both_ends() {
    let (font, title) = (font(), format!("The {}end", "very long ".repeat(40)));
    let lines = font.wrap_within(&title, 200.0, 3);
    assert!(lines.len() == 3 && lines.iter().all(|line| font.width(line) <= 200.0), "{lines:?}");
    assert!(lines[0].starts_with("The") && lines[2].contains('…') && lines[2].ends_with("end"));
}
