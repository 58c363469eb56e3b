//! Arithmetic, SIMD, time, ids, errors, limits, and the conversion to stored types.

pub(crate) mod check;
pub(crate) mod clock;
pub(crate) mod error;
pub(crate) mod float_mode;
pub(crate) mod ids;
pub(crate) mod index_list;
pub mod limits;
pub(crate) mod math;
pub(crate) mod persist;
pub(crate) mod random;
pub(crate) mod simd;
pub(crate) mod time_range;
pub(crate) mod validate;
pub(crate) mod vector_list;
