//! Draws sprites, text and boxes in art pixels, straight to the window.
//!
//! Every edge lands on a whole pixel of the display, so pictures are crisp, yet can move by less than one art pixel.

use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::{Color, DrawTextureParams, Rect, Texture2D, Vec2, draw_texture_ex, vec2};

use super::canvas::canvas_scale;
use super::font::{BASELINE, KEY_PADDING, Shape};
use super::palette::{DUSK, INK, NIGHT, PLAIN, SILVER, WHITE};
use super::sprites::{Frame, Icon, SpriteSheet, Sprites};
use super::text::KEY_MARK;
use crate::platform::window::density;

/// Keeps the sampler inside a frame at scales that are not whole.
const INSET: f32 = 1.0 / 64.0;

/// How a picture is turned, stretched and tinted about its pivot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The point of the frame that is put in place, in fractions of its size.
    pub pivot: Vec2,
    /// A negative x mirrors it.
    pub stretch: Vec2,
    /// Radians, clockwise.
    pub angle: f32,
    pub tint: Color,
}

impl Style {
    /// On the middle of its bottom edge.
    pub const STANDING: Style = Style { pivot: vec2(0.5, 1.0), stretch: Vec2::ONE, angle: 0.0, tint: PLAIN };
    /// About its middle.
    pub const CENTRED: Style = Style { pivot: vec2(0.5, 0.5), ..Style::STANDING };
}

/// Draws at one scale, from the window's top left corner.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    sprites: &'a Sprites,
    /// Display pixels to an art pixel.
    scale: Vec2,
    /// Display pixels to one of macroquad's.
    density: f32,
    /// The display pixels that it draws on, if they are more than the window's.
    reach: Vec2,
}

impl<'a> Pen<'a> {
    /// A pen that draws an art pixel as so many pixels of the display.
    pub fn new(sprites: &'a Sprites, scale: Vec2) -> Pen<'a> {
        Pen { sprites, scale, density: dpi_scale(), reach: Vec2::ZERO }
    }

    /// The pen for menus and the HUD.
    pub fn canvas(sprites: &'a Sprites) -> Pen<'a> {
        Pen::new(sprites, Vec2::splat(canvas_scale(screen_size().into(), density())))
    }

    /// The display pixels across one of its own.
    pub fn scale(self) -> f32 {
        self.scale.x
    }

    /// A pen whose pixels are so many times as large.
    pub fn zoomed(self, times: f32) -> Pen<'a> {
        Pen { scale: self.scale * times, ..self }
    }

    /// A pen for a picture of this many pixels, which may be larger than the window.
    pub fn reaching(self, reach: Vec2) -> Pen<'a> {
        Pen { reach, ..self }
    }

