use super::*;
use crate::geometry::per_second;
use crate::level::{CLASSES, MATERIALS};
use crate::understand::{object_class, tile_roles};

const SOLID_ICE: Roles = Roles::SOLID.union(Roles::ICE);

impl Understanding {
    /// The roles of a cell of the bottom row.
    pub(super) fn roles_at(&self, x: i32) -> Roles {
        self.level.grid.roles(x, HEIGHT as i32 - 1)
    }
}

fn tile(class: &str, list: &str) -> Roles {
    tile_roles(&draft(&[(class, &properties(list))]).map().tilesets[0], 0)
}

#[test]
fn every_row_of_both_tables_is_known_by_its_name_and_its_words() {
    for row in MATERIALS {
        for name in row.words.split_whitespace().chain([&*row.class_name()]) {
            assert_eq!(tile(name, ""), row.role, "the class {name}");
        }
        let mut map = draft(&[("", "")]).map();
        map.tilesets[0].properties.insert(row.name.to_uppercase(), row.value());
        assert_eq!(tile_roles(&map.tilesets[0], 0), row.role, "the property {}", row.name);
    }
    for about in &CLASSES {
        for name in about.words.split_whitespace().chain([about.name]) {
            let map = draft(&[]).objects("One", &[object(&format!(r#"type="{name}""#), "")]).map();
            assert_eq!(object_class(&map, map.objects().next().unwrap()), Some(about.class), "{name}");
        }
    }
}

#[test]
fn a_surface_is_heard_beside_other_roles_and_only_in_names_about_ground() {
    for list in ["ice", "Ice=1", "isSlippery", "material=ice", "type=Ice", "flags=Bouncy,Icy"] {
        assert_eq!(tile("solid", list), SOLID_ICE, "{list}");
    }
    for list in ["ice=false", "ice=none", "iceSpeed=3", "iceLevel=3", "notSlippery", "notice", "price"] {
        assert_eq!(tile("solid", list), Roles::SOLID, "{list}");
    }
    assert_eq!(tile("IcePlatform", ""), Roles::ONE_WAY | Roles::ICE);
    assert_eq!([tile("IceCream", ""), tile("IceBoss", ""), tile("ice", "ice=no")], [Roles::empty(); 3]);
}

#[test]
fn a_surface_neither_makes_a_tile_solid_nor_stops_it_being_so() {
    let tiles = || draft(&[("ice", ""), ("", &properties("ice"))]);
    for name in ["Ground", "Collision", "Anything"] {
        let read = tiles().layer(name, "abc").read();
        assert_eq!([0, 1, 2].map(|x| read.roles_at(x)), [SOLID_ICE, SOLID_ICE, Roles::SOLID], "{name}");
    }
    let read = tiles().layer("Collision", "c").layer("Two", "a..a").read();
    assert_eq!([0, 3].map(|x| read.roles_at(x)), [SOLID_ICE, Roles::ICE]);
    assert!(read.warns_of(r#""ice" at 3, 7 is on no floor or ladder"#), "{:?}", read.warnings);
    let rink = object(r#"type="ice" x="0" y="112" width="16" height="16""#, "");
    assert_eq!(draft(&[]).objects("Ground", &[rink]).read().roles_at(0), SOLID_ICE);
}

#[test]
fn a_layer_gives_a_surface_by_a_property_or_its_class_but_not_by_its_name() {
    let over_floor =
        |attributes, list| floored().with(&layer(attributes, &properties(list), "b")).read().roles_at(0);
    assert_eq!([over_floor(r#"class="ice""#, ""), over_floor("", "ice")], [SOLID_ICE; 2]);
    assert_eq!([over_floor(r#"name="Ice""#, ""), over_floor("", "hasIce")], [Roles::SOLID; 2]);
    let ground = draft(&[]).with(&layer(r#"name="Ground""#, &properties("ice"), "a")).read();
    assert_eq!((ground.roles_at(0), ground.warnings.len()), (SOLID_ICE, 0));
    assert!(ground.rules.iter().any(|it| format!("{} {}", it.effect, it.from) == "ice layer property"));
}

#[test]
fn a_surface_stays_with_its_own_tile() {
    let tiles = || draft(&[("solid", ""), ("solid", &properties("ice")), ("ladder", "")]);
    assert_eq!(tiles().layer("Background", "b").layer("One", "a").read().roles_at(0), Roles::SOLID);
    let read = tiles().layer("One", "b").layer("Two", "c").read();
    assert_eq!(read.level.grid.material(0, 7).roles, SOLID_ICE);
}

#[test]
fn a_floor_that_a_ladder_object_opens_keeps_its_surface() {
    let ladder = object(r#"type="ladder" x="0" y="80" width="16" height="48""#, "");
    let read = draft(&[("solid", &properties("ice"))]).layer("One", "a . .").objects("Two", &[ladder]).read();
    assert_eq!(read.level.grid.material(0, 5).roles, Roles::ONE_WAY | Roles::ICE);
}

#[test]
fn a_block_with_a_surface_does_not_stop_other_tiles_being_the_ground() {
    let shaped = r#"<objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup>"#;
    let tiles = || draft(&[("", &properties("collides ice")), ("", ""), ("", shaped), ("solid", "")]);
    assert_eq!(tiles().layer("Ground", "abb").read().picture(), "###");
    assert_eq!(tiles().layer("One", "acb").read().picture(), "##");
    assert_eq!(tiles().layer("One", "a").layer("Foreground", ".d").read().picture(), "##");
    assert_eq!(
        tiles().layer("Background", ".dc").layer("One", "a").layer("Two", "...b").read().picture(),
        "#"
    );
}

/// The speed of each of the first cells of the bottom row, in tiles a second.
fn speeds<const COUNT: usize>(read: &Understanding) -> [f64; COUNT] {
    let speed = |x| per_second(read.level.grid.material(x as i32, HEIGHT as i32 - 1).speed);
    std::array::from_fn(|x| (speed(x) * 100.0).round() / 100.0)
}

#[test]
fn a_conveyor_has_a_speed_from_the_nearest_that_gives_one() {
    let [back, none] = ["conveyor=-2.5", "conveyor=0"].map(properties);
    let tiles =
        || draft(&[("solid", &back), ("solid", ""), ("solid", &none), ("Conveyor", ""), ("conveyor", &back)]);
    assert_eq!(speeds(&tiles().layer("Ground", "abcde").read()), [-2.5, 0.0, 0.0, 3.0, -2.5]);
    let belt = layer("", &properties("Conveyor=4"), "abcB");
    assert_eq!(speeds(&tiles().with(&belt).read()), [-2.5, 4.0, 0.0, 4.0]);
    let drawn = object(r#"x="16" y="112" width="16" height="16""#, &properties("conveyor=6"));
    assert_eq!(speeds(&tiles().layer("One", "bbb").objects("Two", &[drawn]).read()), [0.0, 6.0, 0.0]);
}

#[test]
fn a_conveyor_that_is_flipped_along_its_length_runs_the_other_way() {
    let belt = properties("conveyor=3");
    let tiles = || draft(&[("solid", &belt), ("ladder", &belt)]);
    let mut map = tiles().layer("One", "aAbBab").map();
    let map::Content::Tiles(cells) = &mut map.layers[0].content else { unreachable!() };
    cells.gids_mut()[(HEIGHT - 1) * WIDTH + 4..][..2].iter_mut().for_each(|gid| gid.0 |= Gid::FLIP_Y);
    assert_eq!(speeds(&understand(&map).unwrap()), [3.0, -3.0, 3.0, 3.0, 3.0, -3.0]);
    let flipped = object(&format!(r#"gid="{}" x="0" y="128" width="16" height="16""#, 1 | Gid::FLIP_X), "");
    assert_eq!(speeds(&tiles().objects("One", &[flipped]).read()), [-3.0]);
}

#[test]
fn a_bell_is_brass_or_silver_however_it_is_typed() {
    let typed = r#"<properties><property name="Bell" value=" Brass "/></properties>"#;
    let tiles = draft(&[("ladder", typed), ("ladder", ""), ("ladder", &properties("bell=none"))]);
    let read = tiles.with(&layer("", &properties("bell=SILVER"), "abc")).read();
    assert_eq!(
        [0, 1, 2].map(|x| read.roles_at(x) - Roles::LADDER),
        [Roles::BRASS, Roles::SILVER, Roles::empty()]
    );
    assert_eq!([tile("Bell", ""), tile("silver", "")], [Roles::empty(); 2]);
}

#[test]
fn a_value_that_makes_no_sense_is_named_and_changes_nothing() {
    for (list, said) in [
        ("conveyor", r#""conveyor" set to "true", which is ignored. It must be a number of tiles a second"#),
        ("conveyor=120", r#""conveyor" set to "120""#),
        ("conveyor=NaN", r#""conveyor" set to "NaN""#),
        ("bell=gold", r#""bell" set to "gold", which is ignored. It must be "brass" or "silver""#),
    ] {
        let read = draft(&[("solid", &properties(list))]).layer("One", "a").read();
        assert_eq!((read.roles_at(0), read.warnings.len()), (Roles::SOLID, 1), "{list}");
        assert!(
            read.warnings[0].starts_with(r#"tile 0 of "rocks""#) && read.warns_of(said),
            "{:?}",
            read.warnings
        );
    }
}

#[test]
fn water_is_never_guessed_to_be_ground_and_a_layers_name_does_not_make_it() {
    let tiles = || draft(&[("", ""), ("", &properties("water"))]);
    let read = tiles().layer("Ground", "ab").read();
    assert_eq!(([0, 1].map(|x| read.roles_at(x)), read.warnings.len()), ([Roles::SOLID, Roles::WATER], 0));
    let named =
        |list| tiles().layer("Ground", "a").with(&layer(r#"name="Water""#, &properties(list), ".aaa")).read();
    assert!(named("").warns_of(r#"layer "Water" is not water"#) && named("water=false").warnings.is_empty());
    assert_eq!(["", "water"].map(|list| named(list).roles_at(1)), [Roles::empty(), Roles::WATER]);
}

#[test]
fn silver_is_warned_of_if_no_leap_can_bring_it() {
    let tiles = || draft(&[("solid", ""), ("ladder", &properties("bell=silver")), ("ladder", "")]);
    let with = |class| {
        tiles().layer("One", "ab").objects("Two", &[object(&format!(r#"type="{class}" x="8" y="112""#), "")])
    };
    let is_warned = |draft: Draft| draft.read().warns_of("silver ladder at 1, 7 can never appear");
    assert_eq!(
        [with("socket"), with("stepladder"), tiles().layer("One", "abc")].map(is_warned),
        [true, false, false]
    );
}

#[test]
fn another_games_tuning_is_ignored_with_a_warning() {
    let usual = floored().read().level.physics;
    for list in [
        "acceleration=2000",
        "coyoteTime=-1",
        "airJumps=1.5",
        "dash=300",
        "wallJump=sometimes",
        "maxFall=fast",
    ] {
        let read = floored().with(&properties(list)).read();
        let name = format!("is ignored: {:?}", list.split('=').next().unwrap());
        assert!(read.level.physics == usual && read.warns_of(&name), "{list}: {:?}", read.warnings);
    }
    let physics = floored().with(&properties("Air_Jumps=2 dash=Yes wallJump=1")).read().level.physics;
    assert!(physics.air_jumps == 2 && physics.dash && physics.wall_jump);
}

#[test]
fn a_surface_is_shown_on_its_piece_or_else_alone() {
    let grid = draft(&[("solid", ""), ("solid", &properties("ice")), ("ice", "")])
        .layer("One", "abc")
        .read()
        .level
        .grid;
    let mut seen = Vec::new();
    grid.each_coated_piece(grid.bounds().grown(9, 9), |piece, _| seen.push(piece.roles));
    assert_eq!(seen, [Roles::SOLID, SOLID_ICE, Roles::ICE]);
}
