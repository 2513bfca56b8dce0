//! The outlines, names, handles and links of objects.

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use rungs_game::platform::fonts::composed;
use rungs_shared::level::{Class, Form};
use rungs_shared::map::{self, Object, Value};
use rungs_shared::understand::{object_class, property};

use super::overlay_painter::OverlayPainter;
use super::{theme, widgets};
use crate::cell::Block;
use crate::document::tree::{self, PlacedObject};
use crate::editor::Editor;
use crate::tools::objects::{self, Figure, Handle};

pub fn paint(overlay: &OverlayPainter, editor: &Editor) {
    let (map, state) = (editor.map(), editor.state());
    let hovered = editor.object_under_pointer().map(|placed| placed.object.id);
    // What lies outside the map is veiled, and would be lost without an outline.
    let reach = tree::reach(map).rect();
    let is_inside = |placed| reach.contains(Figure::of(map, placed).bounds.center());
    for placed in objects::shown_near(map, overlay.view.visible()) {
        let (object, is_selected) = (placed.object, state.objects.contains(&placed.object.id));
        let is_small = object.width + object.height < 8.0 * f64::from(map.tile_width);
        if is_small && !is_selected && !overlay.is_roomy() {
            continue;
        }
        let (class, is_hovered) = (object_class(map, object), hovered == Some(object.id));
        let has_picture = matches!(object.shape, map::Shape::Tile(_))
            || class.is_some_and(|class| class.about().form != Form::Path && !class.about().look.is_blank());
        let colour = if is_selected || state.linking && class == Some(Class::Gate) && !is_hovered {
            theme::ACCENT
        } else if is_hovered {
            theme::WHITE
        } else if has_picture && is_inside(placed) {
            continue;
        } else {
            theme::PINK
        };
        let figure = Figure::of(map, placed);
        overlay.line(
            figure.outline.iter().map(|&at| overlay.view.to_screen(at)).collect(),
            figure.is_closed,
            1.5,
            colour,
        );
        let needs_name = state.tool.is_for_objects()
            && overlay.is_roomy()
            && class.is_none_or(|class| class.about().look.is_blank());
        if is_hovered || needs_name {
            name(overlay, object, &figure, colour);
        }
    }
    tree::objects(map).filter(|placed| placed.shown).for_each(|placed| link(overlay, editor, placed));
    handles(overlay, editor);
}

/// A sign is known by what it says.
fn name(overlay: &OverlayPainter, object: &Object, figure: &Figure, colour: Color32) {
    let text =
        if let Some(Value::Text(text)) = property(&object.properties, "text") { text.as_str() } else { "" };
    if let Some(title) = [text, &object.name, &object.class].into_iter().find(|title| !title.is_empty()) {
        let title = &composed(title);
        let at = overlay.view.to_screen(figure.bounds.left_top()) - vec2(0.0, 6.0);
        widgets::tag(&overlay.painter, at, Align2::LEFT_BOTTOM, title, colour);
    }
}

fn handles(overlay: &OverlayPainter, editor: &Editor) {
    let Some(placed) = editor.only_object() else { return };
    let (painter, edge) = (&overlay.painter, Stroke::new(1.5, theme::WELL));
    for (handle, at) in Figure::of(editor.map(), placed).handles() {
        let at = overlay.view.to_screen(at);
        let square = Rect::from_center_size(at, Vec2::splat(7.0));
        match handle {
            Handle::Corner(_) => painter.rect(square, 1.0, theme::WHITE, edge, StrokeKind::Outside),
            Handle::Vertex(index) if editor.state().vertex == Some(index) => {
                painter.circle(at, 6.0, theme::ACCENT, edge)
            }
            Handle::Vertex(_) => painter.circle(at, 5.0, theme::WHITE, edge),
            Handle::Between(_) => painter.circle(at, 3.0, theme::WHITE, edge),
        };
    }
}

/// A dashed line from a key or a lever to its gate, or to the pointer while that is being chosen.
fn link(overlay: &OverlayPainter, editor: &Editor, placed: PlacedObject) {
    let (map, state) = (editor.map(), editor.state());
    let middle = |placed| Figure::of(map, placed).bounds.center();
    let gate = || objects::linked_gate(map, placed.object).and_then(|id| tree::object(map, id)).map(middle);
    let is_linking = state.linking && state.objects.contains(&placed.object.id);
    let Some(end) = is_linking.then(|| editor.pointer().at).or_else(gate) else { return };
    let ends = [middle(placed), end].map(|place| overlay.view.to_screen(place));
    if Rect::from_points(&ends).intersects(overlay.view.frame()) {
        // Longer dashes keep a very long line from being very many.
        let dash = (ends[0].distance(ends[1]) / 400.0).max(6.0);
        for stroke in [Stroke::new(3.5, theme::WELL.gamma_multiply(0.7)), Stroke::new(1.5, theme::YELLOW)] {
            overlay.painter.extend(Shape::dashed_line(&ends, stroke, dash, dash));
        }
    }
}
