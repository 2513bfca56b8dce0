//! Settles which layers are the ground, from the plainest evidence down to a guess.

use super::survey::{BLOCKING, Item, Sheet, Unmarked};
use super::vocabulary::Scenery;
use crate::level::{Grid, Roles};
use crate::map::Cells;

pub(super) const CURE: &str = "Give the tiles of the ground, or their layer, the property \"collides\"";

/// A layer that fills more of the map than this is a backdrop, and never guessed to be the ground.
const BACKDROP_PERCENT: usize = 85;

/// This many objects with weak names may be just the bounds of a level whose ground is tiles.
const ODD_OBJECTS: usize = 3;

/// Sets each layer's `blocks` and `unmarked`, and returns a warning if the map leaves its ground in doubt.
pub(super) fn settle(sheets: &mut [Sheet]) -> Option<String> {
    sheets.iter_mut().for_each(Sheet::take_hint);
    // A stray solid object, such as a crate, does not make a map's main layer scenery.
    let is_ground = |sheet: &Sheet| {
        (sheet.layer.cells().is_some()
            || sheet.claims.says_whether_solid()
            || sheet.unmarked == Unmarked::Hinted)
            && sheet.holds_solids()
    };
    for scenery in [Scenery::Front, Scenery::Back] {
        if !sheets.iter().any(is_ground) {
            for sheet in sheets.iter_mut().filter(|sheet| sheet.claims.scenery == Some(scenery)) {
                let blocked = std::mem::replace(&mut sheet.blocks, true);
                sheet.blocks = blocked || sheet.holds_solids();
            }
        }
    }
    for scenery in [None, Some(Scenery::Front), Some(Scenery::Back)] {
        if has_ground(sheets) {
            return None;
        }
        for sheet in sheets.iter_mut().filter(|sheet| sheet.claims.scenery == scenery) {
            try_as_ground(sheet, Unmarked::Shaped);
        }
    }
    if has_ground(sheets) { None } else { guess(sheets) }
}

/// Whether anything is solid, apart from the odd object with a weak name such as `wall`.
fn has_ground(sheets: &[Sheet]) -> bool {
    let solids = sheets
        .iter()
        .flat_map(|sheet| sheet.items.iter().filter(|item| sheet.roles_of(item).contains(Roles::SOLID)));
    let is_odd =
        |item: &Item| item.object.is_some() && item.claims.yes.is_empty() && !item.claims.hinted.is_empty();
    solids.enumerate().any(|(before, item)| before == ODD_OBJECTS || !is_odd(item))
}

/// Keeps the change only if it makes something solid.
pub(super) fn try_as_ground(sheet: &mut Sheet, unmarked: Unmarked) -> bool {
    let before = (sheet.blocks, sheet.unmarked);
    (sheet.blocks, sheet.unmarked) = (true, unmarked);
    let works = sheet.holds_solids();
    if !works {
        (sheet.blocks, sheet.unmarked) = before;
    }
    works
}

/// The tile layers that could be the ground though nothing says so, by index, the fullest first.
pub(super) fn candidates(sheets: &[Sheet]) -> Vec<usize> {
    let could_be_ground = |sheet: &Sheet| {
        let is_no_backdrop = |cells: &Cells| sheet.count() * 100 <= cells.gids().len() * BACKDROP_PERCENT;
        sheet.claims.scenery != Some(Scenery::Back)
            && !sheet.claims.unrelated
            && sheet.layer.cells().is_some_and(is_no_backdrop)
    };
    let mut candidates: Vec<usize> = (0..sheets.len()).filter(|&at| could_be_ground(&sheets[at])).collect();
    candidates.sort_by_cached_key(|&at| std::cmp::Reverse(sheets[at].count()));
    candidates
}

fn guess(sheets: &mut [Sheet]) -> Option<String> {
    match candidates(sheets).into_iter().find(|&at| try_as_ground(&mut sheets[at], Unmarked::Guessed)) {
        Some(at) => warning_of_guess(&sheets[at]),
        None => (!sheets.iter().any(Sheet::holds_solids)).then(|| format!("nothing is solid. {CURE}")),
    }
}

/// Many games make their foreground the ground, so that needs no warning.
pub(super) fn warning_of_guess(sheet: &Sheet) -> Option<String> {
    let name = &sheet.layer.name;
    (sheet.claims.scenery != Some(Scenery::Front))
        .then(|| format!("nothing is marked solid, so layer {name:?} is taken as the ground. {CURE}"))
}

/// Whether the map has both a collision layer and tile layers that are solid only by a weak name.
pub(super) fn has_rival_grounds(sheets: &[Sheet]) -> bool {
    sheets.iter().any(|sheet| sheet.claims.yes.contains(Roles::SOLID) && sheet.holds_solids())
        && sheets.iter().any(is_hinted_tiles)
}

/// Where a collision layer traces the floors of a layer such as `Ground`, that layer is only the picture: its
/// square cells would spoil the slopes and ledges that were traced. `lay` builds the ground as things stand.
pub(super) fn drop_traced_layers<E>(
    sheets: &mut [Sheet],
    lay: impl FnOnce(&[Sheet]) -> Result<Grid, E>,
) -> Result<(), E> {
    let hinted: Vec<usize> = (0..sheets.len()).filter(|&index| is_hinted_tiles(&sheets[index])).collect();
    hinted.iter().for_each(|&index| sheets[index].unmarked = Unmarked::None);
    let traced = lay(sheets)?;
    for index in hinted {
        let Some(cells) = sheets[index].layer.cells() else { continue };
        let area = cells.area();
        let (mut floors, mut covered) = (0, 0);
        for y in area.y + 1..area.bottom() {
            for x in area.x..area.right() {
                if !cells.get(x, y).is_empty() && cells.get(x, y - 1).is_empty() {
                    floors += 1;
                    covered +=
                        usize::from((traced.roles(x, y) | traced.roles(x, y + 1)).intersects(BLOCKING));
                }
            }
        }
        if covered * 2 < floors {
            sheets[index].unmarked = Unmarked::Hinted;
        }
    }
    Ok(())
}

fn is_hinted_tiles(sheet: &Sheet) -> bool {
    sheet.unmarked == Unmarked::Hinted && sheet.layer.cells().is_some()
}
