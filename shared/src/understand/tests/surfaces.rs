use super::*;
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
