//! The built-in pictures, which a code names and does not hold.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rungs_shared::map::{Files, Image};

use crate::store::{TILESETS, stem};

/// The CRC-32 of each picture that an earlier release put beside new maps.
const RELEASED: [(u32, &str); 1] = [(0x4beb_fccb, "orchard")];

/// The name of the built-in picture in `folder` that an image is a copy of.
pub(super) fn recognise(
    image: &Image,
    folder: &str,
    files: &dyn Files,
    built_in: &dyn Files,
) -> Result<String> {
    let bytes = image.bytes(files).with_context(|| format!("{} cannot be read", image.path.display()))?;
    let is_it = |path: &PathBuf| built_in.read(path).is_ok_and(|own| own == bytes);
    let current = built_in.list(folder.as_ref())?.into_iter().find(is_it).map(|path| stem(&path));
    let released = RELEASED.iter().find(|&&(sum, _)| folder == TILESETS && sum == crc32fast::hash(&bytes));
    let name = current.or(released.map(|&(_, name)| name.to_owned()));
    name.with_context(|| format!("{} is art of its own", image.path.display()))
}

/// The file name and the bytes of a built-in file. A stranger's name is only compared, and never made into a path.
pub(super) fn find(
    name: &str,
    ending: &str,
    folder: &str,
    built_in: &dyn Files,
) -> Result<(PathBuf, Vec<u8>)> {
    let is_it = |path: &PathBuf| stem(path) == name && path.extension().is_some_and(|own| own == ending);
    let path = built_in.list(folder.as_ref())?.into_iter().find(is_it);
    let path = path.with_context(|| format!("it needs art named {name:?}, which a newer Rungs may have"))?;
    Ok((path.file_name().unwrap_or_default().into(), built_in.read(&path)?))
}
