//! One editor and everything around it that needs no window: its file, dialogs, notices and the live check.

mod answers;
mod dialog;
mod export;
mod files;
mod fixes;
mod game;
mod game_edits;
mod import;
mod keeping;
mod library;
mod look;
mod outside;
mod sharing;
mod summary;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use rungs_game::platform::clock::Instant;
use rungs_game::platform::jobs::Job;
use rungs_game::platform::storage::Storage;
use rungs_shared::Script;
use rungs_shared::game::Assets;
use rungs_shared::geometry::Point;
use rungs_shared::level::Level;
use rungs_shared::map::{Area, Files};

use crate::cell::{Block, Cell};
use crate::commands::{GamePage, SessionCommand};
use crate::document::tree;
use crate::editor::{Edit, Editor, Effect, Event};
use crate::live::LiveCheck;
use crate::store::{MapStore, Opened, Workspace, stem};
use crate::tools::Tool;
pub use dialog::{Deed, Departure, Dialog, Import, LevelList, Offer, Purpose};
use game::FollowedGame;
pub use game_edits::PlayedRun;
pub use look::Look;
pub use summary::Summary;

/// The built-in sprites, sounds and tileset.
pub type Bundle = Arc<dyn Files + Send + Sync>;

/// How many of the faults in a game are shown at a time.
const MOST_FAULTS: usize = 3;

/// A drag that lasts is still autosaved this often.
const AUTOSAVE_DURING_DRAG: Duration = Duration::from_secs(1);

/// What only the window can do.
#[derive(Debug)]
pub enum Request {
    Quit,
    /// Look up the maker's record, and [`offer`](Session::offer) the map with it.
    Share,
    /// Playtest, with the feet at a place or else at the spawn.
    Play(Arc<Level>, Option<Point>),
}

/// A line that shows for a while and never takes the keyboard.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub until: Instant,
}

pub struct Session {
    pub editor: Editor,
    pub live: LiveCheck,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Notice>,
    pub request: Option<Request>,
    /// Where the feet went in the last playtest.
    pub trail: Vec<Point>,
    pub last_run: Option<PlayedRun>,
    /// The page of the game that the side panel should turn to.
    pub game_page: Option<GamePage>,
    /// When the ghost set out along the route.
    pub ghost: Option<Instant>,
    /// Whether the first steps are shown over the starter map, which they are until it has been played.
    pub welcoming: bool,
    /// Whether the inspector should take the keyboard.
    pub inspecting: bool,
    /// Whether the view has yet to be put on the map, which waits for the window's size.
    pub needs_framing: bool,
    /// Whether the map's pictures must be read again.
    pub stale_pictures: bool,
    /// The problem that was last gone to.
    pub problem: Option<usize>,
    /// Whether the game's sprites and sounds must be read again.
    pub stale_assets: bool,
    pub look: Look,
    /// The address of the page that the editor is in, if it is in one.
    pub page: Option<String>,
    /// Text for the clipboard.
    pub copied: Option<String>,
    /// The playtests that have won from the spawn.
    runs: Vec<Script>,
    game: FollowedGame,
    bundle: Bundle,
    workspace: Workspace,
    store: MapStore,
    /// What to do once a save that needs more answers has succeeded.
    after_saving: Option<Departure>,
    /// The document's clock when it was last autosaved, and when that was.
    autosaved: (u64, Instant),
    /// The document's clock when the library was last given it.
    kept: u64,
    /// What the browser's picker was opened for.
    picking: Option<Purpose>,
    has_failed_to_keep: bool,
    export: Option<Job<Result<Vec<String>>>>,
}

impl Session {
    /// Opens a map, or the starter map, with the cursor on a cell or else at the spawn.
    /// Recovery files and the list of recent maps go in the folder `state`.
    pub fn open(
        bundle: Bundle,
        storage: Arc<dyn Storage>,
        state: Option<PathBuf>,
        path: Option<&Path>,
        at: Option<Cell>,
    ) -> Result<Session> {
        let workspace = Workspace::new(&*bundle, storage, state)?;
        let opened = path.map_or_else(|| workspace.starter(), |path| workspace.open(path))?;
        let reach = tree::reach(&opened.map);
        if let Some(Cell { x, y }) = at.filter(|&at| !reach.has(at)) {
            let (name, Area { width, height, .. }) =
                (path.unwrap_or(Path::new("the starter map")).display(), reach);
            bail!("{name}: the cell {x},{y} is outside its {width} x {height} cells");
        }
        Ok(Session {
            welcoming: path.is_none() && !opened.recovered,
            ..Session::begin(bundle, workspace, opened, at)
        })
    }

