//! The record of which name gave which role, so that a wrong guess can be seen and overruled.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::level::{Class, Roles};

/// What a name did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// It gave one role.
    Role(Roles),
    /// It gave one surface.
    Surface(Roles),
    /// It took away a role that something else gave.
    Denial(Roles),
    /// It gave a class.
    Class(Class),
    /// It kept solid tiles from blocking.
    Scenery,
    /// It took away every role and class.
    Nothing,
}

impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = |role: Roles| role.foremost().map_or("", |it| it.label);
        match *self {
            Effect::Role(role) | Effect::Surface(role) => out.write_str(label(role)),
            Effect::Denial(role) => write!(out, "not {}", label(role)),
            Effect::Class(class) => out.write_str(class.about().name),
            Effect::Nothing => out.write_str("nothing"),
            Effect::Scenery => out.write_str("scenery"),
        }
    }
}

/// A name in the map and what it would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Source<'a> {
    pub from: &'static str,
    pub name: &'a str,
    pub effect: Effect,
}

/// A name in the map that made a difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What kind of name it is, such as `tile property` or `layer name`.
    pub from: &'static str,
    /// The name, as the map spells it.
    pub name: String,
    /// What it did.
    pub effect: Effect,
    /// To how many tiles and objects.
    pub count: usize,
}

#[derive(Default)]
pub(super) struct Tally<'a>(FxHashMap<Source<'a>, usize>);

impl<'a> Tally<'a> {
    pub fn add(&mut self, source: Source<'a>, count: usize) {
        *self.0.entry(source).or_default() += count;
    }

    /// Roles first, then what took roles away, then classes.
    pub fn into_rules(self) -> Vec<Rule> {
        let rule =
            |(Source { from, name, effect }, count)| Rule { from, name: name.to_owned(), effect, count };
        let mut rules: Vec<Rule> = self.0.into_iter().map(rule).collect();
        let order = |rule: &Rule| match rule.effect {
            Effect::Role(role) | Effect::Surface(role) => (0, role.bits(), rule.from),
            Effect::Denial(role) => (1, role.bits(), rule.from),
            Effect::Scenery | Effect::Nothing => (2, 0, rule.from),
            Effect::Class(class) => (3, class as u16, rule.from),
        };
        rules.sort_by(|one, other| order(one).cmp(&order(other)).then_with(|| one.name.cmp(&other.name)));
        rules
    }
}
