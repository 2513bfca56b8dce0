//! The list in which each way of moving offers the solver its buttons.

use super::*;

/// Buttons to hold for a while.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub buttons: Buttons,
    /// Those that must be a new press, and not the old one held on.
    pub anew: Buttons,
}

#[derive(Default)]
pub(crate) struct Moves {
    pub list: Vec<Move>,
    /// Whether moves that seldom help are wanted too.
    pub fussy: bool,
    /// Whether a mover or a spider comes near.
    pub watched: bool,
    /// Ahead and back, at the faster gait, and then neither.
    pub ways: [Buttons; 3],
}

impl Moves {
    pub(super) fn begin(&mut self, hero: &Hero, level: &Level) {
        let runs = level.physics.run > level.physics.walk && !hero.state.is_in_car();
        let fast = if runs { Buttons::RUN } else { Buttons::empty() };
        let [ahead, back] =
            [hero.facing, -hero.facing].map(|way| if way < 0 { Buttons::LEFT } else { Buttons::RIGHT });
        self.ways = [fast | ahead, fast | back, Buttons::empty()];
        self.list.clear();
    }

    /// Offers holding `buttons` with each of `ways`.
    pub(super) fn hold(&mut self, buttons: Buttons, ways: &[Buttons]) {
        self.list.extend(ways.iter().map(|&way| Move { buttons: buttons | way, anew: Buttons::empty() }));
    }

    /// Offers a new press of `button` with each of `ways`.
    pub(super) fn press(&mut self, button: Buttons, ways: &[Buttons]) {
        self.list.extend(ways.iter().map(|&way| Move { buttons: button | way, anew: button }));
    }
}
