//! One straight piece of a wall, or of the ground's border.

use glam::{DVec2, DVec3};
use rstar::{AABB, RTreeObject};

use super::edge::Edge;
use super::kind::WallKind;
use crate::base::math::{Bounded, STOREY};
use crate::space::ground::Border;

/// A body's centre keeps at least this far inside the ground's border, in metres.
pub(crate) const BORDER_MARGIN: f32 = 0.01;
/// A border blocks bodies within this share of the headroom above and below it. A body on the next
/// floor is further off than that, even beside the ends of a sloping piece.
const BORDER_REACH: f64 = 0.6;
/// The most that one piece of border rises, as a share of the headroom.
const BORDER_RISE: f64 = 0.25;
/// A diagonal is cut into pieces about this many metres across, up to so many. Its bounding box
/// would otherwise cover many walls beside it, and make every query there slow.
const DIAGONAL_PIECE: f64 = 16.0;
const MOST_DIAGONAL_PIECES: f64 = 16.0;
/// Bounds the pieces of a border that climbs hundreds of metres.
const MOST_RISING_PIECES: f64 = 256.0;

/// How far the centre of a body of `radius` must keep from a segment that has this inset.
#[inline]
pub(crate) fn clearance_from(radius: f32, inset: f32) -> f32 {
    (radius - inset).at_least(radius.at_most(BORDER_MARGIN))
}

/// A body's radius, and the gap that it wants beside itself, in metres.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Girth {
    pub radius: f32,
    pub gap: f32,
}

impl Girth {
    pub(crate) fn of(radius: f32) -> Self {
        Self { radius, gap: 0.0 }
    }

    #[inline]
    pub(in crate::space) fn clearance_from(self, inset: f32) -> f32 {
        clearance_from(self.radius, inset) + self.gap
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Segment {
    pub from: DVec2,
    pub to: DVec2,
    /// The heights between which the segment blocks a body's feet.
    pub floors: (f32, f32),
    /// How far beyond the segment the real obstacle is, in metres. Only a border has an inset.
    pub inset: f32,
    pub kind: WallKind,
    /// A border is a fence with the ground on its left.
    pub is_border: bool,
}

impl Segment {
    pub(super) fn of_wall(kind: WallKind, from: DVec3, to: DVec3) -> impl Iterator<Item = Self> {
        let floors = floors(from.z, to.z, STOREY);
        pieces(from, to, diagonal_pieces(from, to)).map(move |(from, to)| Self {
            from: from.truncate(),
            to: to.truncate(),
            floors,
            inset: 0.0,
            kind,
            is_border: false,
        })
    }

    pub(in crate::space) fn of_border(border: Border) -> impl Iterator<Item = Self> {
        let (Border { from, to, inset, .. }, headroom) = (border, f64::from(border.headroom));
        let rising = ((to.z - from.z).abs() / (BORDER_RISE * headroom)).ceil();
        let count = diagonal_pieces(from, to).max(rising.at_most(MOST_RISING_PIECES) as u32);
        pieces(from, to, count).map(move |(from, to)| Self {
            from: from.truncate(),
            to: to.truncate(),
            floors: floors(from.z, to.z, BORDER_REACH * headroom),
            inset,
            kind: WallKind::Fence,
            is_border: true,
        })
    }

    #[inline]
    pub(crate) fn blocks_at(&self, height: f64) -> bool {
        self.floors.0 < height as f32 && (height as f32) < self.floors.1
    }

    /// The part within `reach` of `point` along the wall, which `f32` holds exactly enough however
    /// long the wall is.
    pub(in crate::space) fn seen_from(&self, point: DVec2, reach: f32) -> Edge {
        let (along, length) = (self.to - self.from).normalize_and_length();
        let (start, reach) = (self.from - point, f64::from(reach));
        let abeam = -start.dot(along);
        let at = |metres: f64| (start + along * metres.at_least(0.0).at_most(length)).as_vec2();
        let Self { kind, inset, is_border, .. } = *self;
        Edge { start: at(abeam - reach), end: at(abeam + reach), kind, inset, is_border }
    }

    /// Equal only for equal segments. It sorts them by place, in the same way wherever the origin is.
    pub(crate) fn key(&self) -> SegmentKey {
        let (low, high) = self.floors;
        let [from, to] = [self.from, self.to];
        let numbers = [from.x, from.y, to.x, to.y, low.into(), high.into(), self.inset.into()];
        (numbers.map(sortable_bits), self.kind as u8, self.is_border)
    }
}

pub(crate) type SegmentKey = ([i64; 7], u8, bool);

impl RTreeObject for Segment {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners(self.from.into(), self.to.into())
    }
}

/// An integer that sorts as the number does. Both zeros give the same one.
fn sortable_bits(number: f64) -> i64 {
    let size = number.abs().to_bits().cast_signed();
    if number < 0.0 { -size } else { size }
}

fn floors(first: f64, second: f64, reach: f64) -> (f32, f32) {
    ((first.at_most(second) - reach) as f32, (first.at_least(second) + reach) as f32)
}

fn diagonal_pieces(from: DVec3, to: DVec3) -> u32 {
    let across = (to - from).truncate().abs().min_element();
    (across / DIAGONAL_PIECE).at_least(1.0).at_most(MOST_DIAGONAL_PIECES) as u32
}

/// Neighbouring pieces share their ends exactly. Adding zero removes the sign of a zero.
fn pieces(from: DVec3, to: DVec3, count: u32) -> impl Iterator<Item = (DVec3, DVec3)> {
    let at = move |index: u32| {
        let share = f64::from(index) / f64::from(count);
        (if index == count { to } else { from + (to - from) * share }) + 0.0
    };
    (0..count).map(move |index| (at(index), at(index + 1)))
}
