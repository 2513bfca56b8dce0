//! Our own pictures, packed into one texture so that a whole scene is one draw call.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{Rgba, RgbaImage, imageops};
use macroquad::prelude::{FilterMode, Rect, Texture2D, Vec2, vec2};
use rungs_shared::level::{CLASSES, Class, Look};
use rungs_shared::map::Files;

use super::animation::{self, HERO_FRAME};
use super::font::Font;
use crate::platform;

/// The art pixels along one tile.
pub const ART_TILE: f32 = 16.0;

/// The longest side of a texture that every GPU takes.
const LONGEST_SIDE: u32 = 4096;

/// Expands the list into [`SpriteSheet`] and `FILES`.
macro_rules! sheets {
    ($($sheet:ident $name:literal $frame:expr;)*) => {
        /// A picture in `assets/sprites`, cut into equal frames.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SpriteSheet {
            $($sheet,)*
            /// The hero in pale greys, ready to be tinted.
            Ghost,
            /// One white pixel, which fills shapes without a change of texture.
            Blank,
            /// The picture that has the name of a class.
            Of(Class),
        }

        /// The sheets that belong to no class, each with its file's name and its frame size.
        const FILES: &[(SpriteSheet, &str, Option<[u16; 2]>)] = &[$((SpriteSheet::$sheet, $name, $frame)),*];

        impl SpriteSheet {
            /// Its place in the atlas.
            fn index(self) -> usize {
                enum Listed { $($sheet,)* Ghost, Blank, Classes }
                match self {
                    $(SpriteSheet::$sheet => Listed::$sheet as usize,)*
                    SpriteSheet::Ghost => Listed::Ghost as usize,
                    SpriteSheet::Blank => Listed::Blank as usize,
                    SpriteSheet::Of(class) => Listed::Classes as usize + class as usize,
                }
            }
        }
    };
}

// A sheet with no frame size is one frame, of any size.
sheets! {
    Hero "hero" Some([HERO_FRAME; 2]);
    Ladders "ladders" Some([16, 16]);
    Carried "carried" None;
    Cracked "cracked" Some([16, 16]);
    Pool "pool" Some([16, 16]);
    Spray "spray" Some([8, 8]);
    Wheel "wheel" Some([8, 8]);
    Dock "dock" Some([32, 16]);
    Particles "particles" Some([8, 8]);
    Icons "icons" Some([12, 12]);
    Font "font" Some(Font::CELL);
    Logo "logo" None;
}

/// Every sheet that is read from a file.
fn files() -> impl Iterator<Item = (SpriteSheet, String, Option<[u16; 2]>)> {
    let drawn = CLASSES.iter().filter(|about| !matches!(about.look, Look::Unseen | Look::Hero));
    let of_classes = drawn.map(|about| (SpriteSheet::Of(about.class), about.name, Some(about.frame)));
    let all = FILES.iter().copied().chain(of_classes);
    all.map(|(sheet, name, frame)| (sheet, format!("assets/sprites/{name}.png"), frame))
}

/// One frame of a [`SpriteSheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub sheet: SpriteSheet,
    pub column: u32,
    pub row: u32,
}

impl SpriteSheet {
    /// One of its frames.
    pub const fn frame(self, column: u32, row: u32) -> Frame {
        Frame { sheet: self, column, row }
    }
}

impl Frame {
    /// The frame by which a class is known.
    pub fn portrait(class: Class) -> Option<Frame> {
        let sheet = SpriteSheet::Of(class);
        match class.about().look {
            Look::Unseen => None,
            Look::Hero => Some(SpriteSheet::Hero.frame(0, 0)),
            Look::Stepladder | Look::Socket => Some(sheet.frame(0, 0)),
            Look::Lamp(_) | Look::Shutter | Look::Platform => Some(sheet.frame(1, 0)),
            Look::Standing(_) | Look::Pickup(_) | Look::Pad | Look::Handle | Look::Walker | Look::Dock => {
                Some(sheet.frame(0, 0))
            }
        }
    }
}

/// The frames of [`SpriteSheet::Icons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Coin,
    Clock,
    Skull,
    Lock,
    Star,
    Tick,
    Ladder,
    Pointer,
}

impl Icon {
    /// Its picture.
    pub const fn frame(self) -> Frame {
        SpriteSheet::Icons.frame(self as u32, 0)
    }
}

/// Every [`SpriteSheet`], on the GPU.
pub struct Sprites {
    texture: Texture2D,
    first_frames: Vec<Rect>,
    pub(super) font: Font,
}

