//! What an agent does under every walking model. Each behaviour is a set of functions that take
//! only what they read and change.

// Each module imports only from those listed above it.
pub(super) mod arrival;
mod footing;
mod probe;

pub(super) mod path_following;

pub(super) mod preferred_velocity;
pub(super) mod yielding;

pub(super) mod fast_path;
pub(super) mod stuck_detection;

pub(super) mod stepping;
