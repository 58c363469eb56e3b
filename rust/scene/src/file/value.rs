//! Values with a shape of their own: positions, ranges and bounded lists.

use std::fmt::{self, Formatter};
use std::marker::PhantomData;

use mingle::TimeRange;
use mingle::glam::{DVec2, DVec3};
use mingle::limits::COORDINATE;
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// `(x, y)` or `(x, y, z)`, within the world's limits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Point {
    pub plan: DVec2,
    z: Option<f64>,
}

impl Point {
    /// The position, at `height` unless it gives its own.
    pub(crate) fn or_at(self, height: f64) -> DVec3 {
        self.plan.extend(self.z.unwrap_or(height))
    }

    pub(crate) fn on_ground(self) -> DVec3 {
        self.or_at(0.0)
    }

    pub(crate) fn shifted(self, by: DVec2) -> Self {
        Self { plan: self.plan + by, ..self }
    }
}

/// Waypoints from a start at `height`. One without a height is level with the one before.
pub(crate) fn levelled(points: impl IntoIterator<Item = Point>, mut height: f64) -> Vec<DVec3> {
    let level = |point: Point| {
        let position = point.or_at(height);
        height = position.z;
        position
    };
    points.into_iter().map(level).collect()
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, PointVisitor)
    }
}

struct PointVisitor;

impl<'de> Visitor<'de> for PointVisitor {
    type Value = Point;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("a position, (x, y) or (x, y, z)")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Point, A::Error> {
        let mut axis = || match items.next_element::<f64>()? {
            Some(value) if !COORDINATE.contains(&value) => {
                let (low, high) = COORDINATE.into_inner();
                let limit = format!("coordinates from {low} to {high}");
                Err(A::Error::custom(format!("must have {limit}, but has {value}")))
            }
            value => Ok(value),
        };
        match [axis()?, axis()?, axis()?, axis()?] {
            [Some(x), Some(y), z, None] => Ok(Point { plan: DVec2::new(x, y), z }),
            _ => Err(A::Error::custom("must be a position: (x, y) or (x, y, z)")),
        }
    }
}

/// One number, or `(low, high)` to draw from.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[serde(untagged, expecting = "must be a number, or a range: (low, high)")]
pub(crate) enum Spread {
    Exactly(f32),
    Between(f32, f32),
}

impl Spread {
    pub(crate) fn seconds(self) -> TimeRange {
        match self {
            Self::Exactly(seconds) => TimeRange::exactly(seconds),
            Self::Between(low, high) => TimeRange::new(low, high),
        }
    }

    /// The value at `share` of the way from low to high.
    pub(crate) fn at(self, share: f64) -> f32 {
        match self {
            Self::Exactly(value) => value,
            Self::Between(low, high) => {
                (f64::from(low) * (1.0 - share) + f64::from(high) * share) as f32
            }
        }
    }
}

/// Reads a list, and gives up as soon as it is too long.
pub(super) fn at_most<'de, const LIMIT: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_seq(ListVisitor { limit: LIMIT, item: PhantomData })
}

struct ListVisitor<T> {
    limit: usize,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == self.limit {
                return Err(A::Error::custom(format!("must hold at most {}", self.limit)));
            }
            list.push(item);
        }
        Ok(list)
    }
}
