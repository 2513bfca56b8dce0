//! Reads a name by its whole words.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vocabulary::{Entry, Meaning, Places, Scenery, Subject, Trust, VOCABULARY};
use crate::level::{CLASSES, MATERIALS, Roles};

/// No word of the vocabulary is longer, even as a plural.
const LONGEST_WORD: usize = 16;

/// The rows of the vocabulary that each word is in, in order.
static ROWS: LazyLock<FxHashMap<&str, Vec<usize>>> = LazyLock::new(|| {
    let mut rows = FxHashMap::<_, Vec<_>>::default();
    for (row, entry) in VOCABULARY.iter().enumerate() {
        entry.words.split_whitespace().for_each(|word| rows.entry(word).or_default().push(row));
    }
    rows
});

/// The letters and digits of a name, in lower case.
pub(super) fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase())
}

/// Whether two names differ only in letter case, spaces and punctuation.
pub fn same_name(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

pub(super) fn is_role_property(name: &str) -> bool {
    MATERIALS.iter().any(|property| same_name(name, property.name))
}

/// What a name says.
#[derive(Debug, Default)]
pub(super) struct Reading {
    /// The role, class or other meaning that wins.
    pub meaning: Option<(Meaning, Trust)>,
    pub negated: bool,
    /// The surfaces that it names, if all its words are about ground. With `Cream` or `Boss` in it, it names none.
    pub surfaces: Roles,
    /// Those of them that it says no to.
    pub negated_surfaces: Roles,
    pub scenery: Option<Scenery>,
    pub side: Option<usize>,
    pub names_a_kind: bool,
    pub names_traits: bool,
    pub subject: Option<Subject>,
    pub has_unknown_words: bool,
}

pub(super) fn read(name: &str, place: Places) -> Reading {
    let words = Words::of(name).looked_up();
    let mut reading = Reading::default();
    let applies = |row: &&usize| VOCABULARY[**row].places.contains(place);
    reading.has_unknown_words = words.iter().any(|rows| !rows.iter().any(|row| applies(&row)));
    let is_about_ground =
        words.iter().all(|rows| rows.iter().any(|&row| VOCABULARY[row].meaning.suits_ground()));
    let mut best: Option<(usize, &Entry)> = None;
    let mut after_not = false;
    for rows in words {
        let negated = std::mem::take(&mut after_not);
        for &row in rows {
            if let Meaning::For(subject) = VOCABULARY[row].meaning {
                reading.subject = reading.subject.max(Some(subject));
            } else if let (Meaning::Surface(surface), true) = (VOCABULARY[row].meaning, is_about_ground) {
                reading.surfaces |= surface;
                reading.negated_surfaces.set(surface, negated);
            }
        }
        let counts = |row: &&usize| !(VOCABULARY[**row].alone && reading.has_unknown_words);
        let Some(&row) = rows.iter().filter(applies).find(counts) else { continue };
        let entry = &VOCABULARY[row];
        match entry.meaning {
            Meaning::Filler => {}
            Meaning::Not => after_not = true,
            Meaning::Side(side) => reading.side = Some(side),
            Meaning::Kind => reading.names_a_kind = true,
            Meaning::Traits => reading.names_traits = true,
            Meaning::Scenery(scenery) => reading.scenery = reading.scenery.max(Some(scenery)),
            _ if best.is_some_and(|(first, _)| first <= row) => {}
            _ => (best, reading.negated) = (Some((row, entry)), negated),
        }
    }
    reading.meaning = best.map(|(_, entry)| {
        let is_own = match entry.meaning {
            Meaning::Class(class) => same_name(name, CLASSES[class as usize].name),
            _ => is_role_property(name),
        };
        let most = if reading.has_unknown_words { Trust::Loose } else { Trust::Plain };
        (entry.meaning, if is_own { Trust::Own } else { entry.trust.min(most) })
    });
    reading
}

/// A name as one run of lower-case letters, and where each of its words ends.
struct Words {
    text: String,
    ends: Vec<usize>,
}

impl Words {
    fn of(name: &str) -> Words {
        let mut words = Words { text: String::with_capacity(name.len()), ends: Vec::new() };
        let mut before = ' ';
        let mut rest = name.chars().peekable();
        while let Some(letter) = rest.next() {
            let ends_acronym = before.is_uppercase() && rest.peek().is_some_and(|next| next.is_lowercase());
            if !letter.is_alphabetic() || letter.is_uppercase() && (before.is_lowercase() || ends_acronym) {
                words.end_word();
            }
            if letter.is_alphabetic() {
                words.text.push(letter.to_ascii_lowercase());
            }
            before = letter;
        }
        words.end_word();
        words
    }

    fn end_word(&mut self) {
        if self.text.len() > self.ends.last().copied().unwrap_or(0) {
            self.ends.push(self.text.len());
        }
    }

    /// The vocabulary rows of each word, none for an unknown one. The longest run of words that is known
    /// counts as one, so `Back Ground` is no ground.
    fn looked_up(&self) -> Vec<&'static [usize]> {
        let mut found = Vec::new();
        let (mut start, mut next) = (0, 0);
        while next < self.ends.len() {
            let within_reach = self.ends[next..].partition_point(|&end| end - start <= LONGEST_WORD);
            let run = (next..next + within_reach)
                .rev()
                .find_map(|last| Some((last, rows_of(&self.text[start..self.ends[last]])?)));
            match run {
                Some((last, rows)) => {
                    found.push(rows);
                    next = last;
                }
                None => found.extend(compound(&self.text[start..self.ends[next]], 4).unwrap_or(vec![&[]])),
            }
            start = self.ends[next];
            next += 1;
        }
        found
    }
}

fn rows_of(word: &str) -> Option<&'static [usize]> {
    ROWS.get(word).or_else(|| ROWS.get(word.strip_suffix('s')?)).map(Vec::as_slice)
}

/// Splits a word that is made wholly of known ones, so that `playerspawnpoint` needs no capitals.
fn compound(word: &str, most_parts: usize) -> Option<Vec<&'static [usize]>> {
    if word.is_empty() {
        return Some(Vec::new());
    }
    let most_left = most_parts.checked_sub(1)?;
    (2..=word.len().min(LONGEST_WORD)).rev().find_map(|length| {
        let (first, rest) = word.split_at_checked(length)?;
        let first = rows_of(first)?;
        Some([vec![first], compound(rest, most_left)?].concat())
    })
}
