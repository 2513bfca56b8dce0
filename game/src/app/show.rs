//! Runs an [`App`] in the window, with the real keys, pointer and speaker.

use std::ops::ControlFlow;
use std::rc::Rc;

use anyhow::Result;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::window::{next_frame, set_fullscreen};

use super::App;
use super::backdrop::Backdrop;
use super::command::Screen;
use crate::audio::Audio;
use crate::content::LoadedLevel;
use crate::draw::MapRenderer;
use crate::graphics::palette::{INK, NIGHT};
use crate::graphics::pen::Pen;
use crate::graphics::sprites::Sprites;
use crate::menus;
use crate::platform::clock::Instant;
use crate::platform::input::Pointer;
use crate::platform::window::{IdleWait, full_screen};
use crate::play::LONGEST_FRAME;

/// How long a new backdrop takes to come out of the dark.
const DAWN_SECONDS: f32 = 0.3;

/// Runs until the player quits or `each_frame` breaks. The window should be opened full screen if
/// [`App::wants_full_screen`].
pub async fn show(mut app: App, mut each_frame: impl FnMut(&mut App) -> ControlFlow<()>) -> Result<()> {
    prevent_quit();
    let mut sprites = Sprites::load(&app.campaign.assets)?;
    let mut audio = Audio::open(&app.campaign.assets);
    let mut game_version = app.game_version;
    let mut view = AppView::default();
    let (mut pointer, idle) = (Pointer::open(), IdleWait::new());
    let mut asked_for_full_screen = app.wants_full_screen();
    let mut last_update = Instant::now();
    // A frame is drawn before it is shown, so the next can be left out only once one at rest is on show.
    let mut rest_is_shown = false;
    loop {
        let seconds =
            std::mem::replace(&mut last_update, Instant::now()).elapsed().as_secs_f32().min(LONGEST_FRAME);
        let input = app.controls.poll();
        let pointed = pointer.events();
        if !pointed.is_empty() {
            app.stir();
        }
        let action = view.menu.point(Pen::canvas(&sprites), &pointed, seconds);
        let sounds = app.update(seconds, &input, action);
        if let Some(on) = app.full_screen_request.take() {
            set_fullscreen(on);
            asked_for_full_screen = on;
        }
        app.see_full_screen(full_screen(asked_for_full_screen));
        if each_frame(&mut app).is_break() || app.has_quit || is_quit_requested() {
            app.controls.show_touch_buttons(None);
            return Ok(());
        }
        if std::mem::replace(&mut rest_is_shown, app.is_at_rest()) && app.is_at_rest() && idle.rest() {
            continue;
        }
        let useful = app.useful_buttons().filter(|_| app.menus.is_empty());
        app.controls.show_touch_buttons(useful);
        if std::mem::replace(&mut game_version, app.game_version) != game_version {
            match Sprites::load(&app.campaign.assets) {
                Ok(new) => sprites = new,
                Err(error) => app.notify(format!("{error:#}")),
            }
            audio.reload(&app.campaign.assets);
            view.backdrop = None;
        }
        audio.set_volumes(app.profile.settings.volumes);
        sounds.into_iter().for_each(|sound| audio.play(sound));
        view.draw(&mut app, &sprites, seconds);
        let is_over_a_level = app.session.is_some() || matches!(app.menus.last(), Some((Screen::Levels, _)));
        let of_menus = app.campaign.game().music.as_deref().filter(|_| !is_over_a_level);
        audio.music(of_menus.or(view.drawn.as_ref().map(|(loaded, _)| loaded.music())));
        next_frame().await;
    }
}

/// What drawing remembers from one frame to the next.
#[derive(Default)]
struct AppView {
    drawn: Option<(Rc<LoadedLevel>, MapRenderer)>,
    /// With the seconds that it has been up.
    backdrop: Option<(Backdrop, f32)>,
    menu: menus::MenuView,
    has_begun: bool,
}

impl AppView {
    fn draw(&mut self, app: &mut App, sprites: &Sprites, seconds: f32) {
        let pen = Pen::canvas(sprites);
        if let Some(session) = &mut app.session {
            self.backdrop = None;
            let warning = self.prepare(Some(&session.loaded));
            if let Some((loaded, renderer)) = &mut self.drawn {
                session.play.draw(&loaded.map, renderer, sprites, &|name| app.controls.label(name));
            }
            warning.into_iter().for_each(|warning| app.notify(warning));
        } else if std::mem::replace(&mut self.has_begun, true) {
            self.draw_backdrop(app, sprites, seconds);
        } else {
            // The title does not wait for its backdrop, whose shaders take longer than all the rest.
            pen.veil(NIGHT);
        }
        match app.menus.last() {
            Some((screen, menu)) => {
                if !matches!(screen, Screen::Title | Screen::Levels | Screen::Ending) {
                    pen.veil(NIGHT.with_alpha(if app.session.is_some() { 0.6 } else { 0.3 }));
                }
                self.menu.draw(pen, menu, seconds, &app.controls);
            }
            None => self.menu.clear(),
        }
        app.rows_in_sight = self.menu.rows_in_sight(pen).collect();
        if app.curtain > 0.0 && app.profile.settings.calm {
            // Moving stripes flicker.
            pen.veil(INK.with_alpha(app.curtain));
        } else if app.curtain > 0.0 {
            menus::curtain(pen, app.curtain);
        }
        if let Some(text) = app.notice() {
            menus::notice(pen, text);
        }
    }

    fn draw_backdrop(&mut self, app: &App, sprites: &Sprites, seconds: f32) {
        let wanted = Backdrop::of(app);
        let age = match self.backdrop {
            Some((shown, age)) if shown == wanted => age + seconds * app.liveliness(),
            earlier => {
                self.prepare(wanted.load(app).as_ref());
                if earlier.is_some() { 0.0 } else { DAWN_SECONDS }
            }
        };
        self.backdrop = Some((wanted, age));
        let pen = Pen::canvas(sprites);
        match &mut self.drawn {
            Some((loaded, renderer)) => wanted.draw(loaded, renderer, sprites, age.into()),
            None => pen.veil(NIGHT),
        }
        if app.is_at_the_end() {
            menus::fireworks(pen, age);
        }
        if age < DAWN_SECONDS && !app.profile.settings.calm {
            pen.veil(INK.with_alpha(0.5 * (1.0 - age / DAWN_SECONDS)));
        }
    }

    /// Has a renderer ready for a level. A new one may have a warning, such as of a damaged image.
    fn prepare(&mut self, loaded: Option<&Rc<LoadedLevel>>) -> Option<String> {
        if self.drawn.as_ref().map(|(drawn, _)| Rc::as_ptr(drawn)) == loaded.map(Rc::as_ptr) {
            return None;
        }
        self.drawn = loaded.map(|loaded| (Rc::clone(loaded), loaded.renderer()));
        self.drawn.as_ref()?.1.warnings().first().cloned()
    }
}
