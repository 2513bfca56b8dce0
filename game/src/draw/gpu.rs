//! Textured quads on the graphics card. Every colour here has its alpha premultiplied.

use macroquad::math::{DVec2, I64Vec2, Rect, Vec2, vec2, vec3};
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, BufferId, BufferSource, BufferType, BufferUsage, Equation,
    FilterMode, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderId, ShaderMeta,
    ShaderSource, TextureId, TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};
use macroquad::window::get_internal_gl;

use super::quad::{Block, Quad, Tint, Vertex};

/// The most quads in one upload. WebGL 1 has only 16-bit indices.
const BATCH: usize = 4096;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec4 source;
uniform vec4 to_clip;
varying vec4 at;
void main() {
    at = source;
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
}";

const FRAGMENT_PRELUDE: &str = "#version 100
precision highp float;
uniform sampler2D image;
uniform vec4 tint;
varying vec4 at;
// Tiled tints a part-clear pixel as if white were behind it.
vec4 texel(vec2 shift) {
    vec4 own = texture2D(image, at.xy + shift);
    vec4 whitened = vec4(own.rgb + 1.0 - own.a, 1.0) * own.a;
    return tint.rgb == tint.aaa ? own : whitened;
}
";

/// How a pixel gets its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shading {
    /// The nearest texel, as it is.
    Copy,
    /// The nearest texel, tinted.
    Crisp,
    /// The mean of four texels, tinted, so that a shrunken map does not turn to noise.
    Averaged,
}

impl Shading {
    fn colour(self) -> &'static str {
        match self {
            Shading::Copy => "texture2D(image, at.xy)",
            Shading::Crisp => "tint * texel(vec2(0.0))",
            Shading::Averaged => {
                "tint * 0.25 * (texel(at.zw) + texel(-at.zw) + texel(vec2(at.z, -at.w)) + texel(vec2(-at.z, at.w)))"
            }
        }
    }
}

/// How a colour is put on what is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Replace,
    Over,
    Add,
    Multiply,
    Screen,
}

impl Blend {
    fn params(self) -> PipelineParams {
        use BlendFactor::{One, OneMinusValue, Value};
        let add = |source, target| Some(BlendState::new(Equation::Add, source, target));
        let uncovered = OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = match self {
            Blend::Replace => None,
            Blend::Over => add(One, uncovered),
            Blend::Add => add(One, One),
            Blend::Multiply => add(Value(BlendValue::DestinationColor), uncovered),
            Blend::Screen => add(One, OneMinusValue(BlendValue::SourceColor)),
        };
        PipelineParams {
            color_blend,
            alpha_blend: color_blend.and(add(One, uncovered)),
            ..Default::default()
        }
    }
}

fn with_gl<T>(call: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the window has one thread, and no caller reaches into macroquad while it holds the context.
    call(unsafe { get_internal_gl() }.quad_context)
}

/// A texture that can be drawn on.
pub struct Canvas {
    pass: RenderPass,
    pub texture: TextureId,
    pub size: I64Vec2,
}

impl Canvas {
    pub fn new(size: I64Vec2) -> Canvas {
        with_gl(|gl| {
            let texture = gl.new_render_texture(TextureParams {
                width: size.x as u32,
                height: size.y as u32,
                min_filter: FilterMode::Nearest,
                mag_filter: FilterMode::Nearest,
                ..Default::default()
            });
            Canvas { pass: gl.new_render_pass(texture, None), texture, size }
        })
    }

    /// A part of it, whose top left pixel is (0, 0) to the quads drawn there.
    pub fn surface(&self, part: Block) -> Surface {
        Surface::new(Some(self.pass), self.size.as_vec2(), part.min.as_vec2(), part.max.as_vec2())
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        with_gl(|gl| {
            gl.delete_render_pass(self.pass);
            // Makes miniquad forget the texture's name, which the driver may hand out again.
            gl.commit_frame();
        });
    }
}

/// A rectangle of pixels to draw in, on the window or on a texture.
#[derive(Clone, Copy)]
pub struct Surface {
    pass: Option<RenderPass>,
    to_clip: [f32; 4],
    scissor: [i32; 4],
}

impl Surface {
    fn new(pass: Option<RenderPass>, target_size: Vec2, top_left: Vec2, bottom_right: Vec2) -> Surface {
        let step = (bottom_right - top_left).signum() * 2.0 / target_size;
        let start = top_left * 2.0 / target_size - 1.0;
        let (corner, size) =
            (top_left.min(bottom_right).as_ivec2(), (bottom_right - top_left).abs().as_ivec2());
        Surface {
            pass,
            to_clip: [step.x, step.y, start.x, start.y],
            scissor: [corner.x, corner.y, size.x, size.y],
        }
    }

