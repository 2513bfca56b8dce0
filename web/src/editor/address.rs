//! What follows the `#` in the page's address, so that a reload comes back to the same level.

use std::path::PathBuf;

use rungs_game::platform::page::offered;

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    safe fn address_offer() -> i32;
    safe fn address_offer_page() -> i32;
    safe fn address_show(text: *const u8, length: usize);
}

const EDIT: &str = "edit";

/// The page's own address, without that part.
pub fn page() -> String {
    // SAFETY: the length is that of this offer.
    String::from_utf8_lossy(&unsafe { offered(address_offer_page()) }.unwrap_or_default()).into_owned()
}

/// Where in the page the user is.
#[derive(Clone)]
pub enum Place {
    Title,
    /// Playing the level of a code.
    Link(String),
    /// Editing a map that has no file yet.
    Editor,
    /// Editing a level of the library.
    Level(PathBuf),
}

impl Place {
    pub fn in_address() -> Place {
        // SAFETY: the length is that of this offer.
        let text = unsafe { offered(address_offer()) }.unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        match text.strip_prefix(EDIT) {
            Some("") => Place::Editor,
            Some(path) if path.starts_with('/') => Place::Level(path.into()),
            _ if text.is_empty() => Place::Title,
            _ => Place::Link(text.into_owned()),
        }
    }

    pub fn show_in_address(&self) {
        let text = match self {
            Place::Title => String::new(),
            Place::Link(code) => code.clone(),
            Place::Editor => EDIT.to_owned(),
            Place::Level(path) => format!("{EDIT}{}", path.display()),
        };
        address_show(text.as_ptr(), text.len());
    }
}
