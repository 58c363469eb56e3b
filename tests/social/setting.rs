//! Sets up groups and users, and measures them.

use std::ops::RangeInclusive;

use mingle::glam::{DVec2, DVec3};
use mingle::{
    AgentDef, AgentId, Area, Dialogue, EventKind, Gender, Goal, GroupDef, GroupId, GroupSettings,
    Line, SpawnDef, UserDef, UserId, UserState, WallKind, World, WorldDef,
};

use crate::support::{Record, apart, at, stander, wall};

pub(crate) const ORIGIN: DVec3 = DVec3::ZERO;

/// Prints a figure, and holds it to a range.
#[track_caller]
pub(crate) fn within(what: &str, value: f64, range: RangeInclusive<f64>) {
    println!("{what}: {value:.3}");
    assert!(range.contains(&value), "{what} is {value}, outside {range:?}");
}

pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub(crate) fn share(cases: impl IntoIterator<Item = bool>) -> f64 {
    let cases: Vec<_> = cases.into_iter().collect();
    cases.iter().filter(|&&holds| holds).count() as f64 / cases.len() as f64
}

pub(crate) fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().max_by(f64::total_cmp).unwrap()
}

pub(crate) fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().min_by(f64::total_cmp).unwrap()
}

/// The length in ticks of each unbroken stretch of one value.
pub(crate) fn spells<T: PartialEq>(values: impl IntoIterator<Item = Option<T>>) -> Vec<f64> {
    let values: Vec<_> = values.into_iter().collect();
    let runs = values.chunk_by(|a, b| a == b).filter(|run| run[0].is_some());
    runs.map(|run| run.len() as f64).collect()
}

pub(crate) fn polar(radius: f64, degrees: f64) -> DVec3 {
    at(libm::cos(degrees.to_radians()), libm::sin(degrees.to_radians())) * radius
}

/// Degrees from one direction to another, from -180 to 180.
pub(crate) fn turn(from: DVec3, to: DVec3) -> f64 {
    let (from, to) = (from.truncate(), to.truncate());
    libm::atan2(from.perp_dot(to), from.dot(to)).to_degrees()
}

pub(crate) fn square(side: f64) -> Area {
    Area::Box { min: DVec2::ZERO, max: DVec2::splat(side) }
}

pub(crate) fn world_at(tick_rate: u32, seed: u64) -> World {
    let mut def = WorldDef::default();
    (def.tick_rate, def.seed) = (tick_rate, seed);
    World::new(&def).unwrap()
}

/// Runs without keeping a record.
pub(crate) fn pass(world: &mut World, seconds: f64) {
    for _ in 0..(seconds * f64::from(world.settings().tick_rate)).round() as u64 {
        world.tick().unwrap();
        world.drain_events().for_each(drop);
    }
}

pub(crate) fn chatty() -> GroupSettings {
    let mut settings = GroupSettings::default();
    settings.small_talk = true;
    settings
}

pub(crate) fn group_of(
    world: &mut World,
    centre: DVec3,
    members: &[AgentId],
    settings: GroupSettings,
) -> GroupId {
    let mut def = GroupDef::at(centre).with_members(members.iter().copied());
    def.settings = settings;
    world.add_group(&def).unwrap()
}

/// A group whose members walk in from these points.
pub(crate) fn gathered(
    world: &mut World,
    centre: DVec3,
    from: &[DVec3],
    settings: GroupSettings,
) -> GroupId {
    let members: Vec<_> = from.iter().map(|&point| stander(world, point)).collect();
    group_of(world, centre, &members, settings)
}

/// A group that stands on its slots, with its events read.
pub(crate) fn ring_with(
    world: &mut World,
    centre: DVec3,
    size: usize,
    settings: GroupSettings,
) -> (GroupId, Vec<AgentId>) {
    let mut def = GroupDef::at(centre);
    def.settings = settings;
    let (group, spawned) = world.spawn_group(&def, &SpawnDef::of(size)).unwrap();
    world.drain_events().for_each(drop);
    (group, spawned.iter().map(|it| it.agent).collect())
}

pub(crate) fn ring(world: &mut World, size: usize) -> (GroupId, Vec<AgentId>) {
    ring_with(world, ORIGIN, size, GroupSettings::default())
}

pub(crate) fn position(world: &World, agent: AgentId) -> DVec3 {
    world.agent(agent).unwrap().position
}

