use super::*;

/// What a tile with these properties is, on a layer of this name in a map that has other ground.
fn on_layer(name: &str, properties: &str) -> String {
    let tiles = draft(&[("solid", ""), ("", &format!("<properties>{properties}</properties>"))]);
    tiles.layer("One", ".a").layer(name, "b").read().picture()[..1].to_owned()
}

fn choice(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}" propertytype="Choice" value="{value}"/>"#)
}

fn class(name: &str, members: &str) -> String {
    format!(r#"<property name="{name}" type="class" propertytype="Own">{}</property>"#, properties(members))
}

#[test]
fn plain_words_for_no_are_no() {
    for word in ["None", "no", "OFF", "never", "disabled", "null", "Safe", "NoDamage", ""] {
        assert_eq!(on_layer("Lava", &choice("hazard", word)), ".", "{word}");
    }
    for word in ["None", "No", "Trigger", "NonSolid", ""] {
        for name in ["collides", "collision", "collisionType"] {
            assert_eq!(on_layer("Collision", &choice(name, word)), ".", "{name} = {word}");
        }
    }
    assert_eq!(on_layer("Ladders", &choice("climb", "NotClimbable")), ".");
    assert_eq!(on_layer("Lava", &choice("damageSound", "None")), "^");
}

#[test]
fn an_untyped_property_left_empty_is_a_yes() {
    assert_eq!(on_layer("Two", r#"<property name="hazard" value=""/>"#), "^");
}

#[test]
fn enums_and_flag_lists_give_what_they_name() {
    for (expected, name, value) in [
        ("^", "hazard", "Fire"),
        ("^", "hazardType", "Electric"),
        (".", "hazardType", "Default"),
        ("!", "flags", "Solid,Hazard"),
        ("!", "collision", "Solid,Hazard"),
        ("H", "flags", "Climbable"),
        ("H", "stuff", "Wet,Ladder"),
        ("-", "collision", "Top"),
        ("-", "collides", "OneWay"),
        ("#", "collision", "Top,Left,Right"),
        ("#", "collisionType", "Full"),
        ("#", "ge_collide", "yes"),
        (".", "flags", ""),
        (".", "texture", "lava"),
        (".", "material", "brick"),
    ] {
        assert_eq!(on_layer("Two", &choice(name, value)), expected, "{name} = {value}");
    }
    let list = r#"<property name="tags" type="list"><item value="solid"/><item value="deadly"/></property>"#;
    assert_eq!(on_layer("Two", list), "!");
    assert_eq!(on_layer("Two", r#"<property name="hazard" type="list"/>"#), ".");
}

#[test]
fn the_members_of_a_class_property_count() {
    for (expected, name, members) in [
        ("H", "physics", "canClimb"),
        ("#", "collision", ""),
        ("#", "collision", "friction=0"),
        ("-", "collision", "oneWay"),
        ("-", "collision", "top"),
        ("#", "collision", "bottom=false"),
        (".", "collision", "solid=false"),
        (".", "collider", "isSensor"),
        (".", "hazard", "enabled=false"),
        (".", "hazard", "damage=0"),
        (".", "hazard", "kind=None"),
        (".", "enemy", "damage=3"),
    ] {
        assert_eq!(on_layer("Two", &class(name, members)), expected, "{name}: {members}");
    }
}
