//! A search for a route that a player would take: from footing to footing, by walks, waits and plain flights.
//! A tight press costs as much as a long way round.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::approach::Frame;
use super::corridor::Corridor;
use super::flights::{Flown, styles};
use super::windows::{Measurer, WALK_TICKS, WIDEST_WINDOW};
use crate::geometry::cell_of;
use crate::hero::Moves;
use crate::solve::Search;
use crate::solve::guide::Guide;
use crate::solve::key::{CALM, patience};
use crate::solve::polish::until_win;
use crate::{Buttons, Level, Script, Sim};

/// It bounds the memory to about 60 MB.
const MOST_NODES: usize = 150_000;
const LONGEST_WALK: u32 = 3600;
/// What a route pays, in ticks. A wait is paid at a quarter, so that he stands still where he could pace.
const CHANGE_COST: u32 = 4;
const FLIGHT_COST: u32 = 45;
/// A window of `w` costs this over `w`, less what the widest does.
const TIGHTNESS_COST: u32 = 9000;
/// How much more the guide counts than the ticks spent.
const GREED: u32 = 3;
/// After this many ticks of getting no nearer, the way on is borrowed from the full solver.
const STALL_TICKS: u64 = 2_000_000;
/// Before that, at this many, it begins to prefer the places where it has seldom been.
const ASTRAY_TICKS: u64 = 300_000;
const CROWDING_COST: u32 = 20;
/// That way is followed until it is this much nearer by the guide.
const BORROWED_GAIN: u32 = 20;
const BORROW_SLICE: u32 = 20_000;

pub(super) enum Outcome {
    Found(Script),
    Failed,
}

struct Node {
    sim: Sim,
    parent: Option<u32>,
    /// From the parent to here.
    script: Script,
    is_flight: bool,
    cost: u32,
    /// The guess of the ticks from here to an exit.
    left: u32,
}

/// What is next to be done with a node. Measuring and flying are dear, so each waits for its turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Measure,
    Walk,
    Fly,
}

pub(super) struct ForgivingSearch {
    level: Arc<Level>,
    /// With a corridor it keeps near a known route. With none it goes wherever the guide leads.
    corridor: Option<Corridor>,
    guide: Option<Guide>,
    /// No move with a narrower window is taken.
    least_window: u32,
    budget: u64,
    work: u64,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<(u32, u32, Task)>>,
    closed: FxHashSet<u64>,
    /// The guide's guess at the nearest node so far, that node, and the work when it was found.
    nearest: (u32, u32, u64),
    /// Whether each node that waits in a cell sets the next one back. It lasts until he gets nearer again.
    is_astray: bool,
    crowds: FxHashMap<[i64; 2], u32>,
    borrowing: Option<Search>,
}

