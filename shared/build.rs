//! Takes a checksum of this crate's source, for `EDITION`, and says whether it is built for size.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=SOURCE_CHECKSUM={:016x}", checksum(Path::new("src"))?);
    println!("cargo::rustc-check-cfg=cfg(for_size)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "z") {
        println!("cargo::rustc-cfg=for_size");
    }
    Ok(())
}

/// The same on every system, whatever its line endings and the order in which it lists a folder.
fn checksum(path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        return fs::read_dir(path)?
            .try_fold(0, |sum: u64, entry| Ok(sum.wrapping_add(checksum(&entry?.path())?)));
    }
    let source = if path.extension() == Some("rs".as_ref()) { fs::read(path)? } else { Vec::new() };
    let bytes = source.into_iter().filter(|&byte| byte != b'\r');
    Ok(bytes.fold(0, |sum: u64, byte| sum.wrapping_mul(65_599).wrapping_add(byte.into())))
}
