//! The grid's layers of cells, and the heights that their points take up.

use std::ops::Range;

use crate::base::math::Bounded;

/// Layers per metre of height. A layer is as high as a low storey, so it holds one floor of a building.
pub(super) const LAYERS_PER_METRE: f32 = 1.0 / 3.0;
/// Adding this leaves the nearest whole number in a float's low bits, on either side of 0.
pub(super) const WHOLE_NUMBERS: f32 = 1.5 * (1 << 23) as f32;
/// Layers this many apart share an entry, which only keeps a search from skipping them.
const ENTRIES: usize = 64;

#[inline(always)]
pub(super) fn layer_of(z: f32) -> u32 {
    (z * LAYERS_PER_METRE + WHOLE_NUMBERS).to_bits()
}

/// The heights of the lowest point of a set and of the highest, in metres.
#[derive(Debug, Clone, Copy)]
pub(super) struct Span {
    lowest: f32,
    highest: f32,
}

impl Span {
    pub(super) const EMPTY: Self = Self { lowest: f32::MAX, highest: f32::MIN };

    /// The height of an absent point, which is NaN, changes nothing.
    #[inline(always)]
    pub(super) fn with(self, z: f32) -> Self {
        Self { lowest: z.at_most(self.lowest), highest: z.at_least(self.highest) }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Layers {
    all: Span,
    /// The layer that holds every point, if one does. The entries are then not filled in.
    only: Option<u32>,
    entries: [Span; ENTRIES],
}

impl Default for Layers {
    fn default() -> Self {
        let all = Span::EMPTY.with(0.0);
        Self { all, only: Some(layer_of(0.0)), entries: [Span::EMPTY; ENTRIES] }
    }
}

impl Layers {
    /// The layers of points at these heights, which span `all`.
    pub(super) fn of(all: Span, heights: &[f32]) -> Self {
        if heights.is_empty() {
            return Self::default();
        }
        let only = Some(layer_of(all.lowest)).filter(|&layer| layer == layer_of(all.highest));
        let mut entries = [Span::EMPTY; ENTRIES];
        for &z in if only.is_none() { heights } else { &[] } {
            let entry = &mut entries[layer_of(z) as usize % ENTRIES];
            // Most points lie within the span already, and a store would make each wait for the last.
            if !(entry.lowest..=entry.highest).contains(&z) {
                *entry = entry.with(z);
            }
        }
        Self { all, only, entries }
    }

    /// The layer of all points, if there is one and each is less than `rise` above or below `z`.
    #[inline(always)]
    pub(super) fn level_with(&self, z: f32, rise: f32) -> Option<u32> {
        self.only.filter(|_| (z - self.all.lowest < rise) & (self.all.highest - z < rise))
    }

    /// The layers that may hold points less than `rise` above or below `z`.
    #[inline(always)]
    pub(super) fn around(&self, z: f32, rise: f32) -> Range<u32> {
        if let Some(layer) = self.only {
            return layer..layer + 1;
        }
        let bottom = layer_of((z - rise).at_least(self.all.lowest));
        let top = layer_of((z + rise).at_most(self.all.highest));
        let entry = |layer: u32| self.entries[layer as usize % ENTRIES];
        // In a building, the layers next to a floor hold only the floors above and below.
        let [is_below, is_above] =
            [z - entry(bottom).highest >= rise, entry(top).lowest - z >= rise];
        bottom + u32::from(is_below)..top + u32::from(!is_above)
    }
}
