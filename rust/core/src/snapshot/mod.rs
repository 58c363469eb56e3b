//! The snapshot format. This module imports nothing from the rest of the crate, so no change to a
//! runtime type can change what an old snapshot means.
//!
//! A snapshot keeps two promises with two parts. The durable part, in the [`stored`] types, opens
//! in every later release. The exact part is a raw dump of the runtime state, which continues a
//! run bit for bit, and which only the build that wrote it reads. A version 1 snapshot is converted
//! to the durable types, so there is one way in and no chain of migrations.

// Each module imports only from those listed above it.
mod refusal;
pub(crate) mod stored;

mod v1;

mod frame;

pub(crate) use frame::{Part, append_exact, read, write};
pub(crate) use refusal::Refusal;
