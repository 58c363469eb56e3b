//! Sets of blend shapes, and their weights. Each module imports only from those listed before it:
//!
//! - `names`: the shapes in each set.
//! - `poses`: each viseme as a pose of ARKit's and VRM's shapes.
//! - `convert`: the conversions between sets.
//! - `weights`: the public value that holds one pose.

mod convert;
mod names;
mod poses;
mod weights;

pub use names::Shapes;
pub(crate) use names::{VISEMES, arkit, viseme};
pub use weights::Weights;
