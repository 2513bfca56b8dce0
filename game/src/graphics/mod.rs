//! Our own pixel art, and the pen that draws it: sprites, text and boxes. Maps are drawn by [`draw`](crate::draw).

pub mod animation;
pub(crate) mod canvas;
pub mod cast;
pub mod font;
pub mod palette;
pub mod pen;
pub mod sprites;
pub mod text;
