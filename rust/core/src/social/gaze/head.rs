//! Shares a turn of gaze out over eyes, head and torso, and moves each as a person would.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::math::{Bounded, easing};

const DEGREE: f32 = std::f32::consts::PI / 180.0;

/// Torso yaw, head yaw, head pitch, and the yaw and pitch of the gaze as a whole.
type Joints = [f32; 5];

const EYE_YAW: f32 = 45.0 * DEGREE;
const EYE_PITCH: f32 = 30.0 * DEGREE;
const LIMITS: Joints = [30.0 * DEGREE, 70.0 * DEGREE, 40.0 * DEGREE, 145.0 * DEGREE, 70.0 * DEGREE];
/// Time constants in seconds, and top speeds in radians a second: the eyes lead, the torso trails.
const LAGS: Joints = [0.4, 0.16, 0.16, 0.04, 0.04];
const SPEEDS: Joints =
    [70.0 * DEGREE, 200.0 * DEGREE, 120.0 * DEGREE, 450.0 * DEGREE, 300.0 * DEGREE];
/// A joint this near its aim, in radians, has stopped.
const STILL: f32 = 2e-3;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Head {
    angles: Joints,
    /// How far the last tick turned each.
    steps: Joints,
}

/// How far each joint goes in one tick.
#[derive(Debug, Clone, Copy)]
pub(super) struct Agility {
    closing: Joints,
    smoothing: Joints,
    longest: Joints,
}

impl Agility {
    /// Speed follows the remaining turn with a quarter of its lag: the quickest start that cannot
    /// overshoot.
    pub(super) fn at(dt: f32) -> Self {
        Self {
            closing: LAGS.map(|lag| easing(dt, lag)),
            smoothing: LAGS.map(|lag| easing(dt, lag / 4.0)),
            longest: SPEEDS.map(|speed| speed * dt),
        }
    }
}

/// In degrees: see [`Gaze`](super::Gaze).
pub(super) struct Posture {
    pub torso_yaw: f32,
    pub head: Vec2,
    pub eyes: Vec2,
}

impl Head {
    /// The yaw and pitch of the gaze, relative to the body.
    #[inline]
    pub(super) fn gaze(&self) -> Vec2 {
        Vec2::new(self.angles[3], self.angles[4])
    }

    /// Turns toward a yaw and pitch relative to the body, and returns whether it is there.
    #[inline]
    pub(super) fn turn_to(&mut self, aim: Vec2, agility: &Agility) -> bool {
        let beyond = |angle: f32, ease: f32| angle - angle.clamp(-ease, ease);
        let torso = (0.35 * beyond(aim.x, 50.0 * DEGREE)).clamp(-LIMITS[0], LIMITS[0]);
        let wanted = [
            torso,
            0.75 * beyond(aim.x - torso, 12.0 * DEGREE),
            0.7 * beyond(aim.y, 5.0 * DEGREE),
            aim.x,
            aim.y,
        ];
        let mut furthest = 0.0_f32;
        for joint in 0..LIMITS.len() {
            let within = |angle: f32, limit: f32| angle.at_most(limit).at_least(-limit);
            let left = within(wanted[joint], LIMITS[joint]) - self.angles[joint];
            let step = within(left * agility.closing[joint], agility.longest[joint]);
            self.steps[joint] += (step - self.steps[joint]) * agility.smoothing[joint];
            self.angles[joint] += self.steps[joint];
            furthest = furthest.at_least(left.abs());
        }
        if furthest < STILL {
            self.hold();
        }
        furthest < STILL
    }

    pub(super) fn hold(&mut self) {
        self.steps = Joints::default();
    }

    /// As it was `lag` of a tick ago.
    #[inline]
    pub(super) fn posture(&self, lag: f32) -> Posture {
        let degrees =
            |angle: f32, limit: f32| angle.at_most(limit).at_least(-limit) * (0.999_999 / DEGREE);
        let [torso, yaw, pitch, gaze_yaw, gaze_pitch] =
            std::array::from_fn(|joint| self.angles[joint] - self.steps[joint] * lag);
        Posture {
            torso_yaw: degrees(torso, LIMITS[0]),
            head: Vec2::new(degrees(yaw, LIMITS[1]), degrees(pitch, LIMITS[2])),
            eyes: Vec2::new(
                degrees(gaze_yaw - torso - yaw, EYE_YAW),
                degrees(gaze_pitch - pitch, EYE_PITCH),
            ),
        }
    }
}
