//! The maps that a command line names, each with its game.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rungs_game::content::inspect;
use rungs_shared::game::Assets;

use super::NOT_BEATABLE;
use crate::BAD_INPUT;
use crate::code::{self, MapArgument};
use crate::target::Target;

/// One map to check.
pub(super) struct Subject {
    pub path: PathBuf,
    pub assets: Assets,
    /// Holds a code's files on the disk.
    _argument: Arc<MapArgument>,
}

/// Lists each game's levels in its place, and tells of faults in the games themselves. Gives the status so far.
pub(super) fn list(paths: &[PathBuf], strict: bool) -> (Vec<Subject>, u8) {
    let (mut subjects, mut status) = (Vec::new(), 0);
    for path in paths {
        let opened = || -> Result<_> {
            let argument = code::borrow(path)?;
            let target = Target::of(&argument.path)?;
            Ok((target.assets()?, target, Arc::new(argument)))
        };
        match opened() {
            Ok((assets, target, argument)) => {
                let faults = if matches!(target, Target::Game(_)) { inspect(&assets) } else { Vec::new() };
                faults.iter().for_each(|fault| eprintln!("warning: {fault}"));
                status = status.max(if strict && !faults.is_empty() { NOT_BEATABLE } else { 0 });
                let maps = target.maps(&assets.game).into_iter();
                subjects.extend(maps.map(|path| Subject {
                    path,
                    assets: assets.clone(),
                    _argument: argument.clone(),
                }));
            }
            Err(error) => {
                status = BAD_INPUT;
                eprintln!("error: {error:#}");
            }
        }
    }
    (subjects, status)
}
