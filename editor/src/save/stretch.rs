//! A stretch of a file that is being edited. Most of a big map is never copied until it is written out.

use std::ops::{Deref, Range};
use std::rc::Rc;

/// Cloning it copies no text.
#[derive(Clone, Debug)]
pub enum Stretch<'a> {
    /// In the file as it was opened.
    Read(&'a str),
    Written(Rc<String>),
}

impl<'a> Stretch<'a> {
    pub fn part(&self, range: Range<usize>) -> Stretch<'a> {
        match self {
            Stretch::Read(text) => Stretch::Read(&text[range]),
            Stretch::Written(_) if range.len() == self.len() => self.clone(),
            Stretch::Written(text) => text[range].to_owned().into(),
        }
    }
}

impl Default for Stretch<'_> {
    fn default() -> Self {
        Stretch::Read("")
    }
}

impl From<String> for Stretch<'_> {
    fn from(text: String) -> Self {
        Stretch::Written(Rc::new(text))
    }
}

impl Deref for Stretch<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Stretch::Read(text) => text,
            Stretch::Written(text) => text,
        }
    }
}
