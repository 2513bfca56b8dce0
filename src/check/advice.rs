//! Fixes as JSON. Those that change cells or tuning are `fixes`, and those that need an object are `placements`.

use rungs_shared::Level;
use rungs_shared::geometry::Point;
use rungs_shared::solve::{Change, Fix};
use rungs_shared::tuning::{KNOBS, Range};
use serde_json::{Map, Value, json};

pub(super) fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

/// The fields of a place, in tiles, with some more.
pub(super) fn placed(at: Point, mut fields: Value) -> Value {
    let [x, y] = at.to_tiles().map(rounded);
    (fields["x"], fields["y"]) = (x.into(), y.into());
    fields
}

pub(super) fn fix(level: &Level, fix: &Fix) -> Option<Value> {
    let mut tuning = Map::new();
    match fix.change {
        Change::Cells(_) => {}
        Change::Tuning(name, value) => {
            let value = match KNOBS.iter().find(|knob| knob.name == name)?.range {
                Range::Switch => json!(value != 0.0),
                Range::Whole(_) => json!(value as i64),
                Range::Positive(_) | Range::UpTo(_) => json!(value),
            };
            tuning.insert(name.to_owned(), value);
        }
        Change::Exit(_) | Change::Key { .. } | Change::Link { .. } => return None,
    }
    let cells = fix.change.cells().iter();
    let add = cells.clone().filter_map(|cell| {
        Some(json!({ "role": cell.filling.role().foremost()?.name, "x": cell.x, "y": cell.y }))
    });
    let remove = cells.filter(|cell| !level.grid.roles(cell.x, cell.y).is_empty());
    Some(json!({
        "add": Vec::from_iter(add),
        "remove": Vec::from_iter(remove.map(|cell| json!({ "x": cell.x, "y": cell.y }))),
        "tuning": tuning,
        "input": fix.route.to_string(),
        "message": fix.message,
        "problem": fix.problem.as_ref().map(|problem| placed(problem.at, json!({ "kind": problem.kind.name() }))),
    }))
}

pub(super) fn placement(level: &Level, fix: &Fix) -> Option<Value> {
    let thing = |number: u32| &level.things()[number as usize];
    let (class, gate, is_new) = match fix.change {
        Change::Cells(_) | Change::Tuning(..) => return None,
        Change::Exit(_) => ("exit", None, true),
        Change::Key { gate, .. } => ("key", Some(gate), true),
        Change::Link { opener, gate } => (thing(opener).kind.name(), Some(gate), false),
    };
    let opens = gate.map(|gate| placed(thing(gate).rect.feet(), json!({})));
    let fields = json!({ "class": class, "new": is_new, "opens": opens, "input": fix.route.to_string(), "message": fix.message });
    Some(placed(fix.change.place(level)?, fields))
}
