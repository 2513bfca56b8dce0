//! What is seen and heard of Rungs.

#[cfg(not(target_arch = "wasm32"))]
pub mod watch;
pub mod window;

pub mod app;
pub mod audio;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod camera;
pub mod campaign;
mod clock;
pub mod controls;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod draw;
#[cfg(not(target_arch = "wasm32"))]
pub mod export;
#[cfg(not(target_arch = "wasm32"))]
pub mod footage;
mod hud;
mod legs;
mod menus;
pub mod pack;
pub mod pen;
pub mod play;
pub mod profile;
pub mod scene;
pub mod sprites;
#[cfg(test)]
mod testing;
pub mod text;
