//! Writes a scene that puts people into a level file.
//!
//! Spots are spread evenly over the baked ground, and sorted into islands by whether routes join them.
//! The people go on the lowest of the large islands, since a flat roof is an island as large as the
//! floor under it.

use anyhow::{Context, Result, anyhow};
use mingle::World;
use mingle::glam::DVec3;
use mingle_scene::Player;
use serde::Deserialize;

use crate::files::Files;
use crate::text::point;

const SPOTS: usize = 120;
/// The radius that a spot has room for, and that a group's has, in metres.
const CLEARANCE: f32 = 0.3;
const GROUP_CLEARANCE: f32 = 1.1;
/// The metres between any two who are placed.
const LEAST_GAP: f64 = 1.6;
/// Square metres of ground for each group and each walker, and the most of each.
const GROUPS: (f64, usize) = (50.0, 8);
const WALKERS: (f64, usize) = (18.0, 40);

#[derive(Deserialize)]
pub(crate) struct Level {
    file: String,
    up: char,
    scale: f64,
}

pub(crate) fn people(Level { file, up, scale }: &Level, files: &Files) -> Result<String> {
    let ground = format!("ground: [(file: {file:?}, kind: Geometry, up: {up}, scale: {scale})]");
    // The place of a fault would be in a text that nobody has seen.
    let scene = files.parse(&format!("({ground})")).map_err(|error| anyhow!(error.cause))?;
    let mut player = Player::new(&scene);
    let (spots, area) = spread(player.world());
    let spots = main_island(player.world_mut(), spots);
    let area = area * spots.len() as f64 / SPOTS as f64;
    let count = |(each, most): (f64, usize)| ((area / each) as usize).clamp(1, most);
    let world = player.world();

    // Each takes the spot with room for it that is furthest from those before.
    let mut taken = Vec::<DVec3>::new();
    let mut take = |clearance: f32| {
        let gap = |at: &DVec3| taken.iter().map(|it| it.distance(*at)).fold(f64::MAX, f64::min);
        let roomy =
            spots.iter().filter(|at| gap(at) > LEAST_GAP && has_room(world, **at, clearance));
        let spot = *roomy.max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        taken.push(spot);
        Some(point(spot))
    };
    let you =
        take(CLEARANCE).with_context(|| format!("{file} has no room for a person to stand"))?;
    let (mut groups, mut agents) = (String::new(), String::new());
    for (number, at) in (1..=count(GROUPS)).map_while(|it| Some((it, take(GROUP_CLEARANCE)?))) {
        let (name, size) = (format!("chat{number}"), 2 + number % 3);
        groups += &format!(
            "        (name: {name:?}, at: {at}, preset: Natural, small_talk: true, spawn: (size: {size})),\n"
        );
    }
    for (number, at) in (1..=count(WALKERS)).map_while(|it| Some((it, take(CLEARANCE)?))) {
        let stop = |lap: usize| point(spots[(3 * number + lap) % spots.len()]);
        let steps = [0, 1, 2]
            .map(|lap| format!("GoTo(to: {}, within: 1), Wait(seconds: (1, 5))", stop(lap)));
        let steps = steps.join(", ");
        agents += &format!(
            "        (name: \"walker{number}\", at: {at}, looped: true, routine: [{steps}]),\n"
        );
    }
    Ok(format!(
        "// Your level, baked and peopled. Walkers take routes between spots all over its {area:.0} m² of ground.
(
    version: 1,
    duration: 120,
    {ground},
    users: [(name: \"you\", presence: NormalLife, path: [(t: 0, at: {you})])],
    groups: [\n{groups}    ],
    agents: [\n{agents}    ],
)
"
    ))
}

/// Spots all over the ground, and the ground's area.
fn spread(world: &World) -> (Vec<DVec3>, f64) {
    let (mut triangles, mut area) = (Vec::new(), 0.0);
    for (_, piece) in world.grounds() {
        for polygon in &piece.polygons {
            for pair in polygon[1..].windows(2) {
                let [a, b, c] =
                    [polygon[0], pair[0], pair[1]].map(|it| piece.vertices[it as usize]);
                area += (b - a).cross(c - a).length() / 2.0;
                triangles.push((area, [a, b, c]));
            }
        }
    }
    let spots = (1..=SPOTS).filter_map(|number| {
        // Roberts's low-discrepancy sequence in three dimensions.
        let [share, u, v] =
            [0.819_172_5, 0.671_043_6, 0.549_700_5].map(|it| (it * number as f64).fract());
        let (_, [a, b, c]) =
            triangles.get(triangles.partition_point(|(sum, _)| *sum < share * area))?;
        world.nearest_standing_point(a.lerp(b.lerp(*c, v), u.sqrt()), CLEARANCE).ok()?
    });
    (spots.collect(), area)
}

fn main_island(world: &mut World, mut spots: Vec<DVec3>) -> Vec<DVec3> {
    let mut islands = Vec::new();
    while let Some(seed) = spots.pop() {
        let is_joined =
            |to: &DVec3| world.find_route(seed, *to, 0.25).is_ok_and(|it| it.is_complete);
        let (mut island, rest): (Vec<_>, _) = spots.into_iter().partition(is_joined);
        island.push(seed);
        islands.push(island);
        spots = rest;
    }
    let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
    let lowest = |island: &Vec<DVec3>| island.iter().map(|it| it.z).fold(f64::INFINITY, f64::min);
    let large = islands.into_iter().filter(|island| 3 * island.len() >= largest);
    large.min_by(|a, b| lowest(a).total_cmp(&lowest(b))).unwrap_or_default()
}

fn has_room(world: &World, spot: DVec3, radius: f32) -> bool {
    let nearest = world.nearest_standing_point(spot, radius).ok().flatten();
    nearest.is_some_and(|nearest| nearest.distance(spot) < 0.05)
}
