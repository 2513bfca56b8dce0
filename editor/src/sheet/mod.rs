//! Turns a bare picture into a tileset: gives its tiles roles, shapes, terrains and animations.

mod shapes;
mod sizing;
mod templates;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, ensure};
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Gid, Map, TerrainSet, Tileset};
use rungs_shared::understand::tile_roles;
pub use shapes::{SHAPES, TileShape};
pub use sizing::Sizing;
pub use templates::{TEMPLATES, Template};

use crate::cell::{Block, Cell};
use crate::document::{Document, tile_ids};
use crate::tools::roles;

/// What can be done to a tileset. Areas and cells are those of its [`TileTable`].
#[derive(Clone, Debug)]
pub enum SheetEdit {
    /// Gives the tiles a role, or takes it away if all have it.
    Mark(Area, Roles),
    Shape(Area, &'static TileShape),
    /// Makes a terrain of the tiles under a template whose top left is at a cell.
    Terrain(Cell, &'static Template),
    /// By the index of the set.
    RenameTerrain(usize, String),
    RemoveTerrain(usize),
    /// The first tile plays them all, each for some milliseconds. One tile alone stands still again.
    Animate(Area, u32),
    FitToGrid(bool),
    Remove,
}

/// A tileset's tiles laid out in rows, as its picture has them.
pub struct TileTable {
    first_gid: u32,
    ids: Vec<u32>,
    pub area: Area,
}

impl TileTable {
    pub fn of(map: &Map, tileset: &Tileset) -> TileTable {
        let (ids, columns) = (tile_ids::listed(map, tileset), tile_ids::palette_columns(tileset));
        let area = Area { x: 0, y: 0, width: columns, height: (ids.len() as u32).div_ceil(columns) };
        TileTable { first_gid: tileset.first_gid, ids, area }
    }

    pub fn count(&self) -> usize {
        self.ids.len()
    }

    pub fn id(&self, cell: Cell) -> Option<u32> {
        self.ids.get(self.area.index(cell.x, cell.y)?).copied()
    }

    pub fn gid(&self, cell: Cell) -> Gid {
        self.id(cell).map_or(Gid::EMPTY, |id| Gid(self.first_gid + id))
    }

    pub fn cell_of(&self, gid: Gid) -> Option<Cell> {
        let index = self.ids.binary_search(&gid.id().checked_sub(self.first_gid)?).ok()? as u32;
        Some(Cell::new((index % self.area.width) as i32, (index / self.area.width) as i32))
    }

    /// Row by row.
    fn ids_in(&self, area: Area) -> Vec<u32> {
        area.intersection(self.area).cells().filter_map(|cell| self.id(cell)).collect()
    }
}

impl SheetEdit {
    pub fn step_name(&self) -> &'static str {
        match self {
            SheetEdit::Mark(..) => "Mark tiles",
            SheetEdit::Shape(..) => "Shape tiles",
            SheetEdit::Terrain(..) => "Make a terrain",
            SheetEdit::RenameTerrain(..) => "Rename terrain",
            SheetEdit::RemoveTerrain(_) => "Remove terrain",
            SheetEdit::Animate(..) => "Animate tile",
            SheetEdit::FitToGrid(_) => "Size tiles",
            SheetEdit::Remove => "Remove tileset",
        }
    }

    /// Carries it out on the tileset at `index`. After an error nothing has changed.
    pub fn apply(self, document: &mut Document, index: usize) -> Result<()> {
        let tileset = document.map().tilesets.get(index).context("This map has no tileset yet")?.clone();
        ensure!(!tileset.missing || matches!(self, SheetEdit::Remove), "This tileset's file is missing");
        let table = TileTable::of(document.map(), &tileset);
        match self {
            SheetEdit::Mark(area, role) => {
                let (ids, has) = (table.ids_in(area), |&id: &u32| tile_roles(&tileset, id).contains(role));
                let all_have = ids.iter().all(has);
                for id in ids.iter().filter(|id| has(id) == all_have) {
                    roles::toggle(document, None, Gid(tileset.first_gid + id), role);
                }
            }
            SheetEdit::Shape(area, shape) => {
                for id in table.ids_in(area) {
                    document.edit_tile(index, id, |tile| tile.shapes = shape.objects(tileset.tile_size(id)));
                    make_ground(document, &tileset, id);
                }
            }
            SheetEdit::Terrain(corner, template) => {
                let mut set = template.laid(&table, corner)?;
                set.tiles.keys().for_each(|&id| make_ground(document, &tileset, id));
                document.edit_tileset(index, |settings| {
                    // A template that is laid again takes the place of the one that missed.
                    let overlaps = |old: &TerrainSet| old.tiles.keys().any(|id| set.tiles.contains_key(id));
                    settings.terrains.retain(|old| old.terrains.len() > 1 || !overlaps(old));
                    let name = free_name(&settings.terrains);
                    rename(&mut set, name);
                    settings.terrains.push(set);
                });
            }
            SheetEdit::RenameTerrain(set, name) => document.edit_tileset(index, |settings| {
                settings.terrains.get_mut(set).into_iter().for_each(|set| rename(set, name.clone()));
            }),
            SheetEdit::RemoveTerrain(set) if set < tileset.terrains.len() => {
                document.edit_tileset(index, |settings| _ = settings.terrains.remove(set));
            }
            SheetEdit::RemoveTerrain(_) => {}
            SheetEdit::Animate(area, milliseconds) => {
                let ids = table.ids_in(area);
                let frames = ids.iter().filter(|_| ids.len() > 1).map(|&id| (id, milliseconds)).collect();
                if let Some(&first) = ids.first() {
                    document.edit_tile(index, first, |tile| tile.animation = frames);
                }
            }
            SheetEdit::FitToGrid(fits) => {
                document.edit_tileset(index, |settings| settings.fit_to_grid = fits)
            }
            SheetEdit::Remove => document.remove_tileset(index),
        }
        Ok(())
    }
}

/// Makes a tile solid, unless it is something else already. A shape or a terrain alone would block nothing.
fn make_ground(document: &mut Document, tileset: &Tileset, id: u32) {
    if tile_roles(tileset, id).is_empty() {
        roles::toggle(document, None, Gid(tileset.first_gid + id), Roles::SOLID);
    }
}

fn free_name(sets: &[TerrainSet]) -> String {
    let mut names = ["Ground".to_owned()].into_iter().chain((2..).map(|number| format!("Ground {number}")));
    names.find(|name| sets.iter().all(|set| set.name != *name)).unwrap_or_default()
}

/// The palette shows the name of a terrain, and Tiled that of its set, so a set of one has one name.
fn rename(set: &mut TerrainSet, name: String) {
    if let [(own, _)] = &mut set.terrains[..] {
        own.clone_from(&name);
    }
    set.name = name;
}
