//! Slow, plain answers that share no code with the path finder.

use glam::{DVec2, DVec3, IVec2};

use super::scenes::Barrier;

fn distance(point: DVec2, a: DVec2, b: DVec2) -> f64 {
    let along = (point - a).dot(b - a) / a.distance_squared(b).max(f64::MIN_POSITIVE);
    point.distance(a.lerp(b, along.clamp(0.0, 1.0)))
}

/// The least distance between a polyline, or a lone point, and the walls.
pub(super) fn clearance(walls: &[Barrier], points: &[DVec3]) -> f64 {
    let straddles = |a: DVec2, b: DVec2, c: DVec2, d: DVec2| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    let mut least = f64::INFINITY;
    for (index, point) in points.iter().enumerate() {
        let (p, q) = (points[index.saturating_sub(1)].truncate(), point.truncate());
        for wall in walls {
            let (a, b) = (wall.from.truncate(), wall.to.truncate());
            if straddles(a, b, p, q) && straddles(p, q, a, b) {
                return 0.0;
            }
            least = least.min(distance(q, a, b)).min(distance(a, p, q)).min(distance(b, p, q));
        }
    }
    least
}

/// The clearance at each node of a fine grid round the origin.
pub(super) struct Grid {
    clearances: Vec<f64>,
}

impl Grid {
    /// Metres.
    pub(super) const STEP: f64 = 0.05;
    const HALF_SIDE: i32 = 150;
    const SIDE: i32 = 2 * Self::HALF_SIDE + 1;

    /// Clearances above `greatest` are not told apart.
    pub(super) fn new(walls: &[Barrier], greatest: f64) -> Self {
        let mut clearances = vec![greatest; (Self::SIDE * Self::SIDE) as usize];
        for wall in walls {
            let (a, b) = (wall.from.truncate(), wall.to.truncate());
            let (min, max) = (Self::node(a.min(b) - greatest), Self::node(a.max(b) + greatest));
            for node in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
            {
                if let Some(index) = Self::index(node) {
                    let to_wall = distance(node.as_dvec2() * Self::STEP, a, b);
                    clearances[index] = clearances[index].min(to_wall);
                }
            }
        }
        Self { clearances }
    }

    /// Fills outward from `from` over nodes with a clearance of `radius`, and returns a test for
    /// whether the fill came to a point.
    pub(super) fn flood(&self, from: DVec2, radius: f64) -> impl Fn(DVec2) -> bool {
        let mut reached = vec![false; self.clearances.len()];
        let mut frontier = vec![Self::node(from)];
        while let Some(node) = frontier.pop() {
            let Some(index) = Self::index(node) else { continue };
            if self.clearances[index] >= radius && !std::mem::replace(&mut reached[index], true) {
                frontier.extend([
                    node + IVec2::X,
                    node - IVec2::X,
                    node + IVec2::Y,
                    node - IVec2::Y,
                ]);
            }
        }
        move |point| Self::index(Self::node(point)).is_some_and(|index| reached[index])
    }

    fn node(point: DVec2) -> IVec2 {
        (point / Self::STEP).round().as_ivec2()
    }

    fn index(node: IVec2) -> Option<usize> {
        let (x, y) = (node.x + Self::HALF_SIDE, node.y + Self::HALF_SIDE);
        (x.min(y) >= 0 && x.max(y) < Self::SIDE).then(|| (y * Self::SIDE + x) as usize)
    }
}
