//! The search itself: best first over exact states, pruned by keys, coarse before fine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::choices::{Share, is_plain, takes_off};
use super::guide::Guide;
use super::key::{self, GRAINS, TIMED, Timing, UNTIMED, mix};
use super::watch::{Candidate, Effort, Round, Watch};
use crate::geometry::{Point, cell_of};
use crate::hero::{Hero, Move, Moves};
use crate::world::Changes;
use crate::{Buttons, Cause, Events, Level, Script, Sim};

/// These two bound the memory of a search to about 230 MB.
const MOST_OPEN: usize = (1 << 19) - (1 << 12);
const MOST_KEYS: usize = 1_700_000;

/// Room for this many states spares a small level the cost of growing.
const USUAL_STATES: usize = 1 << 9;

/// A move on a floor or a ladder is held for up to this long while it finds new keys.
const LONGEST_STROLL: u32 = 48;
const LONGEST_MOVE: u32 = 3600;
/// While the hero's own key stays the same, the movers are looked at this often.
const GLANCE_TICKS: u32 = 4;
/// A long shot is asked this often whether it can still find anything.
const OUTLOOK_TICKS: u32 = 6;

/// What a route pays, in ticks, so that it looks like play.
const CHANGE_COST: u32 = 4;
const JUMP_COST: u32 = 12;
const LEAP_COST: u32 = 40;
/// The moves that go against the guide wait until they would be worth this many ticks more.
const DETOUR_COST: u32 = 160;
/// How much more the guide counts than the ticks spent, in quarters.
const GREED: u32 = 12;
/// In the finer grains, each state already queued in a cell sets the next one back by this much.
const CROWDING_COST: u32 = 2;

/// In a survey, each round waits for all of the one before, and what has been put off waits for them all.
const ROUND_COST: u32 = 1 << 29;
const PUT_OFF_COST: u32 = 2 * ROUND_COST;

/// Why [`Explorer::advance`] returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Paused,
    /// The watcher stopped it. The script leads there from a seed.
    Found(Script),
    Exhausted,
    OutOfBudget,
}

/// How many ticks a search may simulate at the coarsest grain, and at all the finer ones together.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub coarse: u64,
    pub fine: u64,
}

#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    first: Buttons,
    rest: Buttons,
    ticks: u16,
}

const NO_LINK: u32 = u32::MAX;

/// A state that waits for its turn. Most have the changes of the one before, so they share them.
struct Node {
    hero: Hero,
    tick: u32,
    changes: Arc<Changes>,
    link: u32,
    cost: u32,
    footing: u32,
    /// The finest grain that it is expanded at.
    last_grain: u8,
    /// The way that the guide points, once the moves that go that way have been tried.
    tried: Option<i8>,
    /// Its next round at the coarsest grain.
    round: Round,
    /// These two are as in a [`Candidate`].
    rebound: Option<Point>,
    was_put_off: bool,
}

impl Node {
    fn sim(&self) -> Sim {
        Sim { hero: self.hero, tick: self.tick, changes: *self.changes }
    }
}

/// A place in the queue: a grain, a priority and a slot, in one number that sorts quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place(u64);

impl Place {
    fn new(grain: u8, priority: u32, slot: u32) -> Place {
        Place(u64::from(grain) << 56 | u64::from(priority) << 24 | u64::from(slot))
    }

    fn grain_and_slot(self) -> (u8, u32) {
        ((self.0 >> 56) as u8, self.0 as u32 & 0xff_ffff)
    }
}

/// A state whose moves are being tried.
struct Turn {
    sim: Sim,
    changes: Arc<Changes>,
    link: u32,
    cost: u32,
    footing: u32,
    rebound: Option<Point>,
    grain: u8,
    is_plain: bool,
    /// Whether even a plain flight ends as soon as it can find nothing.
    is_long_shot: bool,
    /// As long as waiting can help.
    patience: u32,
}

pub(super) struct Explorer {
    guide: Option<Guide>,
    coarsest: u8,
    is_survey: bool,
    queue: BinaryHeap<Reverse<Place>>,
    open: Vec<Node>,
    free_slots: Vec<u32>,
    links: Vec<Link>,
    seen: [FxHashSet<u64>; GRAINS.len()],
    crowds: FxHashMap<u64, u32>,
    moves: Moves,
    pub budget: Budget,
    /// Ticks simulated so far.
    pub work: u64,
}

impl Explorer {
    /// A search that begins at the grain `coarsest`. Without a guide it spreads evenly.
    pub fn new(guide: Option<Guide>, coarsest: u8, budget: Budget) -> Explorer {
        Explorer {
            guide,
            coarsest,
            is_survey: false,
            queue: BinaryHeap::with_capacity(USUAL_STATES),
            open: Vec::with_capacity(USUAL_STATES),
            free_slots: Vec::new(),
            links: Vec::with_capacity(USUAL_STATES),
            seen: std::array::from_fn(|grain| {
                let room = if grain == usize::from(coarsest) { USUAL_STATES } else { 0 };
                FxHashSet::with_capacity_and_hasher(room, Default::default())
            }),
            crowds: FxHashMap::default(),
            moves: Moves::default(),
            budget,
            work: 0,
        }
    }

