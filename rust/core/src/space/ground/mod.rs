//! The ground: navigation meshes that the host adds and removes in pieces, joined where they touch.
//!
//! A piece is built alone: `weld` cleans its polygons, `merge` unites coplanar ones, and `piece`
//! indexes the resulting faces. `contact` and `seam` decide where the edges that are still open
//! lead, and `stitch` keeps that up to date as pieces come and go. `set` owns the pieces, and
//! `locate`, `trace` and `sight` answer queries.

mod contact;
mod def;
mod face;
mod locate;
mod merge;
mod piece;
mod polygon;
mod seam;
mod set;
mod sight;
mod stitch;
#[cfg(test)]
mod tests;
mod trace;
mod weld;

pub use def::GroundDef;
pub(crate) use face::{Border, Face, FaceId};
pub(crate) use polygon::CRACK;
pub(crate) use set::Ground;
pub(crate) use stitch::GroundChange;
