//! Everything that can be asked for by name. This one table feeds the keyboard, menus, buttons and tooltips.

use std::sync::LazyLock;

use egui::{Key, KeyboardShortcut, Modifiers};
use rungs_game::platform::input::uses_command_key;
use rungs_shared::level::{MaterialRow, Roles};

use crate::cell::Cell;
use crate::document::LayerKind;
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;
use crate::tools::structure::{STRUCTURES, StructureRow};

/// What the editor can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Needs more than the open map: a file, a dialog or the window.
    Session(SessionCommand),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Cancel,
    FlipAcross,
    FlipDown,
    Turn,
    Link,
    Scatter,
    Choose(Tool),
    /// Uses the tool at the cursor, or ends a drag by keyboard.
    Use,
    Step(Cell),
    /// Moves the cursor as if the mouse button were held.
    Drag(Cell),
    /// Moves the choice in the palette.
    Browse(Cell),
    NextTileset,
    AddLayer(LayerKind),
    DeleteLayer,
    HideLayer,
    LockLayer,
    RaiseLayer,
    LowerLayer,
    LayerAbove,
    LayerBelow,
    ZoomIn,
    ZoomOut,
    Fit,
    Show(MapOverlay),
}

/// The commands that a [`Session`](crate::session::Session) carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionCommand {
    New,
    Open,
    Save,
    SaveAs,
    Revert,
    Export,
    Share,
    OpenLink,
    Quit,
    AddTileset,
    AddImageLayer,
    /// Goes to the themes, the music and the sky.
    Look,
    EditTileset,
    ShowGame(GamePage),
    KeepTest,
    Resize,
    RenameLayer,
    Inspect,
    PlayHere,
    PlayFromSpawn,
    Ghost,
    NextProblem,
    ApplyFix,
    NextFix,
    Find,
    Help,
}

/// What the side panel can show of the map's game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GamePage {
    #[default]
    Levels,
    Tuning,
    Names,
}

/// What can be drawn over the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapOverlay {
    Grid,
    Roles,
    Minimap,
    Route,
    Reach,
    Problems,
    Fix,
    Arcs,
    Trail,
}

/// One row of the table.
#[derive(Debug)]
pub struct Entry {
    pub command: Command,
    pub label: String,
    /// The first is the one that is shown.
    pub keys: Vec<KeyboardShortcut>,
}

impl Entry {
    fn keyed(command: Command, label: String, modifiers: Modifiers, key: Option<Key>) -> Entry {
        Entry { command, label, keys: Vec::from_iter(key.map(|key| KeyboardShortcut::new(modifiers, key))) }
    }
}

