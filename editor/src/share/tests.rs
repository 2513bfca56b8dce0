use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::map::{self, Value};

use super::*;
use crate::store::{BACKDROPS, TILESETS};

const CAVE: &str = r##"<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16" backgroundcolor="#102030">
 <properties><property name="title" value="../A &lt;b&gt; &amp; &quot;c&quot; ラダー"/><property name="gravity" type="float" value="50.5"/>
  <property name="music" type="file" value="/home/ada/mine.ogg"/></properties>
 <tileset firstgid="1" source="orchard.tsx"/><tileset firstgid="2001" source="mine.tsx"/>
 <imagelayer id="1" name="Sky" parallaxx="0.2" repeatx="1"><image source="mine-sky.png"/></imagelayer>
 <group id="2" name="All" opacity="0.5"><layer id="3" name="Ground" width="6" height="3">
  <data encoding="csv">0,0,0,0,0,86,0,0,0,0,0,2147483734,48,48,48,2048,2048,2048</data></layer></group>
 <objectgroup id="4" name="Objects"><object id="7" type="spawn" x="8" y="32"><point/></object>
  <object id="3" type="exit" x="72.3333" y="32"><point/></object>
  <object id="9" name="up" type="mover" x="0" y="0"><polyline points="0,0 16,-4"/></object></objectgroup>
</map>"##;

/// [`CAVE`] with a run, as version 1 wrote it.
const PINNED: &str = "rungs1.NU09isJQGJx5zzVh2ZWwIGz5TCFiEQUtRfQCFmJlk.hHEPxDVLBTguewFq.gAfQcuYCFveZFM8X3z\
    Q.MpKVlAbRU-YkIkoa.7G3Gq63ko4UqaE7Hs5Ez931UwH.HKTVVrV9XeWUPbBUGpzDYhcFF4BfIIAXBqIXX6\
    GoCFjSPzCxB2ZxM4niYpFfqWBKGlt8gZQY5fCBgGrATMb8fbp1suwHzB8UvEZspHtNxEcV6kQzrL9j9i9n5b\
    Zz3Ddd1Pc97AQfb3bb293";

fn built_in() -> MemoryFiles {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let paths = [TILESETS, BACKDROPS].into_iter().flat_map(|folder| Disk.list(&top.join(folder)).unwrap());
    paths.fold(MemoryFiles::default(), |all, it| {
        all.with(it.strip_prefix(&top).unwrap(), Disk.read(&it).unwrap())
    })
}

fn cave() -> MemoryFiles {
    let beside = |all: MemoryFiles, (path, bytes): (&Path, _)| all.with(path.file_name().unwrap(), bytes);
    built_in().iter().fold(MemoryFiles::default(), beside).with("cave.tmx", CAVE)
}

fn code_of(files: &MemoryFiles, run: &str) -> Result<String> {
    let map = map::load("cave.tmx".as_ref(), files)?;
    encode(&map, &understand(&map)?.level, Some(&run.parse()?), files, &built_in())
}

fn map_of(code: &str, built_in: &MemoryFiles) -> Map {
    let shared = decode(code, built_in).unwrap();
    map::load(&shared.path, &shared.files).unwrap()
}

fn tiles(map: &Map) -> Vec<Option<(String, u32, u32)>> {
    let gids = map.all_layers().filter_map(|layer| layer.cells()).flat_map(|cells| cells.gids());
    gids.map(|&gid| map.tile(gid).map(|(tileset, id)| (tileset.name.clone(), id, gid.0 - gid.id()))).collect()
}

#[test]
fn a_pinned_code_opens_whole_also_after_the_art_has_grown() {
    let original = map::load("cave.tmx".as_ref(), &cave()).unwrap();
    let mut taller = built_in().read("assets/tilesets/orchard.png".as_ref()).unwrap();
    taller[22] += 4;
    for art in [built_in(), built_in().with("assets/tilesets/orchard.png", taller)] {
        let map = map_of(PINNED, &art);
        assert_eq!(tiles(&map), tiles(&original));
        assert!(map.objects().eq(original.objects()));
        assert_eq!((&map.layers[0], map.background), (&original.layers[0], original.background));
        assert_eq!(decode(PINNED, &art).unwrap().run.unwrap().to_string(), "right*90");
    }
}

#[test]
fn text_stays_text_and_no_path_goes_along() {
    let code = code_of(&cave(), "right*90").unwrap();
    let map = map_of(&code, &built_in());
    assert_eq!(map.path, Path::new("a-b-c-ラダー.tmx"));
    assert_eq!(map.properties["title"], Value::Text("../A <b> & \"c\" ラダー".into()));
    assert_eq!(map.properties["music"], Value::Text("mine.ogg".into()));
}

