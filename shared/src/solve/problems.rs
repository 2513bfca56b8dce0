//! Finding a level's problems. A coarse survey names the suspects, and a finer search tries to clear each.

use rustc_hash::{FxHashMap, FxHashSet};

use super::explorer::{Budget, Explorer, Progress, Watch};
use super::footings::{Fate, Footings};
use super::guide::Guide;
use super::key::{TIMED, UNTIMED};
use super::open_space::OpenSpace;
use super::survey::Survey;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Kind, Thing};
use crate::{Buttons, Level, Script, Sim, Step};

const SURVEY_BUDGET: Budget = Budget { coarse: 60_000_000, fine: 2_000_000 };
const ESCAPE_BUDGET: Budget = Budget { coarse: 3_000_000, fine: 500_000 };
/// The ticks that all escapes together may take.
const ALL_ESCAPES: u64 = 30_000_000;
/// Traps that are nearer together than this are reported as one.
const SAME_TRAP: Fixed = 3 * TILE;

/// What is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// No way to this coin was found.
    Coin,
    /// No win was found after coming back at this checkpoint, or at the start.
    Checkpoint,
    /// This place can be reached, and no way was found to win or to die from it.
    Trap,
    /// The level can be won without something that it needs.
    Skip,
}

impl ProblemKind {
    /// The name in reports.
    pub fn name(self) -> &'static str {
        match self {
            ProblemKind::Coin => "coin",
            ProblemKind::Checkpoint => "checkpoint",
            ProblemKind::Trap => "trap",
            ProblemKind::Skip => "skip",
        }
    }
}

/// A fault in a level's design.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong.
    pub kind: ProblemKind,
    /// Where the object stands, or a footing in the trap.
    pub at: Point,
    /// A plain sentence.
    pub message: String,
}

enum Stage {
    Surveying(Box<Explorer>),
    Escaping(Option<Box<Escape>>),
    Done,
}

/// A search from a suspect for a fate that would clear it.
struct Escape {
    explorer: Explorer,
    suspect: Suspect,
}

#[derive(Clone, Copy)]
enum Suspect {
    /// One of the survey's returns.
    Return(u32),
    Footing(u32),
}

struct Lookout<'a> {
    footings: &'a Footings,
    enough: Fate,
}

impl Watch for Lookout<'_> {
    fn tick(&mut self, _: &Level, sim: &Sim, _: &Step, _: u32) -> bool {
        sim.is_winning() || self.enough == Fate::Death && sim.is_dying()
    }

    fn footed(&mut self, level: &Level, sim: &Sim, last: u32) -> Option<u32> {
        (self.footings.fate(level, sim) < self.enough).then_some(last)
    }
}

pub(super) struct Inspection {
    pub survey: Survey,
    pub problems: Vec<Problem>,
    /// Whether a budget ran out before everything had been looked at.
    pub cut_short: bool,
    stage: Stage,
    beatable: bool,
    /// Whether the coarse survey is over, and finer grains are looking for what it missed.
    hunting: bool,
    suspects: Vec<Suspect>,
    escape_work: u64,
    /// Lent to each search for a win.
    exit_guide: Option<Guide>,
    /// For each checkpoint, the inputs that have led from it to a footing that wins.
    ways_on: FxHashMap<Option<u32>, Vec<Script>>,
}

impl Inspection {
    /// Without a route, only coins are looked for: everywhere would be a trap.
    pub fn new(level: &Level, route: Option<&Script>) -> Inspection {
        let mut survey = Survey::new(level);
        let mut explorer = Explorer::new(None, UNTIMED, SURVEY_BUDGET);
        for (sim, footing) in survey.follow(level, Sim::new(level), route.unwrap_or(&Script::default())) {
            explorer.seed(level, sim, footing);
        }
        let stage = Stage::Surveying(Box::new(explorer));
        Inspection {
            survey,
            problems: Vec::new(),
            cut_short: false,
            stage,
            beatable: route.is_some(),
            hunting: false,
            suspects: Vec::new(),
            escape_work: 0,
            exit_guide: None,
            ways_on: FxHashMap::default(),
        }
    }