impl Sprites {
    /// Reads `assets/sprites`. It needs the window to be open.
    pub fn load(files: &dyn Files) -> Result<Sprites> {
        let Atlas { image, first_frames, font } = Atlas::pack(files)?;
        let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image);
        texture.set_filter(FilterMode::Nearest);
        Ok(Sprites { texture, first_frames, font })
    }

    /// The texture, and the pixels of it that hold a frame.
    pub fn source(&self, frame: Frame) -> (&Texture2D, Rect) {
        let first = self.first_frames[frame.sheet.index()];
        (&self.texture, first.offset(first.size() * vec2(frame.column as f32, frame.row as f32)))
    }

    /// The size of a sheet's frames, in art pixels.
    pub fn size(&self, sheet: SpriteSheet) -> Vec2 {
        self.first_frames[sheet.index()].size()
    }
}

/// The sheets, one under another.
struct Atlas {
    image: RgbaImage,
    first_frames: Vec<Rect>,
    font: Font,
}

impl Atlas {
    fn pack(files: &dyn Files) -> Result<Atlas> {
        let mut sheets = Vec::new();
        for (sheet, path, frame) in self::files() {
            let bytes = files.read(Path::new(&path)).context(path.clone())?;
            let image = platform::image::decode(&bytes).context(path)?;
            let image = if sheet == SpriteSheet::Hero { animation::completed(&image) } else { image };
            sheets.push((sheet, image, frame));
        }
        let font = Font::new(&sheets[SpriteSheet::Font.index()].1, files);
        let (_, hero, hero_frame) = &sheets[SpriteSheet::Hero.index()];
        sheets.push((SpriteSheet::Ghost, paled(hero.clone()), *hero_frame));
        sheets.push((SpriteSheet::Blank, RgbaImage::from_pixel(1, 1, Rgba([255; 4])), None));

        let width = sheets.iter().map(|(_, picture, _)| picture.width()).max().unwrap_or(1);
        let height = sheets.iter().map(|(_, picture, _)| picture.height()).sum::<u32>();
        ensure!(
            width.max(height) <= LONGEST_SIDE,
            "assets/sprites: the pictures stack to {width} x {height} pixels, past the limit of {LONGEST_SIDE}"
        );
        let mut image = RgbaImage::new(width, height);
        let mut first_frames =
            vec![Rect::default(); SpriteSheet::Of(CLASSES[0].class).index() + CLASSES.len()];
        let mut top = 0;
        for (sheet, picture, frame) in sheets {
            imageops::replace(&mut image, &picture, 0, top.into());
            let [width, height] = frame.unwrap_or([picture.width() as u16, picture.height() as u16]);
            first_frames[sheet.index()] = Rect::new(0.0, top as f32, width.into(), height.into());
            top += picture.height();
        }
        Ok(Atlas { image, first_frames, font })
    }
}

fn paled(mut image: RgbaImage) -> RgbaImage {
    for Rgba([red, green, blue, _]) in image.pixels_mut() {
        let brightest = (*red).max(*green).max(*blue);
        // Outlines stay dark, so that a ghost shows against a bright sky too.
        let grey = if brightest < 64 { 70 } else { 128 + brightest / 2 };
        [*red, *green, *blue] = [grey; 3];
    }
    image
}

#[cfg(test)]
mod tests {
    use rungs_shared::map::MemoryFiles;

    use super::*;

    fn shipped() -> MemoryFiles {
        files().fold(MemoryFiles::default(), |files, (_, path, _)| {
            files.with(
                &path,
                std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(&path)).unwrap(),
            )
        })
    }

    #[test]
    fn each_sheet_is_where_the_atlas_says() {
        let files = shipped();
        let atlas = Atlas::pack(&files).unwrap();
        for (sheet, name) in [
            (SpriteSheet::Hero, "hero"),
            (SpriteSheet::Of(Class::Spider), "spider"),
            (SpriteSheet::Logo, "logo"),
        ] {
            let bytes = files.read(Path::new(&format!("assets/sprites/{name}.png"))).unwrap();
            let own = image::load_from_memory(&bytes).unwrap().into_rgba8();
            let top = atlas.first_frames[sheet.index()].y as u32;
            assert!(
                imageops::crop_imm(&atlas.image, 0, top, own.width(), own.height()).to_image() == own,
                "{name}"
            );
        }
        assert_eq!(atlas.image[(0, atlas.first_frames[SpriteSheet::Blank.index()].y as u32)], Rgba([255; 4]));
    }

    #[test]
    fn a_broken_picture_is_named() {
        let error = Atlas::pack(&shipped().with("assets/sprites/coin.png", "not a picture")).err().unwrap();
        assert_eq!(error.to_string(), "assets/sprites/coin.png");
    }
}
