//! What is to be played: walls, and who walks where. Lengths are metres and times are seconds.

use mingle::glam::DVec2;

/// The radius of a body where the model is compared with recordings. People in a crowd turn their
/// shoulders, so they take less room than Mingle's default disc.
pub const RECORDED_RADIUS: f64 = 0.2;
/// A person has passed a point of [`Trip::via`] when it is this near and in sight.
pub const VIA_REACH: f64 = 1.0;

/// One person's walk.
#[derive(Debug, Clone, PartialEq)]
pub struct Trip {
    /// When the person enters, or as soon afterward as the spot is free.
    pub enter: f64,
    /// Where the person enters.
    pub from: DVec2,
    /// Points to pass on the way, in order.
    pub via: Vec<DVec2>,
    /// Where the person heads.
    pub to: DVec2,
    /// The person leaves within this distance of `to`.
    pub within: f64,
    /// The preferred speed, in m/s.
    pub speed: f64,
    /// The radius of the body.
    pub radius: f64,
}

impl Trip {
    /// A direct walk that starts at once, by a body of [`RECORDED_RADIUS`].
    pub fn new(from: DVec2, to: DVec2, within: f64, speed: f64) -> Self {
        Self { enter: 0.0, from, via: Vec::new(), to, within, speed, radius: RECORDED_RADIUS }
    }
}

/// Everything that one run needs.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Layout {
    /// Each wall is a polyline.
    pub walls: Vec<Vec<DVec2>>,
    /// A person is known by the index of the trip.
    pub trips: Vec<Trip>,
    /// People who enter together and walk as one of Mingle's groups.
    pub pairs: Vec<[usize; 2]>,
    /// The run ends after this time, or when everybody has left.
    pub duration: f64,
    /// Whether positions are kept for every tick, and not just five times a second.
    pub keeps_every_tick: bool,
}

/// Reflects a point in the x axis, which loses no precision.
pub fn mirror(point: DVec2) -> DVec2 {
    DVec2::new(point.x, -point.y)
}
