//! The mouse or a finger. Its events are kept in order, as a whole tap or drag may fall within one frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, MouseButton, TouchPhase};

/// What the pointer does, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerEvent {
    Down(Vec2),
    Move(Vec2),
    Up(Vec2),
    /// The system took the finger for a gesture of its own.
    Cancel,
    /// Above zero when it is turned away from the user.
    Wheel(f32),
}

impl PointerEvent {
    /// The same event in other units.
    pub fn scaled(mut self, by: f32) -> PointerEvent {
        if let PointerEvent::Down(at) | PointerEvent::Move(at) | PointerEvent::Up(at) = &mut self {
            *at *= by;
        }
        self
    }
}

pub struct Pointer {
    subscriber: usize,
    events: Vec<PointerEvent>,
}

impl Pointer {
    pub fn open() -> Pointer {
        Pointer { subscriber: register_input_subscriber(), events: Vec::new() }
    }

    /// Those since the last call, in pixels of the display.
    pub fn events(&mut self) -> Vec<PointerEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.events)
    }
}

impl EventHandler for Pointer {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(PointerEvent::Move(vec2(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(PointerEvent::Wheel(y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.extend((button == MouseButton::Left).then_some(PointerEvent::Down(vec2(x, y))));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.extend((button == MouseButton::Left).then_some(PointerEvent::Up(vec2(x, y))));
    }

    // macroquad reports a finger's other phases as the mouse's.
    fn touch_event(&mut self, phase: TouchPhase, _: u64, _: f32, _: f32) {
        self.events.extend((phase == TouchPhase::Cancelled).then_some(PointerEvent::Cancel));
    }
}
