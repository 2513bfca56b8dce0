//! A bare picture becomes a tileset, which is saved as Tiled saves one.

use std::collections::BTreeSet;
use std::fs;

use rungs_shared::geometry::{Rect, tiles};
use rungs_shared::level::Roles;
use rungs_shared::map::{self, Area, Gid, Map, Tileset};
use rungs_shared::understand::tile_roles;

use super::{SHAPES, SheetEdit, Sizing, TEMPLATES};
use crate::cell::{Block, Cell};
use crate::editor::{Choice, Edit, Event};
use crate::fixture::{CLIFF, SHEET, TILESET, TestEditor, tmx};
use crate::session::{Departure, Dialog, Purpose};

fn area(x: i32, y: i32, width: u32, height: u32) -> Area {
    Area { x, y, width, height }
}

impl TestEditor {
    /// Adds [`SHEET`], cut into tiles of 32 pixels.
    pub fn import(&mut self, sizing: Option<Sizing>) -> &mut TestEditor {
        let picture = self.folder.path().join("cave.png");
        fs::write(&picture, SHEET).unwrap();
        self.session.file_chosen(Purpose::Tileset, picture);
        let Some(Dialog::Import(import)) = &mut self.session.dialog else { panic!("nothing was asked") };
        (import.cut.tile, import.sizing) = ([32; 2], sizing);
        self.session.accept();
        self.session.cancel();
        self
    }

    fn sheet(&mut self, edit: SheetEdit) -> &mut TestEditor {
        self.session.edit(Edit::Sheet(edit));
        self
    }

    fn saved(&mut self) -> Map {
        assert_eq!(self.keys("Ctrl+S").session.dialog, None);
        map::load(&self.path, &**self.session.storage()).unwrap()
    }

    fn last_tileset(&self) -> &Tileset {
        self.map().tilesets.last().unwrap()
    }
}

#[test]
fn a_template_has_each_tile_once_and_its_tiles_fit_together() {
    for (template, count) in TEMPLATES.iter().zip([9, 16, 16, 47, 47]) {
        let tiles = Vec::from_iter(template.tiles(Cell::default()));
        assert_eq!((tiles.len(), BTreeSet::from_iter(tiles.iter().map(|it| it.1)).len()), (count, count));
        let at = |cell: Cell| tiles.iter().find(|it| it.0 == cell).map_or([0; 8], |it| it.1);
        for &(cell, sides) in &tiles {
            assert!([1, 3, 5, 7].iter().all(|&it| sides[it] <= sides[it - 1].min(sides[(it + 1) % 8])));
            // Only the layout of 12 x 4 has tiles that go on where their neighbours do not.
            let fits = [sides[2], sides[4]] == [at(cell.moved(1, 0))[6], at(cell.moved(0, 1))[0]];
            assert!(fits || template.name.ends_with("12 x 4") && cell.x >= 3, "{cell:?}");
        }
    }
}

#[test]
fn larger_tiles_never_overlap_and_the_level_stays_the_same() {
    for (sizing, grid) in [(None, 16), (Some(Sizing::ChangeGrid), 32)] {
        let mut bench = TestEditor::new(CLIFF);
        let before = bench.level().fingerprint();
        let map = bench.import(sizing).saved();
        assert!(
            map.tilesets.iter().all(|it| it.fit_to_grid || it.tile_width == grid) && map.tile_width == grid
        );
        assert_eq!(bench.level().fingerprint(), before);
        assert_eq!(bench.keys("Ctrl+Z Ctrl+S").text(), tmx(CLIFF));
    }
}

#[test]
fn a_map_with_only_a_theme_takes_the_sheets_grid_and_its_theme_at_that_size() {
    let mut bench = TestEditor::small_themed();
    let (text, level) = (bench.text(), bench.level().fingerprint());
    let widths = |map: &Map| Vec::from_iter(map.images().map(|image| image.width));
    let mut doubled = Vec::from_iter(widths(bench.map()).into_iter().map(|width| 2 * width));
    doubled.insert(1, 256);
    let map = bench.import(None).saved();
    assert!(map.tile_width == 32 && map.tilesets.iter().all(|it| it.tile_width == 32 && !it.fit_to_grid));
    assert_eq!((widths(&map), bench.level().fingerprint()), (doubled, level));
    assert_eq!(bench.keys("Ctrl+Z Ctrl+S").text(), text);
}