    fn begin(bundle: Bundle, workspace: Workspace, opened: Opened, at: Option<Cell>) -> Session {
        let Opened { store, mut map, recovered, mut notices } = opened;
        let mut game = FollowedGame::of(store.path().map(Path::to_owned), workspace.storage(), &bundle);
        map.inherited = game.inherited.clone();
        notices.extend(game.faults.drain(..).take(MOST_FAULTS));
        let (live, usage) = LiveCheck::new(&map);
        let spawn = live.level().map(|level| Cell::holding(level.spawn));
        let cursor = at.or(spawn).unwrap_or(map.area().first());
        let mut editor = Editor::new(map, usage, cursor);
        editor.set_saved(!recovered);
        let mut session = Session {
            editor,
            live,
            dialog: None,
            notices: Vec::new(),
            request: None,
            trail: Vec::new(),
            last_run: None,
            game_page: None,
            ghost: None,
            welcoming: false,
            inspecting: false,
            needs_framing: true,
            stale_pictures: true,
            problem: None,
            stale_assets: true,
            look: Look::default(),
            page: None,
            copied: None,
            runs: Vec::new(),
            game,
            bundle,
            workspace,
            store,
            after_saving: None,
            autosaved: (0, Instant::now()),
            kept: 0,
            picking: None,
            has_failed_to_keep: false,
            export: None,
        };
        notices.into_iter().for_each(|notice| session.warn(notice));
        session
    }

    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    /// The map's game, with its sprites and sounds.
    pub fn assets(&self) -> &Assets {
        &self.game.assets
    }

    /// Takes in a change to the game, and says whether there was one.
    fn poll_game(&mut self) -> bool {
        let has_changed = self.game.follow(self.path().map(Path::to_owned));
        if has_changed {
            self.stale_assets = true;
            self.look_again();
            self.editor.inherit(&self.game.inherited);
            std::mem::take(&mut self.game.faults)
                .into_iter()
                .take(MOST_FAULTS)
                .for_each(|fault| self.warn(fault));
        }
        has_changed
    }

    pub fn storage(&self) -> &Arc<dyn Storage> {
        self.workspace.storage()
    }

    /// The files that the map's pictures come from.
    pub fn files(&self) -> impl Files {
        self.store.files()
    }

    /// The map's file, unless it has never been saved.
    pub fn path(&self) -> Option<&Path> {
        self.store.path()
    }

    pub fn name(&self) -> String {
        let name = if self.library().is_some() { stem } else { file_name };
        self.path().map_or_else(|| "Untitled".to_owned(), name)
    }

    pub fn recent(&self) -> Vec<PathBuf> {
        self.workspace.recent()
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notify(text.into(), false);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notify(text.into(), true);
    }

