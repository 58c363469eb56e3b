//! Plays a layout on a Mingle world, and keeps the tracks.

use anyhow::Result;
use mingle::glam::{DVec2, DVec3};
use mingle::{
    AgentDef, AgentId, Goal, GroupDef, GroupId, GroupSettings, PassingSide, WallKind, World,
    WorldDef,
};

use crate::layout::{Layout, Trip, VIA_REACH, mirror};
use crate::tracks::{SAMPLE_PERIOD, Track};

/// m. A pair is sent this far beyond where it leaves, so that it does not slow down in view.
const PAIR_OVERSHOOT: f64 = 4.0;

/// How a layout is played.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Conditions {
    /// Whether the world holds the layout's mirror image.
    pub is_mirrored: bool,
    /// The world's setting.
    pub passing_side: PassingSide,
}

impl Conditions {
    /// Converts a point from the layout's frame to the world's, or back.
    pub fn reflect(self, point: DVec2) -> DVec2 {
        if self.is_mirrored { mirror(point) } else { point }
    }

    /// It is 1 if agents keep to the right in the layout's frame, and -1 if they keep to the left.
    /// Without a passing side, the world's right counts.
    pub fn handedness(self) -> f64 {
        if self.is_mirrored == (self.passing_side == PassingSide::Left) { 1.0 } else { -1.0 }
    }

    fn place(self, point: DVec2) -> DVec3 {
        self.reflect(point).extend(0.0)
    }
}

/// What happened when a layout was played. Positions are in the layout's frame.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    /// What was played.
    pub layout: Layout,
    /// How it was played.
    pub conditions: Conditions,
    /// There is one for each trip.
    pub tracks: Vec<Track>,
    /// The number of people who had not left when the time ran out.
    pub stranded: usize,
    /// When the last person left, or the time ran out.
    pub seconds: f64,
}

/// Plays a layout with the default model.
///
/// # Errors
/// Mingle refuses a value in the layout.
pub fn play(layout: Layout, seed: u64, conditions: Conditions) -> Result<Run> {
    let mut def = WorldDef::default();
    def.seed = seed;
    def.passing_side = conditions.passing_side;
    let tick = 1.0 / f64::from(def.tick_rate);
    let period = if layout.keeps_every_tick { tick } else { SAMPLE_PERIOD };
    let ticks_per_sample = (period / tick).round() as u64;
    let mut tracks = vec![Track { period, first: 0, points: Vec::new() }; layout.trips.len()];

    let mut host = Host::new(&layout, &def, conditions)?;
    loop {
        host.admit()?;
        if host.world.ticks().is_multiple_of(ticks_per_sample) {
            host.sample((host.world.ticks() / ticks_per_sample) as usize, &mut tracks);
            host.follow_via_points()?;
            host.dismiss_pairs()?;
        }
        if host.remaining() == 0 || host.world.time() >= layout.duration {
            break;
        }
        host.world.tick()?;
        host.world.drain_events().for_each(drop);
    }
    let (stranded, seconds) = (host.remaining(), host.world.time());
    Ok(Run { layout, conditions, tracks, stranded, seconds })
}

