//! Layers that scroll together, painted once into a texture and copied from there in each frame.

use std::ops::Range;

use macroquad::math::{DVec2, I64Vec2, Vec2};

use super::cache::{CHUNK, Slots};
use super::gpu::{Blend, Canvas, Gpu, Shading, Surface};
use super::images::Images;
use super::paint::{Brush, Painter, Stroke};
use super::plan::DrawnLayer;
use super::quad::{Block, Extent, Quad, Tint, UNTINTED};

/// Splits some layers into the runs that can share a texture.
pub fn runs(drawn_layers: &[DrawnLayer], of: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let together = |a: &DrawnLayer, b: &DrawnLayer| {
        a.style.parallax == b.style.parallax && a.style.blend == Blend::Over && b.style.blend == Blend::Over
    };
    drawn_layers[of.clone()].chunk_by(together).scan(of.start, |start, run| {
        let range = *start..*start + run.len();
        *start = range.end;
        Some(range)
    })
}

/// Everything but the map itself that decides what a band's texture holds.
#[derive(Clone, Default, PartialEq)]
pub struct Recipe {
    pub drawn_layers: Range<usize>,
    /// Screen pixels to a pixel of the map.
    pub scale: DVec2,
    /// An opaque colour under the layers.
    pub ground: Option<Tint>,
}

/// How tiles are shaded at a scale.
pub fn shading(scale: DVec2) -> Shading {
    if scale.min_element() < 1.0 { Shading::Averaged } else { Shading::Crisp }
}

/// A run of layers and the texture that remembers them.
pub struct Band {
    recipe: Recipe,
    slots: Slots,
    canvas: Canvas,
}

impl Band {
    pub fn for_view(pixels: I64Vec2) -> Band {
        let slots = Slots::for_view(pixels);
        Band { recipe: Recipe::default(), canvas: Canvas::new(slots.size() * CHUNK), slots }
    }

    pub fn fits(&self, pixels: I64Vec2) -> bool {
        let spare = self.canvas.size - pixels - CHUNK;
        spare.min_element() >= 0 && spare.max_element() < 8 * CHUNK
    }

    pub fn follow(&mut self, recipe: Recipe) {
        if self.recipe != recipe {
            self.recipe = recipe;
            self.forget_all();
        }
    }

    pub fn forget_all(&mut self) {
        self.slots.forget_all();
    }

    /// Notes that a part of a layer has changed. `extent` has the layer's offset in it.
    pub fn forget(&mut self, drawn: usize, extent: Extent) {
        if self.recipe.drawn_layers.contains(&drawn) {
            self.slots.forget(extent.covering(self.recipe.scale).squares(CHUNK));
        }
    }

    /// Paints at most `most` of the chunks that `view` lacks, and says whether it came to the end of them.
    pub fn paint(
        &mut self,
        view: Block,
        most: usize,
        drawn_layers: &[DrawnLayer],
        images: &Images,
        painter: &mut Painter,
        gpu: &mut Gpu,
    ) -> bool {
        let stale = self.slots.stale(view.squares(CHUNK), painter.now, most);
        for &chunks in &stale {
            self.slots.claim(chunks, self.recipe.ground.is_some());
            let slots = self.slots.place(chunks);
            let surface = self.canvas.surface(slots.times(CHUNK));
            let mut batch = gpu
                .batch(surface, shading(self.recipe.scale), Blend::Over)
                .cleared(self.recipe.ground.unwrap_or_default());
            let stroke = |stroke: Stroke| {
                self.slots.ink(stroke.covers.squares(CHUNK).moved(slots.min), stroke.expires);
                batch.add(stroke.page.id(), &stroke.quad);
            };
            let mut brush = Brush::new(images, self.recipe.scale, chunks.times(CHUNK), stroke);
            for drawn in &drawn_layers[self.recipe.drawn_layers.clone()] {
                painter.layer(drawn, &mut brush);
            }
        }
        stale.iter().map(|chunks| chunks.size().element_product() as usize).sum::<usize>() < most
    }

    /// Copies `view`, in pixels of the scaled map, to a surface of that size.
    pub fn show(&self, view: Block, surface: Surface, blend: Blend, gpu: &mut Gpu) {
        let blend = if self.recipe.ground.is_some() { Blend::Replace } else { blend };
        let mut batch = gpu.batch(surface, Shading::Copy, blend);
        for chunks in self.slots.inked(view.squares(CHUNK)) {
            let (from, to) = (self.slots.place(chunks).times(CHUNK), chunks.times(CHUNK).moved(-view.min));
            let source = [from.min, from.max].map(|corner| corner.as_vec2() / self.canvas.size.as_vec2());
            let (min, max) = (to.min.as_vec2(), to.max.as_vec2());
            let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
            batch.add(self.canvas.texture, &Quad::new(corners, source, Vec2::ZERO, UNTINTED));
        }
    }
}
