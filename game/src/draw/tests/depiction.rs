//! Which of a map's pictures show its acting ground.

use macroquad::math::IVec2;
use rungs_shared::understand::{roles_on_layer, understand};

use super::*;
use crate::draw::Guise;
use crate::draw::depiction::{Canvas, Depiction, Depictions};

const CRUMBLING: &str = r#"<property name="collides" type="bool" value="true"/><property name="crumbles" type="bool" value="true"/>"#;
const LADDER: &str = r#"<property name="canClimb" type="bool" value="true"/>"#;

/// A row of eight cells, with a wall of tile 2 behind all of them.
fn walled(tile_one: &str, layers: &str) -> Scene {
    let tileset = format!(r#"{SHEET}<tile id="0"><properties>{tile_one}</properties></tile></tileset>"#);
    Scene::new(r#"width="8" height="1""#, &(tileset + &layer(r#"id="1""#, &[2; 8]) + layers))
}

fn object(attributes: &str, properties: &str) -> String {
    format!(
        r#"<objectgroup id="9"><object id="7" {attributes}><properties>{properties}</properties></object></objectgroup>"#
    )
}

/// The origins of the pictures of a role in a column, and whether it is bare.
fn shown(scene: &Scene, column: i32, role: Roles) -> (Vec<Origin>, bool) {
    let (map, level) = (&scene.map, &understand(&scene.map).unwrap().level);
    assert!(level.grid.roles(column, 0).contains(role));
    let (layers, roles) =
        (&plan::drawn_layers(map, &scene.images), &|layer, gid| roles_on_layer(map, layer, gid));
    let canvas = Canvas { map, level, layers, roles };
    let Depiction { pictures, is_bare } =
        Depictions::default().of(canvas, IVec2::new(column, 0), role).clone();
    (pictures.iter().map(|picture| picture.origin).collect(), is_bare)
}

#[test]
fn a_crumbling_tile_is_found_on_a_moved_layer_and_the_wall_behind_it_stays() {
    let scene = walled(CRUMBLING, &layer(r#"id="2" offsetx="4""#, &[1, 0, 0, 0, 0, 0, 0, 0]));
    assert_eq!(shown(&scene, 2, Roles::CRUMBLES), (vec![Origin::Cell { layer: 2, x: 0, y: 0 }], false));
}

#[test]
fn an_object_is_shown_by_the_art_that_it_traces_and_is_otherwise_bare() {
    let ladder = object(r#"x="2" y="0" width="2" height="2""#, LADDER);
    assert_eq!(shown(&walled("", &ladder), 1, Roles::LADDER), (vec![], true));
    let traced = walled("", &(layer(r#"id="2""#, &[0, 1, 0, 0, 0, 0, 0, 0]) + &ladder));
    assert_eq!(shown(&traced, 1, Roles::LADDER), (vec![Origin::Cell { layer: 2, x: 1, y: 0 }], false));
}

#[test]
fn a_hidden_tile_stays_unseen() {
    let scene = walled(LADDER, &layer(r#"id="2" visible="0""#, &[0, 1, 0, 0, 0, 0, 0, 0]));
    assert_eq!(shown(&scene, 1, Roles::LADDER), (vec![], false));
}

#[test]
fn a_wide_tile_object_crumbles_cell_by_cell() {
    let scene = walled("", &object(r#"gid="1" x="2" y="2" width="4" height="2""#, CRUMBLING));
    assert_eq!(shown(&scene, 2, Roles::CRUMBLES), (vec![Origin::TileObject(7)], false));

    let Scene { map, images, hidden, .. } = &scene;
    let (placed_tiles, overhang) = (&mut PlacedTiles::default(), tiles::overhang(map, images));
    let mut painter = Painter { map, placed_tiles, hidden, overhang, now: 0, roles: &|_, _| Roles::empty() };
    let mut covered = Vec::new();
    let mut brush =
        Brush::new(images, DVec2::ONE, Block::of([0, 0, 16, 8]), |it: Stroke| covered.push(it.covers));
    let (layers, fallen) = (plan::drawn_layers(map, images), Guise { shift: DVec2::Y, ..Guise::PLAIN });
    for (column, guise) in [(1, Guise::PLAIN), (2, fallen)] {
        painter.guised(&layers[1], Origin::TileObject(7), IVec2::new(column, 0), guise, &mut brush);
    }
    assert_eq!(covered, [Block::of([2, 0, 2, 2]), Block::of([4, 2, 2, 2])]);
}
