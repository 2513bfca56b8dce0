//! A desktop folder: a copy of this program under a game's name, and the packed game that it plays.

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

/// The game that was exported with this copy of the program, if it is such a copy.
pub fn own_game() -> Result<Option<Campaign>> {
    let program = env::current_exe().and_then(fs::canonicalize);
    let Some(path) = program.ok().map(|it| it.with_file_name("").join(PACK)).filter(|it| it.exists()) else {
        return Ok(None);
    };
    let read = || Pack::decode(fs::read(&path)?.leak());
    Ok(Some(read().with_context(|| path.display().to_string())?.into_campaign()))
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
    let files = [
        (PROGRAM_NAME, name.clone().into_bytes()),
        (PACK, pack.encode()?),
        (LICENCE, include_bytes!("../LICENSE").to_vec()),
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
