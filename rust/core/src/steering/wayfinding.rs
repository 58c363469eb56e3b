//! Keeps an agent's route fit to follow.

use super::Report;
use super::route::{LOOKAHEAD, Source, toward};
use super::turn::Turn;
use super::walker::Parked;
use crate::agent::{Aim, Mover, Routing, StuckReason};
use crate::base::math::{Bounded, distance, same_floor};

/// How long the host has to answer with a route, and how long after a refusal it is asked again.
const HOST_PATIENCE: f32 = 1.0;
const HOST_RETRY: f32 = 3.0;

/// One who waits for a route walks on while the way is open for this many seconds.
const OPEN_TIME: f32 = 1.5;

impl Turn<'_> {
    /// Keeps the route fit to follow. `period` is the time since it last thought.
    #[inline(always)]
    pub(super) fn mind_route(&mut self, period: f32) {
        let is_plain = self.walker.route.source == Source::Straight
            && self.around.walls.is_empty()
            && self.walker.knows(self.around.walls);
        if !is_plain {
            self.review_route(period);
        }
    }

    #[inline(never)]
    fn review_route(&mut self, period: f32) {
        let (walls, clock) = (self.around.walls, self.around.clock);
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let walls_changed = self.walker.note_walls(walls);
        let stride = self.walker.velocity.length() * period;
        self.walker.route.advance(position, radius, stride, (walls, &mut self.senses.walls));
        match self.walker.route.source {
            Source::Unchecked if self.walker.parked == Some(Parked::RefusedByHost) => {
                self.report_stuck(StuckReason::NoRoute);
                self.walker.park(Parked::RefusedByHost);
                self.walker.deadline = clock.after(HOST_RETRY);
            }
            Source::Unchecked if self.agent.routing == Routing::Host && !self.is_following() => {
                self.walker.route.source = Source::AskedOfHost;
                self.walker.deadline = clock.after(HOST_PATIENCE);
                self.reports.push(Report::WantsHostRoute(self.id));
            }
            Source::AskedOfHost if clock.now < self.walker.deadline => {}
            Source::Unchecked | Source::AskedOfHost => self.find_own_way(),
            Source::Queued { is_open: true } => self.bide_time(),
            Source::Own | Source::Astray if walls_changed => self.ask_planner(),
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
                if !self.can_walk(toward(position, waypoint, LOOKAHEAD), clearance)
                    && self.walker.parked.is_none()
                {
                    self.ask_way_back();
                }
            }
            _ => {}
        }
    }

    pub(super) fn is_following(&self) -> bool {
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

    fn can_walk(&mut self, to: glam::DVec3, radius: f32) -> bool {
        self.senses.walls.can_walk(self.around.walls, self.agent.body.position, to, radius)
    }

    fn find_own_way(&mut self) {
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        // A body that the host moves may be walking up a hill.
        if self.agent.body.mover == Mover::Mingle && !same_floor(position, self.walker.goal) {
            self.give_up(StuckReason::OtherFloor);
        } else if self.can_walk(self.line_end(), radius) {
            self.walker.route.clear(Source::Straight);
        } else {
            self.ask_planner();
        }
    }

    fn bide_time(&mut self) {
        let position = self.agent.body.position;
        let ahead = toward(position, self.walker.goal, OPEN_TIME * self.agent.traits.speed);
        let is_open = self.can_walk(ahead, self.agent.traits.radius);
        self.walker.route.source = Source::Queued { is_open };
    }

    fn ask_way_back(&mut self) {
        let route = &self.walker.route;
        let may_rejoin = route.source == Source::Own && route.rejoining_point().is_some();
        self.ask_planner();
        if may_rejoin {
            self.walker.route.source = Source::Astray;
        }
    }

    fn ask_planner(&mut self) {
        self.bide_time();
        self.reports.push(Report::WantsOwnRoute(self.id));
    }
}
