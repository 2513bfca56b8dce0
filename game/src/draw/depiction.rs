//! Finds what pictures a map has for a cell of the level's ground.
//!
//! Mostly that is a tile with the same role. But a map may give roles by objects or a hidden layer, over art that
//! has none, and then the art is known by where else it is used.

use macroquad::math::{DVec2, IVec2};
use rungs_shared::Level;
use rungs_shared::geometry::Rect;
use rungs_shared::level::{Origin, Roles};
use rungs_shared::map::{Gid, Map};
use rustc_hash::FxHashMap;

use super::plan::{Art, DrawnLayer};
use super::quad::{Block, Extent, nearest};
use super::tiles::grid_size;

/// A tile with no role is the picture of one if at least one in this many of its cells have that role.
const TRACING: usize = 3;

/// The roles whose pictures are always shown as the map has them.
pub const STEADY: Roles = Roles::LADDER.union(Roles::WATER);

/// A tile or a tile object, with the place of its layer among those drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(super) layer: usize,
    pub origin: Origin,
}

/// How a map shows one role in one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Depiction {
    pub pictures: Vec<Picture>,
    /// Whether it is an object with nothing at all to show for it.
    pub is_bare: bool,
}

/// A map as it is drawn, and the level that was made of it.
#[derive(Clone, Copy)]
pub(super) struct Canvas<'a> {
    pub map: &'a Map,
    pub level: &'a Level,
    pub layers: &'a [DrawnLayer],
    pub roles: &'a dyn Fn(u32, Gid) -> Roles,
}

/// What has been found out so far about one map and its level.
#[derive(Default)]
pub struct Depictions {
    cells: FxHashMap<(IVec2, Roles), Depiction>,
    /// For a layer and some roles: each tile's cells that have one of them, and all its cells.
    tallies: FxHashMap<(usize, Roles), FxHashMap<u32, [usize; 2]>>,
}

impl Depictions {
    pub(super) fn of(&mut self, canvas: Canvas, cell: IVec2, role: Roles) -> &Depiction {
        if !self.cells.contains_key(&(cell, role)) {
            let is_provided = canvas.needs_no_stand_in(cell, role);
            // Most cells end here, as the pictures of what never changes are not needed.
            let is_settled = is_provided && STEADY.contains(role);
            let pictures = if is_settled { Vec::new() } else { self.pictures(canvas, cell, role) };
            // An object is often drawn a little past the end of its art.
            let is_bare = pictures.is_empty()
                && !is_provided
                && [cell - IVec2::Y, cell + IVec2::Y]
                    .into_iter()
                    .all(|next| !canvas.has(next, role) || self.pictures(canvas, next, role).is_empty());
            self.cells.insert((cell, role), Depiction { pictures, is_bare });
        }
        &self.cells[&(cell, role)]
    }

    fn pictures(&mut self, canvas: Canvas, cell: IVec2, role: Roles) -> Vec<Picture> {
        let grid = &canvas.level.grid;
        let mut wanted = role;
        if !STEADY.contains(role) {
            wanted |= grid.material(cell.x, cell.y).covered(grid.roles(cell.x, cell.y) & Roles::FLOORS);
        }
        let candidates = canvas.pictures_in(cell);
        let roles = |&(picture, gid): &(Picture, Gid)| (canvas.roles)(canvas.layers[picture.layer].id, gid);
        let mut found: Vec<_> = candidates.iter().filter(|it| roles(it).intersects(wanted)).collect();
        if found.is_empty() {
            found.extend(candidates.iter().filter(|it| self.traces(canvas, it.0, it.1, wanted)));
        }
        found.into_iter().map(|&(picture, _)| picture).collect()
    }

