//! Where text may be cut: between letters, and between lines.

use crate::graphics::text::KEY_MARK;

/// What Japanese and Chinese never begin a line with: closing marks, small kana and signs of repetition.
const NEVER_FIRST: &str = "、。，．・：；？！ー〜～…‥）］｝〉》」』】〕”’々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ｡､｣ｰﾞﾟ％\u{3000})]},.:;?!%";
/// What they never end one with.
const NEVER_LAST: &str = "（［｛〈《「『【〔“‘｢￥([{";
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Whether a character belongs to the one before it: an accent, a kana's voicing, or the rest of a Korean syllable.
pub fn is_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{3099}' | '\u{309a}')
}

/// Whether a character only steers layout, or picks among a letter's shapes.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0100}'..='\u{e01ef}')
}

/// Whether a character is of a script that has no spaces between its words.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{30ff}' | '\u{3190}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// Cuts text wherever `parts` says so of the letters on either side. Marks stay with their letter.
fn cut(mut text: &str, mut parts: impl FnMut(char, char) -> bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut before = text.chars().next()?;
        let mut letters = text.char_indices().skip(1).filter(|&(_, character)| !is_mark(character));
        let end = letters.find(|&(_, after)| parts(std::mem::replace(&mut before, after), after));
        let (piece, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        text = rest;
        Some(piece)
    })
}

/// Each letter with its marks.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    cut(text, |_, _| true)
}

/// The pieces of a word between which a line may end. A key is never cut.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let mut in_key = false;
    cut(word, move |before, after| {
        in_key ^= before == KEY_MARK;
        let is_open = is_unspaced(before) || is_unspaced(after) || before == ZERO_WIDTH_SPACE;
        is_open && !in_key && !NEVER_LAST.contains(before) && !NEVER_FIRST.contains(after)
    })
}

/// Breaks text at its own line ends, between words or Japanese characters, and within a word too long for a line.
pub fn wrap(text: &str, room: f32, advance: &dyn Fn(&str) -> f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        let mut add = |gap: &str, part: &str, needed: f32| {
            if !line.is_empty() && used + advance(gap) + needed > room {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            for part in [if line.is_empty() { "" } else { gap }, part] {
                line += part;
                used += advance(part);
            }
        };
        for word in paragraph.split(' ') {
            for (number, piece) in pieces(word).enumerate() {
                // Its first letter asks for room for all of it.
                let mut letters = clusters(piece);
                add(if number == 0 { " " } else { "" }, letters.next().unwrap_or_default(), advance(piece));
                letters.for_each(|letter| add("", letter, advance(letter)));
            }
        }
        lines.push(line);
    }
    lines
}