/// Entries that go together, in sections. Most groups are menus.
#[derive(Debug)]
pub struct Group {
    pub title: &'static str,
    pub sections: Vec<Vec<Entry>>,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

macro_rules! entry {
    ($command:expr, $label:literal $(, $modifiers:ident $key:ident)*) => {
        Entry { command: $command, label: $label.to_owned(), keys: vec![$(KeyboardShortcut::new($modifiers, Key::$key)),*] }
    };
}

/// The menu bar.
pub static MENUS: LazyLock<Vec<Group>> = LazyLock::new(|| {
    vec![
        Group {
            title: "File",
            sections: vec![
                vec![
                    entry!(Command::Session(SessionCommand::New), "New…", CTRL N),
                    entry!(Command::Session(SessionCommand::Open), "Open…", CTRL O),
                    entry!(Command::Session(SessionCommand::OpenLink), "Open a link or a code…", CTRL_SHIFT O),
                ],
                vec![
                    entry!(Command::Session(SessionCommand::Save), "Save", CTRL S),
                    entry!(Command::Session(SessionCommand::SaveAs), "Save as…", CTRL_SHIFT S),
                    entry!(Command::Session(SessionCommand::Revert), "Revert to the file…", CTRL_SHIFT R),
                    entry!(Command::Session(SessionCommand::Share), "Share…", CTRL_SHIFT E),
                    entry!(Command::Session(SessionCommand::Export), "Export for the web…", CTRL E),
                ],
                vec![entry!(Command::Session(SessionCommand::Quit), "Quit", CTRL Q)],
            ],
        },
        Group {
            title: "Edit",
            sections: vec![
                vec![
                    entry!(Command::Undo, "Undo", CTRL Z),
                    entry!(Command::Redo, "Redo", CTRL Y, CTRL_SHIFT Z),
                ],
                vec![
                    entry!(Command::Cut, "Cut", CTRL X),
                    entry!(Command::Copy, "Copy", CTRL C),
                    entry!(Command::Paste, "Paste", CTRL V),
                    entry!(Command::Duplicate, "Duplicate", CTRL D, CTRL J),
                    entry!(Command::Delete, "Delete", PLAIN Delete, PLAIN Backspace),
                ],
                vec![
                    entry!(Command::SelectAll, "Select all", CTRL A),
                    entry!(Command::Cancel, "Cancel or deselect", PLAIN Escape, CTRL_SHIFT A),
                ],
                vec![
                    entry!(Command::FlipAcross, "Flip left to right", PLAIN X),
                    entry!(Command::FlipDown, "Flip top to bottom", PLAIN Y),
                    entry!(Command::Turn, "Turn clockwise", PLAIN Z),
                ],
                vec![
                    entry!(Command::Link, "Link to a gate", PLAIN G),
                    entry!(Command::Session(SessionCommand::Inspect), "Go to the inspector", ALT Enter),
                ],
            ],
        },
        tools(),
        materials(),
        Group {
            title: "Map",
            sections: vec![
                vec![
                    entry!(Command::AddLayer(LayerKind::Tiles), "New tile layer", CTRL L),
                    entry!(Command::AddLayer(LayerKind::Objects), "New object layer", CTRL_SHIFT L),
                    entry!(Command::Session(SessionCommand::AddImageLayer), "New image layer…", CTRL B),
                    entry!(Command::Session(SessionCommand::RenameLayer), "Rename layer…", PLAIN F2),
                    entry!(Command::HideLayer, "Show or hide layer", CTRL H),
                    entry!(Command::LockLayer, "Lock or unlock layer", CTRL K),
                    entry!(Command::DeleteLayer, "Delete layer", CTRL Delete),
                ],
                vec![
                    entry!(Command::LayerAbove, "Go to the layer above", PLAIN PageUp, CTRL PageUp),
                    entry!(Command::LayerBelow, "Go to the layer below", PLAIN PageDown, CTRL PageDown),
                    entry!(Command::RaiseLayer, "Raise layer", CTRL_SHIFT ArrowUp),
                    entry!(Command::LowerLayer, "Lower layer", CTRL_SHIFT ArrowDown),
                ],
                vec![
                    entry!(Command::Session(SessionCommand::AddTileset), "Add a tileset…", CTRL T),
                    entry!(Command::Session(SessionCommand::EditTileset), "Edit the tileset…", CTRL_SHIFT T),
                    entry!(Command::NextTileset, "Next tileset", PLAIN N),
                    entry!(Command::Session(SessionCommand::Resize), "Resize the map…", CTRL R),
                ],
                vec![
                    entry!(Command::Session(SessionCommand::Look), "Theme, music and sky", SHIFT T),
                    entry!(Command::Scatter, "Scatter decoration", SHIFT D),
                ],
            ],
        },
        Group {
            title: "Game",
            sections: vec![
                vec![
                    entry!(Command::Session(SessionCommand::ShowGame(GamePage::Levels)), "Levels of the game", PLAIN F4),
                    entry!(Command::Session(SessionCommand::ShowGame(GamePage::Tuning)), "Tuning of the game", SHIFT F4),
                    entry!(Command::Session(SessionCommand::ShowGame(GamePage::Names)), "What the map was taken for", CTRL_SHIFT G),
                ],
                vec![
                    entry!(Command::Session(SessionCommand::KeepTest), "Keep the playtest as a test", PLAIN F9),
                ],
            ],
        },
        Group {
            title: "View",
            sections: vec![
                vec![
                    entry!(Command::ZoomIn, "Zoom in", PLAIN Plus, PLAIN Equals, SHIFT Plus, SHIFT Equals, CTRL Equals),
                    entry!(Command::ZoomOut, "Zoom out", PLAIN Minus, CTRL Minus),
                    entry!(Command::Fit, "Fit the map", PLAIN Home, CTRL Slash),
                ],
                vec![
                    entry!(Command::Show(MapOverlay::Grid), "Grid", CTRL G),
                    entry!(Command::Show(MapOverlay::Roles), "Roles", PLAIN V),
                    entry!(Command::Show(MapOverlay::Minimap), "Minimap", PLAIN M),
                ],
                vec![
                    entry!(Command::Show(MapOverlay::Route), "Winning route", ALT Num1),
                    entry!(Command::Show(MapOverlay::Reach), "All that can be reached", ALT Num2),
                    entry!(Command::Show(MapOverlay::Problems), "Problems", ALT Num3),
                    entry!(Command::Show(MapOverlay::Arcs), "Jump arcs", ALT Num4),
                    entry!(Command::Show(MapOverlay::Trail), "Trail of the last playtest", ALT Num5),
                    entry!(Command::Show(MapOverlay::Fix), "The fix on offer", ALT Num6),
                ],
            ],
        },
        Group {
            title: "Play",
            sections: vec![
                vec![
                    entry!(Command::Session(SessionCommand::PlayHere), "Play from the cursor", PLAIN F5),
                    entry!(Command::Session(SessionCommand::PlayFromSpawn), "Play from the spawn", SHIFT F5),
                ],
                vec![
                    entry!(Command::Session(SessionCommand::Ghost), "Play the route as a ghost", PLAIN F6),
                    entry!(Command::Session(SessionCommand::NextProblem), "Go to the next problem", PLAIN F8),
                    entry!(Command::Session(SessionCommand::ApplyFix), "Apply the fix", PLAIN F7),
                    entry!(Command::Session(SessionCommand::NextFix), "Offer the next fix", SHIFT F7),
                ],
            ],
        },
        Group {
            title: "Help",
            sections: vec![vec![
                entry!(Command::Session(SessionCommand::Find), "Find a command…", CTRL P, CTRL_SHIFT P),
                entry!(Command::Session(SessionCommand::Help), "Getting started", PLAIN F1),
            ]],
        },
    ]
});

/// The menu that is also the tool bar.
const TOOLS: &str = "Tools";

fn tools() -> Group {
    let build = |row: &StructureRow| {
        let command = Command::Choose(Tool::Build(row.structure));
        Entry::keyed(command, format!("{} brush", row.name), PLAIN, Key::from_name(row.key))
    };
    let mut brushes = vec![
        entry!(Command::Choose(Tool::Terrain), "Terrain brush", PLAIN T),
        entry!(Command::Choose(Tool::LADDER), "Ladder brush", PLAIN L),
    ];
    brushes.extend(
        STRUCTURES.iter().map(build).chain([entry!(Command::Choose(Tool::Prop), "Props", PLAIN Num0)]),
    );
    Group {
        title: TOOLS,
        sections: vec![
            brushes,
            vec![
                entry!(Command::Choose(Tool::Brush), "Brush", PLAIN B),
                entry!(Command::Choose(Tool::Rectangle), "Rectangle", PLAIN P),
                entry!(Command::Choose(Tool::Fill), "Fill", PLAIN F),
                entry!(Command::Choose(Tool::Eraser), "Eraser", PLAIN E),
                entry!(Command::Choose(Tool::Picker), "Picker", PLAIN I),
                entry!(Command::Choose(Tool::Select), "Select tiles", PLAIN R),
            ],
            vec![
                entry!(Command::Choose(Tool::Place), "Place objects", PLAIN O),
                entry!(Command::Choose(Tool::Objects), "Select objects", PLAIN S),
            ],
            marks(Roles::SHAPES, PLAIN),
        ],
    }
}

/// The plain digits after these are taken, so any more brushes begin again with Shift.
fn brush_key(index: usize) -> (Modifiers, Option<Key>) {
    let (round, digit) = (index / MaterialBrush::ON_DIGITS, index % MaterialBrush::ON_DIGITS + 1);
    (if round == 0 { PLAIN } else { SHIFT }, Key::from_name(&digit.to_string()))
}

fn materials() -> Group {
    let brush = |(index, brush): (usize, MaterialBrush)| {
        let (modifiers, key) = brush_key(index);
        Entry::keyed(Command::Choose(Tool::Material(brush)), brush.name(), modifiers, key)
    };
    let brushes = MaterialBrush::of_surfaces().into_iter().enumerate().map(brush).collect();
    Group { title: "Materials", sections: vec![brushes, marks(Roles::SURFACES, SHIFT)] }
}

fn marks(roles: Roles, modifiers: Modifiers) -> Vec<Entry> {
    let mark = |row: &MaterialRow| {
        let key = Key::from_name(&row.key.to_string());
        Entry::keyed(Command::Choose(Tool::Role(row.role)), format!("Mark {}", row.label), modifiers, key)
    };
    roles.rows().map(mark).collect()
}

/// The sections of the tool bar.
pub fn tool_bar() -> impl Iterator<Item = &'static Vec<Entry>> {
    MENUS.iter().filter(|group| group.title == TOOLS).flat_map(|group| &group.sections)
}

