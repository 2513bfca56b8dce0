//! Finding a level's problems. A coarse survey names the suspects, and a finer search tries to clear each.

use rustc_hash::FxHashSet;

use super::explorer::{Budget, Explorer, Progress};
use super::footings::{Fate, Milestone};
use super::frontier::Frontier;
use super::guide::Guide;
use super::key::{TIMED, progress};
use super::legs::Legs;
use super::open_space::OpenSpace;
use super::returns::{Return, returns};
use super::sets::Set;
use super::sights::jumps_from;
use super::survey::Survey;
use super::watch::{Candidate, Effort, Watch};
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Kind, Thing};
use crate::{Buttons, Level, Script, Sim, Step};

const SURVEY_BUDGET: Budget = Budget { coarse: 60_000_000, fine: 2_000_000 };
const ESCAPE_BUDGET: Budget = Budget { coarse: 3_000_000, fine: 500_000 };
/// The ticks that all escapes together may take.
const ALL_ESCAPES: u64 = 30_000_000;
/// Setting one up counts as this many.
const ESCAPE_COST: u64 = 500;
/// The switches' settings are carried through the graph this often. Each time leaves half-finished sets behind.
const RECKONING_TICKS: u64 = 4_000;
/// Traps that are nearer together than this are reported as one.
const SAME_TRAP: Fixed = 3 * TILE;

/// What is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    MappingReach(Box<Explorer>),
    Done,
}

/// A search from a suspect for a fate that would clear it.
struct Escape {
    explorer: Explorer,
    frontier: Frontier,
    suspect: Suspect,
    start: Sim,
    /// The known footings that it has come to with the switches as they were at its start.
    met: FxHashSet<u32>,
}

#[derive(Clone, Copy)]
enum Suspect {
    Return(Return),
    Footing(u32),
}

impl Suspect {
    /// The least fate that clears it.
    fn enough(self) -> Fate {
        if matches!(self, Suspect::Return(_)) { Fate::Win } else { Fate::Death }
    }

    /// Its node in the graph of footings.
    fn node(self) -> u32 {
        match self {
            Suspect::Return(Return { node, .. }) | Suspect::Footing(node) => node,
        }
    }
}

struct Lookout<'a> {
    legs: &'a mut Legs,
    frontier: &'a mut Frontier,
    enough: Fate,
    start: &'a Sim,
    met: &'a mut FxHashSet<u32>,
}

impl Watch for Lookout<'_> {
    fn step(&mut self, level: &Level, sim: &mut Sim, held: Buttons, _: &mut u32) -> Step {
        self.frontier.step(level, sim, held)
    }

    fn effort(&mut self, level: &Level, candidate: Candidate, source: &mut u32) -> Effort {
        self.frontier.effort(level, candidate, *source)
    }

    fn is_in_vain(&mut self, level: &Level, sim: &Sim) -> bool {
        self.frontier.is_in_vain(level, sim)
    }

    fn tick(&mut self, _: &Level, sim: &Sim, _: &Step, _: u32) -> bool {
        sim.is_winning() || self.enough == Fate::Death && sim.is_dying()
    }

    fn footed(&mut self, level: &Level, sim: &Sim, _: u32) -> Option<u32> {
        if let Some(footing) = self.legs.known_footing(level, sim) {
            if self.legs.footings.leads_to(self.enough, footing, sim) {
                return None;
            }
            self.met.extend((progress(sim) == progress(self.start)).then_some(footing));
        }
        Some(self.frontier.footed(level, sim))
    }
}

pub(super) struct Inspection {
    pub survey: Survey,
    pub problems: Vec<Problem>,
    /// Whether a budget ran out before everything had been looked at.
    pub cut_short: bool,
    stage: Stage,
    beatable: bool,
    /// Whether the open air is still to be filled in.
    maps_reach: bool,
    /// Whether the coarse survey is over, and finer grains are looking for what it missed.
    hunting: bool,
    suspects: Vec<Suspect>,
    /// The survey's work at which the settings are next carried through the graph.
    next_reckoning: u64,
    /// The footings in the traps that have been found.
    in_traps: FxHashSet<u32>,
    escape_work: u64,
    /// Lent to each search for a win.
    exit_guide: Option<Guide>,
}

