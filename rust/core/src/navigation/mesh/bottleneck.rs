//! Finds the narrow places between obstacles.
//!
//! A disc cannot cross a line between two obstacles that is shorter than the disc is wide. Every
//! local minimum of a passage's width is such a line, from the end of one obstacle to the nearest
//! point of another, and the circle that has it as a diameter is empty: it is a Gabriel edge. So a
//! disc can get from one free point to another exactly when a point can, without crossing a wall or
//! one of these lines that is too short.

use glam::DVec2;

use super::obstacles::Barrier;
use crate::base::math::Bounded;
use crate::navigation::geometry::{Line, TOUCHING};
use crate::space::BORDER_MARGIN;

/// A gap must be this much wider than the body, in metres, which leaves room for corners.
const SPARE_WIDTH: f64 = 0.015;
/// Obstacles nearer than this, in metres, are joined: no opening fits between them.
const JOINED: f64 = 1e-5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Bottleneck {
    pub line: Line,
    /// The greatest radius that passes, in metres.
    pub widest: f32,
}

/// The longest bottleneck that can stop a body of this radius, in metres.
pub(super) fn longest_for(radius: f32) -> f64 {
    2.0 * f64::from(radius) + SPARE_WIDTH
}

/// The bottlenecks that stop a body of `radius`.
pub(super) fn find(barriers: &[Barrier], radius: f32) -> Vec<Bottleneck> {
    let (mut found, longest) = (Vec::<Bottleneck>::new(), longest_for(radius));
    let mut last_inside = 0;
    for own in barriers {
        for (end, far_end) in [(own.line.from, own.line.to), (own.line.to, own.line.from)] {
            for other in barriers {
                let line = Line::new(end, other.line.nearest_to(end));
                let squared = line.span().length_squared();
                // The last test is the commonest way to fail the one on the empty circle, and is quicker.
                if squared > longest * longest
                    || squared < JOINED * JOINED
                    || line.span().dot((far_end - end).normalize_or_zero()) > 1e-3 * squared.sqrt()
                {
                    continue;
                }
                let widest = widest_through(squared.sqrt(), own.inset, other.inset);
                let is_known = |it: &Bottleneck| {
                    it.widest <= widest && [line, Line::new(line.to, line.from)].contains(&it.line)
                };
                if widest < radius
                    && is_circle_empty(
                        line,
                        own.inset.at_most(other.inset),
                        barriers,
                        &mut last_inside,
                    )
                    && !found.iter().any(is_known)
                {
                    found.push(Bottleneck { line, widest });
                }
            }
        }
    }
    found
}

/// An obstacle with a greater inset is not counted, since a body may get past it and not this line.
/// The scan starts at the obstacle that was inside the last circle, which is mostly inside this one
/// too. Without that, a finely divided outline would take cubic time.
fn is_circle_empty(
    diameter: Line,
    inset: f32,
    barriers: &[Barrier],
    last_inside: &mut usize,
) -> bool {
    let (centre, radius): (DVec2, f64) = (diameter.at(0.5), diameter.length() / 2.0 - TOUCHING);
    let is_inside = |&index: &usize| {
        barriers[index].inset <= inset && barriers[index].line.distance_to(centre) < radius
    };
    let inside = (*last_inside..barriers.len()).chain(0..*last_inside).find(is_inside);
    *last_inside = inside.unwrap_or(*last_inside);
    inside.is_none()
}

/// The greatest radius whose clearances from two obstacles add up to no more than `width`.
fn widest_through(width: f64, first_inset: f32, second_inset: f32) -> f32 {
    let room = (width - SPARE_WIDTH) as f32;
    if room < 2.0 * BORDER_MARGIN {
        return 0.0;
    }
    let overhanging_both = (room + first_inset + second_inset) / 2.0;
    overhanging_both.at_most(room - BORDER_MARGIN + first_inset.at_most(second_inset))
}
