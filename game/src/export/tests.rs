use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;

use rungs_shared::game::{Assets, Game};
use rungs_shared::map::{self, Files, MemoryFiles};

use super::*;
use crate::content::{Campaign, Pack};
use crate::platform::storage::disk::{self, Disk};

/// The project's own files, by the paths that they have inside the program.
struct Checkout;

impl Files for Checkout {
    fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        Disk.read(&Path::new("..").join(path))
    }

    fn list(&self, folder: &Path) -> std::io::Result<Vec<PathBuf>> {
        Ok(Disk
            .list(&Path::new("..").join(folder))?
            .iter()
            .map(|path| path.iter().skip(1).collect())
            .collect())
    }

    fn exists(&self, path: &Path) -> bool {
        Disk.exists(&Path::new("..").join(path))
    }
}

fn runtime() -> Runtime {
    Runtime { page: "{{title}}\n{{runtime}}\n{{game}}".into(), wasm: Vec::new() }
}

fn pack_bytes(export: &Export) -> Vec<u8> {
    let gzip = base64::engine::general_purpose::STANDARD.decode(export.page.lines().last().unwrap()).unwrap();
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(&gzip[..]).read_to_end(&mut bytes).unwrap();
    bytes
}

fn picture(width: u32, format: image::ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(width, 16).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A floor with no exit, full of its maker's paths. Only `used.bmp` can be seen.
fn export(copies: usize) -> Export {
    let tileset = |first, image| {
        format!(
            r#"<tileset firstgid="{first}" tilewidth="16" tileheight="16"><image source="/maker/{image}"/></tileset>"#
        )
    };
    let text = format!(
        r#"<map orientation="orthogonal" width="1" height="3" tilewidth="16" tileheight="16">
        <properties><property name="title" value="&lt;/title> &amp; {{{{game}}}}"/>
        <property name="notes" type="file" value="/maker/notes.txt"/></properties>{}{}{}
        <layer name="Art" width="1" height="3"><data encoding="csv">0,0,1</data></layer>
        <layer name="Collision" visible="0" width="1" height="3"><data encoding="csv">0,0,10</data></layer></map>"#,
        tileset(1, "used.bmp"),
        tileset(10, "hidden.png"),
        tileset(20, "unused.png"),
    );
    let files = MemoryFiles::default()
        .with("/maker/cave.tmx", text)
        .with("/maker/used.bmp", picture(16, image::ImageFormat::Bmp))
        .with("/maker/hidden.png", picture(32, image::ImageFormat::Png))
        .with("/maker/unused.png", picture(48, image::ImageFormat::Png));
    let map = map::load("/maker/cave.tmx".as_ref(), &files).unwrap();
    let packer = Packer::of_maps(vec![map; copies], &files, &Assets::built_in(Arc::new(Checkout)));
    Export::new(packer.unwrap(), &runtime()).unwrap()
}

#[test]
fn only_what_is_used_goes_in_and_images_become_qoi() {
    let pack = Pack::decode(pack_bytes(&export(1)).leak()).unwrap();
    let campaign = pack.into_campaign();
    let map = &campaign.level(0).unwrap().map;
    assert_eq!(map.images().map(|image| image.missing).collect::<Vec<_>>(), [false, true]);
    assert!(map.images().next().unwrap().bytes(&campaign.assets).unwrap().starts_with(b"qoif"));
    assert!(!campaign.assets.exists("assets/music/mine.ogg".as_ref()));
}

#[test]
fn no_path_of_the_makers_goes_in() {
    let text = String::from_utf8_lossy(&pack_bytes(&export(1))).into_owned();
    assert!(text.contains("notes.txt") && !text.contains("maker"));
}

#[test]
fn a_title_stays_text() {
    assert_eq!(export(1).page.lines().next(), Some("&lt;/title> &amp; {{game}}"));
}

#[test]
fn a_level_that_cannot_be_beaten_is_warned_of() {
    assert!(export(1).warnings.iter().any(|warning| warning.starts_with("/maker/cave.tmx: not beatable")));
}

#[test]
fn levels_of_one_name_are_kept_apart() {
    let pack = Pack::decode(pack_bytes(&export(2)).leak()).unwrap();
    assert_eq!(pack.game.levels(), ["maps/cave.tmx", "maps/cave 2.tmx"].map(PathBuf::from));
}

#[test]
fn a_packed_game_has_the_same_levels_under_the_same_keys() {
    let mut game = Game::open("maps".as_ref(), &Checkout).unwrap();
    game.worlds.truncate(1);
    game.worlds[0].levels.truncate(2);
    let assets = Assets::all_in(game, Arc::new(Checkout));
    let bytes = Packer::of_game(&assets).unwrap().pack.encode().unwrap();
    let both = [Campaign::new(assets), Pack::decode(bytes.leak()).unwrap().into_campaign()];
    let [before, after] = both.map(|it| (it.key(1), it.name(1), it.level(1).unwrap().edition().to_owned()));
    assert_eq!((&*before.0, &before), ("maps/1-2-the-old-apple-tree.tmx", &after));
}

#[test]
fn a_missing_runtime_or_one_of_other_source_says_how_to_get_one() {
    let folder = tempfile::tempdir().unwrap();
    let refusal =
        || Runtime::find(RuntimeKind::Player, Some(folder.path())).err().map(|error| error.to_string());
    assert!(refusal().unwrap().contains("web/build"));
    disk::write(&folder.path().join("page.html"), "{{game}}").unwrap();
    for (edition, fits) in [(concat!(env!("CARGO_PKG_VERSION"), "+0"), false), (rungs_shared::EDITION, true)]
    {
        disk::write(&folder.path().join("rungs.wasm"), format!("\0asm{edition}")).unwrap();
        assert_eq!(refusal().is_none(), fits);
    }
}

#[test]
fn an_export_has_the_glyphs_of_its_texts_and_names_those_that_it_lacks() {
    use crate::graphics::font::{Font, WIDE_FONT_LICENSE};

    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="sign" x="16" y="16">
        <properties><property name="text" value="梯子 🪜"/></properties></object></objectgroup></map>"#;
    let own = MemoryFiles::default()
        .with("g/Σκάλα.tmx", map)
        .with("g/moth.woff2", "wOF2")
        .with("g/rungs.toml", "version = 1\ntitle = 'Мотылёк'\ncredits = ['Việt']\nfont = 'moth.woff2'");
    let assets = Assets::new(Game::open("g".as_ref(), &own).unwrap(), Arc::new(own), Arc::new(Checkout));
    let Packer { pack, warnings, .. } = Packer::of_game(&assets).unwrap();
    for words in
        ["the sign at 1, 1 has characters that no font has: '🪜' (U+1FA9C).", "moth.woff2: it is not a font"]
    {
        assert!(warnings.iter().any(|warning| warning.contains(words)), "{warnings:#?}");
    }
    let fonts = pack
        .files
        .iter()
        .filter(|(path, _)| path.starts_with("assets/fonts") && !path.ends_with(WIDE_FONT_LICENSE));
    assert!(
        fonts.map(|(_, bytes)| bytes.len()).sum::<usize>() < 3000
            && pack.files.exists(WIDE_FONT_LICENSE.as_ref())
    );
    let packed = pack
        .files
        .with("assets/sprites/font.png", Checkout.read("assets/sprites/font.png".as_ref()).unwrap());
    let font = Font::load(&packed).unwrap();
    let widths = |font: &Font| ["梯子", "Σκάλα", "Мотылёк", "Việt"].map(|text| font.width(text));
    assert_eq!(widths(&font), widths(&Font::load(&assets).unwrap()));
    assert_eq!(font.width("鍵"), font.width("?"));
}
