//! The walking models. A model decides how an agent deals with its neighbours; routes, arrival and
//! rest are the same under all of them. The update phase picks the model once for each chunk.

mod interface;
mod natural;
mod paper;

pub(super) use interface::{AgentUpdate, WalkingModel};
pub(super) use natural::Natural;
pub(super) use paper::Paper;
