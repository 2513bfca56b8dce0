//! The mouse or a finger on a menu. A row is chosen on release, so that a drag can scroll or slide instead.

use macroquad::math::{Rect, Vec2};

use super::MenuAction;
use crate::platform::input::PointerEvent;

/// A press that moves no further than this many art pixels is still a tap.
const SLOP: f32 = 5.0;
/// A press this soon after a click, in seconds, and this near it, is the second half of a double click.
const DOUBLE_CLICK: f32 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 12.0;

/// A place where a press does something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub rect: Rect,
    pub action: MenuAction,
    /// Whether it is one of a slider's notches.
    pub is_notch: bool,
}

impl Target {
    fn row(&self) -> Option<usize> {
        if let MenuAction::Press { row, .. } = self.action { Some(row) } else { None }
    }

    fn hover(self) -> Option<MenuAction> {
        let MenuAction::Press { row, part } = self.action else { return None };
        Some(MenuAction::Hover { row, part })
    }
}

/// What the pointer does while it is down.
#[derive(Clone, Copy)]
enum Grip {
    /// It came down here, on this, and has hardly moved.
    Tapping(Vec2, Option<Target>),
    /// It holds the slider of this row.
    Sliding(Option<usize>),
    /// It holds the list, and was last at this height.
    Scrolling(f32),
}

/// Follows the pointer over what was last drawn.
#[derive(Default)]
pub(super) struct PointerTracker {
    /// Later ones are on top.
    pub targets: Vec<Target>,
    /// Whether the list has more rows than are in sight.
    pub can_scroll: bool,
    /// The art pixels that it has been dragged up by, and the rows that the wheel has turned it down by.
    pub dragged: f32,
    pub wheeled: f32,
    grip: Option<Grip>,
    /// The latest click and its age in seconds, and whether the menu has changed since.
    click: Option<(Vec2, f32)>,
    is_new_menu: bool,
}

impl PointerTracker {
    pub fn advance(&mut self, seconds: f32) {
        self.click = self.click.map(|(at, age)| (at, age + seconds)).filter(|&(_, age)| age < DOUBLE_CLICK);
    }

    /// Lets go of the last menu, so that nothing that was meant for it acts on the next.
    pub fn change_menu(&mut self) {
        (self.grip, self.is_new_menu) = (None, true);
    }

    pub fn is_scrolling(&self) -> bool {
        matches!(self.grip, Some(Grip::Scrolling(_)))
    }

    fn target(&self, at: Vec2) -> Option<Target> {
        self.targets.iter().rfind(|target| target.rect.contains(at)).copied()
    }

    /// Takes an event in art pixels.
    pub fn follow(&mut self, event: PointerEvent) -> Option<MenuAction> {
        match event {
            PointerEvent::Down(at) => {
                let is_double = self.click.is_some_and(|(first, _)| first.distance(at) < DOUBLE_CLICK_REACH);
                if is_double && self.is_new_menu {
                    return None;
                }
                self.grip = Some(Grip::Tapping(at, self.target(at)));
                self.target(at)?.hover()
            }
            PointerEvent::Move(at) if self.grip.is_none() => self.target(at)?.hover(),
            PointerEvent::Move(at) => self.drag(at),
            PointerEvent::Up(at) => {
                let slid = self.drag(at);
                let Grip::Tapping(_, pressed) = self.grip.take()? else { return slid };
                let (pressed, released) = (pressed?, self.target(at)?);
                (self.click, self.is_new_menu) = (Some((at, 0.0)), false);
                (pressed.row() == released.row()).then_some(pressed.action)
            }
            PointerEvent::Cancel => {
                self.grip = None;
                None
            }
            PointerEvent::Wheel(turn) => {
                self.wheeled += f32::from(turn < 0.0) - f32::from(turn > 0.0);
                None
            }
        }
    }

