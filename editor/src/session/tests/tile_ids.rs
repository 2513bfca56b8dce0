//! Tile ids when a tileset's picture is missing, smaller or larger than the map was painted with.

use rungs_shared::map::Gid;

use crate::document::tile_ids;
use crate::fixture::{TILESET, TestEditor, tmx};
use crate::tools::material::MaterialBrush;
use crate::tools::terrain::Terrain;

/// It has 8 tiles.
const PICTURE: &[u8] = include_bytes!("../../../../tests/files/forms/parts/blocks.png");

fn tileset(first_gid: u32, said: &str, picture: &str, inside: &str) -> String {
    format!(
        r#"<tileset firstgid="{first_gid}" name="t" tilewidth="16" tileheight="16" {said}><image source="{picture}"/>{inside}</tileset>"#
    )
}

fn opened(tilesets: &str, (old, new): (&str, &str)) -> TestEditor {
    let map = tmx(".... .b.. ####").replace(TILESET, tilesets).replace(old, new);
    TestEditor::with_files(&[("level.tmx", map.as_bytes()), ("small.png", PICTURE)])
}

#[test]
fn a_new_tileset_starts_above_every_id_that_is_used_or_promised() {
    let flipped = format!(",{},", 40 | Gid::FLIP_X);
    let object = (" </objectgroup>", r#"<object id="9" gid="60" x="0" y="16"/></objectgroup>"#);
    for (said, picture, change, least) in [
        ("", "small.png", (",5,", &*flipped), 41),
        ("", "small.png", object, 61),
        (r#"tilecount="100""#, "small.png", (",5,", ",40,"), 101),
        (r#"tilecount="100""#, "gone.png", (",5,", ",40,"), 101),
        ("", "gone.png", (",5,", ",40,"), 1000),
    ] {
        let mut bench = opened(&tileset(1, said, picture, ""), change);
        bench.keys("L").drag(&[(3, 0)]).keys("Ctrl+S");
        let bench = bench.reopened();
        assert!(bench.map().tilesets[1].first_gid >= least, "{said} {picture}");
        assert_eq!(tile_ids::tileset_index(bench.map(), bench.tile("Ladders", 3, 0)), Some(1));
    }
}

#[test]
fn a_tileset_that_has_grown_offers_none_of_the_next_ones_tiles() {
    let past_its_ids = r##"<tile id="6" type="Ladder"/><wangsets><wangset name="w" type="edge" tile="-1">
        <wangcolor name="c" color="#ffffff" tile="7" probability="1"/><wangtile tileid="5" wangid="1,0,1,0,1,0,1,0"/>
        </wangset></wangsets>"##;
    let mut bench = opened(
        &(tileset(1, "", "small.png", past_its_ids) + &tileset(5, "", "small.png", "")),
        (",5,", ",2,"),
    );
    assert_eq!(tile_ids::listed(bench.map(), &bench.map().tilesets[0]), [0, 1, 2, 3]);
    assert_eq!(bench.keys("B Alt+Down Alt+Down Alt+Right").session.editor.state().stamp.gids(), [Gid(4)]);
    assert!(
        Terrain::all(bench.map()).is_empty()
            && bench.session.editor.supplies(MaterialBrush::LADDER).pieces.is_none()
    );
}

#[test]
fn a_missing_tileset_file_keeps_its_ids_and_may_turn_up_before_a_save() {
    let tilesets = tileset(1, "", "small.png", "") + r#"<tileset firstgid="9" source="away.tsx"/>"#;
    let mut bench = opened(&tilesets, (",5,", ",2,"));
    bench.keys("L").drag(&[(3, 0)]);
    std::fs::write(bench.folder.path().join("away.tsx"), tileset(1, "", "small.png", "")).unwrap();
    assert_eq!(bench.keys("Ctrl+S").session.dialog, None);
    let bench = bench.reopened();
    assert_eq!(tile_ids::listed(bench.map(), &bench.map().tilesets[1]).len(), 8);
    assert_eq!(tile_ids::tileset_index(bench.map(), bench.tile("Ladders", 3, 0)), Some(2));
}
