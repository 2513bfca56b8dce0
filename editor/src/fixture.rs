//! Small maps for the tests, and a way to drive the editor by keys and cells.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Key, KeyboardShortcut, Modifiers};
use rungs_game::platform::storage;
use rungs_shared::map::{Gid, Layer, Map, MemoryFiles, Object};
use rungs_shared::understand::understand;
use tempfile::TempDir;

use crate::cell::{Block, Cell};
use crate::commands;
use crate::editor::{Event, Pointer};
use crate::session::{Bundle, Session};
use crate::store::Workspace;

/// The tiles of a sketch, from gid 1: solid, a ladder, a ladder's cap, and two with no role.
const TILES: &str = "#HTab";

pub const TILESET: &str = r#" <tileset firstgid="1" name="blocks" tilewidth="16" tileheight="16" tilecount="5" columns="5">
  <image source="blocks.png" width="80" height="16"/>
  <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="1"><properties><property name="canClimb" type="bool" value="true"/></properties></tile>
  <tile id="2" type="Ladder"/>
 </tileset>"#;

/// A picture of 8 x 4 tiles of 32 pixels: a terrain of 4 x 4, slopes, a ladder, spikes and a torch.
pub const SHEET: &[u8] = include_bytes!("../tests/cave.png");

/// A ladder up the cliff would win it.
pub const CLIFF: &str = "
    ..........
    ........E.
    .......###
    .......###
    .......###
    .......###
    H..S...###
    ##########";

/// A map with the ladders of a sketch on one layer and its other tiles on another. `S`, `E` and `o` are objects.
pub fn tmx(sketch: &str) -> String {
    let rows: Vec<&str> = sketch.split_whitespace().collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    let layer = |id: u32, name: &str, kinds: &str| {
        let gid =
            |kind| TILES.find(kind).filter(|_| kinds.contains(kind)).map_or(0, |index| index + 1).to_string();
        let lines: Vec<String> =
            rows.iter().map(|row| row.chars().map(gid).collect::<Vec<_>>().join(",")).collect();
        format!(
            " <layer id=\"{id}\" name=\"{name}\" {size}>\n  <data encoding=\"csv\">\n{}\n</data>\n </layer>\n",
            lines.join(",\n")
        )
    };
    let cells =
        (0..).zip(&rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, kind)| (x, y, kind)));
    let class =
        |kind| [('S', "spawn"), ('E', "exit"), ('o', "coin")].into_iter().find(|&(own, _)| own == kind);
    let mut objects = Vec::new();
    for (x, y, (_, class)) in cells.filter_map(|(x, y, kind)| Some((x * 16 + 8, y * 16 + 16, class(kind)?))) {
        objects.push(format!(
            "  <object id=\"{}\" type=\"{class}\" x=\"{x}\" y=\"{y}\"><point/></object>\n",
            objects.len() + 1
        ));
    }
    format!(
        "<map version=\"1.8\" orientation=\"orthogonal\" {size} tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" \
         nextlayerid=\"4\" nextobjectid=\"{}\">\n{TILESET}\n{}{} <objectgroup id=\"3\" name=\"things\">\n{} </objectgroup>\n</map>\n",
        objects.len() + 1,
        layer(1, "rock", "#ab"),
        layer(2, "rungs", "HT"),
        objects.concat(),
    )
}

pub fn bundle() -> Bundle {
    let (mut files, root) = (MemoryFiles::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    for folder in ["assets/tilesets", "assets/backdrops", "assets/music"] {
        for file in std::fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            files.insert(Path::new(folder).join(file.file_name()), std::fs::read(file.path()).unwrap());
        }
    }
    Arc::new(files)
}

/// A key as a menu writes it, such as `Ctrl+Shift+S`.
pub fn shortcut(name: &str) -> KeyboardShortcut {
    let held = |modifier: &str| name.contains(&format!("{modifier}+"));
    let modifiers =
        Modifiers { alt: held("Alt"), shift: held("Shift"), command: held("Ctrl"), ..Modifiers::NONE };
    KeyboardShortcut::new(
        modifiers,
        Key::from_name(name.rsplit('+').next().unwrap()).expect("the name of a key"),
    )
}

/// A session on a map in a folder of its own.
pub struct TestEditor {
    pub session: Session,
    pub path: PathBuf,
    pub folder: TempDir,
}

