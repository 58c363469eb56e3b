//! The public types by which the host defines a place.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::agent::Posture;
use crate::base::error::{Error, Result};
use crate::base::math::distance;
use crate::base::time_range::TimeRange;
use crate::base::{check, limits};

/// The shortest leg of a queue's line, in metres. A shorter one has no direction.
const SHORTEST_LEG: f32 = 0.01;

/// Where one agent stands, sits or leans at a place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SlotDef {
    /// The point on the floor under the body. It may be on unwalkable ground or in a hole in the
    /// ground, and is then entered from the nearest side.
    pub at: DVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// Default [`Posture::Standing`].
    pub posture: Posture,
}

impl SlotDef {
    /// A slot at a point, with a facing in degrees.
    pub fn new(at: DVec3, facing: f32, posture: Posture) -> Self {
        Self { at, facing, posture }
    }

    pub(super) fn check(&self) -> Result<()> {
        check::position("at", self.at)?;
        check::finite("facing", self.facing)
    }
}

/// Arcs of standing room round a performer or a shop window.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Audience {
    /// The point on the floor that everybody faces.
    pub at: DVec3,
    /// The direction from there to the middle of the arcs, in degrees; default 0.
    pub facing: f32,
    /// The radius of the front arc, from 0.5 to 50 m; default 2.5.
    pub radius: f32,
    /// The angle that each arc spans, from 10 to 360 degrees; default 180.
    pub arc: f32,
    /// How many arcs there are, from 1 to 16; default 2.
    pub rows: u32,
}

impl Audience {
    /// The default audience round a point.
    pub fn at(at: DVec3) -> Self {
        Self { at, facing: 0.0, radius: 2.5, arc: 180.0, rows: 2 }
    }

    fn check(&self) -> Result<()> {
        check::position("at", self.at)?;
        check::finite("facing", self.facing)?;
        check::within("radius", self.radius, 0.5..=50.0)?;
        check::within("arc", self.arc, 10.0..=360.0)?;
        check::within("rows", self.rows, 1..=16)
    }
}

/// A place to add. It has `slots`, or else an `audience`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlaceDef {
    /// Any number of the host's, by which [`Goal::UseAny`](crate::Goal::UseAny) finds the place.
    pub kind: u64,
    /// Nobody pushes the user of one of these off it.
    pub slots: Vec<SlotDef>,
    /// Standing room that fills from the front. Its users make way for others, and step back.
    pub audience: Option<Audience>,
    /// How long a use lasts. With `None`, the default, it lasts until
    /// [`World::leave_place`](crate::World::leave_place) or the agent's next order.
    pub seconds: Option<TimeRange>,
    /// The line on which agents queue, from its head to its tail. If it is empty, they wait nearby.
    pub queue: Vec<DVec3>,
    /// Whether the users of the slots are a group that talks; default false.
    pub converses: bool,
    /// The chance that a passer-by stops for the place, from 0, the default, to 1. It needs `seconds`.
    pub attracts: f32,
    /// Any number of the host's, kept in snapshots.
    pub tag: u64,
}

impl PlaceDef {
    /// The default place, with these slots.
    pub fn with_slots(slots: impl IntoIterator<Item = SlotDef>) -> Self {
        Self { slots: slots.into_iter().collect(), ..Self::default() }
    }

    /// The default place, with this audience.
    pub fn with_audience(audience: Audience) -> Self {
        Self { audience: Some(audience), ..Self::default() }
    }

    /// Checks every value that does not depend on the level, as adding the place would.
    ///
    /// # Errors
    /// [`Error::Invalid`] or [`Error::TooMany`] names the first bad value.
    pub fn check(&self) -> Result<()> {
        self.check_slots()?;
        self.seconds.map_or(Ok(()), TimeRange::check)?;
        self.check_queue()?;
        check::within("attracts", self.attracts, 0.0..=1.0)?;
        if self.attracts > 0.0 && self.seconds.is_none() {
            return Err(Error::invalid(
                "attracts",
                "needs seconds, or passers-by would never go on",
            ));
        }
        Ok(())
    }

    fn check_slots(&self) -> Result<()> {
        match (&self.audience, self.slots.len()) {
            (None, 0) => Err(Error::invalid("slots", "must not be empty without an audience")),
            (None, count) => {
                let limit = if self.converses { limits::MEMBERS } else { limits::SLOTS };
                check::at_most("slots", count, limit)?;
                self.slots.iter().try_for_each(SlotDef::check)
            }
            (Some(_), 1..) => Err(Error::invalid("slots", "must be empty beside an audience")),
            (Some(_), 0) if self.converses => {
                Err(Error::invalid("converses", "must be false for an audience"))
            }
            (Some(audience), 0) => audience.check(),
        }
    }

    fn check_queue(&self) -> Result<()> {
        if self.queue.is_empty() {
            return Ok(());
        }
        check::path("queue", &self.queue, 2, limits::QUEUE_POINTS)?;
        match self.queue.windows(2).position(|leg| distance(leg[0], leg[1]) < SHORTEST_LEG) {
            Some(index) => {
                let problem = format!("must not repeat a point, but repeats point {index}");
                Err(Error::invalid("queue", problem))
            }
            None => Ok(()),
        }
    }
}
