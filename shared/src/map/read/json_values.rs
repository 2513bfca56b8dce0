//! JSON read one level at a time, so that no depth of nesting can overflow the stack.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::map::codec::quoted;
use crate::map::limits;

/// The text with the inside of each array of cells replaced by its start and end, so that the
/// JSON parser never has to walk through them.
pub fn outline(text: &str) -> Result<String> {
    let (mut outline, mut copied, mut searched) = (String::new(), 0, 0);
    let key = memchr::memmem::Finder::new(b"\"data\"");
    while let Some(found) = key.find(&text.as_bytes()[searched..]) {
        searched += found + key.needle().len();
        let value = text[searched..].trim_start().strip_prefix(':').map(str::trim_start);
        let Some(cells) = value.and_then(|value| value.strip_prefix('[')) else { continue };
        if cells.trim_start().starts_with(['{', '[', '"']) {
            continue;
        }
        let Some(length) = memchr::memchr(b']', cells.as_bytes()) else { break };
        let start = text.len() - cells.len();
        _ = write!(outline, "{}{start},{}", &text[copied..start], start + length);
        (copied, searched) = (start + length, start + length);
    }
    outline.push_str(&text[copied..]);
    let most = limits::ELEMENTS * 8;
    ensure!(
        memchr::memchr_iter(b',', outline.as_bytes()).count() <= most,
        "it is past the limit of {most} values"
    );
    Ok(outline)
}

/// One level of an object. Its values are parsed only when they are asked for.
#[derive(Default, Deserialize)]
pub struct Object<'a>(#[serde(borrow)] pub BTreeMap<Text<'a>, &'a RawValue>);

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

pub fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue, what: &str) -> Result<T> {
    serde_json::from_str(value.get()).map_err(|_| anyhow!("{} is not {what}", quoted(value.get())))
}

pub fn object(value: &RawValue) -> Result<Object<'_>> {
    parsed(value, "an object")
}

/// A string's contents, or a number or a bool as it is written.
pub fn scalar(value: &RawValue) -> Option<Cow<'_, str>> {
    match value.get().as_bytes()[0] {
        b'{' | b'[' | b'n' => None,
        b'"' => parsed::<Text>(value, "text").ok().map(|text| text.0),
        _ => Some(value.get().into()),
    }
}

impl<'a> Object<'a> {
    pub fn get(&self, key: &'a str) -> Option<&'a RawValue> {
        self.0.get(&Text(key.into())).copied().filter(|value| value.get() != "null")
    }

    pub fn has(&self, key: &'a str) -> bool {
        self.get(key).is_some()
    }

    pub fn scalar(&self, key: &'a str) -> Option<Cow<'a, str>> {
        self.get(key).and_then(scalar)
    }

    pub fn is_object(&self, key: &'a str) -> bool {
        self.get(key).is_some_and(|value| value.get().starts_with('{'))
    }

    /// The object under `key`. Writers in other languages give `[]` for an empty one.
    pub fn object(&self, key: &'a str) -> Result<Object<'a>> {
        self.get(key).filter(|_| self.is_object(key)).map_or(Ok(Object::default()), object)
    }

    pub fn list(&self, key: &'a str) -> Result<Vec<&'a RawValue>> {
        let value = self.get(key).filter(|value| value.get() != "{}");
        value.map_or(Ok(Vec::new()), |value| parsed(value, "a list").with_context(|| quoted(key)))
    }

    /// A list of numbers, as TMX writes it.
    pub fn joined(&self, key: &'a str) -> Result<String> {
        Ok(self.list(key)?.into_iter().map(RawValue::get).collect::<Vec<_>>().join(","))
    }
}
