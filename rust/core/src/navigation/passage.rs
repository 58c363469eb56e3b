//! Passages: doors, gates and corridors, found from the walls where somebody needs to know of one.
//!
//! A cross-section joins the nearest wall on either side of a point. A passage is the stretch round a
//! narrow cross-section in which the width stays about the same. It is traced by stepping along the
//! line midway between the walls, which is the medial axis, so it may bend.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::math::{Bounded, distance, nearest_on_segment, offset, shifted};
use crate::base::validate;
use crate::space::{Bounds, Level, clearance_from};

/// The widest passage, in radii of the body that finds it.
pub(crate) const WIDEST_PASSAGE: f32 = 11.0;
/// The factor by which the width may differ along one passage.
const WIDTH_RANGE: f32 = 1.15;
/// The centre of a cross-section is clear of walls by this share of the distance to its ends.
const LEAST_CLEARANCE: f32 = 0.85;
/// The most steps that a passage is traced for each way. Each is two radii long at most.
const MOST_STEPS: usize = 100;

/// A line from wall to wall.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct CrossSection {
    pub centre: DVec3,
    /// From the centre to the end that is on the left of a body that passes.
    pub left: Vec2,
    /// The room for bodies, in metres. A body may overhang a border, so this can exceed the line.
    width: f32,
}

impl CrossSection {
    /// The cross-section nearest to a point, if a body on this course passes between its ends, and
    /// it is under `widest` metres wide.
    pub(crate) fn at(
        level: &Level,
        point: DVec3,
        course: Vec2,
        (radius, widest): (f32, f32),
    ) -> Option<Self> {
        let nearest = |beyond: Vec2| {
            let mut best: Option<(Vec2, f32)> = None;
            // Edges come in no fixed order, so ties are broken by everything that is kept of them.
            let rank = |(way, overhang): (Vec2, f32)| {
                [way.length(), way.x, way.y, overhang].map(f32::to_bits)
            };
            level.for_each_near(point, widest, |edge| {
                let end = (edge.nearest() + 0.0, radius - clearance_from(radius, edge.inset));
                if (beyond == Vec2::ZERO || end.0.dot(beyond) < 0.0)
                    && best.is_none_or(|it| rank(end) < rank(it))
                {
                    best = Some(end);
                }
            });
            best
        };
        let (near, near_overhang) = nearest(Vec2::ZERO)?;
        let (far, far_overhang) = nearest(near)?;
        let (half, width) = ((near - far) / 2.0, near.distance(far) + near_overhang + far_overhang);
        let is_passed = course.perp_dot(near) * course.perp_dot(far) < 0.0;
        if !is_passed || !(1.8 * radius..widest).contains(&width) || half.length() < 1e-3 {
            return None;
        }
        // A line across the corner of a room has the walls much nearer to its centre than its ends are.
        let centre = level.moved_along(point, far + half);
        let is_gap = level.nearest(centre, LEAST_CLEARANCE * half.length()).is_none();
        is_gap.then(|| Self { centre, left: half * course.perp_dot(half).signum(), width })
    }

    /// The direction in which a body passes.
    pub(crate) fn forward(&self) -> Vec2 {
        -self.left.perp().normalize_or(Vec2::X)
    }

    fn reversed(self) -> Self {
        Self { left: -self.left, ..self }
    }

    /// If a straight walk passes forward through the line, the share of the walk that comes before.
    pub(crate) fn passing(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let (before, after) = (from.perp_dot(self.left), to.perp_dot(self.left));
        let share = before / (before - after);
        let is_within =
            || from.lerp(to, share).length_squared() <= 1.001 * self.left.length_squared();
        (before <= 0.0 && after > 0.0 && is_within()).then_some(share)
    }

