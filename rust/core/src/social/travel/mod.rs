mod lookahead;
mod planning;
mod update;

pub(super) use update::update_travel;
