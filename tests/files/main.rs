//! Reading and writing maps, on one small level in each form that Tiled has written.

mod bad_input;
mod lost_files;
mod random_edits;
mod reading;
mod recovering;
mod released;
mod saving;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use rungs_editor::store::{Opened, Workspace};
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::map::{self, Area, Content, Files, Gid, Layer, Map, MemoryFiles, Object, Value};

const FORMS: [&str; 6] = ["modern.tmx", "modern.tmj", "old.tmx", "old.json", "endless.tmx", "endless.tmj"];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every file under a folder, by its path from there.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut folders) = (BTreeMap::new(), vec![folder.to_owned()]);
    while let Some(inside) = folders.pop() {
        for path in Disk.list(&inside).unwrap() {
            match fs::read(&path) {
                Ok(bytes) => _ = files.insert(path.strip_prefix(folder).unwrap().to_owned(), bytes),
                Err(_) => folders.push(path),
            }
        }
    }
    files
}

fn forms() -> MemoryFiles {
    let all = contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/forms"));
    all.into_iter().fold(MemoryFiles::default(), |files, (path, bytes)| files.with(path, bytes))
}

fn text(name: &str) -> String {
    String::from_utf8(forms().read(name.as_ref()).unwrap()).unwrap()
}

/// A form with the first `old` in it replaced.
fn swapped(name: &str, old: &str, new: &str) -> String {
    assert!(text(name).contains(old), "{name} has no {old}");
    text(name).replacen(old, new, 1)
}

/// Loads these bytes as `level`, beside the forms.
fn load(bytes: impl AsRef<[u8]>) -> anyhow::Result<Map> {
    map::load("level".as_ref(), &forms().with("level", bytes))
}

fn layer<'a>(map: &'a mut Map, name: &str) -> &'a mut Layer {
    let id = map.all_layers().find(|layer| layer.name == name).unwrap().id;
    map.layer_mut(id).unwrap()
}

fn things(map: &mut Map) -> &mut Vec<Object> {
    let Content::Objects { objects, .. } = &mut layer(map, "Things").content else { panic!("no objects") };
    objects
}

fn paint(layer: &mut Layer, x: i32, y: i32, gid: u32) {
    let Content::Tiles(cells) = &mut layer.content else { panic!("no cells") };
    *cells = cells.reframed(cells.area().union(Area { x, y, width: 1, height: 1 }));
    let index = cells.area().index(x, y).unwrap();
    cells.gids_mut()[index] = Gid(gid);
}

fn make_climbable(map: &mut Map, tileset: usize, tile: u32) {
    let tile = Arc::make_mut(&mut map.tilesets[tileset].tiles).entry(tile).or_default();
    tile.properties.insert("canClimb".to_owned(), Value::Bool(true));
}

/// Two maps, perhaps in different folders, have the same cells and objects, and the same first tileset.
#[track_caller]
fn assert_same_work(found: &Map, wanted: &Map) {
    let cells = |map: &Map| map.all_layers().filter_map(Layer::cells).cloned().collect::<Vec<_>>();
    assert!(cells(found) == cells(wanted) && found.objects().eq(wanted.objects()));
    assert_eq!(found.tilesets[0].tiles, wanted.tilesets[0].tiles);
}

/// A workspace whose state folder is `state` in `home`.
fn workspace_in(home: &Path) -> Workspace {
    let bundle = MemoryFiles::default()
        .with("assets/tilesets/orchard.tsx", include_bytes!("../../assets/tilesets/orchard.tsx"))
        .with("assets/tilesets/orchard.png", include_bytes!("../../assets/tilesets/orchard.png"));
    Workspace::new(&bundle, Arc::new(Disk), Some(home.join("state"))).unwrap()
}

/// A copy of the forms on the disk, and a state folder beside it.
struct Workshop {
    home: tempfile::TempDir,
    workspace: Workspace,
}

impl Workshop {
    fn new() -> Workshop {
        let home = tempfile::tempdir().unwrap();
        let workshop = Workshop { workspace: workspace_in(home.path()), home };
        fs::create_dir_all(workshop.path("parts")).unwrap();
        forms().iter().for_each(|(path, bytes)| fs::write(workshop.path("").join(path), bytes).unwrap());
        workshop
    }

    /// The workspace of the editor's next run.
    fn restarted(&self) -> Workspace {
        workspace_in(self.home.path())
    }

    fn path(&self, name: &str) -> PathBuf {
        map::tidy(&self.home.path().join("maps").join(name))
    }

    fn open(&self, name: &str) -> Opened {
        self.workspace.open(&self.path(name)).unwrap()
    }

    fn load(&self, name: &str) -> Map {
        map::load(&self.path(name), &Disk).unwrap()
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        disk::write(&self.path(name), bytes).unwrap();
    }

    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        contents(&self.path(""))
    }
}