impl ForgivingSearch {
    pub fn new(
        level: Arc<Level>,
        start: Sim,
        corridor: Option<Corridor>,
        least_window: u32,
        budget: u64,
    ) -> ForgivingSearch {
        let left = corridor.as_ref().map_or(u32::MAX / 8, |corridor| corridor.ticks_left(&start, None));
        ForgivingSearch {
            level,
            corridor,
            guide: None,
            least_window,
            budget,
            work: 0,
            nodes: vec![Node {
                sim: start,
                parent: None,
                script: Script::default(),
                is_flight: false,
                cost: 0,
                left,
            }],
            queue: [Reverse((0, 0, Task::Walk))].into(),
            closed: FxHashSet::default(),
            nearest: (u32::MAX, 0, 0),
            is_astray: false,
            crowds: FxHashMap::default(),
            borrowing: None,
        }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether it is after a way round a known tight press, and so borrows nothing.
    pub fn is_detour(&self) -> bool {
        self.least_window > 0
    }

    /// Works for about `ticks` simulated ticks.
    pub fn advance(&mut self, ticks: u32) -> Option<Outcome> {
        let (level, stop) = (self.level.clone(), self.work + u64::from(ticks));
        while self.work < stop {
            let is_stalled = self.queue.is_empty() || self.work > self.nearest.2 + STALL_TICKS;
            if self.work > self.budget || self.nodes.len() > MOST_NODES || is_stalled && self.is_detour() {
                return Some(Outcome::Failed);
            }
            if self.work > self.nearest.2 + ASTRAY_TICKS && !self.is_astray && !self.is_detour() {
                self.go_astray();
            }
            if is_stalled {
                if !self.borrow(&level) {
                    return Some(Outcome::Failed);
                }
            } else if let Some(Reverse((_, node, task))) = self.queue.pop() {
                self.work += 1;
                match task {
                    Task::Measure => self.measure(node, &level),
                    Task::Walk if self.nodes[node as usize].sim.is_winning() => {
                        return Some(self.route_to(node));
                    }
                    Task::Walk => self.walk(node, &level),
                    Task::Fly => self.fly(node, &level),
                }
            }
        }
        None
    }

    fn guess(&mut self, sim: &Sim, before: u32) -> u32 {
        let level = &*self.level;
        let to_exits = || Guide::new(level, level.exits().collect());
        match &self.corridor {
            _ if sim.is_winning() => 0,
            Some(corridor) => corridor.ticks_left(sim, Some(before)),
            None => self.guide.get_or_insert_with(to_exits).ticks_left(sim, level),
        }
    }

    fn enqueue(&mut self, node: u32, task: Task) {
        let wait = if task == Task::Fly { FLIGHT_COST } else { 0 };
        let Node { cost, left, ref sim, .. } = self.nodes[node as usize];
        let mut priority = cost + wait + GREED * left;
        if self.is_astray {
            let crowd = self.crowds.entry([sim.feet.x, sim.feet.y - 1].map(cell_of)).or_default();
            *crowd += 1;
            priority += *crowd * CROWDING_COST;
        }
        self.queue.push(Reverse((priority, node, task)));
    }

    fn go_astray(&mut self) {
        self.is_astray = true;
        self.crowds.clear();
        for Reverse((_, node, task)) in std::mem::take(&mut self.queue).into_sorted_vec().into_iter().rev() {
            self.enqueue(node, task);
        }
    }

    fn is_closed(&self, sim: &Sim, level: &Level) -> bool {
        !sim.is_winning() && self.closed.contains(&CALM.key(sim, level))
    }

    fn add(&mut self, parent: u32, sim: Sim, script: Script, is_flight: bool) -> u32 {
        let left = self.guess(&sim, self.nodes[parent as usize].left);
        let from = &self.nodes[parent as usize];
        let changes =
            script.holds().iter().enumerate().filter(|&(hold, it)| hold > 0 || it.0 != from.sim.held).count()
                as u32;
        let is_wait = sim.held.is_empty() && !is_flight;
        let time = if is_wait { script.len().div_ceil(4) } else { script.len() };
        let cost = from.cost + time + changes * CHANGE_COST + u32::from(is_flight) * FLIGHT_COST;
        self.nodes.push(Node { sim, parent: Some(parent), script, is_flight, cost, left });
        self.nodes.len() as u32 - 1
    }

    fn offer(&mut self, parent: u32, sim: Sim, script: Script, is_flight: bool, level: &Level) {
        self.work += u64::from(script.len());
        if (sim.is_winning() || sim.is_footed() && !sim.is_dying()) && !self.is_closed(&sim, level) {
            let node = self.add(parent, sim, script, is_flight);
            self.enqueue(node, Task::Measure);
        }
    }

    /// The nodes from this one back to the start.
    fn ancestors(&self, node: u32) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.get(node as usize), |node| self.nodes.get(node.parent? as usize))
    }

    /// Charges a node for the tightest press on the way from its parent.
    fn measure(&mut self, number: u32, level: &Level) {
        let node = &self.nodes[number as usize];
        if self.is_closed(&node.sim, level) {
            return;
        }
        let mut window = WIDEST_WINDOW;
        if node.is_flight || level.has_moving_things() && patience(&node.sim, level) > 0 {
            let mut run_up = 0;
            let recent: Vec<&Node> = (self.ancestors(number).skip(1))
                .take_while(|earlier| {
                    let so_far = run_up;
                    run_up += earlier.script.len();
                    so_far < WALK_TICKS as u32
                })
                .collect();
            let mut frames = vec![Frame::first(recent[recent.len() - 1].sim)];
            let scripts = recent.iter().rev().skip(1).map(|earlier| &earlier.script).chain([&node.script]);
            scripts.flat_map(Script::ticks).for_each(|held| Frame::play(&mut frames, level, held));
            let mut measurer = Measurer::new(level, &frames);
            let own = frames.len() - node.script.len() as usize..frames.len();
            let windows = own.filter_map(|frame| measurer.press_at(frame)).map(|press| press.window);
            window = if node.is_flight {
                windows.min().unwrap_or(window)
            } else {
                measurer.walk_window(frames.len() - 1)
            };
            self.work += measurer.work + frames.len() as u64;
        }
        if window >= self.least_window {
            self.nodes[number as usize].cost += TIGHTNESS_COST / window - TIGHTNESS_COST / WIDEST_WINDOW;
            self.enqueue(number, Task::Walk);
        }
    }

    /// The moves from a node, those that take off or those that do not.
    fn moves(&self, sim: &Sim, taking_off: bool, level: &Level) -> Vec<(Buttons, Buttons)> {
        let mut moves = Moves::default();
        sim.list_moves(&sim.world(level), &mut moves);
        let wanted =
            moves.list.iter().filter(|it| it.anew.intersects(Buttons::JUMP | Buttons::DASH) == taking_off);
        wanted.map(|it| (it.buttons - (it.anew & sim.held), it.buttons)).collect()
    }

    /// Holds each move that keeps his footing, until he is somewhere else or the ground ends.
    fn walk(&mut self, node: u32, level: &Level) {
        let from = self.nodes[node as usize].sim;
        let key = CALM.key(&from, level);
        if !self.closed.insert(key) {
            return;
        }
        let left = self.nodes[node as usize].left;
        if left < self.nearest.0 {
            (self.nearest, self.is_astray) = ((left, node, self.work), false);
        }
        self.enqueue(node, Task::Fly);
        let longest_wait = patience(&from, level).min(LONGEST_WALK.into()) as u32;
        for (first, buttons) in self.moves(&from, false, level) {
            let (mut sim, mut script, mut idle) = (from, Script::default(), 0);
            while script.len() < LONGEST_WALK
                && (idle < 3 || buttons.is_empty() && script.len() < longest_wait)
            {
                let (before, held) = (sim, if script.is_empty() { first } else { buttons });
                sim.step(level, held);
                if !sim.is_footed() && !sim.is_winning() && !sim.is_dying() {
                    let edge =
                        if script.is_empty() { node } else { self.add(node, before, script.clone(), false) };
                    self.leave_edge(edge, buttons, level);
                    break;
                }
                script.push(held);
                idle = if sim.feet == before.feet { idle + 1 } else { 0 };
                // A known place is passed through on the way to a stop, or to a turn's end.
                let is_elsewhere =
                    CALM.key(&sim, level) != key && (script.len() > 12 || !self.is_closed(&sim, level));
                if is_elsewhere || sim.is_winning() || sim.is_dying() {
                    self.offer(node, sim, script, false, level);
                    break;
                }
            }
        }
    }

    /// Goes over an edge with `buttons` held: by a fall, or by a jump at the last moment.
    fn leave_edge(&mut self, edge: u32, buttons: Buttons, level: &Level) {
        self.fly_with(edge, buttons, false, level);
        if buttons.horizontal() != 0 && self.nodes[edge as usize].sim.is_footed() {
            self.fly_with(edge, buttons | Buttons::JUMP, true, level);
        }
    }

    fn fly(&mut self, node: u32, level: &Level) {
        for (_, buttons) in self.moves(&self.nodes[node as usize].sim, true, level) {
            self.fly_with(node, buttons, false, level);
        }
    }

    fn fly_with(&mut self, node: u32, buttons: Buttons, at_edge: bool, level: &Level) {
        let from = self.nodes[node as usize].sim;
        for style in styles(buttons, at_edge, level) {
            let Flown { end, script, passed_ladder } = style.fly(from, false, level);
            self.offer(node, end, script, true, level);
            if passed_ladder {
                let Flown { end, script, .. } = style.fly(from, true, level);
                self.offer(node, end, script, true, level);
            }
        }
    }

    /// Does a slice of the full solver's search from the nearest node. Returns false if that finds no way.
    fn borrow(&mut self, level: &Arc<Level>) -> bool {
        let mut node = self.nearest.1;
        let mut sim = self.nodes[node as usize].sim;
        let search = self.borrowing.get_or_insert_with(|| Search::new(level.clone(), sim));
        self.work += u64::from(BORROW_SLICE);
        if !search.advance(BORROW_SLICE) {
            return true;
        }
        let Some(route) = self.borrowing.take().and_then(|search| search.route().cloned()) else {
            return false;
        };
        let corridor = self.corridor.insert(Corridor::along(level, sim, &route));
        let to_beat = corridor.ticks_left(&sim, None);
        let (mut script, mut is_flight) = (Script::default(), false);
        for held in route.ticks() {
            sim.step(level, held);
            script.push(held);
            is_flight |= !sim.is_footed();
            if sim.is_winning() || sim.is_footed() && (is_flight || script.len() >= WALK_TICKS as u32) {
                node = self.add(node, sim, std::mem::take(&mut script), std::mem::take(&mut is_flight));
                if self.nodes[node as usize].left + BORROWED_GAIN <= to_beat || sim.is_winning() {
                    break;
                }
            }
        }
        (self.queue, self.closed, self.nearest) =
            (BinaryHeap::new(), FxHashSet::default(), (u32::MAX, node, self.work));
        self.enqueue(node, Task::Walk);
        true
    }

    fn route_to(&self, node: u32) -> Outcome {
        let nodes: Vec<&Node> = self.ancestors(node).collect();
        // The exit has been touched, and the next tick's rule is what wins.
        let ticks = nodes.iter().rev().flat_map(|node| node.script.ticks()).chain([nodes[0].sim.held]);
        until_win(&self.level, self.nodes[0].sim, &ticks.collect()).map_or(Outcome::Failed, Outcome::Found)
    }
}