    /// Works for about `ticks` simulated ticks. Returns whether it is finished.
    pub fn advance(&mut self, level: &Level, ticks: u32) -> bool {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Surveying(explorer) => self.explore(level, explorer, ticks),
            Stage::Escaping(escape) => self.escape(level, escape, ticks),
            Stage::Done => Stage::Done,
        };
        matches!(self.stage, Stage::Done)
    }

    fn explore(&mut self, level: &Level, mut explorer: Box<Explorer>, ticks: u32) -> Stage {
        let stop = explorer.work + u64::from(ticks);
        while explorer.work < stop {
            if explorer.is_looking_closer() {
                if !std::mem::replace(&mut self.hunting, true) {
                    let goals = self.worth_hunting(level);
                    if !goals.is_empty() {
                        explorer.steer(level, Guide::new(level, goals));
                    }
                }
                if !self.survey.misses_anything() {
                    return self.name_suspects(level);
                }
            }
            // One node at a time, so that where a slice ends changes nothing.
            if explorer.advance(level, 1, &mut self.survey) != Progress::Paused {
                self.cut_short = !explorer.is_looking_closer();
                return self.name_suspects(level);
            }
        }
        Stage::Surveying(explorer)
    }

    /// Reports the coins that are walled in, and returns the boxes of all else that is still missing.
    fn worth_hunting(&mut self, level: &Level) -> Vec<Rect> {
        let mut space = None;
        let mut goals = Vec::new();
        for (number, thing) in (0..).zip(level.things()) {
            if !self.survey.is_missing(number) {
                continue;
            }
            if space.get_or_insert_with(|| OpenSpace::around(&Sim::new(level), level)).touches(thing.reach())
            {
                goals.push(thing.reach());
            } else {
                self.survey.cross_off(number);
                self.report_coin(thing, "This coin is walled in.");
            }
        }
        goals
    }

    fn report_coin(&mut self, thing: &Thing, message: &'static str) {
        if thing.kind == Kind::Coin {
            self.problems.push(Problem {
                kind: ProblemKind::Coin,
                at: thing.rect.feet(),
                message: message.to_owned(),
            });
        }
    }

    fn name_suspects(&mut self, level: &Level) -> Stage {
        if self.cut_short {
            return Stage::Done;
        }
        for (number, thing) in (0..).zip(level.things()) {
            if self.survey.is_missing(number) {
                self.report_coin(thing, "No way was found to reach this coin.");
            }
        }
        if self.beatable {
            // They are taken from the end, so that the footings deepest in a trap are tried first.
            self.suspects.extend((0..self.survey.footings.all.len() as u32).map(Suspect::Footing));
            self.add_unreached_checkpoints(level);
            self.suspects.extend((0..self.survey.returns.len() as u32).map(Suspect::Return));
        }
        Stage::Escaping(None)
    }

    fn escape(&mut self, level: &Level, mut current: Option<Box<Escape>>, ticks: u32) -> Stage {
        let stop = self.escape_work + u64::from(ticks);
        while self.escape_work < stop {
            let Some(mut escape) = current.take().or_else(|| self.next_escape(level)) else {
                return Stage::Done;
            };
            let enough = if matches!(escape.suspect, Suspect::Return(_)) { Fate::Win } else { Fate::Death };
            let (before, slice) = (escape.explorer.work, (stop - self.escape_work) as u32);
            let progress = escape.explorer.advance(
                level,
                slice,
                &mut Lookout { footings: &self.survey.footings, enough },
            );
            self.escape_work += escape.explorer.work - before;
            if progress != Progress::Paused {
                self.exit_guide = escape.explorer.take_guide().or(self.exit_guide.take());
            }
            match (progress, escape.suspect) {
                (Progress::Paused, _) => current = Some(escape),
                (Progress::Found(_), Suspect::Footing(footing)) => {
                    self.survey.footings.learn(footing, Fate::Death)
                }
                (Progress::Found(way), Suspect::Return(number)) => {
                    let checkpoint = self.survey.returns[number as usize].checkpoint;
                    self.ways_on.entry(checkpoint).or_default().push(way);
                }
                (_, Suspect::Footing(footing)) => self.report_trap(footing),
                (_, Suspect::Return(number)) => self.problems.push(self.soft_lock(level, number)),
            }
        }
        Stage::Escaping(current)
    }

    fn next_escape(&mut self, level: &Level) -> Option<Box<Escape>> {
        let (suspect, start) = loop {
            match self.suspects.pop()? {
                Suspect::Footing(footing)
                    if self.survey.footings.all[footing as usize].fate != Fate::Unknown => {}
                suspect @ Suspect::Footing(footing) => {
                    break (suspect, self.survey.footings.all[footing as usize].sim);
                }
                Suspect::Return(number) if self.is_reported(&self.soft_lock(level, number)) => {}
                suspect @ Suspect::Return(number) => {
                    // All returns to one checkpoint begin alike, so that the way on from one can serve the others.
                    let mut sim = Sim { tick: 0, ..self.survey.returns[number as usize] };
                    let (hero, mut cx) = sim.split(level);
                    (hero.held, hero.facing) = (Buttons::empty(), 1);
                    hero.respawn(&mut cx);
                    if !self.has_known_way_on(level, sim) {
                        break (suspect, sim);
                    }
                }
            }
        };
        self.cut_short |= self.escape_work > ALL_ESCAPES;
        let to_exits = || Guide::new(level, level.boxes_of(Kind::Exit).collect());
        let guide =
            matches!(suspect, Suspect::Return(_)).then(|| self.exit_guide.take().unwrap_or_else(to_exits));
        let mut explorer = Explorer::new(guide, TIMED, ESCAPE_BUDGET);
        explorer.seed(level, start, 0);
        (!self.cut_short).then(|| Box::new(Escape { explorer, suspect }))
    }

    /// Whether a way that served from this checkpoint with other gates open serves again.
    fn has_known_way_on(&self, level: &Level, start: Sim) -> bool {
        let is_clear = |sim: &Sim| {
            sim.is_winning() || sim.is_footed() && self.survey.footings.fate(level, sim) == Fate::Win
        };
        let serves = |way: &Script| {
            let states = way.ticks().scan(start, |sim, held| {
                sim.step(level, held);
                Some(*sim)
            });
            states.take_while(|sim| !sim.is_dying()).any(|sim| is_clear(&sim))
        };
        is_clear(&start)
            || self.ways_on.get(&start.checkpoint).is_some_and(|ways| ways.iter().rev().any(serves))
    }

    /// A checkpoint that was never reached is tried with every gate open.
    fn add_unreached_checkpoints(&mut self, level: &Level) {
        let reached: FxHashSet<u32> = self.survey.returns.iter().filter_map(|sim| sim.checkpoint).collect();
        let mut sim = Sim::new(level);
        (0..=u8::MAX).for_each(|gate| sim.changes.open_gates.set(gate, true));
        for (number, thing) in (0..).zip(level.things()) {
            if thing.kind == Kind::Checkpoint && !reached.contains(&number) {
                (sim.hero.checkpoint, sim.hero.home) = (Some(number), thing.rect.feet());
                self.survey.returns.push(sim);
            }
        }
    }

    /// The problem to report if no win follows from one of the survey's returns.
    fn soft_lock(&self, level: &Level, number: u32) -> Problem {
        let sim = &self.survey.returns[number as usize];
        let has_gates = level.things().iter().any(|thing| matches!(thing.kind, Kind::Gate { .. }));
        let message = match sim.checkpoint {
            None => "The hero can come back to the start with the gates set so that no way to win was found.",
            Some(_) if has_gates => {
                "No way was found to win from this checkpoint, with the gates as he can have them here."
            }
            Some(_) => "No way was found to win from this checkpoint.",
        };
        let at = sim.checkpoint.map_or(level.spawn, |thing| level.things()[thing as usize].rect.feet());
        Problem { kind: ProblemKind::Checkpoint, at, message: message.to_owned() }
    }

    fn is_reported(&self, problem: &Problem) -> bool {
        self.problems.contains(problem)
    }

    fn report_trap(&mut self, footing: u32) {
        let at = self.survey.footings.all[footing as usize].sim.feet;
        let is_new = self.survey.footings.mark_trap(footing);
        // The same pit comes up again for each set of open gates.
        let is_near =
            |other: &Problem| other.kind == ProblemKind::Trap && (other.at - at).length() < SAME_TRAP;
        if is_new && !self.problems.iter().any(is_near) {
            let message = "The hero can get stuck here: no way was found to win or to die.";
            self.problems.push(Problem { kind: ProblemKind::Trap, at, message: message.to_owned() });
        }
    }
}
