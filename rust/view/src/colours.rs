//! Gives each group one of the palette's colours, which it keeps, and which its neighbours lack.

use std::collections::HashMap;

use mingle::glam::{DVec3, IVec2};
use mingle::{GroupId, World};

/// As many as `web/palette.js` has.
const COLOURS: usize = 7;
/// The side of a cell of the grid that finds neighbours, in metres.
const CELL: f64 = 10.0;

#[derive(Debug, Default)]
pub(crate) struct Colours(HashMap<GroupId, usize>);

impl Colours {
    /// Each new group takes the colour whose nearest wearer is furthest away.
    pub(crate) fn update(&mut self, world: &World) {
        if world.groups().all(|(id, _)| self.0.contains_key(&id)) {
            return;
        }
        self.0.retain(|&id, _| world.group(id).is_ok());
        let mut groups: Vec<_> = world.groups().map(|(id, group)| (id, group.position)).collect();
        groups.sort_by_key(|(id, _)| !self.0.contains_key(id));
        let mut grid = HashMap::<IVec2, Vec<(DVec3, usize)>>::new();
        for (id, at) in groups {
            let cell = (at.truncate() / CELL).floor().as_ivec2();
            let colour = *self.0.entry(id).or_insert_with(|| {
                let mut nearest = [f64::INFINITY; COLOURS];
                let around = (0..9).map(|step| cell + IVec2::new(step % 3 - 1, step / 3 - 1));
                for &(other, colour) in around.filter_map(|cell| grid.get(&cell)).flatten() {
                    nearest[colour] = nearest[colour].min(at.distance(other));
                }
                (0..COLOURS).rev().max_by(|&a, &b| nearest[a].total_cmp(&nearest[b])).unwrap_or(0)
            });
            grid.entry(cell).or_default().push((at, colour));
        }
    }

    /// -1 for no group.
    pub(crate) fn of(&self, group: Option<GroupId>) -> f64 {
        group.and_then(|id| self.0.get(&id)).map_or(-1.0, |&colour| colour as f64)
    }
}
