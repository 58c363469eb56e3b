//! The walls about each tile of the ground, listed when the tile is first asked about. A list
//! depends only on its tile and the walls, so forgetting one changes no answer.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{DVec2, DVec3, IVec2, Vec2};

use super::segment::{Edge, Line};
use super::walls::Walls;
use crate::ids::WallId;
use crate::math::shifted;

/// The side of a tile, and how far beyond it walls are listed, in metres.
const TILE: f32 = 8.0;
const MARGIN: f32 = 3.4;
const HALF_SIDE: f32 = TILE / 2.0 + MARGIN;
/// With more walls than this about a tile, their tree is quicker than a list.
const LONGEST_LIST: usize = 128;
/// The table of tiles doubles when it is half full. At the greater size it is emptied instead.
const ENTRIES: Range<usize> = 1 << 9..1 << 16;

/// A box about a tile's centre, as four numbers of seven bits, so that one subtraction compares all.
#[derive(Debug, Clone, Copy)]
struct Bounds(u32);

impl Bounds {
    const EIGHTH_BITS: u32 = 0x8080_8080;

    #[inline]
    fn of(first: Vec2, second: Vec2) -> Self {
        let level = |metres: f32| ((metres * (63.0 / HALF_SIDE) + 64.0) as i32).clamp(0, 127) as u8;
        Self(u32::from_le_bytes([first.x, first.y, -second.x, -second.y].map(level)))
    }

    /// For `of(low, high)` of one box and `of(high, low)` of another.
    #[inline]
    fn may_meet(self, other: Self) -> bool {
        ((other.0 | Self::EIGHTH_BITS) - self.0) & Self::EIGHTH_BITS == Self::EIGHTH_BITS
    }
}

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
    /// The bounds of the part of a line that is near a tile, and the line's index.
    listed: Vec<(Bounds, u32)>,
    lines: Vec<Line>,
    indices: BTreeMap<(WallId, u32), u32>,
}

impl Tiles {
    /// Whether `test` holds for any edge that may lie within `margin` of the line from a point along
    /// `way`. Edges come in a fixed order. It gives `None` if no list covers that line.
    #[inline]
    pub(super) fn any_along(
        &mut self,
        walls: &Walls,
        from: DVec3,
        way: Vec2,
        margin: f32,
        mut test: impl FnMut(Edge) -> bool,
    ) -> Option<bool> {
        if way.abs().max_element() / 2.0 + margin > MARGIN {
            return None;
        }
        let (centre, listing) = self.about(walls, shifted(from, way / 2.0).truncate())?;
        let (start, margin) = ((from.truncate() - centre).as_vec2(), margin + 1e-3);
        let (low, high) = (start.min(start + way) - margin, start.max(start + way) + margin);
        let (limits, reach) = (Bounds::of(high, low), way.x.abs() + way.y.abs() + margin + 1.0);
        for listed in self.listed[listing].chunks(u32::BITS as usize) {
            // Marked first and visited after, since a branch on each would often be guessed wrong.
            let mark = |marks: u32, (bounds, _): &(Bounds, u32)| {
                marks << 1 | u32::from(bounds.may_meet(limits))
            };
            let mut marks = listed.iter().rfold(0, mark);
            while marks != 0 {
                let line = &self.lines[listed[marks.trailing_zeros() as usize].1 as usize];
                if line.reaches_floor_of(from) && test(line.seen_from(from, reach)) {
                    return Some(true);
                }
                marks &= marks - 1;
            }
        }
        Some(false)
    }

    /// The centre of a point's tile, and where the walls about it are listed.
    #[inline]
    fn about(&mut self, walls: &Walls, point: DVec2) -> Option<(DVec2, Range<usize>)> {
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
        listed.map(|Range { start, end }| (centre, start as usize..end as usize))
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
        if 2 * self.tiles >= ENTRIES.end {
            self.forget(walls);
        } else if 2 * self.tiles >= self.listings.len() {
            self.grow();
        }
        let start = self.listed.len();
        for line in walls.segments_in_square(centre, HALF_SIDE.into()).map(Line::of) {
            let edge = line.seen_from(centre.extend(0.0), 1.5 * HALF_SIDE);
            let (low, high) = (edge.start.min(edge.end) - 1e-3, edge.start.max(edge.end) + 1e-3);
            if low.max(-high).max_element() <= HALF_SIDE {
                let index = *self.indices.entry(line.rank).or_insert_with(|| {
                    self.lines.push(line);
                    self.lines.len() as u32 - 1
                });
                self.listed.push((Bounds::of(low, high), index));
            }
            if self.listed.len() > start + LONGEST_LIST {
                break;
            }
        }
        self.listed[start..].sort_unstable_by_key(|&(_, index)| self.lines[index as usize].rank);
        let listed =
            Some(start as u32..self.listed.len() as u32).filter(|it| it.len() <= LONGEST_LIST);
        self.listed.truncate(listed.as_ref().map_or(start, |it| it.end as usize));
        let entry = self.entry_of(tile);
        (self.listings[entry], self.tiles) =
            (Listing { tile, listed: listed.clone() }, self.tiles + 1);
        listed
    }

    #[cold]
    fn forget(&mut self, walls: &Walls) {
        let (listings, listed) =
            (vec![Listing::default(); ENTRIES.start], Vec::with_capacity(2 * ENTRIES.start));
        *self = Self { walls_version: walls.version(), listings, listed, ..Self::default() };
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
