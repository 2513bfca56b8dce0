//! What a menu's row can ask for.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    Title,
    Levels,
    Folder(PathBuf),
    Pause,
    Results,
    Ending,
    Credits,
    Settings,
    Controls,
}

/// Which level: one of the campaign, or a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum LevelId {
    Campaign(usize),
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Puts a menu over this one.
    Open(Screen),
    /// Closes this menu.
    Back,
    /// Ends play, and goes to a screen by way of the title.
    Leave(Screen),
    Start(LevelId),
    Restart,
    EditThis,
    EditNew,
    Set(Setting),
    Rebind,
    ResetKeys,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Sounds,
    Music,
    FullScreen,
    Ghost,
    Speed,
    Invincible,
    Calm,
    Stance,
}
