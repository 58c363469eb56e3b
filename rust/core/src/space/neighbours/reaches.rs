//! How far the bodies round a point reach from their centres, which bounds a search for them.
//!
//! Most bodies reach about as far as each other, and one number covers them. Each wider or faster
//! body marks the regions round it, so that it widens only the searches that could meet it. Regions
//! are hashed into a small table, where a collision only makes a search wider than it need be.

use glam::DVec2;

use crate::base::math::Bounded;

/// A body that reaches further than this, in metres, marks its regions. A walker at low detail does not.
const USUAL_REACH: f32 = 0.65;
/// The side of a region, and how far beyond its own reach a body marks them, in metres.
const REGION: f64 = 8.0;
const MARGIN: f32 = 6.0;
const TABLE_BITS: u32 = 12;

#[derive(Debug, Clone, Default)]
pub(crate) struct Reaches {
    usual: f32,
    greatest: f32,
    /// It is empty while no body has marked a region.
    by_region: Vec<f32>,
}

impl Reaches {
    pub(crate) fn clear(&mut self) {
        (self.usual, self.greatest) = (0.0, 0.0);
        self.by_region.clear();
    }

    /// Adds some bodies, of which none reaches further than `furthest`. They are looked at only if
    /// that is unusually far.
    pub(crate) fn add(&mut self, furthest: f32, bodies: impl IntoIterator<Item = (DVec2, f32)>) {
        self.greatest = self.greatest.at_least(furthest);
        if furthest <= USUAL_REACH {
            self.usual = self.usual.at_least(furthest);
            return;
        }
        self.by_region.resize(1 << TABLE_BITS, 0.0);
        for (position, reach) in bodies {
            if reach <= USUAL_REACH {
                self.usual = self.usual.at_least(reach);
            } else {
                self.mark(position, reach);
            }
        }
    }

    fn mark(&mut self, position: DVec2, reach: f32) {
        let [low, high] =
            [-1.0, 1.0].map(|way| region_of(position + way * f64::from(reach + MARGIN)));
        for row in low[1]..=high[1] {
            for column in low[0]..=high[0] {
                let entry = &mut self.by_region[entry_of([column, row])];
                *entry = entry.at_least(reach);
            }
        }
    }

    /// The furthest that any body reaches, in metres.
    pub(crate) fn greatest(&self) -> f32 {
        self.greatest
    }

    /// No body that reaches to within `gap` metres of a point reaches further than this.
    #[inline(always)]
    pub(crate) fn near(&self, position: DVec2, gap: f32) -> f32 {
        if self.by_region.is_empty() || gap > MARGIN {
            self.greatest
        } else {
            self.by_region[entry_of(region_of(position))].at_least(self.usual)
        }
    }
}

/// The offset keeps every coordinate positive, so that the conversion rounds down.
#[inline(always)]
fn region_of(position: DVec2) -> [u32; 2] {
    (position / REGION + 65_536.0).as_uvec2().to_array()
}

#[inline(always)]
fn entry_of([column, row]: [u32; 2]) -> usize {
    ((row << 16 ^ column).wrapping_mul(0x9e37_79b9) >> (u32::BITS - TABLE_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::{direction, from_degrees};

    #[test]
    fn a_wide_body_widens_the_searches_near_it_and_few_others() {
        let (mut reaches, giant) = (Reaches::default(), DVec2::new(-403.0, 1_207.0));
        reaches.add(3.0, [(DVec2::ZERO, 0.3), (giant, 3.0)]);
        for degrees in 0..360 {
            let way = direction(from_degrees(degrees as f32)).as_dvec2();
            assert_eq!(reaches.near(giant + way * 9.0, 6.0), 3.0);
            assert_eq!(reaches.near(giant + way * 40.0, 37.0), 3.0);
        }
        let far = (0..10_000).map(|it| DVec2::new((it % 100).into(), (it / 100).into()) * 8.0);
        assert!(far.filter(|&it| reaches.near(it, 1.0) != 0.3).count() < 100);
    }
}
