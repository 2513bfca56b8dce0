//! Help, completions, and the commands that write a picture or a page.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use crate::rungs;

const COMMANDS: [&str; 11] =
    ["play", "edit", "init", "test", "new", "info", "sim", "check", "render", "export", "completions"];

fn printed(arguments: &[&str]) -> String {
    let output = rungs(Path::new("."), arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn folder_with_a_map() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(rungs(folder.path(), &["new", "cave.tmx"]).status.success());
    folder
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let completions = printed(&["completions", "fish"]);
    for command in COMMANDS {
        let help = printed(&["help", command]);
        let examples = help.split_once("Example").unwrap_or_default().1;
        assert!(examples.contains(&format!("rungs {command}")), "{help}");
        assert!(completions.contains(&format!("-a \"{command}\"")), "{command}");
    }
}

#[test]
fn it_tells_its_version() {
    assert_eq!(printed(&["--version"]).trim(), concat!("rungs ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_map_is_never_replaced_by_its_picture_or_its_page() {
    let folder = folder_with_a_map();
    for command in ["render", "export"] {
        assert!(
            refusal(rungs(folder.path(), &[command, "cave.tmx", "-o", "cave.tmx"])).contains("must end in")
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_render_says_so_in_one_line() {
    let folder = folder_with_a_map();
    let mut command = Command::new(env!("CARGO_BIN_EXE_rungs"));
    command.current_dir(&folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let message = refusal(command.args(["render", "cave.tmx", "-o", "cave.png"]).output().unwrap());
    assert!(message.contains("no display") && message.lines().count() == 1, "{message}");
}

#[test]
fn the_editors_page_needs_its_own_runtime_and_one_line_says_how_to_get_it() {
    let folder = folder_with_a_map();
    let export = || rungs(folder.path(), &["export", "--editor", "-o", "all.html", "--runtime", "."]);
    let install = |place: &str, [page, wasm]: [&str; 2], edition: &str| {
        fs::create_dir_all(folder.path().join(place)).unwrap();
        fs::write(folder.path().join(place).join(page), "{{game}}").unwrap();
        fs::write(folder.path().join(place).join(wasm), edition).unwrap();
    };
    install(".", ["page.html", "rungs.wasm"], rungs_shared::EDITION);
    let message = refusal(export());
    assert!(message.contains("web/build --install") && message.lines().count() == 1, "{message}");
    install(".", ["editor.html", "editor.wasm"], "an older one");
    install("web", ["editor.html", "editor.wasm"], rungs_shared::EDITION);
    assert_eq!(String::from_utf8_lossy(&export().stderr), "");
    assert!(folder.path().join("all.html").is_file());
}

#[test]
fn export_needs_a_runtime_and_then_writes_one_file() {
    let folder = folder_with_a_map();
    let export = || rungs(folder.path(), &["export", "cave.tmx", "-o", "cave.html", "--runtime", "."]);
    assert!(refusal(export()).contains("web/build"));
    fs::write(folder.path().join("page.html"), "<p> {{game}}").unwrap();
    fs::write(folder.path().join("rungs.wasm"), rungs_shared::EDITION).unwrap();
    assert_eq!(String::from_utf8_lossy(&export().stderr), "");
    let gzip_in_base64 = " H4sI";
    assert!(fs::read_to_string(folder.path().join("cave.html")).unwrap().contains(gzip_in_base64));
}
