//! Property values, read whatever type they were saved with.

use anyhow::{Context, Result, bail};

use super::same_name;
use crate::map::{Properties, Value};
use crate::tuning::{KNOBS, Tuning};

/// The property with one of our names, however it is spelled.
pub fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a Value> {
    properties
        .get(name)
        .or_else(|| properties.iter().find(|(key, _)| same_name(key, name)).map(|found| found.1))
}

/// Anything but `false` and 0.
pub(super) fn is_true(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => *flag,
        Value::Object(id) => *id != 0,
        Value::Text(text) if text.trim().eq_ignore_ascii_case("false") => false,
        _ => as_number(value) != Some(0.0),
    }
}

/// Whether a value says no more than yes or no.
pub(super) fn is_flag(value: &Value) -> bool {
    match value {
        Value::Bool(_) | Value::Class(..) => true,
        Value::Text(text) => ["", "true", "false"].iter().any(|word| text.trim().eq_ignore_ascii_case(word)),
        _ => false,
    }
}

pub(super) fn as_number(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => Some(*number as f64),
        Value::Float(number) => Some(*number),
        Value::Text(text) => text.trim().parse().ok(),
        _ => None,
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

/// The tuning that a map's properties ask for.
pub fn tuning(properties: &Properties) -> Result<Tuning> {
    let mut tuning = Tuning::default();
    for (index, knob) in KNOBS.iter().enumerate() {
        number(properties, knob.name)
            .and_then(|value| value.map_or(Ok(()), |value| tuning.set(index, value)))
            .context("map properties")?;
    }
    Ok(tuning)
}
