//! Textures that fill with glyphs as they are first shown, so that a line of text is still one draw call.

use macroquad::prelude::{FilterMode, Image, Rect, Texture2D};

use crate::platform::fonts::Bitmap;

const SIDE: u16 = 512;
/// White with no alpha, so that a smooth edge does not darken.
const CLEAR: [u8; 4] = [255, 255, 255, 0];

/// The page that is being filled with crisp glyphs, and the one for smooth glyphs. A glyph keeps its page alive.
#[derive(Default)]
pub struct GlyphPages([Option<Page>; 2]);

struct Page {
    texture: Texture2D,
    /// Where the next glyph goes, and the bottom of the row that it is in.
    next: [u16; 2],
    bottom: u16,
}

impl GlyphPages {
    /// Puts a glyph on the GPU, and says where.
    pub fn add(&mut self, bitmap: &Bitmap) -> (Texture2D, Rect) {
        let (is_smooth, [width, height]) = (bitmap.detail > 1, bitmap.size);
        let open = &mut self.0[usize::from(is_smooth)];
        let (page, [x, y]) = loop {
            let page = open.get_or_insert_with(|| Page::new(is_smooth));
            match page.reserve(width + 1, height + 1) {
                Some(corner) => break (&*page, corner),
                None => *open = None,
            }
        };
        let bytes = bitmap.ink.iter().flat_map(|&ink| [255, 255, 255, ink]).collect();
        let image = Image { bytes, width, height };
        page.texture.update_part(&image, x.into(), y.into(), width.into(), height.into());
        (page.texture.clone(), Rect::new(x.into(), y.into(), width.into(), height.into()))
    }
}

impl Page {
    fn new(is_smooth: bool) -> Page {
        let texture = Texture2D::from_rgba8(SIDE, SIDE, &CLEAR.repeat(usize::from(SIDE).pow(2)));
        texture.set_filter(if is_smooth { FilterMode::Linear } else { FilterMode::Nearest });
        Page { texture, next: [1, 1], bottom: 1 }
    }

    fn reserve(&mut self, width: u16, height: u16) -> Option<[u16; 2]> {
        let [x, y] = if self.next[0] + width > SIDE { [1, self.bottom] } else { self.next };
        (self.next, self.bottom) = ([x + width, y], self.bottom.max(y + height));
        (self.bottom <= SIDE).then_some([x, y])
    }
}
