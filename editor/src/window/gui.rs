//! egui in the window: gathers its input, runs a frame, and does what the frame asks of the system.

use anyhow::Result;
use egui::{Context, CursorIcon, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, RawInput, Vec2};
use macroquad::miniquad::{self, KeyCode, KeyMods, MouseButton, RenderingBackend, window};
use rungs_game::platform::clock::Instant;
use rungs_game::platform::editing::{clipboard_text, copy, density, zoom};

use super::keys::{modifiers, shortcut};
use super::painter::Painter;

/// How far a panel scrolls for one notch of the wheel, in points.
const WHEEL_SCROLL: f32 = 40.0;

pub struct Gui {
    context: Context,
    input: RawInput,
    /// The frame that is laid out and not yet drawn.
    output: egui::FullOutput,
    painter: Painter,
    began: Instant,
    /// The text cursor in the window's pixels, while a field has the keyboard.
    pub caret: Option<egui::Rect>,
}

/// The window's pixels to one of egui's points.
pub fn pixels_per_point() -> f32 {
    density() * zoom()
}

/// The point at one of the window's pixels.
pub fn point(x: f32, y: f32) -> Pos2 {
    Pos2::new(x, y) / pixels_per_point()
}

impl Gui {
    pub fn new(backend: &mut dyn RenderingBackend) -> Result<Gui> {
        let (context, input, output) = (Context::default(), RawInput::default(), Default::default());
        context.options_mut(|options| options.line_scroll_speed = WHEEL_SCROLL);
        Ok(Gui {
            context,
            input,
            output,
            painter: Painter::new(backend)?,
            began: Instant::now(),
            caret: None,
        })
    }

    pub fn egui_ctx(&self) -> &Context {
        &self.context
    }

    pub fn run(&mut self, show: impl FnMut(&Context)) {
        let (width, height) = window::screen_size();
        self.input.screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, point(width, height)));
        self.input.time = Some(self.began.elapsed().as_secs_f64());
        let viewport = self.input.viewports.entry(self.input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(pixels_per_point());
        let mut output = self.context.run(self.input.take(), show);
        let asked = std::mem::take(&mut output.platform_output);
        if asked.ime.is_some() != self.caret.is_some() {
            rungs_game::platform::window::allow_input_method(asked.ime.is_some());
        }
        self.caret = asked.ime.map(|field| field.cursor_rect * output.pixels_per_point);
        self.output.append(output);
        for command in asked.commands {
            if let OutputCommand::CopyText(text) = command {
                copy(&text);
            }
        }
        let is_pasting = |viewport: &egui::ViewportOutput| {
            viewport.commands.contains(&egui::ViewportCommand::RequestPaste)
        };
        if std::mem::take(&mut self.output.viewport_output).values().any(is_pasting) {
            self.paste();
        }
        window::set_mouse_cursor(cursor(asked.cursor_icon));
    }

    pub fn draw(&mut self, backend: &mut dyn RenderingBackend) {
        let egui::FullOutput { shapes, textures_delta, pixels_per_point, .. } =
            std::mem::take(&mut self.output);
        let primitives = self.context.tessellate(shapes, pixels_per_point);
        self.painter.paint(backend, primitives, textures_delta, pixels_per_point);
    }

    pub fn push(&mut self, event: Event) {
        self.input.events.push(event);
    }

    pub fn hold(&mut self, held: KeyMods) -> Modifiers {
        self.input.modifiers = modifiers(held);
        self.input.modifiers
    }

    pub fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Event::PointerMoved(point(x, y)));
    }

    pub fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let (unit, modifiers) = (egui::MouseWheelUnit::Line, self.input.modifiers);
        self.push(Event::MouseWheel { unit, delta: Vec2::new(x, y), modifiers });
    }

    pub fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, true, x, y);
    }

    pub fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, false, x, y);
    }

    pub fn button(&mut self, button: MouseButton, pressed: bool, x: f32, y: f32) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.push(Event::PointerButton {
            pos: point(x, y),
            button,
            pressed,
            modifiers: self.input.modifiers,
        });
    }

    pub fn char_event(&mut self, letter: char) {
        // Apple's systems give their arrow and function keys letters in the private use area.
        let is_a_key = letter.is_control() || ('\u{e000}'..='\u{f8ff}').contains(&letter);
        if !is_a_key && !self.input.modifiers.mac_cmd {
            self.push(Event::Text(letter.to_string()));
        }
    }

    pub fn key_down_event(&mut self, key: KeyCode, held: KeyMods) {
        let modifiers = self.hold(held);
        match shortcut(key, held).map(|key| key.logical_key) {
            Some(Key::V) if modifiers.matches_exact(Modifiers::COMMAND) => self.paste(),
            key => key.into_iter().for_each(|key| self.key(key, true)),
        }
    }

    pub fn key_up_event(&mut self, key: KeyCode, held: KeyMods) {
        self.hold(held);
        shortcut(key, held).into_iter().for_each(|key| self.key(key.logical_key, false));
    }

    pub fn key(&mut self, key: Key, pressed: bool) {
        let modifiers = self.input.modifiers;
        let is_shortcut = pressed && modifiers.matches_exact(Modifiers::COMMAND);
        self.push(match key {
            Key::X if is_shortcut => Event::Cut,
            Key::C if is_shortcut => Event::Copy,
            _ => Event::Key { key, physical_key: None, pressed, repeat: false, modifiers },
        });
    }

    fn paste(&mut self) {
        clipboard_text().into_iter().for_each(|text| self.push(Event::Paste(text)));
        self.context.request_repaint();
    }
}

fn cursor(icon: CursorIcon) -> miniquad::CursorIcon {
    use miniquad::CursorIcon as Own;
    match icon {
        CursorIcon::PointingHand => Own::Pointer,
        CursorIcon::Text => Own::Text,
        CursorIcon::Move | CursorIcon::AllScroll => Own::Move,
        CursorIcon::Crosshair => Own::Crosshair,
        CursorIcon::ResizeHorizontal | CursorIcon::ResizeEast | CursorIcon::ResizeWest => Own::EWResize,
        CursorIcon::ResizeVertical | CursorIcon::ResizeNorth | CursorIcon::ResizeSouth => Own::NSResize,
        CursorIcon::ResizeNeSw => Own::NESWResize,
        CursorIcon::ResizeNwSe => Own::NWSEResize,
        _ => Own::Default,
    }
}
