//! The most that a map may hold. Past one of these it is refused before the memory is taken.

/// Bytes in one file.
pub const FILE_BYTES: u64 = 256 << 20;
/// Cells over all tile layers. An infinite map counts its bounding box for each layer.
pub const CELLS: u64 = 32_000_000;
/// Groups inside groups.
pub const GROUP_DEPTH: usize = 64;
/// How far a cell may be from the origin.
pub const CELL_COORDINATE: u32 = 100_000_000;
/// Tilesets in one map.
pub const TILESETS: usize = 2_000;
/// Paths to tilesets, templates and pictures, over all of a map's files.
pub const PATHS: usize = 20_000;
/// Objects, properties and other elements over all of a map's files. A template counts each time it is used.
pub const ELEMENTS: usize = 500_000;
/// Bytes of names and values in those elements.
pub const TEXT_BYTES: usize = 64 << 20;
/// Elements inside elements, such as class properties.
pub const ELEMENT_DEPTH: usize = 128;
/// Attributes of one XML element.
pub const ATTRIBUTES: usize = 64;
