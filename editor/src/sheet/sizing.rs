//! What is done about a sheet whose tiles are not the size of the map's cells.

use rungs_shared::map::Map;

use crate::document::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    /// The map's cells take the size of the tiles.
    ChangeGrid,
    /// The tiles are drawn at the size of the cells.
    FitToGrid,
    /// The tiles reach past their cells, as trees do.
    OwnSize,
}

impl Sizing {
    /// Tiles of the cells' own proportions never overlap. A map that has only built-in art can
    /// have that at any size, so there the grid gives way.
    pub fn likeliest(map: &Map, [width, height]: [u32; 2], is_first_art: bool) -> Sizing {
        let is_like_a_cell =
            u64::from(width) * u64::from(map.tile_height) == u64::from(height) * u64::from(map.tile_width);
        if !is_like_a_cell || width == map.tile_width {
            Sizing::OwnSize
        } else if is_first_art {
            Sizing::ChangeGrid
        } else {
            Sizing::FitToGrid
        }
    }

    /// Carries it out for the tileset at an index.
    pub fn apply(self, document: &mut Document, index: usize) {
        let map = document.map();
        let tile = [map.tilesets[index].tile_width, map.tilesets[index].tile_height];
        match self {
            _ if tile == [map.tile_width, map.tile_height] => {}
            Sizing::ChangeGrid => document.set_grid(tile),
            Sizing::FitToGrid => document.edit_tileset(index, |settings| settings.fit_to_grid = true),
            Sizing::OwnSize => {}
        }
    }
}
