//! The switches of a level: all that a run can lastingly change, and which of them a tick depends on.

use super::terrain::Terrain;
use crate::geometry::{Fixed, Rect, TILE};
use crate::level::{Kind, Roles};
use crate::world::{Changes, Switches};
use crate::{Buttons, Events, Level, Sim, State, Step};

/// No rule looks farther past the standing box than this, on foot.
pub(super) const FEELERS: Fixed = TILE * 5 / 8;
/// The same where the car may appear, change its shape or be left.
const CAR_FEELERS: Fixed = 3 * TILE;

/// One lasting part of the state. Their order is that of the decisions in a [`Set`](super::sets::Set).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Switch {
    /// The number that the survey has given to where he would come back. No tick depends on it.
    Home,
    Carried,
    /// Where a stepladder is.
    Socket(u8),
    Silver,
    /// Whether a gate is open, or else whether this key to it has been taken.
    Gate(u8, Option<u8>),
}

/// A switch and its value.
pub(super) type Setting = (Switch, u16);

impl Switch {
    pub fn bits(self) -> u8 {
        match self {
            Switch::Home => 16,
            Switch::Socket(_) => 8,
            Switch::Carried => 4,
            Switch::Silver | Switch::Gate(..) => 1,
        }
    }

    pub fn get(self, changes: &Changes) -> u16 {
        match self {
            Switch::Home => 0,
            Switch::Carried => changes.carried.map_or(0, |stepladder| 1 + u16::from(stepladder)),
            Switch::Socket(stepladder) => changes.sockets[usize::from(stepladder)].into(),
            Switch::Silver => changes.silver.into(),
            Switch::Gate(gate, None) => changes.open_gates.has(gate).into(),
            Switch::Gate(_, Some(key)) => changes.keys.has(key).into(),
        }
    }

    pub fn set(self, changes: &mut Changes, value: u16) {
        match self {
            Switch::Home => {}
            Switch::Carried => changes.carried = (value as u8).checked_sub(1),
            Switch::Socket(stepladder) => changes.sockets[usize::from(stepladder)] = value as u8,
            Switch::Silver => changes.silver = value == 1,
            Switch::Gate(gate, None) => changes.open_gates.set(gate, value == 1),
            Switch::Gate(_, Some(key)) => changes.keys.set(key, value == 1),
        }
    }
}

/// The switches that one level has.
pub(super) struct Switchboard {
    pub all: Vec<Switch>,
    /// The gates that can be shut again. The key to any other only ever opens it, whether or not it is gone.
    levered: Switches,
    terrain: Terrain,
    /// What is near each cell of the feet.
    nearby: Vec<Nearby>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearby {
    Nothing,
    Things,
    Bells,
}

impl Switchboard {
    pub fn of(level: &Level) -> Switchboard {
        let (mut all, mut levered) = (Vec::new(), Switches::OFF);
        for thing in level.things().iter().filter(|thing| thing.kind.about().usage.is_some()) {
            thing.kind.opens().into_iter().for_each(|gate| levered.set(gate, true));
        }
        for thing in level.things() {
            match thing.kind {
                Kind::Gate { gate } => all.push(Switch::Gate(gate, None)),
                Kind::Key { key, gate: Some(gate) } if levered.has(gate) => {
                    all.push(Switch::Gate(gate, Some(key)))
                }
                _ => {}
            }
        }
        all.extend(stepladder_switches(level));
        all.extend(level.grid.has(Roles::BELLS).then_some(Switch::Silver));
        all.sort_unstable();
        all.dedup();
        let terrain = Terrain::of(level);
        let mut nearby = vec![Nearby::Nothing; if all.is_empty() { 0 } else { terrain.count() }];
        let margin =
            if level.boxes_of(Kind::Car).next().is_some() { 2 * CAR_FEELERS } else { FEELERS } + TILE;
        let mut mark = |rect: Rect, what: Nearby| {
            let feet = Rect { bottom: rect.bottom + level.physics.height, ..rect };
            let cells = terrain.cells_under(feet.grown(margin + level.physics.width / 2, margin));
            cells.for_each(|cell| nearby[cell] = nearby[cell].max(what));
        };
        for thing in level.things().iter().filter(|_| !all.is_empty()) {
            match thing.kind {
                Kind::Gate { .. } | Kind::Key { .. } | Kind::Checkpoint => mark(thing.rect, Nearby::Things),
                _ if thing.is_socket() => mark(level.stepladders.reach(thing), Nearby::Things),
                _ => {}
            }
        }
        if level.grid.has(Roles::BELLS) {
            let bells = (terrain.columns..)
                .zip(level.grid.all_roles())
                .filter(|(_, roles)| roles.intersects(Roles::BELLS));
            bells.for_each(|(cell, _)| mark(terrain.rect(cell), Nearby::Bells));
        }
        Switchboard { all, levered, terrain, nearby }
    }

