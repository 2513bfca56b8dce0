//! Draws egui's meshes with miniquad.

use std::collections::HashMap;

use anyhow::Result;
use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, ImageData, Rect, TextureFilter, TexturesDelta, Vec2};
use macroquad::miniquad::*;

const VERTEX_SHADER: &str = "#version 100
uniform vec2 screen;
attribute vec2 place;
attribute vec2 uv;
attribute vec4 colour;
varying highp vec2 at;
varying lowp vec4 tint;
void main() {
    gl_Position = vec4((place / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    at = uv;
    tint = colour / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D picture;
varying highp vec2 at;
varying lowp vec4 tint;
void main() {
    gl_FragColor = tint * texture2D(picture, at);
}";

pub struct Painter {
    pipeline: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    textures: HashMap<egui::TextureId, TextureId>,
}

fn new_buffer<T>(backend: &mut dyn RenderingBackend, kind: BufferType, length: usize) -> BufferId {
    backend.new_buffer(kind, BufferUsage::Stream, BufferSource::empty::<T>(length))
}

fn fill<T>(backend: &mut dyn RenderingBackend, buffer: &mut BufferId, kind: BufferType, items: &[T]) {
    if backend.buffer_size(*buffer) < size_of_val(items) {
        backend.delete_buffer(*buffer);
        *buffer = new_buffer::<T>(backend, kind, items.len().next_power_of_two());
    }
    backend.buffer_update(*buffer, BufferSource::slice(items));
}

impl Painter {
    pub fn new(backend: &mut dyn RenderingBackend) -> Result<Painter> {
        let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("screen", UniformType::Float2)] };
        let shader = backend.new_shader(
            ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
            ShaderMeta { images: vec!["picture".to_owned()], uniforms },
        )?;
        let attributes =
            [("place", VertexFormat::Float2), ("uv", VertexFormat::Float2), ("colour", VertexFormat::Byte4)];
        // egui's colours are already multiplied by their alpha.
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, under));
        Ok(Painter {
            pipeline: backend.new_pipeline(
                &[BufferLayout::default()],
                &attributes.map(|(name, format)| VertexAttribute::new(name, format)),
                shader,
                PipelineParams { color_blend, ..PipelineParams::default() },
            ),
            vertices: new_buffer::<Vertex>(backend, BufferType::VertexBuffer, 1),
            indices: new_buffer::<u16>(backend, BufferType::IndexBuffer, 1),
            textures: HashMap::new(),
        })
    }

    pub fn paint(
        &mut self,
        backend: &mut dyn RenderingBackend,
        primitives: Vec<ClippedPrimitive>,
        textures: TexturesDelta,
        pixels_per_point: f32,
    ) {
        textures.set.iter().for_each(|(id, delta)| self.upload(backend, *id, delta));
        let screen = Rect::from_min_size(egui::Pos2::ZERO, Vec2::from(window::screen_size()));
        backend.begin_default_pass(PassAction::Nothing);
        backend.apply_pipeline(&self.pipeline);
        backend.apply_uniforms(UniformsSource::table(&<[f32; 2]>::from(screen.size() / pixels_per_point)));
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let (Primitive::Mesh(mesh), clip) = (primitive, (clip_rect * pixels_per_point).intersect(screen))
            else {
                continue;
            };
            let texture = match mesh.texture_id {
                egui::TextureId::User(name) => Some(TextureId::from_raw_id(RawId::OpenGl(name as _))),
                own => self.textures.get(&own).copied(),
            };
            let Some(texture) = texture.filter(|_| clip.is_positive()) else { continue };
            let [left, top, right, bottom] =
                [clip.left(), clip.top(), clip.right(), clip.bottom()].map(|side| side.round() as i32);
            backend.apply_scissor_rect(left, screen.height() as i32 - bottom, right - left, bottom - top);
            for part in mesh.split_to_u16() {
                fill(backend, &mut self.vertices, BufferType::VertexBuffer, &part.vertices);
                fill(backend, &mut self.indices, BufferType::IndexBuffer, &part.indices);
                backend.apply_bindings_from_slice(&[self.vertices], self.indices, &[texture]);
                backend.draw(0, part.indices.len() as i32, 1);
            }
        }
        backend.end_render_pass();
        let freed = textures.free.iter().filter_map(|id| self.textures.remove(id));
        freed.for_each(|texture| backend.delete_texture(texture));
    }

    fn upload(&mut self, backend: &mut dyn RenderingBackend, id: egui::TextureId, delta: &ImageDelta) {
        let bytes: Vec<u8> = match &delta.image {
            ImageData::Color(image) => image.pixels.iter().flat_map(Color32::to_array).collect(),
            ImageData::Font(image) => image.srgba_pixels(None).flat_map(|pixel| pixel.to_array()).collect(),
        };
        let [width, height] = delta.image.size();
        if let Some(([x, y], &texture)) = delta.pos.zip(self.textures.get(&id)) {
            return backend.texture_update_part(texture, x as _, y as _, width as _, height as _, &bytes);
        }
        let filter = match delta.options.magnification {
            TextureFilter::Nearest => FilterMode::Nearest,
            TextureFilter::Linear => FilterMode::Linear,
        };
        let (width, height) = (width as u32, height as u32);
        let params =
            TextureParams { width, height, min_filter: filter, mag_filter: filter, ..Default::default() };
        let old = self.textures.insert(id, backend.new_texture_from_data_and_format(&bytes, params));
        old.into_iter().for_each(|old| backend.delete_texture(old));
    }
}
