//! Takes the host's orders to walk, which may be repeated on every frame.

use glam::DVec3;

use crate::agent::OrderOutcome;
use crate::base::clock::Clock;
use crate::social::state::{DestinationMove, Group, is_repeat};

/// A waypoint that moves less than this many metres counts as unchanged, and starts no new walk.
const JITTER: f64 = 0.25;
/// A walk goes on if no waypoint has moved more than this many metres.
const SMALL_MOVE: f64 = 2.0;
/// A destination has come to rest once it has been unchanged for this many seconds.
const REST: f32 = 1.0;

pub(crate) fn order_walk(group: &mut Group, waypoints: &[DVec3], clock: Clock) {
    let (orders, last) = (&mut group.orders, waypoints.len() - 1);
    let is_repeated = is_repeat(std::mem::replace(&mut orders.given_at, clock.now), clock);
    match &mut group.walk {
        None if is_repeated && orders.is_near(waypoints, JITTER) => return,
        Some(walk) if orders.is_near(waypoints, SMALL_MOVE) => {
            walk.move_waypoints(waypoints);
            orders.log.repeat(OrderOutcome::Running);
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
    note_destination(group, waypoints[last], clock);
}

/// Whether the host keeps moving the destination. The group then follows it, and does not arrive.
pub(super) fn is_destination_moving(group: &Group, clock: Clock) -> bool {
    group.orders.last_move.is_some_and(|it| it.is_continued && clock.seconds_since(it.at) < REST)
}

fn note_destination(group: &mut Group, to: DVec3, clock: Clock) {
    let last = group.orders.last_move;
    if last.is_none_or(|last| last.to.distance(to) > JITTER) {
        let is_continued = last.is_some_and(|last| {
            last.to.distance(to) <= SMALL_MOVE && clock.seconds_since(last.at) < REST
        });
        group.orders.last_move = Some(DestinationMove { to, at: clock.now, is_continued });
    }
}
