//! Conversation groups and gaze. This layer states intents, and knows nothing of markers.

mod cast;
mod casting;
mod def;
mod dialogue;
mod formation;
mod gaze;
mod ground;
mod group;
mod joining;
mod journey;
mod machine;
mod membership;
mod mingling;
mod people;
mod ring;
mod script;
mod side;
mod society;
mod soundness;
mod talk;
mod visits;

pub use def::{GroupDef, GroupSettings, GroupState, SpawnDef, Spawned};
pub use dialogue::DialogueStatus;
pub use gaze::{Gaze, GazeTarget};
pub(crate) use gaze::{Moods, Onlookers, Scenery};
pub(crate) use group::Stage;
pub(crate) use membership::deal_types;
pub use script::{Dialogue, Line};
pub(crate) use society::Society;
