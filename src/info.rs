//! `rungs info`: what a map holds, and how it was understood.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use heck::ToLowerCamelCase;
use rungs_game::platform;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::game;
use rungs_shared::geometry::Point;
use rungs_shared::level::{MATERIALS, MaterialRow, Roles};
use rungs_shared::map::Map;
use rungs_shared::tuning::{KNOBS, Range};
use rungs_shared::understand::{self, Start, Understanding};
use serde::{Serialize, Serializer};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs info cave.tmx
  rungs info cave.tmx --json")]
pub struct Args {
    /// A Tiled map: .tmx, .tmj or .json
    map: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    width: u32,
    height: u32,
    tiles: usize,
    objects: usize,
    /// The number of cells with each role, by its label.
    #[serde(flatten, serialize_with = "as_fields")]
    cells: Vec<(&'static str, usize)>,
    spawn: Place,
    things: BTreeMap<&'static str, usize>,
    tuning: BTreeMap<&'static str, f64>,
    rules: Vec<Rule<'a>>,
    warnings: &'a [String],
}

fn as_fields<S: Serializer>(cells: &[(&str, usize)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(cells.iter().map(|(label, count)| (label.to_lower_camel_case(), count)))
}

#[derive(Serialize)]
struct Place {
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct Rule<'a> {
    role: String,
    from: &'static str,
    name: &'a str,
    count: usize,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let argument = crate::code::borrow(&args.map)?;
    let map = game::load_map(&argument.path, &Disk)?;
    let mut understood = understand::understand(&map)?;
    understood.warnings.splice(..0, undecodable_pictures(&map));
    let facts = Facts::new(&map, &understood)?;
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&facts)?)?;
    } else {
        facts.describe(&map, understood.start, &mut out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Loading a map reads only the header of each picture.
fn undecodable_pictures(map: &Map) -> impl Iterator<Item = String> {
    let mut seen = BTreeSet::new();
    map.images().filter(move |image| !image.missing && seen.insert(&image.path)).filter_map(|image| {
        let why =
            image.bytes(&Disk).map_err(Into::into).and_then(|bytes| platform::image::decode(&bytes)).err()?;
        Some(format!("the image {} cannot be decoded: {why}", image.path.display()))
    })
}

impl<'a> Facts<'a> {
    fn new(map: &Map, understood: &'a Understanding) -> Result<Facts<'a>> {
        let level = &understood.level;
        let cells_with = |role| match level.grid.has(role) || Roles::SHAPES.contains(role) {
            true => level.grid.all_roles().filter(|roles| roles.contains(role)).count(),
            false => 0,
        };
        let mut things = BTreeMap::new();
        level.things().iter().for_each(|thing| *things.entry(thing.kind.name()).or_default() += 1);
        let tuning = understand::tuning(map)?;
        let tuned = KNOBS
            .iter()
            .filter_map(|knob| Some((knob.name, tuning.get(knob.name).filter(|&it| it != knob.default)?)));
        let rules = understood.rules.iter().map(|rule| Rule {
            role: rule.effect.to_string(),
            from: rule.from,
            name: &rule.name,
            count: rule.count,
        });
        Ok(Facts {
            width: understood.area.width,
            height: understood.area.height,
            tiles: understood.tiles.iter().map(|tile| tile.cells).sum(),
            objects: understood.objects,
            cells: MATERIALS.iter().map(|it| (it.label, cells_with(it.role))).collect(),
            spawn: level.spawn.into(),
            things,
            tuning: tuned.collect(),
            rules: rules.collect(),
            warnings: &understood.warnings,
        })
    }

    fn describe(&self, map: &Map, start: Start, out: &mut impl Write) -> io::Result<()> {
        let Facts { width, height, tiles, objects, spawn, .. } = self;
        let infinite = if map.infinite { ", infinite" } else { "" };
        writeln!(out, "{}", map.path.display())?;
        writeln!(
            out,
            "  size     {width} x {height} cells of {} x {} pixels{infinite}",
            map.tile_width, map.tile_height
        )?;
        writeln!(out, "  holds    {}, {}", counted(*tiles, "tile"), counted(*objects, "object"))?;
        let is_told =
            |(row, (_, count)): &(&MaterialRow, &(&str, usize))| row.surface_of.is_none() || *count > 0;
        let cells: Vec<String> = MATERIALS
            .iter()
            .zip(&self.cells)
            .filter(is_told)
            .map(|(_, (label, count))| format!("{count} {label}"))
            .collect();
        writeln!(out, "  cells    {}", cells.join(", "))?;
        let mut things: Vec<String> = self.things.iter().map(|(name, &count)| counted(count, name)).collect();
        things.extend((!self.things.contains_key("exit")).then(|| "no exit".to_owned()));
        writeln!(out, "  things   {}", things.join(", "))?;
        let why = match start {
            Start::Marked => String::new(),
            Start::MovedFrom(marked) => {
                format!(", moved from {}, where the hero cannot stand", Place::from(marked))
            }
            Start::SafeGround => ", on safe ground, as the map has no spawn".to_owned(),
            Start::Nowhere => ", in the air, as the map has no spawn and no safe ground".to_owned(),
        };
        writeln!(out, "  start    {spawn}{why}")?;
        if !self.tuning.is_empty() {
            let all: Vec<String> = self.tuning.iter().map(|(name, &value)| tuned(name, value)).collect();
            writeln!(out, "  tuning   {}", all.join(", "))?;
        }
        if !self.rules.is_empty() {
            writeln!(out, "\n  {:<12}{:>7}  from", "role", "count")?;
        }
        for Rule { role, from, name, count } in &self.rules {
            writeln!(out, "  {role:<12}{count:>7}  {from} {name:?}")?;
        }
        if !self.warnings.is_empty() {
            writeln!(out)?;
        }
        self.warnings
            .iter()
            .try_for_each(|warning| writeln!(out, "warning: {}: {warning}", map.path.display()))
    }
}

fn tuned(name: &str, value: f64) -> String {
    let is_switch = KNOBS.iter().any(|knob| knob.name == name && knob.range == Range::Switch);
    if is_switch { format!("{name} {}", value != 0.0) } else { format!("{name} {value}") }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl From<Point> for Place {
    fn from(point: Point) -> Place {
        let [x, y] = point.to_tiles().map(|tiles| (tiles * 1000.0).round() / 1000.0);
        Place { x, y }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}, {}", self.x, self.y)
    }
}
