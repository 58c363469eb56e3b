//! The places that these tests share, and checks on them.

use mingle::glam::{DVec2, DVec3};
use mingle::{
    AgentDef, AgentId, AgentState, Area, Goal, OrderOutcome, PlaceDef, PlaceId, Posture, Response,
    SlotDef, StimulusDef, TimeRange, WallKind, World,
};

use crate::support::at;

pub(crate) const TABLE: u64 = 1;

pub(crate) fn sent(world: &mut World, from: DVec3, goal: Goal) -> AgentId {
    world.add_agent(&AgentDef::at(from).with_goal(goal)).unwrap()
}

pub(crate) fn outcome(world: &World, agent: AgentId) -> OrderOutcome {
    world.order_outcome(agent, world.last_order(agent).unwrap()).unwrap()
}

pub(crate) fn square(centre: DVec3, half: f64) -> Area {
    Area::Box { min: centre.truncate() - half, max: centre.truncate() + half }
}

/// Seats 0.9 m from a centre, which face it.
pub(crate) fn table(centre: DVec3, seats: u32) -> PlaceDef {
    let seat = |index: u32| {
        let degrees = f64::from(index * 360 / seats);
        let outward = DVec2::from_angle(degrees.to_radians()).extend(0.0);
        SlotDef::new(centre + 0.9 * outward, degrees as f32 - 180.0, Posture::Seated)
    };
    let mut def = PlaceDef::with_slots((0..seats).map(seat));
    (def.kind, def.converses) = (TABLE, true);
    def
}

/// One standing slot at the origin, with a queue that runs 4 m west and then 4 m south.
pub(crate) fn counter(world: &mut World, seconds: f32) -> PlaceId {
    let mut def = PlaceDef::with_slots([SlotDef::default()]);
    def.queue = vec![at(-1.0, 0.0), at(-5.0, 0.0), at(-5.0, -4.0)];
    def.seconds = Some(TimeRange::exactly(seconds));
    world.add_place(&def).unwrap()
}

pub(crate) fn outline(world: &mut World, kind: WallKind, centre: DVec3, half: f64) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let count = if kind == WallKind::Unwalkable { 4 } else { 5 };
    world.add_wall(kind, &corners.map(|(x, y)| centre + at(x, y) * half)[..count]).unwrap();
}

pub(crate) fn raise(world: &mut World, at: DVec3, response: Response, seconds: f32) {
    let mut def = StimulusDef::at(at);
    (def.response, def.seconds) = (response, seconds);
    world.raise_stimulus(&def).unwrap();
}

/// The degrees by which an agent faces away from a point.
pub(crate) fn facing_off(agent: &AgentState, point: DVec3) -> f64 {
    let facing = DVec2::from_angle(f64::from(agent.facing).to_radians());
    facing.angle_to((point - agent.position).truncate()).abs().to_degrees()
}

/// Asserts that places and agents agree on every claim, and returns how many there are.
#[track_caller]
pub(crate) fn claims(world: &World) -> usize {
    let mut count = 0;
    for (place, state) in world.places() {
        let holders = (0..).zip(state.holders).filter_map(|(slot, it)| Some(((*it)?, Some(slot))));
        for (agent, slot) in holders.chain(state.waiting.iter().map(|&agent| (agent, None))) {
            let agent = world.agent(agent).unwrap();
            assert_eq!((agent.place, agent.slot), (Some(place), slot));
            count += 1;
        }
    }
    count
}
