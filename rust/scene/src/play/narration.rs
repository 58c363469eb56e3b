//! Records as sentences, for people to read.

use std::fmt::{self, Display, Formatter};

use super::Record;

impl Display for Record {
    /// A short sentence without the time, such as `ada joins chat`. Its wording may change.
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let [group, agent, user, kind] = [&self.group, &self.agent, &self.user, &self.agent_type]
            .map(|name| name.as_deref().unwrap_or_default());
        let [link, place] =
            [&self.link, &self.place].map(|name| name.as_deref().unwrap_or_default());
        let slot = self.slot.unwrap_or_default();
        let line = self.line.unwrap_or_default();
        let reason = self.reason.as_deref().unwrap_or_default();
        let why = || reason.replace('_', " ");
        match (self.event, self.state) {
            (_, Some("gazing")) => write!(out, "{group} notices {user}"),
            (_, Some("in_group")) => {
                write!(out, "{user} joins {group}, and the members turn to look")
            }
            (_, Some("leaving")) => write!(out, "{user} is leaving {group}"),
            (_, Some(_)) => write!(out, "{group} loses interest in {user}"),
            ("joined", _) => write!(out, "{agent} joins {group}"),
            ("left", _) => write!(out, "{agent} leaves {group}"),
            ("join_failed", _) => write!(out, "{agent} cannot join {group}: {}", why()),
            ("line_started", _) => write!(out, "{agent} begins line {line} in {group}"),
            ("line_finished", _) => write!(out, "{agent} finishes line {line} in {group}"),
            ("line_interrupted", _) => write!(out, "{agent} breaks off line {line} in {group}"),
            ("dialogue_finished", _) => write!(out, "the dialogue of {group} ends"),
            ("dialogue_paused", _) => write!(out, "the dialogue of {group} pauses at line {line}"),
            ("dialogue_resumed", _) => {
                write!(out, "the dialogue of {group} goes on with line {line}")
            }
            ("turn_started", _) => write!(out, "{agent} starts to speak in {group}"),
            ("turn_ended", _) => write!(out, "{agent} stops speaking in {group}"),
            ("bumped", _) => write!(out, "{user} bumps into {agent}"),
            ("preload", _) => {
                write!(out, "{group} will need {}", self.file.as_deref().unwrap_or_default())
            }
            ("arrived", _) => write!(out, "{agent} arrives"),
            ("exited", _) => write!(out, "{agent} exits"),
            ("stuck", _) => write!(out, "{agent} is stuck: {}", why()),
            ("route_wanted", _) => write!(out, "{agent} asks for a route"),
            ("link_entered", _) => write!(out, "{agent} steps onto {link}"),
            ("link_left", _) => write!(out, "{agent} comes off {link}"),
            ("queued", _) => write!(out, "{agent} queues for {place}, with {slot} ahead"),
            ("slot_taken", _) => write!(out, "{agent} takes slot {slot} of {place}"),
            ("slot_left", _) => write!(out, "{agent} leaves slot {slot} of {place}"),
            ("use_failed", _) => write!(out, "{agent} cannot use {place}: {}", why()),
            ("entered", _) => write!(out, "{agent} enters"),
            ("leader_lost", _) => write!(out, "{agent} has nobody left to follow"),
            ("off_ground", _) => write!(out, "{agent} has no ground within 1.5 m, and cannot walk"),
            ("group_formed", _) => write!(out, "{group} forms"),
            ("group_ended", _) => write!(out, "{group} breaks up"),
            ("group_arrived", _) => write!(out, "{group} arrives"),
            ("group_stuck", _) => write!(out, "{group} is stuck: {}", why()),
            ("spawned", _) if kind.is_empty() => write!(out, "{agent} is spawned in {group}"),
            ("spawned", _) => write!(out, "{agent}, of type {kind}, is spawned in {group}"),
            ("nobody_spawned", _) => write!(out, "{group} lists no types, so nobody is spawned"),
            ("action_skipped", _) => {
                let subject = [agent, group, user].into_iter().find(|name| !name.is_empty());
                write!(out, "an action on {} is skipped: {reason}", subject.unwrap_or("the world"))
            }
            ("order_ended", _) => {
                let subject = if agent.is_empty() { group } else { agent };
                write!(out, "an order to {subject} ends: {}", self.outcome.unwrap_or_default())
            }
            (other, _) => write!(out, "{other}"),
        }
    }
}