    fn notify(&mut self, text: String, is_warning: bool) {
        let reading = Duration::from_millis(if is_warning { 4000 } else { 1500 } + 50 * text.len() as u64);
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, is_warning, until: Instant::now() + reading });
    }

    pub fn handle(&mut self, event: Event) {
        let editor = &mut self.editor;
        let may_need_tiles = match editor.state().tool {
            Tool::Material(brush) => {
                editor.spare_tileset.is_none() && editor.supplies(brush).pieces.is_none()
            }
            tool => editor.spare_tileset.is_none() && matches!(tool, Tool::Build(_)),
        };
        if may_need_tiles {
            self.editor.spare_tileset = self.store.built_in_tileset(self.editor.map()).ok();
        }
        let structure = self.editor.document().structure_clock();
        let effect = self.editor.handle(event);
        if structure != self.editor.document().structure_clock() {
            self.store.keep_removed(self.editor.document().removed_tilesets());
        }
        self.write_due_files();
        match effect {
            Some(Effect::Do(command)) => self.command(command),
            Some(Effect::Refuse(reason)) => self.warn(reason),
            None => {}
        }
    }

    /// Makes an edit as one undo step.
    pub fn edit(&mut self, edit: Edit) {
        self.handle(Event::Edit(edit));
        self.handle(Event::Settle);
    }

    /// Does what is due: the live check, recovery, outside changes and old notices. Says whether anything that
    /// is shown has changed. The window calls it every frame, and a few times a second when it is idle.
    pub fn poll(&mut self) -> bool {
        let (clock, notices) = (self.editor.document().clock(), self.notices.len());
        self.notices.retain(|notice| notice.until > Instant::now());
        let mut changed = notices != self.notices.len();
        let has_paused = !self.editor.is_dragging() || self.autosaved.1.elapsed() > AUTOSAVE_DURING_DRAG;
        if clock != self.autosaved.0 && has_paused {
            self.store.autosave(self.editor.map());
            (self.autosaved, self.problem, self.ghost) = ((clock, Instant::now()), None, None);
        }
        changed |= self.poll_keeping()
            | self.poll_picked()
            | self.poll_outside()
            | self.poll_game()
            | self.poll_autosave()
            | self.poll_export()
            | self.live.poll();
        self.live.follow(self.editor.document(), self.editor.is_dragging());
        changed
    }

    /// The part of [`poll`](Session::poll) that keeps unsaved work safe, which must go on during a playtest.
    pub fn poll_autosave(&mut self) -> bool {
        self.store.poll_autosave().map(|trouble| self.warn(trouble)).is_some()
    }

    /// Whether work in the background will soon have something to show.
    pub fn is_busy(&self) -> bool {
        self.live.is_busy() || self.export.is_some()
    }

    fn command(&mut self, command: SessionCommand) {
        if self.library_command(command) {
            return;
        }
        let map = self.editor.map();
        match command {
            SessionCommand::New => self.ask_for_new_map(),
            SessionCommand::Look => self.look.is_wanted = true,
            SessionCommand::AddImageLayer => self.dialog = Some(Dialog::ChooseFile(Purpose::Picture(None))),
            SessionCommand::Open => self.dialog = Some(Dialog::ChooseFile(Purpose::Open)),
            SessionCommand::Save => self.save(),
            SessionCommand::SaveAs => self.dialog = Some(Dialog::ChooseFile(Purpose::SaveAs)),
            SessionCommand::Revert if self.path().is_none() => self.warn("This map has no file yet"),
            SessionCommand::Revert => self.dialog = Some(Dialog::Revert),
            SessionCommand::Export => self.dialog = Some(Dialog::ChooseFile(Purpose::Export)),
            SessionCommand::Share => self.request = Some(Request::Share),
            SessionCommand::OpenLink => self.dialog = Some(Dialog::OpenLink { text: String::new() }),
            SessionCommand::Quit => self.ask_to(Departure::Quit),
            SessionCommand::AddTileset => self.dialog = Some(Dialog::ChooseFile(Purpose::Tileset)),
            SessionCommand::EditTileset if map.tilesets.is_empty() => {
                self.warn("This map has no tileset yet")
            }
            SessionCommand::EditTileset => self.dialog = Some(Dialog::Sheet),
            SessionCommand::ShowGame(page) => self.game_page = Some(page),
            SessionCommand::KeepTest => self.keep_test(),
            SessionCommand::Resize if map.infinite => {
                self.warn("An infinite map has no size: it grows as you paint")
            }
            SessionCommand::Resize => {
                self.dialog = Some(Dialog::Resize { size: [map.width, map.height], anchor: [0, 2] })
            }
            SessionCommand::RenameLayer => {
                let layer = self.editor.state().layer.and_then(|id| map.layer(id));
                self.dialog = layer.map(|layer| Dialog::Rename { layer: layer.id, name: layer.name.clone() });
            }
            SessionCommand::Inspect => self.inspecting = true,
            SessionCommand::PlayHere => self.play(Some(self.editor.pointer().cell())),
            SessionCommand::PlayFromSpawn => self.play(None),
            SessionCommand::Ghost if self.ghost.is_some() => self.ghost = None,
            SessionCommand::Ghost if self.live.route().is_empty() => {
                self.warn("There is no route to show yet")
            }
            SessionCommand::Ghost => self.ghost = Some(Instant::now()),
            SessionCommand::NextProblem => self.go_to_next_problem(),
            SessionCommand::ApplyFix => self.apply_fix(),
            SessionCommand::NextFix => self.go_to_next_fix(),
            SessionCommand::Find => self.dialog = Some(Dialog::Find { words: String::new(), row: 0 }),
            SessionCommand::Help => self.dialog = Some(Dialog::Help),
        }
    }

    fn play(&mut self, from: Option<Cell>) {
        self.keep_now();
        match self.live.level_now(self.editor.document()) {
            Ok(level) => {
                let feet = from
                    .map(|cell| cell.clamped(level.grid.area()))
                    .map(|cell| Point::foot_of_cell(cell.x, cell.y));
                let feet = feet.and_then(|feet| level.free_place_near(feet));
                (self.request, self.welcoming) = (Some(Request::Play(level, feet)), false);
                self.look.listening = None;
            }
            Err(cause) => self.dialog = Some(Dialog::Failure { title: "This map cannot be played", cause }),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn file_names(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| file_name(path)).collect::<Vec<_>>().join(", ")
}
