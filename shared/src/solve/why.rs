//! Why a level cannot be won: the first thing in the way, in a maker's words.

use super::footholds::{Cell, Footholds, cell_of_feet};
use super::plan::{Chart, IN_SIGHT, Lock, Marks, NATURAL, Obstacle, Rules, Stance};
use super::probe::{Goal, THROUGHOUT, probe};
use super::task::Meter;
use crate::geometry::{Fixed, Point, TICKS_PER_SECOND, tiles};
use crate::level::{Kind, Thing};
use crate::{Buttons, Level, Sim};

/// A hero who dies within this many ticks with no button pressed, and finds no other footing, has a bad spawn.
const IDLE_TICKS: u32 = 10 * TICKS_PER_SECOND;
const FOOTHOLDS_AT_SPAWN: usize = 2;

/// What is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum WhyKind {
    /// A key or a lever that is out of reach.
    Key,
    /// A gate that nothing opens.
    Gate,
    /// The next footing is too far.
    Gap,
    /// The next footing is too high, or is shut off.
    Wall,
    /// He dies at the spawn, untouched.
    Spawn,
}

impl WhyKind {
    /// The name in reports.
    pub fn name(self) -> &'static str {
        match self {
            WhyKind::Key => "key",
            WhyKind::Gate => "gate",
            WhyKind::Gap => "gap",
            WhyKind::Wall => "wall",
            WhyKind::Spawn => "spawn",
        }
    }
}

/// The first thing in the way of a win.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Why {
    /// What it is.
    pub kind: WhyKind,
    /// Where the thing stands, or the last footing before a gap or a wall.
    pub at: Point,
    /// A plain sentence.
    pub message: String,
}

/// A [`Why`], with what a fix can start from.
#[derive(Clone)]
pub(super) struct Diagnosis {
    pub why: Why,
    pub lock: Option<Lock>,
    pub footholds: Footholds,
}

/// `footholds` are those of the search that failed. There are none if it had no need to play.
pub(super) async fn diagnose(meter: &Meter, level: &Level, mut footholds: Footholds) -> Diagnosis {
    if footholds.all.is_empty() {
        probe(meter, level, &[Sim::new(level)], &[Goal::Exit], THROUGHOUT, &mut footholds).await;
    }
    if let Some(why) = bad_spawn(level).filter(|_| footholds.all.len() <= FOOTHOLDS_AT_SPAWN) {
        return Diagnosis { why, lock: None, footholds };
    }
    let rules = Rules::new(level, &footholds, &NATURAL);
    let (lock, obstacle) = rules.first_obstacle(meter, level, &footholds, Goal::Exit).await;
    let ground = obstacle.map(|obstacle| of_ground(level, &rules, &footholds, &obstacle));
    let why = lock.and_then(|lock| of_lock(level, lock, ground.as_ref())).or(ground);
    Diagnosis { why: why.unwrap_or_else(|| at_nearest(level, &footholds)), lock, footholds }
}

fn bad_spawn(level: &Level) -> Option<Why> {
    let mut sim = Sim::new(level);
    let start = sim.feet;
    (0..IDLE_TICKS).find(|_| {
        sim.step(level, Buttons::empty());
        sim.is_dying()
    })?;
    let message = match cell_of_feet(sim.feet).1 - cell_of_feet(start).1 {
        _ if sim.feet.y > level.bounds().bottom => {
            "There is no floor under the spawn, so the hero falls to his death."
        }
        ..=0 => "The hero dies where he starts.",
        _ => "The hero drops from the spawn to his death.",
    };
    Some(Why { kind: WhyKind::Spawn, at: level.spawn, message: message.to_owned() })
}

/// The thing that is a gate: the lowest, if it has parts.
pub(super) fn gate_thing(level: &Level, gate: u8) -> Option<(u32, &Thing)> {
    (0..)
        .zip(level.things())
        .filter(|(_, thing)| thing.kind == Kind::Gate { gate })
        .max_by_key(|(_, thing)| thing.rect.bottom)
}

/// The keys and levers that open nothing.
pub(super) fn idle_openers(level: &Level) -> impl Iterator<Item = (u32, &Thing)> {
    let is_idle =
        |thing: &Thing| matches!(thing.kind, Kind::Key { gate: None, .. } | Kind::Lever { gate: None });
    (0..).zip(level.things()).filter(move |(_, thing)| is_idle(thing))
}

/// A place as a message gives it: the column and row of its cell.
pub(super) fn place_name(feet: Point) -> String {
    let (x, y) = cell_of_feet(feet);
    format!("{x}, {y}")
}

