//! What properties claim: flags, enums, lists of flags and classes with members.

use super::claims::{Claims, Holder};
use super::names::{Reading, read};
use super::rules::{Effect, Source};
use super::values::{choices, is_flag, is_one_of, is_true};
use super::vocabulary::{Meaning, Places, Trust};
use crate::level::Roles;
use crate::map::{Properties, Value};

/// Values that say yes even where a class is expected, as in `collisionType = Full`.
const WHOLLY: &str = "full all always";
/// Values that name no kind in particular.
const ORDINARY: &str = "default normal";
/// The members of a class property that turn the whole of it on or off.
const SWITCHES: &str = "enabled enable active on value isenabled isactive";

/// Whether each side blocks, from the top, and the name that says so.
type Sides<'a> = [Option<(bool, &'a str)>; 4];

/// Reads the properties of one holder. Sides and denials are settled once all have been heard.
struct Hearing<'c, 'a> {
    claims: &'c mut Claims<'a>,
    holder: Holder,
    sides: Sides<'a>,
    denials: Vec<(Roles, Trust, &'a str)>,
}

impl<'a> Claims<'a> {
    pub fn hear_properties(&mut self, properties: &'a Properties, holder: Holder) {
        let mut hearing = Hearing { claims: self, holder, sides: [None; 4], denials: Vec::new() };
        properties.iter().for_each(|(name, value)| hearing.property(name, value));
        hearing.settle_sides();
        hearing.settle_denials();
    }
}

fn role_of(reading: &Reading) -> Option<Roles> {
    if let Some((Meaning::Role(role), _)) = reading.meaning { Some(role) } else { None }
}

/// The side that a name gives if it says nothing else.
fn bare_side(name: &str) -> Option<usize> {
    let reading = read(name, Places::PROPERTY);
    reading.side.filter(|_| reading.meaning.is_none() && !reading.has_unknown_words)
}

/// Whether a value such as `Safe` or `NotClimbable` says no to a role.
fn is_opposite(word: &str, role: Roles) -> bool {
    let reading = read(word, Places::PROPERTY);
    reading.negated && role_of(&reading) == Some(role)
        || role.rows().any(|row| !row.opposites.is_empty() && is_one_of(word, row.opposites))
}

impl<'a> Hearing<'_, 'a> {
    fn property(&mut self, name: &'a str, value: &'a Value) {
        let reading = read(name, Places::PROPERTY);
        self.claims.hear_surface_property(name, &reading, value, self.holder);
        if let Value::Class(_, members) = value {
            if let Some(holds) = self.members(&reading, members) {
                self.answer(name, &reading, holds, true);
            }
            return;
        }
        if reading.meaning.is_none() && !reading.names_a_kind {
            return self.traits(&reading, value);
        }
        // `collisionGroup = 2` and `damageSound = "ow"` describe a role, and do not give one.
        if reading.has_unknown_words && !is_flag(value) {
            return;
        }
        let (role, words) = (role_of(&reading), choices(value));
        let is_denied = |role| !words.is_empty() && words.iter().all(|word| is_opposite(word, role));
        let holds = is_true(value) && !role.is_some_and(is_denied);
        if !holds || words.is_empty() || !self.choices(name, &reading, &words) {
            self.answer(name, &reading, holds, is_flag(value));
        }
    }

    /// Takes a yes or a no to what a property's name asks.
    fn answer(&mut self, name: &'a str, reading: &Reading, is_yes: bool, is_flag: bool) {
        let (holds, from) = (is_yes != reading.negated, self.holder.property);
        match (reading.meaning, reading.side) {
            (Some((Meaning::Role(Roles::SOLID), trust)), Some(side)) if trust > Trust::Weak => {
                self.sides[side] = Some((holds, name));
            }
            (Some((Meaning::Passable, trust)), _) if holds => self.denials.push((Roles::SOLID, trust, name)),
            (Some((Meaning::Passable, trust)), _) => {
                self.claims.grant(Meaning::Role(Roles::SOLID), trust, name, from);
            }
            (Some((Meaning::Role(role), trust)), _) if !holds => self.denials.push((role, trust, name)),
            (Some((role @ Meaning::Role(_), trust)), _) => self.claims.grant(role, trust, name, from),
            (Some((Meaning::Class(class), Trust::Own)), _) if !holds => {
                self.claims.class.take_if(|(guessed, _)| *guessed == class);
                self.claims.unrelated |= self.claims.class.is_none();
            }
            (Some((class, trust)), _) if holds && is_flag && !reading.has_unknown_words => {
                self.claims.grant(class, trust, name, from);
            }
            _ => {}
        }
    }

