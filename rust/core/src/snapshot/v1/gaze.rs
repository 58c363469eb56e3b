//! Converts version 1 gaze to the stored types.
//!
//! Version 1 holds each joint as a damped spring, and the stored types hold its angle. The formula
//! and constants here are release 0.1's, so they are part of the format and are never tuned.

use std::f32::consts::PI;

use super::layout::Clock;
use super::social_layout::{Attention, Head, View};
use crate::snapshot::stored;

const DEGREE: f32 = PI / 180.0;
/// For each of [`Head`]'s four joints: the spring's angular frequency, in radians a second; the top
/// speed, in degrees a second; and the limit, in degrees.
const FREQUENCIES: [f32; 4] = [5.0, 12.0, 12.0, 32.0];
const TOP_SPEEDS: [f32; 4] = [70.0, 200.0, 120.0, 450.0];
const LIMITS: [f32; 4] = [30.0, 70.0, 40.0, 145.0];
/// A spring's frequency times its turn, over its peak speed.
const PEAK_RATIO: f32 = 1.9;
/// The frequency and limit of the gaze's pitch.
const PITCH_FREQUENCY: f32 = 25.0;
const PITCH_LIMIT: f32 = 70.0;

/// `lag` is how far behind the last tick the host is shown the world, in ticks.
pub(super) fn gaze(old: &Attention, clock: &Clock, lag: f32) -> stored::Gaze {
    let ticks = clock.now.saturating_sub(old.head.since).min(u32::MAX.into()) as f32;
    let seconds = (ticks - lag).max(0.0) * (1.0 / clock.rate as f32);
    stored::Gaze {
        target: old.target.into(),
        is_commanded: old.is_commanded,
        is_hidden: matches!(old.sightline.view, View::Blocked),
        until: old.until,
        idle_angles: old.aside,
        joints: joints(&old.head, seconds),
        blink_ends_at: old.eyelids_open_at,
        ..Default::default()
    }
}

/// The angles this many seconds after the head was last aimed.
fn joints(head: &Head, seconds: f32) -> [f32; 5] {
    let within = |angle: f32, limit: f32| angle.clamp(-limit * DEGREE, limit * DEGREE);
    let joint = |index: usize| {
        let (gap, pursuit) = (head.gap[index], head.pursuit[index]);
        let spare_speed = TOP_SPEEDS[index] * DEGREE - pursuit.abs();
        let frequency = FREQUENCIES[index].min(spare_speed * PEAK_RATIO / gap.abs().max(1e-3));
        let undamped = gap + (head.gap_speed[index] + gap * frequency) * seconds;
        let angle = head.wanted[index] + pursuit * seconds + undamped * decay(frequency * seconds);
        within(angle, LIMITS[index])
    };
    let phase = PITCH_FREQUENCY * seconds;
    let pitch = head.wanted_pitch + head.pitch_gap * ((1.0 + phase) * decay(phase));
    [joint(0), joint(1), joint(2), joint(3), within(pitch, PITCH_LIMIT)]
}

/// `(1 − x/16)¹⁶`, which stands for `e⁻ˣ`.
fn decay(x: f32) -> f32 {
    let base = 1.0 - x / 16.0;
    let base = if base < 0.1 { 0.0 } else { base };
    let square = base * base;
    let fourth = square * square;
    fourth * fourth * (fourth * (square * base)) * base
}
