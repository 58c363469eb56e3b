//! The rhythm of one turn: its phrases, the pauses between them, and the speaker's beats.
//!
//! With the host's loudness, pauses and beats are found in the sound. Without it, they are drawn at
//! natural rates.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::backchannel::invite_nods;
use super::context::Stage;
use super::curves::is_time;
use super::gesture::{Gesture, Party, expansiveness};
use super::greetings::living;
use super::loudness::Loudness;
use super::mouth::Mouth;
use super::output::ExpressionCue;
use crate::base::ids::AgentId;
use crate::base::math::Bounded;

/// The median length of a phrase in seconds, and the factor by which phrases vary either way.
const PHRASE: f32 = 1.9;
const PHRASE_SPREAD: f32 = 1.8;
/// The length of a pause, in seconds. None begins in the last `CLOSING` seconds of a turn.
const PAUSE: Range<f32> = 0.25..0.55;
const CLOSING: f64 = 1.0;

/// Beats in a minute of speaking, at an extraversion of 0 and of 1.
const BEAT_RATES: [f32; 2] = [24.0, 60.0];
/// The factor by which the time between beats varies either way.
const BEAT_SPREAD: f32 = 1.9;
/// In seconds. It is a little longer than a beat lasts.
const LEAST_BEAT_INTERVAL: f64 = 0.45;
const BEAT_STRENGTH: Range<f32> = 0.5..1.0;
/// A beat comes at least this many seconds into its phrase.
const ONSET: f64 = 0.1;
/// After a beat on a stress, further stresses are passed over for this share of the usual interval.
const REFRACTORY: f32 = 0.75;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Speech {
    pub by: Party,
    pub start: f64,
    /// When the turn will end, if that is known.
    pub end: Option<f64>,
    /// The present phrase, or the next one during a pause.
    phrase: Range<f64>,
    /// When the next beat is due. With loudness, it is when the next one is allowed.
    next_beat: f64,
    loudness: Option<Loudness>,
}

impl Speech {
    pub(super) fn begin(by: Party, start: f64, end: Option<f64>, stage: &mut Stage<'_>) -> Self {
        let now = stage.now;
        let mut speech = Self { by, start, end, phrase: now..now, next_beat: now, loudness: None };
        speech.plan_phrase(now, stage);
        if let Some(speaker) = living(by, stage) {
            // The first beat comes after part of an interval, which keeps the rate in short turns.
            let wait = stage.rng.unit() * beat_interval(speaker, stage);
            speech.next_beat = stage.after(wait);
        }
        speech
    }

    /// Shuts the speaker's mouth, and lets the listeners nod.
    pub(super) fn finish(self, members: &[AgentId], stage: &mut Stage<'_>) {
        self.move_mouth(0.0, stage);
        invite_nods(members, stage);
    }

    pub(super) fn is_mid_phrase(&self, now: f64) -> bool {
        now < self.phrase.end
    }

    pub(super) fn report_loudness(&mut self, loudness: f32, now: f64) {
        if self.loudness.is_none() {
            self.next_beat = now;
        }
        self.loudness.get_or_insert_default().report(loudness, now);
    }

    /// Plans what is due, and returns when to call again.
    pub(super) fn advance(&mut self, members: &[AgentId], stage: &mut Stage<'_>) -> f64 {
        let now = stage.now;
        if self.loudness.take_if(|it| it.has_ended(now)).is_some() {
            self.plan_phrase(now, stage);
        }
        if let Some(loudness) = &mut self.loudness {
            let heard = loudness.listen(stage.world.clock.dt());
            self.move_mouth(heard.level, stage);
            if heard.is_pause {
                invite_nods(members, stage);
            }
            if let Some(stress) = heard.stress.filter(|_| now >= self.next_beat) {
                self.beat(stress, REFRACTORY, stage);
            }
            return now;
        }

        if now >= self.phrase.end {
            invite_nods(members, stage);
            let pause = stage.rng.between(PAUSE);
            self.plan_phrase(stage.after(pause), stage);
        }
        let earliest = self.phrase.start + ONSET;
        if now >= self.next_beat.at_least(earliest) {
            let (strength, wait) =
                (stage.rng.between(BEAT_STRENGTH), stage.rng.around(1.0, BEAT_SPREAD));
            // A beat that waited for the end of a pause does not delay the later ones.
            let lateness = (now - self.next_beat).at_most(f64::from(PAUSE.end));
            self.beat(strength, wait, stage);
            self.next_beat = (self.next_beat - lateness).at_least(now + LEAST_BEAT_INTERVAL);
        }
        self.phrase.end.at_most(self.next_beat.at_least(earliest))
    }

    fn plan_phrase(&mut self, start: f64, stage: &mut Stage<'_>) {
        let usual = start + f64::from(stage.rng.around(PHRASE, PHRASE_SPREAD));
        let end = self.end.filter(|&end| usual > end - CLOSING).unwrap_or(usual);
        self.phrase = start..end;
        // The host is shown the world up to a tick late, and must see the mouth shut.
        let shut_at = end - f64::from(stage.world.clock.dt());
        if let Some(speaker) = living(self.by, stage) {
            stage.performer(speaker).mouth = Mouth::Murmuring { start, end: shut_at };
        }
    }

    fn move_mouth(&self, opening: f32, stage: &mut Stage<'_>) {
        let Some(speaker) = living(self.by, stage) else { return };
        let (now, performer) = (stage.now, stage.performer(speaker));
        performer.mouth.follow(opening, now, performer.seed);
    }

    /// Starts a beat unless the hands are busy, and puts off the next by `wait` usual intervals.
    fn beat(&mut self, strength: f32, wait: f32, stage: &mut Stage<'_>) {
        let Some(speaker) = living(self.by, stage) else {
            self.next_beat = self.phrase.end + f64::from(PAUSE.end);
            return;
        };
        self.next_beat = stage.after(wait * beat_interval(speaker, stage));
        let (start, strength) = (stage.now, strength * expansiveness(stage.extraversion(speaker)));
        let gesture = &mut stage.performer(speaker).gesture;
        if gesture.end() <= start {
            *gesture = Gesture { start, cue: ExpressionCue::Beat, strength, toward: None };
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let times = [self.start, self.phrase.start, self.phrase.end, self.next_beat];
        times.into_iter().chain(self.end).all(is_time)
            && self.loudness.is_none_or(|it| it.is_valid())
    }
}

/// The usual seconds between a speaker's beats.
fn beat_interval(speaker: AgentId, stage: &Stage<'_>) -> f32 {
    let [least, most] = BEAT_RATES;
    60.0 / (least + (most - least) * stage.extraversion(speaker))
}
