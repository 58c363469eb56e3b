//! Asking for room, and making way.

use glam::{DVec3, Vec2};

use super::route::Source;
use super::turn::Turn;
use super::walker::{Mode, Parked, Walker};
use super::{Report, Surroundings};
use crate::agent::{Agent, Aim, Claim, Progress, WALKING_SPEED};
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::space::{Crowd, Neighbour, Role};

/// An agent that loses this share of its speed asks those who stand within this gap to move.
const HINDERED: f32 = 0.3;
const ASKING_GAP: f32 = 0.7;
/// Seconds without headway after which it asks for its whole lane.
const INSISTING_TIME: f32 = 2.5;
/// A user is given room from nearer, so that one can walk up to an agent.
const USER_GAP: f32 = 0.15;
/// The room left for the passer, in metres.
const SPARE: f32 = 0.1;
/// The gap that standing agents leave round one who is overlapped, so that a heap can spread.
pub(super) const CRAMPED_ROOM: f32 = 0.06;
/// How long one plea keeps an agent aside, in seconds.
const ASIDE_TIME: f32 = 0.8;

/// One body asks a standing agent for room.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Plea {
    /// The key of the agent that is asked.
    pub to: usize,
    from: usize,
    wish: Wish,
}

#[derive(Debug, Clone, Copy)]
enum Wish {
    /// They overlap.
    Part,
    /// To pass along this course.
    Pass(Vec2, Room),
    /// To have, for good, this spot.
    Take(DVec3),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Room {
    /// Enough to squeeze by, if the asker shifts too.
    Some,
    /// The asker's whole lane: it has tried the other, and is still held up.
    All,
}

fn stands_in_lane(me: &Neighbour, other: &Neighbour, course: Vec2, way_left: f32) -> bool {
    let (to_other, width) = (me.offset_to(other), me.radius + other.radius);
    let ahead = course.dot(to_other);
    matches!(other.role, Role::Stander(_))
        && ahead > 0.0
        && (to_other - course * ahead.at_most(way_left)).length() < width + 0.02
}

impl Turn<'_> {
    /// Asks those who stand in its way, or on its goal, to move.
    #[inline(never)]
    pub(super) fn plead(&mut self) {
        let (crowd, from, walker) = (self.crowd, self.key, &*self.walker);
        let (me, claim) = (&crowd.bodies[from], walker.claim(self.agent));
        if walker.way_left < 2.0 && claim > Claim::Loitering {
            let squatters = crowd.under(walker.goal, me.radius + 0.02);
            for (to, _) in squatters
                .filter(|(_, it)| matches!(it.role, Role::Stander(theirs) if theirs < claim))
            {
                self.reports.push(Report::Pleads(Plea { to, from, wish: Wish::Take(walker.goal) }));
            }
        }
        let is_returning = self.agent.progress == Progress::Arrived;
        let is_hindered = walker.hindrance > HINDERED && !is_returning || walker.record_age > 1.5;
        let is_hopeless = matches!(walker.aim(self.agent), Aim::Stand { .. })
            && walker.way_left < 6.0
            && self.is_taken(walker.goal);
        // Loiterers who asked each other to move would never come to rest.
        let is_loitering = walker.aim(self.agent) == Aim::Stand { claim: Claim::Loitering };
        if is_hindered && !is_hopeless && !is_loitering {
            self.plead_to_pass(walker.course, walker.way_left);
        }
    }

    /// One who makes way may need room itself.
    pub(super) fn plead_to_stand_aside(&mut self) {
        let (way, length) =
            offset(self.agent.body.position, self.walker.spot_aside()).normalize_and_length();
        if self.walker.speed < WALKING_SPEED && length > SPARE {
            self.plead_to_pass(way, length);
        }
    }

    fn plead_to_pass(&mut self, course: Vec2, way_left: f32) {
        let (crowd, from) = (self.crowd, self.key);
        let me = &crowd.bodies[from];
        let room = if self.walker.record_age > INSISTING_TIME { Room::All } else { Room::Some };
        let is_in_the_way = |other: &Neighbour| {
            let is_touching = me.offset_to(other).length() < me.radius + other.radius + SPARE;
            stands_in_lane(me, other, course, way_left)
                || room == Room::All && is_touching && matches!(other.role, Role::Stander(_))
        };
        let near = crowd.under(me.feet(), me.radius + ASKING_GAP);
        for (to, other) in near.filter(|(_, other)| is_in_the_way(other)) {
            if self.around.walls.is_undivided(me.feet(), other.feet()) {
                self.reports.push(Report::Pleads(Plea {
                    to,
                    from,
                    wish: Wish::Pass(course, room),
                }));
            }
        }
    }

    /// Wakes the sleepers that it overlaps or is hemmed in by, so that they move too.
    #[inline(never)]
    pub(super) fn plead_to_part(&mut self) {
        let (crowd, from) = (self.crowd, self.key);
        let overlapped =
            crowd.under(self.agent.body.position, self.agent.traits.radius + CRAMPED_ROOM).take(12);
        for (to, _) in
            overlapped.filter(|&(to, it)| to != from && matches!(it.role, Role::Stander(_)))
        {
            self.reports.push(Report::Pleads(Plea { to, from, wish: Wish::Part }));
        }
    }
}