    /// A search that walks everywhere before it jumps, and jumps everywhere before it steers in the air.
    pub fn survey(budget: Budget) -> Explorer {
        Explorer { is_survey: true, ..Explorer::new(None, UNTIMED, budget) }
    }

    /// Adds a state to start from.
    pub fn seed(&mut self, level: &Level, sim: Sim, footing: u32) {
        if self.is_new(level, &sim, self.coarsest) {
            self.revisit(level, sim, footing, if self.is_survey { Round::Walks } else { Round::Steered });
        }
    }

    /// Adds a state, new or not, to go on from one of the coarsest grain's rounds.
    pub fn revisit(&mut self, level: &Level, sim: Sim, footing: u32, round: Round) {
        let (Sim { hero, tick, changes }, last_grain) = (sim, GRAINS.len() as u8 - 1);
        let changes = Arc::new(changes);
        let node = Node {
            hero,
            tick,
            changes,
            link: NO_LINK,
            cost: 0,
            footing,
            last_grain,
            tried: None,
            round,
            rebound: None,
            was_put_off: false,
        };
        self.keep(level, node, &sim, self.coarsest);
    }

    fn is_new(&mut self, level: &Level, sim: &Sim, grain: u8) -> bool {
        self.seen[usize::from(grain)].insert(GRAINS[usize::from(grain)].key(sim, level))
    }

    /// Turns the rest of the search towards other goals.
    pub fn steer(&mut self, level: &Level, guide: Guide) {
        self.guide = Some(guide);
        self.crowds.clear();
        for Reverse(place) in std::mem::take(&mut self.queue).into_vec() {
            let (grain, slot) = place.grain_and_slot();
            self.enqueue(level, slot, &self.open[slot as usize].sim(), grain);
        }
    }

    /// Gives the guide back, for another search to use.
    pub fn take_guide(&mut self) -> Option<Guide> {
        self.guide.take()
    }

    /// The number of distinct states met.
    pub fn states(&self) -> usize {
        self.links.len()
    }

    /// Whether the coarsest grain has nothing left for now.
    pub fn is_looking_closer(&self) -> bool {
        self.next().is_none_or(|(grain, _)| grain > self.coarsest)
    }

    /// Whether a survey has states that it has yet to walk on from.
    pub fn has_walks(&self) -> bool {
        self.next().is_some_and(|(_, slot)| self.open[slot as usize].round == Round::Walks)
    }

    /// The grain and the slot of the node whose turn is next.
    fn next(&self) -> Option<(u8, u32)> {
        self.queue.peek().map(|Reverse(place)| place.grain_and_slot())
    }

    /// Searches for about `ticks` simulated ticks.
    pub fn advance(&mut self, level: &Level, ticks: u32, watch: &mut impl Watch) -> Progress {
        let stop = self.work + u64::from(ticks);
        while self.work < stop {
            let Some((grain, slot)) = self.next() else { return Progress::Exhausted };
            let keys: usize = self.seen.iter().map(FxHashSet::len).sum();
            let left = if grain == self.coarsest { self.budget.coarse } else { self.budget.fine };
            if left == 0 || keys > MOST_KEYS || self.queue.len() > MOST_OPEN {
                return Progress::OutOfBudget;
            }
            self.queue.pop();
            let before = self.work;
            self.work += 1;
            let turn = self.take(level, slot, grain, watch);
            let found = turn.and_then(|(turn, share)| self.expand(level, &turn, share, watch));
            *if grain == self.coarsest { &mut self.budget.coarse } else { &mut self.budget.fine } =
                left.saturating_sub(self.work - before);
            if let Some(last) = found {
                return Progress::Found(self.script(last));
            }
        }
        Progress::Paused
    }

