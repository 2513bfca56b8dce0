//! The part of `fontdue`'s interface that macroquad calls, for a font with no glyphs.
//!
//! macroquad always loads a font for its own text and widgets, which Rungs does not use. With this in its place,
//! neither that font nor a TrueType reader is built or linked. So macroquad's `draw_text` draws nothing: use a `Pen`.

pub struct Font;

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

impl Font {
    #[inline]
    pub fn from_bytes(_file: &[u8], _settings: FontSettings) -> Result<Font, &'static str> {
        Ok(Font)
    }

    #[inline]
    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    #[inline]
    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }

    #[inline]
    pub fn rasterize(&self, _character: char, _size: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }
}
