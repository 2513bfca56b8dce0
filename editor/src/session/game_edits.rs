//! Edits to the map's game: its file, its levels and its tests. Each is written at once, and can be undone.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rungs_shared::game::{GAME_FILE, Game};
use rungs_shared::geometry::Point;
use rungs_shared::map::{MemoryFiles, Overlay};
use rungs_shared::{Level, Replay, Script, story};

use super::{Session, file_name};
use crate::cell::Cell;
use crate::document::FileEdit;
use crate::editor::{Edit, Event};
use crate::game_file::{GameEdit, new_game_text, worlds_of, written};
use crate::store::free_path;

/// A playtest that has ended.
pub struct PlayedRun {
    pub level: Arc<Level>,
    /// Where the feet were put, if not at the spawn.
    pub start: Option<Point>,
    pub script: Script,
    pub invincible: bool,
}

/// The files that one step is going to write.
struct Draft<'a> {
    session: &'a Session,
    game_file: PathBuf,
    files: MemoryFiles,
}

impl<'a> Draft<'a> {
    /// If the map is in no game, its folder becomes one.
    fn new(session: &'a Session) -> Result<Draft<'a>> {
        let folder =
            session.path().and_then(Path::parent).context("Save the map first, in the game's folder")?;
        let (storage, mut files) = (&**session.storage(), MemoryFiles::default());
        let game = Game::folder_around(folder, storage);
        if game.is_none() {
            files.insert(folder.join(GAME_FILE), new_game_text(folder, storage).into_bytes());
        }
        Ok(Draft { session, game_file: game.as_deref().unwrap_or(folder).join(GAME_FILE), files })
    }

    fn all_files(&self) -> Overlay<'_> {
        Overlay { top: &self.files, under: &**self.session.storage() }
    }

    fn game(&self) -> Result<Game> {
        Game::of_map(&self.game_file, &self.all_files())
    }

    /// A path as it is from the game's folder.
    fn inside(&self, path: &Path) -> PathBuf {
        self.game_file.parent().and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path).to_owned()
    }

    fn edit(&mut self, edit: &GameEdit) -> Result<()> {
        let bytes = edit.applied(&self.game_file, &self.all_files())?;
        self.files.insert(&self.game_file, bytes);
        Ok(())
    }

    fn into_edits(self) -> Vec<FileEdit> {
        let edit = |(path, bytes): (&Path, &[u8])| FileEdit {
            path: path.to_owned(),
            from: self.session.storage().read(path).ok(),
            to: Some(bytes.to_vec()),
        };
        self.files.iter().map(edit).filter(|edit| edit.from != edit.to).collect()
    }
}

impl Session {
    /// Makes the edits that `work` drafts, as part of the open step. Says whether they were made.
    fn change_game<T>(
        &mut self,
        name: &'static str,
        work: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Option<T> {
        let drafted = Draft::new(self).and_then(|mut draft| Ok((work(&mut draft)?, draft.into_edits())));
        let (result, edits) = drafted.map_err(|cause| self.warn(format!("{cause:#}"))).ok()?;
        let had_game = self.assets().game.folder.is_some();
        self.handle(Event::Edit(Edit::Files(name, edits.clone())));
        if let Some(file) = self.assets().game.file().filter(|_| !had_game) {
            self.say(format!("Made {}. The maps in its folder are now a game.", file.display()));
        }
        edits.iter().all(|edit| self.storage().read(&edit.path).ok() == edit.to).then_some(result)
    }

    pub fn make_game(&mut self) {
        self.change_game("Make a game", |draft| draft.game());
    }

    /// Edits that follow join the same undo step, until [`Event::Settle`].
    pub fn edit_game(&mut self, edit: &GameEdit) {
        self.change_game(edit.step_name(), |draft| draft.edit(edit));
    }

    /// Adds an empty level with this one's tilesets and backdrop, at the end of its world.
    pub fn add_level(&mut self) {
        let added = self.change_game("Add a level", |draft| {
            let session = draft.session;
            let worlds = worlds_of(&draft.game()?, &draft.all_files());
            let mut order = Vec::from_iter(worlds.into_iter().map(|world| world.levels));
            let (path, bytes) = session.store.next_level(session.editor.map())?;
            let own = draft.inside(session.path().unwrap_or(&path));
            let world = order.iter().position(|levels| levels.contains(&own)).unwrap_or(order.len() - 1);
            order[world].push(draft.inside(&path));
            draft.files.insert(&path, bytes);
            draft.edit(&GameEdit::Order(order)).map(|()| path)
        });
        added
            .into_iter()
            .for_each(|path| self.say(format!("Added {}. Click it to open it.", file_name(&path))));
    }

    /// Writes the last playtest as a replay and its snapshot, for `rungs test`.
    pub(super) fn keep_test(&mut self) {
        let kept = self.change_game("Keep a test", |draft| {
            let session = draft.session;
            let run = session.last_run.as_ref().context("Play the level first, and then keep that run")?;
            let now = session.live.level_now(session.editor.document()).map_err(anyhow::Error::msg)?;
            let map = session.path().context("Save the map first")?;
            let at = run.start.map(Cell::holding);
            ensure!(
                at.map(|cell| Point::foot_of_cell(cell.x, cell.y)) == run.start,
                "A test starts at the spawn or in an open cell. Play it again from one"
            );
            let at = at.map(|cell| [cell.x, cell.y]);
            let mut replay = Replay::new(&written(&draft.inside(map)), &run.level, at, run.script.clone());
            replay.invincible = run.invincible;
            ensure!(
                replay.mismatches(&now).is_empty(),
                "The level has changed since that playtest. Play it again"
            );
            let stem = draft.game()?.path_of("tests").join(map.file_stem().unwrap_or_default());
            let path = free_path(&**session.storage(), &stem, &["replay", "snap"]);
            draft.files.insert(&path, replay.to_string().into_bytes());
            draft
                .files
                .insert(path.with_extension("snap"), (story::of_replay(&now, &replay) + "\n").into_bytes());
            Ok(written(&draft.inside(&path)))
        });
        self.handle(Event::Settle);
        let advice = if self.editor.document().is_modified() { " once the map is saved" } else { "" };
        kept.into_iter().for_each(|path| self.say(format!("Kept as {path}. `rungs test` plays it{advice}.")));
    }

    /// Writes what the last edit or undo asks for, unless another program has changed that file since.
    pub(super) fn write_due_files(&mut self) {
        for FileEdit { path, from, to } in self.editor.take_due_files() {
            let storage = self.storage().clone();
            let write = || {
                ensure!(
                    storage.read(&path).ok() == from,
                    "{} has changed since then, so it stays as it is",
                    file_name(&path)
                );
                match (&from, &to) {
                    (_, None) => storage.remove(&path),
                    (None, Some(bytes)) => storage.stage(&path, bytes)?.create(),
                    (Some(_), Some(bytes)) => storage.write(&path, bytes),
                }
            };
            if let Err(cause) = write() {
                self.editor.forget_edits_to(&path);
                self.warn(format!("{cause:#}"));
            }
            let folder = self.assets().game.folder.clone();
            self.game.note_written(&path);
            self.stale_assets |= folder != self.assets().game.folder;
            self.editor.inherit(&self.game.inherited);
        }
    }
}
