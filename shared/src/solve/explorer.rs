//! The search itself: best first over exact states, pruned by keys, coarse before fine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::guide::Guide;
use super::key::{self, GRAINS, TIMED, Timing, mix};
use crate::geometry::{Point, cell_of};
use crate::hero::{Move, Moves};
use crate::{Buttons, Events, Level, Script, Sim, Step};

/// These two bound the memory of a search to about 220 MB.
const MOST_OPEN: usize = (1 << 19) - (1 << 12);
const MOST_KEYS: usize = 1_700_000;

/// Room for this many states spares a small level the cost of growing.
const USUAL_STATES: usize = 1 << 10;

/// A move on a floor or a ladder is held for up to this long while it finds new keys.
const LONGEST_STROLL: u32 = 48;
const LONGEST_MOVE: u32 = 3600;
/// While the hero's own key stays the same, the movers are looked at this often.
const GLANCE_TICKS: u32 = 4;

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

/// Whoever the search is run for.
pub(super) trait Watch {
    /// Sees every tick. Returns true to stop the search there.
    fn tick(&mut self, level: &Level, sim: &Sim, step: &Step, footing: u32) -> bool;

    /// Sees the hero on a floor or a ladder, come from the footing `last`. Returns a number for this
    /// footing, or `None` to stop the search there.
    fn footed(&mut self, _level: &Level, _sim: &Sim, last: u32) -> Option<u32> {
        Some(last)
    }
}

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

#[derive(Clone, Copy)]
struct Node {
    sim: Sim,
    link: u32,
    cost: u32,
    footing: u32,
    /// The finest grain that it is expanded at.
    last_grain: u8,
    /// The way that the guide points, once the moves that go that way have been tried.
    tried: Option<i8>,
}

pub(super) struct Explorer {
    guide: Option<Guide>,
    coarsest: u8,
    /// Each entry is a grain, a priority and a slot of `open`.
    queue: BinaryHeap<Reverse<(u8, u32, u32)>>,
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

    /// Adds a state to start from.
    pub fn seed(&mut self, level: &Level, sim: Sim, footing: u32) {
        if self.is_new(level, &sim, self.coarsest) {
            self.keep(
                level,
                Node {
                    sim,
                    link: NO_LINK,
                    cost: 0,
                    footing,
                    last_grain: GRAINS.len() as u8 - 1,
                    tried: None,
                },
                self.coarsest,
            );
        }
    }

    fn is_new(&mut self, level: &Level, sim: &Sim, grain: u8) -> bool {
        self.seen[usize::from(grain)].insert(GRAINS[usize::from(grain)].key(sim, level))
    }

