//! Chooses places for decoration: what stands goes on level ground, and what hangs under a ceiling.

use std::collections::HashMap;

use egui::Vec2;
use rungs_shared::level::{Class, Grid, Roles};
use rungs_shared::map::{Area, Cells, Gid, Layer, Map, Properties};
use rungs_shared::understand::object_class;

use super::objects::Figure;
use super::pieces::Pieces;
use super::props::{self, Place, Prop};
use super::roles::TileUsage;
use crate::cell::{Block, Cell};
use crate::document::{Patch, tile_ids, tree};

/// The layer that scattering owns. The word "decoration" in its name keeps any tile on it from being ground.
pub const LAYER: &str = "Scattered decoration";

/// A ledge that is higher above the ground than this gets no posts.
const LONGEST_POST: i32 = 7;
/// What flies stays within this many cells of the ground.
const HIGHEST_FLIGHT: i32 = 4;
/// The cells that are left between two large props.
const GAP: u32 = 2;
/// An object that covers more cells than this is a region, and hides nothing.
const LARGEST_THING: f32 = 24.0;

/// Props are placed from the largest to the smallest. Each row is a place, a least number of cells, and the chance
/// of such a prop at each spot where one fits.
const PASSES: [(Place, u64, f64); 8] = [
    (Place::Floor, 9, 0.35),
    (Place::Ceiling, 2, 0.14),
    (Place::Wall, 9, 0.02),
    (Place::Floor, 2, 0.26),
    (Place::Wall, 1, 0.02),
    (Place::Floor, 1, 0.7),
    (Place::Ceiling, 1, 0.42),
    (Place::Air, 1, 0.025),
];