    /// Takes a node, with the moves to try now if there are any, and queues it again if more is left.
    fn take(&mut self, level: &Level, slot: u32, grain: u8, watch: &mut impl Watch) -> Option<(Turn, Share)> {
        let node = &mut self.open[slot as usize];
        let (sim, tried) = (node.sim(), node.tried);
        let round = if grain == self.coarsest { node.round } else { Round::Finer };
        let candidate = Candidate { sim: &sim, round, rebound: node.rebound, was_put_off: node.was_put_off };
        let effort = watch.effort(level, candidate, &mut node.footing);
        if effort == Effort::Later {
            node.was_put_off = true;
            self.enqueue(level, slot, &sim, grain);
            return None;
        }
        let may_split =
            round == Round::Steered && !self.is_survey && tried.is_none() && effort != Effort::Nothing;
        node.tried = self.guide.as_mut().filter(|_| may_split).and_then(|guide| guide.heading(&sim, level));
        let share = match round {
            Round::Walks => Share::Walks,
            Round::Jumps => Share::Jumps,
            _ => node.tried.map(Share::Towards).or(tried.map(Share::NotTowards)).unwrap_or(Share::All),
        };
        let turn = (effort != Effort::Nothing).then(|| {
            let patience = key::patience(&sim, level).min(LONGEST_MOVE.into()) as u32;
            let Node { link, cost, footing, rebound, was_put_off: is_long_shot, .. } = *node;
            let (changes, is_plain) = (node.changes.clone(), effort == Effort::Plain);
            (
                Turn { sim, changes, link, cost, footing, rebound, grain, is_plain, is_long_shot, patience },
                share,
            )
        });
        // What has nothing to steer for has nothing to look closer for either.
        let goes_on = effort == Effort::Full || round == Round::Walks;
        let is_walked = round == Round::Walks && effort != Effort::Nothing;
        node.round = if is_walked { Round::Jumps } else { Round::Steered };
        if node.tried.is_some() || is_walked || round == Round::Jumps {
            self.enqueue(level, slot, &sim, grain);
        } else if goes_on && grain < node.last_grain {
            self.enqueue(level, slot, &sim, grain + 1);
        } else {
            self.free_slots.push(slot);
        }
        turn
    }

    fn expand(&mut self, level: &Level, turn: &Turn, share: Share, watch: &mut impl Watch) -> Option<Link> {
        if turn.grain == TIMED && turn.grain > self.coarsest && turn.patience == 0 {
            return None;
        }
        let mut moves = std::mem::take(&mut self.moves);
        (moves.fussy, moves.watched) = (turn.grain > TIMED, turn.patience > 0);
        turn.sim.list_moves(&turn.sim.world(level), &mut moves);
        moves
            .list
            .retain(|&action| share.has(action) && (!turn.is_plain || is_plain(action, &turn.sim, level)));
        let found = moves.list.iter().find_map(|&action| self.hold(level, turn, action, watch));
        self.moves = moves;
        found
    }

    /// Holds one move, keeping a node at each new key, until it has nothing more to show.
    fn hold(&mut self, level: &Level, from: &Turn, action: Move, watch: &mut impl Watch) -> Option<Link> {
        let Turn { mut sim, mut footing, mut rebound, mut is_long_shot, grain, patience, .. } = *from;
        let (grid, mut progress) = (&GRAINS[usize::from(grain)], key::progress(&sim));
        let mut body = grid.body_after(progress, &sim, level);
        let mut whole = grid.whole(body, &sim, level);
        let waiting = action.buttons.difference(Buttons::CROUCH).is_empty() && sim.is_footed();
        let cost = from.cost + price(action, &sim);
        // A jump is followed to its end even through known keys, since its exact arc may be the one that lands.
        let mut committed = takes_off(action);
        // So is any move that was timed, since the keys on its way do not say when it began.
        let timed = grid.timing == Timing::AtRest && patience > 0 && sim.velocity == Point::ZERO && !waiting;
        let patience = if grid.timing == Timing::Never && sim.riding().is_none() {
            key::time_to_crumble(&sim, level)
        } else {
            patience
        };
        let (first, mut idle) = (action.buttons - (action.anew & sim.held), 0);
        let (mut is_plain, first_progress) = (from.is_plain, progress);
        for ticks in 1..=LONGEST_MOVE {
            let (was, was_footed) = ((sim.feet, sim.velocity), sim.is_footed());
            let step =
                watch.step(level, &mut sim, if ticks == 1 { first } else { action.buttons }, &mut footing);
            self.work += 1;
            let link = Link { parent: from.link, first, rest: action.buttons, ticks: ticks as u16 };
            if watch.tick(level, &sim, &step, footing) {
                return Some(link);
            }
            if sim.is_dying() || sim.is_winning() {
                return None;
            }
            let footed = sim.is_footed();
            idle = if was == (sim.feet, sim.velocity) { idle + 1 } else { 0 };
            let arrived = footed && !was_footed;
            committed &= !(arrived || footed && ticks > 2 || step.events.contains(Events::BOUNCED));
            if footed || step.events.contains(Events::BOUNCED) || step.cause == Some(Cause::Kicked) {
                rebound = (!footed).then_some(step.from);
            }
            is_long_shot &= rebound.is_none() && !step.events.intersects(Events::KEY | Events::CHECKPOINT);
            let old_progress = progress;
            if !step.events.is_empty() || step.transition.is_some() {
                progress = key::progress(&sim);
            }
            // A plain flight leaves a node only where something has happened that opens other ways.
            if is_plain
                && !footed
                && progress == old_progress
                && !step.events.contains(Events::BOUNCED)
                && idle <= 2
            {
                if is_long_shot && ticks % OUTLOOK_TICKS == 0 && watch.is_in_vain(level, &sim) {
                    return None;
                }
                (body, whole) = (0, 0);
                continue;
            }
            let old_body = std::mem::replace(&mut body, grid.body_after(progress, &sim, level));
            let is_as_begun = (footing, progress, rebound) == (from.footing, first_progress, from.rebound);
            if body != old_body && !footed && !is_plain && is_as_begun && watch.is_in_vain(level, &sim) {
                // Only a survey has had its plain jumps before, and only the coarsest grain needs any.
                is_plain = committed && !self.is_survey && grain == self.coarsest;
                if !is_plain {
                    return None;
                }
            } else if body != old_body || ticks % GLANCE_TICKS == 0 {
                let old_whole = std::mem::replace(&mut whole, grid.whole(body, &sim, level));
                if whole != old_whole {
                    if footed {
                        let Some(here) = watch.footed(level, &sim, footing) else { return Some(link) };
                        footing = here;
                    }
                    let is_new = self.seen[usize::from(grain)].insert(whole);
                    if is_new {
                        self.branch(level, from, &sim, link, cost + ticks, (footing, rebound));
                    }
                    let strolled = footed && ticks >= LONGEST_STROLL;
                    if arrived || !committed && (!is_new && !timed || strolled && !waiting) {
                        return None;
                    }
                }
            }
            if if waiting { idle > 1 && ticks > patience } else { idle > 2 } {
                return None;
            }
        }
        None
    }

