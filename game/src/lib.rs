//! What is seen and heard of Rungs.

pub mod window;
