//! The web runtime that `web/build` makes, and the page that it becomes with a game in it.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use rungs_shared::EDITION;

/// Which of the two builds for browsers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuntimeKind {
    /// Plays levels that are already understood.
    Player,
    /// Reads, edits and checks them too.
    Editor,
}

impl RuntimeKind {
    /// Its page and its program.
    fn files(self) -> [&'static str; 2] {
        match self {
            RuntimeKind::Player => ["page.html", "rungs.wasm"],
            RuntimeKind::Editor => ["editor.html", "editor.wasm"],
        }
    }
}

/// From the folder of the program: a release archive, a checkout's `target/`, and a Unix prefix.
const PLACES: [&str; 4] = ["web", ".", "../web", "../share/rungs/web"];

const HOW_TO_GET_ONE: &str =
    "run `web/build --install` in the source tree of this version, or take `web` from its release archive";

/// The game as built for browsers.
pub struct Runtime {
    pub(super) page: String,
    pub(super) wasm: Vec<u8>,
}

impl Runtime {
    /// The runtime in a given folder or, with none, the one beside this program.
    pub fn find(kind: RuntimeKind, given: Option<&Path>) -> Result<Runtime> {
        let (folder, places) = match given {
            Some(file) if file.is_file() => (file.with_file_name(""), &["."][..]),
            Some(folder) => (folder.to_owned(), &[".", "web"][..]),
            None => (std::env::current_exe()?.canonicalize()?.with_file_name(""), &PLACES[..]),
        };
        let [_, wasm] = kind.files();
        match places.iter().map(|place| folder.join(place)).find(|place| place.join(wasm).is_file()) {
            Some(found) => Runtime::read(kind, &found.components().collect::<PathBuf>()),
            None => bail!("{}: no web runtime ({wasm}) is there: {HOW_TO_GET_ONE}", folder.display()),
        }
    }

    fn read(kind: RuntimeKind, folder: &Path) -> Result<Runtime> {
        let read =
            |name| std::fs::read(folder.join(name)).with_context(|| folder.join(name).display().to_string());
        let [page, wasm] = kind.files().map(read);
        let (page, wasm) = (String::from_utf8(page?).unwrap_or_default(), wasm?);
        // One built from other source would misread the levels, or play them by other rules.
        let is_this_edition = wasm.windows(EDITION.len()).any(|bytes| bytes == EDITION.as_bytes());
        ensure!(
            is_this_edition && page.contains("{{game}}"),
            "{}: this web runtime was not built from the source of Rungs {EDITION}: {HOW_TO_GET_ONE}",
            folder.display()
        );
        Ok(Runtime { page, wasm })
    }

    /// The page with its blanks filled in. The title goes in last, so nothing in it is taken for a blank.
    pub(super) fn page_with(&self, title: &str, icon: &[u8], pack: &[u8]) -> Result<String> {
        let page = self.page.replacen("{{runtime}}", &squeezed(&self.wasm)?, 1);
        let page = page.replacen("{{game}}", &squeezed(pack)?, 1);
        let page = page.replacen("{{icon}}", &base64::engine::general_purpose::STANDARD.encode(icon), 1);
        Ok(page.replacen("{{title}}", &title.replace('&', "&amp;").replace('<', "&lt;"), 1))
    }
}

/// Gzip in base64, which a browser undoes by itself and which cannot end a script element.
fn squeezed(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(base64::engine::general_purpose::STANDARD.encode(gzip.finish()?))
}
