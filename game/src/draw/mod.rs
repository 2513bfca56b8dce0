//! The one map renderer, for play, the editor and `rungs render`.
//!
//! `plan` flattens the layers, `tiles` says where Tiled puts each tile, and `paint` turns them into quads.
//! A `band` keeps what was painted in a scrolling texture, so that a frame is a few copies.

mod band;
mod cache;
mod depiction;
mod gpu;
mod images;
mod paint;
pub mod picture;
mod placeholder;
mod plan;
mod quad;
mod renderer;
#[cfg(test)]
mod tests;
mod tiles;
mod timedemo;

use macroquad::color::Color;
use macroquad::math::{DVec2, Rect};
use rungs_shared::map::Map;

pub(crate) use depiction::{Depictions, Picture, STEADY};
pub(crate) use paint::Guise;
pub use renderer::MapRenderer;
pub use timedemo::timedemo;

/// Which of a map's layers to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    All,
    /// Those that the hero passes in front of.
    Behind,
    /// Those that hide the hero.
    Front,
}

/// A part of a map, and where to draw it under macroquad's current camera.
#[derive(Clone, Copy, Debug)]
pub struct MapView {
    /// The rectangle to fill, in the camera's units.
    pub frame: Rect,
    /// The pixel of the map at the frame's top left corner.
    pub corner: DVec2,
    /// The camera's units to a pixel of the map.
    pub zoom: DVec2,
    /// The time, for animated tiles.
    pub seconds: f64,
    /// Whether layers move by their parallax factors.
    pub parallax: bool,
    /// An opaque colour to fill the frame with first. [`Depth::Front`] ignores it.
    pub background: Option<Color>,
}

impl MapView {
    /// A still view with no parallax and no background.
    pub fn new(frame: Rect, corner: DVec2, zoom: f64) -> MapView {
        MapView { frame, corner, zoom: DVec2::splat(zoom), seconds: 0.0, parallax: false, background: None }
    }
}

/// The colour behind a map: its own, or a dusk blue against which both dark and light tiles show.
pub fn background(map: &Map) -> Color {
    let [red, green, blue, _] = map.background.filter(|colour| colour[3] > 0).unwrap_or([58, 68, 102, 255]);
    Color::from_rgba(red, green, blue, 255)
}