    /// Whether a death leaves any of them as it was. If not, it does not matter how they stand at a checkpoint.
    pub fn outlasts_death(&self) -> bool {
        self.all.iter().any(|&switch| switch != Switch::Silver)
    }

    /// False only if the next tick has nothing to do with any switch or checkpoint.
    #[inline]
    pub fn may_matter(&self, level: &Level, sim: &Sim, held: Buttons) -> bool {
        let Some(&nearby) = self.nearby.get(self.terrain.cell_of_feet(sim.feet)) else { return false };
        let speed = sim.total_velocity();
        let may_ring = || level.grid.has(Roles::BELLS) && (sim.state.is_climbing() || sim.grace.coyote > 0);
        nearby != Nearby::Nothing
            || held.contains(Buttons::USE)
            || speed.x.abs().max(speed.y.abs()) > TILE / 2
            || sim.riding().is_some()
            || may_ring()
    }

    /// Visits the switches that decide what is solid or can be climbed where he is, or since he was in `from`.
    pub fn each_felt(
        &self,
        level: &Level,
        sim: &Sim,
        from: Rect,
        is_roomy: bool,
        mut visit: impl FnMut(Switch),
    ) {
        let feelers = if is_roomy || sim.state.is_in_car() { CAR_FEELERS } else { FEELERS };
        let around = sim.rect_in(State::Idle, level).union(from).grown(feelers, feelers);
        level.each_blocker(around, |_, thing| match thing.kind {
            Kind::Gate { gate } => visit(Switch::Gate(gate, None)),
            _ if thing.is_socket() => stepladder_switches(level).for_each(&mut visit),
            _ => {}
        });
        if self.nearby[self.terrain.cell_of_feet(sim.feet)] == Nearby::Bells {
            visit(Switch::Silver);
        }
    }

    /// Notes what the tick from `before` to `sim` depended on, and what it set. `used` is the thing that `use` was
    /// pressed at.
    pub fn trace(
        &self,
        level: &Level,
        before: &Sim,
        sim: &Sim,
        step: &Step,
        used: Option<u32>,
        tick: &mut Terms,
    ) {
        tick.reads.clear();
        tick.writes.clear();
        let mut read = |switch: Switch| tick.reads.push((switch, switch.get(&before.changes)));
        let used = used.map(|thing| &level.things()[thing as usize].kind);
        let is_roomy = used == Some(&Kind::Car) || before.state.is_in_car();
        self.each_felt(level, sim, before.rect_in(State::Idle, level), is_roomy, &mut read);
        used.and_then(Kind::opens).into_iter().for_each(|gate| read(Switch::Gate(gate, None)));
        level.each_touchable(sim.rect(level), |_, thing| match thing.kind {
            Kind::Key { key, gate: Some(gate) } if self.levered.has(gate) => {
                read(Switch::Gate(gate, Some(key)))
            }
            Kind::Key { gate: Some(gate), .. } => tick.writes.push((Switch::Gate(gate, None), 1)),
            _ => {}
        });
        tick.rings = step.events.contains(Events::RANG) && value_of(&tick.reads, Switch::Silver).is_none();
        if step.events.is_empty() {
            return;
        }
        let is_set = |switch: &&Switch| switch.get(&before.changes) != switch.get(&sim.changes);
        for &switch in
            self.all.iter().filter(is_set).filter(|&&switch| switch != Switch::Silver || !tick.rings)
        {
            tick.writes.push((switch, switch.get(&sim.changes)));
            if let Switch::Gate(gate, Some(_)) = switch {
                tick.writes.push((Switch::Gate(gate, None), 1));
            }
        }
    }

    /// How each of them stands.
    pub fn settings(&self, changes: &Changes) -> Vec<Setting> {
        self.all.iter().map(|&switch| (switch, switch.get(changes))).collect()
    }

