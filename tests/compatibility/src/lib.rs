//! Assertions that the compatibility tests of several crates share. `docs/compatibility.md` says
//! which test holds which promise.

mod fields;
mod json;
mod lists;

pub use fields::assert_every_field_differs;
pub use json::json_fields;
pub use lists::assert_keeps_list;
