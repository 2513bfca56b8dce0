//! Feeds macroquad's input to egui, and draws egui over macroquad's frame.

use std::sync::Arc;

use egui::KeyboardShortcut;
use egui::mutex::Mutex;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{KeyCode, KeyMods};
use rungs_game::platform::clock::Instant;
use rungs_game::platform::input::{capture_pointer, is_released_outside};

use super::backend::with_backend;
use super::gui::Gui;
use super::input::{Input, Queue};
use super::keys::{held_after, plain, shortcut};

pub struct Adapter {
    pub egui: Gui,
    subscriber: usize,
    queue: Queue,
    /// When egui wants its next frame, if it wants one without input.
    due: Arc<Mutex<Option<Instant>>>,
}

impl Adapter {
    pub fn new() -> anyhow::Result<Adapter> {
        // SAFETY: it calls only the backend.
        let egui = unsafe { with_backend(Gui::new) }?;
        let due = Arc::new(Mutex::new(None));
        let asked = Arc::clone(&due);
        egui.egui_ctx().set_request_repaint_callback(move |request| {
            let mut due = asked.lock();
            *due = due.iter().copied().chain([Instant::now() + request.delay]).min();
        });
        Ok(Adapter { egui, subscriber: register_input_subscriber(), queue: Queue::open(), due })
    }

    /// When the frame after the one that was just laid out is needed, if no input comes.
    pub fn next_frame_due(&self) -> Option<Instant> {
        if self.queue.inputs.is_empty() { self.due.lock().take() } else { Some(Instant::now()) }
    }

    pub fn context(&self) -> &egui::Context {
        self.egui.egui_ctx()
    }

    /// Takes in new input, and says whether any is waiting.
    pub fn has_input(&mut self) -> bool {
        repeat_all_miniquad_input(&mut self.queue, self.subscriber);
        if self.queue.is_dragging() && is_released_outside() {
            self.queue.release_all();
        }
        !self.queue.inputs.is_empty()
    }

    /// Drops the input up to the first press of one of `keys`, and says whether there was one.
    pub fn skip_to(&mut self, keys: &[KeyCode]) -> bool {
        self.has_input();
        while let Some(input) = self.queue.inputs.pop_front() {
            match input {
                Input::Key(key, true, _) if keys.contains(&key) => return true,
                Input::Key(_, false, _) | Input::Button(_, false, ..) | Input::Unfocused => {
                    _ = self.feed(input)
                }
                _ => {}
            }
        }
        false
    }

    /// Lays out one frame. `show` gets the keys that were pressed.
    /// The input after a key that `ends_frame` waits for the next frame.
    pub fn run(
        &mut self,
        ends_frame: impl Fn(KeyboardShortcut) -> bool,
        mut show: impl FnMut(&egui::Context, &[KeyboardShortcut]),
    ) {
        let mut keys = Vec::new();
        let mut clicked = false;
        // Keys and clicks take different ways through a frame, so each waits for the next frame if the other
        // came first.
        while let Some(&input) = self.queue.inputs.front() {
            let is_key = matches!(input, Input::Key(_, true, _) | Input::Typed(..));
            let is_pointer = matches!(input, Input::Button(..) | Input::Motion(..));
            if is_key && (clicked || keys.last().is_some_and(|&key| ends_frame(key)))
                || is_pointer && !keys.is_empty()
            {
                break;
            }
            clicked |= matches!(input, Input::Button(..));
            keys.extend(self.feed(input));
            self.queue.inputs.pop_front();
        }
        // egui may lay a frame out twice, and only the first time has input.
        self.egui.run(|context| show(context, &std::mem::take(&mut keys)));
    }

    pub fn draw(&mut self) {
        // SAFETY: it calls only the backend.
        unsafe { with_backend(|backend| self.egui.draw(backend)) };
    }

    fn feed(&mut self, input: Input) -> Option<KeyboardShortcut> {
        if let Input::Button(_, is_down, ..) = input {
            capture_pointer(is_down);
        }
        match input {
            Input::Motion(x, y) => self.egui.mouse_motion_event(x, y),
            Input::Wheel(x, y) => self.egui.mouse_wheel_event(x, y),
            Input::Button(button, true, x, y) => self.egui.mouse_button_down_event(button, x, y),
            Input::Button(button, false, x, y) => self.egui.mouse_button_up_event(button, x, y),
            Input::Typed(letter) => self.egui.char_event(letter),
            Input::Unfocused => self.egui.key_up_event(KeyCode::Space, KeyMods::default()),
            Input::Key(key, false, held) => self.egui.key_up_event(plain(key), held_after(key, false, held)),
            Input::Key(key, true, held) => {
                // Ctrl+V waits for the system's clipboard, which only a field has a use for.
                if key != KeyCode::V || self.context().wants_keyboard_input() {
                    self.egui.key_down_event(plain(key), held_after(key, true, held));
                }
                return shortcut(plain(key), held);
            }
        }
        None
    }
}
