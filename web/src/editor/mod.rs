//! The page that holds the editor too. It goes between the game and the editor, and its address says where it is.

mod address;
mod host;
mod link;

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use rungs_editor::{EditorWindow, Session, Summary};
use rungs_game::app::{self, App};
use rungs_game::content::{Campaign, Pack};
use rungs_game::platform::editing::{PageEvent, PageView, page_events, present};
use rungs_game::platform::page;
use rungs_game::platform::storage::{self, Storage};
use rungs_game::profile::Profile;
use rungs_shared::game::{Assets, Game, SharedFiles};

use crate::runtime;
use address::Place;
use host::PageHost;
use link::Link;

thread_local! {
    static SUMMARY: RefCell<Option<Summary>> = const { RefCell::new(None) };
}

struct Page {
    bundle: SharedFiles,
    storage: Arc<dyn Storage>,
    /// Made at the first edit, so that a link opens sooner.
    editor: Option<EditorWindow>,
}

pub async fn run() -> Result<()> {
    let bundle = Arc::new(Pack::decode(page::game().leak())?.files);
    let mut page = Page { bundle, storage: storage::open(), editor: None };
    runtime::replay_on(page.campaign()?);
    let mut place = Place::in_address();
    loop {
        place.show_in_address();
        place = match place {
            Place::Title => page.play(None).await?,
            Place::Link(code) => page.play(Some(code)).await?,
            edited => page.edit(edited).await?,
        };
    }
}

impl Page {
    fn campaign(&self) -> Result<Campaign> {
        let game = Game::open("maps".as_ref(), &*self.bundle)?;
        Ok(Campaign::new(Assets::all_in(game, self.bundle.clone())))
    }

    /// Runs the game until the player asks for the editor.
    async fn play(&self, code: Option<String>) -> Result<Place> {
        let (campaign, mut profile, next) = (self.campaign()?, Profile::open(), Rc::new(RefCell::new(None)));
        profile.adopt_for(&campaign);
        let host = PageHost { storage: self.storage.clone(), next: next.clone() };
        let mut app = App::new(campaign, profile, Some(Box::new(host)));
        let link = code.and_then(|code| {
            let opened = Link::open(&code, &*self.bundle, &mut app);
            opened.map_err(|cause| app.notify(format!("That link cannot be opened: {cause:#}"))).ok()
        });
        let mut was_in_link = link.is_some();
        let each_frame = |app: &mut App| {
            runtime::note(Some(app));
            let in_play =
                link.as_ref().filter(|link| app.session().is_some_and(|it| it.loaded.map.path == link.key));
            if std::mem::replace(&mut was_in_link, in_play.is_some()) && in_play.is_none() {
                Place::Title.show_in_address();
            }
            present(if in_play.is_some() { &PageView::Shared } else { &PageView::Game });
            if page_events().iter().any(|event| matches!(event, PageEvent::Corner)) {
                next.replace(Some(Place::Editor));
            }
            if let Some(link) = in_play.filter(|_| next.borrow().is_some()) {
                let kept = link.level.keep_in(&*self.storage);
                next.replace(kept.map_err(|cause| app.notify(format!("{cause:#}"))).ok().map(Place::Level));
            }
            if next.borrow().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        app::show(app, each_frame).await?;
        runtime::note(None);
        Ok(next.take().unwrap_or(Place::Title))
    }

    /// Runs the editor until the user goes back to the game.
    async fn edit(&mut self, place: Place) -> Result<Place> {
        let open = |path| Session::open(self.bundle.clone(), self.storage.clone(), None, path, None);
        let mut session = match &place {
            Place::Level(path) => open(Some(path)).or_else(|cause| {
                open(None).map(|mut session| {
                    session.warn(format!("That level cannot be opened in this browser: {cause:#}"));
                    session.greet();
                    session
                })
            })?,
            _ => {
                let mut session = open(None)?;
                session.greet();
                session
            }
        };
        session.page = Some(address::page());
        let window = match &mut self.editor {
            Some(window) => window,
            none => none.insert(EditorWindow::new(&*self.bundle)?),
        };
        let each_frame = |session: &Session| {
            let summary = session.summary();
            let path = summary.path.clone();
            if SUMMARY.replace(Some(summary)).is_some_and(|last| last.path != path) {
                path.map_or(Place::Editor, Place::Level).show_in_address();
            }
        };
        window.edit(session, each_frame).await?;
        SUMMARY.set(None);
        Ok(Place::Title)
    }
}

#[unsafe(no_mangle)]
extern "C" fn rungs_editor() {
    SUMMARY.with_borrow(runtime::answer);
}
