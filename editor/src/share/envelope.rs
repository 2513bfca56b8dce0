//! The text of a code: `rungs`, the version, a dot, the deflated level in base64, and its CRC-32 in hex.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use super::format::CodedLevel;

const VERSION: u32 = 1;
const NAME: &str = "rungs";
const CHECKSUM_DIGITS: usize = 8;
const MOST_CHARACTERS: usize = 100_000;
const MOST_INFLATED: usize = 1 << 20;
const DAMAGED: &str = "this code is damaged or cut short. Ask for it again, and copy all of it";

/// With no underscore, which chats take for italics.
const BASE64: GeneralPurpose =
    match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.") {
        Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
        Err(_) => panic!("the letters are distinct"),
    };

/// The version and the rest, without the page before them and what a chat or a mail adds.
fn parts(text: &str) -> Option<(u32, String)> {
    let code = text.rsplit('#').next()?.replace("%0A", "").replace("%0D", "").replace("%20", "");
    let is_added = |letter: char| letter.is_whitespace() || "<>`\"'“”\u{ad}\u{200b}\u{feff}".contains(letter);
    let code = code.replace(is_added, "");
    let (version, rest) = code.strip_prefix(NAME)?.split_once('.')?;
    Some((version.parse().ok()?, rest.trim_end_matches(['.', ',', '!', ')']).to_owned()))
}

/// Whether some text is meant as a code or a link, sound or not, rather than as a file's name.
pub fn is_code(text: &str) -> bool {
    parts(text).is_some_and(|(_, rest)| rest.len() > CHECKSUM_DIGITS && !rest.contains(['/', '\\']))
}

pub(super) fn seal(level: &CodedLevel) -> Result<String> {
    seal_bytes(&postcard::to_stdvec(level)?)
}

pub(super) fn seal_bytes(bytes: &[u8]) -> Result<String> {
    let mut deflated = Vec::new();
    DeflateEncoder::new(bytes, Compression::best()).read_to_end(&mut deflated)?;
    Ok(format!("{NAME}{VERSION}.{}{:08x}", BASE64.encode(&deflated), crc32fast::hash(&deflated)))
}

pub(super) fn open(text: &str) -> Result<CodedLevel> {
    let too_large = "the level is past the limit of a code, which is 100,000 characters or a million cells";
    ensure!(text.len() <= 2 * MOST_CHARACTERS, too_large);
    let (version, rest) = parts(text).context("this is not a level's code, which starts with \"rungs1.\"")?;
    ensure!(version <= VERSION, "this code is from a newer Rungs. Get that one to open it");
    ensure!(rest.len() <= MOST_CHARACTERS, too_large);
    let checked = || {
        let (body, checksum) = rest.split_at_checked(rest.len().checked_sub(CHECKSUM_DIGITS)?)?;
        let deflated = BASE64.decode(body).ok()?;
        (version == VERSION && checksum == format!("{:08x}", crc32fast::hash(&deflated))).then_some(deflated)
    };
    let (deflated, mut bytes) = (checked().context(DAMAGED)?, Vec::new());
    DeflateDecoder::new(&*deflated)
        .take(MOST_INFLATED as u64 + 1)
        .read_to_end(&mut bytes)
        .ok()
        .context(DAMAGED)?;
    ensure!(bytes.len() <= MOST_INFLATED, too_large);
    postcard::from_bytes(&bytes).ok().context(DAMAGED)
}