    /// Keeps a state that a move has come to.
    fn branch(
        &mut self,
        level: &Level,
        from: &Turn,
        sim: &Sim,
        link: Link,
        cost: u32,
        (footing, rebound): (u32, Option<Point>),
    ) {
        self.links.push(link);
        let node = Node {
            hero: sim.hero,
            tick: sim.tick,
            changes: if sim.changes == *from.changes { from.changes.clone() } else { Arc::new(sim.changes) },
            link: self.links.len() as u32 - 1,
            cost,
            footing,
            rebound,
            was_put_off: false,
            last_grain: if sim.is_footed() { GRAINS.len() as u8 - 1 } else { from.grain },
            tried: None,
            round: if self.is_survey && sim.is_footed() { Round::Walks } else { Round::Steered },
        };
        self.keep(level, node, sim, from.grain);
    }

    /// Queues a node that is new at `grain`, at the coarsest grain at which it is new.
    fn keep(&mut self, level: &Level, mut node: Node, sim: &Sim, grain: u8) {
        let mut first = grain;
        for coarser in (self.coarsest..grain).rev() {
            if self.is_new(level, sim, coarser) {
                first = coarser;
            }
        }
        if first != self.coarsest {
            node.round = Round::Steered;
        }
        let slot = self.free_slots.pop().unwrap_or(self.open.len() as u32);
        match self.open.get_mut(slot as usize) {
            Some(free) => *free = node,
            None => self.open.push(node),
        }
        self.enqueue(level, slot, sim, first);
    }

    fn enqueue(&mut self, level: &Level, slot: u32, sim: &Sim, grain: u8) {
        let Node { cost, tried, round, was_put_off, .. } = self.open[slot as usize];
        let ticks_left = self.guide.as_mut().map_or(0, |guide| guide.ticks_left(sim, level));
        let priority = if grain == self.coarsest {
            let wait = if self.is_survey {
                round as u32 * ROUND_COST + u32::from(was_put_off) * PUT_OFF_COST
            } else {
                0
            };
            cost + ticks_left * GREED / 4 + tried.map_or(0, |_| DETOUR_COST) + wait
        } else {
            let cell = cell_of(sim.feet.x) << 32 ^ cell_of(sim.feet.y - 1);
            let crowd = self.crowds.entry(mix(mix(key::progress(sim), grain.into()), cell)).or_default();
            *crowd += 1;
            ticks_left + *crowd * CROWDING_COST
        };
        self.queue.push(Reverse(Place::new(grain, priority, slot)));
    }

    fn script(&self, last: Link) -> Script {
        let links: Vec<Link> =
            std::iter::successors(Some(last), |link| self.links.get(link.parent as usize).copied()).collect();
        let mut script = Script::default();
        for link in links.iter().rev() {
            script.push(link.first);
            script.hold(link.rest, u32::from(link.ticks) - 1);
        }
        script
    }
}

fn price(action: Move, sim: &Sim) -> u32 {
    match takes_off(action) {
        true if sim.state.is_climbing() => LEAP_COST,
        true => JUMP_COST,
        false => u32::from(action.buttons != sim.held) * CHANGE_COST,
    }
}
