//! The editor's window: the loop that joins the session, the panels and the game's renderer.

mod adapter;
mod backend;
mod keys;
mod map_display;
mod pictures;
mod playtest;

use std::time::Duration;

use anyhow::Result;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window::dpi_scale;
use macroquad::window::{next_frame, request_new_screen_size, screen_width};
use rungs_game::platform::clock::Instant;
use rungs_game::platform::window::{IdleWait, WindowOptions, open_with};

use crate::commands::{Command, SessionCommand};
use crate::editor::Event;
use crate::session::{Request, Session};
use crate::ui::{Folders, Panels, theme};
use adapter::Adapter;
use map_display::MapDisplay;
use playtest::Playtest;

/// The window's size in points.
const SIZE: [i32; 2] = [1280, 720];
/// How often an idle editor looks at the disk, and how often at a check that is still running.
const IDLE_POLL: Duration = Duration::from_millis(200);
const BUSY_POLL: Duration = Duration::from_millis(5);

/// Opens the window, and returns when the user quits.
pub fn open(session: Session, folders: Folders) -> Result<()> {
    open_with(
        WindowOptions { size: SIZE, ..WindowOptions::titled("rungs editor") },
        run(session, Panels::new(folders)),
    )
}

async fn run(mut session: Session, mut panels: Panels) -> Result<()> {
    prevent_quit();
    // X11 takes the first size in pixels, which on a dense screen leaves no room for the panels.
    if dpi_scale() > 1.0 && screen_width() < SIZE[0] as f32 - 1.0 {
        request_new_screen_size(SIZE[0] as f32, SIZE[1] as f32);
    }
    let (mut adapter, idle) = (Adapter::new(), IdleWait::new());
    theme::apply(adapter.context());
    crate::ui::fonts::add(adapter.context(), &**session.bundle())?;
    let mut display = MapDisplay::new(&mut session)?;
    let mut playtest = None;
    // A frame is drawn before it is shown, so the editor may sleep only over one that shows nothing new.
    let mut is_shown = false;
    loop {
        if is_quit_requested() {
            session.handle(Event::Command(Command::Session(SessionCommand::Quit)));
        }
        playtest.iter_mut().for_each(Playtest::forget_keys);
        let mut is_active = adapter.has_input();
        display.catch_up(&mut session);
        adapter.context().set_pixels_per_point(dpi_scale());
        let (pictures, ends_frame) = (display.pictures(&session), panels.ends_frame(&session));
        // SAFETY: the panels and the session never call macroquad. Their tests run with no window, where it would panic.
        unsafe {
            adapter.run(ends_frame, |context, keys| panels.show(context, &mut session, keys, pictures))
        };
        is_active |= session.poll();
        display.catch_up(&mut session);
        is_active |= display.draw(&mut session);
        adapter.draw();
        match session.request.take() {
            Some(Request::Quit) => return Ok(()),
            Some(Request::Play(level, at)) => {
                let playtest = playtest.get_or_insert_with(|| Playtest::new(&session));
                playtest.run(&mut session, &mut display, &mut adapter, level, at).await;
                is_shown = false;
                continue;
            }
            None => {}
        }
        let due = adapter.next_frame_due();
        is_active |= due.is_some_and(|due| due <= Instant::now());
        is_shown = !is_active && (!is_shown || !wait(&idle, &mut session, due));
        next_frame().await;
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
