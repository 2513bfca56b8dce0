//! What is drawn over the map: roles, the grid, routes, the selection and the cursor.

use egui::{Align2, Color32, Mesh, Rect, Stroke, StrokeKind, TextureId, Ui, Vec2, vec2};
use rungs_shared::geometry::{self, Point, fixed};
use rungs_shared::level::{Level, Roles};
use rungs_shared::solve::jump_arcs;

use super::icons::Icon;
use super::overlay_painter::OverlayPainter;
use super::{advice, minimap, outlines, theme, widgets};
use crate::cell::{self, Block, Cell};
use crate::commands::MapOverlay;
use crate::editor::Editor;
use crate::session::Session;
use crate::tools::Tool;

/// With more cells than this in view, roles are shown from the minimap's picture.
const MOST_TINTED: f32 = 12_000.0;
/// The signs of surfaces need tiles of this many points.
const SIGNED_TILE: f32 = 16.0;

pub fn paint(ui: &Ui, session: &Session, roles_picture: Option<TextureId>) {
    let editor = &session.editor;
    let overlay = OverlayPainter { painter: ui.painter_at(editor.view.frame()), view: &editor.view };
    let level = session.live.level();
    if let Some(level) = level.filter(|_| editor.shows(MapOverlay::Roles)) {
        overlay.roles(level, roles_picture);
    }
    overlay.grid(editor);
    if editor.shows(MapOverlay::Reach) {
        overlay.tint(
            session.live.unreached().iter().map(|span| span.area().rect()),
            theme::WELL.gamma_multiply(0.55),
        );
    }
    if editor.shows(MapOverlay::Trail) {
        overlay.path(&session.trail, theme::VIOLET);
    }
    if editor.shows(MapOverlay::Route) {
        match session.live.graded() {
            Some(graded) => {
                graded.stretches.iter().for_each(|it| overlay.path(&it.trail, theme::rgb(it.tint)))
            }
            None => overlay.path(session.live.route(), theme::TEXT),
        }
    }
    outlines::paint(&overlay, editor);
    if let Some(level) =
        level.filter(|_| editor.shows(MapOverlay::Arcs) && !editor.is_dragging() && session.ghost.is_none())
    {
        for arc in footing(level, editor.pointer().cell()).into_iter().flat_map(|feet| jump_arcs(level, feet))
        {
            overlay.dots(&arc);
        }
    }
    advice::paint(&overlay, session);
    overlay.cursor(editor);
}

/// Where the feet are of a hero who stands or hangs in a cell, if he can.
fn footing(level: &Level, cell: Cell) -> Option<Point> {
    let holds = |y| level.grid.roles(cell.x, y).intersects(Roles::FLOORS);
    let is_open = !level.grid.filling(cell.x, cell.y).contains(Roles::SOLID);
    let feet =
        (is_open && (holds(cell.y) || holds(cell.y + 1))).then(|| Point::foot_of_cell(cell.x, cell.y))?;
    level.free_place_near(feet).filter(|&feet| Cell::holding(feet) == cell)
}

