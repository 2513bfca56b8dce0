//! Tests ground that was only guessed: does it reach across the level, and does the hero stand on it?

use anyhow::Result;

use super::layer_info::{BLOCKING, Item, LayerInfo, Unmarked};
use super::solidity::{candidates, cure, try_as_ground, warning_of_guess};
use crate::geometry::{Point, TILE, cell_of};
use crate::level::{Grid, Roles};

/// Each trial lays the whole grid again.
const MOST_TRIED: usize = 3;

/// The ground as it stands, and the warning that goes with it.
pub(super) struct Ground {
    pub grid: Grid,
    pub warning: Option<String>,
}

/// Makes another layer the ground if `ground` fails its test and that layer passes.
pub(super) fn reconsider(
    layers: &mut [LayerInfo],
    mut ground: Ground,
    find_start: impl FnOnce(&[LayerInfo]) -> Result<Option<Point>>,
    lay: impl Fn(&[LayerInfo]) -> Result<Grid>,
) -> Result<Ground> {
    let is_ours = |layer: &LayerInfo, item: &Item| item.claims.has_own_role() || layer.claims.has_own_role();
    let is_named = |layer: &LayerInfo, item: &Item| {
        let says = item.claims.yes | layer.claims.yes | layer.claims.hinted;
        item.object.is_none() && says.contains(Roles::SOLID)
    };
    if any_solid(layers, is_ours) {
        return Ok(ground);
    }
    let is_named = any_solid(layers, is_named);
    let mut unused = candidates(layers);
    unused.retain(|&at| has_tiles_to_add(&layers[at]));
    let Some(&fullest) = unused.first() else { return Ok(ground) };
    let start = find_start(layers)?;
    let guessed = layers.iter().position(|layer| layer.unmarked == Unmarked::Guessed);
    let share_of = |layer: &LayerInfo| Share::of(&ground.grid, layer);

    let is_buried = |feet| guessed.is_some() && buries(&ground.grid, feet);
    let holds_him = start.map(|feet| has_floor(&ground.grid, feet) && !is_buried(feet));
    if holds_him != Some(false) && (is_named || guessed.is_some() || !share_of(&layers[fullest]).is_scant()) {
        return Ok(ground);
    }
    if holds_him == Some(true) {
        let name = &layers[fullest].tiled.name;
        ground.warning =
            Some(format!("very little is solid, and layer {name:?} is not. {}", cure(&layers[fullest])));
        return Ok(ground);
    }
    // Where the ground reaches across the level, a spawn over a pit is the fault, and not the ground.
    unused.truncate(MOST_TRIED);
    unused.retain(|&at| {
        let share = share_of(&layers[at]);
        guessed.is_some() || share.is_scant() || !is_named && start.is_some() && share.is_partial()
    });
    for at in unused {
        let before: Vec<_> = layers.iter().map(|layer| (layer.blocks, layer.unmarked)).collect();
        if let Some(guessed) = guessed {
            layers[guessed].unmarked = Unmarked::None;
        }
        if try_as_ground(&mut layers[at], Unmarked::Guessed) {
            let grid = lay(layers)?;
            if start.is_none_or(|feet| has_floor(&grid, feet) && !buries(&grid, feet)) {
                let name = &layers[at].tiled.name;
                let added = format!(
                    "too little is marked solid, so layer {name:?} is taken as ground too. {}",
                    cure(&layers[at])
                );
                let warning = if guessed.is_some() { warning_of_guess(&layers[at]) } else { Some(added) };
                return Ok(Ground { grid, warning });
            }
        }
        layers.iter_mut().zip(before).for_each(|(layer, before)| (layer.blocks, layer.unmarked) = before);
    }
    Ok(ground)
}

fn any_solid(layers: &[LayerInfo], test: impl Fn(&LayerInfo, &Item) -> bool) -> bool {
    let has_one = |layer: &LayerInfo| {
        layer.items.iter().any(|item| test(layer, item) && layer.roles_of(item).contains(Roles::SOLID))
    };
    layers.iter().any(has_one)
}

fn has_tiles_to_add(layer: &LayerInfo) -> bool {
    let is_idle = |item: &Item| {
        !item.claims.is_told && layer.roles_of(item).is_empty() && layer.class_of(item).is_none()
    };
    !layer.claims.no.contains(Roles::SOLID) && layer.items.iter().any(is_idle)
}

/// The ground beside a tile layer: its cells and its columns, each in percent of the layer's.
struct Share {
    cells: usize,
    columns: usize,
}

impl Share {
    fn of(grid: &Grid, layer: &LayerInfo) -> Share {
        let ground = spread(grid.all_roles().map(|roles| roles.intersects(BLOCKING)), grid.area().width);
        let (gids, width) = layer.tiled.cells().map_or((&[][..], 0), |it| (it.gids(), it.area().width));
        let tiles = spread(gids.iter().map(|gid| !gid.is_empty()), width);
        let percent = |part: usize, whole: usize| part * 100 / whole.max(1);
        Share { cells: percent(ground.cells, tiles.cells), columns: percent(ground.columns, tiles.columns) }
    }

    /// It is a few strays, whatever else is known.
    fn is_scant(&self) -> bool {
        self.columns < 50 && self.cells < 12
    }

    /// It could be a part of the ground, and the layer the rest.
    fn is_partial(&self) -> bool {
        self.columns < 75 && self.cells < 50
    }
}

struct Spread {
    cells: usize,
    columns: usize,
}

/// How many cells are filled, and in how many columns, of rows that are `width` long.
fn spread(filled: impl Iterator<Item = bool>, width: u32) -> Spread {
    let mut columns = vec![0_usize; width as usize];
    filled.zip((0..width as usize).cycle()).for_each(|(filled, x)| columns[x] += usize::from(filled));
    Spread { cells: columns.iter().sum(), columns: columns.iter().filter(|&&count| count > 0).count() }
}

/// The cell that holds a point, or the nearest within the grid.
fn cell_near(grid: &Grid, at: Point) -> (i32, i32) {
    let area = grid.area();
    let within = |at, first: i32, end: i32| cell_of(at).clamp(first.into(), (end - 1).into()) as i32;
    (within(at.x, area.x, area.right()), within(at.y, area.y, area.bottom()))
}

fn has_floor(grid: &Grid, feet: Point) -> bool {
    [-TILE / 4, TILE / 4].into_iter().any(|aside| {
        let (x, y) = cell_near(grid, feet + Point::new(aside, -TILE));
        (y..grid.area().bottom()).any(|y| grid.roles(x, y).intersects(BLOCKING | Roles::LADDER))
    })
}

/// A marker is often sunk a little into its floor, so this asks about the cells of the chest and the head.
fn buries(grid: &Grid, feet: Point) -> bool {
    [TILE / 2, TILE * 3 / 2].into_iter().all(|height| {
        let (x, y) = cell_near(grid, feet - Point::new(0, height));
        grid.filling(x, y).contains(Roles::SOLID)
    })
}
