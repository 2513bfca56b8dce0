//! Which keys and buttons do what.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use macroquad::input::KeyCode;
use rungs_shared::Buttons;
use serde::{Deserialize, Serialize};

use super::{Pad, Source};

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Button(Buttons),
    Rewind,
    Hint,
    Minimap,
}

/// One row of the table of controls.
pub struct Action {
    /// Its name in signs and in the settings file.
    pub name: &'static str,
    /// Its name in the menu.
    pub title: &'static str,
    pub(super) effect: Effect,
    defaults: Slots,
}

impl Action {
    /// Whether it does anything in a level whose useful buttons are these.
    pub fn is_among(&self, useful: Buttons) -> bool {
        !matches!(self.effect, Effect::Button(button) if !useful.contains(button))
    }
}

/// Two keys and a gamepad button.
pub type Slots = [Option<Source>; 3];

/// The place of the gamepad's button in [`Slots`].
pub const PAD_SLOT: usize = 2;

const fn action(
    name: &'static str,
    title: &'static str,
    effect: Effect,
    keys: &[KeyCode],
    pad: Option<Pad>,
) -> Action {
    let second = if keys.len() > 1 { Some(Source::Key(keys[1])) } else { None };
    let pad = if let Some(button) = pad { Some(Source::Pad(button)) } else { None };
    Action { name, title, effect, defaults: [Some(Source::Key(keys[0])), second, pad] }
}

/// Everything that can be bound, in the menu's order.
pub const ACTIONS: [Action; 16] = {
    use Effect::Button;
    use KeyCode::*;
    [
        action("left", "Left", Button(Buttons::LEFT), &[Left, A], Some(Pad::Left)),
        action("right", "Right", Button(Buttons::RIGHT), &[Right, D], Some(Pad::Right)),
        action("up", "Climb up", Button(Buttons::UP), &[Up, W], Some(Pad::Up)),
        action("down", "Climb down", Button(Buttons::DOWN), &[Down, S], Some(Pad::Down)),
        action("jump", "Jump", Button(Buttons::JUMP), &[Space], Some(Pad::South)),
        action("run", "Run", Button(Buttons::RUN), &[LeftShift], Some(Pad::West)),
        action("dash", "Dash", Button(Buttons::DASH), &[F], Some(Pad::RightTrigger)),
        action("crouch", "Crouch", Button(Buttons::CROUCH), &[C], Some(Pad::East)),
        action("use", "Use", Button(Buttons::USE), &[E], Some(Pad::North)),
        action("transform", "Wheels or legs", Button(Buttons::TRANSFORM), &[G], Some(Pad::RightBumper)),
        action("rewind", "Rewind", Effect::Rewind, &[Q, Backspace], Some(Pad::LeftBumper)),
        action("hint", "Hint", Effect::Hint, &[H], Some(Pad::LeftTrigger)),
        action("minimap", "Map", Effect::Minimap, &[M], Some(Pad::Select)),
        action("raise", "Look up", Button(Buttons::RAISE), &[Z], Some(Pad::LookUp)),
        action("lower", "Look down", Button(Buttons::LOWER), &[X], Some(Pad::LookDown)),
        action("restart", "Restart", Button(Buttons::RESTART), &[R], None),
    ]
};

/// What an action gets if its own button is taken.
const SPARE_BUTTONS: [Pad; 11] = {
    use Pad::*;
    [
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        RightThumb,
        LeftThumb,
    ]
};

/// What an action gets if its own key is taken. The other actions cannot hold them all.
const SPARE_KEYS: [KeyCode; 2 * ACTIONS.len()] = {
    use KeyCode::*;
    [
        V, B, T, N, J, K, L, U, I, O, P, Y, F, G, H, M, C, X, Z, E, Q, R, W, A, S, D, Key1, Key2, Key3, Key4,
        Key5, Key6,
    ]
};

/// The keys and the button of each of [`ACTIONS`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ByName", into = "ByName")]
pub struct Bindings([Slots; ACTIONS.len()]);

type ByName = BTreeMap<String, Vec<Source>>;

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(ACTIONS.map(|action| action.defaults))
    }
}

impl Bindings {
    /// What is bound to the action with this number.
    pub fn slots(&self, action: usize) -> Slots {
        self.0[action]
    }

    /// Puts a source in a slot, or says why it cannot go there. The slot that had it gets this slot's old source.
    pub fn bind(&mut self, action: usize, slot: usize, source: Source) -> Result<()> {
        let device = if slot == PAD_SLOT { "gamepad button" } else { "key" };
        ensure!(source.is_pad() == (slot == PAD_SLOT), "This place is for a {device}.");
        ensure!(source.name().is_some(), "That {device} cannot be bound.");
        let old = self.0[action][slot];
        if let Some(owner) = self.0.iter().position(|slots| slots.contains(&Some(source))) {
            let alike =
                self.0[owner].iter().flatten().filter(|other| other.is_pad() == source.is_pad()).count();
            let title = ACTIONS[owner].title;
            ensure!(
                old.is_some() || owner == action || alike > 1,
                "“{title}” has no other {device}. Change that one first."
            );
        }
        for other in self.0.iter_mut().flatten().filter(|other| **other == Some(source)) {
            *other = old;
        }
        self.0[action][slot] = Some(source);
        Ok(())
    }

