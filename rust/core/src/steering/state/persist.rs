//! Converts a walker to and from a snapshot's stored types.

use super::activity::ActivityFilter;
use super::motion::Motion;
use super::path_follower::{PathFollower, RouteSource};
use super::stuck_detector::StuckDetector;
use super::walker::{Mode, Parked, Walker};
use super::yield_state::YieldState;
use crate::agent::{Activity, Agent};
use crate::base::clock::Tick;
use crate::base::persist::{Persist, persist_enum, persist_struct};
use crate::navigation::LinkStep;
use crate::snapshot::stored;
use crate::steering::context::{PassingSide, SteeringModel};

persist_enum!(SteeringModel => SteeringModel { Natural, Paper });
persist_enum!(PassingSide => PassingSide { Right, Left, Either });
persist_enum!(Activity => Activity { Standing, Walking, Turning, LookingAround });
persist_enum!(Parked => Parked { Content, Stuck(reason), RefusedByHost, AwaitingLink, AwaitingPassage });
persist_struct!(LinkStep => LinkStep { entry, way });

impl Walker {
    pub(crate) fn store(&self, now: Tick) -> stored::Steering {
        #[rustfmt::skip]
        let Self {
            mode, parked, motion, path, stuck, yielding, estimator, activity,
            // The schedule starts again, and the decision on the first tick works out the rest.
            schedule: _, cruise: _, avoidance: _, gathering_attempt: _,
        } = self;
        let hosted = |estimator| stored::Hosted {
            wanted_velocity: motion.velocity().store(),
            wanted_facing: self.wanted_facing(now, 0.0),
            estimator,
        };
        stored::Steering {
            motion: match mode {
                Mode::Asleep => stored::Motion::Still,
                Mode::Travelling => stored::Motion::Travelling,
                Mode::Halting => stored::Motion::Halting,
                Mode::Yielding => stored::Motion::Yielding { aside: yielding.offset().store() },
                Mode::Settling => stored::Motion::Settling,
                Mode::OnLink => stored::Motion::OnLink,
            },
            spot: path.goal().store(),
            parked: parked.store(),
            route: store_route(path),
            must_recheck: path.must_recheck() || path.is_end_unchecked(),
            deadline: if *mode == Mode::Yielding { yielding.until() } else { path.host_deadline() },
            turn: motion.turn(),
            // The detector's timers start from zero, which only delays giving up.
            best_remaining: stuck.best_remaining(),
            activity: Some(activity.activity().store()),
            hosted: estimator.as_deref().map(|estimator| hosted(estimator.store()).into()),
        }
    }

    pub(crate) fn load(
        stored: stored::Steering,
        agent: &Agent,
        host_time: f64,
        is_resting: bool,
    ) -> Self {
        #[rustfmt::skip]
        let stored::Steering {
            motion, spot, parked, route, must_recheck, deadline, turn, best_remaining, hosted,
            activity,
        } = stored;
        let mut walker = Self::new(agent, host_time);
        walker.path.move_goal(Persist::load(spot));
        walker.motion = Motion::moving(agent.body.velocity, agent.body.facing, turn);
        if let Some(stored::Hosted { wanted_velocity, wanted_facing, estimator }) =
            hosted.map(|it| *it)
        {
            walker.motion = Motion::moving(Persist::load(wanted_velocity), wanted_facing, turn);
            walker.estimator = Some(Box::new(Persist::load(estimator)));
        }
        let motion_now = (agent.body.velocity, turn);
        walker.activity = ActivityFilter::restored(Persist::load(activity), motion_now, is_resting);
        match motion {
            stored::Motion::Still => {}
            stored::Motion::Travelling => {
                // An awake walker keeps its heading as it sets out.
                walker.mode = Mode::Settling;
                walker.return_to_goal(agent);
            }
            stored::Motion::Halting => walker.mode = Mode::Halting,
            stored::Motion::Yielding { aside } => {
                walker.mode = Mode::Yielding;
                walker.yielding =
                    YieldState::new(Persist::load(aside), deadline, Default::default());
            }
            stored::Motion::Settling => walker.mode = Mode::Settling,
            stored::Motion::OnLink => walker.mode = Mode::OnLink,
        }
        (walker.parked, walker.stuck) =
            (Persist::load(parked), StuckDetector::with_best(best_remaining));
        load_route(route, &mut walker.path);
        walker.path.set_host_deadline(deadline);
        walker.path.set_must_recheck(must_recheck);
        // Passages are not stored. The agent walks on, and its passage is found again.
        if walker.is_waiting_for_passage() {
            walker.set_out(agent);
        }
        // Neighbours read the course before the agent has decided.
        if walker.is_travelling() {
            walker.path.measure_from(agent.body.position);
        }
        walker
    }

    /// Whether a loaded walker must join the route queue again.
    pub(crate) fn is_queued(&self) -> bool {
        matches!(self.path.source(), RouteSource::Queued { .. })
    }
}

fn store_route(path: &PathFollower) -> stored::Route {
    stored::Route {
        source: match path.source() {
            RouteSource::Unchecked => stored::RouteSource::Unchecked,
            RouteSource::AskedOfHost => stored::RouteSource::AskedOfHost,
            RouteSource::Queued { is_open } => stored::RouteSource::Queued { is_open },
            // The agent follows its old waypoints until it gets a whole new route.
            RouteSource::Astray => stored::RouteSource::Queued { is_open: false },
            RouteSource::NeedsReplan => stored::RouteSource::Queued { is_open: true },
            RouteSource::Straight => stored::RouteSource::Straight,
            RouteSource::Own => stored::RouteSource::Own,
            RouteSource::Host => stored::RouteSource::Host,
        },
        waypoints: path.route().waypoints().iter().map(Persist::store).collect(),
        passed: path.route().previous().filter(|_| path.source() == RouteSource::Host).store(),
        link: path.route().link_ahead().store(),
        dead_end: path.route().dead_end().map(Persist::store),
    }
}

fn load_route(route: stored::Route, path: &mut PathFollower) {
    let stored::Route { source, waypoints, passed, link, dead_end } = route;
    let source = match source {
        stored::RouteSource::Unchecked => RouteSource::Unchecked,
        stored::RouteSource::AskedOfHost => RouteSource::AskedOfHost,
        stored::RouteSource::Queued { is_open } => RouteSource::Queued { is_open },
        stored::RouteSource::Straight => RouteSource::Straight,
        stored::RouteSource::Own => RouteSource::Own,
        stored::RouteSource::Host => RouteSource::Host,
    };
    let passed = passed.filter(|_| !waypoints.is_empty() && link.is_none());
    let points = passed.into_iter().chain(waypoints).map(glam::DVec3::load);
    path.replace_route(source, points, Persist::load(link));
    path.set_dead_end(Persist::load(dead_end));
    if passed.is_some() {
        path.pass_corner();
    }
}
