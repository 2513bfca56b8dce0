//! Covers a length of any size with frames of one tile.

use crate::graphics::sprites::ART_TILE;

/// The whole and part frames that cover a stretch of the window: where each starts, and how long it is.
pub fn lengths(from: f32, length: f32, window: f32) -> impl Iterator<Item = (f32, f32)> {
    let first = (-from / ART_TILE).max(0.0) as u32;
    let end = (length.min(window + ART_TILE - from) / ART_TILE - 0.001).ceil() as u32;
    (first..end).map(|part| part as f32 * ART_TILE).map(move |at| (at, (length - at).min(ART_TILE)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_frames_in_the_window_are_drawn_of_a_huge_gate() {
        assert_eq!(lengths(5.0, 40.0, 400.0).collect::<Vec<_>>(), [(0.0, 16.0), (16.0, 16.0), (32.0, 8.0)]);
        assert_eq!(lengths(-16_000.0, 1e6, 400.0).count(), 26);
        assert_eq!(lengths(5.0, 0.0, 400.0).count(), 0);
    }
}
