//! Converts an agent's gaze to and from a snapshot's stored types.

use super::attention::Attention;
use super::blink::Eyelids;
use super::joints::Joints;
use super::sightline::Sightline;
use super::target::GazeTarget;
use crate::base::clock::Clock;
use crate::base::persist::{Persist, persist_enum};
use crate::snapshot::stored;
use crate::space::View;

persist_enum!(GazeTarget => GazeTarget { Nothing, Agent(id), User(id), Point(point) });

impl Attention {
    /// The joints are stored as the host sees them, `lag` ticks ago, and are loaded at rest.
    pub(in crate::social) fn store(&self, clock: Clock, lag: f32) -> stored::Gaze {
        let Self {
            target,
            is_commanded,
            until,
            idle_angles,
            eyelids: Eyelids { open_at },
            joints,
            // The first gaze update traces the line again.
            sightline: Sightline { view, basis: _, bearing: _, pitch: _ },
            // Taken from the body.
            was_walking: _,
            // Dropped: the agent's own choices still turn to a user whom its group has noticed.
            noticed: _,
        } = self;
        stored::Gaze {
            target: target.store(),
            is_commanded: *is_commanded,
            is_hidden: *view == View::Blocked,
            until: *until,
            idle_angles: idle_angles.store(),
            joints: joints.angles(clock, lag),
            blink_ends_at: *open_at,
        }
    }

    pub(in crate::social) fn load(stored: stored::Gaze, is_walking: bool) -> Self {
        #[rustfmt::skip]
        let stored::Gaze {
            target, is_commanded, is_hidden, until, idle_angles, joints, blink_ends_at,
        } = stored;
        let view = if is_hidden { View::Blocked } else { View::Clear };
        Self {
            target: Persist::load(target),
            is_commanded,
            until,
            idle_angles: Persist::load(idle_angles),
            was_walking: is_walking,
            noticed: None,
            eyelids: Eyelids { open_at: blink_ends_at },
            joints: Joints::at_rest(joints),
            sightline: Sightline { view, ..Sightline::default() },
        }
    }
}