    pub(super) fn is_valid(&self) -> bool {
        validate::position(self.centre)
            && validate::vector(self.left)
            && validate::number(self.width)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Passage {
    /// The two ends, each facing inward.
    pub mouths: [CrossSection; 2],
    /// The medial axis, from the first mouth to the second.
    axis: Vec<DVec3>,
    /// The box round the axis.
    pub bounds: Bounds,
    /// The least width and the length, in metres.
    pub width: f32,
    pub length: f32,
}

impl Passage {
    /// The passage at the narrowest of these points, each of which comes with the course there. Any
    /// stretch that is narrower than `single_file` metres counts as one passage.
    pub(crate) fn survey(
        level: &Level,
        points: impl Iterator<Item = (DVec3, Vec2)>,
        radius: f32,
        single_file: f32,
    ) -> Option<Self> {
        let sizes = (radius, WIDEST_PASSAGE * radius);
        let sections =
            points.filter_map(|(point, course)| CrossSection::at(level, point, course, sizes));
        let neck =
            sections.reduce(|least, it| if it.width < least.width - 0.01 { it } else { least })?;
        let is_alike = |width: f32| {
            width.at_least(neck.width) < single_file
                || width.at_least(neck.width) < WIDTH_RANGE * width.at_most(neck.width)
        };
        let stride = (2.0 * radius).at_most(neck.left.length().at_least(radius));
        let [behind, ahead] = [neck.reversed(), neck].map(|start| {
            // A whole stride can end against the outer wall of a bend.
            let next = |last: &CrossSection| {
                [stride, stride / 2.0, stride / 4.0].into_iter().find_map(|stride| {
                    let point = level.moved_along(last.centre, last.forward() * stride);
                    CrossSection::at(level, point, last.forward(), sizes).filter(|it| {
                        is_alike(it.width)
                            && offset(last.centre, it.centre).dot(last.forward()) > stride / 8.0
                    })
                })
            };
            std::iter::successors(Some(start), next).take(MOST_STEPS).collect::<Vec<_>>()
        });
        let sections = || behind.iter().rev().chain(&ahead[1..]);
        let axis: Vec<_> = sections().map(|it| it.centre).collect();
        Some(Self {
            mouths: [behind.last()?.reversed(), ahead.last()?.reversed()],
            width: sections().fold(neck.width, |least, it| it.width.at_most(least)),
            length: axis.windows(2).fold(0.0, |sum, leg| sum + distance(leg[0], leg[1])),
            bounds: Bounds::of(axis.iter().copied()),
            axis,
        })
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.mouths.iter().all(CrossSection::is_valid)
            && !self.axis.is_empty()
            && self.bounds.is_valid()
            && self.axis.iter().copied().all(validate::position)
            && [self.width, self.length].into_iter().all(|it| validate::number(it) && it >= 0.0)
    }

    /// Whether a straight walk comes near enough in plan that it might pass a mouth.
    #[inline]
    pub(crate) fn may_meet(&self, from: DVec3, to: DVec3) -> bool {
        let [first, last] = self.mouths.map(|it| it.left.abs().max_element());
        let (from, to) = (from.truncate(), to.truncate());
        let margin = f64::from(first.at_least(last) + 0.01);
        self.bounds.meets_in_plan(from.min(to) - margin, from.max(to) + margin)
    }

    /// If feet are in the passage, or within `margin` metres beyond a mouth: how far along it they are
    /// from the first mouth.
    pub(crate) fn locate(&self, level: &Level, feet: DVec3, margin: f32) -> Option<f32> {
        let mut least = self.mouths[0].left.length().at_least(self.width / 2.0) * WIDTH_RANGE;
        if self.bounds.distance_in_plan(feet.truncate()) > f64::from(least + margin) {
            return None;
        }
        let [first, last] = self.mouths.map(|it| shifted(it.centre, it.forward() * -margin));
        let points = || std::iter::once(first).chain(self.axis.iter().copied()).chain([last]);
        let (mut walked, mut best) = (-margin, None);
        for (from, to) in points().zip(points().skip(1)) {
            let (start, end) = (offset(feet, from), offset(feet, to));
            let nearest = nearest_on_segment(start, end);
            if nearest.length() < least && level.same_floor(feet, from) && start != end {
                let along = walked - start.dot((end - start).normalize());
                (least, best) = (nearest.length(), Some(along));
            }
            walked += start.distance(end);
        }
        best.filter(|along| (-margin..=self.length + margin).contains(along))
    }

    /// Whether two passages share some of their axes.
    pub(crate) fn overlaps(&self, other: &Self, level: &Level) -> bool {
        let holds_middle = |outer: &Self, inner: &Self| {
            outer.locate(level, inner.axis[inner.axis.len() / 2], 0.1).is_some()
        };
        holds_middle(self, other) || holds_middle(other, self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::WallKind;

    fn survey(walls: &[&[(f64, f64)]], (x, y): (f64, f64), course: Vec2) -> Option<Passage> {
        let mut level = Level::default();
        for wall in walls {
            let points: Vec<_> = wall.iter().map(|&(x, y)| DVec3::new(x, y, 0.0)).collect();
            level.add_wall(WallKind::Solid, &points, &mut Vec::new()).unwrap();
        }
        Passage::survey(&level, [(DVec3::new(x, y, 0.0), course)].into_iter(), 0.25, 1.25)
    }

    #[test]
    fn a_door_is_as_long_as_its_wall_is_thick_from_wherever_it_is_found() {
        let jamb = |side: f64| {
            [(0.0, 9.0), (0.0, 0.5), (0.2, 0.5), (0.2, 9.0)].map(|(x, y)| (x, y * side))
        };
        for step in 0..100 {
            let point = (f64::from(step % 10) * 0.06 - 0.2, f64::from(step / 10) * 0.05 - 0.22);
            let door = survey(&[&jamb(1.0), &jamb(-1.0)], point, Vec2::X).unwrap();
            assert!((door.width - 1.0).abs() < 0.03 && door.length < 0.25, "{door:?}");
        }
    }

    #[test]
    fn the_corner_of_a_room_is_no_passage() {
        let corner: &[_] = &[(9.0, 0.0), (0.0, 0.0), (0.0, 9.0)];
        for step in 0..25 {
            let point = (0.3 + f64::from(step % 5) * 0.2, 0.3 + f64::from(step / 5) * 0.2);
            assert!(survey(&[corner], point, Vec2::ONE.normalize()).is_none());
        }
    }
}
