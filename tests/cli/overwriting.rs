//! What a command may and may not write over.

use std::fs;
use std::path::Path;

use crate::{TOWER, beside_tower, rungs, said};

const RECORDED: &str = include_str!("../released/recorded.replay");

/// Runs a command whose last word is a file, which it must refuse for a reason, leaving `kept` as it is.
fn refuses(folder: &Path, command: &str, out: &str, kept: &str, reason: &str) {
    let before = fs::read(folder.join(kept)).ok();
    let arguments: Vec<_> = command.split(' ').chain([out]).collect();
    let (status, _, error) = said(&rungs(folder, &arguments));
    assert!(status == 2 && error.contains(reason), "{command} {out}: {error}");
    assert_eq!(fs::read(folder.join(kept)).ok(), before, "{command} {out}");
}

/// `art.tmx` is the tower with a backdrop, which is to be read from a file of some name.
fn with_backdrop(name: &str) -> tempfile::TempDir {
    let folder = beside_tower();
    let layer = format!(r#"<imagelayer id="9"><image source="{name}"/></imagelayer></map>"#);
    fs::write(folder.path().join("art.tmx"), TOWER.replace("</map>", &layer)).unwrap();
    folder
}

#[test]
fn no_command_writes_over_the_maps_art_by_any_path() {
    let folder = with_backdrop("sky.png");
    let within = |name| folder.path().join(name);
    refuses(folder.path(), "render art.tmx -o", "sky.png", "sky.png", "made of");
    fs::copy("assets/sprites/hero.png", within("sky.png")).unwrap();
    fs::hard_link(within("sky.png"), within("hard.png")).unwrap();
    let whole = within("sky.png").display().to_string();
    let mut spellings = vec!["sky.png", "./sky.png", "new/../sky.png", "hard.png", &whole];
    #[cfg(unix)]
    {
        for (target, link) in [("sky.png", "soft.png"), (".", "here"), ("art.tmx", "page.html")] {
            std::os::unix::fs::symlink(target, within(link)).unwrap();
        }
        spellings.extend(["soft.png", "here/sky.png"]);
        refuses(folder.path(), "export tower.tmx art.tmx -o", "page.html", "art.tmx", "made of");
    }
    for command in
        ["render art.tmx -o", "check art.tmx --picture", "check art.tmx --replay", "play art.tmx --record"]
    {
        spellings.iter().for_each(|out| refuses(folder.path(), command, out, "sky.png", "made of"));
    }
}

#[test]
fn frames_are_not_written_over_numbered_art() {
    let folder = with_backdrop("00003.png");
    fs::copy("assets/sprites/hero.png", folder.path().join("00003.png")).unwrap();
    fs::write(folder.path().join("run"), "right*9").unwrap();
    refuses(folder.path(), "play art.tmx --replay run --frames", ".", "00003.png", "made of");
}

#[test]
fn no_command_writes_over_somebodys_run() {
    let folder = beside_tower();
    for run in [RECORDED, "rungs replay 1\nright*9\n", "right*9 jmup"] {
        for (command, out) in [
            ("check tower.tmx --replay", "run"),
            ("render tower.tmx -o", "run.png"),
            ("export -o", "run.html"),
        ] {
            fs::write(folder.path().join(out), run).unwrap();
            refuses(folder.path(), command, out, out, "somebody recorded");
        }
    }
    refuses(folder.path(), "play tower.tmx --record", "run", "run", "somebody recorded");
    fs::write(folder.path().join("run"), RECORDED).unwrap();
    refuses(folder.path(), "play tower.tmx --replay run --record", "./run", "run", "would replace");
}

#[test]
fn check_replaces_its_own_route_in_silence_until_it_is_edited() {
    let folder = beside_tower();
    for _ in 0..2 {
        let (status, _, error) = said(&rungs(folder.path(), &["check", "tower.tmx", "--replay", "route"]));
        assert_eq!((status, &*error), (0, ""));
    }
    let route = folder.path().join("route");
    fs::write(&route, fs::read_to_string(&route).unwrap() + "jump*5\n").unwrap();
    refuses(folder.path(), "check tower.tmx --replay", "route", "route", "somebody recorded");
}
