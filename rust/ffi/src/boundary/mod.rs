//! What every call shares: catching panics, and moving checked values through the host's memory.
//! Only this module and the job system dereference the host's pointers.

mod choice;
mod growth;
mod handle;
pub(crate) mod input;
mod output;
mod per_agent;

pub(crate) use choice::{Choice, choice, unknown_choice};
pub(crate) use growth::{Growable, Plain, growable};
pub use handle::MingleWorld;
pub(crate) use handle::{change, change_with_scratch, destroy, guard, inspect};
pub(crate) use output::{Cell, List, Out, Texts, init};
pub(crate) use per_agent::per_agent;
