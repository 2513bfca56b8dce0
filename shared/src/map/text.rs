//! The bytes of a map's files as text, and back. Like Tiled, we read UTF-8, and UTF-16 after its mark.

use std::borrow::Cow;

use anyhow::{Result, bail};

/// The text, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        bail!("line {line} is not UTF-8 text");
    }
    Ok(text)
}

/// The byte order mark that a file starts with, which may be empty.
pub fn mark(bytes: &[u8]) -> &[u8] {
    &bytes[..encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, length)| length)]
}

/// The mark, then the text in the encoding that it stands for.
pub fn encode<'a>(mark: &[u8], text: impl Into<Cow<'a, str>>) -> Vec<u8> {
    let (mut bytes, text) = (mark.to_vec(), text.into());
    match mark {
        [] => return text.into_owned().into_bytes(),
        [0xff, 0xfe] => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        [0xfe, 0xff] => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend_from_slice(text.as_bytes()),
    }
    bytes
}
