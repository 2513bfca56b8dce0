//! What a finished run earns, and the cards that show it.

use super::command::LevelId;
use super::session::Finish;
use super::{App, LevelSession};
use crate::graphics::sprites::Icon;
use crate::graphics::text::time;
use crate::menus::{Card, Value};
use crate::profile::{Best, Record, Standing};

const STAR_NAMES: [&str; 3] = ["Finished", "All coins", "Near par"];

/// The time that earns a star. The solver never hesitates, so a person is allowed a quarter more.
fn near(par: u32) -> u32 {
    par.saturating_add(par / 4)
}

/// The stars of a level that has been finished.
fn stars(record: &Record, coins_in_level: u32) -> [bool; 3] {
    let in_time = record.best.as_ref().zip(record.par).is_some_and(|(best, par)| best.ticks <= near(par));
    [true, record.coins >= coins_in_level, in_time]
}

/// A time, or a dash for none.
fn time_or_dash(ticks: Option<u32>) -> String {
    ticks.map_or("–".to_owned(), time)
}

/// A level's row in the list. Until it has a time that holds, that of an earlier version is shown.
pub(super) fn score(standing: Option<&Standing>, coins_in_level: u32, golden_rung: Option<bool>) -> Value {
    let earlier = standing.filter(|now| now.record.best.is_none()).and_then(|now| now.earlier.as_ref());
    let shown = earlier.or(standing.map(|now| &now.record));
    let coins = shown.map_or(0, |record| record.coins.min(coins_in_level));
    Value::Score {
        coins: format!("{coins}/{coins_in_level}"),
        time: time_or_dash(shown.and_then(|record| Some(record.best.as_ref()?.ticks))),
        stars: shown.map_or([false; 3], |record| stars(record, coins_in_level)),
        golden_rung,
        faded: earlier.is_some(),
    }
}

/// What is said under that row.
pub(super) fn score_help(standing: &Standing) -> String {
    let Standing { record, earlier } = standing;
    match (record.par.map(|par| (time(near(par)), time(par))), standing.earlier_ticks().map(time)) {
        _ if earlier.is_some() && record.best.is_none() => {
            "Set on an earlier version of this level.".to_owned()
        }
        (Some((near, _)), Some(old)) => format!("Beat {near} for a star. On an earlier version: {old}."),
        (None, Some(old)) => format!("On an earlier version: {old}."),
        (Some((near, par)), None) => {
            format!("Stars: finish, find every coin, and beat {near}. Par is {par}.")
        }
        (None, None) => String::new(),
    }
}

impl App {
    /// Stores what the run has earned.
    pub(super) fn save_win(&mut self) {
        let Some(session) = &mut self.session else { return };
        let Some(outcome) = session.play.win() else { return };
        let edition = session.loaded.edition();
        self.profile.catch_up();
        let standing = self.profile.standing(&session.key, &session.loaded).unwrap_or_default();
        let (earlier, best_before) = (standing.earlier_ticks(), standing.record.best.map(|best| best.ticks));
        let had_golden_rung = self.profile.progress().has_golden_rung(&session.key);
        let mut record =
            Record { edition: edition.to_owned(), par: session.par.ticks(), ..Record::default() };
        if session.no_record.is_none() {
            record.golden_rung = outcome.golden_rung == Some(true);
            if !outcome.assisted {
                record.coins = outcome.coins;
                record.best = (!outcome.rewound)
                    .then(|| Best { ticks: outcome.ticks, script: outcome.script.to_string() });
            }
            self.profile.save_record(&session.key, record.clone());
        }
        session.finish = Some(Finish { outcome, record, best_before, earlier, had_golden_rung });
    }

    /// Stores a par that was found only after the finish.
    pub(super) fn save_par(&mut self) {
        if let Some(LevelSession { finish: Some(finish), par, key, no_record, .. }) = &mut self.session {
            finish.record.par = par.ticks();
            if no_record.is_none() {
                self.profile.save_record(key, finish.record.clone());
            }
            self.refresh();
        }
    }

