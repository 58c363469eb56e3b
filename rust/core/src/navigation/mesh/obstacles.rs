//! Gathers what stands on or near a part of a sheet.

use glam::DVec2;

use super::sheet::Surface;
use crate::navigation::geometry::{Line, Polygon};
use crate::space::{Bounds, Segment};

/// A region is divided while it holds more than this many ends and crossings of walls and zone edges.
const TILE_LOAD: usize = 32;

/// A wall or a border, cut down to the part that is on a sheet's floor.
#[derive(Debug, Clone, Copy)]
pub(super) struct Barrier {
    pub line: Line,
    pub inset: f32,
    pub is_border: bool,
}

/// The barriers within about `reach` metres of a polygon, in a fixed order.
pub(super) fn barriers_near(surface: &Surface<'_>, polygon: &Polygon, reach: f64) -> Vec<Barrier> {
    let (min, max) = polygon.rectangle();
    let mut found = Vec::new();
    surface.level.any_segment_in((min - reach, max + reach), |segment| {
        let line = on_floor(surface, segment).filter(|&line| polygon.clip(line, reach).is_some());
        found.extend(line.map(|line| (line, *segment)));
        false
    });
    found.sort_by_cached_key(|(_, segment)| segment.key());
    let barrier = |(line, Segment { inset, is_border, .. })| Barrier { line, inset, is_border };
    found.into_iter().map(barrier).collect()
}

fn on_floor(surface: &Surface<'_>, segment: &Segment) -> Option<Line> {
    let line = Line::new(segment.from, segment.to);
    let [start, end] = line.ends().map(|end| surface.raise(end).z);
    if start == end {
        return segment.blocks_at(start).then_some(line);
    }
    line.clipped((start, end), (segment.floors.0.into(), segment.floors.1.into()))
}

/// The edges of the zones that meet a box, in a fixed order.
pub(super) fn zone_edges_in(surface: &Surface<'_>, bounds: &Bounds) -> Vec<Line> {
    let mut edges = Vec::new();
    surface.level.zones().for_each_in(bounds, |id, zone| {
        let lines = zone.sides().map(|(from, to)| Line::new(from.truncate(), to.truncate()));
        let is_near = |it: &Line| bounds.meets_in_plan(it.from.min(it.to), it.from.max(it.to));
        edges.extend(lines.filter(is_near).map(|line| (id, line)));
    });
    edges.sort_by_key(|&(id, _)| id);
    edges.into_iter().map(|(_, line)| line).collect()
}

/// Whether a polygon holds too much to be one tile.
///
/// Lines that pass right through count only if they can cross: many parallel ones make a tile with
/// as many cells, while dividing it would multiply them.
pub(super) fn is_crowded(surface: &Surface<'_>, polygon: &Polygon, bounds: &Bounds) -> bool {
    let (min, max) = polygon.rectangle();
    let (mut ends, mut by_direction) = (0, [0; 4]);
    let mut count = |line: Line| {
        if polygon.clip(line, 0.0).is_some() {
            ends +=
                line.ends().iter().filter(|end| (end.cmpge(min) & end.cmple(max)).all()).count();
            by_direction[direction_class(line.span())] += 1;
        }
        let commonest = by_direction.into_iter().max().unwrap_or(0);
        ends + by_direction.iter().sum::<usize>() - commonest > TILE_LOAD
    };
    zone_edges_in(surface, bounds).into_iter().any(&mut count)
        || surface.level.any_segment_in((min, max), |segment| {
            !segment.is_border && on_floor(surface, segment).is_some_and(&mut count)
        })
}

/// Which of the axes and diagonals a vector is nearest to.
fn direction_class(span: DVec2) -> usize {
    /// The tangent of 67.5°.
    const STEEP: f64 = 2.414;
    match span.abs() {
        size if size.x > STEEP * size.y => 0,
        size if size.y > STEEP * size.x => 1,
        _ => 2 + usize::from(span.x * span.y < 0.0),
    }
}