fn of_lock(level: &Level, lock: Lock, ground: Option<&Why>) -> Option<Why> {
    let (gate, reason) = match (lock, ground) {
        (Lock::NothingOpens(gate), _) => {
            let hint = idle_openers(level).next().map_or_else(String::new, |(_, idle)| {
                format!(" The {} at {} is linked to no gate.", idle.kind.name(), place_name(idle.rect.feet()))
            });
            let at = gate_thing(level, gate)?.1.rect.feet();
            return Some(Why { kind: WhyKind::Gate, at, message: format!("Nothing opens this gate.{hint}") });
        }
        (Lock::OpensFromBehind(gate), _) => (gate, "is behind the gate that it opens.".to_owned()),
        (Lock::OutOfReach(gate), None) => (gate, "is out of reach.".to_owned()),
        (Lock::OutOfReach(gate), Some(ground)) => {
            let words = ground.message.replacen("This", "The", 1);
            let (initial, rest) = words.split_at(1);
            (gate, format!("is out of reach. At {}, {}{rest}", place_name(ground.at), initial.to_lowercase()))
        }
    };
    let from = ground.map_or(level.spawn, |ground| ground.at);
    let openers = level.things().iter().filter(|thing| thing.kind.opens() == Some(gate));
    let opener = openers.min_by_key(|thing| (thing.rect.feet() - from).length())?;
    Some(Why {
        kind: WhyKind::Key,
        at: opener.rect.feet(),
        message: format!("This {} {reason}", opener.kind.name()),
    })
}

/// Goes along a row towards a column, for as long as each cell will do.
fn slide((x, y): Cell, towards: i32, will_do: impl Fn(Cell) -> bool) -> Cell {
    let way = (towards - x).signum();
    let steps = (1..(towards - x).abs()).take_while(|step| will_do((x + way * step, y))).count();
    (x + way * steps as i32, y)
}

/// A length as a maker would say it.
fn spoken(length: Fixed) -> f64 {
    (tiles(length) * 10.0).round() / 10.0
}

/// The two cells that a maker would measure between, for a crossing from one footing to another.
fn ends(Rules { chart, jump, .. }: &Rules, footholds: &Footholds, start: Cell, end: Cell) -> (Cell, Cell) {
    let is_footing = |cell| chart.has(cell, Marks::FOOTING);
    let from = slide(start, end.0, |cell| is_footing(cell) && footholds.at(cell).is_some());
    let to = slide(end, from.0, |cell| is_footing(cell) && footholds.at(cell).is_none());
    let way = (to.0 - from.0).signum();
    // The way may lead over a wall without landing on it.
    let top_of = |x: i32| {
        let row = from.1.min(to.1);
        let height = (0..).take_while(|up| chart.has((x, row - up), Marks::WALL)).count() as i32;
        Some((x, row - height))
            .filter(|&top| height > 0 && from.1 - top.1 > jump.rows_up && footholds.at(top).is_none())
    };
    let to = (1..(to.0 - from.0).abs()).find_map(|step| top_of(from.0 + way * step)).unwrap_or(to);
    // What is too high is measured from its foot, if he can stand there.
    let beside = (0..=IN_SIGHT + jump.rows_up).map(|down| (to.0 - way, to.1 + down));
    let foot = beside
        .take_while(|&cell| chart.has(cell, Marks::CRAWLABLE))
        .find(|&cell| footholds.at(cell).is_some());
    (foot.filter(|_| from.1 - to.1 > jump.rows_up && (to.0 - from.0).abs() > 1).unwrap_or(from), to)
}

