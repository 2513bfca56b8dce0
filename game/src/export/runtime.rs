//! The web runtime that `web/build` makes, and the page that it becomes with a game in it.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use rungs_shared::EDITION;
use rungs_shared::game::Game;
use rungs_shared::map::Files;

use crate::content::icon;
use crate::platform::image::png_encoder;

/// The side of a page's icon, in pixels.
const ICON_SIDE: u32 = 64;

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
        let found = places.iter().map(|place| folder.join(place)).filter(|place| place.join(wasm).is_file());
        // One that an older Rungs left must not hide the right one.
        let read = found.map(|place| Runtime::read(kind, &place.components().collect::<PathBuf>()));
        match read.reduce(|first, next| first.or_else(|fault| next.map_err(|_| fault))) {
            Some(runtime) => runtime,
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

    /// The program.
    pub fn wasm(&self) -> &[u8] {
        &self.wasm
    }

    /// The page under a game's title and icon, with the program and the game's pack as text.
    pub fn filled(&self, game: &Game, files: &dyn Files, [wasm, pack]: [&str; 2]) -> Result<String> {
        let icon = base64::engine::general_purpose::STANDARD.encode(icon_png(game, files)?);
        let title = game.title.replace('&', "&amp;").replace('<', "&lt;");
        let blanks = [("{{title}}", &*title), ("{{icon}}", &icon), ("{{runtime}}", wasm), ("{{game}}", pack)];
        // From the last to the first, so that nothing that has gone in is taken for a blank.
        Ok(blanks.iter().rev().fold(self.page.clone(), |page, (blank, text)| page.replacen(blank, text, 1)))
    }
}

/// Nothing, for a game with no icon.
fn icon_png(game: &Game, files: &dyn Files) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    if let Some(pixels) = icon(game, files, ICON_SIDE) {
        png_encoder(&mut png, [ICON_SIDE; 2]).write_header()?.write_image_data(&pixels)?;
    }
    Ok(png)
}

/// Gzip in base64, which a browser undoes by itself and which cannot end a script element.
pub(super) fn squeezed(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(base64::engine::general_purpose::STANDARD.encode(gzip.finish()?))
}
