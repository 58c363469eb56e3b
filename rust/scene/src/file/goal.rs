//! Goals, whose points may leave their height to the agent.

use mingle::Area;
use mingle::glam::DVec2;
use serde::Deserialize;

use super::Point;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Goal {
    #[default]
    Stay,
    GoTo {
        to: Point,
    },
    Exit {
        to: Point,
        within: f32,
    },
    Gather {
        at: Point,
        radius: f32,
    },
    Wander {
        min: Point,
        max: Point,
    },
    WanderRing {
        centre: Point,
        inner: f32,
        outer: f32,
    },
    Mingle {
        min: Point,
        max: Point,
    },
    MingleRing {
        centre: Point,
        inner: f32,
        outer: f32,
    },
}

impl Goal {
    /// The goal for an agent whose feet are at `height`.
    pub(crate) fn at_height(self, height: f64) -> mingle::Goal {
        let boxed = |min: Point, max: Point| Area::Box { min: min.plan, max: max.plan };
        let ring = |centre: Point, inner, outer| Area::Ring { centre: centre.plan, inner, outer };
        match self {
            Self::Stay => mingle::Goal::Stay,
            Self::GoTo { to } => mingle::Goal::GoTo { to: to.or_at(height) },
            Self::Exit { to, within } => mingle::Goal::Exit { to: to.or_at(height), within },
            Self::Gather { at, radius } => mingle::Goal::Gather { at: at.or_at(height), radius },
            Self::Wander { min, max } => mingle::Goal::Wander { area: boxed(min, max) },
            Self::Mingle { min, max } => mingle::Goal::Mingle { area: boxed(min, max) },
            Self::WanderRing { centre, inner, outer } => {
                mingle::Goal::Wander { area: ring(centre, inner, outer) }
            }
            Self::MingleRing { centre, inner, outer } => {
                mingle::Goal::Mingle { area: ring(centre, inner, outer) }
            }
        }
    }

    /// The same goal with its point moved. Areas stay where they are.
    pub(crate) fn shifted(mut self, by: DVec2) -> Self {
        if let Self::GoTo { to } | Self::Exit { to, .. } | Self::Gather { at: to, .. } = &mut self {
            *to = to.shifted(by);
        }
        self
    }
}
