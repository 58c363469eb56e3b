//! Converts steering's state to and from a snapshot's stored types.

use super::SteeringModel;
use super::planner::Planner;
use super::route::{Route, Source};
use super::walker::{Mode, Parked, Walker};
use crate::agent::Agent;
use crate::base::ids::AgentId;
use crate::base::persist::{Persist, persist_enum};
use crate::snapshot::stored::{self, Motion, RouteSource};
use crate::space::Walls;

persist_enum!(SteeringModel => SteeringModel { Natural, Paper });
persist_enum!(Parked => Parked { Content, Stuck(reason), RefusedByHost });

impl Walker {
    pub(crate) fn store(&self, walls: &Walls) -> stored::Steering {
        #[rustfmt::skip]
        let Self {
            mode, goal, aside, parked, route, deadline, turn, record, velocity, heading, estimator,
            // The schedule starts again, so every agent thinks and steps on the first tick.
            thinks_at: _, steps_at: _, thoughts: _, is_remote: _, is_at_ease: _, cruise: _,
            // That first thought and step work these out.
            speed: _, course: _, intended: _, way_left: _, next_lean: _, lean: _, trend: _,
            swerve: _, wall_clearance: _, is_unhindered: _, is_overlapped: _, has_looked: _,
            is_shuffling: _,
            // These start from zero, which only delays giving up or trying again.
            stall: _, hindrance: _, pinned: _, record_age: _, jam_age: _, handicap: _, last_try: _,
        } = self;
        let hosted = |estimator| stored::Hosted {
            wanted_velocity: velocity.store(),
            wanted_facing: *heading,
            estimator,
        };
        stored::Steering {
            motion: match mode {
                Mode::Asleep => Motion::Still,
                Mode::Travelling => Motion::Travelling,
                Mode::Halting => Motion::Halting,
                Mode::Yielding => Motion::Yielding { aside: aside.store() },
                Mode::Settling => Motion::Settling,
            },
            spot: goal.store(),
            parked: parked.store(),
            route: route.store(),
            must_recheck: !self.knows(walls),
            deadline: *deadline,
            turn: *turn,
            best_remaining: (*record != f32::MAX).then_some(*record),
            hosted: estimator.as_deref().map(|estimator| hosted(estimator.store()).into()),
        }
    }

    /// An agent that was waiting for a route joins the planner's queue again.
    pub(crate) fn load(
        stored: stored::Steering,
        (id, agent): (AgentId, &Agent),
        (walls, planner): (&Walls, &mut Planner),
        host_time: f64,
    ) -> Self {
        #[rustfmt::skip]
        let stored::Steering {
            motion, spot, parked, route, must_recheck, deadline, turn, best_remaining, hosted,
        } = stored;
        let mut walker = Self::new(agent, host_time);
        (walker.goal, walker.velocity) = (Persist::load(spot), agent.body.velocity);
        match motion {
            Motion::Still => {}
            Motion::Travelling => walker.head_for(agent, walker.goal, Source::Unchecked),
            Motion::Halting => walker.mode = Mode::Halting,
            Motion::Yielding { aside } => {
                (walker.mode, walker.aside) = (Mode::Yielding, Persist::load(aside));
            }
            Motion::Settling => walker.mode = Mode::Settling,
        }
        if let Some(stored::Hosted { wanted_velocity, wanted_facing, estimator }) =
            hosted.map(|hosted| *hosted)
        {
            (walker.velocity, walker.heading) = (Persist::load(wanted_velocity), wanted_facing);
            walker.estimator = Some(Box::new(Persist::load(estimator)));
        }
        (walker.speed, walker.intended) = (walker.velocity.length(), walker.velocity);
        (walker.parked, walker.deadline, walker.turn) = (Persist::load(parked), deadline, turn);
        walker.record = best_remaining.unwrap_or(f32::MAX);
        walker.route = Route::load(route);
        walker.route.walls_version = walls.version().wrapping_sub(must_recheck.into());
        if matches!(walker.route.source, Source::Queued { .. }) {
            planner.enqueue(id);
        }
        walker
    }
}

impl Persist for Route {
    type Stored = stored::Route;

    fn store(&self) -> stored::Route {
        // The walker stores whether the version is current, and the length is measured again.
        let Self { source, next, points, walls_version: _, beyond: _ } = self;
        let (passed, ahead) = points.split_at(*next as usize);
        stored::Route {
            source: match *source {
                Source::Unchecked => RouteSource::Unchecked,
                Source::AskedOfHost => RouteSource::AskedOfHost,
                Source::Queued { is_open } => RouteSource::Queued { is_open },
                // It follows its old waypoints until it gets a whole new route.
                Source::Astray => RouteSource::Queued { is_open: false },
                Source::Straight => RouteSource::Straight,
                Source::Own => RouteSource::Own,
                Source::Host => RouteSource::Host,
            },
            waypoints: ahead.iter().map(Persist::store).collect(),
            passed: passed.last().filter(|_| *source == Source::Host).map(Persist::store),
        }
    }

    fn load(stored::Route { source, waypoints, passed }: stored::Route) -> Self {
        let source = match source {
            RouteSource::Unchecked => Source::Unchecked,
            RouteSource::AskedOfHost => Source::AskedOfHost,
            RouteSource::Queued { is_open } => Source::Queued { is_open },
            RouteSource::Straight => Source::Straight,
            RouteSource::Own => Source::Own,
            RouteSource::Host => Source::Host,
        };
        let mut route = Self::default();
        route.replace(source, |points| *points = Persist::load(waypoints));
        if let Some(passed) = passed {
            route.points.insert(0, Persist::load(passed));
            route.next = 1;
        }
        route
    }
}
