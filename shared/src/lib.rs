//! The rules of Rungs.

pub mod geometry;
pub mod level;
pub mod map;
pub mod tuning;
