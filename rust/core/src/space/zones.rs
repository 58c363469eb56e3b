//! Zones: outlines inside which routes cost more, or may go only one way.

use glam::{DVec2, DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::bounds::{Bounds, Leaf, Tree};
use super::outline;
use super::walls::crossing;
use crate::base::error::{Error, Result};
use crate::base::ids::{Id, Slot, ZoneId};
use crate::base::math::{Bounded, direction, from_degrees, offset};
use crate::base::{check, limits};
use crate::storage::{Arena, Occupied};

/// A route may go this far against a zone's direction, in metres, to get round a corner.
const BACKWARD_SLACK: f64 = 0.05;
/// A route that starts in a zone may go this far. An agent who is jostled into the wrong gate, or
/// past its spot, then steps back and does not walk round to enter again.
const BACKING_OUT: f64 = 1.5;
/// A walk within this many metres of an outline goes along it, on the cheaper side.
const ALONGSIDE: f32 = 0.02;

/// Ground that routes avoid, such as a road or a lawn, or cross in one direction, such as a gate or
/// an escalator. A zone shapes routes, and stops no body.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ZoneDef {
    /// At least three points round it. It reaches 2 m above and below them.
    pub outline: Vec<DVec3>,
    /// What a metre inside costs, in metres outside. From 1, the default, to 1,000. Where zones
    /// overlap, the greatest cost counts.
    pub cost: f32,
    /// The heading that routes through it must not oppose, in degrees; default `None`.
    pub direction: Option<f32>,
    /// Any number of the host's; default 0.
    pub tag: u64,
}

impl ZoneDef {
    /// A zone that changes nothing until its cost or direction is set.
    pub fn new(outline: Vec<DVec3>) -> Self {
        Self { outline, cost: 1.0, direction: None, tag: 0 }
    }

    /// Checks every value, as adding the zone would.
    ///
    /// # Errors
    /// [`Error::Invalid`] names the first bad value, or [`Error::TooMany`] the outline.
    pub fn check(&self) -> Result<()> {
        check::path("outline", &self.outline, 3, limits::ZONE_POINTS)?;
        check::within("cost", self.cost, 1.0..=1_000.0)?;
        check::finite("direction", self.direction.unwrap_or(0.0))?;
        let [first, rest @ ..] = &self.outline[..] else { return Ok(()) };
        let is_in_line = |(a, b): (DVec3, DVec3)| (a - first).cross(b - first).z.abs() < 1e-9;
        if outline::sides(rest).all(is_in_line) {
            return Err(Error::invalid("outline", "must enclose an area, but lies on one line"));
        }
        Ok(())
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        outline::sides(&self.outline)
    }

    pub(crate) fn bounds(&self) -> Bounds {
        outline::bounds_of(&self.outline)
    }
}

/// What the zones over one point ask of a route.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ZoneRules {
    pub cost: f32,
    /// A unit vector, or zero if any direction will do.
    direction: Vec2,
}

impl ZoneRules {
    pub(crate) const NONE: Self = Self { cost: 1.0, direction: Vec2::ZERO };

    /// The rules for an agent that minds the extra cost this many times as much as usual.
    pub(crate) fn weighted(self, weight: f32) -> Self {
        Self { cost: 1.0 + (self.cost - 1.0) * weight, ..self }
    }

    /// Whether a route may cross under these rules by this displacement.
    pub(crate) fn allow(&self, way: DVec2) -> bool {
        self.direction.as_dvec2().dot(way) >= -BACKWARD_SLACK
    }

