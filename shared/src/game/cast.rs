//! `[cast]`: the game's own pictures for the hero and for objects.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::entry::{Entry, all};
use crate::map::Files;
use crate::understand::same_name;

/// Where sheets are found with no line in the game file.
const SPRITES: &str = "assets/sprites";

/// The greatest frame number, length in pixels or rate that the file may give.
const MOST: f64 = 4096.0;

/// One picture of a game's own, and what the game file says of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CastMember {
    /// `hero`, an object class, or a name by which objects ask for it.
    pub name: String,
    /// An Aseprite file, a picture, or Aseprite's JSON.
    pub file: PathBuf,
    /// The size of the frames that the picture is cut into.
    pub frame: Option<[u32; 2]>,
    /// Frames in a second, in place of the sheet's own timing.
    pub rate: Option<f64>,
    /// Runs of frames by name, which come before the sheet's own tags.
    pub tags: Vec<(String, Vec<u32>)>,
    /// The point of a frame that is put at the feet.
    pub pivot: Option<[u32; 2]>,
    /// The map's pixels to one of its own.
    pub scale: Option<f64>,
    /// Whether the game draws legs under it.
    pub legs: bool,
    /// Whether it was drawn facing left.
    pub faces_left: bool,
}

type Reader = fn(&mut CastMember, &Entry) -> Result<()>;

const KEYS: &[(&str, Reader)] = &[
    ("file", |member, entry| entry.file().map(|file| member.file = file)),
    ("frame", |member, entry| pair(entry, 1.0).map(|size| member.frame = Some(size))),
    ("rate", |member, entry| positive(entry).map(|rate| member.rate = Some(rate))),
    ("tags", read_tags),
    ("pivot", |member, entry| pair(entry, 0.0).map(|point| member.pivot = Some(point))),
    ("scale", |member, entry| positive(entry).map(|scale| member.scale = Some(scale))),
    ("legs", |member, entry| entry.flag().map(|legs| member.legs = legs)),
    ("faces", |member, entry| {
        let way = ["right", "left"].iter().position(|way| entry.text().is_ok_and(|it| same_name(it, way)));
        way.map(|way| member.faces_left = way == 1).ok_or_else(|| entry.must_be("\"left\" or \"right\""))
    }),
];

/// The sheets in a game's `assets/sprites` that say how they are cut.
pub(super) fn found_in(folder: &Path, files: &dyn Files) -> Vec<CastMember> {
    let listed = files.list(&folder.join(SPRITES)).unwrap_or_default();
    let is = |path: &Path, ending: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let has_png = |path: &Path| listed.iter().any(|it| is(it, "png") && it.file_stem() == path.file_stem());
    // Beside a PNG of its name, an Aseprite file is only that picture's source.
    let is_sheet = |path: &&PathBuf| {
        if has_png(path) { is(path, "json") } else { is(path, "aseprite") || is(path, "ase") }
    };
    let member = |path: &PathBuf| {
        let (name, file) =
            (path.file_stem()?.to_str()?.to_owned(), Path::new(SPRITES).join(path.file_name()?));
        (!name.starts_with('.')).then(|| CastMember { name, file, ..CastMember::default() })
    };
    listed.iter().filter(is_sheet).filter_map(member).collect()
}

/// Adds the section's members to those that were found.
pub(super) fn read(cast: &mut Vec<CastMember>, section: &Entry) -> Result<()> {
    all(section.table()?.iter().map(|entry| {
        let found = cast.iter().position(|member| same_name(&member.name, entry.key));
        let file = found.map(|index| cast.remove(index).file).unwrap_or_default();
        let mut member = CastMember { name: entry.key.to_owned(), file, ..CastMember::default() };
        if entry.table().is_ok() {
            let names: Vec<_> = KEYS.iter().map(|&(name, _)| name).collect();
            entry.each_key(&names, |index, entry| KEYS[index].1(&mut member, entry))?;
        } else {
            member.file = entry.file()?;
        }
        if member.file.as_os_str().is_empty() {
            let name = entry.key;
            return Err(entry.mistake(format_args!("{name:?} needs a picture, as in file = \"{name}.png\"")));
        }
        cast.push(member);
        Ok(())
    }))
}

fn positive(entry: &Entry) -> Result<f64> {
    let number = Some(entry.number()?).filter(|number| (0.01..=MOST).contains(number));
    number.ok_or_else(|| entry.must_be(&format!("from 0.01 to {MOST}")))
}

/// Two whole numbers, as `[24, 32]` or `"24x32"`. One stands for both.
fn pair(entry: &Entry, least: f64) -> Result<[u32; 2]> {
    let whole = |text: &str| text.trim().parse().ok().filter(|&it| (least..=MOST).contains(&f64::from(it)));
    let texts = entry.list().iter().map(Entry::text).collect::<Result<Vec<_>>>().unwrap_or_default();
    let numbers: Vec<_> = texts.iter().flat_map(|text| text.split(['x', 'X', '×', ','])).map(whole).collect();
    match numbers[..] {
        [Some(both)] => Ok([both; 2]),
        [Some(across), Some(down)] => Ok([across, down]),
        _ => Err(entry.must_be("pixels across and down, such as [24, 32]")),
    }
}

fn read_tags(member: &mut CastMember, section: &Entry) -> Result<()> {
    all(section.table()?.iter().map(|tag| {
        let texts = tag.list().iter().map(Entry::text).collect::<Result<Vec<_>>>().unwrap_or_default();
        let runs: Option<Vec<_>> = texts.iter().flat_map(|text| text.split(',')).map(run).collect();
        let frames = runs.filter(|runs| !runs.is_empty()).map(|runs| runs.concat());
        let frames =
            frames.ok_or_else(|| tag.must_be("frames counted from 0, such as \"0-3\" or [4, 5, 4]"))?;
        member.tags.push((tag.key.to_owned(), frames));
        Ok(())
    }))
}

/// The frames of `3`, `0-5` or `5-0`.
fn run(text: &str) -> Option<Vec<u32>> {
    let number = |text: &str| text.trim().parse().ok().filter(|&number: &u32| f64::from(number) <= MOST);
    let (from, to) = text.split_once(['-', '–']).unwrap_or((text, text));
    let (from, to) = (number(from)?, number(to)?);
    Some(if from <= to { (from..=to).collect() } else { (to..=from).rev().collect() })
}
