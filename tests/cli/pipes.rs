//! A reader that has gone, as after `| head`.

use std::process::Command;
use std::{fs, io};

use crate::{TOWER, beside_tower};

#[test]
fn a_closed_pipe_changes_no_status_and_stops_no_file() {
    let folder = beside_tower();
    fs::write(folder.path().join("bare.tmx"), TOWER.replace(",2,", ",0,")).unwrap();
    for (arguments, status) in [
        ("check tower.tmx bare.tmx", 1),
        ("check tower.tmx none.tmx", 2),
        ("check tower.tmx --replay route", 0),
        ("check bare.tmx --replay no-route", 1),
        ("sim tower.tmx --input wait*9999 --json", 0),
        ("sim bare.tmx --replay route", 0),
        ("sim tower.tmx --input jmup", 2),
        ("info tower.tmx", 0),
        ("info tower.tmx --json", 0),
        ("new cave.tmx", 0),
        ("completions bash", 0),
        ("--help", 0),
        ("nonsense", 2),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_rungs"));
        command
            .current_dir(&folder)
            .args(arguments.split(' '))
            .stdout(closed.try_clone().unwrap())
            .stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status), "{arguments}");
    }
}
