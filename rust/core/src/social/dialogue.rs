//! Plays a group's dialogue: one line at a time, whoever comes and goes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cast::Cast;
use super::group::{Circle, Group};
use super::script::Dialogue;
use crate::agent::Progress;
use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::base::random::Purpose;
use crate::event::EventKind;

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

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Performance {
    pub script: Dialogue,
    cue: Cue,
    cast: Cast,
}

impl Performance {
    pub(super) fn is_valid(&self, members: &[AgentId]) -> bool {
        let line = match self.cue {
            Cue::Between { line, .. } | Cue::Playing { line, .. } => line,
            _ => 0,
        };
        (line as usize) < self.script.lines.len()
            && self.script.check().is_ok()
            && self.cast.is_valid(&self.script, members)
    }

    fn status(&self) -> DialogueStatus {
        match self.cue {
            Cue::Stopped => DialogueStatus::Stopped,
            Cue::Opening | Cue::Between { .. } => DialogueStatus::Waiting,
            Cue::Playing { line, .. } => DialogueStatus::Playing { line },
            Cue::Finished => DialogueStatus::Finished,
        }
    }

    fn is_running(&self) -> bool {
        !matches!(self.cue, Cue::Stopped | Cue::Finished)
    }

    fn line_after(&self, line: u32) -> Option<u32> {
        Some(line + 1)
            .filter(|&next| (next as usize) < self.script.lines.len())
            .or(self.script.looped.then_some(0))
    }
}

impl Group {
    pub(super) fn dialogue_status(&self) -> DialogueStatus {
        self.performance.as_ref().map(|performance| performance.status()).unwrap_or_default()
    }

    pub(crate) fn start_dialogue(&mut self) {
        if let Some(performance) = self.performance.as_mut().filter(|it| !it.is_running()) {
            performance.cue = Cue::Opening;
            performance.cast = Cast::default();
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
            || Box::new(Performance { script: dialogue.clone(), cue, cast: Cast::default() });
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

    /// The dialogue's share of a tick.
    #[inline]
    pub(super) fn perform(&mut self) {
        let now = self.stage.clock.now;
        match self.cue() {
            Some(Cue::Opening) if self.group.has_company() && self.is_assembled() => {
                self.cast_parts();
                self.begin_line(0);
            }
            Some(Cue::Between { line, from }) if now >= from && self.group.has_company() => {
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
        if let Some(performance) = &mut self.group.performance {
            performance.cast.dismiss(leaver);
        }
        self.fill_parts();
    }

    pub(super) fn fill_parts(&mut self) {
        if let Some(performance) =
            self.group.performance.as_deref_mut().filter(|it| it.is_running())
        {
            let rng = self.stage.clock.rng(self.id, Purpose::Casting);
            performance.cast.fill(&performance.script, &self.group.members, self.stage.agents, rng);
        }
    }

    fn cue(&self) -> Option<Cue> {
        self.group.performance.as_ref().map(|performance| performance.cue)
    }

    /// Whether two stand on their slots, or the only one does. Those who walk together count too.
    fn is_assembled(&self) -> bool {
        let (members, agents) = (&self.group.members, &*self.stage.agents);
        let in_place = members.iter().filter(|&&it| agents[it].progress == Progress::Arrived);
        self.group.journey.is_some() || in_place.count() >= members.len().min(2)
    }

    fn cast_parts(&mut self) {
        let Some(performance) = &mut self.group.performance else { return };
        let rng = self.stage.clock.rng(self.id, Purpose::Casting);
        performance.cast =
            Cast::of(&performance.script, &self.group.members, self.stage.agents, rng);
    }

    fn begin_line(&mut self, line: u32) {
        let Some(performance) = &mut self.group.performance else { return };
        let Some(agent) = performance.cast.speaker_of(line) else { return };
        let until = self
            .stage
            .clock
            .after(performance.script.lines[line as usize].seconds.unwrap_or(TIME_OUT));
        performance.cue = Cue::Playing { line, agent, until };
        let next = performance.line_after(line).and_then(|next| performance.cast.speaker_of(next));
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
