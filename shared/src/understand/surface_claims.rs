//! What classes and properties say about surfaces. It is heard apart from the other roles, and changes none of them.

use super::claims::{Claims, Holder};
use super::names::{Reading, same_name};
use super::rules::{Effect, Source};
use super::surfaces::Surfaces;
use super::values::{as_number, is_flag, is_one_of, is_true};
use crate::geometry::{Fixed, per_tick};
use crate::level::{MaterialRow, Roles, Takes};
use crate::map::Value;

/// In tiles a second. A greater number is another game's, in pixels.
const FASTEST: f64 = 30.0;

/// What the value of a surface's own property says.
enum Answer {
    /// With a speed, in tiles a second.
    Yes(f64),
    No,
    /// It is the word of another row.
    Other,
    Senseless,
}

fn rows_named(name: &str) -> impl Iterator<Item = &'static MaterialRow> {
    Roles::SURFACES.rows().filter(move |row| same_name(name, row.name))
}

fn answer(row: &MaterialRow, value: &Value) -> Answer {
    let is_word =
        |words| matches!(value, Value::Text(text) if !text.trim().is_empty() && is_one_of(text, words));
    let is_chosen = |row: &MaterialRow| matches!(row.takes, Takes::Word(word) if is_word(word));
    match row.takes {
        _ if !is_true(value) || is_word(row.opposites) => Answer::No,
        Takes::Flag => Answer::Yes(0.0),
        Takes::Speed(_) => {
            as_number(value).filter(|speed| speed.abs() <= FASTEST).map_or(Answer::Senseless, Answer::Yes)
        }
        Takes::Word(_) if is_chosen(row) => Answer::Yes(0.0),
        Takes::Word(_) if rows_named(row.name).any(is_chosen) => Answer::Other,
        Takes::Word(_) => Answer::Senseless,
    }
}

/// What a property with a surface's name should hold, if it holds something else. Such a property may be
/// another game's, so it is ignored and the map is not refused.
pub(super) fn wanted_instead(name: &str, value: &Value) -> Option<String> {
    let wanted = rows_named(name).filter(|row| matches!(answer(row, value), Answer::Senseless)).map(|row| {
        match row.takes {
            Takes::Flag => "true or false".to_owned(),
            Takes::Speed(_) => format!("a number of tiles a second, from -{FASTEST} to {FASTEST}"),
            Takes::Word(word) => format!("{word:?}"),
        }
    });
    wanted.reduce(|one, other| format!("{one} or {other}"))
}

impl<'a> Claims<'a> {
    /// Hears the surfaces that a class names, or a word in a list of flags.
    pub fn hear_surface_class(&mut self, name: &'a str, reading: &Reading, from: &'static str) {
        for row in reading.surfaces.rows() {
            if reading.negated_surfaces.contains(row.role) {
                self.take_answer(row, Answer::No, name, from);
            } else {
                self.take_surface(row, name, from);
            }
        }
    }

    /// Takes a surface at its usual speed.
    pub fn take_surface(&mut self, row: &MaterialRow, name: &'a str, from: &'static str) {
        let usual = if let Takes::Speed(speed) = row.takes { speed } else { 0.0 };
        self.take_answer(row, Answer::Yes(usual), name, from);
    }

    pub fn hear_surface_property(&mut self, name: &'a str, reading: &Reading, value: &Value, holder: Holder) {
        rows_named(name).for_each(|row| self.take_answer(row, answer(row, value), name, holder.property));
        // On a whole layer or tileset, a name such as `hasX` only says what is among its tiles.
        if is_flag(value) && holder.is_single() && rows_named(name).next().is_none() {
            for row in reading.surfaces.rows().filter(|row| !row.has_speed()) {
                let holds = is_true(value) != reading.negated_surfaces.contains(row.role);
                self.take_answer(
                    row,
                    if holds { Answer::Yes(0.0) } else { Answer::No },
                    name,
                    holder.property,
                );
            }
        }
    }

    fn take_answer(&mut self, row: &MaterialRow, answer: Answer, name: &'a str, from: &'static str) {
        match answer {
            Answer::Yes(speed) => {
                let speed = per_tick(speed.abs()) * speed.signum() as Fixed;
                let said =
                    Surfaces { yes: row.role, no: Roles::empty(), speed, turns: from.starts_with("tile") };
                self.surfaces = said.within(self.surfaces);
                self.sources.push(Source { from, name, effect: Effect::Surface(row.role) });
            }
            Answer::No => self.surfaces.no |= row.role,
            Answer::Other | Answer::Senseless => {}
        }
    }
}
