//! Trees and other pictures of one or more tiles, which a tileset names so that they are handled whole.

use anyhow::{Context, Result, ensure};
use rungs_shared::map::{Area, Cells, Gid, Map, Properties, Tile, Tileset, Value};
use rungs_shared::understand::{as_number, property, same_name};

use super::objects::set_property;
use super::stamp::TileStamp;
use crate::cell::{Block, Cell};
use crate::document::{Change, Document, Patch, tile_ids};

/// How many the palette shows side by side.
pub const PROPS_A_ROW: usize = 3;

// The properties of a prop's top left tile.
const NAME: &str = "prop";
const SIZE: &str = "propSize";
const PLACE: &str = "propPlace";
const SCATTER: &str = "scatter";
/// The weight that a prop is given when it is named in the editor.
const USUAL_SCATTER: f64 = 3.0;

/// Where a prop belongs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Floor,
    Ceiling,
    Wall,
    Air,
}

impl Place {
    pub const ALL: [Place; 4] = [Place::Floor, Place::Ceiling, Place::Wall, Place::Air];

    pub fn name(self) -> &'static str {
        ["floor", "ceiling", "wall", "air"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub name: String,
    pub place: Place,
    /// How often it is scattered, against others of its size and place.
    pub scatter: f64,
    /// Its top left tile.
    pub first: Gid,
    pub size: [u32; 2],
    /// Those of its sheet.
    columns: u32,
}

impl Prop {
    /// The props of all a map's tilesets, place by place, the largest first.
    pub fn all(map: &Map) -> Vec<Prop> {
        let paintable = |tileset| {
            let end = Gid(Tileset::id_count(tileset).min(tile_ids::room(map, tileset)) + tileset.first_gid);
            Prop::of(tileset).filter(move |prop| prop.gid(prop.area().last()).0 < end.0)
        };
        let mut all: Vec<Prop> = map.tilesets.iter().flat_map(paintable).collect();
        all.sort_by_key(|prop| (prop.place as u8, std::cmp::Reverse(prop.area().count())));
        all
    }

    pub fn of(tileset: &Tileset) -> impl Iterator<Item = Prop> {
        tileset.tiles.iter().filter_map(|(&id, tile)| Prop::read(tileset, id, tile))
    }

    /// In a collection of pictures, each is a prop by its file's name.
    fn read(tileset: &Tileset, id: u32, tile: &Tile) -> Option<Prop> {
        let text = |name| match property(&tile.properties, name) {
            Some(Value::Text(text)) if !text.trim().is_empty() => Some(text.trim()),
            _ => None,
        };
        let of_file = || Some(tile.image.as_ref()?.path.file_stem()?.to_string_lossy().into_owned());
        let name = text(NAME).map(str::to_owned).or_else(of_file)?;
        let length = |text: &str| text.trim().parse::<u32>().ok().filter(|&length| length > 0);
        let size = text(SIZE).and_then(|size| size.split_once(['x', 'X', '×']));
        let [width, height] = size.map_or(Some([1, 1]), |(x, y)| Some([length(x)?, length(y)?]))?;
        let columns = tileset.columns.max(1);
        let rows = tileset.id_count().div_ceil(columns);
        let place =
            Place::ALL.into_iter().find(|it| text(PLACE).is_some_and(|own| same_name(own, it.name())));
        (width <= columns - id % columns && height <= rows - id / columns).then(|| Prop {
            name,
            place: place.unwrap_or_default(),
            scatter: property(&tile.properties, SCATTER).and_then(as_number).unwrap_or(0.0),
            first: Gid(tileset.first_gid + id),
            size: [width, height],
            columns,
        })
    }

    /// Its cells, from 0, 0.
    pub fn area(&self) -> Area {
        Area { x: 0, y: 0, width: self.size[0], height: self.size[1] }
    }

    pub fn gid(&self, part: Cell) -> Gid {
        Gid(self.first.0 + part.y as u32 * self.columns + part.x as u32)
    }

    /// Which of its cells a tile is.
    pub fn part(&self, gid: Gid) -> Option<Cell> {
        let step = gid.0.checked_sub(self.first.0)?;
        Some(Cell::new((step % self.columns) as i32, (step / self.columns) as i32))
            .filter(|&part| self.area().has(part))
    }

    pub fn patch(&self, area: Area) -> Patch {
        area.cells().map(|cell| (cell, self.gid(cell.minus(area.first())))).collect()
    }

    /// The cells that it covers when it is held at `cell`: by its foot if it stands, and by its top if it hangs.
    pub fn held_at(&self, cell: Cell) -> Area {
        let [width, height] = self.size.map(|length| length as i32);
        let down = match self.place {
            Place::Floor => height - 1,
            Place::Ceiling => 0,
            Place::Wall | Place::Air => (height - 1) / 2,
        };
        self.area().shifted(cell.moved(-(width - 1) / 2, -down))
    }
}

/// The prop that a cell of a layer shows a part of, and where all of it is.
pub fn at<'a>(props: &'a [Prop], cells: &Cells, cell: Cell) -> Option<(&'a Prop, Area)> {
    let gid = Some(cells.get(cell.x, cell.y)).filter(|gid| !gid.is_empty())?;
    props.iter().find_map(|prop| Some((prop, prop.area().shifted(cell.minus(prop.part(gid)?)))))
}

/// Erases the whole of each prop that has a part in some cells.
pub fn erased(props: &[Prop], cells: &Cells, touched: impl Iterator<Item = Cell>) -> Patch {
    let mut parts = std::collections::BTreeSet::new();
    for (prop, area) in touched.filter_map(|cell| at(props, cells, cell)) {
        let is_there = |cell: &Cell| cells.get(cell.x, cell.y) == prop.gid(cell.minus(area.first()));
        parts.extend(area.cells().filter(is_there).map(|cell| (cell.y, cell.x)));
    }
    parts.into_iter().map(|(y, x)| (Cell::new(x, y), Gid::EMPTY)).collect()
}

/// Names the tiles of a stamp as a prop in their tileset, and returns its first tile.
pub fn name(document: &mut Document, stamp: &TileStamp, name: &str, place: Place) -> Result<Gid> {
    let (map, first) = (document.map(), stamp.gids().first().copied().unwrap_or_default());
    let (index, (tileset, id)) = tile_ids::tileset_index(map, first)
        .zip(map.tile(first))
        .context("Drag over the prop's tiles in the palette first")?;
    let Area { width, height, .. } = stamp.area_at(Cell::default());
    let mut tile = map.tile_data(first).cloned().unwrap_or_default();
    let given: Properties =
        [(NAME, name.trim()), (SIZE, &format!("{width}x{height}")), (PLACE, place.name())]
            .map(|(property, text)| (property.to_owned(), Value::Text(text.to_owned())))
            .into();
    given.into_iter().for_each(|(property, value)| set_property(&mut tile.properties, &property, value));
    if property(&tile.properties, SCATTER).is_none() {
        set_property(&mut tile.properties, SCATTER, Value::Float(USUAL_SCATTER));
    }
    let is_stamp =
        |prop: Prop| prop.area().cells().map(|part| prop.gid(part)).eq(stamp.gids().iter().copied());
    ensure!(
        Prop::read(tileset, id, &tile).is_some_and(is_stamp),
        "A prop needs a name, and a box of tiles that was dragged out of the palette"
    );
    document.apply(Change::Tile { tileset: index, id, tile: Some(tile) });
    Ok(first)
}
