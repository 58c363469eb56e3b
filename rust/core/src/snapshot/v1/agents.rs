//! Converts version 1 agents, with their steering and timers, to the stored types.

use super::layout::{Agent, Drive, Intent, Mode, Roaming, Route, Source, Tracker, Traits, Walker};
use super::social_layout::Person;
use crate::snapshot::stored;

pub(super) fn agent(old: Agent, walker: &Walker, walls_version: u32) -> stored::Agent {
    stored::Agent {
        body: stored::Body {
            mover: old.mover.into(),
            position: old.position,
            facing: old.facing,
            velocity: old.velocity,
            last_step: old.last_step,
            last_turn: old.last_turn,
            ..Default::default()
        },
        traits: traits(old.traits),
        goal: old.goal.into(),
        routing: old.routing.into(),
        tag: old.tag,
        intent: intent(old.intent),
        progress: old.progress.into(),
        steering: steering(walker, walls_version),
        ..Default::default()
    }
}

fn traits(old: Traits) -> stored::Traits {
    stored::Traits {
        radius: Some(old.radius),
        speed: Some(old.speed),
        extraversion: Some(old.extraversion),
        gender: old.gender.into(),
        mass: Some(old.mass),
        height: Some(old.height),
        tires: old.tires,
        ..Default::default()
    }
}

fn intent(old: Intent) -> stored::Intent {
    let Intent { face, aim, target, pace, .. } = old;
    stored::Intent { aim: aim.into(), target, face, pace, ..Default::default() }
}

fn steering(old: &Walker, walls_version: u32) -> stored::Steering {
    let hosted = |tracker| stored::Hosted {
        wanted_velocity: old.velocity,
        wanted_facing: old.heading,
        estimator: estimator(tracker),
        ..Default::default()
    };
    stored::Steering {
        motion: match old.mode {
            Mode::Travelling => stored::Motion::Travelling,
            Mode::Halting => stored::Motion::Halting,
            Mode::Yielding => stored::Motion::Yielding { aside: old.aside },
            Mode::Settling => stored::Motion::Settling,
            Mode::Asleep => stored::Motion::Still,
        },
        spot: old.goal,
        parked: old.parked.map(Into::into),
        route: route(&old.route),
        must_recheck: old.route.walls_version != walls_version,
        deadline: old.deadline,
        turn: old.turn,
        best_remaining: (old.record != f32::MAX).then_some(old.record),
        hosted: old.tracker.as_deref().map(|tracker| hosted(tracker).into()),
        ..Default::default()
    }
}

fn route(old: &Route) -> stored::Route {
    let (passed, ahead) = old.points.split_at(old.points.len().min(old.next as usize));
    stored::Route {
        source: match old.source {
            Source::Unchecked => stored::RouteSource::Unchecked,
            Source::AskedOfHost => stored::RouteSource::AskedOfHost,
            Source::Queued { is_open } => stored::RouteSource::Queued { is_open },
            Source::Astray => stored::RouteSource::Queued { is_open: false },
            Source::Straight => stored::RouteSource::Straight,
            Source::Own => stored::RouteSource::Own,
            Source::Host => stored::RouteSource::Host,
        },
        waypoints: ahead.to_vec(),
        passed: passed.last().copied().filter(|_| matches!(old.source, Source::Host)),
        ..Default::default()
    }
}

pub(super) fn estimator(old: &Tracker) -> stored::VelocityEstimator {
    let Tracker { sampled, sampled_at, reported_at, given, velocity } = *old;
    stored::VelocityEstimator {
        sampled,
        sampled_at,
        reported_at,
        given,
        velocity,
        ..Default::default()
    }
}

pub(super) fn mingling(old: &Person) -> stored::Mingling {
    let (decides_at, last_group) = (old.decides_at, old.last_group.map(Into::into));
    stored::Mingling { decides_at, last_group, ..Default::default() }
}

pub(super) fn roaming(old: &Roaming) -> stored::Roaming {
    let (stamina, rest) = match old.drive {
        Drive::Walking { seconds_left } => (seconds_left, None),
        Drive::Resting { since, until, .. } => (0.0, Some((since, until))),
    };
    let Roaming { knock, committed_until, .. } = *old;
    stored::Roaming { stamina, rest, knock, committed_until, ..Default::default() }
}