#[test]
fn the_next_map_shares_the_tileset_by_its_picture_or_by_its_file() {
    let mut bench = TestEditor::new(CLIFF);
    bench.import(Some(Sizing::ChangeGrid)).sheet(SheetEdit::Mark(area(0, 0, 2, 2), Roles::HAZARD)).saved();
    for chosen in ["cave.png", "cave.tsx"] {
        let next = bench.folder.path().join("next.tmx");
        fs::write(&next, tmx(CLIFF)).unwrap();
        bench.session.ask_to(Departure::Open(next));
        bench.session.decline();
        bench.session.file_chosen(Purpose::Tileset, bench.folder.path().join(chosen));
        bench.session.accept();
        let tileset = bench.last_tileset();
        assert!(tileset.path.as_ref().unwrap().ends_with("cave.tsx") && tileset.fit_to_grid);
        assert_eq!(tile_roles(tileset, 9), Roles::HAZARD);
    }
}

#[test]
fn a_cut_into_no_tiles_or_far_too_many_is_refused_and_leaves_no_file() {
    for (side, refusal) in [(9000, "no tile of 9000 x 9000 fits"), (1, "past the limit")] {
        let mut bench = TestEditor::new(CLIFF);
        let picture = bench.folder.path().join("dusk.png");
        fs::write(&picture, include_bytes!("../../tests/dusk.png")).unwrap();
        bench.session.file_chosen(Purpose::Tileset, picture.clone());
        let Some(Dialog::Import(import)) = &mut bench.session.dialog else { panic!("nothing was asked") };
        import.cut.tile = [side; 2];
        bench.session.accept();
        assert!(
            matches!(&bench.session.dialog, Some(Dialog::Failure { cause, .. }) if cause.contains(refusal))
        );
        assert!(!picture.with_extension("tsx").exists());
    }
}

#[test]
fn a_drag_marks_all_its_tiles_unless_all_are_marked() {
    let mut bench = TestEditor::new(CLIFF);
    let mut mark = |width| {
        bench.sheet(SheetEdit::Mark(area(0, 0, width, 1), Roles::SOLID));
        [0, 3, 4].map(|id| tile_roles(bench.last_tileset(), id).contains(Roles::SOLID))
    };
    assert_eq!([mark(1), mark(4)], [[false; 3], [true, true, false]]);
}

#[test]
fn each_preset_plays_as_the_shape_that_it_shows() {
    for shape in SHAPES {
        let mut bench = TestEditor::new("...... .a..S. ######");
        bench.sheet(SheetEdit::Shape(area(3, 0, 1, 1), shape));
        assert_eq!(bench.saved().tilesets, bench.map().tilesets);
        let mut covered = 0.0;
        bench.level().grid.each_piece(Rect::of_cell(1, 1), Roles::SOLID, |piece| {
            let [width, height, fall] = [piece.rect.width(), piece.rect.height(), piece.fall].map(tiles);
            covered += if piece.rect.intersection(Rect::of_cell(1, 1)).is_some() {
                width * (height - fall.abs() / 2.0)
            } else {
                0.0
            };
        });
        let edges = shape.corners.iter().zip(shape.corners.iter().cycle().skip(1));
        assert_eq!(
            covered,
            edges.map(|(a, b)| a[0] * b[1] - b[0] * a[1]).sum::<f64>() / 2.0,
            "{}",
            shape.name
        );
    }
}

#[test]
fn a_terrain_of_nine_tiles_gives_a_thin_floor_its_top() {
    let mut bench = TestEditor::new("...... ...... ...... ...... ...... S....#");
    bench.import(None).sheet(SheetEdit::Terrain(Cell::new(0, 0), &TEMPLATES[0])).drag(&[(1, 1), (4, 1)]);
    let first = bench.last_tileset().first_gid;
    assert_eq!([1, 2, 3, 4].map(|x| bench.tile("rock", x, 1).0 - first), [0, 1, 1, 2]);
    assert_eq!(bench.level().grid.roles(2, 1), Roles::SOLID);
}

