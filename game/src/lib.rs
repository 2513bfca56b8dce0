//! What is seen and heard of Rungs.

pub mod app;
pub mod audio;
pub mod camera;
pub mod content;
pub mod controls;
pub mod draw;
pub mod export;
pub mod graphics;
mod hud;
mod legs;
mod menus;
pub mod platform;
pub mod play;
pub mod profile;
pub mod scene;
#[cfg(test)]
mod testing;
