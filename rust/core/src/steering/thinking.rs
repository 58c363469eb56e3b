//! What a travelling agent thinks over a few times a second: its route, its lean, and whether it
//! is getting anywhere.

use glam::Vec2;

use super::outlook::{Onlooker, Outlook, SIGHT};
use super::route::{Source, toward};
use super::walker::{Mode, Parked, Turn};
use super::{Report, detour};
use crate::agent::{Aim, Claim, Control, Progress, Routing, StuckReason, WALKING_SPEED};
use crate::clock::Clock;
use crate::ids::Id;
use crate::math::{Bounded, distance, easing, ramp, same_floor};
use crate::random::Purpose;
use crate::space::{Neighbour, Role};

/// How long the host has to answer with a route, and how long after a refusal it is asked again.
const HOST_PATIENCE: f32 = 1.0;
const HOST_RETRY: f32 = 3.0;

/// The tangent of the turn to the right at full swerve.
const SWERVE_TURN: f32 = 2.2;
const SWERVE_LAG: f32 = 0.2;
/// The swerve fades within this gap from a wall on the right, in metres.
const SWERVE_ROOM: f32 = 1.2;
/// How much the markers' pull to one side steers.
const MARKER_STEER: f32 = 0.18;
/// Dodging never takes the forward wish below this.
const LEAST_FORWARD: f32 = 0.45;
/// An agent that owns this share of its markers walks at full speed, and none below this share of it.
const AMPLE_ROOM: f32 = 0.47;
const LEAST_PACE: f32 = 0.3;
/// Within these many metres of its spot it stops dodging and heads straight in.
const STRAIGHT_IN: (f32, f32) = (0.5, 2.0);

/// In a gathering: how keenly it follows its pull, and the pulls at which it rests and moves again.
const KEENNESS: f32 = 3.0;
const CONTENT: f32 = 0.05;
const RESTLESS: f32 = 0.16;

/// Getting this much nearer, in metres, is headway.
const HEADWAY: f32 = 0.15;
/// Seconds without headway after which it is stuck, or content with its place in a gathering.
const STUCK_TIME: f32 = 10.0;
const PASSED_OVER_TIME: f32 = 45.0;
/// Seconds of a jam after which lots are drawn for who goes first, and between draws.
const LOTTERY_TIME: f32 = 7.0;
const GATHERED_TIME: f32 = 2.0;
/// Seconds for which a host's body may ignore the wanted velocity.
const PINNED_TIME: f32 = 2.0;