    /// The same for a route that starts under them, and so may first back out.
    pub(crate) fn allow_from_inside(&self, way: DVec2) -> bool {
        self.direction.as_dvec2().dot(way) >= -BACKING_OUT
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Zones {
    pub(super) defs: Arena<ZoneId, ZoneDef>,
    #[serde(skip)]
    tree: Tree,
}

impl Zones {
    pub(super) fn of(defs: Arena<ZoneId, ZoneDef>) -> Self {
        Self { defs, tree: Tree::default() }
    }

    pub(super) fn add(&mut self, def: &ZoneDef) -> Result<ZoneId> {
        def.check()?;
        check::at_most("zones", self.defs.len() + 1, limits::ZONES)?;
        let id = self.defs.insert(def.clone());
        self.tree.insert(leaf(id, def));
        Ok(id)
    }

    pub(super) fn remove(&mut self, id: ZoneId) -> Result<ZoneDef> {
        let def = self.defs.remove(id)?;
        self.tree.remove(&leaf(id, &def));
        Ok(def)
    }

    pub(super) fn check(&self) -> Result<()> {
        self.defs.check_ids()?;
        self.iter().try_for_each(|(_, def)| def.check())
    }

    pub(super) fn reindex(&mut self) {
        self.tree = Tree::of_leaves(self.iter().map(|(id, def)| leaf(id, def)));
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.defs.len() == 0
    }

    pub(crate) fn get(&self, id: ZoneId) -> Result<&ZoneDef> {
        self.defs.get(id)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (ZoneId, &ZoneDef)> {
        self.defs.iter()
    }

    /// Visits the zones whose bounds meet a box, in no fixed order.
    pub(crate) fn for_each_in(&self, bounds: &Bounds, mut visit: impl FnMut(ZoneId, &ZoneDef)) {
        self.tree.meeting(bounds, |leaf| {
            if let Some(Occupied(id, def)) = self.defs.in_slot(Slot(leaf.index)) {
                visit(*id, def);
            }
        });
    }

    pub(crate) fn rules_at(&self, point: DVec3) -> ZoneRules {
        self.rules_over(point.truncate(), [point.z; 2])
    }

    /// The rules of the zones that hold a point in plan at any height from `low` to `high`. Of several
    /// directions, that of the zone with the least id counts.
    pub(crate) fn rules_over(&self, point: DVec2, [low, high]: [f64; 2]) -> ZoneRules {
        let (mut rules, mut directing) = (ZoneRules::NONE, None);
        self.for_each_in(&Bounds::of([point.extend(low), point.extend(high)]), |id, def| {
            let nearest = def.outline[0].z.at_least(low).at_most(high);
            if outline::encloses(&def.outline, point.extend(nearest)) {
                rules.cost = rules.cost.at_least(def.cost);
                if let Some(degrees) = def.direction
                    && directing.is_none_or(|other| id < other)
                {
                    (directing, rules.direction) = (Some(id), direction(from_degrees(degrees)));
                }
            }
        });
        rules
    }

    /// Whether a straight walk crosses the outline of no zone that is costly or leads the other way,
    /// and opposes none that it is in.
    #[inline]
    pub(crate) fn allow_shortcut(&self, from: DVec3, to: DVec3) -> bool {
        self.is_empty()
            || !self.is_crossed(from, to) && self.rules_at(from).allow((to - from).truncate())
    }

    /// Whether a walk may leave out its middle point: the straight way is clear, or costs no more. A
    /// route that enters a zone has points on its outline, which a crowd cannot all touch.
    #[inline]
    pub(crate) fn allow_cutting(&self, [from, corner, to]: [DVec3; 3]) -> bool {
        self.allow_shortcut(from, to)
            || self.cost_of(from, to) <= self.cost_of(from, corner) + self.cost_of(corner, to)
    }

    /// What a straight walk costs, in metres of plain ground. It is infinite if a zone forbids it.
    fn cost_of(&self, from: DVec3, to: DVec3) -> f32 {
        let (way, bounds) = (offset(from, to), Bounds::of([from, to]));
        let aside = (way.perp().normalize_or_zero() * ALONGSIDE).as_dvec2().extend(0.0);
        let (mut start, mut total) = (0.0, 0.0);
        while start < 1.0 {
            let mut end: f32 = 1.0;
            self.for_each_in(&bounds, |_, def| {
                let sides = def.sides().map(|(a, b)| (offset(from, a), offset(from, b)));
                let crossings = sides.filter_map(|side| crossing(side, way));
                end = crossings.filter(|&share| share > start).fold(end, Bounded::at_most);
            });
            let (middle, piece) = (from.lerp(to, start.midpoint(end).into()), way * (end - start));
            let [left, right] = [middle + aside, middle - aside].map(|point| {
                let rules = self.rules_at(point);
                if rules.allow(piece.as_dvec2()) {
                    rules.cost * piece.length()
                } else {
                    f32::INFINITY
                }
            });
            (start, total) = (end, total + left.at_most(right));
        }
        total
    }

    fn is_crossed(&self, from: DVec3, to: DVec3) -> bool {
        let separates = |(a, b): (DVec3, DVec3), (c, d): (DVec3, DVec3)| {
            (b - a).cross(c - a).z * (b - a).cross(d - a).z <= 0.0
        };
        let (way, mut is_crossed) = ((from, to), false);
        self.for_each_in(&Bounds::of([from, to]), |_, def| {
            let opposes = |degrees| direction(from_degrees(degrees)).dot(offset(from, to)) < 0.0;
            is_crossed |= (def.cost > 1.0 || def.direction.is_some_and(opposes))
                && def.sides().any(|side| separates(way, side) && separates(side, way));
        });
        is_crossed
    }
}

fn leaf(id: ZoneId, def: &ZoneDef) -> Leaf {
    Leaf { bounds: def.bounds(), index: id.slot().0 }
}
