//! Aseprite's own files, and the JSON that it exports. The player's runtime has neither reader.

mod cels;
mod drawing;
mod file;
mod json;
#[cfg(test)]
mod tests;
mod tone;
#[cfg(test)]
pub(crate) mod writer;

pub use drawing::{Drawing, USUAL_DURATION, check_size};
pub use file::{first_frame, is_aseprite, read};
pub use json::Layout;