    /// Whether a picture goes where some roles go, as against being the wall behind them.
    fn traces(&mut self, canvas: Canvas, picture: Picture, gid: Gid, wanted: Roles) -> bool {
        let drawn = &canvas.layers[picture.layer];
        if let Some(placed) = drawn.object(picture.origin) {
            let mut cells = cells_under(canvas.map, drawn, placed.extent()).points();
            return cells.all(|cell| canvas.has(cell.as_ivec2(), wanted));
        }
        let tally = self.tallies.entry((picture.layer, wanted)).or_insert_with(|| {
            let (mut tally, shift) = (FxHashMap::<u32, [usize; 2]>::default(), canvas.shift_of(drawn));
            let Some(cells) = drawn.cells(canvas.map) else { return tally };
            for (y, row) in cells.rows() {
                for (x, gid) in (cells.area().x..).zip(row).filter(|(_, gid)| !gid.is_empty()) {
                    let [with_role, all] = tally.entry(gid.id()).or_default();
                    *with_role += usize::from(canvas.has(IVec2::new(x, y) + shift, wanted));
                    *all += 1;
                }
            }
            tally
        });
        tally.get(&gid.id()).is_some_and(|[with_role, all]| with_role * TRACING >= *all)
    }
}

impl Canvas<'_> {
    fn has(&self, cell: IVec2, roles: Roles) -> bool {
        self.level.grid.roles(cell.x, cell.y).intersects(roles)
    }

    /// The cells by which a layer is moved.
    fn shift_of(&self, drawn: &DrawnLayer) -> IVec2 {
        nearest(drawn.style.offset / grid_size(self.map)).as_ivec2()
    }

    /// The layers that keep their place on the ground as the view moves.
    fn fixed_layers(&self) -> impl Iterator<Item = (usize, &DrawnLayer)> {
        self.layers.iter().enumerate().filter(|(_, drawn)| drawn.style.parallax == DVec2::ONE)
    }

    /// All that is drawn in a cell, from the back, but for things such as coins.
    fn pictures_in(&self, cell: IVec2) -> Vec<(Picture, Gid)> {
        let mut found = Vec::new();
        for (layer, drawn) in self.fixed_layers() {
            let IVec2 { x, y } = cell - self.shift_of(drawn);
            if let Some(gid) =
                drawn.cells(self.map).map(|cells| cells.get(x, y)).filter(|gid| !gid.is_empty())
            {
                found.push((Picture { layer, origin: Origin::Cell { layer: drawn.id, x, y } }, gid));
            }
            for (id, placed) in drawn.objects() {
                if cells_under(self.map, drawn, placed.extent()).has(cell.into()) {
                    found.push((Picture { layer, origin: Origin::TileObject(*id) }, placed.gid));
                }
            }
        }
        found.retain(|(picture, _)| Some(picture.origin) != self.level.spawn_picture);
        self.level.each_thing(Rect::of_cell(cell.x.into(), cell.y.into()), |_, thing| {
            found.retain(|(picture, _)| picture.origin != thing.origin);
        });
        found
    }

    /// Whether the role is a tile's, even a hidden one's, or may be part of a painting of the whole level.
    fn needs_no_stand_in(&self, cell: IVec2, role: Roles) -> bool {
        let is_a_tile = self.map.all_layers().any(|layer| {
            let gid = layer.cells().map(|cells| cells.get(cell.x, cell.y)).filter(|gid| !gid.is_empty());
            gid.is_some_and(|gid| (self.roles)(layer.id, gid).contains(role))
        });
        let is_painted = |drawn: &DrawnLayer| match drawn.art {
            Art::Image { sprite, repeat } if !repeat.any() => {
                let extent = Extent { min: sprite.source.min.as_dvec2(), max: sprite.source.max.as_dvec2() };
                cells_under(self.map, drawn, extent).has(cell.into())
            }
            _ => false,
        };
        is_a_tile || role == Roles::LADDER && self.fixed_layers().any(|(_, drawn)| is_painted(drawn))
    }
}

/// The cells that a part of a layer mostly covers, and at least the one under its middle.
pub(super) fn cells_under(map: &Map, drawn: &DrawnLayer, extent: Extent) -> Block {
    let Extent { min, max } = extent.moved(drawn.style.offset);
    let [min, max] = [min, max].map(|corner| corner / grid_size(map));
    let middle = nearest((min + max) / 2.0 - 0.5);
    Block { min: nearest(min).min(middle), max: nearest(max).max(middle + 1) }
}
