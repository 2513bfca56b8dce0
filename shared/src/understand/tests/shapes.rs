use super::*;
use crate::geometry::{Rect, fixed, tiles};

fn shaped(class: &'static str, shape: &str) -> Draft {
    draft(&[(class, &format!("<objectgroup>{shape}</objectgroup>"))])
}

fn polygon(points: &str) -> String {
    object(r#"x="0" y="0""#, &format!(r#"<polygon points="{points}"/>"#))
}

/// Each piece of a level: its left, top, right, bottom and fall.
fn pieces(read: &Understanding) -> Vec<[f64; 5]> {
    let mut all = Vec::new();
    read.level.grid.each_piece(read.level.bounds(), Roles::all(), |piece| {
        let Rect { left, top, right, bottom } = piece.rect;
        all.push([left, top, right, bottom, piece.fall].map(tiles));
    });
    all
}

fn is_solid_at(read: &Understanding, x: f64, y: f64) -> bool {
    let probe = Rect::new(fixed(x), fixed(y), fixed(x) + 1, fixed(y) + 1);
    let mut solid = false;
    read.level.grid.each_piece(probe, Roles::SOLID, |piece| solid |= piece.overlaps(probe));
    solid
}

fn spawn(x: u32, y: u32) -> String {
    object(&format!(r#"type="spawn" x="{x}" y="{y}""#), "<point/>")
}

#[test]
fn a_slope_flips_with_its_tile() {
    let read = shaped("solid", &polygon("0,16 16,8 16,16")).layer("One", "aA").read();
    assert_eq!(pieces(&read), [[0.0, 7.5, 1.0, 8.0, -0.5], [1.0, 7.5, 2.0, 8.0, 0.5]]);
}

#[test]
fn all_eight_flips_move_a_shape() {
    let corner = object(r#"x="0" y="0" width="8" height="4""#, "");
    for flips in 0..8 {
        let gid = Gid(flips << 29);
        let [width, height] = if gid.has(Gid::FLIP_DIAGONAL) { [0.25, 0.5] } else { [0.5, 0.25] };
        let left = if gid.has(Gid::FLIP_X) { 1.0 - width } else { 0.0 };
        let top = if gid.has(Gid::FLIP_Y) { 8.0 - height } else { 7.0 };
        assert_eq!(
            pieces(&flipped(&corner, gid.0)),
            [[left, top, left + width, top + height, 0.0]],
            "{flips}"
        );
    }
}

/// A map with one solid tile of this shape at column 0, row 7, under these flips.
fn flipped(shape: &str, flips: u32) -> Understanding {
    let mut map = shaped("solid", shape).layer("One", "a").map();
    let map::Content::Tiles(cells) = &mut map.layers[0].content else { unreachable!() };
    cells.gids_mut()[(HEIGHT - 1) * WIDTH] = Gid(1 | flips);
    understand(&map).unwrap()
}

#[test]
fn a_box_or_a_clean_slope_is_one_piece() {
    let of = |shape: &str| pieces(&flipped(shape, 0));
    assert_eq!(of(&polygon("0,16 8,8 16,0 16,16")), [[0.0, 7.0, 1.0, 8.0, -1.0]], "a corner along the edge");
    assert_eq!(of(&polygon("0,8 8,8 16,8 16,16 0,16")), [[0.0, 7.5, 1.0, 8.0, 0.0]]);
    assert_eq!(of(&polygon("8,16 16,0 16,16")), [[0.5, 7.0, 1.0, 8.0, 0.0]], "steep");
    assert_eq!(of(&object("", r#"<polyline points="0,16 16,0"/>"#)), [[0.0, 7.0, 1.0, 8.0, -1.0]]);
    assert_eq!(of(&polygon("0.4,16.2 15.7,-0.3 16,16")).len(), 1, "drawn by hand");
}

#[test]
fn slope_tiles_drawn_by_hand_are_walked_up_from_either_side() {
    for points in [
        "0,16 14,2 16,2 16,16",
        "0,16 5,11 10,6.5 16,3 16,16",
        "2,16 15,0 16,0 16,16",
        "0,15 8.7,8.2 15,0 16,16",
        "0,16 9,13 16,0 16,16",
    ] {
        let hill =
            draft(&[("solid", &format!("<objectgroup>{}</objectgroup>", polygon(points))), ("solid", "")]);
        let hill = hill.layer("One", "....abbA bbbbbbbbbbbb");
        let from = |x| Draft(hill.0.clone()).objects("Things", &[spawn(x, 112)]).read();
        let is_walkable = !points.contains("9,13");
        let ([right, _], [left, _]) = (from(16).play("right*100"), from(176).play("left*100"));
        assert_eq!((right > 8.0, right), (is_walkable, 12.0 - left), "{points}");
    }
}

#[test]
fn a_tile_polygon_blocks_as_drawn_under_all_eight_flips() {
    for (points, inside, outside) in [
        ("0,16 16,0 16,16", [0.8, 0.8], [0.3, 0.3]),
        ("0,8 12,8 12,0 16,0 16,16 0,16", [0.9, 0.1], [0.6, 0.3]),
        ("0,0 16,0 16,4 4,4 4,12 16,12 16,16 0,16", [0.1, 0.5], [0.6, 0.5]),
    ] {
        for flips in (0..8).map(|bits| Gid(bits << 29)) {
            let read = flipped(&polygon(points), flips.0);
            let is_solid = |[x, y]: [f64; 2]| {
                let (x, y) = if flips.has(Gid::FLIP_DIAGONAL) { (y, x) } else { (x, y) };
                let mirror = |flip, at: f64| if flips.has(flip) { 1.0 - at } else { at };
                is_solid_at(&read, mirror(Gid::FLIP_X, x), 7.0 + mirror(Gid::FLIP_Y, y))
            };
            assert_eq!([inside, outside].map(is_solid), [true, false], "{points} {flips:?}");
        }
    }
}

#[test]
fn round_and_turned_shapes_on_a_tile_leave_their_corners_open() {
    for shape in [
        object(r#"width="16" height="16""#, "<ellipse/>"),
        object(r#"x="8" width="11.3" height="11.3" rotation="45""#, ""),
    ] {
        let read = flipped(&shape, 0);
        assert!(is_solid_at(&read, 0.5, 7.5) && !is_solid_at(&read, 0.05, 7.05), "{shape}");
    }
}

#[test]
fn a_capsule_is_straight_between_its_round_ends() {
    let capsule = object(r#"x="16" y="32" width="160" height="32""#, "<capsule/>");
    let read = draft(&[]).objects("Solids", &[capsule]).read();
    assert!(is_solid_at(&read, 2.0, 2.01) && is_solid_at(&read, 10.0, 3.99) && !is_solid_at(&read, 1.1, 2.1));
}

#[test]
fn a_spike_is_no_wider_at_its_point_than_it_is_drawn() {
    let all = pieces(&shaped("hazard", &polygon("0,16 8,0 16,16")).layer("One", "a").read());
    let highest: Vec<_> = all.iter().filter(|piece| piece[1] == 7.0).collect();
    assert_eq!(highest, [&[0.375, 7.0, 0.625, 8.0, 0.0]]);
}

#[test]
fn a_picture_that_keeps_its_aspect_blocks_where_it_is_drawn() {
    let tall = object(r#"gid="1" x="16" y="64" width="16" height="48""#, "");
    let mut map = draft(&[("solid", "")]).objects("Things", &[tall]).map();
    map.tilesets[0].preserve_aspect = true;
    assert_eq!(pieces(&understand(&map).unwrap()), [[1.0, 2.0, 2.0, 3.0, 0.0]]);

    let mut map = shaped("solid", &object(r#"width="16" height="16""#, "")).layer("One", "a").map();
    (map.tile_width, map.tilesets[0].fit_to_grid, map.tilesets[0].preserve_aspect) = (32, true, true);
    assert_eq!(pieces(&understand(&map).unwrap()), [[0.25, 7.0, 0.75, 8.0, 0.0]]);
}

#[test]
fn stacked_ladder_objects_lead_through_a_thick_floor_in_any_order() {
    for (tops, gap) in [([32, 48, 64, 80, 96], 0), ([64, 96, 32, 80, 48], 0), ([32, 48, 64, 80, 96], 1)] {
        let rung =
            |y| object(&format!(r#"type="ladder" x="16" y="{y}" width="16" height="{}""#, 16 - gap), "");
        let read = draft(&[("solid", "")])
            .layer("One", "aaa aaa . . . aaa")
            .objects("Things", &[tops.map(rung).concat(), spawn(24, 112)])
            .read();
        assert_eq!(read.picture(), "#=# #=# .H .H .H ###", "{tops:?}");
        assert_eq!(read.play("up*120")[1], 2.0, "{tops:?}");
    }
}

#[test]
fn shapes_narrow_hazards_but_not_ladders() {
    let strip = object(r#"x="4" y="8" width="8" height="8""#, "");
    assert_eq!(pieces(&shaped("hazard", &strip).layer("One", "a").read()), [[0.25, 7.5, 0.75, 8.0, 0.0]]);
    assert_eq!(pieces(&shaped("ladder", &strip).layer("One", "a").read()), [[0.0, 7.0, 1.0, 8.0, 0.0]]);
}

#[test]
fn offsets_move_what_a_layer_holds() {
    let moved = |offset| {
        let inner = layer(r#"name="Collision" offsetx="16""#, "", "a");
        pieces(&draft(&[]).with(&format!(r#"<group name="G" {offset}>{inner}</group>"#)).read())
    };
    assert_eq!(moved(r#"offsetx="16" offsety="-32""#), [[2.0, 5.0, 3.0, 6.0, 0.0]]);
    assert_eq!(moved(r#"offsetx="-8""#), [[0.5, 7.0, 1.0, 8.0, 0.0], [1.0, 7.0, 1.5, 8.0, 0.0]]);
    assert_eq!(moved(r#"offsetx="1e9""#).len(), 0);
}

#[test]
fn a_cell_is_one_unit_each_way_whatever_its_pixels() {
    let mut map =
        draft(&[]).objects("Collision", &[object(r#"x="32" y="8" width="32" height="8""#, "")]).map();
    (map.tile_width, map.tile_height) = (32, 8);
    assert_eq!(pieces(&understand(&map).unwrap()), [[1.0, 1.0, 2.0, 2.0, 0.0]]);
}

#[test]
fn a_large_polygon_blocks_as_drawn() {
    let cave = polygon("0,0 192,0 192,128 0,128 0,112 160,112 160,32 0,64");
    let read = draft(&[]).objects("Collision", &[cave]).read();
    for (x, y, solid) in
        [(1.0, 3.0, true), (9.0, 3.0, false), (5.0, 6.5, false), (5.0, 7.5, true), (11.0, 5.0, true)]
    {
        assert_eq!(is_solid_at(&read, x, y), solid, "{x}, {y}");
    }
}

#[test]
fn polygons_polylines_and_turned_boxes_are_walked_up() {
    for ramp in [
        polygon("32,112 96,80 192,80 192,112"),
        object(r#"x="0" y="0""#, r#"<polyline points="32,112 96,80 192,80"/>"#),
        object(r#"x="32" y="112" width="71.554" height="8" rotation="-26.565""#, "")
            + &object(r#"x="96" y="80" width="96" height="8""#, ""),
    ] {
        let read = floored()
            .objects("Things", &[spawn(16, 112)])
            .objects("Solids", std::slice::from_ref(&ramp))
            .read();
        let [x, y] = read.play("right*200");
        assert!(x > 11.0 && y == 5.0, "{ramp} ends at {x}, {y}");
    }
}

#[test]
fn a_steep_polygon_and_an_upright_line_are_walls() {
    for wall in
        [polygon("64,112 96,16 96,112"), object(r#"x="64" y="0""#, r#"<polyline points="0,0 0,112"/>"#)]
    {
        let read = floored().objects("Things", &[spawn(16, 112)]).objects("Solids", &[wall]).read();
        let [x, y] = read.play("right*200");
        assert!(x < 4.0 && y == 7.0, "ends at {x}, {y}");
    }
}

#[test]
fn a_tile_object_blocks_by_its_scaled_shape() {
    let half = object(r#"x="0" y="8" width="16" height="8""#, "");
    let crate_ = object(r#"gid="1" x="16" y="64" width="32" height="32""#, &properties("bodyType=static"));
    assert_eq!(shaped("", &half).objects("Things", &[crate_]).read().picture(), ".##");
}

#[test]
fn a_ladder_object_opens_the_floors_it_runs_through_but_not_the_one_it_stands_in() {
    let ladder = object(r#"type="Ladder" x="17" y="48" width="16" height="72""#, "");
    let read = draft(&[("solid", "")])
        .layer("One", "aaa aaa . . aaa")
        .objects("Things", &[ladder, spawn(24, 112)])
        .read();
    assert_eq!(read.picture(), "#=X #=X .HH .HH #XX");
    assert_eq!(read.play("up*120")[1], 3.0);
    assert_eq!(read.play("down*60")[1], 7.0);
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_collision_objects() {
    let mut map =
        floored().objects("Solids", &[object(r#"x="-64" y="112" width="64" height="16""#, "")]).map();
    map.infinite = true;
    let read = understand(&map).unwrap();
    assert_eq!((read.area.width, read.level.grid.area().x, read.level.grid.area().width), (12, -4, 16));
}

#[test]
fn an_object_far_larger_than_the_map_costs_no_more_than_the_map() {
    let read = draft(&[]).objects("Solids", &[polygon("-1e9,1e9 1e9,-1e9 1e9,1e9")]).read();
    assert!(is_solid_at(&read, 6.0, 6.0));
}
