//! Walking together: abreast where there is room, in a V or a file where there is not.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::formation::Shape;
use super::group::{Circle, party_of};
use crate::agent::{Aim, Intent, Progress, StuckReason};
use crate::event::EventKind;
use crate::ids::AgentId;
use crate::math::{Bounded, distance, easing, offset, ramp, same_floor, shifted};
use crate::space::{Pathfinder, Walls};

/// Metres between the bodies of companions abreast: at ease, and squeezed into a V.
const EASY_GAP: f32 = 0.24;
const TIGHT_GAP: f32 = 0.04;
/// How far the middle of a rank trails its ends, in metres: at ease, and squeezed.
const EASY_TRAIL: f32 = 0.18;
const TIGHT_TRAIL: f32 = 0.5;
/// Metres between the bodies of one rank and the next.
const RANK_GAP: f32 = 0.45;
/// The room left between the outermost body and a wall, in metres.
const WALL_ROOM: f32 = 0.15;
/// How far ahead the group looks for narrow places, in metres, and how often, in seconds.
const LOOKAHEAD: f32 = 3.0;
const SURVEY_PERIOD: f32 = 0.4;
/// The group slows for a member who lags by the first, in metres, and waits at the second.
const STRAGGLING: (f32, f32) = (0.8, 2.5);
const SPEED_LAG: f32 = 0.5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Journey {
    /// The host's, from the next one on.
    waypoints: Vec<DVec3>,
    /// The whole way, from where the group stood when it was planned; empty until then.
    path: Vec<DVec3>,
    walls_version: u32,
    /// For each of the host's waypoints, how far along the path it lies.
    milestones: Vec<f32>,
    /// How far along the path the centre is, in metres.
    travelled: f32,
    speed: f32,
    /// The members, rank by rank from the front, each from right to left.
    order: Vec<AgentId>,
    abreast: usize,
    /// From 0 at ease to 1 in the tightest V.
    squeeze: f32,
    /// How far left of the path the ranks are centred, in metres.
    shift: f32,
}

impl Journey {
    pub(super) fn through(waypoints: &[DVec3]) -> Self {
        Self { waypoints: waypoints.to_vec(), ..Self::default() }
    }

    fn length(&self) -> f32 {
        self.milestones.last().copied().unwrap_or(0.0)
    }

    fn point_at(&self, metres: f32) -> DVec3 {
        let mut left = metres.at_least(0.0);
        for leg in self.path.windows(2) {
            let length = distance(leg[0], leg[1]);
            if left < length {
                return leg[0].lerp(leg[1], f64::from(left / length));
            }
            left -= length;
        }
        self.path.last().copied().unwrap_or_default()
    }

    /// Taken over a few strides, so that ranks wheel smoothly round corners.
    fn course_at(&self, metres: f32) -> Vec2 {
        let metres = metres.clamp(0.0, self.length());
        offset(self.point_at(metres - 1.0), self.point_at(metres + 1.0)).normalize_or(Vec2::X)
    }

    /// The least room to the left and to the right of the path, over a stretch of it.
    fn room(&self, stretch: std::ops::Range<f32>, most: f32, walls: &Walls) -> (f32, f32) {
        const STEP: f32 = 0.4;
        let (mut left, mut right) = (most, most);
        for step in 0..=((stretch.end - stretch.start) / STEP) as u32 {
            let metres = stretch.start + step as f32 * STEP;
            let course = self.course_at(metres);
            walls.for_each_near(self.point_at(metres), most, |edge| {
                let way = edge.nearest();
                if course.dot(way).abs() < STEP {
                    let side = if course.perp_dot(way) > 0.0 { &mut left } else { &mut right };
                    *side = side.at_most(course.perp_dot(way).abs());
                }
            });
        }
        (left, right)
    }

    fn depth(&self, width: f32) -> f32 {
        (self.order.len().div_ceil(self.abreast.max(1)).max(1) - 1) as f32 * (width + RANK_GAP)
    }

