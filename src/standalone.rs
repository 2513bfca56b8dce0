//! A desktop folder: a copy of this program under a game's name, and the packed game that it plays.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use rungs_editor::slug;
use rungs_game::content::{Campaign, Pack};
use rungs_game::platform::console;
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::map::Files;

use crate::overwrite::{Guard, Output, is_same_place};

const PACK: &str = "data/game.rungs";
/// Holds the program's name, so that the next export can take it away if the title has changed.
const PROGRAM_NAME: &str = "data/program.txt";
const LICENCE: &str = "data/rungs-licence.txt";
/// The fonts are inside the program, and their licences go wherever it does.
const FONT_LICENCES: (&str, &str) = (
    "data/font-licences.txt",
    concat!(
        include_str!("../assets/fonts/fusion-pixel-10.license.txt"),
        "\n\n",
        include_str!("../assets/fonts/mplus1-light.license.txt"),
        "\n\n",
        include_str!("../assets/fonts/ubuntu-light.license.txt"),
    ),
);
/// Ends an exported program, so that it knows itself for one even when `data` is lost.
const MARK: &[u8] = b"\nexported by rungs\n";

/// The game that was exported with this copy of the program, if it is such a copy.
pub fn own_game() -> Result<Option<Campaign>> {
    let Ok(program) = env::current_exe().and_then(fs::canonicalize) else { return Ok(None) };
    let path = program.with_file_name("").join(PACK);
    if !path.exists() {
        ensure!(
            !is_marked(&program).unwrap_or(false),
            "{PACK} is missing. The folder \"data\" must stay beside this program. If the game came in a zip, \
             unpack all of it first"
        );
        return Ok(None);
    }
    let read = || Pack::decode(fs::read(&path)?.leak());
    Ok(Some(read().with_context(|| path.display().to_string())?.into_campaign()))
}

fn is_marked(program: &Path) -> io::Result<bool> {
    let (mut file, mut end) = (fs::File::open(program)?, [0; MARK.len()]);
    file.seek(SeekFrom::End(-(MARK.len() as i64)))?;
    file.read_exact(&mut end)?;
    Ok(end == MARK)
}

/// Refuses a folder that holds anything but an earlier export.
pub fn allow(folder: &Path) -> Result<()> {
    let is_free = !folder.exists() || Disk.list(folder).is_ok_and(|inside| inside.is_empty());
    ensure!(
        is_free || folder.join(PACK).is_file(),
        "{}: it is there already and is not an exported game. Name a new or empty folder",
        folder.display()
    );
    Ok(())
}

/// Writes the folder, and gives the path of its program.
pub fn write(folder: &Path, mut pack: Pack, guard: &Guard) -> Result<PathBuf> {
    // The folder may be moved, so its place cannot name the progress.
    pack.game.id.get_or_insert_with(|| slug(&pack.game.title));
    let (name, this) = (program_name(&pack.game.title), env::current_exe()?);
    let program = folder.join(&name);
    ensure!(!is_same_place(&program, &this), "{}: this program cannot replace itself", program.display());
    let earlier = fs::read_to_string(folder.join(PROGRAM_NAME)).ok();
    let is_ours = earlier.as_ref() == Some(&name) || !program.exists();
    ensure!(is_ours, "{}: no export wrote this file, so it will not be replaced", program.display());
    let mut copy = fs::read(&this).with_context(|| this.display().to_string())?;
    console::mark_as_windowed(&mut copy);
    if !copy.ends_with(MARK) {
        copy.extend(MARK);
    }
    let files = [
        (PROGRAM_NAME, name.clone().into_bytes()),
        (PACK, pack.encode()?),
        (LICENCE, include_bytes!("../LICENSE").to_vec()),
        (FONT_LICENCES.0, FONT_LICENCES.1.into()),
        (&name, copy),
    ];
    files.iter().try_for_each(|(path, _)| guard.allow(&folder.join(path), Output::Product))?;
    files.iter().try_for_each(|(path, bytes)| disk::write(&folder.join(path), bytes))?;
    fs::set_permissions(&program, this.metadata()?.permissions())?;
    if let Some(old) =
        earlier.filter(|old| Path::new(old).file_name() == Some(old.as_ref())).map(|old| folder.join(old))
        && !same_file::is_same_file(&old, &program).unwrap_or(true)
    {
        fs::remove_file(&old).with_context(|| old.display().to_string())?;
    }
    Ok(program)
}

/// The title, less what some system forbids in a file's name.
fn program_name(title: &str) -> String {
    let allowed = title.chars().filter(|&letter| !letter.is_control() && !r#"/\:*?"<>|"#.contains(letter));
    let name: String = allowed.take(60).collect();
    let name = name.trim_matches([' ', '.']);
    let is_usable = !name.is_empty() && !name.eq_ignore_ascii_case("data");
    format!("{}{}", if is_usable { name } else { "Play" }, env::consts::EXE_SUFFIX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_gives_a_name_inside_the_folder() {
        let names = ["../Moth: Hill?", "???", "Data"].map(program_name);
        assert_eq!(
            names,
            ["Moth Hill", "Play", "Play"].map(|name| name.to_owned() + env::consts::EXE_SUFFIX)
        );
    }
}
