//! Draws a replay at a steady rate, however slow the machine: `rungs play MAP --replay FILE --frames FOLDER`.

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::{Context, Result};
use image::{DynamicImage, ImageFormat, RgbaImage};
use macroquad::texture::get_screen_data;
use macroquad::window::next_frame;
use rungs_shared::Replay;
use rungs_shared::game::Assets;
use rungs_shared::geometry::TICKS_PER_SECOND;

use crate::content::LoadedLevel;
use crate::controls::Controls;
use crate::graphics::sprites::Sprites;
use crate::platform::storage;
use crate::platform::window::{self, WindowOptions};
use crate::play::PlayInput;

/// One pixel of the picture is one of the art.
const SIZE: [i32; 2] = [426, 240];
/// A GIF counts its time in hundredths, so it can keep this rate and not 60.
const FRAMES_PER_SECOND: u32 = 50;

/// Plays a replay and a second more, and saves each frame in a folder as `00000.png` and so on.
pub fn save(
    loaded: LoadedLevel,
    at: Option<[i32; 2]>,
    replay: Replay,
    assets: Assets,
    folder: PathBuf,
) -> Result<()> {
    let options = WindowOptions { size: SIZE, synced: false, ..WindowOptions::titled("rungs frames") };
    window::open_with(options, async move {
        let sprites = Sprites::load(&assets)?;
        let mut renderer = loaded.renderer();
        let (controls, storage) = (Controls::default(), storage::open());
        let seconds = f64::from(replay.script.len()) / f64::from(TICKS_PER_SECOND) + 1.0;
        let mut play = loaded.play(at);
        play.set_hud(assets.game.hud);
        play.watch(&replay);
        for frame in 0..(seconds * f64::from(FRAMES_PER_SECOND)) as u64 {
            play.update(1.0 / FRAMES_PER_SECOND as f32, &PlayInput::default());
            play.draw(&loaded.map, &mut renderer, &sprites, &|name| controls.label(name));
            storage.write(&folder.join(format!("{frame:05}.png")), &screenshot()?)?;
            next_frame().await;
        }
        Ok(())
    })
}

fn screenshot() -> Result<Vec<u8>> {
    let screen = get_screen_data();
    let pixels = RgbaImage::from_raw(screen.width.into(), screen.height.into(), screen.bytes);
    let upside_down = DynamicImage::from(pixels.context("the window's pixels cannot be read")?);
    let mut png = Cursor::new(Vec::new());
    upside_down.flipv().into_rgb8().write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
