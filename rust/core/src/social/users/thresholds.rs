//! The distances at which a user's state with a group changes.

use crate::social::state::GroupSettings;

/// Each threshold is a horizontal distance outside the group's ring, in metres.
pub(crate) struct UserThresholds {
    /// The group notices a user who comes nearer than this.
    pub notice: f32,
    /// The group forgets a user who has not joined, or has left, beyond this. It exceeds `notice` by
    /// a third of the ring's radius, as hysteresis.
    pub forget: f32,
    /// A user who faces the group joins it nearer than this.
    pub join: f32,
    /// A joined user who faces away leaves beyond this.
    pub leave: f32,
    /// A joined user leaves beyond this, even while facing the group.
    pub leave_facing: f32,
}

impl UserThresholds {
    pub(crate) fn new(settings: &GroupSettings, ring_radius: f32) -> Self {
        let (notice, join) = (settings.gaze_distance, settings.join_distance);
        let leave = join + settings.still_standing_variance;
        Self {
            notice,
            forget: notice + ring_radius / 3.0,
            join,
            leave,
            leave_facing: leave + notice,
        }
    }
}
