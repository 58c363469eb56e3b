//! Where everybody starts, and where they are sent.

use std::f32::consts::TAU;

use dodgy_2d::Vec2;
use fastrand::Rng;
use mingle::GroundDef;
use mingle::glam::DVec3;

use crate::meshes::site::Site;

/// A walker gets its next goal within this many metres of its last, before it slows down.
pub(crate) const REACH: f32 = 1.5;
/// How many agents ask for routes at once in a rush.
pub(crate) const RUSH_AGENTS: usize = 1_000;
/// Ticks between rushes. More than one tick in a hundred has one, so the 99th percentile sees them.
pub(crate) const RUSH_TICKS: usize = 90;
/// Ticks between the moves of the door.
pub(crate) const DOOR_TICKS: usize = 30;
/// The door, which closes a street in the middle of the town.
pub(crate) const DOOR: [DVec3; 2] = [DVec3::new(117.4, 105.0, 0.0), DVec3::new(122.6, 105.0, 0.0)];

/// Agents a square metre in the plaza.
const DENSITY: f32 = 0.5;
/// Lots across and along the town. Each has a house of four walls.
const LOTS: (usize, usize) = (25, 20);
/// The side of a lot, in metres.
const LOT: f32 = 10.0;
/// Places at which to stand along the middle of each of a lot's two streets.
const PLACES: usize = 14;
/// The most agents that the town's streets have places for.
pub(crate) const TOWN_AGENTS: usize = LOTS.0 * LOTS.1 * (2 * PLACES - 1);
/// Metres between the centres of groups at the party.
const GROUP_SPACING: f32 = 4.0;

#[derive(Clone, Copy)]
pub(crate) enum Scene<'a> {
    /// An open square that everybody keeps crossing.
    Plaza,
    /// The same square, with goals anywhere in it. Its middle is crowded, and agents turn back there.
    AllWay,
    /// 2,000 walls, with streets 3 to 5 m wide. Goals lie anywhere in town.
    Town,
    /// The town, in which many agents get new goals at once, again and again, and a door opens and shuts.
    Rush,
    /// Groups of two to six, who stand and make small talk.
    Party,
    /// Copies of a navigation mesh. Goals lie anywhere on a walker's own copy.
    Mesh(&'a Site),
}

#[derive(Default)]
pub(crate) struct Layout {
    pub(crate) walkers: Vec<DVec3>,
    pub(crate) ground: Vec<GroundDef>,
    /// The centre and size of each.
    pub(crate) groups: Vec<(Vec2, usize)>,
    /// The corners of each.
    pub(crate) houses: Vec<[Vec2; 4]>,
}

impl Layout {
    pub(crate) fn agents(&self) -> usize {
        self.walkers.len() + self.groups.iter().map(|(_, size)| size).sum::<usize>()
    }
}

impl Scene<'_> {
    pub(crate) fn layout(self, agents: usize, random: &mut Rng) -> Layout {
        match self {
            Self::Plaza | Self::AllWay => plaza(agents, random),
            Self::Town | Self::Rush => town(agents, random),
            Self::Party => party(agents),
            Self::Mesh(site) => Layout {
                walkers: site.starts(agents, random),
                ground: site.copies(agents),
                ..Layout::default()
            },
        }
    }

    /// Where to send a walker next, who is at `from` and may have just reached a goal.
    pub(crate) fn goal(
        self,
        agents: usize,
        from: DVec3,
        has_arrived: bool,
        random: &mut Rng,
    ) -> DVec3 {
        match self {
            Self::Plaza => {
                let half_side = plaza_side(agents) / 2.0;
                on_ground(across_plaza(half_side, in_plan(from), has_arrived, random))
            }
            Self::AllWay => {
                on_ground(Vec2::new(signed(random), signed(random)) * plaza_side(agents) / 2.0)
            }
            Self::Town | Self::Rush => on_ground(street_place(random.usize(..TOWN_AGENTS))),
            Self::Party => from,
            Self::Mesh(site) => site.goal(from, random),
        }
    }
}

