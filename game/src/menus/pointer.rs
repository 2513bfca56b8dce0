//! The mouse or a finger on a menu. A row is chosen on release, so that a drag can scroll instead.

use macroquad::math::{Rect, Vec2};

use super::{MenuAction, PITCH};

/// The pointer in one frame, in art pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// Where it is.
    pub at: Vec2,
    /// Whether it went down in this frame.
    pub pressed: bool,
    /// Whether it came up in this frame.
    pub released: bool,
    /// Above zero when the wheel is turned away from the user.
    pub wheel: f32,
}

/// Follows the pointer over what was last drawn.
#[derive(Default)]
pub(super) struct PointerTracker {
    /// What a press does where. Later ones are on top.
    pub targets: Vec<(Rect, MenuAction)>,
    /// Rows to scroll down by.
    pub scroll: isize,
    last: Option<Vec2>,
    /// The height that a drag is measured from, and whether it has scrolled.
    drag: Option<(f32, bool)>,
}

impl PointerTracker {
    pub(super) fn follow(&mut self, pointer: Pointer) -> Option<MenuAction> {
        let moved = self.last.replace(pointer.at).is_some_and(|last| last != pointer.at);
        let target =
            self.targets.iter().rfind(|(rect, _)| rect.contains(pointer.at)).map(|&(_, action)| action);
        self.scroll += isize::from(pointer.wheel < 0.0) - isize::from(pointer.wheel > 0.0);
        if pointer.pressed {
            self.drag = Some((pointer.at.y, false));
        }
        if let Some((from, scrolled)) = &mut self.drag {
            let rows = ((*from - pointer.at.y) / PITCH).trunc();
            *from -= rows * PITCH;
            *scrolled |= rows != 0.0;
            self.scroll += rows as isize;
        }
        if pointer.released {
            return self.drag.take().filter(|&(_, scrolled)| !scrolled).and(target);
        }
        match target {
            Some(MenuAction::Press { row, part }) if moved && self.drag.is_none() => {
                Some(MenuAction::Hover { row, part })
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    const ROW: MenuAction = MenuAction::Press { row: 2, part: None };

    fn tracker() -> PointerTracker {
        PointerTracker {
            targets: vec![(Rect::new(0.0, 0.0, 100.0, 100.0), ROW)],
            ..PointerTracker::default()
        }
    }

    fn at(y: f32) -> Pointer {
        Pointer { at: vec2(5.0, y), ..Pointer::default() }
    }

    #[test]
    fn only_a_pointer_that_moves_takes_the_cursor_and_a_tap_chooses() {
        let mut tracker = tracker();
        let tap = Pointer { pressed: true, released: true, ..at(6.0) };
        let actions = [at(5.0), at(5.0), at(6.0), tap].map(|pointer| tracker.follow(pointer));
        assert_eq!(actions, [None, None, Some(MenuAction::Hover { row: 2, part: None }), Some(ROW)]);
    }

    #[test]
    fn a_drag_scrolls_and_chooses_nothing() {
        let mut tracker = tracker();
        let end = at(90.0 - 2.5 * PITCH);
        let actions = [Pointer { pressed: true, ..at(90.0) }, end, Pointer { released: true, ..end }];
        assert_eq!((actions.map(|pointer| tracker.follow(pointer)), tracker.scroll), ([None; 3], 2));
    }
}