impl Inspection {
    /// Without a route, only coins are looked for: everywhere would be a trap.
    pub fn new(level: &Level, route: Option<&Script>, maps_reach: bool) -> Inspection {
        let (survey, stops) = Survey::new(level, route.unwrap_or(&Script::default()));
        let mut explorer = Explorer::survey(SURVEY_BUDGET);
        for (sim, footing) in stops {
            explorer.seed(level, sim, footing);
        }
        let stage = Stage::Surveying(Box::new(explorer));
        Inspection {
            survey,
            problems: Vec::new(),
            cut_short: false,
            stage,
            beatable: route.is_some(),
            maps_reach,
            hunting: false,
            suspects: Vec::new(),
            next_reckoning: 0,
            in_traps: FxHashSet::default(),
            escape_work: 0,
            exit_guide: None,
        }
    }

    /// Works for about `ticks` simulated ticks. Returns whether it is finished.
    pub fn advance(&mut self, level: &Level, ticks: u32) -> bool {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Surveying(explorer) => self.explore(level, explorer, ticks),
            Stage::Escaping(escape) => self.escape(level, escape, ticks),
            Stage::MappingReach(mut explorer) => {
                match explorer.advance(level, ticks, &mut self.survey.sights) {
                    Progress::Paused => Stage::MappingReach(explorer),
                    _ => Stage::Done,
                }
            }
            Stage::Done => Stage::Done,
        };
        if self.is_done() && std::mem::take(&mut self.maps_reach) {
            self.stage =
                Stage::MappingReach(Box::new(jumps_from(level, &self.survey.legs.footings, SURVEY_BUDGET)));
        }
        self.is_done()
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    fn explore(&mut self, level: &Level, mut explorer: Box<Explorer>, ticks: u32) -> Stage {
        let stop = explorer.work + u64::from(ticks);
        while explorer.work < stop {
            if explorer.has_walks() {
                // A new footing has no settings until the next reckoning.
                self.next_reckoning = 0;
            } else if explorer.work >= self.next_reckoning || explorer.is_looking_closer() {
                match self.survey.next_owed(level) {
                    Some((sim, leg, round)) => explorer.revisit(level, sim, leg, round),
                    None => self.next_reckoning = explorer.work + RECKONING_TICKS,
                }
            }
            if explorer.is_looking_closer() {
                if !std::mem::replace(&mut self.hunting, true) {
                    let goals = self.worth_hunting(level);
                    if !goals.is_empty() {
                        explorer.steer(level, Guide::new(level, goals));
                    }
                }
                if self.survey.sights.missing_count == 0 {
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
            if !self.survey.sights.is_missing(number) {
                continue;
            }
            if space.get_or_insert_with(|| OpenSpace::around(&Sim::new(level), level)).touches(thing.reach())
            {
                goals.push(thing.reach());
            } else {
                self.survey.sights.cross_off(number);
                self.report_coin(thing, "This coin is walled in.");
            }
        }
        goals
    }

    fn report_coin(&mut self, thing: &Thing, message: &'static str) {
        if thing.kind.is_collectible() {
            self.problems.push(Problem {
                kind: ProblemKind::Coin,
                at: thing.rect.feet(),
                message: if thing.kind == Kind::Coin {
                    message.to_owned()
                } else {
                    message.replace("coin", "golden rung")
                },
            });
        }
    }

    fn name_suspects(&mut self, level: &Level) -> Stage {
        self.cut_short |= self.survey.legs.footings.sets.is_full();
        if self.cut_short {
            return Stage::Done;
        }
        for (number, thing) in (0..).zip(level.things()) {
            if self.survey.sights.is_missing(number) {
                self.report_coin(thing, "No way was found to reach this coin.");
            }
        }
        if self.beatable {
            let legs = &mut self.survey.legs;
            legs.footings.spread();
            let ends = [Milestone::Won, Milestone::Died].map(|end| legs.footings.milestone(end));
            legs.footings.look_back(&ends);
            // They are taken from the end, so that the footings deepest in a trap are tried first.
            self.suspects.extend((0..legs.footings.all.len() as u32).map(Suspect::Footing));
            self.suspects.extend(returns(level, legs).into_iter().map(Suspect::Return));
        }
        Stage::Escaping(None)
    }

    fn escape(&mut self, level: &Level, mut current: Option<Box<Escape>>, ticks: u32) -> Stage {
        let stop = self.escape_work + u64::from(ticks);
        while self.escape_work < stop {
            let Some(mut escape) = current.take().or_else(|| self.next_escape(level)) else {
                return Stage::Done;
            };
            let Escape { explorer, frontier, suspect, start, met } = &mut *escape;
            let (legs, enough) = (&mut self.survey.legs, suspect.enough());
            let (before, slice) = (explorer.work, stop.saturating_sub(self.escape_work) as u32);
            let progress =
                explorer.advance(level, slice, &mut Lookout { legs, frontier, enough, start, met });
            self.escape_work += explorer.work - before;
            if progress != Progress::Paused {
                self.exit_guide = explorer.take_guide().or(self.exit_guide.take());
            }
            match (progress, *suspect) {
                (Progress::Paused, _) => current = Some(escape),
                (Progress::Found(way), suspect) => {
                    self.survey.legs.add_way(level, suspect.node(), *start, &way, enough);
                    // It may have other settings that this way does not serve.
                    self.suspects.push(suspect);
                }
                (_, Suspect::Footing(footing)) => self.report_trap(footing, start.feet, met),
                (_, Suspect::Return(_)) => self.problems.push(soft_lock(level, start.checkpoint)),
            }
        }
        Stage::Escaping(current)
    }

    /// The settings of the switches with which a suspect has not been cleared or reported.
    fn doubts(&mut self, suspect: Suspect) -> Set {
        let footings = &mut self.survey.legs.footings;
        let (all, fate) = match suspect {
            Suspect::Return(Return { settings, .. }) => (settings, Fate::Win),
            Suspect::Footing(footing) => (footings.all[footing as usize].reached, Fate::Trapped),
        };
        footings.sets.without(all, footings.fated(suspect.node(), fate))
    }

    fn next_escape(&mut self, level: &Level) -> Option<Box<Escape>> {
        let (suspect, start) = loop {
            self.cut_short |= self.survey.legs.footings.sets.is_full();
            let suspect = self.suspects.pop().filter(|_| !self.cut_short)?;
            let (doubts, legs) = (self.doubts(suspect), &self.survey.legs);
            let start = match suspect {
                Suspect::Footing(footing) => legs.witness(footing, doubts),
                Suspect::Return(back)
                    if doubts == Set::NONE || self.is_reported(&soft_lock(level, back.home.checkpoint)) =>
                {
                    None
                }
                Suspect::Return(back) => Some(back.start(level, legs, doubts)),
            };
            if let Some(start) = start {
                break (suspect, start);
            }
        };
        self.cut_short |= self.escape_work > ALL_ESCAPES;
        self.escape_work += ESCAPE_COST;
        let to_exits = || Guide::new(level, level.exits().collect());
        let guide =
            matches!(suspect, Suspect::Return(_)).then(|| self.exit_guide.take().unwrap_or_else(to_exits));
        let mut explorer = Explorer::new(guide, TIMED, ESCAPE_BUDGET);
        let mut frontier = Frontier::new(level, suspect.enough() == Fate::Death);
        explorer.seed(level, start, frontier.footed(level, &start));
        (!self.cut_short)
            .then(|| Box::new(Escape { explorer, frontier, suspect, start, met: FxHashSet::default() }))
    }

    fn is_reported(&self, problem: &Problem) -> bool {
        self.problems.contains(problem)
    }

    fn report_trap(&mut self, footing: u32, at: Point, met: &FxHashSet<u32>) {
        let doubts = self.doubts(Suspect::Footing(footing));
        let is_new = self.survey.legs.footings.mark_trap(met.iter().copied().chain([footing]), doubts);
        // The same pit comes up again for each set of open gates.
        let is_near =
            |other: &Problem| other.kind == ProblemKind::Trap && (other.at - at).length() < SAME_TRAP;
        let is_apart = self.in_traps.is_disjoint(met);
        self.in_traps.extend(met);
        if is_new && is_apart && !self.problems.iter().any(is_near) {
            let message = "The hero can get stuck here: no way was found to win or to die.";
            self.problems.push(Problem { kind: ProblemKind::Trap, at, message: message.to_owned() });
        }
    }
}

/// The problem to report if no win follows from a return to a checkpoint, or to the start.
fn soft_lock(level: &Level, checkpoint: Option<u32>) -> Problem {
    let has_gates = level.things().iter().any(|thing| matches!(thing.kind, Kind::Gate { .. }));
    let message = match checkpoint {
        None => "The hero can come back to the start with the gates set so that no way to win was found.",
        Some(_) if has_gates => {
            "No way was found to win from this checkpoint, with the gates as he can have them here."
        }
        Some(_) => "No way was found to win from this checkpoint.",
    };
    let at = checkpoint.map_or(level.spawn, |thing| level.things()[thing as usize].rect.feet());
    Problem { kind: ProblemKind::Checkpoint, at, message: message.to_owned() }
}
