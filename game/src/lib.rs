//! What is seen and heard of Rungs.

#[cfg(not(target_arch = "wasm32"))]
pub mod watch;
pub mod window;

#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod camera;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod draw;
#[cfg(not(target_arch = "wasm32"))]
pub mod export;
pub mod pack;
pub mod pen;
pub mod sprites;
#[cfg(test)]
mod testing;
pub mod text;
mod clock;
mod hud;
mod legs;
pub mod play;
pub mod scene;
pub mod audio;
pub mod controls;
pub mod menus;
pub mod profile;
pub mod app;
pub mod campaign;
#[cfg(not(target_arch = "wasm32"))]
pub mod footage;
