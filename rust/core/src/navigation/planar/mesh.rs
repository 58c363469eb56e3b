//! The constrained Delaunay triangulation of a floor, as flat arrays.

use glam::DVec2;
use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::WORLD_LIMIT;
use super::arrangement::Arrangement;
use super::budget::{Task, Work};
use super::lattice::z_order;
use super::segment::Segment;

/// Half the side of the triangulated square, metres. The floor's origin and a request may be at
/// opposite limits of the world, and there must be room to walk round beyond that.
const FRAME: f64 = 4.0 * WORLD_LIMIT;

type Delaunay = ConstrainedDelaunayTriangulation<Point2<f64>>;

pub(super) type TriangleId = usize;

/// One side of one triangle. Triangle t has the edges 3t to 3t + 2, anticlockwise.
pub(super) type EdgeId = usize;

pub(super) fn triangle_of(edge: EdgeId) -> TriangleId {
    edge / 3
}

pub(super) fn edges_of(triangle: TriangleId) -> [EdgeId; 3] {
    [3 * triangle, 3 * triangle + 1, 3 * triangle + 2]
}

fn next_edge(edge: EdgeId) -> EdgeId {
    edge - edge % 3 + (edge + 1) % 3
}

#[derive(Clone, Copy)]
struct Edge {
    from: DVec2,
    /// The same edge in the neighbouring triangle; itself on the frame.
    twin: EdgeId,
    /// The length, or 0 on a wall or the frame, metres.
    opening: f64,
}

pub(super) struct Mesh {
    edges: Vec<Edge>,
    /// The Z order of each vertex, ascending, with a triangle that touches it.
    landmarks: Vec<(u64, TriangleId)>,
}

impl Mesh {
    pub(super) fn new(arrangement: &Arrangement) -> Self {
        let (delaunay, vertices) = triangulate(arrangement);

        let mut id_of = vec![None; delaunay.num_directed_edges()];
        let sides = || delaunay.inner_faces().flat_map(|face| face.adjacent_edges());
        for (id, side) in sides().enumerate() {
            id_of[side.index()] = Some(id);
        }
        let edges = sides().enumerate().map(|(id, side)| {
            let [from, to] = side.positions().map(|point| DVec2::new(point.x, point.y));
            let twin = id_of[side.rev().index()];
            let is_open = twin.is_some() && !side.is_constraint_edge();
            let opening = if is_open { from.distance(to) } else { 0.0 };
            Edge { from, twin: twin.unwrap_or(id), opening }
        });
        let landmarks = arrangement.points.iter().zip(vertices).filter_map(|(&point, vertex)| {
            let edge = id_of[delaunay.vertex(vertex).out_edge()?.index()]?;
            Some((z_order(point), triangle_of(edge)))
        });
        Self { edges: edges.collect(), landmarks: landmarks.collect() }
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// Seen from inside its triangle, an edge runs from right to left.
    pub(super) fn segment(&self, edge: EdgeId) -> Segment {
        Segment::new(self.edges[edge].from, self.edges[next_edge(edge)].from)
    }

    pub(super) fn twin(&self, edge: EdgeId) -> EdgeId {
        self.edges[edge].twin
    }

    /// The widest body that can cross `edge`, metres.
    pub(super) fn opening(&self, edge: EdgeId) -> f64 {
        self.edges[edge].opening
    }

    /// Walks to the triangle that holds `point`, from a vertex that is usually near.
    pub(super) fn locate(&self, point: DVec2, work: &Work) -> Option<TriangleId> {
        let place = z_order(point);
        let after = self.landmarks.partition_point(|landmark| landmark.0 < place);
        let mut triangle = self.landmarks.get(after.saturating_sub(1)).map_or(0, |near| near.1);
        let mut entrance = None;
        for step in 0..self.edges.len() as u32 {
            work.add(Task::CrossTriangle);
            // In a constrained triangulation, a walk that always prefers one side can circle.
            let mut edges = edges_of(triangle);
            edges.rotate_left((step.wrapping_mul(0x9e37_79b9) >> 16) as usize % 3);
            let is_exit =
                |&edge: &EdgeId| Some(edge) != entrance && self.segment(edge).side_of(point) < 0.0;
            let Some(exit) = edges.into_iter().find(is_exit) else { return Some(triangle) };
            entrance = Some(self.twin(exit));
            triangle = triangle_of(self.twin(exit));
        }
        None
    }
}

/// Returns the triangulation and its vertex for each point of `arrangement`.
///
/// Points go in one by one: `spade`'s bulk loader sorts tied indices unstably, so its result may
/// vary with the width of a pointer.
fn triangulate(arrangement: &Arrangement) -> (Delaunay, Vec<FixedVertexHandle>) {
    let mut delaunay = Delaunay::new();
    let mut insert = |point: DVec2| {
        let inserted = delaunay.insert(Point2::new(point.x, point.y));
        inserted.expect("lattice points inside the frame are valid coordinates")
    };
    for corner in [DVec2::X + DVec2::Y, DVec2::X - DVec2::Y] {
        insert(corner * FRAME);
        insert(corner * -FRAME);
    }
    let vertices: Vec<_> = arrangement.points.iter().copied().map(insert).collect();
    for &[from, to] in &arrangement.pieces {
        // Pieces do not cross. If two ever did, this would skip one where `add_constraint` panics.
        delaunay.try_add_constraint(vertices[from], vertices[to]);
    }
    (delaunay, vertices)
}