    /// How far ahead of the centre, and to its left, the member at `index` in the order walks.
    fn station(&self, index: usize, width: f32) -> Vec2 {
        let (rank, file) = (index / self.abreast, index % self.abreast);
        let middle = (self.abreast.min(self.order.len() - rank * self.abreast) - 1) as f32 / 2.0;
        let across = file as f32 - middle;
        let trail = if across.abs() < middle {
            EASY_TRAIL + (TIGHT_TRAIL - EASY_TRAIL) * self.squeeze
        } else {
            0.0
        };
        let spacing = width + EASY_GAP + (TIGHT_GAP - EASY_GAP) * self.squeeze;
        Vec2::new(
            self.depth(width) / 2.0 - rank as f32 * (width + RANK_GAP) - trail,
            across * spacing + self.shift,
        )
    }
}

impl Circle<'_, '_> {
    pub(super) fn travel(&mut self, pathfinder: &mut Pathfinder) {
        let Some(mut journey) = self.group.journey.take() else { return };
        match self.advance(&mut journey, pathfinder) {
            None => self.group.journey = Some(journey),
            Some(ending) => {
                self.group.shape = Shape::Stale;
                self.stage.announce(ending);
            }
        }
    }

    /// Returns the event that ends the journey, if it ends.
    fn advance(&mut self, journey: &mut Journey, pathfinder: &mut Pathfinder) -> Option<EventKind> {
        let (group, width) = (self.id, 2.0 * self.widest());
        if (journey.path.is_empty() || journey.walls_version != self.stage.walls.version())
            && let Err(reason) = self.plan_path(journey, pathfinder)
        {
            return Some(EventKind::GroupStuck { group, reason });
        }
        if self.group.members.is_empty() {
            self.group.position = journey.point_at(f32::MAX);
            return Some(EventKind::GroupArrived { group });
        }
        let is_stale = std::mem::replace(&mut self.group.shape, Shape::Forming) == Shape::Stale;
        if is_stale || self.stage.clock.is_turn_of(group, SURVEY_PERIOD) {
            self.draw_up(journey, width, is_stale);
        }
        let lag = match self.lead(journey, width) {
            Ok(lag) => lag,
            Err(reason) => return Some(EventKind::GroupStuck { group, reason }),
        };

        // Groups walk 0.04 m/s slower for each member (Moussaïd et al. 2010), against 1.3 alone.
        let share = (1.26 - 0.04 * journey.order.len() as f32).at_least(0.9) / 1.3;
        let speeds = journey.order.iter().map(|&member| self.stage.agents[member].traits.speed);
        let wanted = share
            * speeds.fold(f32::MAX, Bounded::at_most)
            * (1.0 - ramp(lag, STRAGGLING.0, STRAGGLING.1));
        let dt = self.stage.clock.dt();
        journey.speed += (wanted - journey.speed) * easing(dt, SPEED_LAG);
        journey.travelled += journey.speed * dt;
        // The last stretch is walked to the slots of the ring.
        let has_arrived =
            journey.travelled + self.group.radius + journey.depth(width) / 2.0 >= journey.length();
        self.group.position =
            journey.point_at(if has_arrived { f32::MAX } else { journey.travelled });
        has_arrived.then_some(EventKind::GroupArrived { group })
    }

    fn plan_path(
        &self,
        journey: &mut Journey,
        pathfinder: &mut Pathfinder,
    ) -> Result<(), StuckReason> {
        let (walls, radius) = (self.stage.walls, self.widest());
        let passed =
            journey.milestones.iter().take_while(|&&metres| metres < journey.travelled).count();
        journey.waypoints.drain(..passed.min(journey.waypoints.len() - 1));
        (journey.path, journey.milestones) = (vec![self.group.position], Vec::new());
        (journey.travelled, journey.walls_version) = (0.0, walls.version());
        let mut length = 0.0;
        for &to in &journey.waypoints {
            let last = journey.path.len() - 1;
            let from = journey.path[last];
            if journey.waypoints.len() == 1 && passed == 0 && !same_floor(from, to) {
                return Err(StuckReason::OtherFloor);
            } else if walls.can_walk(from, to, radius) {
                journey.path.push(to);
            } else if !pathfinder
                .extend(walls, (from, to), radius, self.group.radius, &mut journey.path)
                .0
            {
                return Err(StuckReason::NoRoute);
            }
            length = journey.path[last..]
                .windows(2)
                .fold(length, |sum, leg| sum + distance(leg[0], leg[1]));
            journey.milestones.push(length);
        }
        Ok(())
    }

