//! Eases the slivers that a step has made nearly vertical, which a world would take for walls.

use super::settings::STEEPEST_SLOPE;
use crate::mesh::Mesh;

/// Moving a vertex can steepen its other triangles, so the work is repeated up to this many times.
const ROUNDS: usize = 16;

/// Raises or lowers the corner opposite each cliff's longest edge, until it is only a steep slope.
pub(super) fn ease(mesh: &mut Mesh) {
    let steepest = libm::tan(f64::from(STEEPEST_SLOPE).to_radians());
    for _ in 0..ROUNDS {
        let mut has_moved = false;
        for triangle in &mesh.polygons {
            let corner = |index: usize| mesh.vertices[triangle[index % 3] as usize];
            let base = |apex: usize| (corner(apex + 2) - corner(apex + 1)).truncate();
            let longer = |a, b| if base(b).length() > base(a).length() { b } else { a };
            let apex = longer(longer(0, 1), 2);
            let offset = (corner(apex) - corner(apex + 1)).truncate();
            let share = offset.dot(base(apex)) / base(apex).length_squared();
            let foot = corner(apex + 1).lerp(corner(apex + 2), share);
            let rise = corner(apex) - foot;
            let most = rise.truncate().length() * steepest;
            // The margin ends the rounds, and leaves alone a ramp that is at the limit.
            if rise.z.abs() > most * 1.01 {
                mesh.vertices[triangle[apex] as usize].z = foot.z + most.copysign(rise.z);
                has_moved = true;
            }
        }
        if !has_moved {
            return;
        }
    }
}
