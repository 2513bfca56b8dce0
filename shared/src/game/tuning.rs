//! `[tuning]`: the map properties that hold in every level.

use anyhow::Result;

use super::entry::Entry;
use crate::map::{Properties, Value};
use crate::tuning::{KNOBS, Range};

pub(super) fn read(section: &Entry) -> Result<Properties> {
    let mut properties = Properties::new();
    let names: Vec<_> = KNOBS.iter().map(|knob| knob.name).collect();
    section.each_key(&names, |index, entry| {
        let knob = &KNOBS[index];
        let (number, value) = match knob.range {
            Range::Switch => entry.flag().map(|on| (on.into(), Value::Bool(on)))?,
            Range::Whole(_) => entry.number().map(|number| (number, Value::Int(number as i64)))?,
            Range::Positive(_) | Range::UpTo(_) => entry.number().map(|it| (it, Value::Float(it)))?,
        };
        knob.range.check(knob.name, number).map_err(|fault| entry.mistake(fault))?;
        properties.insert(knob.name.to_owned(), value);
        Ok(())
    })?;
    Ok(properties)
}
