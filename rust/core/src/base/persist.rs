//! Conversion between runtime types and the stored types of a snapshot's durable part.
//!
//! Every conversion names all the fields of both types, so a field that is added to one and
//! forgotten here fails to compile. Loading checks nothing: the world validates the result.

use glam::{DVec2, DVec3, Vec2, Vec3};

use super::ids::{
    AgentId, GroundId, GroupId, LinkId, PlaceId, RoutineId, SourceId, UserId, WallId, ZoneId,
};
use super::time_range::TimeRange;
use crate::snapshot::stored;

/// A type that converts without reference to the rest of the world.
pub(crate) trait Persist: Sized {
    type Stored;

    fn store(&self) -> Self::Stored;

    fn load(stored: Self::Stored) -> Self;
}

/// Implements [`Persist`] for a struct whose stored type has fields of the same names.
///
/// `field = value` is for a field that is stored as an `Option`, and gives its value in a snapshot
/// that lacks it. The fields under `rebuilt` are not stored, and are loaded with the given values.
macro_rules! persist_struct {
    (@store $field:ident) => { $field.store() };
    (@store $field:ident $absent:expr) => { Some($field.store()) };
    (@load $field:ident) => { Persist::load($field) };
    (@load $field:ident $absent:expr) => { $field.map_or($absent, Persist::load) };
    (
        $runtime:ty => $stored:ident { $($field:ident $(= $absent:expr)?),+ $(,)? }
        $(rebuilt { $($rebuilt:ident: $value:expr),+ $(,)? })?
    ) => {
        impl Persist for $runtime {
            type Stored = $crate::snapshot::stored::$stored;

            fn store(&self) -> Self::Stored {
                let Self { $($field,)+ $($($rebuilt: _,)+)? } = self;
                Self::Stored { $($field: persist_struct!(@store $field $($absent)?),)+ }
            }

            fn load(Self::Stored { $($field),+ }: Self::Stored) -> Self {
                Self {
                    $($field: persist_struct!(@load $field $($absent)?),)+
                    $($($rebuilt: $value,)+)?
                }
            }
        }
    };
}

/// Implements [`Persist`] for an enum whose stored type has variants of the same names.
macro_rules! persist_enum {
    ($runtime:ty => $stored:ident {
        $($variant:ident $({ $($field:ident),+ })? $(($value:ident))?),+ $(,)?
    }) => {
        impl Persist for $runtime {
            type Stored = $crate::snapshot::stored::$stored;

            fn store(&self) -> Self::Stored {
                match self {
                    $(Self::$variant $({ $($field),+ })? $(($value))? => Self::Stored::$variant
                        $({ $($field: $field.store()),+ })? $(($value.store()))?,)+
                }
            }

            fn load(stored: Self::Stored) -> Self {
                match stored {
                    $(Self::Stored::$variant $({ $($field),+ })? $(($value))? => Self::$variant
                        $({ $($field: Persist::load($field)),+ })? $((Persist::load($value)))?,)+
                }
            }
        }
    };
}

pub(crate) use {persist_enum, persist_struct};

/// Implements [`Persist`] for types that convert with `From` both ways.
macro_rules! persist_as {
    ($($runtime:ty => $stored:ty),+ $(,)?) => {$(
        impl Persist for $runtime {
            type Stored = $stored;

            fn store(&self) -> $stored {
                Clone::clone(self).into()
            }

            fn load(stored: $stored) -> Self {
                stored.into()
            }
        }
    )+};
}

persist_as!(bool => bool, i32 => i32, u32 => u32, u64 => u64, f32 => f32, f64 => f64, String => String);
persist_as!(Vec2 => [f32; 2], Vec3 => [f32; 3], DVec2 => [f64; 2], DVec3 => [f64; 3]);

macro_rules! persist_ids {
    ($($id:ty),+) => {$(
        impl Persist for $id {
            type Stored = stored::Id;

            fn store(&self) -> stored::Id {
                stored::Id(self.0)
            }

            fn load(stored: stored::Id) -> Self {
                Self(stored.0)
            }
        }
    )+};
}

persist_ids!(
    AgentId, UserId, GroupId, WallId, GroundId, LinkId, ZoneId, PlaceId, RoutineId, SourceId
);
persist_struct!(TimeRange => TimeRange { low, high });

impl Persist for usize {
    type Stored = u64;

    fn store(&self) -> u64 {
        *self as u64
    }

    fn load(stored: u64) -> Self {
        stored.try_into().unwrap_or(Self::MAX)
    }
}

impl<T: Persist> Persist for Option<T> {
    type Stored = Option<T::Stored>;

    fn store(&self) -> Self::Stored {
        self.as_ref().map(T::store)
    }

    fn load(stored: Self::Stored) -> Self {
        stored.map(T::load)
    }
}

impl<T: Persist> Persist for Box<T> {
    type Stored = Box<T::Stored>;

    fn store(&self) -> Self::Stored {
        Box::new(T::store(self))
    }

    fn load(stored: Self::Stored) -> Self {
        Box::new(T::load(*stored))
    }
}

impl<T: Persist> Persist for Vec<T> {
    type Stored = Vec<T::Stored>;

    fn store(&self) -> Self::Stored {
        self.iter().map(T::store).collect()
    }

    fn load(stored: Self::Stored) -> Self {
        stored.into_iter().map(T::load).collect()
    }
}

impl<T: Persist, const N: usize> Persist for [T; N] {
    type Stored = [T::Stored; N];

    fn store(&self) -> Self::Stored {
        self.each_ref().map(T::store)
    }

    fn load(stored: Self::Stored) -> Self {
        stored.map(T::load)
    }
}

impl<A: Persist, B: Persist> Persist for (A, B) {
    type Stored = (A::Stored, B::Stored);

    fn store(&self) -> Self::Stored {
        (self.0.store(), self.1.store())
    }

    fn load((first, second): Self::Stored) -> Self {
        (A::load(first), B::load(second))
    }
}
