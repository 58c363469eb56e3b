//! Where a scene opens: what the camera looks at, and where the player starts if the scene has no user.

use mingle::glam::{DVec2, DVec3};
use mingle::{Goal, World};

/// The player starts up to this many metres from the middle of the scene.
const RANGE: f64 = 5.0;
/// The room that it has there, in metres.
const CLEARANCE: f32 = 0.4;

/// A free spot that has a clear view of the scene's middle, and the facing toward that in degrees.
/// Of spots that are equally far out, one on the side of the page's camera is preferred.
pub(crate) fn entrance(world: &World) -> (DVec3, f32) {
    let sight = middle(world);
    let bearings = (0..16).map(|step| f64::from(step) * std::f64::consts::TAU / 16.0);
    let spots = bearings.flat_map(|bearing| {
        let toward = DVec2::from_angle(bearing).extend(0.0);
        (1..=10).filter_map(move |step| {
            let end =
                world.cast_ray(sight, sight + toward * RANGE * f64::from(step) / 10.0).ok()??;
            let spot = world.nearest_standing_point(end.position, CLEARANCE).ok()??;
            let is_clear = !end.is_blocked && spot.distance(end.position) < 0.05;
            (is_clear && world.is_spot_free(spot, CLEARANCE).ok()?).then_some(spot)
        })
    });
    let merit = |spot: &DVec3| spot.distance(sight) - 0.1 * (spot.y - sight.y);
    let spot = spots.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(sight);
    (spot, (sight - spot).truncate().to_angle().to_degrees() as f32)
}

/// Two corners of the box round the first gathering that an agent heads for.
pub(crate) fn gathering(world: &World) -> impl Iterator<Item = DVec3> {
    let corners = world.agents().find_map(|agent| match world.goal(agent.id) {
        Ok(Goal::Gather { at, radius }) => Some([at - f64::from(radius), at + f64::from(radius)]),
        _ => None,
    });
    corners.into_iter().flatten()
}

/// The slot, agent or corner of ground that is nearest to the mean of its kind.
fn middle(world: &World) -> DVec3 {
    let agents = world.agents().map(|agent| agent.position).collect();
    let slots = world.places().flat_map(|(_, place)| place.slots).map(|slot| slot.at).collect();
    let corners = world.grounds().flat_map(|(_, piece)| piece.vertices.clone()).collect();
    let kinds: [Vec<DVec3>; 3] = [slots, agents, corners];
    let points = kinds.into_iter().find(|points| !points.is_empty()).unwrap_or_default();
    let mean = points.iter().sum::<DVec3>() / points.len() as f64;
    let nearest = points.into_iter().min_by(|a, b| a.distance(mean).total_cmp(&b.distance(mean)));
    let standing = |at| world.nearest_standing_point(at, CLEARANCE).ok().flatten().unwrap_or(at);
    nearest.map_or(DVec3::ZERO, standing)
}
