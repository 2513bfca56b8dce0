//! The level editor of Rungs.
