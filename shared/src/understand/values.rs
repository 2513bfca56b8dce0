//! Property values, read whatever type they were saved with.

use anyhow::{Result, bail};

use super::same_name;
use crate::level::{MaterialRow, Setting, Takes};
use crate::map::{Properties, Value};
use crate::tuning::{Knob, Range};

/// The property with one of our names, however it is spelled.
pub fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a Value> {
    properties
        .get(name)
        .or_else(|| properties.iter().find(|(key, _)| same_name(key, name)).map(|found| found.1))
}

const YES: &str = "true yes y on enabled";
const NO: &str = "false no n off disabled";
/// These answer `hazard`, but do not make a yes or no of `damageSound`.
const NOTHING: &str = "none nothing never null nil not empty unset undefined inactive na";

/// Whether some text is one of a list of words, by the rule for names.
pub(super) fn is_one_of(text: &str, words: &str) -> bool {
    words.split(' ').any(|word| same_name(text, word))
}

/// Whether a value is a yes: anything but 0, a word for no, and a list of nothing else.
pub fn is_true(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => *flag,
        Value::Object(id) => *id != 0,
        Value::List(items) => items.iter().any(is_true),
        Value::Text(text) if is_one_of(text, NO) || is_one_of(text, NOTHING) => false,
        _ => as_number(value) != Some(0.0),
    }
}

/// Whether a value says no more than yes or no.
pub fn is_flag(value: &Value) -> bool {
    match value {
        Value::Bool(_) | Value::Class(..) => true,
        Value::Text(text) => text.trim().is_empty() || is_one_of(text, YES) || is_one_of(text, NO),
        _ => false,
    }
}

/// The words that a value lists: the one of an enum, the ticked ones of a set of flags, or the items of a list.
pub(super) fn choices(value: &Value) -> Vec<&str> {
    match value {
        Value::Text(text) if !is_flag(value) => {
            text.split([',', '|', ';']).map(str::trim).filter(|word| !word.is_empty()).collect()
        }
        Value::List(items) => items.iter().flat_map(choices).collect(),
        _ => Vec::new(),
    }
}

/// A number, or text that is one.
pub fn as_number(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => Some(*number as f64),
        Value::Float(number) => Some(*number),
        Value::Text(text) => text.trim().parse().ok(),
        _ => None,
    }
}

/// A value as a message quotes it.
pub(super) fn shown(value: &Value) -> String {
    match (value, as_number(value)) {
        (Value::Text(text) | Value::File(text), _) => format!("{text:?}"),
        (Value::Bool(flag), _) => flag.to_string(),
        (_, Some(number)) => number.to_string(),
        (_, None) => "a value of another type".to_owned(),
    }
}

impl MaterialRow {
    /// The value of its property that gives it.
    pub fn value(&self) -> Value {
        match self.takes {
            Takes::Flag => Value::Bool(true),
            Takes::Speed(speed) => Value::Float(speed),
            Takes::Word(word) => Value::Text(word.to_owned()),
        }
    }
}

impl Setting {
    /// Its default, as a map holds it.
    pub fn value(self) -> Value {
        match self {
            Setting::Flag(flag) => Value::Bool(flag),
            Setting::Number(number) => Value::Float(number),
            Setting::Text => Value::Text(String::new()),
            Setting::Gate => Value::Object(0),
        }
    }
}

impl Knob {
    /// Its default, as a map holds it.
    pub fn value(&self) -> Value {
        match self.range {
            Range::Positive(_) | Range::UpTo(_) => Value::Float(self.default),
            Range::Whole(_) => Value::Int(self.default as i64),
            Range::Switch => Value::Bool(self.default != 0.0),
        }
    }
}

/// The number in a property, if it is there.
pub(super) fn number(properties: &Properties, name: &str) -> Result<Option<f64>> {
    let Some(value) = property(properties, name) else { return Ok(None) };
    match (as_number(value), value) {
        (Some(number), _) => Ok(Some(number)),
        (None, Value::Text(text)) => bail!("\"{name}\" is {text:?}, but must be a number such as 2.5"),
        (None, _) => bail!("\"{name}\" must be a number: give it the type float"),
    }
}
