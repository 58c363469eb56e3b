//! Takes the host's orders to walk, which may be repeated on every frame.

use glam::DVec3;

use crate::social::state::Group;

/// After a walk has ended, an order is the same one if no waypoint has moved more than this many
/// metres.
const SAME_ORDER: f64 = 0.25;
/// A walk goes on if no waypoint has moved more than this many metres.
const SMALL_MOVE: f64 = 2.0;

pub(crate) fn order_walk(group: &mut Group, waypoints: &[DVec3]) {
    let (orders, last) = (&mut group.orders, waypoints.len() - 1);
    match &mut group.walk {
        None if orders.is_near(waypoints, SAME_ORDER) => {}
        Some(walk) if orders.is_near(waypoints, SMALL_MOVE) => {
            walk.move_waypoints(waypoints);
            orders.waypoints.copy_from_slice(waypoints);
        }
        walk => {
            // A host may drop or add waypoints on the way to one destination.
            let goes_on = |end: &DVec3| end.distance(waypoints[last]) <= SMALL_MOVE;
            let kept = walk.as_ref().filter(|walk| walk.waypoints.last().is_some_and(goes_on));
            let speed = kept.map_or(0.0, |walk| walk.speed);
            group.start_walk(waypoints, speed);
        }
    }
}
