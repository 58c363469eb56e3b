mod free_space;
mod meeting_point;
mod ring;
mod slots;
mod wall_side;

pub(super) use free_space::NEIGHBOUR_RANGE;
pub(super) use meeting_point::{meeting_point, nearest_approach};
pub(crate) use slots::assign_slots_now;
pub(super) use slots::update_formation;
pub(super) use wall_side::{ON_WALL, is_open_to, side_of, side_of_group};
