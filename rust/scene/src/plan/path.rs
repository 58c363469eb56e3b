//! A user's way through a scene.

use mingle::glam::DVec3;

use crate::error::{Checked, Fault, each, within};
use crate::file::Keyframe;
use crate::limits::SECONDS;

#[derive(Debug, Clone, Copy, Default)]
struct Key {
    time: f64,
    position: DVec3,
    facing: f64,
}

/// At least one keyframe, in order of time.
#[derive(Debug)]
pub(crate) struct Path(Vec<Key>);

impl Path {
    pub(super) fn new(keyframes: &[Keyframe]) -> Checked<Self> {
        let mut last = Key::default();
        let keys = each("path", keyframes, |keyframe| {
            let time = within("t", keyframe.t, SECONDS)?;
            if time < last.time {
                let limit = format!("at least the {} of the keyframe before", last.time);
                return Err(Fault::of("t", format!("must be {limit}, but is {time}")));
            }
            let facing = keyframe.facing.map_or(last.facing, f64::from);
            if !facing.is_finite() {
                return Err(Fault::of(
                    "facing",
                    format!("must be a finite number, but is {facing}"),
                ));
            }
            last = Key { time, position: keyframe.at.on_ground(), facing };
            Ok(last)
        })?;
        Ok(Self(if keys.is_empty() { vec![last] } else { keys }))
    }

    /// The position, and the facing in degrees. The first and last keyframes hold beyond them.
    pub(crate) fn pose_at(&self, time: f64) -> (DVec3, f32) {
        let passed = self.passed(time);
        let from = self.0[passed.saturating_sub(1)];
        let Some(to) = self.0.get(passed).filter(|_| passed > 0) else {
            return (from.position, from.facing as f32);
        };
        let share = (time - from.time) / (to.time - from.time);
        let position = from.position + (to.position - from.position) * share;
        let turn = libm::remainder(to.facing - from.facing, 360.0);
        (position, (from.facing + turn * share) as f32)
    }

    /// Whether two keyframes with one time, which make a teleport, fall after `from` and by `to`.
    pub(crate) fn jumps(&self, from: f64, to: f64) -> bool {
        let keys = &self.0[self.passed(from)..self.passed(to)];
        keys.windows(2).any(|pair| pair[0].time == pair[1].time)
    }

    fn passed(&self, time: f64) -> usize {
        self.0.partition_point(|key| key.time <= time)
    }
}
