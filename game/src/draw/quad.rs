//! The shapes that the renderer deals in.

use macroquad::math::{DVec2, I64Vec2, Vec2, vec2};
use rungs_shared::map::Area;

/// Red, green, blue and alpha from 0 to 1, with the alpha premultiplied.
pub type Tint = [f32; 4];

pub const UNTINTED: Tint = [1.0; 4];

/// Far past any map, and far short of overflow.
const FAR: f64 = 1e15;

/// The nearest whole pixel. A half goes up on both sides of zero, as in Tiled.
#[inline]
pub fn nearest(point: DVec2) -> I64Vec2 {
    // A cast and a comparison, as `floor` is a library call on plain x86-64 and this runs for every tile.
    let point = (point + 0.5).clamp(DVec2::splat(-FAR), DVec2::splat(FAR));
    let towards_zero = point.as_i64vec2();
    towards_zero - I64Vec2::from(towards_zero.as_dvec2().cmpgt(point))
}

/// A rectangle of whole pixels or cells, from `min` up to but not including `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub min: I64Vec2,
    pub max: I64Vec2,
}

impl Block {
    pub fn new(min: I64Vec2, size: I64Vec2) -> Block {
        Block { min, max: min + size }
    }

    /// From x, y, width and height.
    pub fn of(numbers: [impl Into<i64>; 4]) -> Block {
        let [x, y, width, height] = numbers.map(Into::into);
        Block::new(I64Vec2::new(x, y), I64Vec2::new(width, height))
    }

    pub fn size(self) -> I64Vec2 {
        self.max - self.min
    }

    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    pub fn has(self, point: I64Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn within(self, other: Block) -> Block {
        Block { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn moved(self, by: I64Vec2) -> Block {
        Block { min: self.min + by, max: self.max + by }
    }

    pub fn times(self, factor: i64) -> Block {
        Block { min: self.min * factor, max: self.max * factor }
    }

    /// The squares that it touches in a grid of squares of this side.
    #[inline]
    pub fn squares(self, side: i64) -> Block {
        let divided = |point: I64Vec2| point.div_euclid(I64Vec2::splat(side));
        Block { min: divided(self.min), max: divided(self.max + (side - 1)) }
    }

    /// Each of its points, row by row.
    pub fn points(self) -> impl Iterator<Item = I64Vec2> {
        (self.min.y..self.max.y).flat_map(move |y| (self.min.x..self.max.x).map(move |x| I64Vec2::new(x, y)))
    }
}

impl From<Area> for Block {
    fn from(area: Area) -> Block {
        Block::of([area.x.into(), area.y.into(), i64::from(area.width), area.height.into()])
    }
}

/// A rectangle in a map's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub min: DVec2,
    pub max: DVec2,
}

impl Extent {
    pub fn union(self, other: Extent) -> Extent {
        Extent { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(self, other: Extent) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn moved(self, by: DVec2) -> Extent {
        Extent { min: self.min + by, max: self.max + by }
    }

    /// Every whole pixel or cell that it touches once it is scaled, and at most one more on each side.
    pub fn covering(self, scale: DVec2) -> Block {
        Block { min: nearest(self.min * scale - 0.5), max: nearest(self.max * scale + 0.5) }
    }
}

/// A corner of a quad, as the shader reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// In pixels of the surface.
    pub position: [f32; 2],
    /// As fractions of the texture.
    pub source: [f32; 2],
    /// How far a quarter of a pixel is in the texture.
    pub quarter_pixel: [f32; 2],
}

/// A rectangle of a texture, somewhere on a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub vertices: [Vertex; 4],
    pub tint: Tint,
}

impl Quad {
    /// Puts the texture from `source[0]` to `source[1]` on `corners`, clockwise from the source's top left.
    #[inline]
    pub fn new(corners: [Vec2; 4], [from, to]: [Vec2; 2], quarter_pixel: Vec2, tint: Tint) -> Quad {
        let vertex = |position: Vec2, source: Vec2| Vertex {
            position: position.into(),
            source: source.into(),
            quarter_pixel: quarter_pixel.into(),
        };
        let [a, b, c, d] = corners;
        Quad {
            vertices: [
                vertex(a, from),
                vertex(b, vec2(to.x, from.y)),
                vertex(c, to),
                vertex(d, vec2(from.x, to.y)),
            ],
            tint,
        }
    }
}
