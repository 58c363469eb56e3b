//! The frozen reader of format version 1, which was a postcard dump of release 0.1's runtime state.
//!
//! Nothing here changes when the runtime does. A field that is added to a stored type takes its
//! default, through the `..Default::default()` that ends each conversion.

#![allow(clippy::needless_update, reason = "a new stored field must not need an edit here")]

mod layout;
mod social_layout;

mod variants;

mod agents;
mod gaze;
mod groups;
mod upgrade;

#[cfg(test)]
mod tests;

use super::{Refusal, stored};

/// Reads the bytes between a snapshot's version and its checksum.
pub(super) fn read(body: &[u8]) -> Result<stored::World, Refusal> {
    upgrade::world(postcard::from_bytes(body).map_err(Refusal::malformed)?)
}