#[test]
fn a_run_that_does_not_win_is_left_out() {
    assert_eq!(decode(&code_of(&cave(), "left*90").unwrap(), &built_in()).unwrap().run, None);
}

#[test]
fn a_code_survives_a_chat_and_any_damage_is_told() {
    let (head, tail) = PINNED.split_at(40);
    for text in
        [format!("<{}\r\n> {tail}>.", link("https://example.com/a#old", head)), format!(" `{PINNED}` ")]
    {
        assert!(is_code(&text) && decode(&text, &built_in()).is_ok(), "{text}");
    }
    for at in "rungs1.".len()..PINNED.len() {
        let other = if &PINNED[at..=at] == "0" { "1" } else { "0" };
        for damaged in [PINNED[..at].to_owned(), [&PINNED[..at], other, &PINNED[at + 1..]].concat()] {
            assert!(envelope::open(&damaged).is_err(), "{damaged}");
        }
    }
    assert!(!is_code("rungs1.tmx") && !is_code("rungs1.levels/a-long-name.tmx"));
    let newer = envelope::open(&PINNED.replace("rungs1.", "rungs2.")).err().unwrap();
    assert!(newer.to_string().contains("newer"));
}

#[test]
fn own_art_and_own_marks_are_sent_to_the_zip() {
    let text = String::from_utf8(cave().read("orchard.tsx".as_ref()).unwrap()).unwrap();
    let drawn_on = [cave().read("mine.png".as_ref()).unwrap(), vec![0]].concat();
    for files in
        [cave().with("mine.png", drawn_on), cave().with("orchard.tsx", text.replace("canClimb", "hazard"))]
    {
        assert!(code_of(&files, "wait").unwrap_err().to_string().contains("FILE.zip"));
    }
}

#[test]
fn a_code_cannot_inflate_without_bound_or_name_a_file() {
    let bomb = envelope::seal_bytes(&vec![0; 2 << 20]).unwrap();
    assert!(decode(&bomb, &built_in()).err().unwrap().to_string().contains("limit"));
    let mut level = envelope::open(PINNED).unwrap();
    level.tilesets[0].0 = "../tilesets/orchard".into();
    assert!(decode(&envelope::seal(&level).unwrap(), &built_in()).is_err());
}

#[test]
fn a_zip_holds_what_a_map_needs_and_nothing_else() {
    let (art, map) = (built_in(), CAVE.replace("source=\"", "source=\"../art/"));
    let home = |all: MemoryFiles, (path, bytes): (&Path, _)| {
        all.with(Path::new("ada/art").join(path.file_name().unwrap()), bytes)
    };
    let files = art
        .iter()
        .fold(MemoryFiles::default(), home)
        .with("ada/maps/a.tmx", &map)
        .with("ada/maps/diary.txt", "");
    let back = unzip(&zip(&files_of_map("ada/maps/a.tmx".as_ref(), &files).unwrap()).unwrap()).unwrap();
    let names: Vec<_> = back.iter().map(|(path, _)| path.file_name().unwrap()).collect();
    assert_eq!(names, ["mine-sky.png", "mine.png", "mine.tsx", "orchard.png", "orchard.tsx", "a.tmx"]);
    assert_eq!(back.read("maps/a.tmx".as_ref()).unwrap(), map.as_bytes());
}

#[test]
fn a_zip_cannot_reach_outside_its_folder() {
    let mut bytes = zip(&MemoryFiles::default().with("up/x.tmx", "")).unwrap();
    while let Some(at) = bytes.windows(3).position(|it| it == b"up/") {
        bytes[at..at + 2].copy_from_slice(b"..");
    }
    assert!(unzip(&bytes).unwrap_err().to_string().contains("outside"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The checksum is made anew, so that the changes get past it.
    #[test]
    fn a_changed_code_is_refused_or_names_only_built_in_files(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::collection::vec(any::<u8>(), 1..4), any::<bool>()), 1..3)
    ) {
        let mut bytes = postcard::to_stdvec(&envelope::open(PINNED).unwrap()).unwrap();
        for (at, new, inserts) in changes {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, new.into_iter().take(if inserts { 3 } else { 1 }));
        }
        if let Ok(shared) = decode(&envelope::seal_bytes(&bytes).unwrap(), &built_in()) {
            let named = map::load(&shared.path, &shared.files).unwrap().files();
            prop_assert!(named.iter().all(|path| path.components().count() == 1 && shared.files.exists(path)));
        }
    }
}
