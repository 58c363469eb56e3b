//! The largest inputs that are accepted. Each bounds the time or memory of a call.

/// The bytes in a level file, and again in all the buffers that a glTF file draws on.
pub const FILE_BYTES: usize = 512 << 20;
/// The vertices in a mesh, counting every instance.
pub const VERTICES: usize = 12_000_000;
/// The triangles in a mesh, counting every instance. A polygon of n corners counts as n - 2.
pub const TRIANGLES: usize = 4_000_000;
/// The corners of one polygon.
pub const POLYGON_CORNERS: usize = 1_024;
/// The distance of a vertex from the origin along any axis, in metres.
pub const COORDINATE: f64 = 1e6;
/// The distance from the lowest vertex of a baked level to its highest, in metres.
pub const BAKE_HEIGHT: f64 = 3_000.0;
/// The tiles of 128 by 128 cells that a bake covers: 2.7 km² at the default cell size.
pub const BAKE_TILES: usize = 16_384;
/// The cells that a bake rasterises, counting a cell again for each triangle over it.
pub const BAKE_CELLS: u64 = 1_000_000_000;
/// The walkable floors above one another in a baked level.
pub const BAKE_FLOORS: usize = 60;
