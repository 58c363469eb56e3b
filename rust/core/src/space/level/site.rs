//! The place that a position names, for people who are to stand round it.
//!
//! A navigation mesh has a hole where a table stands, and often an island for the table's top. A
//! position there is not snapped to one side, or onto the top, but stays in the hole. The borders near
//! it are chained, and it is in a hole if the nearest chain that is no island wraps more than half way
//! round it. That holds for a table against a wall too, but not beyond a drop or inside a long wall.

use std::f32::consts::PI;

use glam::{DVec3, Vec2};

use super::Level;
use super::footing::Foothold;
use crate::base::math::{offset, shifted, signed_angle};
use crate::space::ground::{CRACK, FaceId};
use crate::space::walls::Edge;

/// The borders within this many metres of a position decide whether it is in a hole.
const REACH: f32 = 4.0;
/// Two borders are chained if their ends are within this many metres.
const CHAIN_GAP: f32 = 2.5 * CRACK as f32;
/// An island of less than this many square metres is furniture, at whatever height it is named.
const TABLE_TOP: f32 = 4.0;

#[derive(Debug, Clone)]
pub(crate) struct Site {
    /// On the ground, or in a hole at the height of its rim. Far from any ground, it is the position
    /// itself.
    pub centre: DVec3,
    /// The face under the centre, unless the centre is in a hole.
    face: FaceId,
    /// The borders of the hole, relative to the centre.
    rim: Vec<Edge>,
}

impl Site {
    pub(crate) fn is_hole(&self) -> bool {
        !self.rim.is_empty()
    }

    /// Whether the level has ground, but none here.
    pub(crate) fn is_adrift(&self, level: &Level) -> bool {
        level.has_ground() && self.face == FaceId::NONE && !self.is_hole()
    }

    /// The first foothold on the line that leaves the centre along `way`, if the line has one.
    pub(crate) fn exit(&self, level: &Level, way: Vec2) -> Option<Foothold> {
        if !self.is_hole() {
            return Some(Foothold { position: self.centre, face: self.face });
        }
        let share = self.rim.iter().filter_map(|edge| edge.crossing(way)).min_by(f32::total_cmp)?;
        let inside = way * share + way.normalize_or_zero() * (CRACK as f32 / 4.0);
        level.foothold(shifted(self.centre, inside), FaceId::NONE)
    }

    /// The ground at an offset from the centre, if no border but the hole's own lies between. A site
    /// that is adrift counts as a level plane.
    pub(crate) fn ground_at(&self, level: &Level, way: Vec2) -> Option<DVec3> {
        let stretch = level.follow(self.exit(level, way)?, shifted(self.centre, way).truncate());
        stretch.has_arrived.then_some(stretch.end.position)
    }

    /// Whether somebody stands on the site's own ground, with no wall or fence between. Without
    /// ground, heights are not compared.
    pub(crate) fn is_open_to(&self, level: &Level, feet: DVec3) -> bool {
        let is_underfoot = |ground: DVec3| level.is_within_half_storey(ground.z, feet.z);
        let is_on_its_ground = || {
            let way = offset(self.centre, level.snapped(feet));
            self.ground_at(level, way).is_some_and(is_underfoot)
        };
        (!level.has_ground() || is_on_its_ground()) && level.is_unwalled(feet, self.centre)
    }
}

impl Level {
    pub(crate) fn site(&self, point: DVec3) -> Site {
        self.hole_at(point).unwrap_or_else(|| {
            let foothold = self.foothold(point, FaceId::NONE);
            let (centre, face) =
                foothold.map_or((point, FaceId::NONE), |it| (it.position, it.face));
            Site { centre, face, rim: Vec::new() }
        })
    }

    fn hole_at(&self, point: DVec3) -> Option<Site> {
        let under = self.foothold_under(point, FaceId::NONE);
        if !self.has_ground() || under.is_some_and(|it| self.is_spacious(it)) {
            return None;
        }
        let mut borders = Vec::new();
        self.around(point, REACH, &mut borders);
        borders.retain(|edge| edge.is_border);
        let mut island = None;
        let rim = loop {
            let chain = take_nearest_chain(&mut borders)?;
            let area = chain.iter().map(|edge| edge.start.perp_dot(edge.end)).sum::<f32>() / 2.0;
            if area <= 0.0 || chain[0].start.distance(chain[chain.len() - 1].end) > CHAIN_GAP {
                break chain;
            } else if sweep_of(&chain) > PI {
                island = Some(area);
            }
        };
        // The ground is on a border's left, so the rim of a hole runs clockwise. A point within the
        // inset is beside the scenery, and not on it.
        if sweep_of(&rim) > -PI || rim.iter().any(|edge| edge.nearest().length() <= edge.inset) {
            return None;
        }
        let centre = point.with_z(self.height_of_rim(point, &rim)?);
        let is_meant = |top: Foothold| {
            (top.position.z - point.z).abs() <= (centre.z - point.z).abs()
                && island.is_none_or(|area| area >= TABLE_TOP)
        };
        (!under.is_some_and(is_meant)).then_some(Site { centre, face: FaceId::NONE, rim })
    }

    /// Whether the ground goes on too far from a foothold to be an island in a hole.
    fn is_spacious(&self, from: Foothold) -> bool {
        let ends = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .map(|way| shifted(from.position, way * REACH).truncate());
        ends.into_iter().any(|end| self.follow(from, end).has_arrived)
    }

    /// The mean height of a rim, in which each border counts by the angle that it fills.
    fn height_of_rim(&self, point: DVec3, rim: &[Edge]) -> Option<f64> {
        let mut heights = rim.iter().filter_map(|edge| {
            let foothold = self.foothold(shifted(point, edge.nearest()), FaceId::NONE)?;
            Some((foothold.position.z, f64::from(angle_filled_by(edge).abs())))
        });
        // Summing differences makes the mean of a level rim exact.
        let (first, weight) = heights.next()?;
        let (sum, weight) = heights.fold((0.0, weight), |(sum, total), (height, weight)| {
            (sum + (height - first) * weight, total + weight)
        });
        (weight > 0.0).then(|| first + sum / weight)
    }
}

/// Takes out the nearest border with all that are chained to it, in their order.
fn take_nearest_chain(borders: &mut Vec<Edge>) -> Option<Vec<Edge>> {
    let mut take_least = |cost: &dyn Fn(&Edge) -> f32, limit: f32| {
        let costs = borders.iter().map(cost).enumerate().filter(|&(_, cost)| cost <= limit);
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| borders.remove(index))
    };
    let mut chain = vec![take_least(&|edge| edge.nearest().length(), f32::MAX)?];
    while let Some(next) =
        take_least(&|it| it.start.distance(chain[chain.len() - 1].end), CHAIN_GAP)
    {
        chain.push(next);
    }
    while let Some(previous) = take_least(&|it| it.end.distance(chain[0].start), CHAIN_GAP) {
        chain.insert(0, previous);
    }
    Some(chain)
}

/// The angle that a chain turns through round the origin, in radians counter-clockwise.
fn sweep_of(chain: &[Edge]) -> f32 {
    chain.iter().map(angle_filled_by).sum()
}

fn angle_filled_by(edge: &Edge) -> f32 {
    signed_angle(edge.start, edge.end)
}
