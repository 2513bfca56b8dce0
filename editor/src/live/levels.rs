//! The levels of a game, each with its title and its verdict. A job reads them all, and then checks them in turn.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rungs_game::platform::jobs::{Job, Slice};
use rungs_game::platform::storage::{Storage, Watcher};
use rungs_shared::Level;
use rungs_shared::game::{Game, World, maps_under};
use rungs_shared::map::{Files, Map, Value};
use rungs_shared::solve::{Check, Verdict};
use rungs_shared::understand::{property, understand};

use crate::game_file::worlds_of;

/// Simulated ticks in one slice.
const SLICE: u32 = 20_000;

/// The fingerprints of a level and of its physics. A level that keeps both keeps its verdict.
type Identity = [u32; 2];

/// What a level's file holds.
struct Summary {
    title: Option<String>,
    identity: Identity,
}

enum News {
    Read(PathBuf, Result<Summary, String>),
    Checked(Identity, Verdict),
    Finished,
}

#[derive(Default)]
pub struct LevelList {
    /// Their levels are paths from the game's folder.
    pub worlds: Vec<World>,
    /// The other maps in that folder.
    pub unlisted: Vec<PathBuf>,
    summaries: BTreeMap<PathBuf, Result<Summary, String>>,
    verdicts: BTreeMap<Identity, Verdict>,
    followed: Option<(Arc<Game>, Arc<Watcher>)>,
    job: Option<Job<News>>,
}

pub fn title_of(map: &Map) -> Option<String> {
    let Value::Text(title) = property(&map.properties, "title")? else { return None };
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

impl LevelList {
    /// Starts again if the game or one of its maps has changed, and takes in what the job has found.
    pub fn follow(&mut self, game: &Arc<Game>, storage: &Arc<dyn Storage>) {
        if self
            .followed
            .as_ref()
            .is_none_or(|(known, watcher)| !Arc::ptr_eq(known, game) || watcher.changed())
        {
            self.start(game, storage);
        }
        for news in self.job.as_mut().map(Job::poll).unwrap_or_default() {
            match news {
                News::Read(path, summary) => _ = self.summaries.insert(path, summary),
                News::Checked(identity, verdict) => _ = self.verdicts.insert(identity, verdict),
                News::Finished => self.job = None,
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The title of the map at a full path.
    pub fn title(&self, path: &Path) -> Option<&str> {
        self.summaries.get(path)?.as_ref().ok()?.title.as_deref()
    }

    /// Its verdict once there is one, or why it cannot be played.
    pub fn verdict(&self, path: &Path) -> Result<Option<&Verdict>, &str> {
        let summary = self.summaries.get(path).map(Result::as_ref).transpose().map_err(String::as_str)?;
        Ok(summary.and_then(|summary| self.verdicts.get(&summary.identity)))
    }

    fn start(&mut self, game: &Arc<Game>, storage: &Arc<dyn Storage>) {
        let (watcher, folder) = (Arc::new(Watcher::on(storage.clone(), &Map::default())), game.path_of(""));
        self.worlds = worlds_of(game, &*watcher);
        let levels = Vec::from_iter(self.worlds.iter().flat_map(|world| &world.levels));
        let all = maps_under(&folder, &*watcher).into_iter();
        let inside = all.filter_map(|map| Some(map.strip_prefix(&folder).ok()?.to_owned()));
        self.unlisted = inside.filter(|map| !levels.contains(&map)).collect();
        self.followed = Some((game.clone(), watcher.clone()));

        let mut unread = VecDeque::from_iter(levels.into_iter().map(|level| game.path_of(level)));
        let (game, known) = (game.clone(), Vec::from_iter(self.verdicts.keys().copied()));
        let (mut unchecked, mut check) = (VecDeque::<(Identity, Arc<Level>)>::new(), None);
        let work = move || {
            if let Some(path) = unread.pop_front() {
                let summary = read(&game, &path, &*watcher).map(|(summary, level)| {
                    unchecked
                        .extend((!known.contains(&summary.identity)).then_some((summary.identity, level)));
                    summary
                });
                return Slice::Report(News::Read(path, summary.map_err(|fault| format!("{fault:#}"))));
            }
            let Some((identity, level)) = unchecked.front().cloned() else {
                return Slice::Done(News::Finished);
            };
            check.get_or_insert_with(|| Check::new(level, None)).advance(SLICE);
            let Some(done) = check.take_if(|check| !check.searching()) else { return Slice::Working };
            unchecked.pop_front();
            done.verdict()
                .map_or(Slice::Working, |verdict| Slice::Report(News::Checked(identity, verdict.clone())))
        };
        self.job = Some(Job::start(move || work));
    }
}

fn read(game: &Game, path: &Path, files: &dyn Files) -> Result<(Summary, Arc<Level>)> {
    let map = game.load_map(path, files)?;
    let level = understand(&map)?.level;
    let identity = [level.fingerprint(), level.physics.fingerprint()];
    Ok((Summary { title: title_of(&map), identity }, Arc::new(level)))
}
