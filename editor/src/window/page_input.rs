//! A page's input: its keys, text and pointer go to egui, and its gestures to the session.

use std::collections::VecDeque;

use egui::{Key, KeyboardShortcut, Modifiers, MouseWheelUnit, Pos2, Vec2};
use macroquad::miniquad::{KeyMods, MouseButton};
use rungs_game::platform::editing::{Held, PageEvent, page_events};

use super::gui::{Gui, point};
use crate::commands::Command;
use crate::editor::Event;
use crate::session::Session;

/// Two fingers zoom by one step each time that they have grown apart by this factor.
const PINCH_STEP: f32 = 1.35;

#[derive(Default)]
pub struct PageInput {
    waiting: VecDeque<PageEvent>,
    held: Modifiers,
    /// The part of a step that a pinch has made so far.
    pinch: f32,
}

impl PageInput {
    /// Takes in new input, and says whether any is waiting.
    pub fn has_input(&mut self) -> bool {
        self.waiting.extend(page_events());
        !self.waiting.is_empty()
    }

    /// Passes on one frame's input, which ends at a press so that what follows sees its effect. Gives any key.
    pub fn feed(&mut self, gui: &mut Gui, session: &mut Session) -> Option<KeyboardShortcut> {
        while let Some(event) = self.waiting.pop_front() {
            match event {
                PageEvent::Held(Held { ctrl, shift, alt, meta }) => {
                    self.held = gui.hold(KeyMods { ctrl, shift, alt, logo: meta })
                }
                PageEvent::Moved([x, y]) => gui.mouse_motion_event(x, y),
                PageEvent::Button([x, y], number, is_down) => {
                    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
                    buttons
                        .get(usize::from(number))
                        .into_iter()
                        .for_each(|&it| gui.button(it, is_down, x, y));
                    break;
                }
                PageEvent::Gone => gui.push(egui::Event::PointerGone),
                PageEvent::Wheel([x, y]) => gui.mouse_wheel_event(x, y),
                PageEvent::Abandon => {
                    if session.editor.is_dragging() {
                        session.handle(Event::Command(Command::Cancel));
                    }
                    gui.button(MouseButton::Left, false, -1.0, -1.0);
                    break;
                }
                PageEvent::Pinch([x, y], [across, down], growth) => {
                    self.pinch(gui, session, point(x, y), point(across, down).to_vec2(), growth)
                }
                PageEvent::Undo if session.dialog.is_none() => session.handle(Event::Command(Command::Undo)),
                PageEvent::Key(name, is_down) => {
                    let Some(key) = Key::from_name(&name) else { continue };
                    gui.key(key, is_down);
                    if is_down {
                        return Some(KeyboardShortcut::new(self.held, key));
                    }
                }
                PageEvent::Text(text) => gui.push(egui::Event::Text(text)),
                PageEvent::Paste(text) => gui.push(egui::Event::Paste(text.replace("\r\n", "\n"))),
                PageEvent::Left => {
                    gui.key(Key::Space, false);
                    self.held = gui.hold(KeyMods::default());
                    session.keep_now();
                }
                PageEvent::Undo | PageEvent::Corner => {}
            }
        }
        None
    }

    /// Pans and zooms the map, or scrolls the panel that the fingers are on.
    fn pinch(&mut self, gui: &mut Gui, session: &mut Session, at: Pos2, delta: Vec2, growth: f32) {
        let view = &mut session.editor.view;
        if session.dialog.is_some() || !view.frame().contains(at) {
            gui.push(egui::Event::PointerMoved(at));
            let (unit, modifiers) = (MouseWheelUnit::Point, Modifiers::NONE);
            return gui.push(egui::Event::MouseWheel { unit, delta, modifiers });
        }
        view.pan(delta);
        self.pinch += growth.log(PINCH_STEP);
        view.zoom_about(view.to_map(at), self.pinch.trunc() as isize);
        self.pinch = self.pinch.fract();
    }
}
