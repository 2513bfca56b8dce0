//! What each screen's menu holds.

use std::path::Path;

use anyhow::{Context, Result};

use super::App;
use super::command::{Command, LevelId, Screen};
use super::results::{score, score_help};
use crate::graphics::sprites::Icon;
use crate::menus::{Masthead, MenuLayout, Page, Row, Value};

fn title_row() -> Row<Command> {
    Row::new("Title screen", Command::Leave(Screen::Title))
}

fn levels_row() -> Row<Command> {
    Row::new("Levels", Command::Leave(Screen::Levels))
}

impl App {
    /// Makes the menu on top afresh. A folder stays as it was listed.
    pub(super) fn refresh(&mut self) {
        self.stir();
        if let Some((screen, mut menu)) =
            self.menus.pop_if(|(screen, _)| !matches!(screen, Screen::Folder(_)))
        {
            menu.refresh(self.page(&screen, menu.place().0));
            self.menus.push((screen, menu));
        }
    }

    pub(super) fn page(&self, screen: &Screen, cursor: usize) -> Page<Command> {
        let page = |heading: &str, layout, rows| Page {
            heading: heading.to_owned(),
            layout,
            rows,
            back: Some(Command::Back),
        };
        match screen {
            Screen::Title | Screen::Folder(_) => {
                let game = self.campaign.game();
                let byline =
                    if game.author.is_empty() { String::new() } else { format!("by {}", game.author) };
                let masthead = Masthead { has_logo: game.logo.is_some(), byline };
                Page { back: None, ..page(&game.title, MenuLayout::Title(masthead), self.title_rows()) }
            }
            Screen::Levels => page(self.world_name(cursor), MenuLayout::Wide, self.level_rows()),
            Screen::Pause => page("Paused", MenuLayout::Narrow, self.pause_rows()),
            Screen::Results => Page {
                back: None,
                ..page("Well climbed!", MenuLayout::Results(self.results_card()), self.results_rows())
            },
            Screen::Ending => {
                page(self.ending_words().0, MenuLayout::Results(self.ending_card()), self.ending_rows())
            }
            Screen::Credits => page("Credits", MenuLayout::Wide, self.credits_rows()),
            Screen::Settings => page("Settings", MenuLayout::Wide, self.settings_rows()),
            Screen::Controls => page("Controls", MenuLayout::Wide, self.controls_rows()),
        }
    }

    /// A row that only a desktop has.
    fn hosted(&self, label: &str, command: Command, help: &str) -> Option<Row<Command>> {
        self.host.as_ref().map(|_| Row::new(label, command).helped(help))
    }

    /// A row for those who make levels, which a game has only if it asks, or while a lone map is played.
    fn for_makers(&self, label: &str, command: Command, help: &str) -> Option<Row<Command>> {
        let is_lone_map = self.session.as_ref().is_some_and(|session| matches!(session.id, LevelId::File(_)));
        self.hosted(label, command, help).filter(|_| self.campaign.game().editor || is_lone_map)
    }

    fn browse_row(&self) -> Option<Row<Command>> {
        let folder = Screen::Folder(self.host.as_ref()?.working_folder());
        self.for_makers("Play a map…", Command::Open(folder), "Any map made in Tiled or in the editor.")
    }

    fn edit_row(&self) -> Option<Row<Command>> {
        // An export holds its levels in a form that cannot be edited.
        let is_packed = matches!(self.session.as_ref()?.id, LevelId::Campaign(_))
            && self.campaign.game().folder.is_none();
        self.for_makers("Edit this level", Command::EditThis, "Opens it in the editor.")
            .filter(|_| !is_packed)
    }

    fn make_row(&self) -> Option<Row<Command>> {
        self.for_makers("Make a level", Command::EditNew, "Opens the editor on a new map.")
    }

    /// Whether the level in play is one of several.
    fn has_other_levels(&self) -> bool {
        let id = self.session.as_ref().map(|session| &session.id);
        matches!(id, Some(LevelId::Campaign(_))) && self.campaign.count() > 1
    }