impl TestEditor {
    pub fn new(sketch: &str) -> TestEditor {
        TestEditor::with_file("level.tmx", &tmx(sketch))
    }

    pub fn with_file(name: &str, text: &str) -> TestEditor {
        TestEditor::with_files(&[(name, text.as_bytes())])
    }

    /// Opens the first of some files.
    pub fn with_files(files: &[(&str, &[u8])]) -> TestEditor {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
        TestEditor::open(folder.path().join(files[0].0), folder)
    }

    fn open(path: PathBuf, folder: TempDir) -> TestEditor {
        let state = Some(folder.path().join("state"));
        TestEditor {
            session: Session::open(bundle(), storage::open(), state, Some(&path), None).unwrap(),
            path,
            folder,
        }
    }

    /// The untitled map with the built-in tileset.
    pub fn starter() -> TestEditor {
        let folder = tempfile::tempdir().unwrap();
        TestEditor {
            session: Session::open(bundle(), storage::open(), None, None, None).unwrap(),
            path: folder.path().join("new.tmx"),
            folder,
        }
    }

    /// A saved new map of 10 x 8 cells in the usual theme.
    pub fn small_themed() -> TestEditor {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.tmx");
        Workspace::new(&*bundle(), storage::open(), None).unwrap().create(&path, [10, 8].into()).unwrap();
        TestEditor::open(path, folder)
    }

    /// Ends the session with no warning, and opens the same file again.
    pub fn reopened(self) -> TestEditor {
        let TestEditor { session, path, folder } = self;
        drop(session);
        TestEditor::open(path, folder)
    }

    pub fn map(&self) -> &Map {
        self.session.editor.map()
    }

    pub fn text(&self) -> String {
        std::fs::read_to_string(&self.path).unwrap()
    }

    /// Presses keys, named with spaces between them.
    pub fn keys(&mut self, names: &str) -> &mut TestEditor {
        for name in names.split(' ') {
            self.session
                .handle(Event::Command(commands::for_key(shortcut(name)).expect("a key with a command")));
        }
        self
    }

    /// Drags the mouse through the middles of some cells.
    pub fn drag(&mut self, cells: &[(i32, i32)]) -> &mut TestEditor {
        self.drag_through(&Vec::from_iter(cells.iter().map(|&(x, y)| (x as f32 + 0.5, y as f32 + 0.5))))
    }

    /// Drags the mouse through some places, in tiles.
    pub fn drag_through(&mut self, places: &[(f32, f32)]) -> &mut TestEditor {
        let pointer = |&at: &(f32, f32)| Pointer { at: at.into(), reach: 0.2, adding: false, free: false };
        self.session.handle(Event::Press(pointer(&places[0])));
        places.iter().for_each(|at| self.session.handle(Event::Move(pointer(at))));
        self.session.handle(Event::Release);
        self
    }

    /// The topmost tiles, in the letters of a sketch, with a space after each row but the last.
    pub fn picture(&self) -> String {
        let layers: Vec<_> = self.map().all_layers().filter_map(Layer::cells).collect();
        let letter = |cell: Cell| {
            let gid = layers.iter().rev().map(|cells| cells.get(cell.x, cell.y)).find(|gid| !gid.is_empty());
            gid.map_or('.', |gid| TILES.chars().nth(gid.id() as usize - 1).unwrap_or('?'))
        };
        self.map()
            .area()
            .rows()
            .map(|row| row.cells().map(letter).collect())
            .collect::<Vec<String>>()
            .join(" ")
    }

    /// The tile in a cell of the layer with this name.
    pub fn tile(&self, layer: &str, x: i32, y: i32) -> Gid {
        self.map()
            .all_layers()
            .find(|other| other.name == layer)
            .and_then(Layer::cells)
            .expect("a tile layer")
            .get(x, y)
    }

    pub fn objects(&self, class: &str) -> Vec<&Object> {
        self.map().objects().filter(|object| object.class == class).collect()
    }

    pub fn level(&self) -> rungs_shared::Level {
        understand(self.map()).unwrap().level
    }

    /// Lets the session work until something holds.
    pub fn wait_until(&mut self, holds: impl Fn(&Session) -> bool) {
        for _ in 0..6000 {
            self.session.poll();
            if holds(&self.session) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it never came to hold");
    }
}
