//! Which levels are open, and which comes next. A bonus world is opened by golden rungs, and stands aside from
//! the way to the ending.

use super::App;

impl App {
    pub(super) fn has_finished(&self, number: usize) -> bool {
        self.profile.progress().has_finished(&self.campaign.key(number))
    }

    pub(super) fn has_golden_rung(&self, number: usize) -> bool {
        self.profile.progress().has_golden_rung(&self.campaign.key(number))
    }

    pub(super) fn golden_rungs(&self) -> u32 {
        (0..self.campaign.count()).filter(|&number| self.has_golden_rung(number)).count() as u32
    }

    /// Whether two levels are both on the way to the ending, or both in bonus worlds of one price.
    fn are_in_line(&self, one: usize, other: usize) -> bool {
        self.campaign.world(one).golden_rungs == self.campaign.world(other).golden_rungs
    }

    /// The level that finishing this one leads to. With none, the ending follows.
    pub(super) fn level_after(&self, number: usize) -> Option<usize> {
        (number + 1..self.campaign.count()).find(|&next| self.are_in_line(number, next))
    }

    /// What has to be done before a level can be played, unless it is open.
    pub(super) fn lock_on(&self, number: usize) -> Option<String> {
        let (wanted, held) = (self.campaign.world(number).golden_rungs, self.golden_rungs());
        let before = (0..number).rfind(|&earlier| self.are_in_line(earlier, number));
        match before.filter(|&before| !self.has_finished(before)) {
            _ if self.has_finished(number) => None,
            _ if held < wanted => Some(format!("Golden rungs open this world: you have {held} of {wanted}.")),
            Some(before) if before + 1 == number => {
                Some("Finish the level below to open this one.".to_owned())
            }
            Some(before) => Some(format!("Finish {} to open this one.", self.campaign.name(before))),
            None => None,
        }
    }

    /// The first level that is open and has not been finished, or else the first.
    pub(super) fn next_to_play(&self) -> usize {
        let is_next = |&number: &usize| !self.has_finished(number) && self.lock_on(number).is_none();
        (0..self.campaign.count()).find(is_next).unwrap_or(0)
    }

    /// The name of the bonus world that the player has just enough golden rungs for.
    pub(super) fn world_just_opened(&self) -> Option<&str> {
        let held = self.golden_rungs();
        let worlds = &self.campaign.game().worlds;
        worlds.iter().find(|world| held > 0 && world.golden_rungs == held).map(|world| &*world.name)
    }
}
