//! Ids: 4 bits of kind, 28 of generation and 32 of slot, so that none is 0 or of two kinds.

use std::fmt;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

const KIND_SHIFT: u32 = 60;
const GENERATION_SHIFT: u32 = 32;
pub(crate) const LAST_GENERATION: u32 = (1 << (KIND_SHIFT - GENERATION_SHIFT)) - 1;

/// The part of an id that selects its entry in an arena. It is not an index into memory: a
/// `SlotMap` converts between the two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot(pub u32);

impl Slot {
    #[inline]
    pub(crate) fn number(self) -> usize {
        self.0 as usize
    }
}

/// What an arena needs of its ids.
pub(crate) trait Id: Copy + Eq {
    /// The word for what it names, in messages.
    const KIND: &'static str;

    fn new(slot: Slot, generation: u32) -> Self;

    fn bits(self) -> u64;

    fn slot(self) -> Slot {
        Slot(self.bits() as u32)
    }

    fn generation(self) -> u32 {
        (self.bits() >> GENERATION_SHIFT) as u32 & LAST_GENERATION
    }
}

macro_rules! id {
    ($name:ident, $kind:literal, $tag:literal, $doc:literal) => {
        #[doc = $doc]
        ///
        /// Its world never gives it to anything else, and it survives saving and restoring.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub(super) NonZeroU64);

        impl $name {
            /// The id as a number, which is never 0.
            pub const fn to_bits(self) -> u64 {
                self.0.get()
            }

            /// The id with these bits, or `None` for 0. The world checks it on every use.
            pub fn from_bits(bits: u64) -> Option<Self> {
                NonZeroU64::new(bits).map(Self)
            }
        }

        impl Id for $name {
            const KIND: &'static str = $kind;

            fn new(slot: Slot, generation: u32) -> Self {
                const TAG: NonZeroU64 = NonZeroU64::new($tag << KIND_SHIFT).unwrap();
                Self(TAG | u64::from(generation) << GENERATION_SHIFT | u64::from(slot.0))
            }

            fn bits(self) -> u64 {
                self.0.get()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(formatter, "{} {:#x}", $kind, self.0)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    };
}

id!(AgentId, "agent", 1, "Names an agent: a virtual human that Mingle directs.");
id!(UserId, "user", 2, "Names a user: a player, whom Mingle only observes.");
id!(GroupId, "group", 3, "Names a conversation group.");
id!(WallId, "wall", 4, "Names a wall, a fence or a patch of unwalkable ground.");
id!(GroundId, "ground", 5, "Names a piece of ground: a navigation mesh, or one tile of it.");
id!(LinkId, "link", 6, "Names a link: a ladder, a drop or a lift.");
id!(ZoneId, "zone", 7, "Names a zone: ground that routes avoid, or cross in one direction.");
id!(PlaceId, "place", 8, "Names a place: a table, a counter or an audience, with its slots.");
id!(RoutineId, "routine", 9, "Names a routine: a list of goals that agents can follow.");
id!(SourceId, "source", 10, "Names a source, which adds agents.");
