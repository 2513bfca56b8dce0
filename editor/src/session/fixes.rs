//! Going to what the check has found, and applying its fixes.

use rungs_shared::geometry::Point;

use super::Session;
use crate::cell::{Block, Cell};
use crate::editor::{Choice, Edit, Event};

impl Session {
    /// Moves the cursor and the view.
    pub fn go_to(&mut self, at: Point) {
        let (cell, whole) = (Cell::holding(at), self.editor.map().area().rect());
        self.editor.view.centre_on(whole, cell.centre());
        self.handle(Event::Choose(Choice::Cell(cell)));
    }

    pub fn go_to_problem(&mut self, index: usize) {
        if let Some(problem) = self.live.problems().get(index).cloned() {
            self.problem = Some(index);
            self.live.offer_fix_for(&problem);
            self.go_to(problem.at);
        }
    }

    /// The reason why the level cannot be won comes before the first problem, and again after the last.
    pub(super) fn go_to_next_problem(&mut self) {
        let (count, next) = (self.live.problems().len(), self.problem.map_or(0, |last| last + 1));
        let is_new =
            |&at: &Point| self.problem.is_none() && self.editor.pointer().cell() != Cell::holding(at);
        match self.live.why().map(|why| why.at).filter(|at| is_new(at) || next >= count) {
            Some(at) => {
                self.problem = None;
                self.go_to(at);
            }
            None if count > 0 => self.go_to_problem(next % count),
            None if self.live.is_busy() => self.say("Still looking for problems"),
            None => self.say("No problems were found"),
        }
    }

    /// Puts one of the fixes on offer, and shows where it is.
    pub fn go_to_fix(&mut self, index: usize) {
        self.live.offer_fix(index);
        let fix = self.live.offered_fix().zip(self.live.level());
        fix.and_then(|(fix, level)| fix.change.place(level)).into_iter().for_each(|at| self.go_to(at));
    }

    pub(super) fn go_to_next_fix(&mut self) {
        match self.live.offered_index() {
            Some(index) => self.go_to_fix((index + 1) % self.live.fixes().len()),
            None => self.say_there_is_no_fix(),
        }
    }

    pub(super) fn apply_fix(&mut self) {
        self.live.follow(self.editor.document(), false);
        let Some((fix, level)) = self.live.offered_fix().cloned().zip(self.live.level().cloned()) else {
            return self.say_there_is_no_fix();
        };
        if self.editor.spare_tileset.is_none() && !fix.change.cells().is_empty() {
            self.editor.spare_tileset = self.store.built_in_tileset(self.editor.map()).ok();
        }
        if let Some(at) = fix.change.place(&level) {
            self.editor.view.reveal(Cell::holding(at).centre());
        }
        self.edit(Edit::Fix(fix.change, level));
    }

    fn say_there_is_no_fix(&mut self) {
        self.say(if self.live.is_busy() { "Still looking for a fix" } else { "There is no fix on offer" });
    }
}
