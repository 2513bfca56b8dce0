//! The live check. Jobs follow the edits, so that neither understanding the map nor the search costs a frame.

pub mod levels;
mod reading;
mod search;
mod whole_level;

use std::sync::Arc;

use rungs_game::platform::jobs::Job;
use rungs_shared::Script;
use rungs_shared::geometry::Point;
use rungs_shared::level::Level;
use rungs_shared::map::Map;
use rungs_shared::solve::{Change, Fix, Problem, Skip, Verdict, Why};

use crate::cell::Span;
use crate::document::{Document, tree};
use crate::tools::roles::TileUsage;
use reading::{Reading, Thumbnail};
use search::{Findings, Graded, Report};

/// A map that is larger than this is slow to read, so a drag is not followed until it ends.
const FOLLOWED_CELLS: u64 = 200_000;

pub struct LiveCheck {
    /// The document's clock at the last edit that is to be checked.
    wanted: u64,
    /// One map is read at a time, since that cannot be stopped half way.
    reader: Option<Job<Reading>>,
    reading: Reading,
    thumbnail_is_new: bool,
    search: Option<Job<Report>>,
    /// The search of an earlier reading, until it has stopped. On a large map that takes seconds, and a core.
    stopping: Option<Job<Report>>,
    /// The next search tries this first.
    last_route: Option<Script>,
    /// Where that route went, which is where a fix is looked for first.
    last_trail: Vec<Point>,
    report: Report,
    findings: Findings,
    /// The fix that was chosen in place of the likeliest.
    chosen: Option<Change>,
    /// The clock of the last map that all the work has been done for.
    finished: Option<u64>,
}

impl LiveCheck {
    /// Understands a map at once, and starts to check it.
    pub fn new(map: &Map) -> (LiveCheck, TileUsage) {
        let (reading, usage) = Reading::of(0, map);
        let mut live = LiveCheck {
            wanted: 0,
            reader: None,
            reading,
            thumbnail_is_new: true,
            search: None,
            stopping: None,
            last_route: None,
            last_trail: Vec::new(),
            report: Report::default(),
            findings: Findings::default(),
            chosen: None,
            finished: None,
        };
        live.start_search();
        (live, usage)
    }

    /// Starts on the document as it now is, unless that has been done.
    pub fn follow(&mut self, document: &Document, is_dragging: bool) {
        if is_dragging && (self.reader.is_some() || tree::extent(document.map()).count() > FOLLOWED_CELLS) {
            return;
        }
        self.wanted = document.clock();
        if self.reader.is_none() && self.reading.clock != self.wanted {
            let (clock, map) = (self.wanted, document.map().clone());
            self.reader = Some(Job::once(move || Reading::of(clock, &map).0));
        }
    }

    /// Takes in what the jobs have found, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        let reports = self.search.as_mut().map(Job::poll).unwrap_or_default();
        let reading = self.reader.as_mut().and_then(|reader| reader.poll().pop());
        let any = !reports.is_empty() || reading.is_some();
        for mut report in reports {
            if let Some(findings) = report.findings.take() {
                self.findings = findings;
            }
            self.finished = report.is_last.then_some(report.clock).or(self.finished);
            if report.script.is_some() {
                self.last_trail.clone_from(&report.route);
            }
            self.last_route = report.script.take().or(self.last_route.take());
            self.report = report;
        }
        if let Some(reading) = reading {
            (self.reader, self.reading, self.thumbnail_is_new) = (None, reading, true);
            let is_large = self.level().is_some_and(|level| level.grid.area().count() > FOLLOWED_CELLS);
            self.stopping = self.search.take().or(self.stopping.take()).filter(|_| is_large);
            if self.stopping.is_none() {
                self.start_search();
            }
        }
        if self.stopping.take_if(Job::stop).is_some() {
            self.start_search();
        }
        any
    }

    /// Drops the search in hand for one of the latest reading.
    fn start_search(&mut self) {
        let clock = self.reading.clock;
        self.chosen = None;
        self.search = self.level().map(|level| {
            search::start(clock, level.clone(), self.last_route.clone(), self.last_trail.clone())
        });
        if self.search.is_none() {
            (self.report, self.findings, self.finished) =
                (Report::default(), Findings::default(), Some(clock));
        }
    }

    /// Whether the check of the latest edit is still going on.
    pub fn is_busy(&self) -> bool {
        self.finished.is_none_or(|clock| clock < self.wanted)
    }

    /// Whether the verdict is about the latest edit, and will not change.
    pub fn is_certain(&self) -> bool {
        self.report.clock == self.wanted && !self.report.is_searching
    }

    /// The level for a playtest, which cannot wait for the job.
    pub fn level_now(&self, document: &Document) -> Result<Arc<Level>, String> {
        if self.reading.clock == document.clock() {
            self.reading.level.clone()
        } else {
            Reading::of(0, document.map()).0.level
        }
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        self.reading.level.as_ref().ok()
    }

    /// Why the map cannot be played, if it cannot.
    pub fn fault(&self) -> Option<&str> {
        self.reading.level.as_ref().err().map(String::as_str)
    }

    pub fn warnings(&self) -> &[String] {
        &self.reading.warnings
    }

    /// The thumbnail, if it has changed since this was last called.
    pub fn take_new_thumbnail(&mut self) -> Option<&Thumbnail> {
        self.reading.thumbnail.as_ref().filter(|_| std::mem::take(&mut self.thumbnail_is_new))
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.report.verdict.as_ref()
    }

    /// The feet at each tick of the winning route.
    pub fn route(&self) -> &[Point] {
        &self.report.route
    }

    pub fn graded(&self) -> Option<&Graded> {
        self.report.graded.as_ref()
    }

    /// The input of the route that is drawn: the most forgiving, once that is known.
    pub fn script(&self) -> Option<&Script> {
        self.graded().map(|graded| &graded.difficulty.input).or(self.verdict()?.route())
    }

    /// The first thing in the way.
    pub fn why(&self) -> Option<&Why> {
        self.report.why.as_ref()
    }

    /// The fixes for the map as it is now. Those for one fault are together, the likeliest first.
    pub fn fixes(&self) -> &[Fix] {
        if self.report.clock == self.wanted { &self.report.fixes } else { &[] }
    }

    pub fn offered_index(&self) -> Option<usize> {
        let chosen = self.fixes().iter().position(|fix| Some(&fix.change) == self.chosen.as_ref());
        chosen.or(self.fixes().first().map(|_| 0))
    }

    /// The fix that is drawn, and that its key applies.
    pub fn offered_fix(&self) -> Option<&Fix> {
        self.fixes().get(self.offered_index()?)
    }

    pub fn offer_fix(&mut self, index: usize) {
        self.chosen = self.fixes().get(index).map(|fix| fix.change.clone());
    }

    pub fn offer_fix_for(&mut self, problem: &Problem) {
        if let Some(index) = self.fixes().iter().position(|fix| fix.problem.as_ref() == Some(problem)) {
            self.offer_fix(index);
        }
    }

    pub fn skips(&self) -> &[Skip] {
        &self.findings.skips
    }

    pub fn problems(&self) -> &[Problem] {
        &self.findings.problems
    }

    /// The cells that the hero's feet cannot get to.
    pub fn unreached(&self) -> &[Span] {
        &self.findings.unreached
    }

    /// Whether the level was too large for every problem to be looked for.
    pub fn was_cut_short(&self) -> bool {
        self.findings.cut_short
    }
}
