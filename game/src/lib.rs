//! What is seen and heard of Rungs.

pub mod window;

pub mod camera;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod pen;
pub mod sprites;
#[cfg(test)]
mod testing;
pub mod text;
