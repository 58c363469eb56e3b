//! The millimetre lattice that all wall ends and mesh vertices lie on.

use glam::DVec2;

use super::segment::Segment;

/// Metres. A power of two, so that lattice points and their differences are exact.
pub(super) const SPACING: f64 = 1.0 / 1024.0;

/// From a lattice point to the centre of the square cell that rounds to it. The odd values keep
/// lines between lattice points off the cells' corners, where rounding would be a tie.
const CELL_OFFSET: DVec2 = DVec2::new(0.013_719_7 * SPACING, 0.007_193_3 * SPACING);

pub(super) fn snap(point: DVec2) -> DVec2 {
    ((point - CELL_OFFSET) / SPACING + 0.5).floor() * SPACING
}

/// Whether `segment`, which joins lattice points, passes through the cell of `point`.
pub(super) fn passes_through_cell(segment: Segment, point: DVec2) -> bool {
    let in_bounds = point.cmpge(segment.from.min(segment.to)).all()
        && point.cmple(segment.from.max(segment.to)).all();
    let side = segment.side_of(point) + segment.span().perp_dot(CELL_OFFSET);
    in_bounds && side.abs() <= segment.span().abs().element_sum() * SPACING / 2.0
}

/// The place of `point` on a Z-order curve: sorting by it keeps neighbours together. Lattice
/// points within 2,097 km of the origin all have different places.
pub(super) fn z_order(point: DVec2) -> u64 {
    let cell = (point / SPACING + f64::from(1_u32 << 31)).as_uvec2();
    spread_bits(cell.x) | spread_bits(cell.y) << 1
}

/// Moves bit n to bit 2n.
fn spread_bits(bits: u32) -> u64 {
    let mut bits = u64::from(bits);
    bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
    bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    (bits | bits << 1) & 0x5555_5555_5555_5555
}
