//! Meshes that need no file.

use fastrand::Rng;
use mingle::GroundDef;
use mingle::glam::{DVec2, DVec3};

const STOREYS: i32 = 3;
/// Metres from one floor to the next.
const RISE: f64 = 3.0;
/// Rooms along each side of a storey.
const ROOMS: i32 = 6;
/// Where the cells of a room begin, in metres. The second is in line with the doors, and the fourth
/// is the wall.
const LINES: [f64; 4] = [0.0, 3.0, 5.0, 8.0];
/// Metres from one room to the next.
const PITCH: f64 = 9.0;

const SQUARE: [(i32, i32); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

/// Storeys of rooms with pillars and doors, which are joined by ramps outside two of their walls.
pub(crate) fn storeys() -> GroundDef {
    let mut ground = GroundDef::new(Vec::new(), Vec::new());
    let mut add_cell = |column: i32, row: i32, heights: [f64; 2]| {
        let first = ground.vertices.len() as u32;
        let corner = |(x, y)| crossing(column + x, row + y).extend(heights[y as usize]);
        ground.vertices.extend(SQUARE.map(corner));
        ground.polygons.push((first..first + 4).collect());
    };
    let (cells, mut random) = (4 * ROOMS - 1, Rng::with_seed(1));
    for storey in 0..STOREYS {
        let floor = f64::from(storey) * RISE;
        for (column, row) in (0..cells * cells).map(|cell| (cell % cells, cell / cells)) {
            let is_floor = match (column % 4, row % 4) {
                (1, 1) => random.f32() < 0.6,
                (1, 3) | (3, 1) => random.f32() < 0.8,
                (3, _) | (_, 3) => false,
                _ => true,
            };
            if is_floor {
                add_cell(column, row, [floor; 2]);
            }
        }
        for (door, ramp) in [(-1, -2), (cells, cells + 1)] {
            for foot in [1, cells - 6] {
                let landings = [(foot, storey + 1 < STOREYS), (foot + 4, storey > 0)];
                for (row, _) in landings.into_iter().filter(|&(_, is_used)| is_used) {
                    add_cell(door, row, [floor; 2]);
                    add_cell(ramp, row, [floor; 2]);
                }
                if storey + 1 < STOREYS {
                    let heights = [0.0, 3.0 / 7.0, 4.0 / 7.0, 1.0].map(|it| floor + it * RISE);
                    for (row, pair) in (foot + 1..).zip(heights.windows(2)) {
                        add_cell(ramp, row, [pair[0], pair[1]]);
                    }
                }
            }
        }
    }
    ground
}

/// Where two lines of the storeys' grid cross. It is moved a little, so that few routes tie.
fn crossing(column: i32, row: i32) -> DVec2 {
    let along = |it: i32| f64::from(it.div_euclid(4)) * PITCH + LINES[it.rem_euclid(4) as usize];
    let mut random = Rng::with_seed((column * 1_000 + row) as u64);
    DVec2::new(along(column), along(row)) + (DVec2::new(random.f64(), random.f64()) - 0.5) * 0.4
}

/// Rolling ground of square cells, 2 m wide, of which one in 25 is a hole.
pub(crate) fn hills(triangles: usize) -> GroundDef {
    let side = (triangles as f64 / 2.0 * 25.0 / 24.0).sqrt().ceil() as u32 + 1;
    let vertices = (0..(side + 1) * (side + 1)).map(|index| {
        let [x, y] = [index % (side + 1), index / (side + 1)].map(|it| f64::from(it) * 2.0);
        DVec3::new(x, y, 3.0 * (x / 11.0).sin() * (y / 13.0).cos())
    });
    let cells = (0..side * side).map(|cell| (cell % side, cell / side));
    let polygons = cells.filter(|(x, y)| x % 5 != 2 || y % 5 != 2).flat_map(|(x, y)| {
        let [a, b, c, d] = SQUARE.map(|(dx, dy)| (y + dy as u32) * (side + 1) + x + dx as u32);
        [vec![a, b, c], vec![a, c, d]]
    });
    GroundDef::new(vertices.collect(), polygons.take(triangles).collect())
}

/// One level polygon about the origin.
pub(crate) fn square(half_side: f64) -> GroundDef {
    let corner = |(x, y): (i32, i32)| DVec3::new((2 * x - 1).into(), (2 * y - 1).into(), 0.0);
    GroundDef::new(SQUARE.map(|it| corner(it) * half_side).into(), vec![vec![0, 1, 2, 3]])
}
