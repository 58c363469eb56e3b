//! Where the members of a standing group stand.
//!
//! Each module imports only from those listed before it:
//!
//! - `wall_side`: which side of a wall a group's centre counts as being on.
//! - `meeting_point`: where to head in order to reach a centre that is beside a wall or on a table.
//! - `free_space`: which spots near the centre are free to stand on.
//! - `ring`: the geometry of fitting a ring into the free space.
//! - `slots`: assigns each member a slot on the ring, and sends the member there.

mod free_space;
mod meeting_point;
mod ring;
mod slots;
mod wall_side;

pub(super) use free_space::NEIGHBOUR_RANGE;
pub(super) use meeting_point::{meeting_point, nearest_approach};
pub(crate) use slots::assign_slots_now;
pub(super) use slots::{send_to_own_slot, update_formation};
pub(super) use wall_side::{ON_WALL, is_open_to, side_of, side_of_group};
