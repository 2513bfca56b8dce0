//! The table of what a map may tune.

use anyhow::{Context, Result, ensure};

/// One value that a map property can set.
#[derive(Debug)]
pub struct Knob {
    /// The map property.
    pub name: &'static str,
    /// Its value when the map does not set it. A switch is 0 or 1.
    pub default: f64,
    /// The values that it takes.
    pub range: Range,
    /// What it means, with its unit.
    pub help: &'static str,
}

/// The values that a [`Knob`] takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// Above 0, and at most this.
    Positive(f64),
    /// From 0 to this.
    UpTo(f64),
    /// A whole number from 0 to this.
    Whole(u8),
    /// Off or on.
    Switch,
}

impl Range {
    /// The greatest value.
    pub fn most(self) -> f64 {
        match self {
            Range::Positive(most) | Range::UpTo(most) => most,
            Range::Whole(most) => most.into(),
            Range::Switch => 1.0,
        }
    }

    /// Says why a value of the property `name` makes no sense, if it does not.
    pub fn check(self, name: &str, value: f64) -> Result<()> {
        let most = self.most();
        let (fits, wanted) = match self {
            Range::Positive(_) => (value > 0.0, format!("above 0 and at most {most}")),
            Range::UpTo(_) => (true, format!("from 0 to {most}")),
            Range::Whole(_) => (value.fract() == 0.0, format!("a whole number from 0 to {most}")),
            Range::Switch => (value.fract() == 0.0, "true or false".to_owned()),
        };
        ensure!(fits && (0.0..=most).contains(&value), "\"{name}\" is {value}, but must be {wanted}");
        Ok(())
    }
}

/// Expands the table into [`KNOBS`] and the fields of [`Tuning`].
macro_rules! knobs {
    ($($field:ident $name:literal, $default:literal, $range:expr, $help:literal;)*) => {
        /// Every tuning property.
        pub const KNOBS: &[Knob] = &[$(Knob { name: $name, default: $default, range: $range, help: $help }),*];

        /// A value for each of [`KNOBS`].
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct Tuning {
            $(pub(super) $field: f64,)*
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($field: $default,)* }
            }
        }

        impl Tuning {
            fn field(&mut self, name: &str) -> Option<(&mut f64, Range)> {
                match name {
                    $($name => Some((&mut self.$field, $range)),)*
                    _ => None,
                }
            }
        }
    };
}

use Range::{Positive, Switch, UpTo, Whole};

knobs! {
    width "heroWidth", 0.625, Positive(32.0), "width of the hero's box, in tiles";
    height "heroHeight", 1.5, Positive(32.0), "standing height, in tiles";
    walk "walkSpeed", 6.5, Positive(1000.0), "walking, in tiles a second";
    run "runSpeed", 11.375, Positive(1000.0), "running, in tiles a second";
    crawl "crouchSpeed", 3.25, Positive(1000.0), "crawling, in tiles a second";
    climb "climbSpeed", 4.5, Positive(1000.0), "climbing, in tiles a second";
    jump_height "jumpHeight", 3.4, Positive(1000.0), "a held jump, in tiles, under any gravity";
    gravity "gravity", 64.0, Positive(1000.0), "in tiles a second squared";
    max_fall "maxFall", 22.0, Positive(1000.0), "the fastest fall, in tiles a second";
    acceleration "acceleration", 1.0, Positive(100.0), "starting and stopping on a floor, as a multiple of the usual";
    air_control "airControl", 1.0, Positive(100.0), "steering in the air, as a multiple of the usual";
    coyote_time "coyoteTime", 0.1, UpTo(4.0), "seconds that a jump still works after the ground ends";
    jump_buffer "jumpBuffer", 0.1, UpTo(4.0), "seconds that a press of jump is remembered before a landing";
    air_jumps "airJumps", 0.0, Whole(99), "jumps in mid-air, given back by a floor, ladder, bounce or water";
    wall_jump "wallJump", 0.0, Switch, "sliding down walls and kicking off them";
    dash "dash", 0.0, Switch, "a level dash of 4 tiles, once in the air";
    view_height "viewHeight", 15.0, Positive(1000.0), "tiles in view, from top to bottom";
}

impl Tuning {
    /// The value of a tuning property, such as `jumpHeight`.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.clone().field(name).map(|(value, _)| *value)
    }

    /// Sets a tuning property, or says why that makes no sense.
    pub fn set(&mut self, name: &str, value: f64) -> Result<()> {
        let (field, range) =
            self.field(name).with_context(|| format!("\"{name}\" is not a tuning property"))?;
        range.check(name, value)?;
        *field = value;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_knob_is_read_and_set_by_name() {
        let mut tuning = Tuning::default();
        tuning.set("gravity", 30.0).unwrap();
        assert_eq!(
            [tuning.get("gravity"), tuning.get("walkSpeed"), tuning.get("speed")],
            [Some(30.0), Some(6.5), None]
        );
        assert!(tuning.set("speed", 1.0).is_err() && tuning.set("gravity", 0.0).is_err());
    }

    #[test]
    fn each_range_takes_its_own_values() {
        let taken = |range: Range| {
            [-1.0, 0.0, 0.5, 1.0, 2.0, 3.0, f64::NAN].map(|it| u8::from(range.check("x", it).is_ok()))
        };
        assert_eq!(taken(Range::Positive(2.0)), [0, 0, 1, 1, 1, 0, 0]);
        assert_eq!(taken(Range::UpTo(2.0)), [0, 1, 1, 1, 1, 0, 0]);
        assert_eq!(taken(Range::Whole(2)), [0, 1, 0, 1, 1, 0, 0]);
        assert_eq!(taken(Range::Switch), [0, 1, 0, 1, 0, 0, 0]);
    }
}
