//! The threads of the live check. Each drops its work for newer work, and ends when its sender is dropped.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;

use rungs_shared::Script;
use rungs_shared::level::{Grid, Level, Roles};
use rungs_shared::map::Map;
use rungs_shared::solve::{Check, trail};
use rungs_shared::understand::understand;

use super::{Findings, News, Reading, Report, Thumbnail};
use crate::cell::{Block, Span};
use crate::tools::roles::TileUsage;

/// Simulated ticks between looks for a newer level: about 2 ms.
const SLICE: u32 = 20_000;
/// The longest side of a thumbnail.
const THUMBNAIL: u32 = 512;

/// Starts both threads, the checking one on `first`.
pub(super) fn start(maps: Receiver<(u64, Map)>, news: Sender<News>, first: Option<Arc<Level>>) {
    let (levels, inbox) = channel();
    first.into_iter().for_each(|level| _ = levels.send((0, level)));
    let reports = news.clone();
    thread::spawn(move || check_levels(&inbox, &reports));
    thread::spawn(move || {
        while let Some((clock, map)) = latest(&maps) {
            let (reading, _) = read(clock, &map);
            drop(map);
            let level = reading.level.clone();
            _ = news.send(News::Read(reading));
            level.into_iter().for_each(|level| _ = levels.send((clock, level)));
        }
    });
}

fn latest<T>(inbox: &Receiver<T>) -> Option<T> {
    let first = inbox.recv().ok()?;
    Some(inbox.try_iter().last().unwrap_or(first))
}

pub(super) fn read(clock: u64, map: &Map) -> (Reading, TileUsage) {
    match understand(map) {
        Ok(found) => {
            let thumbnail = Some(thumbnail(&found.level.grid));
            (
                Reading { clock, level: Ok(Arc::new(found.level)), warnings: found.warnings, thumbnail },
                TileUsage(found.tiles),
            )
        }
        Err(fault) => {
            // The first part names the file, which goes without saying here.
            let cause = fault.chain().skip(1).map(ToString::to_string).collect::<Vec<_>>().join(": ");
            (
                Reading { clock, level: Err(cause), warnings: Vec::new(), thumbnail: None },
                TileUsage::default(),
            )
        }
    }
}

fn thumbnail(grid: &Grid) -> Thumbnail {
    let area = grid.area();
    let size = [area.width, area.height].map(|side| side.min(THUMBNAIL) as usize);
    let sample = |index: usize, axis: usize, side: u32| (index * side as usize / size[axis]) as i32;
    let row = |y| {
        (0..size[0]).map(move |x| (area.x + sample(x, 0, area.width), area.y + sample(y, 1, area.height)))
    };
    let roles: Vec<Roles> = (0..size[1]).flat_map(row).map(|(x, y)| grid.roles(x, y)).collect();
    Thumbnail { size, roles }
}

fn check_levels(levels: &Receiver<(u64, Arc<Level>)>, news: &Sender<News>) {
    let mut last_route = None;
    let mut job = latest(levels);
    while let Some((clock, level)) = job {
        job = check(clock, &level, &mut last_route, levels, news);
    }
}

/// Checks one level until that is done or a newer one comes, and returns the next.
fn check(
    clock: u64,
    level: &Arc<Level>,
    last_route: &mut Option<Script>,
    levels: &Receiver<(u64, Arc<Level>)>,
    news: &Sender<News>,
) -> Option<(u64, Arc<Level>)> {
    let mut check = Check::new(level.clone(), last_route.as_ref());
    let (mut told, mut is_done) = ((None, true), false);
    loop {
        if is_done || (check.verdict(), check.searching()) != (told.0.as_ref(), told.1) {
            told = (check.verdict().cloned(), check.searching());
            *last_route = check.route().cloned().or(last_route.take());
            let route = check.route().map(|route| trail(level, route)).unwrap_or_default();
            let is_searching = check.searching() && check.route().is_none();
            let findings = is_done.then(|| findings(&check, level));
            news.send(News::Checked(Report {
                clock,
                verdict: told.0.clone(),
                is_searching,
                route,
                findings,
            }))
            .ok()?;
        }
        if is_done {
            drop(check);
            return latest(levels);
        }
        match levels.try_recv() {
            Ok(next) => return Some(levels.try_iter().last().unwrap_or(next)),
            Err(TryRecvError::Disconnected) => return None,
            Err(TryRecvError::Empty) => is_done = check.advance(SLICE),
        }
    }
}

fn findings(check: &Check, level: &Level) -> Findings {
    let mut unreached = Vec::new();
    level
        .grid
        .area()
        .cells()
        .filter(|cell| !check.reached(cell.x, cell.y))
        .for_each(|cell| Span::add(&mut unreached, cell));
    Findings { problems: check.problems().to_vec(), unreached, cut_short: check.cut_short() }
}
