//! Plays the piece of music that the user has asked to hear.

use rungs_game::audio::Audio;
use rungs_game::profile::Profile;

use crate::session::Session;

/// The sound device is opened when the first piece is asked for.
#[derive(Default)]
pub struct Jukebox {
    audio: Option<Audio>,
    playing: Option<String>,
}

impl Jukebox {
    pub fn follow(&mut self, session: &Session) {
        if self.playing == session.look.listening {
            return;
        }
        self.playing.clone_from(&session.look.listening);
        let audio = self.audio.get_or_insert_with(|| Audio::open(session.assets()));
        audio.reload(session.assets());
        // Someone who plays with the music off has still asked to hear this.
        let volumes = Profile::open().settings.volumes;
        audio.set_volumes(if volumes.music > 0 { volumes } else { Default::default() });
        audio.music(self.playing.as_deref());
    }
}

/// A page goes on after the editor has closed.
impl Drop for Jukebox {
    fn drop(&mut self) {
        self.audio.iter_mut().for_each(|audio| audio.music(None));
    }
}