    /// Chooses how many walk abreast, and who walks where.
    fn draw_up(&self, journey: &mut Journey, width: f32, is_stale: bool) {
        let most =
            if self.group.members.len() == 4 { 4 } else { self.group.members.len().clamp(1, 3) };
        let span =
            |abreast: usize, gap: f32| abreast as f32 * (width + gap) - gap + 2.0 * WALL_ROOM;
        let half_depth = journey.depth(width) / 2.0;
        let stretch =
            journey.travelled - half_depth - 0.5..journey.travelled + half_depth + LOOKAHEAD;
        let (left, right) = journey.room(stretch, span(most, EASY_GAP), self.stage.walls);
        let abreast =
            (2..=most).rev().find(|&abreast| span(abreast, TIGHT_GAP) <= left + right).unwrap_or(1);
        let (easy, tight) = (span(abreast, EASY_GAP), span(abreast, TIGHT_GAP));
        journey.squeeze = if abreast > 1 { ramp(left + right, easy, tight) } else { 0.0 };
        let half = easy.at_most(left + right) / 2.0;
        journey.shift = (half - right).at_least(0.0) - (half - left).at_least(0.0);
        if !is_stale && abreast == journey.abreast {
            return;
        }

        let course = journey.course_at(journey.travelled);
        let place = |member: &AgentId| {
            offset(self.group.position, self.stage.agents[*member].body.position)
        };
        journey.abreast = abreast;
        journey.order.clone_from(&self.group.members);
        journey.order.sort_by(|a, b| course.dot(place(b)).total_cmp(&course.dot(place(a))));
        for rank in journey.order.chunks_mut(abreast) {
            rank.sort_by(|a, b| course.perp_dot(place(a)).total_cmp(&course.perp_dot(place(b))));
        }
    }

    /// Points each member to its station, and returns how far the last of them lags. The group
    /// leaves behind a member who is stuck, and is stuck itself when all are.
    fn lead(&mut self, journey: &Journey, width: f32) -> Result<f32, StuckReason> {
        let (mut lag, mut stuck) = (None::<f32>, None);
        for (index, &member) in journey.order.iter().enumerate() {
            let station = journey.station(index, width);
            let metres = journey.travelled + station.x;
            let (on_path, course) = (journey.point_at(metres), journey.course_at(metres));
            let (way, length) =
                (course.perp() * station.y + course * metres.at_most(0.0)).normalize_and_length();
            let run = self.stage.walls.free_run(on_path, way, length + width / 2.0) - width / 2.0;
            let target =
                if length > 0.0 { shifted(on_path, way * run.at_least(0.0)) } else { on_path };

            let agent = &mut self.stage.agents[member];
            let follow = Intent::new(Aim::Follow { velocity: course * journey.speed }, target);
            if !matches!(agent.intent.aim, Aim::Follow { .. }) {
                agent.progress = Progress::New;
            }
            agent.intent = Intent { party: party_of(self.id), ..follow };
            let behind = offset(agent.body.position, target);
            match agent.progress {
                Progress::Stuck(reason) => stuck = Some(reason),
                _ => {
                    lag = Some(
                        lag.unwrap_or(0.0)
                            .at_least(behind.length() + course.dot(behind).at_most(0.0)),
                    );
                }
            }
        }
        lag.map_or(stuck.map_or(Ok(0.0), Err), Ok)
    }
}
