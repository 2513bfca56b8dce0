//! Follows the files of the game, and of the map in play, as they are saved.

use std::rc::Rc;

use super::App;
use super::command::{LevelId, Screen};
use crate::content::Campaign;
use crate::platform::HAS_LIVE_FILES;

impl App {
    pub(super) fn reload_if_changed(&mut self) {
        let Some(host) = self.host.as_mut().filter(|_| HAS_LIVE_FILES) else { return };
        if let Some(session) = &mut self.session
            && let LevelId::File(path) = &session.id
            && host.changed()
        {
            session.reloaded(host.load(path).map(Rc::new));
            return self.stir();
        }
        let Some(game) = host.changed_game() else { return };
        self.stir();
        match (game, &mut self.session) {
            (Ok((campaign, faults)), _) => {
                self.notices.clear();
                self.take_game(campaign);
                faults.into_iter().take(1).for_each(|fault| self.notify(fault));
            }
            (Err(error), Some(session)) => session.reloaded(Err(error)),
            (Err(error), None) => self.refuse(&error),
        }
    }

    /// Goes on in another version of the game, in the same level wherever that now stands.
    fn take_game(&mut self, campaign: Campaign) {
        let old = std::mem::replace(&mut self.campaign, campaign);
        self.profile.enter(&self.campaign);
        self.game_version += 1;
        self.behind_curtain = None;
        let new = &self.campaign;
        let renumbered =
            |number| (0..new.count()).find(|&now| new.earlier_keys(now) == old.earlier_keys(number));
        for place in [&mut self.session, &mut self.waiting] {
            let Some(session) = place else { continue };
            let LevelId::Campaign(before) = session.id else {
                session.play.set_banner(None);
                continue;
            };
            match renumbered(before) {
                Some(number) => {
                    (session.id, session.key) = (LevelId::Campaign(number), new.key(number));
                    session.reloaded(new.level(number));
                }
                None => *place = None,
            }
        }
        let has_run = self.session.is_some() || self.waiting.is_some();
        let needs_run = |screen: &Screen| matches!(screen, Screen::Pause | Screen::Results);
        let is_lost = self.menus.first().is_none_or(|(screen, _)| needs_run(screen)) && !has_run;
        if is_lost || self.campaign.count() == 0 && !has_run {
            self.menus.clear();
            self.open(Screen::Title);
        }
        self.apply_settings();
    }
}
