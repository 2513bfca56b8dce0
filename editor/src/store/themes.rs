//! Finds themes among the assets. A theme is a tileset, with the backdrops and the music that share its name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rungs_game::audio::{MUSIC, is_music_named};
use rungs_shared::map::{self, Files};
use rungs_shared::understand::same_name;

use super::built_in::{BACKDROPS, BuiltIn, TILESETS};
use super::file_state::Sources;
use super::scale::{LARGEST_TILE, Scale};
use crate::tools::theme::{self, ThemeArt};

/// The theme that is listed first, and that a new map gets unless another is asked for.
const USUAL: &str = "orchard";

/// The files of one look for a level.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Theme {
    /// That of its tileset's file.
    pub name: String,
    /// The width and height of its tiles.
    pub tile: [u32; 2],
    /// Whether it can be drawn at any other size too, as the built-in ones can.
    pub scales: bool,
    /// The name in its tileset, by which a copy is known.
    pub(crate) tileset_name: String,
    pub(super) tileset: PathBuf,
    backdrops: [Option<PathBuf>; 3],
    has_music: bool,
}

/// Where each asset is, by its path among the assets.
struct Listing(BTreeMap<PathBuf, PathBuf>);

impl Listing {
    fn of(sources: &Sources, folders: &[PathBuf]) -> Listing {
        let mut files = BTreeMap::from_iter(sources.built_in.assets());
        for (folder, kind) in
            folders.iter().flat_map(|it| [TILESETS, BACKDROPS, MUSIC].map(|kind| (it, kind)))
        {
            let own =
                sources.storage.absolute(&folder.join(kind)).and_then(|it| Ok(sources.storage.list(&it)?));
            let named = |path: PathBuf| Some((Path::new(kind).join(path.file_name()?), path));
            files.extend(own.into_iter().flatten().filter_map(named));
        }
        Listing(files)
    }

    /// The names of the tilesets, each with its file, the usual one first.
    fn tilesets(&self) -> Vec<(&str, &Path)> {
        let is_tileset = |path: &Path| {
            path.starts_with(TILESETS)
                && path.extension().is_some_and(|ending| ending == "tsx" || ending == "tsj")
        };
        let files = self.0.iter().filter(|(path, _)| is_tileset(path));
        let mut all: Vec<_> =
            files.filter_map(|(path, at)| Some((path.file_stem()?.to_str()?, &**at))).collect();
        all.sort_by_key(|&(name, _)| name != USUAL);
        all
    }

    fn theme(&self, sources: &Sources, (name, path): (&str, &Path)) -> Result<Theme> {
        let tileset = map::load_tileset(path, &sources.files())?;
        let backdrop = |(part, _): (&str, _)| {
            let is_it = |path: &Path| {
                let stem = path.file_stem().unwrap_or_default();
                path.starts_with(BACKDROPS) && stem.eq_ignore_ascii_case(format!("{name}-{part}"))
            };
            self.0.iter().find(|(path, _)| is_it(path)).map(|(_, at)| at.clone())
        };
        Ok(Theme {
            name: name.to_owned(),
            tile: [tileset.tile_width, tileset.tile_height],
            scales: sources.built_in.holds(path),
            tileset_name: tileset.name,
            tileset: path.to_owned(),
            backdrops: theme::BACKDROPS.map(backdrop),
            has_music: self.0.keys().any(|path| is_music_named(path, name)),
        })
    }
}

/// The built-in themes, and those in the `assets` of some folders, each of which replaces what comes before it.
/// A tileset that cannot be read is an error in its place.
pub fn all(sources: &Sources, folders: &[PathBuf]) -> Vec<Result<Theme>> {
    let listing = Listing::of(sources, folders);
    listing.tilesets().into_iter().map(|tileset| listing.theme(sources, tileset)).collect()
}

/// The one of those with a name, or with none the usual one.
pub fn named(sources: &Sources, folders: &[PathBuf], name: Option<&str>) -> Result<Theme> {
    let listing = Listing::of(sources, folders);
    let all = listing.tilesets();
    match (all.iter().find(|(own, _)| name.is_none_or(|name| same_name(own, name))), name) {
        (Some(&tileset), _) => listing.theme(sources, tileset),
        (None, None) => bail!("there is no tileset in {TILESETS}"),
        (None, Some(name)) => {
            bail!(
                "there is no theme {name:?}: choose from {}",
                Vec::from_iter(all.iter().map(|it| it.0)).join(", ")
            )
        }
    }
}

/// The built-in tileset with one of some names, or else the usual one.
pub fn built_in_tileset(sources: &Sources, is_wanted: impl Fn(&str) -> bool) -> Result<PathBuf> {
    let listing = Listing::of(sources, &[]);
    let all = listing.tilesets();
    let found = all.iter().find(|(name, _)| is_wanted(name)).or(all.first());
    Ok(found.context("there is no built-in tileset")?.1.to_owned())
}

impl Theme {
    /// Its name with a capital.
    pub fn title(&self) -> String {
        let mut letters = self.name.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// Reads its files, at another size of tile where that can be done.
    pub(super) fn load(&self, built_in: &BuiltIn, files: &dyn Files, tile: [u32; 2]) -> Result<ThemeArt> {
        let is_scaled = self.scales && tile != self.tile && tile.iter().all(|&side| side <= LARGEST_TILE);
        let sized = |path: &Path| match is_scaled && built_in.holds(path) {
            true => built_in.scaled(path, Scale { from: self.tile, to: tile }),
            false => path.to_owned(),
        };
        let [sky, far, near] = self
            .backdrops
            .each_ref()
            .map(|path| path.as_ref().map(|it| map::load_image(&sized(it), files)).transpose());
        Ok(ThemeArt {
            tileset: map::load_tileset(&sized(&self.tileset), files)?,
            backdrops: [sky?, far?, near?],
            music: self.has_music.then(|| self.name.clone()),
        })
    }
}