    /// Turns the rest of the search towards other goals.
    pub fn steer(&mut self, level: &Level, guide: Guide) {
        self.guide = Some(guide);
        self.crowds.clear();
        for Reverse((grain, _, slot)) in std::mem::take(&mut self.queue).into_vec() {
            self.enqueue(level, slot, grain);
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
        self.queue.peek().is_none_or(|&Reverse((grain, ..))| grain > self.coarsest)
    }

    /// Searches for about `ticks` simulated ticks.
    pub fn advance(&mut self, level: &Level, ticks: u32, watch: &mut impl Watch) -> Progress {
        let stop = self.work + u64::from(ticks);
        while self.work < stop {
            let Some(&Reverse((grain, _, slot))) = self.queue.peek() else { return Progress::Exhausted };
            let keys: usize = self.seen.iter().map(FxHashSet::len).sum();
            let left = if grain == self.coarsest { self.budget.coarse } else { self.budget.fine };
            if left == 0 || keys > MOST_KEYS || self.queue.len() > MOST_OPEN {
                return Progress::OutOfBudget;
            }
            self.queue.pop();
            let before = self.work;
            let (node, share) = self.take(level, slot, grain);
            let found = self.expand(level, &node, grain, share, watch);
            *if grain == self.coarsest { &mut self.budget.coarse } else { &mut self.budget.fine } =
                left.saturating_sub(self.work - before);
            if let Some(last) = found {
                return Progress::Found(self.script(last));
            }
        }
        Progress::Paused
    }

    /// Takes a node to expand, with the moves to try now, and queues it again if more is left.
    fn take(&mut self, level: &Level, slot: u32, grain: u8) -> (Node, Share) {
        let node = self.open[slot as usize];
        let guide = self.guide.as_mut().filter(|_| grain == self.coarsest && node.tried.is_none());
        let heading = guide.and_then(|guide| guide.heading(&node.sim, level));
        self.open[slot as usize].tried = heading;
        if heading.is_some() {
            self.enqueue(level, slot, grain);
        } else if grain < node.last_grain {
            self.enqueue(level, slot, grain + 1);
        } else {
            self.free_slots.push(slot);
        }
        (node, heading.map(Share::Towards).or(node.tried.map(Share::NotTowards)).unwrap_or(Share::All))
    }

    fn expand(
        &mut self,
        level: &Level,
        node: &Node,
        grain: u8,
        share: Share,
        watch: &mut impl Watch,
    ) -> Option<Link> {
        let patience = key::patience(&node.sim, level).min(LONGEST_MOVE.into()) as u32;
        self.work += 1;
        if grain == TIMED && grain > self.coarsest && patience == 0 {
            return None;
        }
        let mut moves = std::mem::take(&mut self.moves);
        (moves.fussy, moves.watched) = (grain > TIMED, patience > 0);
        node.sim.list_moves(&node.sim.world(level), &mut moves);
        moves.list.retain(|&action| share.has(action));
        let found =
            moves.list.iter().find_map(|&action| self.hold(level, node, action, grain, patience, watch));
        self.moves = moves;
        found
    }

    /// Holds one move, keeping a node at each new key, until it has nothing more to show.
    fn hold(
        &mut self,
        level: &Level,
        from: &Node,
        action: Move,
        grain: u8,
        patience: u32,
        watch: &mut impl Watch,
    ) -> Option<Link> {
        let (mut sim, mut footing, grid) = (from.sim, from.footing, &GRAINS[usize::from(grain)]);
        let mut body = grid.body(&sim, level);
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
        for ticks in 1..=LONGEST_MOVE {
            let (was, was_footed) = ((sim.feet, sim.velocity), sim.is_footed());
            let step = sim.step(level, if ticks == 1 { first } else { action.buttons });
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
            let old_body = std::mem::replace(&mut body, grid.body(&sim, level));
            if body != old_body || ticks % GLANCE_TICKS == 0 {
                let old_whole = std::mem::replace(&mut whole, grid.whole(body, &sim, level));
                if whole != old_whole {
                    if footed {
                        let Some(here) = watch.footed(level, &sim, footing) else { return Some(link) };
                        footing = here;
                    }
                    let is_new = self.seen[usize::from(grain)].insert(whole);
                    if is_new {
                        self.links.push(link);
                        let last_grain = if footed { GRAINS.len() as u8 - 1 } else { grain };
                        let link = self.links.len() as u32 - 1;
                        self.keep(
                            level,
                            Node { sim, link, cost: cost + ticks, footing, last_grain, tried: None },
                            grain,
                        );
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

    /// Queues a node that is new at `grain`, at the coarsest grain at which it is new.
    fn keep(&mut self, level: &Level, node: Node, grain: u8) {
        let mut first = grain;
        for coarser in (self.coarsest..grain).rev() {
            if self.is_new(level, &node.sim, coarser) {
                first = coarser;
            }
        }
        let slot = self.free_slots.pop().unwrap_or(self.open.len() as u32);
        match self.open.get_mut(slot as usize) {
            Some(free) => *free = node,
            None => self.open.push(node),
        }
        self.enqueue(level, slot, first);
    }

    fn enqueue(&mut self, level: &Level, slot: u32, grain: u8) {
        let Node { ref sim, cost, tried, .. } = self.open[slot as usize];
        let ticks_left = self.guide.as_mut().map_or(0, |guide| guide.ticks_left(sim, level));
        let priority = if grain == self.coarsest {
            cost + ticks_left * GREED / 4 + tried.map_or(0, |_| DETOUR_COST)
        } else {
            let cell = cell_of(sim.feet.x) << 32 ^ cell_of(sim.feet.y - 1);
            let crowd = self.crowds.entry(mix(mix(key::progress(sim), grain.into()), cell)).or_default();
            *crowd += 1;
            ticks_left + *crowd * CROWDING_COST
        };
        self.queue.push(Reverse((grain, priority, slot)));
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

fn takes_off(action: Move) -> bool {
    action.anew.intersects(Buttons::JUMP | Buttons::DASH)
}

/// Some of the moves from a state, by whether they go left (-1) or right (1) as the guide points.
#[derive(Clone, Copy)]
enum Share {
    All,
    Towards(i8),
    NotTowards(i8),
}

impl Share {
    fn has(self, action: Move) -> bool {
        let goes = |way: i8| match action.buttons.horizontal() {
            0 => !action.buttons.difference(Buttons::JUMP).is_empty(),
            across => across == i64::from(way),
        };
        match self {
            Share::All => true,
            Share::Towards(way) => goes(way),
            Share::NotTowards(way) => !goes(way),
        }
    }
}
