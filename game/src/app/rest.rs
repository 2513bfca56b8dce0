//! A menu that is left alone comes to rest, and then no frames are drawn.

use super::App;
use super::command::Screen;
use super::par::Par;
use crate::controls::Input;

/// The last of the time awake, in which what moves slows to a stop.
const SLOWING_SECONDS: f32 = 0.5;

impl Screen {
    /// The seconds for which it stays in motion.
    fn time_awake(&self) -> f32 {
        match self {
            // These are moving pictures: fireworks, and a tour of a level.
            Screen::Ending => 30.0,
            Screen::Levels => 8.0,
            Screen::Title | Screen::Results => 2.5,
            Screen::Pause | Screen::Folder(_) | Screen::Credits | Screen::Settings | Screen::Controls => 0.8,
        }
    }
}

impl App {
    /// Whether the picture would be the same as in the last frame.
    pub fn is_at_rest(&self) -> bool {
        self.liveliness() == 0.0
    }

    /// How fast what is behind a menu moves, from 0 to 1.
    pub(super) fn liveliness(&self) -> f32 {
        let left = self.menus.last().map_or(f32::MAX, |(screen, _)| screen.time_awake() - self.undisturbed);
        (left / SLOWING_SECONDS).clamp(0.0, 1.0)
    }

    /// Call it when the picture may change.
    pub(super) fn stir(&mut self) {
        self.undisturbed = 0.0;
    }

    pub(super) fn count_rest(&mut self, seconds: f32, input: &Input) {
        // In a page, par is sought only between frames.
        let awaits_par =
            self.session.as_ref().is_some_and(|it| it.finish.is_some() && matches!(it.par, Par::Sought(_)));
        let is_pressed = input.first.is_some() || input.leaning.is_some() || input.lost_focus;
        self.undisturbed += seconds;
        if awaits_par || is_pressed || self.menus.is_empty() || self.curtain > 0.0 || self.notice().is_some()
        {
            self.stir();
        }
    }
}
