//! The editor's icons, drawn as lines so that they are sharp at any density.
//!
//! An icon is figures on a grid of 16, with `;` between them. A figure is a letter and its numbers: `l` a line
//! through points, `p` a closed one, `f` a filled convex one, `o` a ring and `d` a dot (centre and radius).

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rungs_shared::level::Roles;

use crate::commands::{Command, MapOverlay, SessionCommand};
use crate::document::LayerKind;
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;

#[derive(Clone, Copy, Debug)]
pub struct Icon {
    figures: &'static str,
    /// More figures, around those.
    frame: &'static str,
    /// Where the right side of `figures` faces.
    way: Vec2,
}

const fn icon(figures: &'static str) -> Icon {
    Icon { figures, frame: "", way: Vec2::X }
}

const TILE_FRAME: &str = "p 1 1 15 1 15 15 1 15";

pub const LADDER: Icon = icon("l 4 1 4 15; l 12 1 12 15; l 4 4 12 4; l 4 8 12 8; l 4 12 12 12");
pub const TILES: Icon = icon("p 2 2 14 2 14 14 2 14; f 2 2 8 2 8 8 2 8; f 8 8 14 8 14 14 8 14");
pub const OBJECTS: Icon = icon("l 4 15 4 1; f 4 1.5 14 5 4 8.5");
pub const PICTURE: Icon = icon("p 1 3 15 3 15 13 1 13; l 1 12 6 7 11 13; d 11 6.5 1.3");
pub const GROUP: Icon = icon("p 1 3 6 3 8 5 15 5 15 13 1 13");
pub const EYE: Icon = icon("p 1 8 4 4.5 8 3.3 12 4.5 15 8 12 11.5 8 12.7 4 11.5; d 8 8 2.3");
pub const EYE_SHUT: Icon =
    icon("l 1 7 4 10 8 11 12 10 15 7; l 4 10 2.5 12.5; l 8 11 8 14; l 12 10 13.5 12.5");
pub const LOCK: Icon = icon("f 3 7 13 7 13 15 3 15; l 5 7 5 3.5 6.5 1.8 9.5 1.8 11 3.5 11 7");
pub const LOCK_OPEN: Icon = icon("p 3 8 13 8 13 15 3 15; l 5 8 5 3.5 6.5 1.8 9.5 1.8 11 3.5");
pub const PLAY: Icon = icon("f 4 2 14 8 4 14");
pub const STOP: Icon = icon("f 3 3 13 3 13 13 3 13");
pub const TICK: Icon = icon("l 2 8.5 6 12.5 14 3.5");
pub const CROSS: Icon = icon("l 3.5 3.5 12.5 12.5; l 12.5 3.5 3.5 12.5");
pub const PLUS: Icon = icon("l 8 3 8 13; l 3 8 13 8");
pub const WARNING: Icon = icon("p 8 1.5 15 14 1 14; l 8 6 8 10; d 8 12 0.9");
pub const DOT: Icon = icon("d 8 8 1.4");
pub const EXCLAMATION: Icon = icon("f 6.2 2 8.8 2 8.4 9.5 6.6 9.5; d 7.5 12.3 1.4");
pub const DOTS: Icon = icon("d 3 8 1.4; d 8 8 1.4; d 13 8 1.4");
pub const FRAME: Icon = icon("l 1 5 1 2 5 2; l 11 2 15 2 15 5; l 15 11 15 14 11 14; l 5 14 1 14 1 11");

/// What a brush's surface lies on.
fn frame_of(brush: MaterialBrush) -> &'static str {
    match (brush.is_fluid(), brush.is_ladder()) {
        (true, _) => "l 0.5 2 0.5 15 15.5 15 15.5 2",
        (_, true) => "l 1.5 -2 1.5 18; l 14.5 -2 14.5 18; l 1.5 0 14.5 0; l 1.5 16 14.5 16",
        _ => "f 0 14.5 16 14.5 16 17.5 0 17.5",
    }
}

