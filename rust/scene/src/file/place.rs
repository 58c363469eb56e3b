//! The blocks that describe places.

use mingle::{PlaceDef, Posture, SlotDef};
use serde::Deserialize;
use xxhash_rust::xxh64::xxh64;

use super::{Point, Spread, levelled};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Place {
    pub name: String,
    pub kind: Option<String>,
    #[serde(default)]
    slots: Vec<Slot>,
    audience: Option<Audience>,
    seconds: Option<Spread>,
    #[serde(default)]
    queue: Vec<Point>,
    #[serde(default)]
    converses: bool,
    #[serde(default)]
    attracts: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Slot {
    at: Point,
    #[serde(default)]
    facing: f32,
    #[serde(default)]
    posture: Posture,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Audience {
    at: Point,
    facing: Option<f32>,
    radius: Option<f32>,
    arc: Option<f32>,
    rows: Option<u32>,
}

/// The number by which the core knows a kind of place.
pub(crate) fn kind_number(kind: &str) -> u64 {
    xxh64(kind.as_bytes(), 0)
}

impl Place {
    /// A slot without a height is level with the one before, and the queue with the first slot.
    pub(crate) fn def(&self) -> PlaceDef {
        let points = levelled(self.slots.iter().map(|slot| slot.at), 0.0);
        let slots = self.slots.iter().zip(points);
        let mut def =
            PlaceDef::with_slots(slots.map(|(it, at)| SlotDef::new(at, it.facing, it.posture)));
        def.audience = self.audience.as_ref().map(Audience::def);
        let first = def.slots.first().map(|slot| slot.at).or(def.audience.map(|it| it.at));
        def.queue = levelled(self.queue.iter().copied(), first.map_or(0.0, |at| at.z));
        def.kind = self.kind.as_deref().map_or(def.kind, kind_number);
        def.seconds = self.seconds.map(Spread::seconds);
        (def.converses, def.attracts) = (self.converses, self.attracts);
        def
    }
}

impl Audience {
    fn def(&self) -> mingle::Audience {
        let mut def = mingle::Audience::at(self.at.on_ground());
        def.facing = self.facing.unwrap_or(def.facing);
        def.radius = self.radius.unwrap_or(def.radius);
        def.arc = self.arc.unwrap_or(def.arc);
        def.rows = self.rows.unwrap_or(def.rows);
        def
    }
}
