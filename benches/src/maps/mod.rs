//! The maps that are measured. They are seeded, so every run has the same ones.

mod course;
pub mod sketches;
mod storeys;
mod write;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use rungs_game::content::LoadedLevel;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::map::Files;

pub use write::{IMAGE, LAYERS};

/// The pixels along a tile.
pub const TILE: i32 = 16;
/// The tiles in a row of the tileset, which holds one kind of tile.
pub const VARIANTS: u8 = 16;
/// The number of seeded 60 x 24 courses.
pub const SHORT_COURSES: u64 = 100;
/// The number of seeded 200 x 40 courses.
pub const LONG_COURSES: u64 = 7;
/// The number of seeded levels of each sketch.
pub const SKETCHES: u64 = 21;

/// The rows of the tileset.
#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Backdrop,
    Rock,
    Ladder,
    Ledge,
    Leaves,
}

struct Object {
    class: &'static str,
    /// The cell that it stands in, or a gate's top one.
    cell: [i32; 2],
    detail: Detail,
}

enum Detail {
    Point,
    /// A gate, so many cells tall.
    Tall(i32),
    /// A path to the right, so many cells long.
    Path(i32),
    /// A key to the object with this id.
    Opens(usize),
}

/// A map of three tile layers and one of objects.
struct Plan {
    width: i32,
    height: i32,
    /// The gids of each of [`LAYERS`], row by row.
    layers: [Vec<u8>; 3],
    objects: Vec<Object>,
    random: fastrand::Rng,
}

impl Plan {
    /// A full backdrop, no terrain, and leaves in one cell of twenty.
    fn new([width, height]: [i32; 2], seed: u64) -> Plan {
        let mut random = fastrand::Rng::with_seed(seed);
        let cells = 0..width * height;
        let backdrop = cells.clone().map(|_| gid(Tile::Backdrop, &mut random)).collect();
        let leaves =
            cells.clone().map(|_| if random.u8(..20) == 0 { gid(Tile::Leaves, &mut random) } else { 0 });
        let layers = [backdrop, vec![0; cells.len()], leaves.collect()];
        Plan { width, height, layers, objects: Vec::new(), random }
    }

    /// Fills a block of the terrain.
    fn fill(&mut self, columns: std::ops::Range<i32>, rows: std::ops::Range<i32>, tile: Tile) {
        for y in rows {
            for x in columns.clone() {
                self.layers[1][(y * self.width + x) as usize] = gid(tile, &mut self.random);
            }
        }
    }

    /// Adds an object and gives its id.
    fn place(&mut self, class: &'static str, cell: [i32; 2], detail: Detail) -> usize {
        self.objects.push(Object { class, cell, detail });
        self.objects.len()
    }
}

fn gid(tile: Tile, random: &mut fastrand::Rng) -> u8 {
    1 + tile as u8 * VARIANTS + random.u8(..VARIANTS)
}

/// The generated maps in their folder, and those that the user added.
#[derive(Clone)]
pub struct Shelf {
    folder: PathBuf,
    own: Vec<PathBuf>,
}

impl Shelf {
    pub fn write(folder: &Path, own: Vec<PathBuf>) -> Result<Shelf> {
        std::fs::create_dir_all(folder)?;
        write::tileset_image().save(folder.join(IMAGE))?;
        let save = |name: &str, text: String| std::fs::write(folder.join(name), text);
        for (name, size) in [("S", [100, 30]), ("M", [1000, 100]), ("L", [1000, 1000])] {
            let plan = storeys::plan(size, 0);
            save(&format!("{name}.tmx"), write::tmx(&plan, false))?;
            save(&format!("{name}.json"), write::json(&plan, false))?;
            save(&format!("{name}.plain.json"), write::json(&plan, true))?;
        }
        save("infinite.tmx", write::tmx(&storeys::plan([1008, 112], 0), true))?;
        save("crowded.tmx", write::tmx(&storeys::plan([1000, 100], 5000), false))?;
        save("XL.tmx", write::tmx(&storeys::plan([3163, 3163], 0), false))?;
        for seed in 0..SHORT_COURSES {
            save(&format!("short-{seed}.tmx"), write::tmx(&course::plan([60, 24], seed, false), false))?;
        }
        for seed in 0..LONG_COURSES {
            save(&format!("long-{seed}.tmx"), write::tmx(&course::plan([200, 40], seed, true), false))?;
        }
        for seed in 0..SKETCHES {
            save(&format!("pits-{seed}.tmx"), write::tmx(&sketches::pits_and_blocks_plan(seed), false))?;
        }
        Ok(Shelf { folder: folder.to_owned(), own })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The maps that everything is timed on, each with its name.
    pub fn range(&self) -> Vec<(String, PathBuf)> {
        let generated =
            ["S", "M", "infinite", "crowded", "L", "XL"].map(|name| self.path(&format!("{name}.tmx")));
        let named = |path: PathBuf| (path.file_stem().unwrap_or_default().display().to_string(), path);
        generated.into_iter().chain(self.own.clone()).map(named).collect()
    }

    /// The names of [`range`](Self::range).
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.range().into_iter().map(|(name, _)| name)
    }
}

/// The levels of the campaign.
pub fn campaign() -> Result<Vec<PathBuf>> {
    let files = Disk.list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../maps"))?;
    Ok(files.into_iter().filter(|path| path.extension().is_some_and(|ending| ending == "tmx")).collect())
}

/// A map, ready to play.
pub fn load_level(path: &Path) -> Result<LoadedLevel> {
    LoadedLevel::load(path, Rc::new(Disk))
}
