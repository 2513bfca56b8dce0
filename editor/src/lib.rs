//! The level editor of Rungs.

mod save;
pub mod store;
