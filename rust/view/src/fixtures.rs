//! Fills the tables of a frame that describe the level and its places.

use mingle::glam::DVec3;
use mingle_scene::{Named, Player};

pub(crate) const NOBODY: f64 = -1.0;

pub(crate) fn name(player: &Player, id: impl Into<Named>) -> f64 {
    player.name_index(id).map_or(NOBODY, |index| index as f64)
}

pub(crate) fn links(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (id, link) in player.world().links() {
        for at in [link.from, link.to] {
            table.extend([name(player, Named::Link(id)), link.one_way.into(), at.x, at.y, at.z]);
        }
    }
    table
}

pub(crate) fn zones(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (number, (id, zone)) in player.world().zones().enumerate() {
        let direction =
            zone.direction.map_or([0.0; 2], |degrees| [1.0, f64::from(degrees % 360.0)]);
        for at in &zone.outline {
            table.extend([number as f64, name(player, Named::Zone(id)), zone.cost.into()]);
            table.extend(direction.into_iter().chain(at.to_array()));
        }
    }
    table
}

pub(crate) fn places(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (id, place) in player.world().places() {
        let mean = place.slots.iter().map(|slot| slot.at).sum::<DVec3>() / place.slots.len() as f64;
        let (audience, converses) = (place.def.audience, place.def.converses);
        table.extend([name(player, id), audience.is_some().into(), converses.into()]);
        table.push(place.waiting.len() as f64);
        table.extend(audience.map_or(mean, |it| it.at).to_array());
    }
    table
}

pub(crate) fn queues(player: &Player) -> Vec<f64> {
    let places = player.world().places();
    places.flat_map(|(id, place)| polyline(name(player, id), &place.def.queue)).collect()
}

pub(crate) fn mouths(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (number, ends) in player.world().passage_mouths().flatten().enumerate() {
        table.extend(polyline(number as f64, &ends));
    }
    table
}

/// A row for each point, which begins with `key`.
pub(crate) fn polyline(key: f64, points: &[DVec3]) -> impl Iterator<Item = f64> {
    points.iter().flat_map(move |at| [key, at.x, at.y, at.z])
}
