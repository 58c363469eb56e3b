//! The rank by which two bodies that meet decide who has right of way.

use serde::{Deserialize, Serialize};

/// An earlier class always goes before a later one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PriorityClass {
    #[default]
    Walking,
    /// The agent only walks back to its spot.
    Returning,
    Standing,
}

impl PriorityClass {
    /// In the order of their numbers.
    pub(super) const ALL: [Self; 3] = [Self::Walking, Self::Returning, Self::Standing];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Priority {
    pub class: PriorityClass,
    /// Within a class, the body with fewer metres to go is first.
    pub remaining: f32,
}

impl Priority {
    pub(crate) const STANDING: Self = Self { class: PriorityClass::Standing, remaining: 0.0 };

    #[inline(always)]
    pub(crate) fn of_walker(remaining: f32, is_returning: bool) -> Self {
        let class = if is_returning { PriorityClass::Returning } else { PriorityClass::Walking };
        Self { class, remaining }
    }

    /// The rank of a body that is 1 cm behind.
    pub(crate) fn just_after(self) -> Self {
        Self { remaining: self.remaining + 0.01, ..self }
    }
}
