//! The themes and tile sizes of `rungs new`.

use crate::{rungs, said};

#[test]
fn every_theme_makes_a_level_that_can_be_won_at_any_tile_size() {
    let folder = tempfile::tempdir().unwrap();
    let tilesets = std::fs::read_dir("assets/tilesets").unwrap().map(|file| file.unwrap().file_name());
    let themes = tilesets.filter_map(|name| Some(name.to_str()?.strip_suffix(".tsx")?.to_owned()));
    for (theme, side) in themes.zip(["16", "32", "18", "8"].into_iter().cycle()) {
        let map = format!("{theme}.tmj");
        let (status, told, _) =
            said(&rungs(folder.path(), &["new", &map, "--theme", &theme, "--tile-size", side]));
        assert!(status == 0 && told.contains(&format!("{theme}-sky.png")), "{told}");
        let (status, told, warned) = said(&rungs(folder.path(), &["check", "--strict", &map]));
        assert!(status == 0 && warned.is_empty(), "{told}{warned}");
        let tileset = std::fs::read_to_string(folder.path().join(format!("{theme}.tsx"))).unwrap();
        assert!(tileset.contains(&format!(r#"tilewidth="{side}""#)));
    }
}

#[test]
fn no_theme_writes_the_map_alone_and_a_mistake_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        (&["a.tmx", "--theme", "moon"][..], "choose from orchard, belfry"),
        (&["a.tmx", "--tile-size", "0"], "from 4 to 128 pixels"),
        (&[], "name the map"),
    ] {
        let (status, _, error) = said(&rungs(folder.path(), &[&["new"], flags].concat()));
        assert!(status == 2 && error.contains(cause), "{error}");
    }
    assert!(
        rungs(folder.path(), &["new", "a.tmx", "--theme", "none", "--tile-size", "200"]).status.success()
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
