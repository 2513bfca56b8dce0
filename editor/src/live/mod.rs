//! The live check. Two threads follow the edits, so that neither understanding nor the search costs a frame.

mod workers;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use rungs_shared::geometry::Point;
use rungs_shared::level::{Level, Roles};
use rungs_shared::map::Map;
use rungs_shared::solve::{Problem, Verdict};

use crate::cell::Span;
use crate::document::{Document, tree};
use crate::tools::roles::TileUsage;

/// A copy of a map that is larger than this is dear to paint beside, so a drag is not followed until it ends.
const FOLLOWED_CELLS: u64 = 200_000;

/// A map as the game would play it.
pub struct Reading {
    /// The document's clock when it was copied.
    clock: u64,
    level: Result<Arc<Level>, String>,
    warnings: Vec<String>,
    thumbnail: Option<Thumbnail>,
}

/// The roles of a whole level, shrunk to the size of a minimap.
pub struct Thumbnail {
    pub size: [usize; 2],
    pub roles: Vec<Roles>,
}

/// What the search has found.
#[derive(Default)]
struct Report {
    clock: u64,
    verdict: Option<Verdict>,
    is_searching: bool,
    route: Vec<Point>,
    /// `None` until the check is finished.
    findings: Option<Findings>,
}

#[derive(Default)]
struct Findings {
    problems: Vec<Problem>,
    unreached: Vec<Span>,
    cut_short: bool,
}

enum News {
    Read(Reading),
    Checked(Report),
}

pub struct LiveCheck {
    maps: Sender<(u64, Map)>,
    news: Receiver<News>,
    /// The clock of the last map that was sent.
    sent: u64,
    reading: Reading,
    thumbnail_is_new: bool,
    report: Report,
    findings: Findings,
    /// The clock of the map that the findings are about.
    finished: Option<u64>,
}

impl LiveCheck {
    /// Understands a map at once, and starts to check it.
    pub fn new(map: &Map) -> (LiveCheck, TileUsage) {
        let (reading, usage) = workers::read(0, map);
        let ((maps, inbox), (outbox, news)) = (channel(), channel());
        workers::start(inbox, outbox, reading.level.clone().ok());
        let (report, findings) = Default::default();
        (
            LiveCheck {
                maps,
                news,
                sent: 0,
                reading,
                thumbnail_is_new: true,
                report,
                findings,
                finished: None,
            },
            usage,
        )
    }

    /// Starts on the document as it now is, unless that has been done.
    pub fn follow(&mut self, document: &Document, is_dragging: bool) {
        let waits = is_dragging
            && (self.reading.clock != self.sent || tree::extent(document.map()).count() > FOLLOWED_CELLS);
        if self.sent != document.clock() && !waits {
            self.sent = document.clock();
            _ = self.maps.send((self.sent, document.map().clone()));
        }
    }

    /// Takes in what the threads have found, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        let mut any = false;
        while let Ok(news) = self.news.try_recv() {
            any = true;
            match news {
                News::Read(reading) => {
                    if reading.level.is_err() {
                        (self.report, self.findings) = Default::default();
                        self.finished = Some(reading.clock);
                    }
                    (self.reading, self.thumbnail_is_new) = (reading, true);
                }
                News::Checked(mut report) if self.reading.level.is_ok() => {
                    if let Some(findings) = report.findings.take() {
                        (self.findings, self.finished) = (findings, Some(report.clock));
                    }
                    self.report = report;
                }
                News::Checked(_) => {}
            }
        }
        any
    }

    /// Whether the check of the latest edit is still going on.
    pub fn is_busy(&self) -> bool {
        self.finished.is_none_or(|clock| clock < self.sent)
    }

    /// Whether the verdict is about the latest edit, and will not change.
    pub fn is_certain(&self) -> bool {
        self.report.clock == self.sent && !self.report.is_searching
    }

    /// The level for a playtest, which cannot wait for the thread.
    pub fn level_now(&self, document: &Document) -> Result<Arc<Level>, String> {
        if self.reading.clock == document.clock() {
            self.reading.level.clone()
        } else {
            workers::read(0, document.map()).0.level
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
