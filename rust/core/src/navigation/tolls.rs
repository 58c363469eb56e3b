//! Tolls: what a route pays for passing through a crowded passage.
//!
//! A toll lies on a line from wall to wall. Whether a route crosses that line therefore depends only on
//! the portals that it takes, so a search can test the simpler line through the portals' midpoints.
//! That line may cross and come back where the route does not, so crossing backward is refunded.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::passage::CrossSection;
use crate::base::validate;
use crate::space::Bounds;

/// A toll applies in the cells that come within this many metres of its height.
const HEIGHT_RANGE: f64 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Toll {
    pub line: CrossSection,
    /// In metres of walking.
    pub cost: f32,
}

impl Toll {
    pub(super) fn is_valid(&self) -> bool {
        self.line.is_valid() && validate::number(self.cost) && self.cost >= 0.0
    }
}

/// What a search has paid on its way to a point.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fare {
    pub paid: f32,
    at: DVec2,
}

impl Fare {
    pub(super) fn new(paid: f32, at: DVec3) -> Self {
        Self { paid, at: at.truncate() }
    }

    /// The fare after going on to a point, across the cell with these bounds.
    #[inline]
    pub(super) fn on_to(self, point: DVec2, cell: &Bounds, tolls: &[Toll]) -> Self {
        let heights = cell.min.z - HEIGHT_RANGE..cell.max.z + HEIGHT_RANGE;
        let paid = tolls.iter().filter(|it| heights.contains(&it.line.centre.z)).fold(
            self.paid,
            |paid, toll| {
                let [from, to] =
                    [self.at, point].map(|it| (it - toll.line.centre.truncate()).as_vec2());
                match (toll.line.passing(from, to), toll.line.passing(to, from)) {
                    (Some(_), _) => paid + toll.cost,
                    (_, Some(_)) if paid >= toll.cost * 0.999 => (paid - toll.cost).abs(),
                    _ => paid,
                }
            },
        );
        Self { paid, at: point }
    }
}