#[test]
fn a_template_that_is_laid_again_moves_its_terrain_and_one_that_does_not_fit_says_so() {
    let mut bench = TestEditor::new(CLIFF);
    bench.import(None);
    for corner in [Cell::new(1, 0), Cell::new(0, 0), Cell::new(7, 0)] {
        bench.sheet(SheetEdit::Terrain(corner, &TEMPLATES[1]));
    }
    let sets = &bench.last_tileset().terrains;
    assert!(sets.len() == 1 && sets[0].tiles.contains_key(&0));
    assert!(bench.session.notices.last().unwrap().text.contains("does not fit"));
}

#[test]
fn all_of_it_is_written_as_tiled_writes_it() {
    let mut bench = TestEditor::new(CLIFF);
    bench.import(Some(Sizing::ChangeGrid));
    bench
        .sheet(SheetEdit::Animate(area(4, 0, 2, 1), 120))
        .sheet(SheetEdit::Shape(area(4, 0, 1, 1), &SHAPES[0]));
    bench
        .sheet(SheetEdit::Terrain(Cell::new(0, 0), &TEMPLATES[0]))
        .sheet(SheetEdit::RenameTerrain(0, "Moss".into()));
    assert_eq!(bench.saved().tilesets, bench.map().tilesets);
    let text = fs::read_to_string(bench.folder.path().join("cave.tsx")).unwrap();
    for part in [
        "<tileset version=\"1.8\" name=\"cave\" tilewidth=\"32\" tileheight=\"32\"",
        "  </properties>
  <objectgroup draworder=\"index\">
   <object id=\"1\" x=\"0\" y=\"0\">
    <polygon points=\"0,32 32,0 32,32\"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid=\"4\" duration=\"120\"/>
   <frame tileid=\"5\" duration=\"120\"/>
  </animation>
 </tile>",
        " <wangsets>
  <wangset name=\"Moss\" type=\"edge\" tile=\"1\">
   <wangcolor name=\"Moss\" color=\"#5cab4a\" tile=\"1\" probability=\"1\"/>
   <wangtile tileid=\"0\" wangid=\"0,0,1,0,1,0,0,0\"/>",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn terrains_from_before_tiled_1_5_stay_beside_a_new_one() {
    let old = r#"<terraintypes><terrain name="mud" tile="24"/></terraintypes><tile id="24" terrain="0,0,0,0"/></tileset>"#;
    let tileset = TILESET.replace("height=\"16\"/>", "height=\"80\"/>").replace("</tileset>", old);
    let mut bench = TestEditor::with_file("old.tmx", &tmx(CLIFF).replace(TILESET, &tileset));
    let saved = bench.sheet(SheetEdit::Terrain(Cell::new(0, 1), &TEMPLATES[0])).saved();
    assert!(saved.tilesets == bench.map().tilesets && saved.tilesets[0].terrains.len() == 2);
}

#[test]
fn a_removed_tileset_takes_its_tiles_along_and_leaves_its_file_as_it_was_saved() {
    let mut bench = TestEditor::new(CLIFF);
    let before = bench.picture();
    bench.import(None).drag(&[(1, 1)]).sheet(SheetEdit::Mark(area(0, 0, 1, 1), Roles::HAZARD)).saved();
    let file = bench.folder.path().join("cave.tsx");
    let marked = fs::read(&file).unwrap();
    assert_eq!(bench.sheet(SheetEdit::Remove).saved().tilesets.len(), 1);
    assert_eq!((bench.picture(), fs::read(&file).unwrap()), (before, marked));
    assert_eq!(tile_roles(bench.import(None).last_tileset(), 0), Roles::HAZARD);
    assert_ne!(bench.keys("Ctrl+Z Ctrl+Z").tile("rock", 1, 1), Gid::EMPTY);
}

#[test]
fn removing_the_first_tileset_moves_no_tile_of_the_others() {
    let mut bench = TestEditor::new(CLIFF);
    let painted = bench.import(None).drag(&[(1, 1)]).tile("rock", 1, 1);
    bench.session.handle(Event::Choose(Choice::Tileset(0)));
    let saved = bench.sheet(SheetEdit::Remove).saved();
    let cells = saved.layers[0].cells().unwrap();
    assert_eq!(
        Vec::from_iter(cells.area().cells().filter(|it| !cells.get(it.x, it.y).is_empty())),
        [Cell::new(1, 1)]
    );
    assert_eq!(saved.tile(painted).map(|(tileset, id)| (&*tileset.name, id)), Some(("cave", 0)));
}
