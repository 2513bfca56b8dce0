//! Playing the edited map in the editor's own window.

use std::sync::Arc;

use macroquad::input::{KeyCode, is_quit_requested};
use macroquad::window::next_frame;
use rungs_game::audio::Audio;
use rungs_game::controls::Controls;
use rungs_game::platform::clock::Instant;
use rungs_game::platform::editing::{PageEvent, page_events};
use rungs_game::play::Play;
use rungs_game::profile::{Profile, Settings};
use rungs_shared::Level;
use rungs_shared::geometry::Point;

use super::adapter::Adapter;
use super::map_display::MapDisplay;
use crate::commands::{Command, SessionCommand};
use crate::editor::Event;
use crate::session::{PlayedRun, Session};

/// What playtests need and editing does not, so it is made at the first one.
pub struct Playtest {
    controls: Controls,
    audio: Audio,
    settings: Settings,
}

impl Playtest {
    pub fn new(session: &Session) -> Playtest {
        let settings = Profile::open().settings;
        let audio = Audio::open(session.assets());
        Playtest { audio, controls: Controls::new(settings.bindings.clone()), settings }
    }

    /// Drops the keys that were pressed while editing, which are not for the hero.
    pub fn forget_keys(&mut self) {
        self.controls.poll();
    }

    /// Plays until Esc, a win or a request to quit, and leaves the trail in the session.
    pub async fn run(
        &mut self,
        session: &mut Session,
        display: &mut MapDisplay,
        adapter: &mut Adapter,
        level: Arc<Level>,
        at: Option<Point>,
    ) {
        let mut play = Play::new(level, at);
        play.assists = self.settings.assists();
        play.set_hud(self.settings.hud(session.assets().game.hud));
        self.audio.reload(session.assets());
        self.audio.set_volumes(self.settings.volumes);
        play.notify("Playtest. Esc goes back to the editor.");
        let mut last_frame = Instant::now();
        loop {
            next_frame().await;
            session.poll_autosave();
            let input = self.controls.poll();
            self.controls.show_touch_buttons(Some(play.level().useful_buttons()));
            if input.quit || is_quit_requested() {
                session.handle(Event::Command(Command::Session(SessionCommand::Quit)));
                adapter.skip_to(&[]);
                break;
            }
            // Keys after the one that ends the playtest are left for the editor.
            let goes_back = page_events().iter().any(|event| matches!(event, PageEvent::Corner));
            if adapter.skip_to(&[KeyCode::Escape, KeyCode::F5]) || input.pause || goes_back {
                break;
            }
            let seconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f32();
            play.update(seconds, &input.play).iter().for_each(|&cue| self.audio.cue(cue));
            if let Some(outcome) = play.outcome() {
                let (time, keep) = (
                    rungs_game::graphics::text::time(outcome.ticks),
                    Command::Session(SessionCommand::KeepTest),
                );
                session.say(format!("Won in {time}. {} keeps this run as a test.", keep.key_text()));
                if at.is_none() {
                    super::records::note(session, outcome);
                }
                break;
            }
            play.draw(session.editor.map(), &mut display.renderer, &display.sprites, &|action| {
                self.controls.label(action)
            });
        }
        let (level, script, invincible) =
            (play.level().clone(), play.script().clone(), play.run().sim.invincible);
        session.last_run = Some(PlayedRun { level, start: at, script, invincible });
        self.controls.show_touch_buttons(None);
        session.trail = play.trail().collect();
        display.renderer.show_all(session.editor.map());
    }
}
