//! Navigation meshes baked from levels that the tests build.

mod large_levels;
mod refusals;
mod shapes;
mod surface;
mod walkable;
