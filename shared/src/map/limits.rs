//! The most that a map may hold. Past one of these it is refused before the memory is taken.

/// Bytes in one file.
pub const FILE_BYTES: u64 = 256 << 20;
/// Cells over all tile layers. An infinite map counts its bounding box for each layer.
pub const CELLS: u64 = 32_000_000;
/// Groups inside groups.
pub const GROUP_DEPTH: usize = 64;