pub(crate) fn positions(world: &World, group: GroupId) -> Vec<DVec3> {
    world.group(group).unwrap().members.iter().map(|&member| position(world, member)).collect()
}

pub(crate) fn radius(world: &World, group: GroupId) -> f64 {
    world.group(group).unwrap().radius.into()
}

/// The furthest that any agent is from where it means to stand, in metres.
pub(crate) fn furthest_from_slot(world: &World) -> f64 {
    most(world.agents().map(|agent| apart(agent.position, agent.target)))
}

/// Metres from each member to its nearest neighbour.
pub(crate) fn spacings(points: &[DVec3]) -> Vec<f64> {
    let to_others = |a: &DVec3| least(points.iter().filter(|&b| b != a).map(|b| apart(*a, *b)));
    points.iter().map(to_others).collect()
}

/// How far the members are from an even ring, in metres.
pub(crate) fn ring_error(world: &World, group: GroupId) -> f64 {
    let (state, points) = (world.group(group).unwrap(), positions(world, group));
    let wanted = f64::from(state.settings.conversation_distance);
    let radius = wanted / (2.0 * libm::sin(std::f64::consts::PI / points.len() as f64));
    let radial = points.iter().map(|&point| (apart(point, state.position) - radius).abs());
    most(radial.chain(spacings(&points).iter().map(|spacing| (spacing - wanted).abs() / 2.0)))
}

/// Two walls along the x axis.
pub(crate) fn corridor(world: &mut World, from: f64, to: f64, width: f64) {
    for y in [-width / 2.0, width / 2.0] {
        wall(world, &[(from, y), (to, y)]);
    }
}

/// A closed square outline.
pub(crate) fn block(world: &mut World, kind: WallKind, centre: DVec3, side: f64) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
    world.add_wall(kind, &corners.map(|(x, y)| centre + at(x, y) * side / 2.0)).unwrap();
}

pub(crate) fn user(world: &mut World, position: DVec3, facing: f32) -> UserId {
    let mut def = UserDef::at(position);
    def.facing = facing;
    world.add_user(&def).unwrap()
}

/// A user who stands this far east of a ring round the origin, and faces it.
pub(crate) fn visitor(world: &mut World, group: GroupId, from_ring: f64) -> UserId {
    let position = at(radius(world, group) + from_ring, 0.0);
    user(world, position, 180.0)
}

pub(crate) fn roamer(world: &mut World, position: DVec3, goal: Goal) -> AgentId {
    world.add_agent(&AgentDef::at(position).with_goal(goal)).unwrap()
}

pub(crate) fn gender(letter: char) -> Gender {
    match letter {
        'F' => Gender::Female,
        'M' => Gender::Male,
        _ => Gender::Any,
    }
}

/// One line of two seconds for each letter: F, M or A.
pub(crate) fn script(genders: &str, speakers: usize, looped: bool) -> Dialogue {
    let line = |(index, letter)| {
        let mut line = Line::new(format!("{index}.wav"), Some(2.0));
        line.gender = gender(letter);
        line
    };
    let mut dialogue = Dialogue::of(genders.chars().enumerate().map(line));
    (dialogue.speakers, dialogue.looped) = (speakers, looped);
    dialogue
}

impl Record {
    pub(crate) fn lines_begun(&self) -> Vec<(u32, AgentId)> {
        let begun = |kind| match kind {
            EventKind::LineStarted { line, agent, .. } => Some((line, agent)),
            _ => None,
        };
        self.kinds().into_iter().filter_map(begun).collect()
    }

    pub(crate) fn states_of(&self, wanted: UserId) -> Vec<UserState> {
        let entered = |kind| match kind {
            EventKind::UserState { user, state, .. } if user == wanted => Some(state),
            _ => None,
        };
        self.kinds().into_iter().filter_map(entered).collect()
    }

    /// Who speaks on each tick, in a world with one group.
    pub(crate) fn speakers(&self) -> Vec<Option<AgentId>> {
        let speaker = |frame: &Vec<mingle::AgentState>| {
            let mut speakers = frame.iter().filter(|agent| agent.speaking).map(|agent| agent.id);
            let speaker = speakers.next();
            assert_eq!(speakers.next(), None, "two speak at once");
            speaker
        };
        self.frames.iter().map(speaker).collect()
    }
}
