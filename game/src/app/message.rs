//! A window that holds only a message, for a player who has no terminal in which to read it.

use anyhow::Result;
use macroquad::input::{KeyCode, is_key_pressed};
use macroquad::window::next_frame;
use rungs_shared::game::Assets;

use crate::graphics::palette::NIGHT;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::Sprites;
use crate::menus;

/// Shows `text` until Esc or Enter is pressed, or the window is closed.
pub async fn show_message(assets: Assets, text: String) -> Result<()> {
    let sprites = Sprites::load(&assets)?;
    while ![KeyCode::Escape, KeyCode::Enter].into_iter().any(is_key_pressed) {
        let pen = Pen::canvas(&sprites);
        pen.veil(NIGHT);
        menus::notice(pen, &text);
        next_frame().await;
    }
    Ok(())
}
