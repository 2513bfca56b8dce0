//! The palette and the tileset's page.

use egui::{PointerButton, Pos2, Rect, pos2, vec2};
use egui_kittest::kittest::Queryable;
use rungs_shared::level::Roles;
use rungs_shared::understand::tile_roles;

use super::Screen;
use crate::fixture::CLIFF;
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

    pub(super) fn drag_tiles(&mut self, from: [i32; 2], to: [i32; 2]) -> &mut Screen {
        let (from, to) = (self.tile(from), self.tile(to));
        self.drag(PointerButton::Primary, from, to)
    }

    fn hazards(&mut self) -> Vec<u32> {
        let tileset = self.bench().map().tilesets.last().unwrap();
        (0..tileset.tile_count).filter(|&id| tile_roles(tileset, id).contains(Roles::HAZARD)).collect()
    }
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
