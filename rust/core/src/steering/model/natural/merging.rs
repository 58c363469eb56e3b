//! Hanging back: of two walkers whose paths merge, the one behind slows a little and lets the other
//! cross in front.
//!
//! The markers alone cannot do this. Swerving away is always the cheapest marker, so the two would go
//! on side by side, metres off their courses. In a crowd some path always merges, and the markers already
//! set the speed, so the rule fades out there.

use fearless_simd::prelude::*;

use super::avoidance::Outlook;
use super::perception::SeenRow;
use crate::base::math::ramp;
use crate::base::simd::{Mask, Vectors, only, saturated, splat};
use crate::space::NeighbourFlags;
use crate::steering::tuning::TUNING;

/// Of two who are exactly level, the one on the passing side counts as this many metres ahead.
const TIE_BREAK: f32 = 0.02;

/// The share of `speed` that the agent keeps.
#[inline(always)]
pub(super) fn pace<S: Simd>(outlook: &Outlook<'_, S>, speed: f32) -> f32 {
    let company = outlook.seen.count as f32;
    let openness = ramp(company, TUNING.hanging_back_crowd, TUNING.hanging_back_company);
    if openness == 0.0 {
        return 1.0;
    }
    let forward = Vectors::splat(outlook.simd, outlook.course);
    let mut need = splat(outlook.simd, 0.0);
    for row in &outlook.seen.rows {
        let crossing = forward.cross(row.course);
        let is_merging = row.is_there
            & goes_second(outlook, forward, row)
            & forward.dot(row.course).simd_gt(TUNING.merging_cosine)
            & (crossing * forward.cross(row.offset)).simd_lt(0.0);
        // The other is taken to keep to its course, since any swerve of its own is the fault to undo.
        let closing = forward * speed - row.course * row.velocity.length();
        let time = row.offset.dot(closing) / (closing.dot(closing) + 1e-4);
        let miss = row.offset - closing * time.max(0.0).min(TUNING.contest_horizon);
        let berth = row.width + outlook.world.personal_space;
        let depth = saturated((-miss.dot(miss) / (berth * berth) + 1.0) * 2.0);
        need = need.max(only(is_merging, depth * saturated(crossing.abs() / TUNING.merging_sine)));
    }
    1.0 - openness * need.reduce_max() * TUNING.hanging_back
}

/// Whether the agent is behind each neighbour along their mean course. Deferring counts as being behind.
#[inline(always)]
fn goes_second<S: Simd>(
    outlook: &Outlook<'_, S>,
    forward: Vectors<S>,
    row: &SeenRow<S>,
) -> Mask<S> {
    let tie_break = if outlook.world.passing_side.sign() < 0.0 { -TIE_BREAK } else { TIE_BREAK };
    let lead = row.offset.dot(forward + row.course) + forward.cross(row.course) * tie_break;
    let rank = -NeighbourFlags::deferences(row.flags) + f32::from(outlook.traits.deference());
    (lead + rank * TUNING.lead_per_deference).simd_gt(0.0)
}
