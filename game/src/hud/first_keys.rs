//! The keys that a player needs before he can reach any sign.

use rungs_shared::Sim;

/// Each pair is kept on one line.
pub const TEXT: &str = "{left}{right}\u{a0}Walk   {jump}\u{a0}Jump   {up}\u{a0}Climb   {minimap}\u{a0}Map";
/// Anyone who has not moved after this many seconds is shown them.
const PATIENCE: f32 = 4.0;
/// They stay for this long after his first move.
const LINGER: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstKeys {
    /// With the seconds until they come up.
    Waiting(f32),
    /// With the seconds since they did, and the age at which they go.
    Shown {
        age: f32,
        life: Option<f32>,
    },
    Unneeded,
}

impl FirstKeys {
    pub const AFTER_A_WHILE: FirstKeys = FirstKeys::Waiting(PATIENCE);
    pub const AT_ONCE: FirstKeys = FirstKeys::Shown { age: 0.0, life: None };

    pub fn update(&mut self, sim: &Sim, seconds: f32) {
        let moves = sim.velocity.x != 0 || sim.velocity.y < 0;
        *self = match *self {
            FirstKeys::Waiting(left) if !moves && left > seconds => FirstKeys::Waiting(left - seconds),
            FirstKeys::Waiting(_) if !moves => FirstKeys::AT_ONCE,
            FirstKeys::Shown { age, life } if life.is_none_or(|life| age < life) => {
                FirstKeys::Shown { age: age + seconds, life: life.or(moves.then_some(age + LINGER)) }
            }
            _ => FirstKeys::Unneeded,
        };
    }
}

#[cfg(test)]
mod tests {
    use rungs_shared::sketch;

    use super::*;

    /// Whether they are shown in each second, of which he walks in those marked `>`.
    fn shown(mut keys: FirstKeys, seconds: &str) -> String {
        let mut sim = Sim::new(&sketch::level("... S.E ###"));
        let second = |mark| {
            sim.velocity.x = (mark == '>').into();
            keys.update(&sim, 1.0);
            if matches!(keys, FirstKeys::Shown { .. }) { '#' } else { '.' }
        };
        seconds.chars().map(second).collect()
    }

    #[test]
    fn a_newcomer_sees_them_from_the_start_until_he_has_walked_a_little() {
        assert_eq!(shown(FirstKeys::AT_ONCE, "..>>>......"), "#####......");
    }

    #[test]
    fn anyone_else_sees_them_only_if_he_does_not_move() {
        assert_eq!(shown(FirstKeys::AFTER_A_WHILE, "......"), "...###");
        assert_eq!(shown(FirstKeys::AFTER_A_WHILE, ".>......"), "........");
    }
}
