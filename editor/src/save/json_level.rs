//! Finds the values of one JSON object or array, without parsing the millions of cells that may be inside them.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::value::RawValue;

use super::element::span;

/// Where each value is in `text`, in order, with its key if it has one.
pub fn values_in(text: &str, is_array: bool) -> serde_json::Result<Vec<(String, Range<usize>)>> {
    let (hollow, cuts) = hollowed(text);
    let mut values: Vec<(String, &RawValue)> = match is_array {
        true => {
            Vec::from_iter(serde_json::from_str::<Vec<_>>(&hollow)?.into_iter().map(|it| (String::new(), it)))
        }
        false => Vec::from_iter(serde_json::from_str::<BTreeMap<_, _>>(&hollow)?),
    };
    values.sort_by_key(|(_, value)| value.get().as_ptr());
    let in_text = |at: usize| at + cuts[cuts.partition_point(|&(cut, _)| cut <= at) - 1].1;
    let placed = |(key, value): (String, &RawValue)| {
        let place = span(&hollow, value.get().as_bytes());
        (key, in_text(place.start)..in_text(place.end))
    };
    Ok(values.into_iter().map(placed).collect())
}

/// `text` with each object and array in it emptied; and where each cut is, with all the bytes that are gone by then.
fn hollowed(text: &str) -> (String, Vec<(usize, usize)>) {
    let (mut hollow, mut cuts, mut copied) = (String::new(), vec![(0, 0)], 0);
    let (bytes, mut from) = (text.as_bytes(), 1);
    while let Some(opening) = next_bracket(bytes, from, *b"[{")
        && let Some(closing) = closing_bracket(bytes, opening)
    {
        hollow.push_str(&text[copied..=opening]);
        cuts.push((hollow.len(), closing - hollow.len()));
        (copied, from) = (closing, closing);
    }
    (hollow + &text[copied..], cuts)
}

fn closing_bracket(text: &[u8], opening: usize) -> Option<usize> {
    let pair = if text[opening] == b'[' { *b"[]" } else { *b"{}" };
    let (mut at, mut depth) = (opening, 1);
    while depth > 0 {
        at = next_bracket(text, at + 1, pair)?;
        depth += if text[at] == pair[0] { 1 } else { -1 };
    }
    Some(at)
}

/// The next of two brackets that is not in a string.
fn next_bracket(text: &[u8], mut at: usize, [one, other]: [u8; 2]) -> Option<usize> {
    loop {
        at += memchr::memchr3(one, other, b'"', text.get(at..)?)?;
        if text[at] != b'"' {
            return Some(at);
        }
        at = after_string(text, at + 1)?;
    }
}

fn after_string(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr::memchr2(b'"', b'\\', text.get(at..)?)?;
        if text[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_quotes_in_strings_end_no_value() {
        let values = [r#"[1, [2], "]\"]"]"#, r#""[é\\""#, "{}", r#"{"}": {"a": "{"}}"#, "7"];
        let found = |text: &str, is_array| {
            let places = values_in(text, is_array).unwrap();
            Vec::from_iter(places.into_iter().map(|(key, place)| key + &text[place]))
        };
        assert_eq!(found(&format!("[ {} ]", values.join(" ,")), true), values);
        let object = format!(r#"{{"z[": {}, "a":{}}}"#, values[0], values[3]);
        assert_eq!(found(&object, false), [format!("z[{}", values[0]), format!("a{}", values[3])]);
    }

    #[test]
    fn a_text_that_is_cut_short_is_an_error() {
        for text in ["", "[", "[[1", "[[1]", r#"["a\"#] {
            assert!(values_in(text, true).is_err(), "{text}");
        }
    }
}
