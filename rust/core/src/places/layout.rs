//! The geometry of a place: its slots on the level, an audience's arcs, and a queue's line.

use glam::{DVec3, Vec2};

use super::def::{Audience, PlaceDef, SlotDef};
use crate::agent::{Posture, Traits};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::math::{Bounded, angle_of, direction, distance, from_degrees, offset, shifted};
use crate::base::random::Rng;
use crate::navigation::standing_spot;
use crate::space::Level;

/// A slot is entered from walkable ground within this many metres of it.
const ENTRY_REACH: f32 = 1.5;
/// The metres between an audience's arcs, and between neighbours on one. A body fits between two.
pub(super) const ROW_SPACING: f32 = 1.0;
const SPECTATOR_SPACING: f32 = 0.9;
/// A spectator stands up to this many metres off its arc, so that the arcs do not look drawn.
const SPECTATOR_JITTER: f32 = 0.12;
/// A shop window is in a wall, so lines of sight end this many metres short of it.
const WINDOW_DEPTH: f32 = 0.3;

/// The slots of a checked place, on the level's floor.
pub(super) fn lay_out(def: &PlaceDef, level: &Level, rng: &mut Rng) -> Result<Vec<SlotDef>> {
    let smallest = *limits::RADIUS.start();
    if let Some(index) = def.queue.iter().position(|&it| entry_to(it, smallest, level).is_none()) {
        return Err(out_of_reach("queue", "point", index, def.queue[index]));
    }
    if let Some(audience) = &def.audience {
        let slots = spectators(audience, level, rng);
        let problem = "must have room for somebody to stand, but walls or the ground leave none";
        return if slots.is_empty() { Err(Error::invalid("audience", problem)) } else { Ok(slots) };
    }
    let on_floor = |(index, slot): (usize, &SlotDef)| match entry_to(slot.at, smallest, level) {
        Some(entry) => Ok(SlotDef { at: slot.at.with_z(entry.z), ..*slot }),
        None => Err(out_of_reach("slots", "slot", index, slot.at)),
    };
    def.slots.iter().enumerate().map(on_floor).collect()
}

fn out_of_reach(field: &'static str, item: &str, index: usize, at: DVec3) -> Error {
    let (rule, at) = (format!("must be within {ENTRY_REACH} m of walkable ground"), at.to_array());
    Error::invalid(field, format!("{rule}, but nobody can reach {item} {index} at {at:?}"))
}

/// The nearest spot to a slot where a body of this radius can stand, which may be the slot itself.
pub(super) fn entry_to(slot: DVec3, radius: f32, level: &Level) -> Option<DVec3> {
    let entry = standing_spot(level, slot, radius)?.position;
    (distance(entry, slot) <= ENTRY_REACH + radius).then_some(entry)
}

/// The spots on the arcs that have room and a clear view, front row first.
fn spectators(audience: &Audience, level: &Level, rng: &mut Rng) -> Vec<SlotDef> {
    let (centre, body) = (level.snapped(audience.at), Traits::default().radius);
    let (middle, arc) = (from_degrees(audience.facing), audience.arc.to_radians());
    let mut slots = Vec::new();
    for row in 0..audience.rows {
        let radius = audience.radius + row as f32 * ROW_SPACING;
        let count = (arc * radius / SPECTATOR_SPACING).at_least(1.0) as u32;
        for index in 0..count {
            let outward = direction(middle + arc * ((index as f32 + 0.5) / count as f32 - 0.5));
            let range = radius + rng.between(-SPECTATOR_JITTER..SPECTATOR_JITTER);
            let at = level.snapped(shifted(centre, outward * range));
            let is_open = level.can_stand(at, body + SPECTATOR_JITTER)
                && level.is_unwalled(at, shifted(centre, outward * WINDOW_DEPTH))
                && (distance(centre, at) - range).abs() < SPECTATOR_JITTER;
            let facing = angle_of(-outward).to_degrees();
            slots.extend(is_open.then_some(SlotDef::new(at, facing, Posture::Standing)));
        }
    }
    slots.truncate(limits::SLOTS);
    slots
}

/// The point that is `metres` behind the head of a queue's line, and the direction in which the
/// queue moves there. It is `None` beyond the tail.
pub(super) fn along_queue(line: &[DVec3], mut metres: f32) -> Option<(DVec3, Vec2)> {
    line.windows(2).find_map(|leg| {
        let (forward, length) = offset(leg[1], leg[0]).normalize_and_length();
        let share = metres / length;
        metres -= length;
        (share <= 1.0).then(|| (leg[0].lerp(leg[1], share.into()), forward))
    })
}
