//! The brushes that build a slope, a ledge and the like in one drag, and the tiles that each finds for it in a map.

use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Gid, Map, Properties, Tileset};
use rungs_shared::understand::{TileUse, tile_roles};

use super::material::{MaterialBrush, Supplies};
use super::pieces::Pieces;
use super::roles::TileUsage;
use super::slope::Slopes;
use super::terrain::Terrain;
use crate::cell::{Block, Cell, Span};
use crate::document::{Patch, tile_ids, tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    Slope,
    Ledge,
    Spikes,
    Rail,
    Net,
    Rope,
}

/// One row of [`STRUCTURES`].
pub struct StructureRow {
    pub structure: Structure,
    pub name: &'static str,
    pub key: &'static str,
    /// The role of what it builds.
    pub role: Roles,
    pub hint: &'static str,
    /// In the figures of the editor's icons.
    pub icon: &'static str,
}

pub const STRUCTURES: [StructureRow; 6] = [
    StructureRow {
        structure: Structure::Slope,
        name: "Slope",
        key: "A",
        role: Roles::SOLID,
        hint: "Drag from the foot of a slope to its top. The ground under it is filled in.",
        icon: "p 1 14 15 3 15 14; f 1 14 15 3 15 6 4.8 14",
    },
    StructureRow {
        structure: Structure::Ledge,
        name: "Ledge",
        key: "D",
        role: Roles::ONE_WAY,
        hint: "Drag sideways to draw a ledge that can be jumped through from below.",
        icon: "f 0.5 3 15.5 3 15.5 6 0.5 6; l 8 15 8 9; l 5 11.5 8 8.5 11 11.5",
    },
    StructureRow {
        structure: Structure::Spikes,
        name: "Spikes",
        key: "W",
        role: Roles::HAZARD,
        hint: "Drag along a floor, a ceiling or a wall. The spikes point away from it.",
        icon: "f 0.5 14 3 5 5.5 14; f 5.5 14 8 5 10.5 14; f 10.5 14 13 5 15.5 14",
    },
    StructureRow {
        structure: Structure::Rail,
        name: "Rail",
        key: "Q",
        role: Roles::LADDER,
        hint: "Drag sideways under a ceiling to draw a rail, which is crossed hand over hand.",
        icon: "l 0 4 16 4; l 4 4 4 7; l 12 4 12 7; o 4 9.5 2.5; o 12 9.5 2.5",
    },
    StructureRow {
        structure: Structure::Net,
        name: "Net",
        key: "C",
        role: Roles::LADDER,
        hint: "Drag a box to hang a net, which is climbed in every direction.",
        icon: "p 1 1 15 1 15 15 1 15; p 8 1 15 8 8 15 1 8; l 1 1 15 15; l 15 1 1 15",
    },
    StructureRow {
        structure: Structure::Rope,
        name: "Rope",
        key: "9",
        role: Roles::LADDER,
        hint: "Drag up or down to hang a rope, a vine or a chain.",
        icon: "l 3 1 13 1; l 8 1 7 4 9 8 7.5 12; d 7.5 13.5 2",
    },
];

impl Structure {
    pub fn about(self) -> &'static StructureRow {
        &STRUCTURES[self as usize]
    }

    /// The corner of what a drag builds that is opposite its start.
    pub fn far_corner(self, start: Cell, end: Cell) -> Cell {
        let is_upright = match self {
            Structure::Slope | Structure::Net => return end,
            Structure::Ledge | Structure::Rail => false,
            Structure::Rope => true,
            Structure::Spikes => start.y.abs_diff(end.y) > start.x.abs_diff(end.x),
        };
        if is_upright { Cell::new(start.x, end.y) } else { Cell::new(end.x, start.y) }
    }
}

/// The tiles that a structure is built from.
pub enum Kit {
    Slopes(Slopes),
    Row(Pieces),
    Column(Pieces),
    Spikes { standing: Gid, hanging: Gid },
    Terrain(Terrain),
    Block(Gid),
}

impl Kit {
    /// The best that a map has. Where it has no rail, net or rope, its ladder stands in.
    pub fn find(map: &Map, usage: &TileUsage, structure: Structure) -> Option<Kit> {
        let search = Search { map, usage, role: structure.about().role };
        let ladder = || Supplies::find(map, usage, MaterialBrush::LADDER).pieces.map(|[pieces, _]| pieces);
        match structure {
            Structure::Slope => Some(Slopes::of(map)).filter(|slopes| !slopes.is_empty()).map(Kit::Slopes),
            Structure::Ledge => search.ledge().map(Kit::Row),
            Structure::Spikes => search.spikes(),
            Structure::Rail => {
                let lying = || Some(Pieces::all(Gid(ladder()?.sample().id() | Gid::FLIP_DIAGONAL)));
                search.named("railPiece").or_else(lying).map(Kit::Row)
            }
            Structure::Net => Terrain::with_role(map, Roles::LADDER)
                .next()
                .map(Kit::Terrain)
                .or_else(|| Some(Kit::Block(ladder()?.sample()))),
            Structure::Rope => search.named("ropePiece").or_else(ladder).map(Kit::Column),
        }
    }

    /// The tile that stands for them all.
    pub fn sample(&self, map: &Map) -> Gid {
        match self {
            Kit::Slopes(slopes) => {
                let hill = slopes.hill(Cell::default(), Cell::default(), 1);
                hill.first().and_then(|&(_, slope)| slope).map_or(Gid::EMPTY, |slope| slope.gid)
            }
            Kit::Row(pieces) | Kit::Column(pieces) => pieces.sample(),
            Kit::Spikes { standing: gid, .. } | Kit::Block(gid) => *gid,
            Kit::Terrain(terrain) => terrain.tiles(map).map_or(Gid::EMPTY, |tiles| tiles.picture()),
        }
    }

