//! Files that are made from the code's tables.

use std::fs;
use std::path::Path;

pub const REMAKE: &str = "REWRITE_DOCS=1 cargo test --test cli made_from";

/// Checks that a file of the project is what `remade` makes of it, or rewrites it if `REWRITE_DOCS` is set.
pub fn keep_up_to_date(file: &str, remade: impl FnOnce(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let text = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    let wanted = remade(&text);
    if text != wanted {
        assert!(std::env::var_os("REWRITE_DOCS").is_some(), "{file} is out of date. Run {REMAKE}");
        fs::write(path, wanted).unwrap();
    }
}
