//! The mouse over the map: tools, panning and zooming.

use egui::{CursorIcon, Key, Modifiers, PointerButton, Pos2, Rect, Ui, vec2};

use crate::cell::Block;
use crate::editor::{Event, Pointer};
use crate::session::Session;
use crate::view::Viewport;

/// How near the mouse must be to grab a handle, in points.
const REACH: f32 = 7.0;
/// How far one notch of the wheel pans, in points.
const WHEEL_PAN: f32 = 48.0;
/// How fast a drag past the edge scrolls, for each point that it is past, in points a second.
const EDGE_SCROLL: f32 = 12.0;

#[derive(Default)]
pub struct Canvas {
    /// The button that went down over the map, and whether it pans.
    held: Option<(PointerButton, bool)>,
    mouse: Pos2,
    /// The part of a notch that a smooth wheel has turned so far.
    wheel: f32,
    first_view: Option<Viewport>,
}

impl Canvas {
    /// Reads raw events rather than a response, so that no part of a fast stroke is lost between frames.
    pub fn interact(&mut self, ui: &Ui, session: &mut Session, is_free: bool) {
        self.lay_out(ui, session);
        let frame = session.editor.view.frame();
        // The side panel's grip reaches a little way into the map.
        let open = frame.with_max_x(frame.right() - ui.style().interaction.resize_grab_radius_side);
        let marks = super::check::marks(session);
        let is_over = |at: Pos2| {
            is_free
                && !marks.iter().any(|(_, mark)| mark.contains(at))
                && open.contains(at)
                && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        let (events, held_keys, space) =
            ui.input(|input| (input.events.clone(), input.modifiers, input.key_down(Key::Space)));
        for event in events {
            match event {
                egui::Event::PointerMoved(at) => self.moved(session, at, held_keys, is_over(at)),
                egui::Event::PointerButton { pos, button, pressed: true, modifiers }
                    if self.held.is_none() && is_over(pos) =>
                {
                    ui.memory_mut(|memory| memory.stop_text_input());
                    let pans = space || button == PointerButton::Middle;
                    (self.held, self.mouse) = (Some((button, pans)), pos);
                    let pointer = self.pointer(session, modifiers);
                    match button {
                        _ if pans => {}
                        PointerButton::Primary => session.handle(Event::Press(pointer)),
                        _ => session.handle(Event::Pick(pointer)),
                    }
                }
                egui::Event::PointerButton { button, pressed: false, .. } => {
                    if let Some((_, false)) = self.held.take_if(|&mut (held, _)| held == button) {
                        session.handle(Event::Release);
                    }
                }
                egui::Event::MouseWheel { delta, modifiers, .. } if is_over(self.mouse) => {
                    self.turn_wheel(
                        session,
                        if modifiers.shift { vec2(delta.x + delta.y, 0.0) } else { delta },
                    );
                    self.moved(session, self.mouse, modifiers, true);
                }
                _ => {}
            }
        }
        self.scroll_at_edge(ui, session, frame, held_keys);
        if self.held.is_some_and(|(_, pans)| pans) || space && is_over(self.mouse) {
            ui.ctx().set_cursor_icon(CursorIcon::Move);
        }
    }

    /// A new window may change its size or density at once, so the first view follows until it is used.
    fn lay_out(&mut self, ui: &Ui, session: &mut Session) {
        let editor = &mut session.editor;
        let is_unused = self.first_view.as_ref() == Some(&editor.view) && editor.document().clock() == 0;
        let tile = vec2(editor.map().tile_width as f32, editor.map().tile_height as f32);
        editor.view.lay_out(ui.max_rect(), tile, ui.pixels_per_point());
        if std::mem::take(&mut session.needs_framing)
            || is_unused && self.first_view.as_ref() != Some(&editor.view)
        {
            editor.view.open_on(editor.map().area().rect(), editor.pointer().at);
            self.first_view = Some(editor.view.clone());
        }
    }

    fn pointer(&self, session: &Session, held: Modifiers) -> Pointer {
        let view = &session.editor.view;
        Pointer {
            at: view.to_map(self.mouse),
            reach: REACH / view.tile().y,
            adding: held.shift,
            free: held.command,
        }
    }

    fn moved(&mut self, session: &mut Session, to: Pos2, held: Modifiers, is_over: bool) {
        let from = std::mem::replace(&mut self.mouse, to);
        match self.held {
            Some((_, true)) => session.editor.view.pan(to - from),
            None if !is_over => session.handle(Event::Leave),
            _ => session.handle(Event::Move(self.pointer(session, held))),
        }
    }

    fn turn_wheel(&mut self, session: &mut Session, notches: egui::Vec2) {
        let view = &mut session.editor.view;
        view.pan(vec2(notches.x * WHEEL_PAN, 0.0));
        self.wheel += notches.y;
        view.zoom_about(view.to_map(self.mouse), self.wheel.trunc() as isize);
        self.wheel = self.wheel.fract();
    }

    fn scroll_at_edge(&mut self, ui: &Ui, session: &mut Session, frame: Rect, held: Modifiers) {
        if self.held.is_none_or(|(_, pans)| pans) || frame.contains(self.mouse) {
            return;
        }
        let (map, view) = (session.editor.map(), &session.editor.view);
        if map.infinite || map.area().rect().contains(view.to_map(frame.clamp(self.mouse))) {
            let seconds = ui.input(|input| input.unstable_dt.min(0.05));
            session.editor.view.pan((frame.clamp(self.mouse) - self.mouse) * EDGE_SCROLL * seconds);
            self.moved(session, self.mouse, held, false);
            ui.ctx().request_repaint();
        }
    }
}
