//! The rank by which two bodies that meet decide who has right of way.

/// Lower goes first.
#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Priority(pub f32);

impl Priority {
    pub(crate) const RETURNING: f32 = 5e3;
    const DEMOTED: f32 = 1e4;
    pub(crate) const STANDING: Self = Self(1e6);

    /// A walker that has `remaining` metres to go.
    #[inline(always)]
    pub(crate) fn of_walker(remaining: f32, is_demoted: bool, is_returning: bool) -> Self {
        let rank = remaining + if is_demoted { Self::DEMOTED } else { 0.0 };
        Self(if is_returning { rank + Self::RETURNING } else { rank })
    }

    pub(crate) fn just_after(self) -> Self {
        Self(self.0 + 0.01)
    }

    pub(crate) fn is_passing(self) -> bool {
        self.0 < Self::RETURNING
    }
}