    fn drag(&mut self, at: Vec2) -> Option<MenuAction> {
        if let Grip::Tapping(from, target) = self.grip?
            && from.distance(at) > SLOP
        {
            let is_scroll = self.can_scroll && (at.y - from.y).abs() > (at.x - from.x).abs();
            match target {
                _ if is_scroll => self.grip = Some(Grip::Scrolling(from.y)),
                Some(target) if target.is_notch => self.grip = Some(Grip::Sliding(target.row())),
                _ => {}
            }
        }
        match self.grip? {
            Grip::Tapping(..) => None,
            Grip::Sliding(row) => {
                let notches = self.targets.iter().filter(|target| target.is_notch && target.row() == row);
                Some(notches.min_by_key(|notch| (notch.rect.center().x - at.x).abs() as u32)?.action)
            }
            Grip::Scrolling(last) => {
                self.dragged += last - at.y;
                self.grip = Some(Grip::Scrolling(at.y));
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use PointerEvent::{Down, Move, Up};
    use macroquad::math::vec2;

    use super::*;

    const fn press(row: usize, part: Option<usize>) -> MenuAction {
        MenuAction::Press { row, part }
    }

    /// Three rows that are 20 high. The first has a slider with notches 10 wide, from 50 across.
    fn tracker(can_scroll: bool) -> PointerTracker {
        let row = |row| (Rect::new(0.0, 20.0 * row as f32, 100.0, 20.0), press(row, None), false);
        let notch =
            |part| (Rect::new(50.0 + 10.0 * part as f32, 0.0, 10.0, 20.0), press(0, Some(part)), true);
        let targets = (0..3).map(row).chain((0..5).map(notch));
        let targets = targets.map(|(rect, action, is_notch)| Target { rect, action, is_notch }).collect();
        PointerTracker { targets, can_scroll, ..PointerTracker::default() }
    }

    fn presses(tracker: &mut PointerTracker, events: &[PointerEvent]) -> Vec<MenuAction> {
        let actions = events.iter().filter_map(|&event| tracker.follow(event));
        actions.filter(|action| matches!(action, MenuAction::Press { .. })).collect()
    }

    #[test]
    fn a_pointer_that_moves_takes_the_cursor_and_a_tap_chooses() {
        let (tracker, at) = (&mut tracker(true), vec2(5.0, 45.0));
        assert_eq!(tracker.follow(Move(at)), Some(MenuAction::Hover { row: 2, part: None }));
        assert_eq!(presses(tracker, &[Down(at), Up(at + 2.0)]), [press(2, None)]);
    }

    #[test]
    fn a_slider_follows_a_drag_wherever_it_ends() {
        let drag = [Down(vec2(95.0, 15.0)), Move(vec2(75.0, 18.0)), Up(vec2(-30.0, 25.0))];
        assert_eq!(presses(&mut tracker(true), &drag), [press(0, Some(2)), press(0, Some(0))]);
    }

    #[test]
    fn letting_go_over_another_row_chooses_nothing() {
        for to in [vec2(5.0, 21.0), vec2(60.0, 35.0)] {
            assert_eq!(presses(&mut tracker(false), &[Down(vec2(5.0, 19.0)), Move(to), Up(to)]), []);
        }
    }

    #[test]
    fn a_drag_along_a_long_list_scrolls_it_even_from_a_slider() {
        let tracker = &mut tracker(true);
        let drag = [Down(vec2(75.0, 15.0)), Move(vec2(77.0, 0.0)), Up(vec2(55.0, -35.0))];
        assert_eq!((presses(tracker, &drag), tracker.dragged), (vec![], 50.0));
    }

    #[test]
    fn a_double_click_does_not_reach_the_next_menu() {
        let (tracker, at) = (&mut tracker(false), vec2(5.0, 25.0));
        let click = [Down(at), Up(at)];
        assert_eq!(presses(tracker, &[click, click].concat()).len(), 2, "within one menu both count");
        tracker.change_menu();
        tracker.advance(0.3);
        assert_eq!(presses(tracker, &click), []);
        tracker.advance(0.3);
        assert_eq!(presses(tracker, &click), [press(1, None)]);
    }
}
