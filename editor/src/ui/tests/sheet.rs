//! The palette and the tileset's page.

use std::fs;
use std::path::Path;

use egui::{PointerButton, Pos2, Rect, pos2, vec2};
use egui_kittest::kittest::Queryable;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::level::Roles;
use rungs_shared::map;
use rungs_shared::understand::{tile_roles, understand};

use super::Screen;
use crate::fixture::{CLIFF, SHEET};
use crate::session::Dialog;
use crate::sheet::TileTable;

impl Screen {
    /// The tiles of the tileset's page if that is open, and else those of the palette.
    fn sheet(&mut self) -> Rect {
        let all = self.0.get_all_by_label("Tile sheet").map(|node| node.raw_bounds().unwrap());
        let bounds = all.min_by(|one, other| one.x0.total_cmp(&other.x0)).unwrap();
        Rect::from_min_max(pos2(bounds.x0 as f32, bounds.y0 as f32), pos2(bounds.x1 as f32, bounds.y1 as f32))
    }

    fn tile(&mut self, [x, y]: [i32; 2]) -> Pos2 {
        let editor = &self.bench().session.editor;
        let table = TileTable::of(editor.map(), &editor.map().tilesets[editor.state().tileset]).area;
        self.sheet()
            .lerp_inside(vec2((x as f32 + 0.5) / table.width as f32, (y as f32 + 0.5) / table.height as f32))
    }

    fn drag_tiles(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Screen {
        let (from, to) = (self.tile(from), self.tile(to));
        self.drag(PointerButton::Primary, from, to)
    }

    /// Also drags over the sheet's tiles, and answers the file dialog with a file of a folder.
    fn perform_with_sheet(&mut self, action: &str, folder: &Path) {
        match action.split_once(' ').unwrap() {
            ("tiles", cells) => {
                let numbers = Vec::from_iter(cells.split([' ', ',']).map(|number| number.parse().unwrap()));
                self.drag_tiles(*numbers.first_chunk().unwrap(), *numbers.last_chunk().unwrap());
            }
            ("file", name) => {
                let session = &mut self.bench().session;
                let Some(Dialog::ChooseFile(purpose)) = session.dialog else {
                    panic!("no file is asked for")
                };
                session.file_chosen(purpose, folder.join(name));
                self.settle();
            }
            _ => self.perform(action),
        }
    }

    fn hazards(&mut self) -> Vec<u32> {
        let tileset = self.bench().map().tilesets.last().unwrap();
        (0..tileset.tile_count).filter(|&id| tile_roles(tileset, id).contains(Roles::HAZARD)).collect()
    }
}

#[test]
fn a_bare_sheet_becomes_a_playable_level_in_no_more_than_sixty_actions() {
    const ACTIONS: &str = include_str!("cave.txt");
    // A file takes a click and Enter.
    assert!(ACTIONS.lines().count() + ACTIONS.matches("file ").count() <= 60);
    let (mut screen, folder) = (Screen::new(CLIFF), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("cave.png"), SHEET).unwrap();
    fs::write(folder.path().join("dusk.png"), include_bytes!("../../../tests/dusk.png")).unwrap();
    ACTIONS.lines().for_each(|action| screen.perform_with_sheet(action, folder.path()));

    let map = map::load(&folder.path().join("level.tmx"), &Disk).unwrap();
    let (found, [tileset]) = (understand(&map).unwrap(), &map.tilesets[..]) else { panic!("one tileset") };
    assert_eq!(
        (map.tile_width, tileset.tile_width, map.images().count(), found.warnings),
        (32, 32, 2, vec![])
    );
    assert_eq!(tileset.path, Some(folder.path().join("cave.tsx")));
    let grid = &found.level.grid;
    let roles = [(3, 15), (20, 6), (10, 7), (17, 14), (22, 14), (4, 5)].map(|(x, y)| grid.roles(x, y));
    assert_eq!(
        roles,
        [Roles::SOLID, Roles::LADDER, Roles::ONE_WAY, Roles::HAZARD, Roles::empty(), Roles::empty()]
    );
    for (x, y) in [(6, 14), (9, 13), (15, 13)] {
        assert_eq!((grid.roles(x, y), grid.filling(x, y)), (Roles::SOLID, Roles::empty()), "a slope");
    }
    screen.bench().wait_until(|session| !session.live.is_busy() && !session.live.route().is_empty());
}

#[test]
fn the_palette_stays_put_for_a_mark_tool_and_a_drag_marks_in_one_step() {
    let mut screen = Screen::new(CLIFF);
    let before = screen.sheet();
    assert_eq!(screen.keys("H").sheet(), before);
    assert_eq!(screen.drag_tiles([3, 0], [4, 0]).hazards(), [3, 4]);
    assert_eq!(screen.keys("Ctrl+Z").hazards(), [0; 0]);
}

#[test]
fn the_palettes_tiles_are_large_and_zoom() {
    let mut screen = Screen::new(CLIFF);
    assert_eq!([screen.sheet().height(), screen.click("Larger tiles").sheet().height()], [48.0, 64.0]);
    assert_eq!(screen.click("Smaller tiles").click("Smaller tiles").sheet().height(), 32.0);
}

#[test]
fn the_tilesets_page_works_by_keyboard_alone() {
    let mut screen = Screen::new(CLIFF);
    screen.bench().import(None);
    assert_eq!(screen.keys("Ctrl+Shift+T H Right Right Shift+Down Enter").hazards(), [1, 9]);
    assert_eq!(screen.keys("Ctrl+Z").hazards(), [0; 0]);
    assert!(screen.keys("Escape").bench().session.dialog.is_none());
}

#[test]
fn a_run_is_animated_a_template_stays_on_the_sheet_and_the_tileset_is_removed() {
    let mut screen = Screen::new(CLIFF);
    screen.bench().import(None);
    screen.keys("Ctrl+Shift+T").click("Animate a run").drag_tiles([4, 2], [6, 2]);
    screen.click("3 x 3").drag_tiles([0, 3], [0, 3]);
    let tileset = &screen.bench().map().tilesets[1];
    assert_eq!(tileset.tiles[&20].animation, [(20, 150), (21, 150), (22, 150)]);
    assert_eq!(tileset.terrains[0].tiles.keys().next(), Some(&8));
    let session = &screen.click("Remove from the map").bench().session;
    assert!(session.editor.map().tilesets.len() == 1 && session.dialog.is_none());
}
