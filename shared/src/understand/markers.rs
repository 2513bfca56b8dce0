//! Finds the objects and cells that have a class, and drops the guesses that do not hold up.

use anyhow::{Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::read;
use super::outline::{Outline, in_tiles};
use super::survey::{Item, Sheet};
use super::vocabulary::{Meaning, Places, Trust};
use super::{Class, MOST_THINGS, place_of};
use crate::geometry::{Point, Rect, TILE, fixed};
use crate::level::Origin;
use crate::map::{Map, Shape, Value};

/// An object or a cell with a class.
pub(super) struct Marker<'s, 'a> {
    pub class: Class,
    pub trust: Trust,
    pub rect: Rect,
    pub origin: Origin,
    pub sheet: &'s Sheet<'a>,
    pub item: &'s Item<'a>,
}

impl Marker<'_, '_> {
    /// Whether a spawn has a picture, and is not a `Start` flag or an `Entrance`, which belong to the scenery.
    pub fn shows_the_hero(&self) -> bool {
        self.trust > Trust::Weak && !matches!(self.origin, Origin::Shape(_))
    }

    /// How a message names it.
    pub fn place(&self) -> String {
        match self.item.object {
            Some(object) => place_of(self.sheet, object),
            None => format!("a tile on layer {:?}", self.sheet.layer.name),
        }
    }
}

/// Every marker, in the order of the map.
pub(super) fn find<'s, 'a>(map: &Map, sheets: &'s [Sheet<'a>]) -> Result<Vec<Marker<'s, 'a>>> {
    let mut markers = Vec::new();
    for sheet in sheets {
        let classed = || sheet.items.iter().filter_map(|item| Some((item, sheet.class_of(item)?)));
        ensure!(
            markers.len() + classed().map(|(item, _)| item.count).sum::<usize>() <= MOST_THINGS,
            "layer {:?} takes the map past the limit of {MOST_THINGS} coins and other objects",
            sheet.layer.name
        );
        let mut by_tile = FxHashMap::default();
        for (item, (class, trust)) in classed() {
            let Some(object) = item.object else {
                by_tile.insert(item.gid.id(), (item, class, trust));
                continue;
            };
            let rect = with_size(Outline::of_object(map, object, sheet.offset).bounds(), class);
            let has_picture = matches!(object.shape, Shape::Tile(_));
            let origin = if has_picture { Origin::TileObject(object.id) } else { Origin::Shape(object.id) };
            markers.push(Marker { class, trust, rect, origin, sheet, item });
        }
        let Some(cells) = sheet.layer.cells().filter(|_| !by_tile.is_empty()) else { continue };
        let (area, offset) = (cells.area(), in_tiles(map, sheet.offset));
        for (index, gid) in (0..).zip(cells.gids()).filter(|(_, gid)| !gid.is_empty()) {
            let Some(&(item, class, trust)) = by_tile.get(&gid.id()) else { continue };
            let (x, y) = (area.x + (index % area.width) as i32, area.y + (index / area.width) as i32);
            let rect = Rect::of_cell(x.into(), y.into()).moved(offset);
            markers.push(Marker {
                class,
                trust,
                rect,
                origin: Origin::Cell { layer: sheet.layer.id, x, y },
                sheet,
                item,
            });
        }
    }
    drop_path_ends(sheets, &mut markers);
    keep_the_best_spawn_and_exits(&mut markers);
    Ok(markers)
}

/// A point or a line gets the class's usual extent, standing on it.
fn with_size(drawn: Rect, class: Class) -> Rect {
    let [width, height] = class.about().size.map(fixed);
    let or_usual = |side, usual| if side > 0 { side } else { usual };
    if drawn.width() > 0 && drawn.height() > 0 {
        return drawn;
    }
    Rect::standing(drawn.feet(), or_usual(drawn.width(), width), or_usual(drawn.height(), height))
}

/// A `Start` or an `End` that another object refers to belongs to that object.
fn drop_path_ends(sheets: &[Sheet], markers: &mut Vec<Marker>) {
    let objects = sheets.iter().flat_map(|sheet| &sheet.items).filter_map(|item| item.object);
    let values = objects.flat_map(|object| object.properties.values());
    let referred: FxHashSet<u32> =
        values.filter_map(|value| if let Value::Object(id) = value { Some(*id) } else { None }).collect();
    markers.retain(|it| {
        it.trust > Trust::Faint || it.item.object.is_none_or(|object| !referred.contains(&object.id))
    });
}

/// Enemies have spawns too: on a layer of their own, or told from the hero's only by name.
fn claim_to_start(marker: &Marker) -> (bool, Trust, bool) {
    let name = marker.item.object.map_or("", |object| &object.name);
    let names_the_hero =
        matches!(read(name, Places::OBJECT).meaning, Some((Meaning::Class(Class::Spawn), _)));
    (!marker.sheet.claims.unrelated, marker.trust, name.is_empty() || names_the_hero)
}

fn keep_the_best_spawn_and_exits(markers: &mut Vec<Marker>) {
    let of_class = |class| markers.iter().rev().filter(move |it| it.class == class);
    let best = of_class(Class::Spawn).max_by_key(|it| claim_to_start(it));
    let (spawn, best_claim) =
        (best.map(|it| (it.origin, it.trust, it.rect.feet())), best.map(claim_to_start));
    let least_for_exit = match of_class(Class::Exit).map(|it| it.trust).max() {
        Some(Trust::Faint) if spawn.is_some_and(|(_, trust, _)| trust == Trust::Faint) => Trust::Faint,
        Some(Trust::Faint | Trust::Weak) => Trust::Weak,
        _ => Trust::Loose,
    };
    // A door that the hero starts at, or drops onto, is the way in.
    let arrival = spawn.map(|(_, _, feet)| Rect::standing(feet + Point::new(0, 2 * TILE), TILE, 4 * TILE));
    markers.retain(|it| match it.class {
        // A second spawn of our own is kept, to be warned of.
        Class::Spawn if it.trust == Trust::Own => Some(claim_to_start(it)) == best_claim,
        Class::Spawn => spawn.is_some_and(|(origin, ..)| origin == it.origin),
        Class::Exit
            if it.trust <= Trust::Weak && arrival.is_some_and(|arrival| arrival.overlaps(it.rect)) =>
        {
            false
        }
        Class::Exit => it.trust >= least_for_exit,
        _ => true,
    });
}
