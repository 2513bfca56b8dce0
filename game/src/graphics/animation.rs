//! The table of the hero's animations, which are the rows of `hero.png`.

use image::{GenericImageView, RgbaImage, imageops};

/// The side of one of the hero's frames.
pub const HERO_FRAME: u16 = 32;

/// How he holds a stepladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// Level, on his hands.
    Overhead,
    /// Across his back, which is towards us.
    Slung,
    /// Upright behind him.
    Behind,
    /// Along his back, while he is low.
    Along,
}

/// One row of the table.
#[derive(Clone, Copy, Debug)]
pub struct Reel {
    pub frames: u32,
    /// The frames that pass in a second, at full speed.
    pub rate: f32,
    /// The frame that follows the last.
    pub again: u32,
    pub load: Load,
    /// The earlier row that is used if a picture leaves this one blank.
    pub instead: Option<Animation>,
}

macro_rules! animations {
    ($($name:ident $frames:literal $rate:literal $again:literal $load:ident $($instead:ident)?;)*) => {
        /// A row of the hero's picture.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Animation { $($name),* }

        const REELS: &[Reel] = &[$(Reel {
            frames: $frames,
            rate: $rate,
            again: $again,
            load: Load::$load,
            instead: animations!(@or $($instead)?),
        }),*];
    };
    (@or) => { None };
    (@or $instead:ident) => { Some(Animation::$instead) };
}

animations! {
//  name       frames rate again load   instead
    Idle       6  5.0  0 Overhead;
    Walk       8  16.0 0 Overhead;
    Run        8  21.0 0 Overhead;
    Crouch     2  2.5  0 Along;
    Crawl      6  11.0 0 Along;
    Jump       2  9.0  1 Overhead;
    Fall       2  9.0  0 Overhead;
    Climb      6  13.0 0 Slung;
    Traverse   6  13.0 0 Behind;
    Dead       4  9.0  3 Behind;
    Win        4  9.0  0 Behind;
    Seated     2  2.5  0 Behind;
    Catch      6  20.0 5 Behind   Climb;
    Lean       3  9.0  1 Behind   Traverse;
    Scramble   6  13.0 0 Slung    Climb;
    Slide      3  20.0 0 Slung    Climb;
    Mantle     6  0.0  5 Slung    Climb;
    Tread      4  5.0  0 Behind   Fall;
    Swim       6  10.0 0 Along    Walk;
    WallSlide  2  14.0 0 Behind   Fall;
    WallKick   2  9.0  1 Behind   Jump;
    Dash       2  24.0 0 Along    Run;
    Somersault 4  16.0 3 Behind   Jump;
    Skid       2  10.0 0 Overhead Idle;
    CarryStill 2  2.0  0 Overhead Idle;
    CarryWalk  8  16.0 0 Overhead Walk;
    CarryJump  2  9.0  0 Overhead Jump;
}

impl Animation {
    /// How many there are.
    pub const COUNT: usize = REELS.len();

    /// Its row of the table.
    pub fn reel(self) -> Reel {
        REELS[self as usize]
    }
}

/// A hero's picture with every row, each blank one filled from the row that stands in for it.
pub(super) fn completed(drawn: &RgbaImage) -> RgbaImage {
    let side = u32::from(HERO_FRAME);
    let columns = REELS.iter().map(|reel| reel.frames).max().unwrap_or(1);
    let mut hero = RgbaImage::new(columns * side, REELS.len() as u32 * side);
    imageops::replace(&mut hero, drawn, 0, 0);
    for (top, reel) in (0..).step_by(side as usize).zip(REELS) {
        let is_blank = || hero.view(0, top, columns * side, side).pixels().all(|(_, _, pixel)| pixel[3] == 0);
        let Some(instead) = reel.instead.filter(|_| is_blank()) else { continue };
        for column in 0..reel.frames {
            // A short row, such as a slide's, would only twitch through a part of a long one.
            let nearest = if 2 * reel.frames > instead.reel().frames { column } else { 0 };
            let (x, y) = (nearest % instead.reel().frames * side, instead as u32 * side);
            let frame = hero.view(x, y, side, side).to_image();
            imageops::replace(&mut hero, &frame, (column * side).into(), top.into());
        }
    }
    hero
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: u32 = HERO_FRAME as u32;

    fn shipped() -> RgbaImage {
        image::load_from_memory(include_bytes!("../../../assets/sprites/hero.png")).unwrap().into_rgba8()
    }

    fn frames_in_each_row(hero: &RgbaImage) -> Vec<u32> {
        let is_drawn =
            |x, y| hero.view(x * SIDE, y * SIDE, SIDE, SIDE).pixels().any(|(_, _, pixel)| pixel[3] > 0);
        (0..hero.height() / SIDE).map(|y| (0..8).filter(|&x| is_drawn(x, y)).count() as u32).collect()
    }

    #[test]
    fn our_hero_has_just_the_frames_of_the_table() {
        assert_eq!(frames_in_each_row(&shipped()), REELS.iter().map(|reel| reel.frames).collect::<Vec<_>>());
        assert!(completed(&shipped()) == shipped());
    }

    #[test]
    fn a_picture_of_the_first_twelve_rows_shows_its_own_hero_in_every_pose() {
        let short = shipped().view(0, 0, 8 * SIDE, 12 * SIDE).to_image();
        let hero = completed(&short);
        assert_eq!(frames_in_each_row(&hero), frames_in_each_row(&shipped()));
        let row = |animation: Animation| hero.view(0, animation as u32 * SIDE, 8 * SIDE, SIDE).to_image();
        assert!(row(Animation::Scramble) == row(Animation::Climb));
    }
}
