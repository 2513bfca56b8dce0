//! Gathers a game's levels, pictures and sounds into a [`Pack`].

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use rungs_shared::game::{Assets, Game, LOGO, World};
use rungs_shared::map::{self, Files, Map, MemoryFiles};
use rungs_shared::solve::Check;

use super::glyphs::Texts;
use super::trim;
use crate::audio::{MUSIC, SOUNDS, is_music_named};
use crate::content::{LoadedLevel, Pack, inspect, missing_music_in, packed_path};
use crate::graphics::cast::{CUT_CAST, Cast, fitting_picture, is_in_cast};
use crate::platform::image::decode;

/// A whole game, as a page or a desktop folder holds it.
#[derive(Default)]
pub struct Packer {
    /// What has been gathered.
    pub pack: Pack,
    /// What its maker should know before sharing it, such as a level that cannot be beaten.
    pub warnings: Vec<String>,
    /// The path in the pack of each image met, or `None` if it could not be read.
    images: BTreeMap<PathBuf, Option<PathBuf>>,
    music: BTreeSet<String>,
    texts: Texts,
}

impl Packer {
    /// Checks and packs every level of a game.
    pub fn of_game(assets: &Assets) -> Result<Packer> {
        let (game, files) = (&*assets.game, &*assets.layers.own);
        let (mut packer, mut packed) = (Packer::default(), game.clone());
        for level in packed.worlds.iter_mut().flat_map(|world| &mut world.levels) {
            let loaded = understood(game.load_map(&game.path_of(&*level), files)?)?;
            *level = packed_path(level);
            packer.add_level(loaded, level, files, assets)?;
        }
        packer.finish(packed, assets)
    }

    /// The same for some maps, under the first one's title. Their images come from `files`.
    pub fn of_maps(maps: Vec<Map>, files: &dyn Files, assets: &Assets) -> Result<Packer> {
        let (mut packer, mut levels, mut title) = (Packer::default(), Vec::new(), None);
        for map in maps {
            let loaded = understood(map)?;
            title.get_or_insert_with(|| loaded.title());
            let path = free_path(&loaded.map, &levels);
            packer.add_level(loaded, &path, files, assets)?;
            levels.push(path);
        }
        // A part of a game has its look, but not its players' progress.
        let worlds = vec![World { levels, ..World::default() }];
        let game = Game { id: None, title: title.unwrap_or_default(), worlds, ..Game::clone(&assets.game) };
        packer.finish(game, assets)
    }

    fn finish(mut self, game: Game, assets: &Assets) -> Result<Packer> {
        // The scenes' images are named by the assets' paths, which a level's could happen to equal.
        self.images.clear();
        self.pack.game = game;
        for (number, name) in ["scenes/title", "scenes/ending"].into_iter().enumerate() {
            if let Some(scene) = &assets.game.scenes[number] {
                self.add(understood(map::load(scene, assets)?)?, name.into(), assets)?;
                self.pack.game.scenes[number] = Some(name.into());
            }
        }
        self.music.extend(assets.game.music.clone());
        self.warnings.extend(inspect(assets));
        self.add_assets(assets)?;
        if assets.game.folder.is_some() {
            self.texts.add_game(&assets.game);
        }
        self.warnings.extend(self.texts.pack(assets, &mut self.pack.files)?);
        Ok(self)
    }

    fn add_level(
        &mut self,
        loaded: LoadedLevel,
        path: &Path,
        files: &dyn Files,
        assets: &Assets,
    ) -> Result<()> {
        let mut check = Check::new(loaded.level.clone(), None);
        while check.searching() {
            check.advance(u32::MAX);
        }
        let lost = check.verdict().filter(|verdict| verdict.route().is_none());
        let silent = missing_music_in(assets, &loaded.map);
        let lost = lost.map(|verdict| format!("not beatable: {verdict}"));
        let warnings = loaded.warnings.iter().cloned().chain(silent).chain(lost);
        self.warnings.extend(warnings.map(|warning| format!("{}: {warning}", loaded.map.path.display())));
        self.texts.add_level(&loaded);
        self.add(loaded, path.to_owned(), files)
    }

    fn add(&mut self, mut loaded: LoadedLevel, path: PathBuf, files: &dyn Files) -> Result<()> {
        self.music.insert(loaded.music().to_owned());
        loaded.map.path = path;
        trim::trim(&mut loaded.map, |image| {
            let packed = self.images.entry(image.path.clone()).or_insert_with(|| {
                let qoi = as_qoi(&image.path, image.bytes(files))
                    .map_err(|error| self.warnings.push(format!("{error:#}")))
                    .ok()?;
                let mut checksum = flate2::Crc::new();
                checksum.update(&qoi);
                // Named by its content, an image that the levels share with the title screen goes in once.
                let path = PathBuf::from(format!("images/{:08x}-{}.qoi", checksum.sum(), qoi.len()));
                self.pack.files.insert(&path, qoi);
                Some(path)
            });
            packed.clone()
        });
        self.pack.add_level(&loaded)
    }

    fn add_assets(&mut self, assets: &Assets) -> Result<()> {
        let listed = |folder: &str, ending: &'static str| {
            let paths = assets.list(folder.as_ref()).unwrap_or_default().into_iter();
            paths.filter(move |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)))
        };
        let music =
            listed(MUSIC, "ogg").filter(|path| self.music.iter().any(|name| is_music_named(path, name)));
        for path in listed(SOUNDS, "ogg").chain(music) {
            self.pack.files.insert(&path, assets.read(&path).with_context(|| path.display().to_string())?);
        }
        for path in listed("assets/sprites", "png") {
            if assets.layers.under.exists(&path) || !is_in_cast(assets, &path) {
                self.pack.files.insert(&path, encoded(&assets.shown(&path), fitting_picture(assets, &path))?);
            }
        }
        self.pack.files.insert(CUT_CAST, Cast::of(assets).encode()?);
        // The logo went in with the sprites. No path of the maker's stays.
        self.pack.game.logo = assets.game.logo.as_ref().map(|_| LOGO.into());
        if let Some(icon) = &assets.game.icon {
            let path = self.pack.game.icon.insert("icon".into());
            self.pack.files.insert(path, as_qoi(&assets.shown(icon), assets.read(icon))?);
        }
        Ok(())
    }
}

/// A map's level, title and music. Nothing is drawn from it.
fn understood(map: Map) -> Result<LoadedLevel> {
    LoadedLevel::new(map, Rc::new(MemoryFiles::default()))
}

/// The map's own name with no folder, numbered if another level has it.
fn free_path(map: &Map, taken: &[PathBuf]) -> PathBuf {
    let name = map.path.file_stem().map_or("level".into(), |stem| stem.to_string_lossy());
    let numbered = (2..).map(|number| format!("maps/{name} {number}.tmx"));
    let mut paths = [format!("maps/{name}.tmx")].into_iter().chain(numbered).map(PathBuf::from);
    paths.find(|path| !taken.contains(path)).unwrap_or_default()
}

/// Encoding afresh keeps other decoders out of the runtime, and drops metadata, which can hold paths.
fn as_qoi(path: &Path, file: std::io::Result<Vec<u8>>) -> Result<Vec<u8>> {
    encoded(path, file.map_err(Into::into).and_then(|bytes| decode(&bytes)))
}

fn encoded(path: &Path, decoded: Result<image::RgbaImage>) -> Result<Vec<u8>> {
    let pixels = decoded.with_context(|| format!("{}: cannot show this image", path.display()))?;
    Ok(qoi::encode_to_vec(&*pixels, pixels.width(), pixels.height())?)
}