    /// Puts back the keys that are not switches, so that each opens its gate when it is touched.
    pub fn return_keys(&self, changes: &mut Changes) {
        let taken = std::mem::replace(&mut changes.keys, Switches::OFF);
        for switch in &self.all {
            if let Switch::Gate(_, Some(key)) = *switch {
                changes.keys.set(key, taken.has(key));
            }
        }
    }
}

/// Plays a tick. Stepladders of one height are alike to the rules, so they are kept in the order of their sockets, and
/// no search tries each way of swapping them.
#[inline]
pub(super) fn step_unswapped(sim: &mut Sim, level: &Level, held: Buttons) -> Step {
    let step = sim.step(level, held);
    if step.events.contains(Events::PLANTED) {
        let (heights, sockets) = (&level.stepladders.heights, &mut sim.changes.sockets);
        for first in 0..heights.len() {
            let alike = (first..heights.len()).filter(|&other| heights[other] == heights[first]);
            let lowest = alike.min_by_key(|&other| sockets[other]).unwrap_or(first);
            sockets.swap(first, lowest);
        }
    }
    step
}

fn stepladder_switches(level: &Level) -> impl Iterator<Item = Switch> {
    let count = level.stepladders.heights.len() as u8;
    (0..count).map(Switch::Socket).chain((count > 0).then_some(Switch::Carried))
}

/// What a stretch of play depended on, and what it left set. It goes the same way whatever the other switches are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Terms {
    pub reads: Vec<Setting>,
    pub writes: Vec<Setting>,
    /// Whether it swaps the bells whichever way they stand. They are then in neither list.
    pub rings: bool,
}

fn value_of(list: &[Setting], switch: Switch) -> Option<u16> {
    list.iter().find(|setting| setting.0 == switch).map(|setting| setting.1)
}

impl Terms {
    /// The terms of a swap of the bells from one way that they can stand.
    pub fn ringing(from: u16) -> Terms {
        Terms { reads: vec![(Switch::Silver, from)], writes: vec![(Switch::Silver, from ^ 1)], rings: false }
    }

    pub fn sets_any(&self) -> bool {
        self.rings || !self.writes.is_empty()
    }

    /// These terms followed by `later`, unless that adds nothing.
    pub fn then(&self, later: &Terms) -> Option<Terms> {
        let silver = |list: &[Setting]| value_of(list, Switch::Silver);
        let plain = |terms: &Terms| Terms { rings: false, ..terms.clone() };
        // A swap is spelt out as soon as it is known how the bells stood.
        let from = match (self.rings, later.rings) {
            (true, false) => silver(&later.reads).map(|rung| rung ^ 1),
            (false, true) => silver(&self.writes).or(silver(&self.reads)),
            _ => None,
        };
        if let Some(from) = from {
            let rung = plain(self).merged(&Terms::ringing(from))?;
            return Some(rung.merged(&plain(later)).unwrap_or(rung));
        }
        let merged = self.merged(later).or_else(|| later.rings.then(|| self.clone()))?;
        Some(Terms { rings: self.rings != later.rings, ..merged })
    }

    /// The same for the two lists alone.
    fn merged(&self, later: &Terms) -> Option<Terms> {
        let has = |list: &[Setting], switch: Switch| value_of(list, switch).is_some();
        let is_new = |&&(switch, _): &&Setting| !has(&self.reads, switch) && !has(&self.writes, switch);
        if !later.reads.iter().any(|read| is_new(&read))
            && later.writes.iter().all(|write| self.writes.contains(write))
        {
            return None;
        }
        let kept = self.writes.iter().filter(|write| !has(&later.writes, write.0));
        let tidy = |mut list: Vec<Setting>| {
            list.sort_unstable();
            list.dedup_by_key(|setting| setting.0);
            list
        };
        Some(Terms {
            reads: tidy(self.reads.iter().chain(later.reads.iter().filter(is_new)).copied().collect()),
            writes: tidy(kept.chain(&later.writes).copied().collect()),
            rings: false,
        })
    }

    pub fn reads_only(&self) -> Terms {
        Terms { reads: self.reads.clone(), ..Terms::default() }
    }

    /// Whether the switches are as it needs them.
    pub fn hold_for(&self, changes: &Changes) -> bool {
        self.reads.iter().all(|&(switch, value)| switch.get(changes) == value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swap_of_the_bells_asks_for_nothing_until_they_are_felt() {
        let ring = Terms { rings: true, ..Terms::default() };
        let felt = Terms { reads: vec![(Switch::Silver, 1)], ..Terms::default() };
        assert_eq!(Terms::default().then(&ring), Some(ring.clone()));
        assert_eq!(ring.then(&Terms::default()), None);
        assert_eq!(ring.then(&ring), Some(Terms::default()));
        assert_eq!(ring.then(&felt), Some(Terms::ringing(0)));
        assert_eq!(felt.then(&ring), Some(Terms::ringing(1)));
    }
}
