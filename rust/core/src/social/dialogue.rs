//! Plays a group's dialogue: one line at a time, whoever comes and goes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::casting;
use super::group::{Circle, Group};
use super::script::Dialogue;
use crate::agent::Progress;
use crate::clock::Tick;
use crate::event::EventKind;
use crate::ids::AgentId;
use crate::random::Purpose;

/// Seconds between lines, and the length of one whose end nobody reports.
const GAP: f32 = 0.2;
const TIME_OUT: f32 = 60.0;

/// How far a group's dialogue has got.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DialogueStatus {
    /// It has not been started, was stopped, or has no lines.
    #[default]
    Stopped,
    /// It is between lines, or waits for two participants.
    Waiting,
    /// A member speaks.
    Playing {
        /// Which line, counted from 0.
        line: u32,
    },
    /// It has played its last line, and does not loop.
    Finished,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Cue {
    Stopped,
    /// Started, and waiting for members to stand on their slots.
    Opening,
    Between {
        line: u32,
        from: Tick,
    },
    Playing {
        line: u32,
        agent: AgentId,
        until: Tick,
    },
    Finished,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Part {
    /// `None` while the group is empty.
    agent: Option<AgentId>,
    /// Whether the agent has another part too, and holds this one only until a newcomer comes.
    is_doubled: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Performance {
    pub script: Dialogue,
    cue: Cue,
    cast: Vec<Part>,
}

impl Performance {
    pub(super) fn status(&self) -> DialogueStatus {
        match self.cue {
            Cue::Stopped => DialogueStatus::Stopped,
            Cue::Opening | Cue::Between { .. } => DialogueStatus::Waiting,
            Cue::Playing { line, .. } => DialogueStatus::Playing { line },
            Cue::Finished => DialogueStatus::Finished,
        }
    }

    pub(super) fn is_running(&self) -> bool {
        !matches!(self.cue, Cue::Stopped | Cue::Finished)
    }

    fn line_after(&self, line: u32) -> Option<u32> {
        Some(line + 1)
            .filter(|&next| (next as usize) < self.script.lines.len())
            .or(self.script.looped.then_some(0))
    }

    fn speaker_of(&self, line: u32) -> Option<AgentId> {
        self.cast.get((line as usize).checked_rem(self.cast.len())?)?.agent
    }

    fn lines_of(&self, agent: AgentId) -> usize {
        (0..self.script.lines.len() as u32)
            .filter(|&line| self.speaker_of(line) == Some(agent))
            .count()
    }
}

impl Group {
    pub(crate) fn start_dialogue(&mut self) {
        if let Some(performance) = self.performance.as_mut().filter(|it| !it.is_running()) {
            performance.cue = Cue::Opening;
            performance.cast.clear();
        }
    }
}

impl Circle<'_, '_> {
    pub(super) fn set_dialogue(&mut self, dialogue: &Dialogue) {
        self.stop_dialogue();
        let mut loaded: BTreeSet<_> = self.group.script().files().collect();
        for file in dialogue.files().filter(|file| loaded.insert(file)) {
            self.stage.announce(EventKind::Preload { group: self.id, file: file.to_owned() });
        }
        let cue = if dialogue.start { Cue::Opening } else { Cue::Stopped };
        let performance =
            || Box::new(Performance { script: dialogue.clone(), cue, cast: Vec::new() });
        self.group.performance = (!dialogue.lines.is_empty()).then(performance);
    }

    pub(super) fn stop_dialogue(&mut self) {
        let Some(performance) = &mut self.group.performance else { return };
        if let Cue::Playing { line, agent, .. } =
            std::mem::replace(&mut performance.cue, Cue::Stopped)
        {
            self.stage.announce(EventKind::LineInterrupted { group: self.id, agent, line });
            self.clear_floor();
        }
    }

    pub(super) fn finish_line(&mut self, finished: u32) {
        if let Some(Cue::Playing { line, agent, .. }) = self.cue()
            && line == finished
        {
            self.end_line(line, EventKind::LineFinished { group: self.id, agent, line });
        }
    }

    /// The running dialogue's share of a tick.
    pub(super) fn perform(&mut self) {
        let now = self.stage.clock.now;
        let users = self.group.joined_users().count();
        let has_company = !self.group.members.is_empty() && self.group.members.len() + users >= 2;
        match self.cue() {
            Some(Cue::Opening)
                if has_company && self.members_in_place() >= if users > 0 { 1 } else { 2 } =>
            {
                self.cast_parts();
                self.begin_line(0);
            }
            Some(Cue::Between { line, from }) if has_company && now >= from => {
                self.begin_line(line);
            }
            Some(Cue::Playing { line, until, .. }) if now >= until => self.finish_line(line),
            _ => {}
        }
    }

    /// A member has gone: its line is cut off, and its parts go to others.
    pub(super) fn write_out(&mut self, leaver: AgentId) {
        if let Some(Cue::Playing { line, agent, .. }) = self.cue()
            && agent == leaver
        {
            self.end_line(line, EventKind::LineInterrupted { group: self.id, agent, line });
        }
        self.withdraw_from_floor(leaver);
        let Some(performance) = &mut self.group.performance else { return };
        for part in performance.cast.iter_mut().filter(|part| part.agent == Some(leaver)) {
            *part = Part { agent: None, is_doubled: false };
        }
        self.offer_part();
    }

    /// Fills each vacant or doubled part with the free member who suits it best. With nobody free,
    /// the speaker with the fewest lines doubles.
    pub(super) fn offer_part(&mut self) {
        let Some(performance) = self.group.performance.as_deref_mut().filter(|it| it.is_running())
        else {
            return;
        };
        let mut members = self.group.members.clone();
        self.stage.clock.dice(self.id, Purpose::Casting).shuffle(&mut members);
        let parts = performance.cast.len();
        let mut open: Vec<_> =
            (0..parts).filter(|&part| performance.cast[part].agent.is_none()).collect();
        open.extend((0..parts).filter(|&part| performance.cast[part].is_doubled));
        for part in open {
            let misfits = |member: AgentId| {
                casting::misfits(
                    &performance.script.lines,
                    part,
                    parts,
                    self.stage.agents[member].traits.gender,
                )
            };
            let best = members
                .iter()
                .copied()
                .min_by_key(|&member| (performance.lines_of(member), misfits(member)));
            let is_free = best.is_some_and(|member| performance.lines_of(member) == 0);
            if is_free || performance.cast[part].agent.is_none() {
                performance.cast[part] =
                    Part { agent: best, is_doubled: best.is_some() && !is_free };
            }
        }
    }

    fn cue(&self) -> Option<Cue> {
        self.group.performance.as_ref().map(|performance| performance.cue)
    }

    /// Those who walk together are in place too.
    fn members_in_place(&self) -> usize {
        let is_in_place = |&&member: &&AgentId| {
            self.group.journey.is_some() || self.stage.agents[member].progress == Progress::Arrived
        };
        self.group.members.iter().filter(is_in_place).count()
    }

    fn cast_parts(&mut self) {
        let Some(performance) = &mut self.group.performance else { return };
        let (members, script) = (&self.group.members, &performance.script);
        let voices: Vec<_> =
            members.iter().map(|&member| self.stage.agents[member].traits.gender).collect();
        let parts = script.speakers.min(members.len()).min(script.lines.len());
        let cast = casting::cast(
            &script.lines,
            parts,
            &voices,
            &mut self.stage.clock.dice(self.id, Purpose::Casting),
        );
        performance.cast = cast
            .into_iter()
            .map(|at| Part { agent: Some(members[at]), is_doubled: false })
            .collect();
    }

    fn begin_line(&mut self, line: u32) {
        let Some(performance) = &mut self.group.performance else { return };
        let Some(agent) = performance.speaker_of(line) else { return };
        let until = self
            .stage
            .clock
            .after(performance.script.lines[line as usize].seconds.unwrap_or(TIME_OUT));
        performance.cue = Cue::Playing { line, agent, until };
        let next = performance.line_after(line).and_then(|next| performance.speaker_of(next));
        self.stage.announce(EventKind::LineStarted { group: self.id, agent, line });
        self.give_floor(agent, until, next);
    }

    fn end_line(&mut self, line: u32, event: EventKind) {
        let Some(performance) = &mut self.group.performance else { return };
        let from = self.stage.clock.after(GAP);
        performance.cue =
            performance.line_after(line).map_or(Cue::Finished, |line| Cue::Between { line, from });
        self.stage.announce(event);
        if performance.cue == Cue::Finished {
            self.stage.announce(EventKind::DialogueFinished { group: self.id });
        }
        self.clear_floor();
    }
}
