//! From files to a [`Map`].
//!
//! `tiled` decodes what a map means, but it reads only today's XML and trusts it. So each file is first
//! parsed into a tree, upgraded, checked and written again as clean TMX, with its cells lifted out.

mod convert;
mod json;
mod json_values;
mod lift;
mod missing;
mod node;
mod prepare;
mod project;
mod schema;
mod upgrade;
mod xml;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::codec::quoted;
use super::{Files, Image, Map, Project, Tileset, limits};
use prepare::Prepared;

/// The most warnings about files that one map gives.
const WARNINGS: usize = 20;

/// Reads a TMX or JSON map with its tilesets and templates. An error names the file, the place and the cause.
pub fn load(path: &Path, files: &dyn Files) -> Result<Map> {
    let name = || path.display().to_string();
    let mut prepared = Prepared::new(path, "map", files)?;
    let decoded = tiled::Loader::with_reader(&mut prepared).load_tmx_map("0").with_context(name)?;
    let mut map = convert::map(&decoded, &mut prepared);
    let size = u64::from(map.width) * u64::from(map.height);
    ensure!(
        size <= limits::CELLS || map.area().count() <= limits::CELLS,
        "{}: its {size} cells are past the limit of {} million",
        name(),
        limits::CELLS / 1_000_000
    );
    map.project = Project {
        map_class: decoded.user_type.clone(),
        tileset_classes: decoded
            .tilesets()
            .iter()
            .map(|it| (it.name.clone(), it.user_type.clone()))
            .collect(),
        ..project::around(path, prepared.enum_of, files, &mut map.warnings)
    };
    missing::excuse_unused_tilesets(&mut map, prepared.missing_tilesets).with_context(name)?;
    map.warnings.extend(unknown_tiles(&map));
    if map.warnings.len() > WARNINGS {
        let more = map.warnings.drain(WARNINGS - 1..).count();
        map.warnings.push(format!("and {more} more like these"));
    }
    Ok(map)
}

/// Reads a TSX or JSON tileset. Its `first_gid` is 1.
pub fn load_tileset(path: &Path, files: &dyn Files) -> Result<Tileset> {
    let mut prepared = Prepared::new(path, "tileset", files)?;
    let decoded = tiled::Loader::with_reader(&mut prepared).load_tsx_tileset("0");
    Ok(convert::tileset(&decoded.with_context(|| path.display().to_string())?, &prepared))
}

/// Reads the size of a picture.
pub fn load_image(path: &Path, files: &dyn Files) -> Result<Image> {
    let bytes = files.read(path).map_err(prepare::unreadable).with_context(|| path.display().to_string())?;
    let image = prepare::measured(path.to_owned(), &bytes);
    ensure!(
        image.width > 0 && image.height > 0,
        "{}: it is not a PNG, GIF, JPEG, BMP or WebP image",
        path.display()
    );
    Ok(image)
}

/// A warning for each layer with a tile past the end of the last tileset.
fn unknown_tiles(map: &Map) -> Vec<String> {
    if map.tilesets.last().and_then(|last| last.image.as_ref()).is_some_and(|image| image.missing) {
        return Vec::new();
    }
    let warning = |layer: &super::Layer| {
        let (ids, first_unknown) = (layer.cells()?.gids().iter().map(|gid| gid.id()), map.next_first_gid());
        // An unknown tile makes this negative. Unlike a search for the highest, it takes several cells at a step.
        let spare = ids.clone().fold(0, |spare, id| spare | first_unknown.wrapping_sub(id + 1).cast_signed());
        let highest = (spare < 0).then(|| ids.max())?.filter(|&highest| highest >= first_unknown)?;
        Some(format!("layer {} uses tile {highest}, which is in none of the tilesets", quoted(&layer.name)))
    };
    map.all_layers().filter_map(warning).collect()
}
