//! Makes one web page that plays some maps, or the [`frames`] of a video.

pub mod frames;
mod runtime;
#[cfg(test)]
mod tests;
mod trim;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use rungs_shared::map::{self, Files, Map, MemoryFiles};
use rungs_shared::solve::Check;

use crate::app::SCENES;
use crate::content::Pack;
use crate::content::{Campaign, LoadedLevel};
use crate::platform::image::decode;
pub use runtime::Runtime;

/// A game that is ready to save.
pub struct Export {
    /// The whole HTML file.
    pub page: String,
    /// What its maker should know before sharing it, such as a level that cannot be beaten.
    pub warnings: Vec<String>,
}

impl Export {
    /// Checks some maps and puts them in a page that has the first one's title.
    /// Their images come from `files`, and the game's own assets from `bundle`.
    pub fn new(maps: Vec<Map>, files: &dyn Files, bundle: &dyn Files, runtime: &Runtime) -> Result<Export> {
        Export::titled(None, maps, files, bundle, runtime)
    }

    /// The same for the built-in campaign.
    pub fn of_campaign(bundle: Rc<dyn Files>, runtime: &Runtime) -> Result<Export> {
        let campaign = Campaign::built_in(Rc::clone(&bundle));
        let maps = (0..campaign.count()).map(|number| map::load(campaign.key(number).as_ref(), &*bundle));
        Export::titled(Some("Rungs".into()), maps.collect::<Result<_>>()?, &*bundle, &*bundle, runtime)
    }

    fn titled(
        mut title: Option<String>,
        maps: Vec<Map>,
        files: &dyn Files,
        bundle: &dyn Files,
        runtime: &Runtime,
    ) -> Result<Export> {
        let mut packer = Packer::default();
        for map in maps {
            let loaded = understood(map)?;
            title.get_or_insert_with(|| loaded.title());
            packer.check(&loaded);
            let path = packer.level_path(&loaded.map);
            packer.pack.levels.push(path.clone());
            packer.add(loaded, path, files)?;
        }
        // Their images are named by the bundle's paths, which a level's could happen to equal.
        packer.images.clear();
        for scene in SCENES {
            packer.add(understood(map::load(scene.as_ref(), bundle)?)?, scene.into(), bundle)?;
        }
        packer.add_assets(bundle)?;
        let page = runtime.page_with(&title.unwrap_or_default(), &packer.pack.encode()?)?;
        Ok(Export { page, warnings: packer.warnings })
    }
}

/// A map's level, title and music. Nothing is drawn from it.
fn understood(map: Map) -> Result<LoadedLevel> {
    LoadedLevel::new(map, Rc::new(MemoryFiles::default()))
}

#[derive(Default)]
struct Packer {
    pack: Pack,
    /// The path in the pack of each image met, or `None` if it could not be read.
    images: BTreeMap<PathBuf, Option<PathBuf>>,
    music: BTreeSet<String>,
    warnings: Vec<String>,
}

impl Packer {
    fn check(&mut self, loaded: &LoadedLevel) {
        let mut check = Check::new(loaded.level.clone(), None);
        while check.searching() {
            check.advance(u32::MAX);
        }
        let lost = check.verdict().filter(|verdict| verdict.route().is_none());
        let warnings =
            loaded.warnings.iter().cloned().chain(lost.map(|verdict| format!("not beatable: {verdict}")));
        self.warnings.extend(warnings.map(|warning| format!("{}: {warning}", loaded.map.path.display())));
    }

    /// The map's own name with no folder, numbered if another level has it.
    fn level_path(&self, map: &Map) -> PathBuf {
        let name = map.path.file_stem().map_or("level".into(), |stem| stem.to_string_lossy());
        let numbered = (2..).map(|number| format!("maps/{name} {number}.tmx"));
        let mut paths = [format!("maps/{name}.tmx")].into_iter().chain(numbered).map(PathBuf::from);
        paths.find(|path| !self.pack.levels.contains(path)).unwrap_or_default()
    }

    fn add(&mut self, mut loaded: LoadedLevel, path: PathBuf, files: &dyn Files) -> Result<()> {
        self.music.insert(loaded.music().to_ascii_lowercase());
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

    fn add_assets(&mut self, bundle: &dyn Files) -> Result<()> {
        let mut music = bundle.list("assets/music".as_ref())?;
        music.retain(|path| self.music.iter().any(|name| path.file_stem() == Some(name.as_ref())));
        for path in [bundle.list("assets/sounds".as_ref())?, music].concat() {
            self.pack.files.insert(&path, bundle.read(&path).with_context(|| path.display().to_string())?);
        }
        for path in bundle
            .list("assets/sprites".as_ref())?
            .iter()
            .filter(|path| path.extension() == Some("png".as_ref()))
        {
            self.pack.files.insert(path, as_qoi(path, bundle.read(path))?);
        }
        Ok(())
    }
}

/// Encoding afresh keeps other decoders out of the runtime, and drops metadata, which can hold paths.
fn as_qoi(path: &Path, file: std::io::Result<Vec<u8>>) -> Result<Vec<u8>> {
    let decoded = file.map_err(Into::into).and_then(|bytes| decode(&bytes));
    let pixels = decoded.with_context(|| format!("{}: cannot show this image", path.display()))?;
    Ok(qoi::encode_to_vec(&*pixels, pixels.width(), pixels.height())?)
}
