//! What a fix changes in a level, and how that is said.

use crate::Level;
use crate::geometry::{Point, Rect, fixed};
use crate::level::{Class, Kind, Origin, Piece, Roles, Thing};
use crate::solve::why::place_name;
use crate::tuning::{KNOBS, Range};

/// A change of tuning alters the whole level, so it counts as this many cells.
const TUNING_SIZE: usize = 4;
/// A message names this many runs of cells, and counts the rest.
const MOST_NAMED: usize = 3;

/// A cell that is emptied, and then filled with a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct CellChange {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// What it becomes.
    pub filling: Filling,
}

/// What a fix leaves in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Filling {
    /// Nothing: it is dug out.
    Air,
    /// A solid block.
    Block,
    /// A one-way ledge.
    Ledge,
    /// A ladder.
    Rung,
}

impl Filling {
    /// Its role, which is empty for air.
    pub fn role(self) -> Roles {
        match self {
            Filling::Air => Roles::empty(),
            Filling::Block => Roles::SOLID,
            Filling::Ledge => Roles::ONE_WAY,
            Filling::Rung => Roles::LADDER,
        }
    }

    /// The lines of its sign, from one corner of a cell at 0, 0 to the other at 1, 1.
    pub fn strokes(self) -> &'static [[[f32; 2]; 2]] {
        match self {
            Filling::Air => &[[[0.2, 0.2], [0.8, 0.8]], [[0.8, 0.2], [0.2, 0.8]]],
            Filling::Block => {
                &[[[0.0, 0.06], [1.0, 0.06]], [[0.0, 0.94], [1.0, 0.94]], [[0.5, 0.06], [0.5, 0.94]]]
            }
            Filling::Ledge => &[[[0.0, 0.06], [1.0, 0.06]]],
            Filling::Rung => &[
                [[0.2, 0.0], [0.2, 1.0]],
                [[0.8, 0.0], [0.8, 1.0]],
                [[0.2, 0.25], [0.8, 0.25]],
                [[0.2, 0.75], [0.8, 0.75]],
            ],
        }
    }
}

/// A change to a level.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Change {
    /// Some cells, each named once.
    Cells(Vec<CellChange>),
    /// A tuning property, and its new value.
    Tuning(#[serde(deserialize_with = "knob_name")] KnobName, f64),
    /// A new exit, which stands here.
    Exit(Point),
    /// A new key.
    Key {
        /// Where it stands.
        at: Point,
        /// The number of the thing that is its gate.
        gate: u32,
    },
    /// A key or a lever that opened nothing is given a gate.
    Link {
        /// The number of the thing that is the key or the lever.
        opener: u32,
        /// The number of the thing that is the gate.
        gate: u32,
    },
}

/// Under an alias, so that serde does not try to borrow it.
type KnobName = &'static str;

fn knob_name<'de, D: serde::Deserializer<'de>>(from: D) -> Result<KnobName, D::Error> {
    let name: String = serde::Deserialize::deserialize(from)?;
    let knob = KNOBS.iter().find(|knob| knob.name == name);
    knob.map(|knob| knob.name).ok_or_else(|| serde::de::Error::custom("there is no such knob"))
}

impl Change {
    /// The cells that it changes.
    pub fn cells(&self) -> &[CellChange] {
        if let Change::Cells(cells) = self { cells } else { &[] }
    }

    /// How much it changes, in cells.
    pub fn size(&self) -> usize {
        if matches!(self, Change::Tuning(..)) { TUNING_SIZE } else { self.cells().len().max(1) }
    }

    /// Where it is, unless it is everywhere.
    pub fn place(&self, level: &Level) -> Option<Point> {
        match *self {
            Change::Cells(ref cells) => cells.first().map(|cell| Point::foot_of_cell(cell.x, cell.y)),
            Change::Tuning(..) => None,
            Change::Exit(at) | Change::Key { at, .. } => Some(at),
            Change::Link { opener, .. } => Some(level.things()[opener as usize].rect.feet()),
        }
    }