impl Icon {
    pub fn of(command: Command) -> Option<Icon> {
        Some(icon(match command {
            Command::Choose(tool) => return Some(Icon::of_tool(tool)),
            Command::Undo => "l 6 2 2 6 6 10; l 2 6 10 6 12.8 7.2 14 10 12.8 12.8 10 14 6 14",
            Command::Redo => "l 10 2 14 6 10 10; l 14 6 6 6 3.2 7.2 2 10 3.2 12.8 6 14 10 14",
            Command::FlipAcross => "f 6 3 6 13 0.5 13; p 10 3 10 13 15 13; l 8 1 8 15",
            Command::FlipDown => "f 3 6 13 6 13 0.5; p 3 10 13 10 13 15; l 1 8 15 8",
            Command::Turn => {
                "l 13.5 10 11.5 13 8 14 4 12.5 2 8.5 3.5 4.2 7.5 2.3 11 3.2 14 6; l 14 1.5 14 6 9.5 6"
            }
            Command::Duplicate => "p 6 6 14 6 14 14 6 14; l 3.5 10 2 10 2 2 10 2 10 3.5",
            Command::Delete | Command::DeleteLayer => {
                "l 2 4 14 4; l 6 4 6 2 10 2 10 4; l 4 4 4.7 14 11.3 14 12 4"
            }
            Command::AddLayer(LayerKind::Tiles) => {
                "l 7 14 2 14 2 2 14 2 14 7; f 2 2 8 2 8 8 2 8; l 12 9 12 15; l 9 12 15 12"
            }
            Command::AddLayer(LayerKind::Objects) => {
                "l 3 15 3 1; f 3 1.5 12 4.5 3 7.5; l 12 9 12 15; l 9 12 15 12"
            }
            Command::RaiseLayer => "l 3 7 8 2 13 7; l 8 2 8 14",
            Command::LowerLayer => "l 3 9 8 14 13 9; l 8 2 8 14",
            Command::Fit => FRAME.figures,
            Command::Show(MapOverlay::Grid) => "l 5 1 5 15; l 11 1 11 15; l 1 5 15 5; l 1 11 15 11",
            Command::Show(MapOverlay::Roles) => "o 8 5.3 3.8; o 5 10.5 3.8; o 11 10.5 3.8",
            Command::Show(MapOverlay::Minimap) => {
                "p 1 4 5.5 2 10.5 4 15 2 15 12 10.5 14 5.5 12 1 14; l 5.5 2 5.5 12; l 10.5 4 10.5 14"
            }
            Command::Show(MapOverlay::Route) => "d 2.5 13 2; l 2.5 13 8 13 8 6 12 6; o 13 6 2",
            Command::Show(MapOverlay::Reach) => "d 8 8 1.7; o 8 8 4.2; o 8 8 7",
            Command::Show(MapOverlay::Problems) => WARNING.figures,
            Command::Show(MapOverlay::Arcs) => {
                "l 1 14 2.5 8 5 4 8 2.7 11 4 13.5 8 15 14; l 1 14 3.5 10.3 6 9.3 8.3 10.6 10 14"
            }
            Command::Session(SessionCommand::Save) => {
                "p 2 2 11 2 14 5 14 14 2 14; l 5 14 5 9 11 9 11 14; l 5 5 9 5"
            }
            Command::Session(SessionCommand::AddTileset) => PLUS.figures,
            Command::Session(SessionCommand::PlayFromSpawn) => PLAY.figures,
            Command::Session(SessionCommand::AddImageLayer) => {
                "l 7 13 1 13 1 2 15 2 15 7; l 1 11 5.5 6 8 9; l 12 9 12 15; l 9 12 15 12"
            }
            Command::Scatter => {
                "l 1 15 15 15; l 4 15 2.5 10; l 4 15 6 11; l 11 15 11 9; o 11 7 2; d 3 5 1; d 7 2.5 1; d 14.5 2 1"
            }
            Command::Session(SessionCommand::EditTileset) => {
                "l 7 14 2 14 2 2 14 2 14 5; l 2 8 8 8 8 2; p 9 15 9.5 12.5 14 8 16 10 11.5 14.5"
            }
            Command::ZoomIn => "o 7 7 5; l 11 11 15 15; l 7 4.5 7 9.5; l 4.5 7 9.5 7",
            Command::ZoomOut => "o 7 7 5; l 11 11 15 15; l 4.5 7 9.5 7",
            Command::Session(SessionCommand::Ghost) => {
                "p 3 14 3 7 4.5 3.5 8 2 11.5 3.5 13 7 13 14 10.5 12 8 14 5.5 12; d 6.2 7.3 1; d 9.8 7.3 1"
            }
            _ => return None,
        }))
    }

