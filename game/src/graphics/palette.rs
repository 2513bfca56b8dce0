//! The colours of `assets/palette.png` that code draws with.

use macroquad::color::Color;

pub const INK: Color = Color::from_hex(0x181425);
pub const NIGHT: Color = Color::from_hex(0x262140);
pub const DUSK: Color = Color::from_hex(0x3a375c);
pub const SLATE: Color = Color::from_hex(0x565882);
pub const GREY: Color = Color::from_hex(0x8286a8);
pub const SILVER: Color = Color::from_hex(0xb6bdd4);
pub const WHITE: Color = Color::from_hex(0xfff8ec);
pub const PAPER: Color = Color::from_hex(0xffd9b4);
pub const SAND: Color = Color::from_hex(0xeabd7c);
pub const WINE: Color = Color::from_hex(0x9c2c48);
pub const RED: Color = Color::from_hex(0xe2483d);
pub const ORANGE: Color = Color::from_hex(0xf59e31);
pub const YELLOW: Color = Color::from_hex(0xffe066);
pub const PINK: Color = Color::from_hex(0xff9aa6);
pub const GREEN: Color = Color::from_hex(0xaeda55);
pub const SKY: Color = Color::from_hex(0x6cb8ea);
pub const TEAL: Color = Color::from_hex(0x3fd6c4);
pub const PLUM: Color = Color::from_hex(0x623c84);
pub const LILAC: Color = Color::from_hex(0xb070d0);
/// Leaves a picture's own colours alone.
pub const PLAIN: Color = Color::from_hex(0xffffff);