    /// The tiles for the open cells of an area. Slopes shape the ground instead, so they give none.
    pub fn patch(&self, map: &Map, cells: &Cells, area: Area, is_solid: impl Fn(Cell) -> bool) -> Patch {
        let open = || area.cells().filter(|&cell| !is_solid(cell));
        match *self {
            Kit::Slopes(_) => Patch::default(),
            Kit::Row(pieces) => pieces.row(cells, area, &is_solid),
            Kit::Column(pieces) => {
                let Some(top) = open().next() else { return Patch::default() };
                let below = top.line_to(area.last()).take_while(|&cell| !is_solid(cell));
                pieces.ladder(cells, top.area_to(below.last().unwrap_or(top)))
            }
            Kit::Spikes { standing, hanging } => {
                let [floor, ceiling] = [((0, 1), standing), ((0, -1), hanging)];
                let turned = |flip: u32| Gid(standing.0 ^ Gid::FLIP_DIAGONAL ^ flip);
                let [left, right] = [((-1, 0), turned(Gid::FLIP_X)), ((1, 0), turned(0))];
                let holds = if area.height > 1 {
                    [left, right, floor, ceiling]
                } else {
                    [floor, ceiling, left, right]
                };
                let held = |cell: Cell| holds.into_iter().find(|&((x, y), _)| is_solid(cell.moved(x, y)));
                open().map(|cell| (cell, held(cell).map_or(standing, |(_, gid)| gid))).collect()
            }
            Kit::Terrain(terrain) => {
                let shape = Span::of(open());
                terrain.tiles(map).map(|tiles| tiles.patch_by_cells(cells, &shape, true)).unwrap_or_default()
            }
            Kit::Block(gid) => open().map(|cell| (cell, gid)).collect(),
        }
    }
}

struct Search<'a> {
    map: &'a Map,
    usage: &'a TileUsage,
    role: Roles,
}

impl<'a> Search<'a> {
    /// The tiles of a tileset that have just the role.
    fn marked(&self, tileset: &'a Tileset) -> Vec<(Gid, &'a Properties)> {
        let tiles = tileset.tiles.range(..tile_ids::room(self.map, tileset));
        let marked = tiles.filter(|&(&id, _)| tile_roles(tileset, id) == self.role);
        marked.map(|(id, tile)| (Gid(tileset.first_gid + id), &tile.properties)).collect()
    }

    fn named(&self, property: &str) -> Option<Pieces> {
        self.map.tilesets.iter().find_map(|tileset| Pieces::named_by(&[property], &self.marked(tileset)))
    }

    /// The tile with the role that is seen most in the map, or else the first in its tilesets.
    fn favourite(&self) -> Option<Gid> {
        let is_it = |tile: &TileUse| tile.roles == self.role;
        let is_seen = |&layer: &u32| {
            tree::placed(self.map, Some(layer)).is_some_and(|it| it.visible && it.layer.cells().is_some())
        };
        let layer = self.usage.layers_with(is_it).into_iter().find(is_seen);
        let used = layer.and_then(|layer| self.usage.favourites(layer, is_it).first().copied());
        used.or_else(|| self.map.tilesets.iter().find_map(|tileset| Some(self.marked(tileset).first()?.0)))
    }

    /// With no names, three or four marked tiles side by side are a left end, a middle, a right end and a single.
    fn ledge(&self) -> Option<Pieces> {
        let favourite = self.favourite()?;
        let tileset = self.map.tile(favourite)?.0;
        let marked = self.marked(tileset);
        let guessed = || {
            let gids: Vec<Gid> = marked.iter().map(|&(gid, _)| gid).collect();
            let row = |gid: &Gid| (gid.0 - tileset.first_gid).checked_div(tileset.columns);
            let mut runs = gids.chunk_by(|one, next| one.0 + 1 == next.0 && row(one) == row(next));
            match *runs.find(|run| run.contains(&favourite))? {
                [left, middle, right] => Some(Pieces::of_row([left, middle, right, middle])),
                [left, middle, right, single] => Some(Pieces::of_row([left, middle, right, single])),
                _ => None,
            }
        };
        Pieces::named_by(&["ledgePiece"], &marked).or_else(guessed).or(Some(Pieces::all(favourite)))
    }

    /// A tile hangs if its shapes lie in the upper part of it. Either kind is upturned to make the other.
    fn spikes(&self) -> Option<Kit> {
        let favourite = self.favourite()?;
        let tileset = self.map.tile(favourite)?.0;
        let hangs = |gid: Gid| {
            let bounds = self.map.tile_data(gid)?.shapes.iter().map(|shape| shape.bounds(self.map));
            let (top, bottom) =
                bounds.map(|it| (it[1], it[3])).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            Some(top + bottom < f64::from(tileset.tile_height) - 1.0)
        };
        let is_hanging = hangs(favourite) == Some(true);
        let other = self.marked(tileset).into_iter().find(|&(gid, _)| hangs(gid) == Some(!is_hanging));
        let other = other.map_or(Gid(favourite.0 ^ Gid::FLIP_Y), |(gid, _)| gid);
        let (standing, hanging) = if is_hanging { (other, favourite) } else { (favourite, other) };
        Some(Kit::Spikes { standing, hanging })
    }
}