    /// The sign of the role that is shown for all of these.
    pub fn of_roles(roles: Roles) -> Icon {
        icon(roles.foremost().map_or("", |row| row.icon))
    }

    fn of_tool(tool: Tool) -> Icon {
        icon(match tool {
            Tool::Terrain => "p 1 14 1 9 6 9 6 3 15 3 15 14; f 1 9 6 9 6 11 1 11; f 6 3 15 3 15 5.5 6 5.5",
            Tool::Material(brush) => match brush.surface() {
                Some(row) => {
                    let way = if brush.has_direction() && brush.is_ladder() { Vec2::Y } else { Vec2::X };
                    return Icon { figures: row.icon, frame: frame_of(brush), way };
                }
                None => LADDER.figures,
            },
            Tool::Build(structure) => structure.about().icon,
            Tool::Prop => "f 8 0.5 13 7 3 7; f 8 4 14.5 12 1.5 12; l 8 12 8 16",
            Tool::Brush => "p 2 14 3 10 11.5 1.5 14.5 4.5 6 13; l 9.5 3.5 12.5 6.5",
            Tool::Rectangle => "p 1 3 15 3 15 13 1 13; f 4 6 12 6 12 10 4 10",
            Tool::Fill => "p 7 3 12.5 8.5 6.5 14 1 9; f 1 9 12.5 8.5 6.5 14; l 4.5 1 7 3; d 14 13 1.6",
            Tool::Eraser => "p 9.5 2 15 7.5 8.5 14 4.5 14 1 10.5; l 5 6.5 10.5 12; l 8 14 15 14",
            Tool::Picker => {
                "l 9 5 2.5 11.5 1.5 14.5 4.5 13.5 11 7; l 7.5 3.5 12.5 8.5; f 9 5 12.5 1 15 3.5 11 7"
            }
            Tool::Select => {
                "l 2 5 2 2 5 2; l 11 2 14 2 14 5; l 14 11 14 14 11 14; l 5 14 2 14 2 11; \
                             l 7 2 9 2; l 7 14 9 14; l 2 7 2 9; l 14 7 14 9"
            }
            Tool::Place => OBJECTS.figures,
            Tool::Objects => "p 3.5 1.5 13 9.5 8.5 10 6.5 14.5 3.5 14.5 3.5 13",
            Tool::Role(role) => return Icon { frame: TILE_FRAME, ..Icon::of_roles(role) },
        })
    }

    /// The same, turned so that its right side faces `way`.
    pub fn facing(self, way: Vec2) -> Icon {
        Icon { way, ..self }
    }

    /// Draws it as large as fits in the middle of `rect`.
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let unit = rect.size().min_elem() / 16.0;
        let corner = (rect.center() - vec2(8.0, 8.0) * unit).round() + vec2(0.5, 0.5);
        let stroke = Stroke::new(1.25, colour);
        for (kind, numbers, way) in self.figures() {
            let point = |pair: &[f32]| {
                corner + (vec2(8.0, 8.0) + way * (pair[0] - 8.0) - way.rot90() * (pair[1] - 8.0)) * unit
            };
            let points: Vec<Pos2> = numbers.chunks_exact(2).map(point).collect();
            painter.add(match kind {
                "l" => Shape::line(points, stroke),
                "p" => Shape::closed_line(points, stroke),
                "f" => Shape::convex_polygon(points, colour, Stroke::NONE),
                "o" => Shape::circle_stroke(points[0], numbers[2] * unit, stroke),
                _ => Shape::circle_filled(points[0], numbers[2] * unit, colour),
            });
        }
    }

    fn figures(self) -> impl Iterator<Item = (&'static str, Vec<f32>, Vec2)> {
        [(self.figures, self.way), (self.frame, Vec2::X)].into_iter().flat_map(|(all, way)| {
            all.split_terminator(';').map(move |figure| {
                let (kind, numbers) = figure.trim().split_at(1);
                (kind, numbers.split_whitespace().flat_map(str::parse).collect(), way)
            })
        })
    }
}