fn of_ground(level: &Level, rules: &Rules, footholds: &Footholds, obstacle: &Obstacle) -> Why {
    let Rules { chart, jump, .. } = rules;
    let (first, last) = (obstacle.crossing[0], obstacle.crossing[obstacle.crossing.len() - 1]);
    let (from, to) = ends(rules, footholds, first.cell, last.cell);
    let at = Point::new(
        Point::foot_of_cell(from.0, from.1).x,
        footholds.at(from).unwrap_or(&obstacle.start).feet.y,
    );
    let (rise, across) = (from.1 - to.1, (to.0 - from.0).abs() - 1);
    let (height, reach) = (spoken(jump.height()), spoken(jump.height() + level.physics.height));
    let is_caught = last.stance == Stance::AtGoal || chart.has(to, Marks::LADDER);
    let is_too_high = rise > jump.rows_up + if is_caught { chart.stand_rows - 1 } else { 0 };
    let clears = jump.clears(rise);
    let is_on_ladder = chart.has((from.0, from.1 + 1), Marks::LADDER);
    let dug = obstacle.crossing.windows(2).find(|pair| pair[1].dug > 0);

    let (kind, message) = if let Some([before, dug]) = dug {
        let (kind, message) = blockage(chart, before.cell, dug.cell);
        (kind, message.to_owned())
    } else if across <= clears && !is_too_high && has_hazards(chart, from, to, jump.rows_up) {
        (WhyKind::Gap, "No way was found past the hazards here.".to_owned())
    } else if across > clears || across > 1 && !is_too_high {
        let is_hazard = |x| (0..=1).any(|down| chart.has((x, from.1 + down), Marks::HAZARD));
        let gap = if is_hazard((from.0 + to.0) / 2) { "stretch of hazards" } else { "gap" };
        let slope = match rise {
            0 => String::new(),
            1.. => format!(" and {rise} up"),
            _ => format!(" and {} down", -rise),
        };
        let limit = match (across > clears, is_too_high) {
            (false, _) => "no jump was found that gets across it".to_owned(),
            (_, false) => format!("a running jump clears {clears}"),
            (_, true) => format!("a running jump clears {} across or {height} up", jump.clears(0)),
        };
        (WhyKind::Gap, format!("This {gap} is {across} wide{slope}, and {limit}."))
    } else if !is_too_high && rise > 0 && !chart.has((from.0, to.1), Marks::ROOMY) {
        (WhyKind::Wall, "The ceiling here is too low for the hero to get up this step.".to_owned())
    } else if !is_too_high {
        (WhyKind::Wall, "No way on was found from here.".to_owned())
    } else if last.stance == Stance::AtGoal {
        let rise = rise + chart.stand_rows - 1;
        let thing = level.things().iter().find(|thing| match obstacle.goal {
            Goal::Open(gate) => thing.kind.opens() == Some(gate),
            _ => thing.kind.is_exit(),
        });
        let name = thing.map_or("goal", |thing| thing.kind.name());
        (WhyKind::Wall, format!("The {name} is {rise} above this footing, and a jump reaches {reach}."))
    } else if is_caught && is_on_ladder && across < 0 {
        (WhyKind::Wall, format!("This ladder is broken for {rise} tiles, and a jump reaches {reach}."))
    } else if is_caught {
        (WhyKind::Wall, format!("The next ladder starts {rise} up, and a jump reaches {reach}."))
    } else if is_on_ladder {
        (WhyKind::Wall, format!("This ladder ends {rise} below the next floor, and a jump clears {height}."))
    } else if (1..=rise).filter(|down| chart.has((to.0, to.1 + down), Marks::WALL)).count() as i32 * 2 > rise
    {
        (WhyKind::Wall, format!("This wall is {rise} high, and a jump clears {height}."))
    } else {
        (WhyKind::Wall, format!("The next floor is {rise} up, and a jump clears {height}."))
    };
    Why { kind, at, message }
}

/// Whether a jump between two cells has hazards under it or over it.
fn has_hazards(chart: &Chart, from: Cell, to: Cell, rows_up: i32) -> bool {
    let rows = from.1.min(to.1) - rows_up..=from.1.max(to.1) + 1;
    (from.0.min(to.0) - 1..=from.0.max(to.0) + 1)
        .any(|x| rows.clone().any(|y| chart.has((x, y), Marks::HAZARD)))
}

/// What shuts the way from one cell to its neighbour.
fn blockage(chart: &Chart, from: Cell, shut: Cell) -> (WhyKind, &'static str) {
    match shut.1 - from.1 {
        _ if chart.has(shut, Marks::HAZARD) => (WhyKind::Gap, "This hazard leaves no room to get past."),
        0 => (WhyKind::Wall, "This wall shuts the way, and no way round it was found."),
        _ if chart.has(from, Marks::LADDER) => (WhyKind::Wall, "This ladder is blocked."),
        1.. => (WhyKind::Wall, "This floor shuts the way down."),
        _ => (WhyKind::Wall, "This ceiling shuts the way up."),
    }
}

/// With no plan at all, the most that can be said is where he came nearest.
fn at_nearest(level: &Level, footholds: &Footholds) -> Why {
    let exit = level.exits().next().map_or(level.spawn, |exit| exit.feet());
    let at = footholds.all.iter().map(|sim| sim.feet).min_by_key(|&feet| (feet - exit).length());
    let message = "No way on was found from here, the footing nearest to the exit.".to_owned();
    Why { kind: WhyKind::Wall, at: at.unwrap_or(level.spawn), message }
}
