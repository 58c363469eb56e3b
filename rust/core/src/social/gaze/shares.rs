//! Turns a group's shares of gaze into the chances by which targets are drawn.
//!
//! The chances in `target_selection` give the default shares. A setting is compared with its default
//! as a ratio of odds, and each chance is changed so that the odds of looking grow by about that ratio.

use crate::social::state::GroupSettings;

/// The ratio of the odds of looking to the default odds, from 0 to infinity.
#[derive(Debug, Clone, Copy)]
pub(super) struct Emphasis(f32);

impl Emphasis {
    pub(super) fn of(settings: &GroupSettings, share: impl Fn(&GroupSettings) -> f32) -> Self {
        let odds = |settings| share(settings) / (1.0 - share(settings));
        Self(odds(settings) / odds(&GroupSettings::default()))
    }

    pub(super) fn times(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }

    /// For a draw that does not depend on the last glance.
    pub(super) fn on_draw(self, chance: f32) -> f32 {
        chance / (chance + (1.0 - chance) / self.0)
    }

    /// For the chances of looking back and of looking again. Less emphasis lengthens the spells of
    /// looking away, and more lengthens those of looking.
    pub(super) fn on_spell(self, chance: f32) -> f32 {
        if self.0 <= 1.0 { chance * self.0 } else { 1.0 - (1.0 - chance) / self.0 }
    }
}