    /// The pixels of `frame` under macroquad's current camera, and the pixels in one of that camera's units.
    /// What macroquad has queued is drawn first.
    pub fn under_camera(frame: Rect) -> (Surface, DVec2) {
        // SAFETY: the window has one thread, and the context is let go before anything else asks for it.
        let mut macroquad = unsafe { get_internal_gl() };
        macroquad.flush();
        let (gl, pass) = (macroquad.quad_context, macroquad.quad_gl.get_active_render_pass());
        let target_size = pass.map_or(miniquad::window::screen_size().into(), |pass| {
            let (width, height) = gl.texture_size(gl.render_pass_texture(pass));
            vec2(width as f32, height as f32)
        });
        let camera = macroquad.quad_gl.get_projection_matrix();
        let pixel =
            |x, y| ((camera.transform_point3(vec3(x, y, 0.0)).truncate() + 1.0) / 2.0 * target_size).round();
        let density = (vec2(camera.x_axis.x, camera.y_axis.y).abs() * target_size / 2.0).as_dvec2();
        let surface =
            Surface::new(pass, target_size, pixel(frame.x, frame.y), pixel(frame.right(), frame.bottom()));
        // Rounding takes out the matrix's error, so that a whole zoom stays whole.
        (surface, (density * 65536.0).round() / 65536.0)
    }

    pub fn size(&self) -> I64Vec2 {
        I64Vec2::new(self.scissor[2].into(), self.scissor[3].into())
    }
}

/// Quads that share a texture and a tint, from `first` to the next run's.
struct DrawCall {
    texture: TextureId,
    tint: Tint,
    first: usize,
}

/// The buffers and shaders. A shader is compiled when it is first used.
pub struct Gpu {
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    pipelines: Vec<((Shading, Blend), ShaderId, Pipeline)>,
    quads: Vec<[Vertex; 4]>,
    runs: Vec<DrawCall>,
}

impl Gpu {
    pub fn new() -> Gpu {
        let indices: Vec<u16> =
            (0..BATCH as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|n| quad * 4 + n)).collect();
        let (vertices, indices) = (BufferSource::empty::<Vertex>(4 * BATCH), BufferSource::slice(&indices));
        with_gl(|gl| Gpu {
            vertex_buffer: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices),
            index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            pipelines: Vec::new(),
            quads: Vec::new(),
            runs: Vec::new(),
        })
    }

    /// Starts drawing on a surface. What is added is drawn by the time that the batch is dropped.
    pub fn batch(&mut self, surface: Surface, shading: Shading, blend: Blend) -> Batch<'_> {
        let known = self.pipelines.iter().find(|(key, ..)| *key == (shading, blend));
        let pipeline = known.map(|&(.., pipeline)| pipeline).unwrap_or_else(|| self.compile(shading, blend));
        Batch { gpu: self, surface, pipeline, clear: None }
    }

    fn compile(&mut self, shading: Shading, blend: Blend) -> Pipeline {
        let fragment = format!("{FRAGMENT_PRELUDE} void main() {{ gl_FragColor = {}; }}", shading.colour());
        let uniforms = ["to_clip", "tint"].map(|name| UniformDesc::new(name, UniformType::Float4)).to_vec();
        let meta = ShaderMeta { images: vec!["image".into()], uniforms: UniformBlockLayout { uniforms } };
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("source", VertexFormat::Float4),
        ];
        with_gl(|gl| {
            let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: &fragment };
            let shader = gl.new_shader(source, meta).expect("the shaders are plain GLSL 100");
            let pipeline = gl.new_pipeline(&[Default::default()], &attributes, shader, blend.params());
            self.pipelines.push(((shading, blend), shader, pipeline));
            pipeline
        })
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        with_gl(|gl| {
            gl.delete_buffer(self.vertex_buffer);
            gl.delete_buffer(self.index_buffer);
            for &(_, shader, pipeline) in &self.pipelines {
                gl.delete_pipeline(pipeline);
                gl.delete_shader(shader);
            }
        });
    }
}

/// Quads on their way to one surface.
pub struct Batch<'a> {
    gpu: &'a mut Gpu,
    surface: Surface,
    pipeline: Pipeline,
    clear: Option<Tint>,
}

impl Batch<'_> {
    /// Fills the surface with a colour before any quad.
    pub fn cleared(mut self, colour: Tint) -> Self {
        self.clear = Some(colour);
        self
    }

    #[inline]
    pub fn add(&mut self, texture: TextureId, quad: &Quad) {
        if self.gpu.quads.len() == BATCH {
            self.flush();
        }
        let Gpu { quads, runs, .. } = self.gpu;
        if runs.last().is_none_or(|run| run.texture != texture || run.tint != quad.tint) {
            runs.push(DrawCall { texture, tint: quad.tint, first: quads.len() });
        }
        quads.push(quad.vertices);
    }

    fn flush(&mut self) {
        let Gpu { vertex_buffer, index_buffer, quads, runs, .. } = self.gpu;
        if quads.is_empty() && self.clear.is_none() {
            return;
        }
        with_gl(|gl| {
            let [x, y, width, height] = self.surface.scissor;
            gl.begin_pass(self.surface.pass, PassAction::Nothing);
            gl.apply_pipeline(&self.pipeline);
            gl.apply_scissor_rect(x, y, width, height);
            if let Some(colour) = self.clear.take() {
                gl.clear(Some(colour.into()), None, None);
            }
            gl.buffer_update(*vertex_buffer, BufferSource::slice(quads));
            for (index, run) in runs.iter().enumerate() {
                let end = runs.get(index + 1).map_or(quads.len(), |next| next.first);
                gl.apply_bindings_from_slice(&[*vertex_buffer], *index_buffer, &[run.texture]);
                gl.apply_uniforms(UniformsSource::table(&[self.surface.to_clip, run.tint]));
                gl.draw(6 * run.first as i32, 6 * (end - run.first) as i32, 1);
            }
            gl.end_render_pass();
        });
        quads.clear();
        runs.clear();
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