    /// The level with this change made.
    pub fn apply(&self, level: &Level) -> Level {
        let (mut grid, mut things, mut tuning) = (level.grid.clone(), level.things().to_vec(), level.tuning);
        let number = |gate: u32| match level.things()[gate as usize].kind {
            Kind::Gate { gate } => Some(gate),
            _ => None,
        };
        let standing = |kind: Kind, at: Point| {
            let [width, height] = kind.about().size.map(fixed);
            Thing { kind, rect: Rect::standing(at, width, height), origin: Origin::Shape(0) }
        };
        match *self {
            Change::Cells(ref cells) => {
                for &CellChange { x, y, filling } in cells {
                    grid.clear(x, y);
                    grid.add(Piece::block(Rect::of_cell(x.into(), y.into()), filling.role()));
                }
            }
            Change::Tuning(name, value) => _ = tuning.set(name, value),
            Change::Exit(at) => things.push(standing(Kind::Exit, at)),
            Change::Key { at, gate } => {
                let key = things.iter().filter(|thing| thing.kind.class() == Class::Key).count() as u8;
                things.push(standing(Kind::Key { key, gate: number(gate) }, at));
            }
            Change::Link { opener, gate } => {
                if let Kind::Key { gate: opens, .. } | Kind::Lever { gate: opens } =
                    &mut things[opener as usize].kind
                {
                    *opens = number(gate);
                }
            }
        }
        level.remade(grid, things, &tuning)
    }

    /// It as an instruction.
    pub(super) fn describe(&self, level: &Level) -> String {
        let named = |number: u32| {
            let thing = &level.things()[number as usize];
            format!("the {} at {}", thing.kind.name(), place_name(thing.rect.feet()))
        };
        match *self {
            Change::Cells(ref cells) => describe_cells(cells),
            Change::Tuning(name, _)
                if KNOBS.iter().any(|knob| knob.name == name && knob.range == Range::Switch) =>
            {
                format!("Turn on the map property {name}.")
            }
            Change::Tuning(name, value) => format!("Set the map property {name} to {value}."),
            Change::Exit(at) => {
                format!("Put an exit at {}, the farthest place that can be reached.", place_name(at))
            }
            Change::Key { at, gate } => format!("Put a key at {} for {}.", place_name(at), named(gate)),
            Change::Link { opener, gate } => format!("Link {} to {}.", named(opener), named(gate)),
        }
    }
}

/// The cells in groups of neighbours that have the same filling, each from its top left.
pub fn runs(cells: &[CellChange]) -> Vec<Vec<CellChange>> {
    let (mut rest, mut runs) = (cells.to_vec(), Vec::new());
    while !rest.is_empty() {
        let (mut run, mut next) = (vec![rest.remove(0)], 0);
        while let Some(&CellChange { x, y, filling }) = run.get(next) {
            run.extend(
                rest.extract_if(.., |it| it.filling == filling && it.x.abs_diff(x) + it.y.abs_diff(y) == 1),
            );
            next += 1;
        }
        run.sort_unstable();
        runs.push(run);
    }
    runs
}

fn describe_cells(cells: &[CellChange]) -> String {
    let runs = runs(cells);
    let describe = |run: &Vec<CellChange>| {
        let what = match (run[0].filling, run.len()) {
            (Filling::Air, 1) => "dig out the cell".to_owned(),
            (Filling::Air, count) => format!("dig out {count} cells"),
            (Filling::Rung, 1) => "add a rung".to_owned(),
            (Filling::Rung, count) => format!("add {count} rungs"),
            (Filling::Block, 1) => "add a block".to_owned(),
            (Filling::Block, count) => format!("add {count} blocks"),
            (Filling::Ledge, 1) => "add a ledge".to_owned(),
            (Filling::Ledge, count) => format!("add a ledge {count} wide"),
        };
        format!("{what} at {}, {}", run[0].x, run[0].y)
    };
    let mut parts: Vec<String> = runs.iter().take(MOST_NAMED).map(describe).collect();
    match runs.len().saturating_sub(MOST_NAMED) {
        0 => {}
        1 => parts.push("and 1 more change".to_owned()),
        more => parts.push(format!("and {more} more changes")),
    }
    let mut sentence = parts.join("; ") + ".";
    sentence[..1].make_ascii_uppercase();
    sentence
}
