//! The members of a cast, cut but not yet on the GPU. An export holds them in this form.

use std::path::Path;

use anyhow::Result;
use rungs_shared::game::Assets;
use rungs_shared::map::Files;
use serde::{Deserialize, Serialize};

use crate::platform::cutting::cut;
use crate::platform::sheet::Sheet;

/// Where an export keeps its cast.
pub const CUT_CAST: &str = "assets/cast.cut";

/// One sprite of the cast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub name: String,
    pub sheet: Sheet,
    pub scale: Option<f32>,
    pub legs: bool,
}

/// A game's own sprites.
#[derive(Debug, Default)]
pub struct Cast {
    pub(crate) members: Vec<Member>,
    /// A sentence for each that was left out, which starts with its file.
    pub faults: Vec<String>,
}

impl Cast {
    /// Cuts each sheet that a game has, or takes those that an export has cut.
    pub fn of(assets: &Assets) -> Cast {
        let packed = assets.read(CUT_CAST.as_ref()).ok().and_then(|bytes| postcard::from_bytes(&bytes).ok());
        let mut cast = Cast { members: packed.unwrap_or_default(), faults: Vec::new() };
        for member in &assets.game.cast {
            match cut(member, assets) {
                Ok(sheet) => {
                    let scale = member.scale.map(|scale| scale as f32);
                    cast.members.push(Member { name: member.name.clone(), sheet, scale, legs: member.legs });
                }
                Err(fault) => {
                    cast.faults.push(format!("{}: {fault:#}", assets.shown(&member.file).display()))
                }
            }
        }
        cast
    }

    /// What an export keeps at [`CUT_CAST`].
    pub fn encode(&self) -> Result<Vec<u8>> {
        Ok(postcard::to_allocvec(&self.members)?)
    }
}

/// Whether a picture is the sheet of a member of the cast.
pub fn is_in_cast(assets: &Assets, picture: &Path) -> bool {
    let mut files = assets.game.cast.iter().map(|member| &member.file);
    files.any(|file| file == picture || *file == picture.with_extension("json"))
}