pub fn layer(map: &Map) -> Option<&Layer> {
    map.all_layers().find(|layer| layer.name == LAYER && layer.cells().is_some())
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Filling {
    #[default]
    Air,
    /// Plain, whole ground.
    Block,
    Ledge,
    /// Anything else that the hero can meet.
    Other,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    filling: Filling,
    has_wall: bool,
    has_prop: bool,
    /// An object that only the smallest props may stand behind.
    has_thing: bool,
    is_near_large_prop: bool,
}

/// What a part of a map holds, as decoration sees it.
pub struct Site {
    area: Area,
    spots: Vec<Spot>,
    props: Vec<Prop>,
    posts: Option<Pieces>,
}

impl Site {
    /// Looks at `area` and as far around it as a prop can reach, leaving out what was scattered before.
    pub fn survey(map: &Map, usage: &TileUsage, area: Area) -> Site {
        let props = Prop::all(map);
        let reach = props.iter().flat_map(|prop| prop.size).fold(LONGEST_POST as u32, u32::max) + 2;
        let area = area.with_margin(reach).intersection(tree::extent(map));
        let mut site =
            Site { area, spots: vec![Spot::default(); area.count() as usize], props, posts: posts(map) };
        let (own, mut kinds) = (layer(map).map(|layer| layer.id), HashMap::new());
        for (cell, tile, roles) in usage.tiles_in(map, area, Vec2::ZERO).filter(|it| Some(it.1.layer) != own)
        {
            let (is_whole, is_prop) = *kinds.entry(tile.gid.id()).or_insert_with(|| {
                let is_prop = site.props.iter().any(|prop| prop.part(Gid(tile.gid.id())).is_some());
                (map.tile_data(tile.gid).is_none_or(|tile| tile.shapes.is_empty()), is_prop)
            });
            site.change(cell.area(), |spot| match roles {
                _ if roles.is_empty() && is_prop => spot.has_prop = true,
                _ if roles.is_empty() => spot.has_wall = true,
                Roles::SOLID if is_whole => spot.filling = Filling::Block,
                Roles::ONE_WAY if spot.filling == Filling::Air => spot.filling = Filling::Ledge,
                _ if spot.filling != Filling::Block => spot.filling = Filling::Other,
                _ => {}
            });
        }
        let is_coin = |object| object_class(map, object) == Some(Class::Coin);
        let things = tree::objects(map)
            .filter(|placed| !is_coin(placed.object))
            .map(|placed| Figure::of(map, placed).bounds.shrink(0.05));
        for bounds in things.filter(|bounds| bounds.area() <= LARGEST_THING) {
            site.change(Cell::under(bounds.min).area_to(Cell::under(bounds.max)), |spot| {
                spot.has_thing = true
            });
        }
        site
    }

    /// Adds the ground that is not seen as tiles: that of objects and of hidden layers.
    pub fn add_unseen(&mut self, grid: &Grid) {
        for (cell, spot) in self.area.cells().zip(&mut self.spots).filter(|it| it.1.filling == Filling::Air) {
            let roles = grid.roles(cell.x, cell.y);
            if !roles.is_empty() {
                let is_block = roles == Roles::SOLID && grid.filling(cell.x, cell.y) == Roles::SOLID;
                spot.filling = if is_block { Filling::Block } else { Filling::Other };
            }
        }
    }

    fn change(&mut self, area: Area, change: impl Fn(&mut Spot)) {
        for cell in area.intersection(self.area).cells() {
            self.area.index(cell.x, cell.y).into_iter().for_each(|index| change(&mut self.spots[index]));
        }
    }

    fn spot(&self, cell: Cell) -> Spot {
        let beyond = Spot { filling: Filling::Other, ..Spot::default() };
        self.area.index(cell.x, cell.y).map_or(beyond, |index| self.spots[index])
    }

    fn is(&self, cell: Cell, filling: Filling) -> bool {
        self.spot(cell).filling == filling
    }

    /// Whether a prop would be in the open there, and have what it stands on or hangs from.
    fn holds(&self, place: Place, area: Area) -> bool {
        let is_ground =
            |y: i32| Area { y, height: 1, ..area }.cells().all(|cell| self.is(cell, Filling::Block));
        let is_held = match place {
            Place::Floor => is_ground(area.bottom()),
            Place::Ceiling => is_ground(area.y - 1),
            Place::Wall => area.cells().all(|cell| self.spot(cell).has_wall),
            Place::Air => {
                (2..=HIGHEST_FLIGHT).any(|down| self.is(area.last().moved(0, down), Filling::Block))
            }
        };
        is_held && area.cells().all(|cell| self.is(cell, Filling::Air) && !self.spot(cell).has_prop)
    }

    /// The cells of a post from the end of a ledge down to the ground.
    fn post_under(&self, top: Cell) -> Option<Area> {
        let is_end =
            self.is(top, Filling::Ledge) && [-1, 1].iter().any(|&x| self.is(top.moved(x, 0), Filling::Air));
        let is_open = |cell: &Cell| is_end && self.is(*cell, Filling::Air) && !self.spot(*cell).has_prop;
        let foot = (1..=LONGEST_POST).map(|down| top.moved(0, down)).take_while(is_open).last()?;
        self.is(foot.moved(0, 1), Filling::Block).then(|| top.area_to(foot))
    }

    /// Whether both ends of the ledge at a cell can be held up, by a wall or by a post.
    fn is_balanced(&self, cell: Cell) -> bool {
        [-1, 1].into_iter().all(|way| {
            let ledge =
                (0..).map(|step| cell.moved(way * step, 0)).take_while(|&it| self.is(it, Filling::Ledge));
            let end = ledge.last().unwrap_or(cell);
            !self.is(end.moved(way, 0), Filling::Air) || self.post_under(end).is_some()
        })
    }

    /// Decoration for the empty cells of `area` on the scattered layer. The same seed gives the same.
    pub fn scatter(mut self, cells: &Cells, area: Area, seed: u32) -> Vec<Patch> {
        for cell in self.area.cells().filter(|cell| !cells.get(cell.x, cell.y).is_empty()) {
            self.change(cell.area(), |spot| spot.has_prop = true);
        }
        let (area, mut patches) = (area.intersection(self.area), Vec::new());
        if let Some(pieces) = self.posts {
            let post =
                |cell| self.post_under(cell).filter(|post| area.has(post.last()) && self.is_balanced(cell));
            for post in Vec::from_iter(area.cells().filter_map(post)) {
                patches.push(pieces.ladder(&Cells::default(), post));
                self.change(post, |spot| spot.has_prop = true);
            }
        }
        let mut left = std::mem::take(&mut self.props);
        for (pass, (place, least, chance)) in (0..).zip(PASSES) {
            let is_due = |prop: &mut Prop| prop.place == place && prop.area().count() >= least;
            let due: Vec<Prop> = left.extract_if(.., is_due).filter(|prop| prop.scatter > 0.0).collect();
            let (gap, mut last) = (if least > 4 { GAP } else { 0 }, Gid::EMPTY);
            for cell in area.cells().take_while(|_| !due.is_empty()) {
                let roll = cell.noise(seed.wrapping_mul(PASSES.len() as u32).wrapping_add(pass)) / chance;
                let fits = |prop: &&Prop| {
                    let own = prop.held_at(cell);
                    let is_clear = |spot: Spot| {
                        !(spot.has_thing && own.count() > 1 || spot.is_near_large_prop && gap > 0)
                    };
                    area.union(own) == area
                        && self.holds(place, own)
                        && own.cells().all(|cell| is_clear(self.spot(cell)))
                        && (prop.first != last || due.len() == 1)
                };
                let fitting: Vec<&Prop> = due.iter().take_while(|_| roll < 1.0).filter(fits).collect();
                let mut share = roll * fitting.iter().map(|prop| prop.scatter).sum::<f64>();
                let drawn = fitting.into_iter().find(|prop| {
                    share -= prop.scatter;
                    share < 0.0
                });
                let Some(prop) = drawn else { continue };
                let own = prop.held_at(cell);
                self.change(own, |spot| spot.has_prop = true);
                self.change(own.with_margin(gap), |spot| spot.is_near_large_prop |= gap > 0);
                patches.push(prop.patch(own));
                last = prop.first;
            }
        }
        patches
    }

    /// Erases what was scattered in or beside `area`, and has since been buried or lost its hold.
    pub fn stranded(&self, cells: &Cells, area: Area) -> [Patch; 2] {
        let near = area.with_margin(1).intersection(self.area);
        let is_loose = |&cell: &Cell| {
            props::at(&self.props, cells, cell).is_some_and(|(prop, own)| !self.holds(prop.place, own))
        };
        let is_post = |cell: &Cell| self.posts.is_some_and(|posts| posts.include(cells.get(cell.x, cell.y)));
        let is_loose_post = |&cell: &Cell| {
            let end = |way: i32| (0..).map(|step| cell.moved(0, way * step)).take_while(is_post).last();
            end(-1).zip(end(1)).is_some_and(|(top, foot)| self.post_under(top) != Some(top.area_to(foot)))
        };
        let columns = Area { y: self.area.y, height: self.area.height, ..near };
        [
            props::erased(&self.props, cells, near.cells().filter(is_loose)),
            columns.cells().filter(is_loose_post).map(|cell| (cell, Gid::EMPTY)).collect(),
        ]
    }
}

fn posts(map: &Map) -> Option<Pieces> {
    map.tilesets.iter().find_map(|tileset| {
        let tiles = tileset.tiles.range(..tile_ids::room(map, tileset));
        let tiles: Vec<(Gid, &Properties)> =
            tiles.map(|(id, tile)| (Gid(tileset.first_gid + id), &tile.properties)).collect();
        Pieces::named_by(&["postPiece"], &tiles)
    })
}