    fn title_rows(&self) -> Vec<Row<Command>> {
        let (count, next) = (self.campaign.count(), self.current_level());
        let play = (count > 0).then(|| {
            let row =
                Row::new(if next > 0 { "Continue" } else { "Play" }, Command::Start(LevelId::Campaign(next)));
            if next > 0 { row.helped(self.campaign.name(next)) } else { row }
        });
        let levels = (count > 0).then(|| Row::new("Levels", Command::Open(Screen::Levels)));
        let settings = Some(Row::new("Settings", Command::Open(Screen::Settings)));
        let rows = [
            play,
            levels,
            self.browse_row(),
            self.make_row(),
            settings,
            // There is room for six rows.
            self.credits_row().filter(|_| self.make_row().is_none()),
            self.can_quit().then(|| Row::new("Quit", Command::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn pause_rows(&self) -> Vec<Row<Command>> {
        let rows = [
            Some(
                Row::new("Resume", Command::Back)
                    .helped("In play, {minimap} shows a map and {hint} a way on."),
            ),
            Some(Row::new("Start again", Command::Restart)),
            Some(Row::new("Settings", Command::Open(Screen::Settings))),
            self.edit_row(),
            self.browse_row(),
            self.has_other_levels().then(|| Row::new("Levels", Command::Open(Screen::Levels))),
            Some(title_row().helped("Ends this run.")),
            self.can_quit().then(|| Row::new("Quit", Command::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn results_rows(&self) -> Vec<Row<Command>> {
        let onward = match self.session.as_ref().map(|session| &session.id) {
            Some(&LevelId::Campaign(number)) if let Some(next) = self.level_after(number) => Some(
                Row::new("Next level", Command::Start(LevelId::Campaign(next)))
                    .helped(self.campaign.name(next)),
            ),
            Some(LevelId::Campaign(_)) => Some(Row::new("Onward", Command::Leave(Screen::Ending))),
            _ => None,
        };
        let leave = if self.has_other_levels() { levels_row() } else { title_row() };
        let rows = [onward, Some(Row::new("Play again", Command::Restart)), self.edit_row(), Some(leave)];
        rows.into_iter().flatten().collect()
    }

    fn ending_rows(&self) -> Vec<Row<Command>> {
        self.credits_row().into_iter().chain(self.make_row()).chain([levels_row(), title_row()]).collect()
    }

    fn credits_row(&self) -> Option<Row<Command>> {
        (!self.campaign.game().credits.is_empty())
            .then(|| Row::new("Credits", Command::Open(Screen::Credits)))
    }

    fn credits_rows(&self) -> Vec<Row<Command>> {
        let lines = self.campaign.game().credits.iter().filter(|line| !line.is_empty());
        let rows = lines.map(|line| Row::new(line, Command::Back).helped(line));
        rows.chain([Row::new("Back", Command::Back)]).collect()
    }

    /// The name of the world whose level is in this row of the list.
    fn world_name(&self, row: usize) -> &str {
        let world = self.campaign.count().checked_sub(1 + row).map(|number| self.campaign.world(number));
        world.map(|world| &*world.name).filter(|name| !name.is_empty()).unwrap_or("Levels")
    }

    /// The first level is at the foot of the ladder.
    fn level_rows(&self) -> Vec<Row<Command>> {
        let row = |number: usize| {
            let id = LevelId::Campaign(number);
            let row = Row::new(self.campaign.name(number), Command::Start(id.clone()));
            let loaded = self.campaign.level(number).ok();
            let coins = loaded.as_ref().map_or(0, |loaded| loaded.level.coins());
            let golden = loaded.filter(|it| it.level.has_golden_rung()).map(|_| self.has_golden_rung(number));
            match self.standing_in(number) {
                standing if self.is_waiting_in(&id) => {
                    row.showing(score(standing.as_ref(), coins, golden)).helped("Goes on with your run.")
                }
                Some(standing) => {
                    row.showing(score(Some(&standing), coins, golden)).helped(score_help(&standing))
                }
                None => match self.lock_on(number) {
                    Some(why) => row.showing(Value::Marked(Icon::Lock)).helped(why),
                    None => row.showing(score(None, coins, golden)),
                },
            }
        };
        (0..self.campaign.count()).rev().map(row).collect()
    }

    pub(super) fn folder_page(&self, folder: &Path) -> Result<Page<Command>> {
        let host = self.host.as_ref().context("there is no disk")?;
        let [folders, maps] = host.browse(folder)?;
        let name = |path: &Path| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let enter =
            |label: String, path: &Path| Row::new(label, Command::Open(Screen::Folder(path.to_owned())));
        let own = host.own_levels().filter(|own| own != folder);
        let mut rows: Vec<_> =
            folder.parent().map(|parent| enter("↑ Up a folder".to_owned(), parent)).into_iter().collect();
        rows.extend(own.map(|own| enter("My levels".to_owned(), &own).showing(Value::Marked(Icon::Star))));
        rows.extend(maps.into_iter().map(|map| {
            Row::new(name(&map), Command::Start(LevelId::File(map))).showing(Value::Marked(Icon::Ladder))
        }));
        rows.extend(folders.iter().map(|inner| enter(name(inner) + "/", inner)));
        if rows.is_empty() {
            rows.push(Row::new("Nothing here", Command::Back));
        }
        let rows = rows.into_iter().map(|row| row.helped(folder.display().to_string())).collect();
        Ok(Page {
            heading: "Play a map".to_owned(),
            layout: MenuLayout::Wide,
            rows,
            back: Some(Command::Back),
        })
    }
}
