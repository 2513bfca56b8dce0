//! A map as the game would play it.

use std::sync::Arc;

use rungs_shared::level::{Grid, Level, Roles};
use rungs_shared::map::Map;
use rungs_shared::understand::understand;

use crate::tools::roles::TileUsage;

/// The longest side of a thumbnail.
const THUMBNAIL: u32 = 512;

pub struct Reading {
    /// The document's clock when it was copied.
    pub clock: u64,
    pub level: Result<Arc<Level>, String>,
    pub warnings: Vec<String>,
    pub thumbnail: Option<Thumbnail>,
}

/// The roles of a whole level, shrunk to the size of a minimap.
pub struct Thumbnail {
    pub size: [usize; 2],
    pub roles: Vec<Roles>,
}

impl Reading {
    pub fn of(clock: u64, map: &Map) -> (Reading, TileUsage) {
        match understand(map) {
            Ok(found) => {
                let thumbnail = Some(thumbnail(&found.level.grid));
                (
                    Reading { clock, level: Ok(Arc::new(found.level)), warnings: found.warnings, thumbnail },
                    TileUsage(found.tiles),
                )
            }
            Err(fault) => {
                // The first part names the file, which goes without saying here.
                let cause = fault.chain().skip(1).map(ToString::to_string).collect::<Vec<_>>().join(": ");
                (
                    Reading { clock, level: Err(cause), warnings: Vec::new(), thumbnail: None },
                    TileUsage::default(),
                )
            }
        }
    }
}

fn thumbnail(grid: &Grid) -> Thumbnail {
    let area = grid.area();
    let size = [area.width, area.height].map(|side| side.min(THUMBNAIL) as usize);
    let sample = |index: usize, axis: usize, side: u32| (index * side as usize / size[axis]) as i32;
    let row = |y| {
        (0..size[0]).map(move |x| (area.x + sample(x, 0, area.width), area.y + sample(y, 1, area.height)))
    };
    let roles: Vec<Roles> = (0..size[1]).flat_map(row).map(|(x, y)| grid.roles(x, y)).collect();
    Thumbnail { size, roles }
}
