//! A tile: a convex region that a binary space partition has cut into cells.

use glam::DVec2;

use super::bottleneck;
use super::cell::{Cell, CellIndex, Cells};
use super::obstacles::{barriers_near, zone_edges_in};
use super::openings::{Cut, SHORTEST, Surroundings};
use super::sheet::Surface;
use crate::base::math::{Bounded, STOREY};
use crate::navigation::geometry::{Line, Polygon, Splitter, TOUCHING};
use crate::space::{Bounds, CRACK};

/// A wall with no length is given this one, in metres, so that it cuts a cell and has corners.
const POST: f64 = 1e-4;

#[derive(Debug, Clone, Copy)]
enum Node {
    /// The indices of the nodes behind and in front of a line.
    Fork(Splitter, [u32; 2]),
    Leaf(CellIndex),
}

/// The first node is the root.
#[derive(Debug)]
pub(super) struct Tile(Vec<Node>);

/// How far from a tile, in metres, an obstacle can shape it for bodies up to this radius.
pub(super) fn reach_for(radius: f32) -> f64 {
    bottleneck::longest_for(radius) + 2.0 * CRACK
}

impl Tile {
    /// Cuts a polygon of a surface into cells, for bodies up to this radius.
    pub(super) fn build(
        surface: &Surface<'_>,
        polygon: &Polygon,
        radius: f32,
        cells: &mut Cells,
    ) -> Self {
        let barriers = barriers_near(surface, polygon, reach_for(radius));
        let zone_edges = zone_edges_in(surface, &surface.bounds_of(polygon).grown(SHORTEST, 0.0));

        let walls =
            barriers.iter().filter(|it| !it.is_border).map(|it| (with_length(it.line), 0.0));
        let bottlenecks =
            bottleneck::find(&barriers, radius).into_iter().map(|it| (it.line, it.widest));
        let all =
            walls.chain(bottlenecks).chain(zone_edges.iter().map(|&line| (line, f32::INFINITY)));
        let is_near = |line| polygon.clip(line, 2.0 * CRACK).is_some();
        let cuts: Vec<_> =
            all.filter(|it| is_near(it.0)).map(|(line, widest)| Cut { line, widest }).collect();

        let ends = barriers.iter().map(|it| (it.line, it.inset));
        let ends = ends.chain(zone_edges.iter().map(|&line| (line, f32::INFINITY)));
        let corners = ends.flat_map(|(line, inset)| line.ends().map(|end| (end, inset)));
        let corners: Vec<_> = corners.filter(|&(end, _)| is_near(Line::new(end, end))).collect();

        let surroundings = Surroundings { surface, cuts: &cuts, corners: &corners };
        let pieces = cuts.iter().filter_map(|cut| Piece::inside(cut.line, polygon));
        Self::partition(polygon.clone(), pieces.collect(), |polygon| {
            cells.insert(cell(polygon, &surroundings))
        })
    }

    /// This keeps a list of the work to do, because thousands of walls could overflow the stack.
    fn partition(
        polygon: Polygon,
        pieces: Vec<Piece>,
        mut add_cell: impl FnMut(Polygon) -> CellIndex,
    ) -> Self {
        let (mut nodes, mut to_do) = (vec![Node::Leaf(0)], vec![(0, polygon, pieces)]);
        while let Some((index, polygon, mut pieces)) = to_do.pop() {
            let Some(chosen) = choose(&pieces) else {
                nodes[index] = Node::Leaf(add_cell(polygon));
                continue;
            };
            let splitter = pieces.remove(chosen).splitter;
            let Some(halves) = polygon.split(&splitter) else {
                to_do.push((index, polygon, pieces));
                continue;
            };
            let first = nodes.len();
            nodes[index] = Node::Fork(splitter, [first as u32, first as u32 + 1]);
            for (side, half) in halves.into_iter().enumerate() {
                let parts = pieces.iter().filter_map(|&piece| {
                    splitter.split(piece.line)[side].map(|line| Piece { line, ..piece })
                });
                to_do.push((first + side, half, parts.collect()));
                nodes.push(Node::Leaf(0));
            }
        }
        Self(nodes)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = CellIndex> {
        self.0
            .iter()
            .filter_map(|node| if let &Node::Leaf(cell) = node { Some(cell) } else { None })
    }

    pub(super) fn cell_at(&self, point: DVec2) -> CellIndex {
        let mut index = 0;
        loop {
            match self.0[index as usize] {
                Node::Fork(splitter, halves) => {
                    index = halves[usize::from(splitter.offset_of(point) > 0.0)];
                }
                Node::Leaf(cell) => return cell,
            }
        }
    }

    /// Appends each cell that lies on the right of a part of a line, with that part.
    pub(super) fn cells_right_of(&self, line: Line, found: &mut Vec<(Line, CellIndex)>) {
        let mut to_do = vec![(0, line)];
        while let Some((index, line)) = to_do.pop() {
            match self.0[index as usize] {
                Node::Fork(splitter, halves) => {
                    let parts = halves.into_iter().zip(splitter.split_rightward(line));
                    to_do.extend(parts.filter_map(|(half, part)| Some((half, part?))));
                }
                Node::Leaf(cell) => found.push((line, cell)),
            }
        }
    }
}

/// The part of a cut that lies in one polygon.
#[derive(Debug, Clone, Copy)]
struct Piece {
    line: Line,
    /// Along the whole cut, whose direction is more exact than that of a short part.
    splitter: Splitter,
}

impl Piece {
    fn inside(cut: Line, polygon: &Polygon) -> Option<Self> {
        let line = polygon.clip(cut, 0.0).filter(|line| line.length() > TOUCHING)?;
        Some(Self { line, splitter: Splitter::along(cut) })
    }
}

/// Of the longer pieces, the one nearest to the middle of all. That gives few cells and a shallow tree.
fn choose(pieces: &[Piece]) -> Option<usize> {
    let longest = pieces.iter().fold(0.0, |most, piece| piece.line.length().at_least(most));
    let middle = pieces.iter().map(|piece| piece.line.at(0.5)).sum::<DVec2>() / pieces.len() as f64;
    let longer =
        pieces.iter().enumerate().filter(|(_, piece)| piece.line.length() >= longest / 2.0);
    // Whole millimetres, so that rounding does not choose between the sides of a rectangle.
    longer
        .min_by_key(|(_, piece)| (piece.splitter.offset_of(middle).abs() * 1e3 + 0.3) as u64)
        .map(|it| it.0)
}

fn with_length(line: Line) -> Line {
    let half = line.direction() * (POST / 2.0);
    if line.length() < POST { Line::new(line.from - half, line.to + half) } else { line }
}

fn cell(polygon: Polygon, surroundings: &Surroundings<'_>) -> Cell {
    let (surface, level) = (surroundings.surface, surroundings.surface.level);
    let bounds: Bounds = surface.bounds_of(&polygon);
    // A slope is not cut where a zone ends above or below, so a zone that reaches any of it has it all.
    let heights = if level.has_ground() {
        [bounds.min.z, bounds.max.z]
    } else {
        [surface.raise(polygon.centre()).z; 2]
    };
    Cell {
        portals: None,
        rules: level.zones().rules_over(polygon.centre(), heights),
        sheet: surface.sheet,
        links: level.links().ways_from(&bounds.grown(STOREY, STOREY)).into(),
        openings: surroundings.openings_of(&polygon),
        entered_from: Vec::new(),
        bounds,
        polygon,
    }
}