    pub(super) fn results_card(&self) -> Card {
        let Some(
            session @ LevelSession {
                finish: Some(Finish { outcome, record, best_before, earlier, had_golden_rung }),
                ..
            },
        ) = &self.session
        else {
            return Card::default();
        };
        let opened = self.world_just_opened().filter(|_| record.golden_rung && !had_golden_rung);
        let remark = match (session.no_record, *best_before) {
            (Some(reason), _) => reason.to_owned(),
            _ if let Some(world) = opened => format!("A bonus world is open! {world}"),
            _ if outcome.assisted => "Assisted, so no record is set.".to_owned(),
            _ if outcome.rewound => "Rewound, so the time is no record.".to_owned(),
            _ if session.par.ticks().is_some_and(|par| outcome.ticks < par) => {
                "Faster than the solver!".to_owned()
            }
            (None, None) => "Next time, race your ghost!".to_owned(),
            (None, Some(best)) if outcome.ticks < best => {
                format!("A new best, by {}!", time(best - outcome.ticks))
            }
            (None, Some(best)) => format!("Your best is {}.", time(best)),
        };
        let mut lines = vec![
            (Icon::Clock, "Time", time(outcome.ticks)),
            (Icon::Ladder, "Par", time_or_dash(session.par.ticks())),
            (Icon::Coin, "Coins", format!("{} / {}", outcome.coins, outcome.coins_in_level)),
            (Icon::Skull, "Tumbles", outcome.deaths.to_string()),
        ];
        let found = |taken| {
            if taken {
                "Found!"
            } else if *had_golden_rung {
                "Found before"
            } else {
                "–"
            }
        };
        lines.extend(
            outcome.golden_rung.map(|taken| (Icon::GoldenRung, "Golden rung", found(taken).to_owned())),
        );
        lines.extend(earlier.map(|ticks| (Icon::Clock, "On an earlier version", time(ticks))));
        Card {
            lines,
            stars: STAR_NAMES.into_iter().zip(stars(record, outcome.coins_in_level)).collect(),
            remark,
        }
    }

    /// The ending's heading, and what is said under it.
    pub(super) fn ending_words(&self) -> (&str, &str) {
        let ending = &self.campaign.game().ending;
        let (heading, words) = ending.split_once('\n').unwrap_or(("The end", ending));
        (heading.trim(), if words.is_empty() { "Thank you for playing!" } else { words.trim() })
    }

    pub(super) fn ending_card(&self) -> Card {
        let (mut coins, mut all_coins, mut earned, mut ticks) = (0, 0, 0, Some(0_u32));
        let (mut levels, mut all_golden) = (0, 0);
        // A bonus level counts once it has been finished.
        let counts =
            |&number: &usize| self.campaign.world(number).golden_rungs == 0 || self.has_finished(number);
        for number in (0..self.campaign.count()).filter(counts) {
            levels += 1;
            let Ok(loaded) = self.campaign.level(number) else { continue };
            all_golden += u32::from(loaded.level.has_golden_rung());
            all_coins += loaded.level.coins();
            let Some(Standing { record, .. }) = self.standing_in(number) else {
                ticks = None;
                continue;
            };
            coins += record.coins;
            earned += stars(&record, loaded.level.coins()).into_iter().filter(|&star| star).count();
            ticks = ticks.zip(record.best).map(|(sum, best)| sum.saturating_add(best.ticks));
        }
        let mut lines = vec![
            (Icon::Star, "Stars", format!("{earned} / {}", STAR_NAMES.len() * levels)),
            (Icon::Coin, "Coins", format!("{coins} / {all_coins}")),
            (Icon::Clock, "Best times", time_or_dash(ticks)),
        ];
        if all_golden > 0 {
            lines.push((Icon::GoldenRung, "Golden rungs", format!("{} / {all_golden}", self.golden_rungs())));
        }
        Card { lines, stars: Vec::new(), remark: self.ending_words().1.to_owned() }
    }

    /// Where the player stands on a campaign level that has been finished.
    pub(super) fn standing_in(&self, number: usize) -> Option<Standing> {
        let standing =
            || self.profile.standing(&self.campaign.key(number), &*self.campaign.level(number).ok()?);
        self.has_finished(number).then(|| standing().unwrap_or_default())
    }

    /// The campaign level in play, or else the next to play.
    pub(super) fn current_level(&self) -> usize {
        match self.session.as_ref().map(|session| &session.id) {
            Some(&LevelId::Campaign(number)) => number,
            _ => self.next_to_play(),
        }
    }
}
