//! Every group and every agent's social side, and their share of a tick.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::formation::Shape;
use super::ground::NEIGHBOURHOOD;
use super::group::{Circle, Groups, Stage, owner_of, party_of};
use super::mingling::Diary;
use super::people::People;
use super::script::Dialogue;
use crate::base::ids::{GroupId, UserId};
use crate::navigation::Pathfinder;
use crate::space::{Crowd, GroupDisc, GroupDiscs};
use crate::storage::{Occupied, prefetch};

/// How many groups ahead memory is fetched.
const GROUPS_AHEAD: usize = 8;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Society {
    pub groups: Groups,
    pub people: People,
    pub(super) diary: Diary,
    /// The centres and radii of rings that have come or gone since the last tick.
    pub(super) changed_ground: Vec<(DVec3, f32)>,
    /// The walls that the rings were formed among.
    walls_version: u32,
}

impl Society {
    pub(crate) fn tick(
        &mut self,
        stage: &mut Stage<'_>,
        crowd: &Crowd,
        discs: &mut GroupDiscs,
        pathfinder: &mut Pathfinder,
    ) {
        if self.diary.is_due(stage.clock) {
            self.mingle(stage, crowd, discs);
        }
        self.review_groups(stage);
        self.survey(discs);
        while let Some(ground) = self.changed_ground.pop() {
            self.disturb(ground, discs);
        }
        for (id, group) in self.groups.iter_mut() {
            let mut circle = Circle { id, group, people: &mut self.people, stage };
            circle.notice_users();
            if circle.group.journey.is_some() {
                circle.travel(discs, pathfinder);
            } else {
                circle.form(discs);
            }
            circle.converse();
        }
    }

    /// Takes in joiners, ends the groups that minglers have left, and notes which rings changed.
    fn review_groups(&mut self, stage: &mut Stage<'_>) {
        let walls_version = stage.walls.version();
        let walls_changed =
            std::mem::replace(&mut self.walls_version, walls_version) != walls_version;
        if walls_changed {
            self.people.rouse_all();
        }
        for place in 0..self.groups.by_index().len() {
            prefetch(self.groups.by_index(), place + GROUPS_AHEAD);
            let Some(Occupied(id, group)) = &self.groups.by_index()[place] else { continue };
            let id = *id;
            if group.is_spontaneous && group.members.len() < 2 {
                self.break_up(id, stage);
                continue;
            } else if !group.joiners.is_empty() {
                self.receive_joiners(id, stage);
            }
            let group = &mut self.groups[id];
            if walls_changed && group.journey.is_none() {
                group.shape = Shape::Stale;
            }
            // Whatever changes a ring makes it stale.
            if group.shape == Shape::Stale {
                let footprint = group.ring();
                let old = std::mem::replace(&mut group.footprint, footprint);
                if old != footprint {
                    self.changed_ground.extend(old.into_iter().chain(footprint));
                }
            }
        }
    }

    /// Tells passers-by where the rings are, if they may not know.
    pub(crate) fn survey(&self, discs: &mut GroupDiscs) {
        if !discs.is_surveyed() || !self.changed_ground.is_empty() {
            discs.replace(self.groups.iter().filter_map(|(id, group)| {
                let (centre, radius) = group.footprint?;
                Some(GroupDisc { centre, radius, party: party_of(id) })
            }));
        }
    }

    /// Has the rings beside a patch of ground form again.
    fn disturb(&mut self, (centre, radius): (DVec3, f32), discs: &GroupDiscs) {
        for disc in discs.near(centre, radius + NEIGHBOURHOOD) {
            if let Some(&Occupied(id, _)) = owner_of(disc, &self.groups) {
                self.groups[id].shape = Shape::Stale;
            }
        }
    }

    pub(super) fn circle<'a, 'b>(
        &'a mut self,
        id: GroupId,
        stage: &'a mut Stage<'b>,
    ) -> Circle<'a, 'b> {
        Circle { id, group: &mut self.groups[id], people: &mut self.people, stage }
    }

    /// Gives out a new group's slots without waiting for the tick, which will correct them for
    /// its neighbours.
    pub(crate) fn form_now(&mut self, group: GroupId, stage: &mut Stage<'_>) {
        self.circle(group, stage).give_out_slots(&GroupDiscs::default());
        self.groups[group].shape = Shape::Stale;
    }

    pub(crate) fn forget_user(&mut self, user: UserId, stage: &mut Stage<'_>) {
        for (id, group) in self.groups.iter_mut() {
            Circle { id, group, people: &mut self.people, stage }.forget_user(user);
        }
    }

    pub(crate) fn set_dialogue(
        &mut self,
        group: GroupId,
        dialogue: &Dialogue,
        stage: &mut Stage<'_>,
    ) {
        self.circle(group, stage).set_dialogue(dialogue);
    }

    pub(crate) fn stop_dialogue(&mut self, group: GroupId, stage: &mut Stage<'_>) {
        self.circle(group, stage).stop_dialogue();
    }

    pub(crate) fn finish_line(&mut self, group: GroupId, line: u32, stage: &mut Stage<'_>) {
        self.circle(group, stage).finish_line(line);
    }
}