/// What the mouse does by pointing, so it needs no menu. The arrows are added by [`for_key`].
static CURSOR: LazyLock<Group> = LazyLock::new(|| Group {
    title: "Cursor",
    sections: vec![vec![entry!(Command::Use, "Use the tool at the cursor", PLAIN Enter)]],
});

/// How many cells Ctrl and an arrow move the cursor.
const LEAP: i32 = 8;

/// Every entry, with the title of its group.
pub fn entries() -> impl Iterator<Item = (&'static str, &'static Entry)> {
    let groups = MENUS.iter().chain([&*CURSOR]);
    groups.flat_map(|group| group.sections.iter().flatten().map(|entry| (group.title, entry)))
}

/// The command of a key.
pub fn for_key(pressed: KeyboardShortcut) -> Option<Command> {
    let held = |modifiers: Modifiers| pressed.modifiers.matches_exact(modifiers);
    let matches = |key: &KeyboardShortcut| key.logical_key == pressed.logical_key && held(key.modifiers);
    if let Some((_, entry)) = entries().find(|(_, entry)| entry.keys.iter().any(matches)) {
        return Some(entry.command);
    }
    let way = match pressed.logical_key {
        Key::ArrowLeft => Cell::new(-1, 0),
        Key::ArrowRight => Cell::new(1, 0),
        Key::ArrowUp => Cell::new(0, -1),
        Key::ArrowDown => Cell::new(0, 1),
        _ => return None,
    };
    let leap = Cell::new(way.x * LEAP, way.y * LEAP);
    let choices = [
        (PLAIN, Command::Step(way)),
        (CTRL, Command::Step(leap)),
        (SHIFT, Command::Drag(way)),
        (ALT, Command::Browse(way)),
    ];
    choices.into_iter().find(|&(modifiers, _)| held(modifiers)).map(|(_, command)| command)
}

impl Command {
    fn entry(self) -> Option<&'static Entry> {
        entries().map(|(_, entry)| entry).find(|entry| entry.command == self)
    }

    pub fn label(self) -> &'static str {
        self.entry().map_or("", |entry| &entry.label)
    }

    /// Its key as it is written in a menu.
    pub fn key_text(self) -> String {
        let key = self.entry().and_then(|entry| entry.keys.first());
        key.map(|key| key.format(&egui::ModifierNames::NAMES, uses_command_key())).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_key_and_no_key_has_two_commands() {
        for (_, entry) in entries() {
            assert!(!entry.keys.is_empty(), "{} has no key", entry.label);
            for &key in &entry.keys {
                assert_eq!(for_key(key), Some(entry.command), "{}", entry.label);
            }
        }
    }

    #[test]
    fn one_more_material_finds_a_free_key() {
        let (modifiers, key) = brush_key(MaterialBrush::of_surfaces().len());
        assert_eq!(for_key(KeyboardShortcut::new(modifiers, key.unwrap())), None);
    }
}
