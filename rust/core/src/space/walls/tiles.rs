//! The walls about each tile of the ground, listed when the tile is first asked about. A list
//! depends only on its tile and the walls, so forgetting one changes no answer.

use std::ops::Range;

use glam::{DVec2, IVec2};

use super::edge_row::{EdgeRow, TallEdge};
use super::set::Walls;
use crate::base::simd::LANES;

/// The side of a tile, and how far beyond it walls are listed, in metres.
const TILE: f32 = 8.0;
pub(super) const MARGIN: f32 = 3.4;
const HALF_SIDE: f32 = TILE / 2.0 + MARGIN;
/// With more walls than this about a tile, their tree is quicker than a list.
const LONGEST_LIST: usize = 128;
/// The table of tiles doubles when it is half full. At the greater size, or with as many rows of
/// walls, it is emptied instead.
const ENTRIES: Range<usize> = 1 << 9..1 << 16;
/// Room for the walls of a small level.
const FIRST_ROWS: usize = 64;

#[derive(Debug, Clone, Default)]
struct Listing {
    /// No tile has the default, 0.
    tile: IVec2,
    /// `None` if there are too many.
    listed: Option<Range<u32>>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Tiles {
    walls_version: u32,
    /// A hash table, and how many of its entries are taken.
    listings: Vec<Listing>,
    tiles: usize,
    rows: Vec<EdgeRow>,
    /// Memory for making one list.
    edges: Vec<TallEdge>,
}

impl Tiles {
    /// The centre of a point's tile, and the walls within [`MARGIN`] of the tile, relative to that
    /// centre and in a fixed order. It gives `None` if they are too many.
    #[inline(always)]
    pub(super) fn about(&mut self, walls: &Walls, point: DVec2) -> Option<(DVec2, &[EdgeRow])> {
        /// Makes every coordinate positive, so that conversion rounds down.
        const SHIFT: f64 = 1e6;
        let tile = (point / f64::from(TILE) + SHIFT).as_ivec2().max(IVec2::ONE);
        let centre = (tile.as_dvec2() - (SHIFT - 0.5)) * f64::from(TILE);
        if self.listings.is_empty() || self.walls_version != walls.version() {
            self.forget(walls);
        }
        let listing = &self.listings[self.entry_of(tile)];
        let listed = if listing.tile == tile {
            listing.listed.clone()
        } else {
            self.list(walls, tile, centre)
        };
        listed.map(|Range { start, end }| (centre, &self.rows[start as usize..end as usize]))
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
    fn list(&mut self, walls: &Walls, tile: IVec2, centre: DVec2) -> Option<Range<u32>> {
        if self.rows.len().max(2 * self.tiles) >= ENTRIES.end {
            self.forget(walls);
        } else if 2 * self.tiles >= self.listings.len() {
            self.grow();
        }
        let segments = walls.segments_in_square(centre, HALF_SIDE.into());
        let edges =
            segments.map(|it| (it.seen_from(centre.extend(0.0), 1.5 * HALF_SIDE), it.floors()));
        let is_near = |(edge, _): &TallEdge| {
            edge.start.min(edge.end).max(-edge.start.max(edge.end)).max_element() <= HALF_SIDE
        };
        self.edges.clear();
        self.edges.extend(edges.filter(is_near).take(LONGEST_LIST + 1));
        self.edges.sort_unstable_by_key(|(edge, _)| edge.rank);
        let listed = (self.edges.len() <= LONGEST_LIST).then(|| {
            let start = self.rows.len() as u32;
            self.rows.extend(self.edges.chunks(LANES).map(EdgeRow::of));
            start..self.rows.len() as u32
        });
        let entry = self.entry_of(tile);
        (self.listings[entry], self.tiles) =
            (Listing { tile, listed: listed.clone() }, self.tiles + 1);
        listed
    }

    #[cold]
    fn forget(&mut self, walls: &Walls) {
        self.listings.clear();
        self.listings.resize(ENTRIES.start, Listing::default());
        self.rows.clear();
        self.rows.reserve(FIRST_ROWS);
        (self.walls_version, self.tiles) = (walls.version(), 0);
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
