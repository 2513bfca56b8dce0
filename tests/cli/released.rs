//! Replays that the last release wrote.

use std::path::Path;

use crate::{rungs, said};

#[test]
fn they_win_at_the_same_tick() {
    for (file, tick) in [("recorded.replay", "450"), ("route.replay", "69")] {
        let (status, out, error) =
            said(&rungs(Path::new("tests/released"), &["sim", "meadow.tmx", "--replay", file]));
        let win = out.lines().find(|line| line.contains("→ WON")).unwrap_or_default();
        assert_eq!((status, win.split_whitespace().next()), (0, Some(tick)), "{out}{error}");
        assert!(!error.contains("map differs"), "{error}");
    }
}
