//! The lists that have one item for each agent, which a host reads in every frame.

/// Gives a C struct the function `list_all`, which is the whole body of such a call.
///
/// `all` iterates over the core's items, and `copy` writes the same into `cells` on every thread.
/// The first serves a host whose struct is an older and shorter one.
macro_rules! per_agent {
    ($item:ident from $source:ty: |$world:ident, $cells:ident| all: $all:expr, copy: $copy:expr) => {
        impl From<$source> for $crate::boundary::Cell<$item> {
            #[inline]
            fn from(source: $source) -> Self {
                Self::of(source.into())
            }
        }

        impl $item {
            /// # Safety
            /// The pointers keep the crate's pointer contract.
            unsafe fn list_all(
                world: *const $crate::boundary::MingleWorld,
                items: *mut Self,
                item_size: usize,
                capacity: usize,
                count: *mut usize,
            ) -> $crate::status::MingleStatus {
                // SAFETY: the caller's promise.
                unsafe {
                    $crate::boundary::inspect(world, |$world| {
                        $crate::boundary::List::sized(items, item_size, capacity, count)?
                            .fill_at_once($world.agent_count(), $all, |$cells| $copy)
                    })
                }
            }
        }
    };
}
pub(crate) use per_agent;
