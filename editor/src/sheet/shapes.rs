//! The collision shapes that a tile can be given with one click.

use rungs_shared::map::{Object, Shape};

#[derive(Debug, PartialEq)]
pub struct TileShape {
    pub name: &'static str,
    /// Clockwise, as fractions of the tile.
    pub corners: &'static [[f64; 2]],
}

const WHOLE: &[[f64; 2]] = &[[0., 0.], [1., 0.], [1., 1.], [0., 1.]];

pub const SHAPES: &[TileShape] = &[
    TileShape { name: "Slope up", corners: &[[0., 1.], [1., 0.], [1., 1.]] },
    TileShape { name: "Slope down", corners: &[[0., 0.], [1., 1.], [0., 1.]] },
    TileShape { name: "Gentle slope up, low half", corners: &[[0., 1.], [1., 0.5], [1., 1.]] },
    TileShape { name: "Gentle slope up, high half", corners: &[[0., 0.5], [1., 0.], [1., 1.], [0., 1.]] },
    TileShape { name: "Gentle slope down, high half", corners: &[[0., 0.], [1., 0.5], [1., 1.], [0., 1.]] },
    TileShape { name: "Gentle slope down, low half", corners: &[[0., 0.5], [1., 1.], [0., 1.]] },
    TileShape { name: "Bottom half", corners: &[[0., 0.5], [1., 0.5], [1., 1.], [0., 1.]] },
    TileShape { name: "Top half", corners: &[[0., 0.], [1., 0.], [1., 0.5], [0., 0.5]] },
    TileShape { name: "Left half", corners: &[[0., 0.], [0.5, 0.], [0.5, 1.], [0., 1.]] },
    TileShape { name: "Right half", corners: &[[0.5, 0.], [1., 0.], [1., 1.], [0.5, 1.]] },
    TileShape { name: "Whole tile", corners: WHOLE },
];

impl TileShape {
    /// As Tiled's collision editor would store it on a tile of this size. A whole tile needs none.
    pub fn objects(&self, size: [u32; 2]) -> Vec<Object> {
        let pixels = |corner: &[f64; 2]| [0, 1].map(|axis| corner[axis] * f64::from(size[axis]));
        let (corners, first) =
            (Vec::from_iter(self.corners.iter().map(pixels)), Object { id: 1, ..Object::default() });
        match corners[..] {
            _ if self.corners == WHOLE => Vec::new(),
            [[x, y], [_, top], [right, bottom], _] if y == top => {
                vec![Object { x, y, width: right - x, height: bottom - y, ..first }]
            }
            _ => vec![Object { shape: Shape::Polygon(corners), ..first }],
        }
    }
}