    fn first_free(&self, sources: impl IntoIterator<Item = Source>) -> Option<Source> {
        sources.into_iter().find(|&source| self.effect(source).is_none())
    }

    pub(super) fn effect(&self, source: Source) -> Option<Effect> {
        let action = match source {
            Source::Touch(number) => number.into(),
            _ => self.0.iter().position(|slots| slots.contains(&Some(source.twin())))?,
        };
        Some(ACTIONS.get(action)?.effect)
    }
}

impl From<Bindings> for ByName {
    fn from(bindings: Bindings) -> ByName {
        let sources = bindings.0.map(|slots| slots.into_iter().flatten().collect());
        ACTIONS.iter().map(|action| action.name.to_owned()).zip(sources).collect()
    }
}

/// An action that the file leaves out, as it does one that is newer than itself, takes nothing from the others.
impl From<ByName> for Bindings {
    fn from(by_name: ByName) -> Bindings {
        let stored = ACTIONS.map(|action| {
            by_name.get(action.name).map(|sources| {
                let mut keys = sources.iter().copied().filter(|source| !source.is_pad());
                [keys.next(), keys.next(), sources.iter().copied().find(|source| source.is_pad())]
            })
        });
        let mut bindings = Bindings(stored.map(Option::unwrap_or_default));
        let left_out = || ACTIONS.iter().enumerate().filter(|&(number, _)| stored[number].is_none());
        for (number, action) in left_out() {
            bindings.0[number] = action.defaults.map(|slot| slot.filter(|&it| bindings.effect(it).is_none()));
        }
        for (number, action) in left_out() {
            let [first, second, button] = bindings.0[number];
            let key = first.or(second).or_else(|| bindings.first_free(SPARE_KEYS.map(Source::Key)));
            let spare = action.defaults[PAD_SLOT].and(bindings.first_free(SPARE_BUTTONS.map(Source::Pad)));
            bindings.0[number] = [key, first.and(second), button.or(spare)];
        }
        bindings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUMP: usize = 4;

    #[test]
    fn every_button_of_the_rules_has_a_key_under_its_own_name() {
        for (name, button) in Buttons::NAMES {
            let action = ACTIONS.iter().find(|action| action.name == name).unwrap();
            assert_eq!(action.effect, Effect::Button(button));
        }
    }

    #[test]
    fn binding_a_key_that_is_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(JUMP, 0, Source::Key(KeyCode::C)).unwrap();
        assert_eq!(bindings.effect(Source::Key(KeyCode::C)), Some(Effect::Button(Buttons::JUMP)));
        assert_eq!(bindings.effect(Source::Key(KeyCode::Space)), Some(Effect::Button(Buttons::CROUCH)));
    }

    #[test]
    fn an_empty_slot_takes_a_spare_key_but_not_an_actions_only_one() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind(JUMP, 1, Source::Key(KeyCode::C)).unwrap_err().to_string().contains("Crouch"));
        assert_eq!(bindings, Bindings::default());
        bindings.bind(JUMP, 1, Source::Key(KeyCode::W)).unwrap();
        assert_eq!(bindings.effect(Source::Key(KeyCode::W)), Some(Effect::Button(Buttons::JUMP)));
    }

    #[test]
    fn ctrl_and_the_wrong_device_are_refused() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind(JUMP, 0, Source::Key(KeyCode::LeftControl)).is_err());
        assert!(bindings.bind(JUMP, 0, Source::Pad(Pad::North)).is_err());
        assert!(bindings.bind(JUMP, PAD_SLOT, Source::Key(KeyCode::K)).is_err());
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn an_action_that_a_file_leaves_out_keeps_its_defaults() {
        let mut expected = Bindings::default();
        expected.bind(JUMP, 0, Source::Key(KeyCode::K)).unwrap();
        assert_eq!(serde_json::from_str::<Bindings>(r#"{"jump": ["Pad A", "k"]}"#).unwrap(), expected);
    }

    #[test]
    fn settings_from_before_the_dash_keep_every_key_and_give_it_free_ones() {
        let mut before = ByName::from(Bindings::default());
        before.remove("dash");
        assert_eq!(Bindings::from(before.clone()), Bindings::default());

        let [f, v, b] = [KeyCode::F, KeyCode::V, KeyCode::B].map(Source::Key);
        before.insert("use".into(), vec![f, v, Source::Pad(Pad::RightTrigger)]);
        let mut after = ByName::from(Bindings::from(before.clone()));
        assert_eq!(after.remove("dash"), Some(vec![b, Source::Pad(Pad::North)]));
        assert_eq!(after, before);
    }
}
