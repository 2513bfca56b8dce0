//! The editor's window: the loop that joins the session, the panels and the game's renderer.

mod adapter;
mod backend;
mod gui;
mod input;
mod jukebox;
mod keys;
mod map_display;
mod page_input;
mod painter;
mod pictures;
mod playtest;
mod records;

use std::time::Duration;

use anyhow::Result;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window::dpi_scale;
use macroquad::window::{next_frame, request_new_screen_size, screen_width};
use rungs_game::platform::clock::Instant;
use rungs_game::platform::editing::{PageView, present, zoom};
use rungs_game::platform::window::{IdleWait, WindowOptions, open_with};
use rungs_shared::map::Files;

use crate::commands::{Command, SessionCommand};
use crate::editor::Event;
use crate::session::{Request, Session};
use crate::ui::{Panels, theme};
use adapter::Adapter;
use map_display::MapDisplay;
use page_input::PageInput;
use playtest::Playtest;

/// The window's size in points.
const SIZE: [i32; 2] = [1280, 720];
/// How often an idle editor looks at the disk, and how often at a check that is still running.
const IDLE_POLL: Duration = Duration::from_millis(200);
const BUSY_POLL: Duration = Duration::from_millis(5);

/// Opens the window, and returns when the user quits.
pub fn open(session: Session) -> Result<()> {
    open_with(WindowOptions { size: SIZE, ..WindowOptions::titled("rungs editor") }, async {
        prevent_quit();
        // X11 takes the first size in pixels, which on a dense screen leaves no room for the panels.
        if dpi_scale() > 1.0 && screen_width() < SIZE[0] as f32 - 1.0 {
            request_new_screen_size(SIZE[0] as f32, SIZE[1] as f32);
        }
        EditorWindow::new(&**session.bundle())?.edit(session, |_| {}).await.map(drop)
    })
}

/// The editor in a window that is open already. A page goes between it and the game.
pub struct EditorWindow {
    adapter: Adapter,
    page: PageInput,
}

impl EditorWindow {
    /// `bundle` has the fonts.
    pub fn new(bundle: &dyn Files) -> Result<EditorWindow> {
        let adapter = Adapter::new()?;
        theme::apply(adapter.context());
        if zoom() > 1.0 {
            // For fingers.
            adapter.context().style_mut(|style| {
                (style.spacing.scroll.bar_width, style.spacing.button_padding.y) = (12.0, 6.0);
                style.interaction.interact_radius = 8.0;
            });
        }
        crate::ui::fonts::add(adapter.context(), bundle)?;
        Ok(EditorWindow { adapter, page: PageInput::default() })
    }

    /// Runs until the user quits, and gives the session back.
    pub async fn edit(
        &mut self,
        mut session: Session,
        mut each_frame: impl FnMut(&Session),
    ) -> Result<Session> {
        let EditorWindow { adapter, page } = self;
        adapter.skip_to(&[]);
        let (mut panels, idle) = (Panels::default(), IdleWait::new());
        let mut display = MapDisplay::new(&mut session)?;
        let (mut playtest, mut jukebox) = (None, jukebox::Jukebox::default());
        // A frame is drawn before it is shown, so the editor may sleep only over one that shows nothing new.
        let mut is_shown = false;
        loop {
            if is_quit_requested() {
                session.handle(Event::Command(Command::Session(SessionCommand::Quit)));
            }
            playtest.iter_mut().for_each(Playtest::forget_keys);
            let mut is_active = adapter.has_input() | page.has_input();
            let mut page_key = page.feed(&mut adapter.egui, &mut session);
            display.catch_up(&mut session);
            let (pictures, ends_frame) = (display.pictures(&session), panels.ends_frame(&session));
            adapter.run(ends_frame, |context, keys| {
                let keys: Vec<_> = keys.iter().copied().chain(page_key.take()).collect();
                panels.show(context, &mut session, &keys, pictures)
            });
            is_active |= session.poll();
            jukebox.follow(&session);
            display.catch_up(&mut session);
            is_active |= display.draw(&mut session);
            adapter.draw();
            each_frame(&session);
            match session.request.take() {
                Some(Request::Quit) => return Ok(session),
                Some(Request::Play(level, at)) => {
                    let playtest = playtest.get_or_insert_with(|| Playtest::new(&session));
                    present(&PageView::Playtest);
                    playtest.run(&mut session, &mut display, adapter, level, at).await;
                    is_shown = false;
                    continue;
                }
                Some(Request::Share) => {
                    session.offer(records::best(&session));
                    is_active = true;
                }
                None => {}
            }
            let due = adapter.next_frame_due();
            is_active |= due.is_some_and(|due| due <= Instant::now());
            is_shown = !is_active && (!is_shown || !wait(&idle, &mut session, due));
            present(&page_view(
                adapter,
                page.has_input(),
                &session,
                if is_shown { due } else { Some(Instant::now()) },
            ));
            next_frame().await;
        }
    }
}

/// A page cannot sleep, so it is told how long it may leave out frames. It wakes at input and at news from outside.
fn page_view(adapter: &Adapter, has_input: bool, session: &Session, due: Option<Instant>) -> PageView {
    let has_timers = session.is_busy() || session.is_keeping() || !session.notices.is_empty();
    let left = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
    let rest = if has_timers { left.min(IDLE_POLL) } else { left };
    PageView::Editor {
        caret: adapter.egui.caret.map(|caret| [caret.left(), caret.top(), caret.height()]),
        has_input,
        rest_ms: rest.as_millis().try_into().unwrap_or(u32::MAX),
        is_at_risk: session.unkept().is_some() || session.has_unsaved_work() && !session.is_keeping(),
    }
}

/// Sleeps until there may be input or something new to show, and says whether it is the latter.
fn wait(idle: &IdleWait, session: &mut Session, due: Option<Instant>) -> bool {
    loop {
        let left = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let may_have_input =
            idle.until_input(left.min(if session.is_busy() { BUSY_POLL } else { IDLE_POLL }));
        let has_news = session.poll() || left.is_zero();
        if has_news || may_have_input {
            return has_news;
        }
    }
}