impl OverlayPainter<'_> {
    /// A dot every few ticks, which is quiet enough to follow the pointer about.
    fn dots(&self, feet: &[Point]) {
        for &feet in feet.iter().step_by(2).filter(|_| self.is_roomy()) {
            let at = self.view.to_screen(cell::place(feet));
            self.painter.circle(at, 1.5, theme::WHITE, Stroke::new(0.8, theme::WELL.gamma_multiply(0.5)));
        }
    }

    fn roles(&self, level: &Level, picture: Option<TextureId>) {
        let visible = self.view.visible().intersect(level.grid.area().rect());
        if let Some(picture) = picture.filter(|_| visible.area() > MOST_TINTED) {
            let whole = self.view.rect_to_screen(level.grid.area().rect());
            self.painter.image(picture, whole, minimap::WHOLE, Color32::WHITE.gamma_multiply(0.5));
            return;
        }
        let [left, top, right, bottom] =
            [visible.min.x, visible.min.y, visible.max.x, visible.max.y].map(|side| fixed(side.into()));
        let (mut mesh, mut signs) = (Mesh::default(), Vec::new());
        level.grid.each_coated_piece(geometry::Rect::new(left, top, right, bottom), |piece, speed| {
            signs.extend(piece.roles.intersects(Roles::SURFACES).then_some((piece, speed)));
            let (rect, first) = (piece.rect, mesh.vertices.len() as u32);
            let on_top = |x| Point::new(x, piece.top_between(x, x));
            for corner in [
                on_top(rect.left),
                on_top(rect.right),
                Point::new(rect.right, rect.bottom),
                Point::new(rect.left, rect.bottom),
            ] {
                let colour = theme::tint(piece.roles).unwrap_or_default().gamma_multiply(0.5);
                mesh.colored_vertex(self.view.to_screen(cell::place(corner)), colour);
            }
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        });
        self.painter.add(mesh);
        // There are too many surfaces to tell apart by colour alone.
        for (piece, speed) in signs.iter().filter(|_| self.view.tile().min_elem() >= SIGNED_TILE) {
            let place = self.view.rect_to_screen(Cell::holding(piece.rect.centre()).area().rect());
            let forward = if *speed != 0 && piece.roles.contains(Roles::LADDER) { Vec2::Y } else { Vec2::X };
            let way = if *speed < 0 { -forward } else { forward };
            Icon::of_roles(piece.roles & Roles::SURFACES).facing(way).paint(
                &self.painter,
                place,
                theme::WELL,
            );
        }
    }

    /// The grid, and a veil over what lies outside a finite map.
    fn grid(&self, editor: &Editor) {
        let (map, visible) = (editor.map(), self.view.visible());
        let inside = if map.infinite { visible } else { map.area().rect().intersect(visible) };
        if editor.shows(MapOverlay::Grid) && self.is_roomy() {
            let hair = Vec2::splat(1.0 / self.painter.pixels_per_point()) / self.view.tile();
            let offset = editor.offset();
            let whole = |range: egui::Rangef, by: f32| {
                ((range.min - by).ceil() as i32..(range.max - by).ceil() as i32)
                    .map(move |line| line as f32 + by)
            };
            let columns = whole(inside.x_range(), offset.x)
                .map(|x| Rect::from_x_y_ranges(x..=x + hair.x, inside.y_range()));
            let rows = whole(inside.y_range(), offset.y)
                .map(|y| Rect::from_x_y_ranges(inside.x_range(), y..=y + hair.y));
            self.tint(columns.chain(rows), Color32::from_rgba_unmultiplied(40, 36, 70, 44));
        }
        if !map.infinite {
            let (area, all) = (map.area().rect(), visible.expand(1.0));
            let beside = Rect::from_x_y_ranges(all.x_range(), area.y_range());
            let outside = [
                all.with_max_y(area.top()),
                all.with_min_y(area.bottom()),
                beside.with_max_x(area.left()),
                beside.with_min_x(area.right()),
            ];
            self.tint(outside.into_iter(), theme::WELL.gamma_multiply(0.94));
            let whole = self.view.rect_to_screen(area);
            self.painter.rect_stroke(whole, 0.0, Stroke::new(1.0, theme::LINE), StrokeKind::Outside);
        }
    }

    fn cursor(&self, editor: &Editor) {
        let state = editor.state();
        if let Some(rect) = state.selection.map(|area| area.rect().translate(editor.offset())) {
            self.tint([rect].into_iter(), theme::ACCENT.gamma_multiply(0.2));
            self.frame(rect, theme::ACCENT);
        }
        let Some(band) = editor.band() else {
            let is_pointing =
                state.tool == Tool::Objects && editor.has_mouse() || state.linking && editor.has_mouse();
            if !is_pointing {
                self.frame(
                    editor.footprint(),
                    if state.tool == Tool::Eraser { theme::BAD } else { theme::WHITE },
                );
            }
            return;
        };
        self.frame(band, theme::WHITE);
        if !state.tool.is_for_objects() {
            let at =
                self.view.to_screen(editor.pointer().cell().area().rect().right_bottom()) + vec2(8.0, 4.0);
            widgets::tag(
                &self.painter,
                at,
                Align2::LEFT_TOP,
                &format!("{} × {}", band.width(), band.height()),
                theme::WHITE,
            );
        }
    }
}
