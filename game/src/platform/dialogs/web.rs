//! The browser's file picker and its downloads. `web/page/dialogs.js` is the other side.

use rungs_shared::map::MemoryFiles;

use crate::platform::page::offered;

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    safe fn pick_files(accept: *const u8, length: usize);
    safe fn is_picking() -> bool;
    /// Offers the name of a picked file, then its bytes, then the next name, until there is nothing left.
    safe fn offer_picked() -> i32;
    safe fn download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
}

pub struct Picker;

impl Picker {
    pub fn open(endings: &[&str]) -> Option<Picker> {
        let accept = endings.iter().map(|ending| format!(".{ending}")).collect::<Vec<_>>().join(",");
        pick_files(accept.as_ptr(), accept.len());
        Some(Picker)
    }

    pub fn poll(&mut self) -> Option<MemoryFiles> {
        if is_picking() {
            return None;
        }
        // SAFETY: the length is that of this offer.
        let next = || unsafe { offered(offer_picked()) };
        let mut files = MemoryFiles::default();
        while let Some((name, bytes)) = next().zip(next()) {
            files.insert(&*String::from_utf8_lossy(&name), bytes);
        }
        Some(files)
    }
}

pub fn hand_over(name: &str, bytes: &[u8]) {
    download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}
