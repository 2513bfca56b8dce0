//! Sets of ways for the switches to stand, as binary decision diagrams. The sixteen million ways of 24 levers
//! take a few dozen nodes.

use rustc_hash::FxHashMap;

use super::switches::{Setting, Switch, Terms};
use crate::world::Changes;

/// With more nodes and remembered results than this, about 60 MB, the answers are no longer to be trusted.
const MOST_ENTRIES: usize = 1 << 20;

/// Equal sets have equal numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Set(pub u32);

impl Set {
    pub const NONE: Set = Set(0);
    pub const ALL: Set = Set(1);
}

/// One bit of a switch's value.
type Bit = (Switch, u8);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    bit: Bit,
    /// The rest of the set with that bit off, and on.
    branches: [Set; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    Both,
    Either,
    Without,
    Forget(Switch),
}

#[derive(Default)]
pub(super) struct Sets {
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, Set>,
    results: FxHashMap<(Operation, Set, Set), Set>,
}

impl Sets {
    /// Whether there was no room for some set, so that the answers since are wrong.
    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_ENTRIES
    }

    fn node(&self, set: Set) -> Option<Node> {
        Some(self.nodes[set.0.checked_sub(2)? as usize])
    }

    fn join(&mut self, bit: Bit, branches: [Set; 2]) -> Set {
        if branches[0] == branches[1] {
            return branches[0];
        }
        *self.numbers.entry(Node { bit, branches }).or_insert_with(|| {
            self.nodes.push(Node { bit, branches });
            Set(self.nodes.len() as u32 + 1)
        })
    }

    fn remembered(&mut self, question: (Operation, Set, Set), work: impl FnOnce(&mut Sets) -> Set) -> Set {
        if let Some(&result) = self.results.get(&question) {
            return result;
        }
        if self.is_full() {
            return Set::NONE;
        }
        if self.results.len() >= MOST_ENTRIES {
            self.results.clear();
        }
        let result = work(self);
        self.results.insert(question, result);
        result
    }

    fn combine(&mut self, operation: Operation, a: Set, b: Set) -> Set {
        match (operation, a, b) {
            (Operation::Both, Set::NONE, _) | (Operation::Both, _, Set::NONE) => Set::NONE,
            (Operation::Either, Set::ALL, _) | (Operation::Either, _, Set::ALL) => Set::ALL,
            (Operation::Both, Set::ALL, other) | (Operation::Both, other, Set::ALL) => other,
            (Operation::Either, Set::NONE, other) | (Operation::Either, other, Set::NONE) => other,
            (Operation::Without, Set::NONE, _) | (Operation::Without, _, Set::ALL) => Set::NONE,
            (Operation::Without, _, Set::NONE) => a,
            (Operation::Without, ..) if a == b => Set::NONE,
            _ if a == b => a,
            _ => self.remembered((operation, a, b), |sets| {
                let first = [a, b].into_iter().filter_map(|set| sets.node(set)).map(|node| node.bit).min();
                let Some(bit) = first else { return Set::NONE };
                let [a, b] = [a, b].map(|set| {
                    sets.node(set).filter(|node| node.bit == bit).map_or([set; 2], |node| node.branches)
                });
                let branches = [0, 1].map(|on| sets.combine(operation, a[on], b[on]));
                sets.join(bit, branches)
            }),
        }
    }

    pub fn both(&mut self, a: Set, b: Set) -> Set {
        self.combine(Operation::Both, a, b)
    }

    pub fn either(&mut self, a: Set, b: Set) -> Set {
        self.combine(Operation::Either, a, b)
    }

    pub fn without(&mut self, a: Set, b: Set) -> Set {
        self.combine(Operation::Without, a, b)
    }

    /// The set with any value of one switch.
    pub fn forget(&mut self, set: Set, switch: Switch) -> Set {
        let Some(Node { bit, branches }) = self.node(set).filter(|node| node.bit.0 <= switch) else {
            return set;
        };
        self.remembered((Operation::Forget(switch), set, set), |sets| {
            let [off, on] = branches.map(|branch| sets.forget(branch, switch));
            if bit.0 == switch { sets.either(off, on) } else { sets.join(bit, [off, on]) }
        })
    }

    /// All that have these settings, which are in order.
    pub fn with(&mut self, settings: &[Setting]) -> Set {
        let mut set = Set::ALL;
        for &(switch, value) in settings.iter().rev() {
            for bit in (0..switch.bits()).rev() {
                set = self.join(
                    (switch, bit),
                    if value >> bit & 1 == 1 { [Set::NONE, set] } else { [set, Set::NONE] },
                );
            }
        }
        set
    }

    /// What becomes of the members of a set that meet the terms.
    pub fn after(&mut self, set: Set, terms: &Terms) -> Set {
        self.exchange(set, &terms.reads, terms, &terms.writes)
    }

    /// All that meet the terms, and are then in the set.
    pub fn before(&mut self, set: Set, terms: &Terms) -> Set {
        self.exchange(set, &terms.writes, terms, &terms.reads)
    }

    fn exchange(&mut self, set: Set, from: &[Setting], terms: &Terms, to: &[Setting]) -> Set {
        let [from, to] = [from, to].map(|settings| self.with(settings));
        let met = self.both(set, from);
        let freed = terms.writes.iter().fold(met, |set, &(switch, _)| self.forget(set, switch));
        let set = self.both(freed, to);
        if !terms.rings {
            return set;
        }
        let [from_brass, from_silver] = [0, 1].map(|from| self.after(set, &Terms::ringing(from)));
        self.either(from_brass, from_silver)
    }

    pub fn contains(&self, mut set: Set, changes: &Changes) -> bool {
        while let Some(Node { bit: (switch, bit), branches }) = self.node(set) {
            set = branches[usize::from(switch.get(changes) >> bit & 1)];
        }
        set == Set::ALL
    }

    /// Makes `changes` a member of a set that is not empty, keeping each switch that it can.
    pub fn pick(&self, mut set: Set, changes: &mut Changes) {
        while let Some(Node { bit: (switch, bit), branches }) = self.node(set) {
            let value = switch.get(changes);
            let kept = usize::from(value >> bit & 1);
            let must_change = branches[kept] == Set::NONE;
            switch.set(changes, value ^ u16::from(must_change) << bit);
            set = branches[kept ^ usize::from(must_change)];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pulling_each_of_many_levers_gives_every_setting_in_few_nodes() {
        let mut sets = Sets::default();
        let shut: Vec<Setting> = (0..40).map(|gate| (Switch::Gate(gate, None), 0)).collect();
        let mut reached = sets.with(&shut);
        for &(gate, _) in &shut {
            assert_ne!(reached, Set::ALL);
            let pulled =
                sets.after(reached, &Terms { reads: vec![(gate, 0)], writes: vec![(gate, 1)], rings: false });
            reached = sets.either(reached, pulled);
        }
        assert_eq!((reached, sets.nodes.len() < 200), (Set::ALL, true));
    }

    #[test]
    fn a_pick_is_a_member_and_the_way_back_leads_to_it() {
        let (mut sets, mut changes) = (Sets::default(), Changes::NONE);
        let terms =
            Terms { reads: vec![(Switch::Carried, 3)], writes: vec![(Switch::Socket(2), 9)], rings: false };
        let planted = sets.after(Set::ALL, &terms);
        assert!(!sets.contains(planted, &changes));
        sets.pick(planted, &mut changes);
        assert_eq!(
            (changes.carried, changes.sockets[2], sets.contains(planted, &changes)),
            (Some(2), 9, true)
        );
        assert_eq!(sets.before(planted, &terms), sets.with(&terms.reads));
    }
}