    /// A pen for small print, at about two thirds of the size in whole pixels.
    pub fn smaller(self) -> Pen<'a> {
        Pen { scale: (self.scale * 2.0 / 3.0).ceil(), ..self }
    }

    /// The window's size in art pixels.
    pub fn size(self) -> Vec2 {
        (Vec2::from(screen_size()).max(self.reach) / self.scale).floor()
    }

    /// Where another pen's point is for this one.
    pub fn point_of(self, other: Pen, point: Vec2) -> Vec2 {
        point * other.scale / self.scale
    }

    /// What it draws from.
    pub fn sprites(self) -> &'a Sprites {
        self.sprites
    }

    /// The size of a sheet's frames.
    pub fn size_of(self, sheet: SpriteSheet) -> Vec2 {
        self.sprites.size(sheet)
    }

    /// Covers the whole window.
    pub fn veil(self, colour: Color) {
        let size = self.size() + 1.0;
        self.fill(Rect::new(0.0, 0.0, size.x, size.y), colour);
    }

    /// Fills a box.
    pub fn fill(self, rect: Rect, colour: Color) {
        // Only the very middle of the pixel, or a phone's coarse sampling leaves a line along a tall box.
        let (texture, pixel) = self.sprites.source(SpriteSheet::Blank.frame(0, 0));
        self.stretched((texture, grown(pixel, INSET - 0.5)), rect, colour);
    }

    /// Draws the pixels just inside a box.
    pub fn outline(self, Rect { x, y, w, h }: Rect, colour: Color) {
        self.fill(Rect::new(x, y, w, 1.0), colour);
        self.fill(Rect::new(x, y + h - 1.0, w, 1.0), colour);
        self.fill(Rect::new(x, y + 1.0, 1.0, h - 2.0), colour);
        self.fill(Rect::new(x + w - 1.0, y + 1.0, 1.0, h - 2.0), colour);
    }

    /// Fills a box but for its four corner pixels.
    pub fn rounded(self, Rect { x, y, w, h }: Rect, colour: Color) {
        self.fill(Rect::new(x + 1.0, y, w - 2.0, 1.0), colour);
        self.fill(Rect::new(x, y + 1.0, w, h - 2.0), colour);
        self.fill(Rect::new(x + 1.0, y + h - 1.0, w - 2.0, 1.0), colour);
    }

    /// A rounded box with a dark edge inside it.
    pub fn card(self, rect: Rect, colour: Color) {
        self.rounded(rect, INK);
        self.rounded(grown(rect, -1.0), colour);
    }

    /// The dark, framed box that menus and messages are written on.
    pub fn panel(self, rect: Rect) {
        self.card(rect, DUSK);
        self.rounded(grown(rect, -2.0), NIGHT);
    }

    /// A line of square dots `width` across, on the pixel grid of its start.
    pub fn line(self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let steps = (to - from).abs().max_element().round().max(1.0);
        let dot = |step: u32| ((to - from) * step as f32 / steps).round();
        let mut first = Vec2::ZERO;
        // Dots in a row or a column are one box.
        for step in 0..=steps as u32 {
            let (last, next) = (dot(step), dot(step + 1));
            if step == steps as u32 || next.cmpne(first).all() {
                let (corner, size) = (from + first.min(last) - width / 2.0, (last - first).abs() + width);
                self.fill(Rect::new(corner.x, corner.y, size.x, size.y), colour);
                first = next;
            }
        }
    }

    /// Draws part of any texture over a box.
    pub fn stretched(self, source: (&Texture2D, Rect), rect: Rect, tint: Color) {
        let corner = self.snap(rect.point());
        let size = self.snap(rect.point() + rect.size()) - corner;
        self.quad(source, corner, size, tint, DrawTextureParams::default());
    }

    /// Draws a frame by its top left corner.
    pub fn picture(self, frame: Frame, at: Vec2, tint: Color) {
        self.styled(frame, at, Style { pivot: Vec2::ZERO, tint, ..Style::STANDING });
    }

    /// Draws the part of a frame that is within `part`, with that part's top left corner at `at`.
    pub fn cropped(self, frame: Frame, part: Rect, at: Vec2, tint: Color) {
        self.covering(frame, part, Rect::new(at.x, at.y, part.w, part.h), tint);
    }

    /// Stretches the part of a frame that is within `part` over a box.
    pub fn covering(self, frame: Frame, part: Rect, rect: Rect, tint: Color) {
        let (texture, source) = self.sprites.source(frame);
        let density = source.w / self.size_of(frame.sheet).x;
        let part = Rect::new(part.x * density, part.y * density, part.w * density, part.h * density);
        self.stretched(
            (
                texture,
                part.intersect(Rect { x: 0.0, y: 0.0, ..source }).unwrap_or(part).offset(source.point()),
            ),
            rect,
            tint,
        );
    }

    /// Draws a frame with its pivot at a point.
    pub fn styled(self, frame: Frame, at: Vec2, style: Style) {
        let source = self.sprites.source(frame);
        let size = source.1.size() * style.stretch.abs();
        let turned = DrawTextureParams {
            rotation: style.angle,
            pivot: Some(self.snap(at)),
            flip_x: style.stretch.x < 0.0,
            ..DrawTextureParams::default()
        };
        self.quad(source, self.snap(at) - self.snap(size * style.pivot), self.snap(size), style.tint, turned);
    }

    /// Draws an icon by its top left corner.
    pub fn icon(self, icon: Icon, at: Vec2) {
        self.picture(icon.frame(), at, PLAIN);
    }

    /// Writes one line with no shadow.
    pub fn flat_text(self, text: &str, mut at: Vec2, colour: Color) {
        for (part, is_key) in text.split(KEY_MARK).zip([false, true].into_iter().cycle()) {
            if is_key {
                at.x += self.keycap(part, at) + 1.0;
                continue;
            }
            self.sprites.font.each_glyph(part, |glyph| {
                match &glyph.shape {
                    Shape::Blank => {}
                    &Shape::Cell([column, row]) => {
                        self.picture(SpriteSheet::Font.frame(column, row), at, colour)
                    }
                    Shape::Drawn(bitmap, placed) => {
                        let (texture, source) = placed.get_or_init(|| self.sprites.font.upload(bitmap));
                        self.stretched(
                            (texture, *source),
                            bitmap.rect().offset(at + BASELINE * Vec2::Y),
                            colour,
                        );
                    }
                }
                at.x += glyph.advance;
            });
        }
    }

    /// Writes one line from its top left corner, over a shadow.
    pub fn text(self, text: &str, at: Vec2, colour: Color) {
        if !text.contains(KEY_MARK) {
            self.flat_text(text, at + Vec2::ONE, INK.with_alpha(colour.a));
        }
        self.flat_text(text, at, colour);
    }

    /// Writes one line from the middle of its top edge.
    pub fn text_centred(self, text: &str, at: Vec2, colour: Color) {
        self.text(text, at - vec2((self.text_width(text) / 2.0).floor(), 0.0), colour);
    }

    /// The width of one line.
    pub fn text_width(self, text: &str) -> f32 {
        self.sprites.font.width(text)
    }

    /// Breaks text into lines no wider than `width`.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        self.sprites.font.wrap(text, width)
    }

    /// The same in at most so many lines, of which the last may be shortened.
    pub fn wrap_within(self, text: &str, width: f32, most: usize) -> Vec<String> {
        self.sprites.font.wrap_within(text, width, most)
    }

    /// Cuts the middle out of a line that is too wide, as both ends of a name or a path matter.
    pub fn shortened(self, text: &str, width: f32) -> String {
        self.sprites.font.shortened(text, width)
    }

    /// The width of a [`keycap`](Pen::keycap).
    pub fn keycap_width(self, label: &str) -> f32 {
        self.text_width(label) + 2.0 * KEY_PADDING
    }

    /// Draws a key of the keyboard in line with text written at the same height, and gives its width.
    pub fn keycap(self, label: &str, at: Vec2) -> f32 {
        let width = self.keycap_width(label);
        self.card(Rect::new(at.x, at.y - 1.0, width, 14.0), SILVER);
        self.rounded(Rect::new(at.x + 1.0, at.y, width - 2.0, 10.0), WHITE);
        self.flat_text(label, at + vec2(KEY_PADDING, 0.0), INK);
        width
    }

    fn snap(self, point: Vec2) -> Vec2 {
        // Half pixels are common, and must not fall either way with the rounding of what led to them.
        (point * self.scale + 0.51).floor() / self.density
    }

    fn quad(self, source: (&Texture2D, Rect), at: Vec2, size: Vec2, tint: Color, turned: DrawTextureParams) {
        let params =
            DrawTextureParams { dest_size: Some(size), source: Some(grown(source.1, -INSET)), ..turned };
        draw_texture_ex(source.0, at.x, at.y, tint, params);
    }
}

/// A box with a margin added all round. A negative one shrinks it.
pub fn grown(rect: Rect, margin: f32) -> Rect {
    Rect::new(rect.x - margin, rect.y - margin, rect.w + 2.0 * margin, rect.h + 2.0 * margin)
}
