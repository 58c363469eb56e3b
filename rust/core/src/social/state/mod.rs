//! All the data that the social layer keeps, and the public types that describe it. Methods here
//! change only the value that they belong to.
//!
//! Each module imports only from those listed before it:
//!
//! - `speech`: scripts, their playback and the speaking turn.
//! - `formation`: a standing group's slots.
//! - `travel`: a walking group's path and formation.
//! - `gaze`: an agent's gaze target, joints and eyelids.
//! - `def`: the public definitions and state of a group.
//! - `engagement`: a group's record of one user.
//! - `orders`: what a group remembers of the host's orders.
//! - `person`: one agent's membership and gaze.
//! - `group`: one group, which holds the group data above.
//! - `people`: the columns that hold every person.
//! - `decision_queue`: the minglers' pending decisions.
//! - `society`: the root, which holds all of these.
//! - `persist`: converts all of it to and from a snapshot's stored types.

mod decision_queue;
mod def;
mod engagement;
mod formation;
mod gaze;
mod group;
mod orders;
mod people;
mod persist;
mod person;
mod society;
mod speech;
mod travel;

pub use def::{GroupDef, GroupSettings, GroupState, SpawnDef, Spawned};
pub(super) use engagement::Engagement;
pub(super) use formation::{FormationState, RingSlot};
pub(super) use gaze::{Attention, JointTarget};
pub use gaze::{Gaze, GazeTarget};
pub(crate) use group::Group;
pub(super) use group::{Groups, Joiner, WIDEST_RING, group_of_disc, party_of};
pub(super) use orders::{DestinationMove, FailedJoin, is_repeat};
pub(super) use people::People;
pub(super) use person::Membership;
pub(crate) use person::Person;
pub(crate) use society::Society;
pub(crate) use speech::SpeakingTurn;
pub use speech::{Addressee, Dialogue, DialogueStatus, Line};
pub(super) use speech::{Attendance, Cast, Part, Playback, PlaybackState, TurnKind};
pub(super) use travel::{GroupPath, GroupWalk, PathPoint, WalkingFormation};