impl Turn<'_> {
    /// Keeps the route fit to follow. `period` is the time since it last thought.
    #[inline(always)]
    pub(super) fn mind_route(&mut self, period: f32) {
        let is_plain = self.walker.route.source == Source::Straight && self.around.walls.is_empty();
        if !is_plain {
            self.review_route(period);
        }
    }

    #[inline(never)]
    fn review_route(&mut self, period: f32) {
        let (walls, clock) = (self.around.walls, self.around.clock);
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let walls_changed = self.walker.route.walls_version != walls.version();
        self.walker.route.walls_version = walls.version();
        let stride = self.walker.velocity.length() * period;
        self.walker.route.advance(position, radius, stride, walls);
        match self.walker.route.source {
            Source::Unchecked
                if matches!(self.walker.parked, Some(Parked::RefusedByHost { .. })) =>
            {
                self.report_stuck(StuckReason::NoRoute);
                self.walker.park(Parked::RefusedByHost { retry: clock.after(HOST_RETRY) });
            }
            Source::Unchecked if self.agent.routing == Routing::Host && !self.is_following() => {
                self.walker.route.source =
                    Source::AskedOfHost { until: clock.after(HOST_PATIENCE) };
                self.reports.push(Report::WantsHostRoute(self.id));
            }
            Source::AskedOfHost { until } if clock.now < until => {}
            Source::Unchecked | Source::AskedOfHost { .. } => self.find_own_way(),
            Source::Own if walls_changed => self.ask_planner(),
            Source::Straight if walls_changed => self.find_own_way(),
            Source::Straight | Source::Own | Source::Host
                if self.walker.thoughts.is_multiple_of(4) =>
            {
                let waypoint =
                    self.walker.route.corner().map_or(self.line_end(), |(corner, _)| corner);
                // Half the radius forgives a crowd's pushing it a little behind a corner.
                let clearance = if self.walker.stall > 0.5 { radius } else { radius / 2.0 };
                let clearance =
                    if self.walker.route.source == Source::Host { 0.0 } else { clearance };
                if !walls.can_walk(position, toward(position, waypoint), clearance)
                    && self.walker.parked.is_none()
                {
                    self.ask_planner();
                }
            }
            _ => {}
        }
    }

    fn is_following(&self) -> bool {
        matches!(self.agent.intent.aim, Aim::Follow { .. })
    }

    /// Where the straight way to the goal ends: short of it, if passing near is enough.
    fn line_end(&self) -> glam::DVec3 {
        let (position, goal) = (self.agent.body.position, self.walker.goal);
        match self.walker.aim(self.agent) {
            Aim::Pass { within } if self.walker.route.waypoints().is_empty() => goal.lerp(
                position,
                f64::from((within / distance(position, goal).at_least(1e-3)).at_most(1.0)),
            ),
            _ => goal,
        }
    }

    fn find_own_way(&mut self) {
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        // A body that the host moves may be walking up a hill.
        if self.agent.control == Control::Mingle && !same_floor(position, self.walker.goal) {
            self.give_up(StuckReason::OtherFloor);
        } else if self.around.walls.can_walk(position, self.line_end(), radius) {
            self.walker.route.clear(Source::Straight);
        } else {
            self.ask_planner();
        }
    }

    fn ask_planner(&mut self) {
        self.walker.route.source = Source::Queued;
        self.reports.push(Report::WantsOwnRoute(self.id));
    }

    /// The agent as it looks about it, on a course that goes round any ring in the way.
    #[inline(always)]
    pub(super) fn onlooker(&self) -> Onlooker {
        let walker = &*self.walker;
        let course =
            if self.around.zones.is_empty() { walker.course } else { detour::course(self) };
        let way_left = match walker.aim(self.agent) {
            Aim::Stand { .. } => walker.way_left,
            _ => f32::MAX,
        };
        let (key, extraversion) = (self.id.slot(), self.agent.traits.extraversion);
        let trend = walker.route.trend(self.agent.body.position).unwrap_or(course);
        Onlooker {
            key,
            course,
            trend,
            speed: self.cruising_speed(),
            way_left,
            extraversion,
            is_in_company: self.is_following(),
        }
    }

    #[inline(always)]
    pub(super) fn choose_lean(&mut self, me: Onlooker, outlook: &Outlook, period: f32) {
        let is_gathering = self.is_gathering();
        let walker = &mut *self.walker;
        walker.swerve += (outlook.swerve - walker.swerve) * easing(period, SWERVE_LAG);
        let freedom = ramp(me.way_left, STRAIGHT_IN.0, STRAIGHT_IN.1);
        let lone_pull = self.around.pattern.lone_pull;
        walker.trend = me.trend;
        let right_room = ramp(outlook.right_room - self.agent.traits.radius, 0.0, SWERVE_ROOM);
        let kept_right =
            Vec2::new(1.0, -SWERVE_TURN * walker.swerve * freedom * right_room).normalize();
        let steered = kept_right
            + (outlook.dodge + Vec2::Y * MARKER_STEER * outlook.room.pull.y / lone_pull) * freedom;
        let mut lean = steered.with_x(steered.x.at_least(LEAST_FORWARD)).clamp_length_max(1.0);
        if is_gathering {
            lean = self.lean_in_gathering(lean, outlook);
        } else if let Some(comfort) = outlook.comfort {
            // Without a floor, reserved agents would stop all traffic.
            let goal_share =
                comfort.goal_share.at_least(1.0 - 0.4 * (1.0 - me.extraversion) * freedom);
            lean = lean.lerp(comfort.roomward / lone_pull, 1.0 - goal_share).clamp_length_max(1.0);
        }
        let pace = (outlook.room.share / AMPLE_ROOM).clamp(LEAST_PACE, 1.0);
        let detour =
            Vec2::new(self.walker.course.dot(me.course), self.walker.course.perp_dot(me.course));
        self.walker.next_lean = detour.rotate(lean) * pace;
    }

    /// Whether it is within a gathering's radius, where comfort has its full say.
    #[inline(always)]
    pub(super) fn is_gathering(&self) -> bool {
        matches!(self.walker.aim(self.agent), Aim::Gather { radius } if self.walker.way_left < radius)
    }

    /// The paper's movement vector, in lengths of a lone agent's, and the goal's share in it.
    fn pull_in_gathering(&self, outlook: &Outlook) -> (Vec2, f32) {
        outlook.comfort.map_or((Vec2::X, 1.0), |comfort| {
            let pull = comfort.roomward.lerp(outlook.room.pull, comfort.goal_share);
            (pull / self.around.pattern.lone_pull, comfort.goal_share)
        })
    }

    #[inline(never)]
    fn lean_in_gathering(&mut self, travelling: Vec2, outlook: &Outlook) -> Vec2 {
        let (pull, goal_share) = self.pull_in_gathering(outlook);
        let is_at_ease = goal_share > 0.5;
        let is_slow = self.walker.velocity.length() < 0.4;
        self.walker.is_shuffling =
            is_slow && (pull.x < 0.25 || self.walker.hindrance > 0.5) || self.walker.way_left < 0.3;
        let is_held_up =
            self.walker.record_age > GATHERED_TIME && (pull.x > 0.0 || self.walker.hindrance > 0.5);
        if is_held_up || is_slow && pull.length() < CONTENT {
            self.arrive();
            self.walker.park(Parked::Content);
        }
        let lean = if is_at_ease { travelling } else { (pull * KEENNESS).clamp_length_max(1.0) };
        // It stops before it steps back, and does not swing round to walk away.
        if self.walker.is_shuffling || lean.x > 0.25 { lean } else { Vec2::X * 0.1 }
    }

    /// For one who rests in a gathering: moves again if it is pulled toward free ground.
    #[inline(never)]
    pub(super) fn reconsider_gathering(&mut self, me: Onlooker, outlook: &Outlook) {
        /// The length of the step that must be free, in metres.
        const STEP: f32 = 0.3;
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let (pull, _) = self.pull_in_gathering(outlook);
        let spot =
            crate::math::shifted(position, me.course.rotate(pull.normalize_or_zero()) * STEP);
        let is_free = self.around.crowd.under(spot, radius).all(|(key, _)| key == me.key)
            && self.around.walls.can_walk(position, spot, radius);
        let is_at_centre = pull.x > 0.0 && distance(position, self.agent.intent.target) < STEP;
        if pull.length() > RESTLESS && is_free && !is_at_centre {
            self.walker.set_out(self.agent);
            self.walker.is_shuffling = true;
            (self.walker.lean, self.walker.next_lean) = (Vec2::ZERO, Vec2::ZERO);
        }
    }

    /// Notices when it gets nowhere, asks for room, and says when it is stuck.
    #[inline(always)]
    pub(super) fn mind_headway(&mut self, period: f32) {
        let cruising_speed = self.cruising_speed();
        let walker = &mut *self.walker;
        if walker.way_left < walker.record - HEADWAY {
            if walker.record < f32::MAX
                && matches!(self.agent.progress, Progress::Stuck(_))
                && walker.parked.is_none()
            {
                self.agent.progress = Progress::Underway;
            }
            (walker.record, walker.record_age) = (walker.way_left, 0.0);
        } else if cruising_speed > 0.05 && !walker.route.is_awaited() {
            walker.record_age += period;
        }
        let is_untroubled =
            walker.hindrance < 0.2 && walker.record_age < 1.0 && walker.way_left > STRAIGHT_IN.1;
        if !is_untroubled || self.agent.control == Control::Host {
            self.mind_trouble(period);
        } else {
            (walker.jam_age, walker.handicap) = (0.0, 0.0);
        }
    }

    #[inline(never)]
    fn mind_trouble(&mut self, period: f32) {
        let (wanted, real) = (self.walker.velocity, self.agent.body.velocity);
        let is_ignored =
            wanted.length() > 0.05 && real.dot(wanted) < 0.15 * wanted.length_squared();
        self.walker.pinned = if is_ignored { self.walker.pinned + period } else { 0.0 };
        let aim = self.walker.aim(self.agent);
        if matches!(aim, Aim::Follow { .. }) && self.walker.way_left < STRAIGHT_IN.1 {
            (self.walker.record, self.walker.record_age) =
                (self.walker.way_left + 2.0 * HEADWAY, 0.0);
        }

        let is_close = self.walker.way_left < 2.0 * self.agent.traits.radius + 0.5
            || self.walker.record_age > 1.0;
        let is_loitering = aim == Aim::Stand { claim: Claim::Loitering };
        if is_loitering
            && (self.walker.record_age > 2.0 || is_close && self.is_taken(self.walker.goal))
        {
            self.walker.halt();
        } else if matches!(aim, Aim::Stand { .. })
            && is_close
            && self.is_beside_stander()
            && self.is_taken(self.walker.goal)
        {
            self.give_up(StuckReason::GoalTaken);
        } else if matches!(aim, Aim::Gather { .. })
            && self.walker.record_age > 2.0 * GATHERED_TIME
            && self.is_beside_stander()
        {
            self.arrive();
            self.walker.park(Parked::Content);
        } else if self.walker.pinned > PINNED_TIME || self.is_jammed(period) {
            let is_crowded = self.bodies_within(0.3).next().is_some();
            if !matches!(self.agent.progress, Progress::Stuck(_)) {
                self.report_stuck(if is_crowded {
                    StuckReason::Crowded
                } else {
                    StuckReason::Blocked
                });
            }
        }
        if self.walker.mode == Mode::Travelling && !self.is_gathering() {
            self.plead();
        }
    }

    /// One who waits in a queue that moves is not stuck, unless it is passed over for very long.
    fn is_jammed(&mut self, period: f32) -> bool {
        let walker = &mut *self.walker;
        let moves_on = |body: &Neighbour| {
            body.velocity.dot(body.course) > WALKING_SPEED && body.course.dot(walker.trend) > 0.0
        };
        let mut near = self.around.crowd.near(self.agent.body.position, SIGHT);
        let is_waiting = walker.record_age < 1.0
            || near.any(|(key, body)| key != self.id.slot() && moves_on(body));
        walker.jam_age =
            if is_waiting { 0.0 } else { (walker.jam_age + period).at_most(walker.record_age) };
        if walker.jam_age > LOTTERY_TIME {
            // Whoever has been first cannot get through, so the order is drawn afresh.
            let clock = self.around.clock;
            let round = Clock { now: clock.now / clock.ticks_in(LOTTERY_TIME), ..clock };
            walker.handicap = round.dice(self.id, Purpose::Precedence).between(0.0..1000.0);
        }
        walker.jam_age > STUCK_TIME || walker.record_age > PASSED_OVER_TIME
    }

    fn is_beside_stander(&self) -> bool {
        self.bodies_within(0.5).any(|role| role != Role::Walker)
    }

    fn bodies_within(&self, gap: f32) -> impl Iterator<Item = Role> {
        let near =
            self.around.crowd.under(self.agent.body.position, self.agent.traits.radius + gap);
        near.filter(|&(key, _)| key != self.id.slot()).map(|(_, body)| body.role)
    }
}