/// Does a game's part: it adds agents, gives them orders and removes them.
struct Host<'a> {
    layout: &'a Layout,
    conditions: Conditions,
    world: World,
    /// Single people and pairs who are still to enter, with the earliest last.
    expected: Vec<Vec<usize>>,
    /// Those whose time has come, but whose spots are taken.
    queued: Vec<Vec<usize>>,
    /// Agents with points still to pass: the agent, its trip, and the number of points passed.
    guided: Vec<(AgentId, &'a Trip, usize)>,
    /// Walking pairs, each with its first member's trip.
    groups: Vec<(GroupId, Vec<AgentId>, &'a Trip)>,
}

impl<'a> Host<'a> {
    fn new(layout: &'a Layout, def: &WorldDef, conditions: Conditions) -> Result<Self> {
        let mut world = World::new(def)?;
        for wall in &layout.walls {
            let points: Vec<_> = wall.iter().map(|&point| conditions.place(point)).collect();
            world.add_wall(WallKind::Solid, &points)?;
        }
        let paired = layout.pairs.as_flattened();
        let singles = (0..layout.trips.len()).filter(|person| !paired.contains(person));
        let mut expected: Vec<_> = singles.map(|person| vec![person]).collect();
        expected.extend(layout.pairs.iter().map(Vec::from));
        expected.sort_by(|a, b| layout.trips[a[0]].enter.total_cmp(&layout.trips[b[0]].enter));
        expected.reverse();
        let (queued, guided, groups) = Default::default();
        Ok(Self { layout, conditions, world, expected, queued, guided, groups })
    }

    fn remaining(&self) -> usize {
        self.world.agent_count() + self.expected.iter().chain(&self.queued).flatten().count()
    }

    fn admit(&mut self) -> Result<()> {
        let (trips, now) = (&self.layout.trips, self.world.time());
        while let Some(party) = self.expected.pop_if(|party| trips[party[0]].enter <= now) {
            self.queued.push(party);
        }
        for party in std::mem::take(&mut self.queued) {
            let mut has_room = true;
            for trip in party.iter().map(|&person| &trips[person]) {
                let spot = self.conditions.place(trip.from);
                has_room &= self.world.is_spot_free(spot, trip.radius as f32)?;
            }
            match party[..] {
                _ if !has_room => self.queued.push(party),
                [person] => self.add_single(person)?,
                _ => self.add_pair(&party)?,
            }
        }
        Ok(())
    }

    fn agent_def(&self, person: usize) -> AgentDef {
        let trip = &self.layout.trips[person];
        let mut def = AgentDef::at(self.conditions.place(trip.from));
        def.traits.radius = trip.radius as f32;
        def.traits.speed = trip.speed as f32;
        def.tag = person as u64;
        def
    }

    fn goal(&self, trip: &Trip, passed: usize) -> Goal {
        match trip.via.get(passed) {
            Some(&point) => Goal::GoTo { to: self.conditions.place(point) },
            None => Goal::Exit { to: self.conditions.place(trip.to), within: trip.within as f32 },
        }
    }

    fn add_single(&mut self, person: usize) -> Result<()> {
        let trip = &self.layout.trips[person];
        let agent = self.world.add_agent(&self.agent_def(person).with_goal(self.goal(trip, 0)))?;
        if !trip.via.is_empty() {
            self.guided.push((agent, trip, 0));
        }
        Ok(())
    }

    fn add_pair(&mut self, pair: &[usize]) -> Result<()> {
        let [one, other] = [pair[0], pair[1]].map(|person| &self.layout.trips[person]);
        let course = (one.to - one.from).normalize();
        let mut group = GroupDef::at(self.conditions.place(one.from.midpoint(other.from)));
        group.settings = GroupSettings::natural();
        for &person in pair {
            let mut def = self.agent_def(person);
            def.facing = Some(self.conditions.reflect(course).to_angle().to_degrees() as f32);
            group.members.push(self.world.add_agent(&def)?);
        }
        let id = self.world.add_group(&group)?;
        let end = one.to.midpoint(other.to) + PAIR_OVERSHOOT * course;
        self.world.move_group(id, &[self.conditions.place(end)])?;
        self.groups.push((id, group.members, one));
        Ok(())
    }

    fn position(&self, agent: AgentId) -> Result<DVec2> {
        Ok(self.conditions.reflect(self.world.agent(agent)?.position.truncate()))
    }

    fn is_in_sight(&self, from: DVec3, to: DVec3) -> Result<bool> {
        Ok(self.world.cast_ray(from, to)?.is_some_and(|end| !end.is_blocked))
    }

    fn follow_via_points(&mut self) -> Result<()> {
        for (agent, trip, mut passed) in std::mem::take(&mut self.guided) {
            let (at, point) =
                (self.world.agent(agent)?.position, self.conditions.place(trip.via[passed]));
            if at.distance(point) < VIA_REACH && self.is_in_sight(at, point)? {
                passed += 1;
                self.world.set_goal(agent, self.goal(trip, passed))?;
            }
            if passed < trip.via.len() {
                self.guided.push((agent, trip, passed));
            }
        }
        Ok(())
    }

    /// A group has no goal that makes it leave, so it is removed when it has come far enough.
    fn dismiss_pairs(&mut self) -> Result<()> {
        for (group, members, trip) in std::mem::take(&mut self.groups) {
            let course = (trip.to - trip.from).normalize();
            if (trip.to - self.position(members[0])?).dot(course) > trip.within {
                self.groups.push((group, members, trip));
                continue;
            }
            self.world.remove_group(group)?;
            members.into_iter().try_for_each(|agent| self.world.remove_agent(agent))?;
        }
        Ok(())
    }

    fn sample(&self, sample: usize, tracks: &mut [Track]) {
        for agent in self.world.agents() {
            let track = &mut tracks[agent.tag as usize];
            if track.points.is_empty() {
                track.first = sample;
            }
            track.points.push(self.conditions.reflect(agent.position.truncate()));
        }
    }
}