pub(crate) fn on_ground(point: Vec2) -> DVec3 {
    DVec3::new(point.x.into(), point.y.into(), 0.0)
}

pub(crate) fn in_plan(point: DVec3) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

fn signed(random: &mut Rng) -> f32 {
    random.f32() * 2.0 - 1.0
}

fn square_columns(cells: usize) -> usize {
    (cells as f64).sqrt().ceil() as usize
}

fn cell(index: usize, columns: usize) -> Vec2 {
    Vec2::new((index % columns) as f32, (index / columns) as f32)
}

/// Shuffled, because a crowd that has walked for a while is in no order in memory.
fn choose(count: usize, among: usize, random: &mut Rng) -> impl Iterator<Item = usize> + use<> {
    let mut all: Vec<_> = (0..among).collect();
    random.shuffle(&mut all);
    all.into_iter().take(count)
}

fn plaza_side(agents: usize) -> f32 {
    (agents as f32 / DENSITY).sqrt()
}

fn plaza(agents: usize, random: &mut Rng) -> Layout {
    let (side, columns) = (plaza_side(agents), square_columns(agents));
    let walkers = choose(agents, columns * columns, random).map(|index| {
        let jitter = Vec2::new(signed(random), signed(random)) * 0.2;
        (cell(index, columns) + 0.5 + jitter) * side / columns as f32 - side / 2.0
    });
    Layout { walkers: walkers.map(on_ground).collect(), ..Layout::default() }
}

/// A goal just beyond the far edge. Goals spread evenly over the square would crowd its middle;
/// walkers who leave each edge by the cosine law, as the molecules of a gas do, stay evenly spread.
fn across_plaza(half_side: f32, from: Vec2, is_at_edge: bool, random: &mut Rng) -> Vec2 {
    let heading = if is_at_edge {
        let axis = if from.x.abs() > from.y.abs() { Vec2::X } else { Vec2::Y };
        Vec2::from_angle(signed(random).asin()).rotate(-from.signum() * axis)
    } else {
        Vec2::from_angle(random.f32() * TAU)
    };
    let from = from.clamp(Vec2::splat(-half_side), Vec2::splat(half_side));
    let to_edge = ((heading.signum() * half_side - from) / heading).min_element();
    from + heading * (to_edge + REACH)
}

fn street_place(index: usize) -> Vec2 {
    let (lot, place) = (index / (2 * PLACES - 1), index % (2 * PLACES - 1));
    let along =
        if place < PLACES { Vec2::X * place as f32 } else { Vec2::Y * (place + 1 - PLACES) as f32 };
    (cell(lot, LOTS.0) + along / PLACES as f32) * LOT
}

fn town(agents: usize, random: &mut Rng) -> Layout {
    let houses = (0..LOTS.0 * LOTS.1).map(|lot| {
        let centre = (cell(lot, LOTS.0) + 0.5) * LOT;
        let [east, north, west, south] =
            [1.0, 1.0, -1.0, -1.0].map(|way| way * (2.5 + random.f32()));
        [(west, south), (east, south), (east, north), (west, north)]
            .map(|it| centre + Vec2::from(it))
    });
    let houses = houses.collect();
    let walkers = choose(agents, TOWN_AGENTS, random).map(street_place).map(on_ground).collect();
    Layout { walkers, houses, ..Layout::default() }
}

fn party(agents: usize) -> Layout {
    let (mut layout, mut left) = (Layout::default(), agents);
    let columns = square_columns(agents.div_ceil(4));
    for (index, size) in (2..=6).cycle().enumerate() {
        if left == 0 {
            break;
        }
        let size = left.min(size);
        layout.groups.push((cell(index, columns) * GROUP_SPACING, size));
        left -= size;
    }
    layout
}