/// What the user with the key `from` asks by walking into standing agents.
pub(crate) fn pleas_of_user(crowd: &Crowd, from: usize) -> impl Iterator<Item = Plea> {
    let me = &crowd.bodies[from];
    let (course, speed) = me.velocity.normalize_and_length();
    let near = crowd.under(me.feet(), me.radius + USER_GAP);
    near.filter(|(_, other)| matches!(other.role, Role::Stander(_))).filter_map(
        move |(to, other)| {
            if speed > 3.0 * WALKING_SPEED && stands_in_lane(me, other, course, f32::MAX) {
                Some(Plea { to, from, wish: Wish::Pass(course, Room::Some) })
            } else {
                (me.offset_to(other).length() < me.radius + other.radius).then_some(Plea {
                    to,
                    from,
                    wish: Wish::Part,
                })
            }
        },
    )
}

pub(crate) fn hear_plea(
    plea: Plea,
    agent: &Agent,
    walker: &mut Walker,
    crowd: &Crowd,
    around: &Surroundings<'_>,
) {
    if walker.mode == Mode::Travelling || agent.progress == Progress::New {
        return;
    }
    let asker = &crowd.bodies[plea.from];
    let (position, width) = (agent.body.position, agent.traits.radius + asker.radius);
    match plea.wish {
        Wish::Part => walker.wake(),
        Wish::Pass(..) if walker.mode == Mode::Halting => {}
        Wish::Pass(course, room) => {
            let is_aside = walker.mode == Mode::Yielding
                && course.perp_dot(offset(asker.feet(), walker.spot_aside())).abs() > width;
            let spot = if is_aside {
                walker.spot_aside()
            } else {
                spot_aside(plea.to, asker, (course, room), crowd, around)
            };
            walker.wake();
            (walker.mode, walker.aside) = (Mode::Yielding, offset(walker.goal, spot));
            walker.deadline = around.clock.after(ASIDE_TIME);
            // It ranks next to the asker, so that others give it the room to get out of the way.
            walker.way_left = asker.way_left + 0.01;
        }
        Wish::Take(taken) if distance(walker.goal, taken) < width + 0.02 => {
            let away = offset(taken, position)
                .normalize_or(offset(asker.feet(), taken).perp().normalize_or(Vec2::X));
            let turns =
                [0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1].map(crate::base::math::direction);
            let spots = turns.map(|turn| shifted(taken, turn.rotate(away) * (width + 2.0 * SPARE)));
            if let Some(spot) = best_spot(plea.to, spots, crowd, around) {
                walker.parked.get_or_insert(Parked::Content);
                walker.head_for(agent, spot, Source::Straight);
            }
        }
        // It is only standing aside there, and will go by itself.
        Wish::Take(_) => {}
    }
}

/// Out of the asker's lane if there is room, and otherwise on ahead, where there may be more.
fn spot_aside(
    key: usize,
    asker: &Neighbour,
    (course, room): (Vec2, Room),
    crowd: &Crowd,
    around: &Surroundings<'_>,
) -> DVec3 {
    let me = &crowd.bodies[key];
    let (width, off_lane) = (me.radius + asker.radius, course.perp_dot(asker.offset_to(me)));
    let near_side = if off_lane < 0.0 { -1.0 } else { 1.0 };
    let beside = |ahead: f32, side: f32, room: Room| {
        let (from, way) = (shifted(me.feet(), course * ahead), course.perp() * side);
        let wanted = (width + SPARE - off_lane * side).at_least(SPARE);
        let run = around.walls.free_run(from, way, wanted + me.radius + 0.02);
        // Against a wall it can go less far, which will do if the asker can shift too.
        let across = run + around.walls.free_run(from, -way, 2.0 * width + SPARE);
        let is_wide_enough =
            run > wanted + me.radius || room == Room::Some && across > 2.0 * width + 0.05;
        is_wide_enough.then(|| shifted(from, way * (run - me.radius - 0.02)))
    };
    let best = |room: Room| {
        let sides = |ahead| [beside(ahead, near_side, room), beside(ahead, -near_side, room)];
        best_spot(key, [0.0, 0.5, 1.0].into_iter().flat_map(sides).flatten(), crowd, around)
    };
    best(room)
        .or_else(|| best(Room::Some))
        .unwrap_or_else(|| shifted(me.feet(), course * (width + SPARE)))
}

/// The first spot that can be walked to and is free; or failing that, the first that can be walked to.
fn best_spot(
    key: usize,
    spots: impl IntoIterator<Item = DVec3>,
    crowd: &Crowd,
    around: &Surroundings<'_>,
) -> Option<DVec3> {
    let me = &crowd.bodies[key];
    let reachable =
        spots.into_iter().filter(|&spot| around.walls.can_walk(me.feet(), spot, me.radius));
    reachable.min_by_key(|&spot| crowd.under(spot, me.radius).any(|(other, _)| other != key))
}
