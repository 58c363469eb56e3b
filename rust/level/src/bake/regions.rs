//! Divides a tile's walkable spans into regions, none of which lies over itself in plan.
//!
//! A region is a connected surface, which may have holes. One that winds over itself, as a stair
//! does, is cut into bands of height, each lower than the headroom.

use rerecast::{AreaType, CompactHeightfield, RegionId};

use super::settings::{Config, TILE_CELLS};
use crate::error::{Error, Result};

/// Isolated surfaces with less area than this are dropped, in m².
const SMALLEST_ISLAND: f64 = 0.5;

/// A span's column, and its index in the field.
type Span = (i32, i32, usize);

/// Gives a region to each span that is to be part of the mesh.
pub(super) fn partition(field: &mut CompactHeightfield, config: &Config) -> Result<()> {
    field.border_size = config.border();
    let inner = mark_border(field);
    let band_height = config.clearance.div_ceil(2);
    let mut seen = vec![false; field.spans.len()];
    let mut banded = seen.clone();
    for seed in inner {
        let surface = flood(field, seed, &mut seen, |_| true);
        let area = surface.len() as f64 * config.cell_size * config.cell_size;
        let leaves_tile = |&span: &Span| neighbours(field, span).any(|it| is_border(field, it));
        if surface.is_empty() || (area < SMALLEST_ISLAND && !surface.iter().any(leaves_tile)) {
            continue;
        }
        add_region(field, &surface)?;
        if !surface.iter().any(|&span| overhangs(field, span, band_height)) {
            continue;
        }
        for &seed in &surface {
            let level = field.spans[seed.2].y / band_height;
            let band = flood(field, seed, &mut banded, |height| height / band_height == level);
            if !band.is_empty() {
                add_region(field, &band)?;
                // `rerecast` follows the border between two regions only if their areas differ.
                let area = AreaType(1 + (level % 254) as u8);
                band.iter().for_each(|span| field.areas[span.2] = area);
            }
        }
        surface.iter().for_each(|&span| absorb_if_alone(field, span));
    }
    Ok(())
}

/// Gives each side of the border a region, and returns the walkable spans inside it.
fn mark_border(field: &mut CompactHeightfield) -> Vec<Span> {
    let (near, far) = (field.border_size, field.border_size + TILE_CELLS);
    let mut inner = Vec::new();
    for z in 0..field.height {
        for x in 0..field.width {
            let side = [x < near, x >= far, z < near, z >= far].iter().position(|&it| it);
            for index in
                field.cell_at(x, z).index_range().filter(|&it| field.areas[it].is_walkable())
            {
                match side {
                    Some(side) => field.spans[index].region = RegionId::BORDER_REGION + side as u16,
                    None => inner.push((x.into(), z.into(), index)),
                }
            }
        }
    }
    inner
}

fn is_border(field: &CompactHeightfield, span: Span) -> bool {
    field.spans[span.2].region.contains(RegionId::BORDER_REGION)
}

/// The walkable spans that are one step away.
fn neighbours(field: &CompactHeightfield, (x, z, index): Span) -> impl Iterator<Item = Span> {
    let step = move |way| Some(field.con_indices(x, z, way, field.spans[index].con(way)?));
    (0..4).filter_map(step).filter(|span| field.areas[span.2].is_walkable())
}

/// The unseen spans inside the border that `seed` reaches by way of admitted heights.
fn flood(
    field: &CompactHeightfield,
    seed: Span,
    seen: &mut [bool],
    admits: impl Fn(u16) -> bool,
) -> Vec<Span> {
    let mut claim = |span: &Span| {
        let is_new = !seen[span.2] && !is_border(field, *span) && admits(field.spans[span.2].y);
        seen[span.2] |= is_new;
        is_new
    };
    let mut found = Vec::from_iter(Some(seed).filter(&mut claim));
    let mut next = 0;
    while let Some(&span) = found.get(next) {
        found.extend(neighbours(field, span).filter(&mut claim));
        next += 1;
    }
    found
}

fn add_region(field: &mut CompactHeightfield, spans: &[Span]) -> Result<()> {
    field.max_region += 1;
    if field.max_region == RegionId::BORDER_REGION {
        let limit = field.max_region.bits() - 1;
        return Err(Error::too_large(format!("it is past the limit of {limit} separate surfaces")));
    }
    spans.iter().for_each(|span| field.spans[span.2].region = field.max_region);
    Ok(())
}

/// Whether the span's region also lies over `height` voxels away, in its column or one beside it.
fn overhangs(field: &CompactHeightfield, (x, z, index): Span, height: u16) -> bool {
    let own = &field.spans[index];
    let columns = (z - 1..=z + 1).flat_map(|z| (x - 1..=x + 1).map(move |x| (x as u16, z as u16)));
    let mut others = columns.flat_map(|(x, z)| &field.spans[field.cell_at(x, z).index_range()]);
    others.any(|other| other.region == own.region && other.y.abs_diff(own.y) > height)
}

/// `rerecast` traces no outline round a region of one span, which would leave a hole.
fn absorb_if_alone(field: &mut CompactHeightfield, span: Span) {
    let region = field.spans[span.2].region;
    if neighbours(field, span).any(|other| field.spans[other.2].region == region) {
        return;
    }
    let host = neighbours(field, span).find(|&other| !is_border(field, other));
    if let Some((_, _, host)) = host {
        field.spans[span.2].region = field.spans[host].region;
        field.areas[span.2] = field.areas[host];
    }
}
