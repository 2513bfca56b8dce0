//! Every level of the campaign is proved with the real physics.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::Sim;
use rungs_shared::geometry::TICKS_PER_SECOND;
use rungs_shared::level::Roles;
use rungs_shared::map::{self, Content, Files, Gid, Map};
use rungs_shared::solve::{Check, Search};
use rungs_shared::understand::understand;

fn campaign() -> Vec<Map> {
    let files = Disk.list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("maps")).unwrap();
    let levels = files.iter().filter(|path| path.extension().is_some_and(|ending| ending == "tmx"));
    let maps: Vec<Map> = levels.map(|path| map::load(path, &Disk).unwrap()).collect();
    assert!(maps.len() >= 15);
    maps
}

#[test]
fn each_level_is_beatable_with_every_coin_in_reach_and_no_trap() {
    campaign().par_iter().for_each(|map| {
        let (name, understanding) = (map.path.display(), understand(map).unwrap());
        assert_eq!(understanding.warnings, [""; 0], "{name}");
        let has = |kind| understanding.level.things().iter().any(|thing| thing.kind.name() == kind);
        assert!(has("coin") && has("checkpoint"), "{name}");
        let mut check = Check::new(Arc::new(understanding.level), None);
        check.finish();
        let route = check.route().unwrap_or_else(|| panic!("{name}: {:?}", check.verdict()));
        assert!(route.len() >= 15 * TICKS_PER_SECOND, "{name}: par is only {} ticks", route.len());
        assert_eq!((check.problems(), check.cut_short()), (&[][..], false), "{name}");
    });
}

#[test]
fn no_level_is_beatable_without_its_ladders() {
    campaign().into_par_iter().for_each(|mut map| {
        let ladders =
            understand(&map).unwrap().tiles.into_iter().filter(|tile| tile.roles.contains(Roles::LADDER));
        for ladder in ladders {
            let Content::Tiles(cells) = &mut map.layer_mut(ladder.layer).unwrap().content else {
                unreachable!()
            };
            cells
                .gids_mut()
                .iter_mut()
                .filter(|gid| gid.id() == ladder.gid.id())
                .for_each(|gid| *gid = Gid::EMPTY);
        }
        let level = Arc::new(understand(&map).unwrap().level);
        assert!(!level.grid.has(Roles::LADDER));
        let mut search = Search::new(level.clone(), Sim::new(&level));
        while !search.advance(u32::MAX) {}
        assert_eq!(search.route(), None, "{}", map.path.display());
    });
}
