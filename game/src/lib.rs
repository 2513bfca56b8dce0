//! What is seen and heard of Rungs.

pub mod window;

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
