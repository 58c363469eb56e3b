//! The walls about each tile of the ground, listed when the tile is first asked about. A list
//! depends only on its tile and the walls, so forgetting one changes no answer.

use std::ops::Range;

use glam::{DVec2, IVec2};

use super::edge_row::{EdgeRow, TallEdge};
use crate::base::math::STOREY;
use crate::base::simd::LANES;
use crate::space::bounds::Bounds;
use crate::space::level::Level;
use crate::space::walls::Segment;

/// The side of a tile, and how far beyond it walls are listed, in metres.
const TILE: f32 = 4.0;
pub(super) const MARGIN: f32 = 3.4;
const HALF_SIDE: f32 = TILE / 2.0 + MARGIN;
/// With more walls than this about a tile, their tree is quicker than a list.
const LONGEST_LIST: usize = 128;
/// The table of tiles doubles when it is half full. At the greater size, or with as many rows of
/// walls, it is emptied instead.
const ENTRIES: Range<usize> = 1 << 9..1 << 17;
/// Makes every coordinate positive, in tiles, so that conversion rounds down.
const SHIFT: f64 = 1e6;
/// Room for the walls of a small level.
const FIRST_ROWS: usize = 64;

#[derive(Debug, Clone, Default)]
struct Listing {
    /// No tile has the default, 0.
    tile: IVec2,
    list: List,
}

#[derive(Debug, Clone, Default)]
enum List {
    /// The tile has not been listed, or the level has changed near it since.
    #[default]
    Stale,
    Rows(Range<u32>),
    TooLong,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Tiles {
    /// A hash table, and how many of its entries are taken.
    listings: Vec<Listing>,
    tiles: usize,
    rows: Vec<EdgeRow>,
    /// Memory for making one list.
    segments: Vec<Segment>,
    edges: Vec<TallEdge>,
}

impl Tiles {
    /// The centre of a point's tile, and the walls within [`MARGIN`] of the tile, relative to that
    /// centre and in a fixed order. It gives `None` if they are too many.
    #[inline(always)]
    pub(super) fn about(&mut self, level: &Level, point: DVec2) -> Option<(DVec2, &[EdgeRow])> {
        let tile = tile_of(point);
        let centre = (tile.as_dvec2() - (SHIFT - 0.5)) * f64::from(TILE);
        if self.listings.is_empty() {
            self.forget();
        }
        let list = match &self.listings[self.entry_of(tile)].list {
            List::Stale => self.list(level, tile, centre),
            list => list.clone(),
        };
        let List::Rows(Range { start, end }) = list else { return None };
        Some((centre, &self.rows[start as usize..end as usize]))
    }

    /// Drops the lists that a change within these bounds may have outdated.
    pub(super) fn forget_near(&mut self, bounds: &Bounds) {
        let bounds = bounds.grown(f64::from(MARGIN) + 0.01, 0.0);
        let (first, last) = (tile_of(bounds.min.truncate()), tile_of(bounds.max.truncate()));
        if (last - first + 1).as_dvec2().element_product() > self.tiles as f64 {
            let is_near = |it: &&mut Listing| (it.tile.cmpge(first) & it.tile.cmple(last)).all();
            self.listings.iter_mut().filter(is_near).for_each(|it| it.list = List::Stale);
            return;
        }
        for tile in
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
        {
            let entry = self.entry_of(tile);
            self.listings[entry].list = List::Stale;
        }
    }

    /// The entry that holds a tile, or is free to.
    #[inline]
    fn entry_of(&self, tile: IVec2) -> usize {
        let hash = (tile.x as u32).wrapping_add((tile.y as u32) << 16).wrapping_mul(0x9e37_79b9);
        let mut entry = (hash >> (u32::BITS - self.listings.len().ilog2())) as usize;
        while ![tile, IVec2::ZERO].contains(&self.listings[entry].tile) {
            entry = (entry + 1) & (self.listings.len() - 1);
        }
        entry
    }

    #[cold]
    fn list(&mut self, level: &Level, tile: IVec2, centre: DVec2) -> List {
        if self.rows.len().max(2 * self.tiles) >= ENTRIES.end {
            self.forget();
        } else if 2 * self.tiles >= self.listings.len() {
            self.grow();
        }
        let seen = |segment: &Segment| segment.seen_from(centre, 1.5 * HALF_SIDE);
        let (segments, half_side) = (&mut self.segments, f64::from(HALF_SIDE));
        segments.clear();
        let is_too_long =
            level.any_segment_in((centre - half_side, centre + half_side), |segment| {
                let edge = seen(segment);
                if edge.start.min(edge.end).max(-edge.start.max(edge.end)).max_element()
                    <= HALF_SIDE
                {
                    segments.push(*segment);
                }
                segments.len() > LONGEST_LIST
            });
        let list = if is_too_long {
            List::TooLong
        } else {
            // Rows that each hold one storey can be skipped whole by bodies on the others.
            let storey = |segment: &Segment| (segment.floors.0 / STOREY as f32).floor() as i32;
            segments.sort_unstable_by_key(|segment| (storey(segment), segment.key()));
            self.edges.clear();
            self.edges.extend(segments.iter().map(|segment| (seen(segment), segment.floors)));
            let start = self.rows.len() as u32;
            self.rows.extend(self.edges.chunks(LANES).map(EdgeRow::of));
            List::Rows(start..self.rows.len() as u32)
        };
        let entry = self.entry_of(tile);
        self.tiles += usize::from(self.listings[entry].tile != tile);
        self.listings[entry] = Listing { tile, list: list.clone() };
        list
    }

    #[cold]
    fn forget(&mut self) {
        self.listings.clear();
        self.listings.resize(ENTRIES.start, Listing::default());
        self.rows.clear();
        self.rows.reserve(FIRST_ROWS);
        self.tiles = 0;
    }

    fn grow(&mut self) {
        let larger = vec![Listing::default(); 2 * self.listings.len()];
        for listing in std::mem::replace(&mut self.listings, larger) {
            if listing.tile != IVec2::ZERO {
                let entry = self.entry_of(listing.tile);
                self.listings[entry] = listing;
            }
        }
    }
}

#[inline(always)]
fn tile_of(point: DVec2) -> IVec2 {
    (point / f64::from(TILE) + SHIFT).as_ivec2().max(IVec2::ONE)
}