    /// Reads `type = "ladder"` or `collision = "Top,Left"`, and says whether that is all there is to the property.
    fn choices(&mut self, name: &'a str, reading: &Reading, words: &[&'a str]) -> bool {
        let is_about_solids = role_of(reading) == Some(Roles::SOLID);
        if !is_about_solids && !reading.names_a_kind {
            return false;
        }
        let Holder { place, class, .. } = self.holder;
        // Our own `collides` is a yes whatever its value adds, and any kind of hazard or ladder is one.
        let is_yes_anyway = matches!(reading.meaning, Some((_, Trust::Own)))
            || matches!(role_of(reading), Some(Roles::HAZARD | Roles::LADDER));
        let mut has_heard = false;
        for &word in words {
            if let Some(side) = bare_side(word).filter(|_| is_about_solids) {
                self.sides = self.sides.map(|side| side.or(Some((false, name))));
                self.sides[side] = Some((true, name));
                has_heard = true;
            } else if !is_one_of(word, WHOLLY)
                && (reading.names_a_kind || role_of(&read(word, place)).is_some())
            {
                self.claims.hear_name(word, place, class);
                has_heard |= !is_yes_anyway || is_one_of(word, ORDINARY);
            }
        }
        has_heard
    }

    /// Reads `flags = "Solid,Hazard"`. On a tile, a list of several needs no such name.
    fn traits(&mut self, reading: &Reading, value: &'a Value) {
        let (words, Holder { place, property, .. }) = (choices(value), self.holder);
        if !(reading.names_traits || place == Places::TILE && words.len() > 1) {
            return;
        }
        for word in words {
            let said = read(word, place);
            if matches!(said.meaning, Some((Meaning::Role(_), trust)) if trust >= Trust::Plain) {
                self.claims.hear_name(word, place, property);
            } else {
                self.claims.hear_surface_class(word, &said, property);
            }
        }
    }

    /// Hears the members of a class property. Returns the answer to the property's own name, unless they gave it.
    fn members(&mut self, reading: &Reading, members: &'a Properties) -> Option<bool> {
        if matches!(reading.meaning, Some((Meaning::Unrelated | Meaning::Class(_), _))) {
            return Some(true);
        }
        if members.iter().any(|(name, value)| is_one_of(name, SWITCHES) && !is_true(value)) {
            return Some(false);
        }
        let role = role_of(reading);
        let mut is_answered = false;
        for (name, value) in members {
            if let Some(side) = bare_side(name).filter(|_| role == Some(Roles::SOLID) && is_flag(value)) {
                // Tiled saves only the members that were changed, so the others are taken to be the opposite.
                self.sides = self.sides.map(|side| side.or(Some((!is_true(value), name))));
                self.sides[side] = Some((is_true(value), name));
                is_answered = true;
            } else if role.is_some() && read(name, Places::PROPERTY).names_a_kind && !is_true(value) {
                return Some(false);
            } else {
                let before = self.denials.len();
                self.property(name, value);
                is_answered |= self.denials[before..].iter().any(|denial| Some(denial.0) == role);
            }
        }
        (!is_answered).then_some(true)
    }

    fn settle_sides(&mut self) {
        let Some(&(_, name)) = self.sides.iter().flatten().next() else { return };
        let solid = self.claims.yes.contains(Roles::SOLID);
        let role = match self.sides.map(|side| side.map_or(solid, |(blocks, _)| blocks)) {
            [false, false, false, false] => {
                return self.claims.deny(Roles::SOLID, name, self.holder.property);
            }
            [true, false, false, false] => Roles::ONE_WAY,
            _ => Roles::SOLID,
        };
        self.claims.grant(Meaning::Role(role), Trust::Plain, name, self.holder.property);
    }

    fn settle_denials(self) {
        let from = self.holder.property;
        for (role, trust, name) in self.denials {
            // Beside `isLethal = true`, `isSpike = false` only says what kind of hazard it is not.
            let granted = |source: &Source| source.from == from && source.effect == Effect::Role(role);
            if trust == Trust::Own || trust > Trust::Weak && !self.claims.sources.iter().any(granted) {
                self.claims.deny(role, name, from);
            }
        }
    }
}
