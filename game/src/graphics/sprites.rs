//! Our own pictures, packed into one texture so that a whole scene is one draw call.

use std::cell::OnceCell;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{Rgba, RgbaImage, imageops};
use macroquad::prelude::{FilterMode, Rect, Texture2D, Vec2, vec2};
use rungs_shared::game::Assets;
use rungs_shared::level::{CLASSES, Class, Look};
use rungs_shared::understand::same_name;

use super::animation::{self, HERO_FRAME};
use super::cast::{Cast, Figure, fitting_picture};
use super::font::Font;
use crate::platform::sheet::{LONGEST_SIDE, Sheet};

/// The art pixels along one tile.
pub const ART_TILE: f32 = 16.0;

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
            /// A member of the game's cast. Its frames are columns, and the second row is its ghost.
            Own(usize),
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
                    SpriteSheet::Own(_) => Listed::Blank as usize,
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
            Look::Flood => Some(sheet.frame(0, 1)),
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
    GoldenRung,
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
    cast: Vec<OwnSprite>,
    /// The place in `cast` of each class's picture.
    of_classes: Vec<Option<usize>>,
    pub(super) font: Font,
}

impl Sprites {
    /// Reads `assets/sprites` and the game's cast. It needs the window to be open.
    pub fn load(assets: &Assets) -> Result<Sprites> {
        let Atlas { image, first_frames, font } = Atlas::pack(assets)?;
        let members = Cast::of(assets).members;
        let of_classes = CLASSES.iter().map(|about| {
            let name = if about.look == Look::Hero { "hero" } else { about.name };
            members.iter().position(|member| same_name(&member.name, name))
        });
        let of_classes = of_classes.collect();
        let cast = members.into_iter().map(|member| OwnSprite {
            figure: Figure::new(&member),
            sheet: member.sheet,
            textures: Default::default(),
        });
        Ok(Sprites { texture: upload(&image), first_frames, cast: cast.collect(), of_classes, font })
    }

    /// The member of the game's cast that has a name.
    pub fn member(&self, name: &str) -> Option<(SpriteSheet, &Figure)> {
        self.cast.iter().position(|own| own.figure.name == name).map(|index| self.own(index))
    }

    /// The game's own picture of a class. The hero is that of the spawn.
    pub fn cast_as(&self, class: Class) -> Option<(SpriteSheet, &Figure)> {
        self.of_classes[class as usize].map(|index| self.own(index))
    }

    fn own(&self, index: usize) -> (SpriteSheet, &Figure) {
        (SpriteSheet::Own(index), &self.cast[index].figure)
    }

    /// The frame by which the game's own picture of a class is known.
    pub fn portrait(&self, class: Class) -> Option<Frame> {
        self.cast_as(class).map(|(sheet, figure)| sheet.frame(figure.idle.frame(0.0), 0))
    }

    /// The texture, and the pixels of it that hold a frame.
    pub fn source(&self, frame: Frame) -> (&Texture2D, Rect) {
        if let SpriteSheet::Own(index) = frame.sheet {
            return self.cast[index].source(frame);
        }
        let first = self.first_frames[frame.sheet.index()];
        (&self.texture, first.offset(first.size() * vec2(frame.column as f32, frame.row as f32)))
    }

    /// The size of a sheet's frames, in art pixels. One of the cast counts as a tile wide.
    pub fn size(&self, sheet: SpriteSheet) -> Vec2 {
        match sheet {
            SpriteSheet::Own(index) => {
                ART_TILE * self.cast[index].figure.size / self.cast[index].figure.size.x
            }
            _ => self.first_frames[sheet.index()].size(),
        }
    }
}

/// A member of the cast, which goes to the GPU when it is first drawn, and so does its ghost.
struct OwnSprite {
    figure: Figure,
    sheet: Sheet,
    textures: [OnceCell<Texture2D>; 2],
}

impl OwnSprite {
    fn source(&self, Frame { column, row, .. }: Frame) -> (&Texture2D, Rect) {
        let Sheet { frame: [width, height], grid: [columns, rows], ref pixels, ref durations, .. } =
            self.sheet;
        let texture = self.textures[usize::from(row > 0)].get_or_init(|| {
            let image =
                RgbaImage::from_raw(columns * width, rows * height, pixels.clone()).unwrap_or_default();
            upload(&if row > 0 { paled(image) } else { image })
        });
        // Pieces come in threes, and one that was not drawn is stood in for.
        let last = durations.len() as u32 - 1;
        let at = if column <= last { column } else { (column % 3).min(last) };
        let corner = self.figure.size * vec2((at % columns) as f32, (at / columns) as f32);
        (texture, Rect::new(corner.x, corner.y, width as f32, height as f32))
    }
}

fn upload(image: &RgbaImage) -> Texture2D {
    let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image);
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// The sheets, one under another.
struct Atlas {
    image: RgbaImage,
    first_frames: Vec<Rect>,
    font: Font,
}

impl Atlas {
    fn pack(assets: &Assets) -> Result<Atlas> {
        let mut sheets = Vec::new();
        for (sheet, path, frame) in self::files() {
            let image = fitting_picture(assets, Path::new(&path)).context(path)?;
            let image = if sheet == SpriteSheet::Hero { animation::completed(&image) } else { image };
            sheets.push((sheet, image, frame));
        }
        let font = Font::new(&sheets[SpriteSheet::Font.index()].1, assets);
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
        let grey = if brightest < 64 { 36 } else { 128 + brightest / 2 };
        [*red, *green, *blue] = [grey; 3];
    }
    image
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rungs_shared::map::{Files, MemoryFiles};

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
        let atlas = Atlas::pack(&Assets::built_in(Arc::new(shipped()))).unwrap();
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
        let files = shipped().with("assets/sprites/coin.png", "not a picture");
        let error = Atlas::pack(&Assets::built_in(Arc::new(files))).err().unwrap();
        assert_eq!(error.to_string(), "assets/sprites/coin.png");
    }
}
