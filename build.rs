//! Lists the files of maps/ and assets/ for src/bundle.rs to embed, and gives a Windows program its icon.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut list = String::from("&[\n");
    for folder in ["assets", "maps"].into_iter().filter(|folder| Path::new(folder).exists()) {
        println!("cargo::rerun-if-changed={folder}");
        add(folder, &mut list)?;
    }
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new().set_icon("windows/rungs.ico").compile()?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("embedded.rs"), list + "]\n")
}

fn add(path: &str, list: &mut String) -> io::Result<()> {
    if Path::new(path).is_file() {
        _ = writeln!(
            list,
            "({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),"
        );
        return Ok(());
    }
    let mut names =
        fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.sort();
    // Tiled's session file holds paths of the machine that it was written on.
    let wanted =
        |name: &&str| *name != "source" && !name.starts_with('.') && !name.ends_with(".tiled-session");
    names
        .iter()
        .filter_map(|name| name.to_str())
        .filter(wanted)
        .try_for_each(|name| add(&format!("{path}/{name}"), list))
}
