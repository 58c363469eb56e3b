//! Turns bytes into values: mostly sound ones, so that worlds fill up, and now and then a wild one.

use std::env;
use std::fmt::{Arguments, Debug};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use arbitrary::Unstructured;
use mingle_ffi::{MingleBool, MinglePoint2, MingleVec3};

/// Values that are not numbers, that underflow or overflow an `f32`, or that lie at a limit.
const WILD: [f64; 14] = [
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    f32::MAX as f64,
    f32::MIN as f64,
    1e-42,
    1e-20,
    -0.0,
    -1.0,
    100_000.0,
    -100_000.0,
    100_000.1,
    99_999.9,
];

pub(crate) fn trace(message: Arguments<'_>) {
    static IS_TRACING: LazyLock<bool> = LazyLock::new(|| env::var_os("MINGLE_TRACE").is_some());
    if *IS_TRACING {
        eprintln!("{message}");
    }
}

pub(crate) fn traced<T: Debug>(value: T) -> T {
    trace(format_args!("    {value:?}"));
    value
}

/// Once the bytes run out, every draw is the first and tamest choice.
pub(crate) struct Draw<'a>(Unstructured<'a>);

impl<'a> Draw<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(Unstructured::new(bytes))
    }

    /// Another that will draw just what this one is about to.
    pub(crate) fn fork(&self) -> Self {
        Self::new(self.0.peek_bytes(self.0.len()).unwrap_or_default())
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.choose_index(count).unwrap_or(0)
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| item(self)).collect()
    }

    /// A count, or a value of an enumeration that has `count` of them.
    pub(crate) fn whole(&mut self, count: u32) -> u32 {
        if self.one_in(64) {
            self.pick(&[count, 33, 1 << 31, u32::MAX])
        } else {
            self.below(count as usize) as u32
        }
    }

    pub(crate) fn boolean(&mut self) -> MingleBool {
        MingleBool(self.whole(2))
    }

    /// The steps are coarse, so that points often coincide or fall in line.
    pub(crate) fn number(&mut self, usual: RangeInclusive<f64>) -> f64 {
        if self.one_in(64) {
            return self.pick(&WILD);
        }
        let share = self.below(33) as f64 / 32.0;
        usual.start() * (1.0 - share) + usual.end() * share
    }

    pub(crate) fn float(&mut self, usual: RangeInclusive<f64>) -> f32 {
        self.number(usual) as f32
    }

    /// Leaves a setting at its default more often than not.
    pub(crate) fn vary(&mut self, setting: &mut f32, usual: RangeInclusive<f64>) {
        if self.one_in(4) {
            *setting = self.float(usual);
        }
    }

    pub(crate) fn angle(&mut self) -> f32 {
        self.float(-360.0..=360.0)
    }

    pub(crate) fn point(&mut self) -> MinglePoint2 {
        MinglePoint2 { x: self.number(-4.0..=4.0), y: self.number(-4.0..=4.0) }
    }

    pub(crate) fn position(&mut self) -> MingleVec3 {
        let MinglePoint2 { x, y } = self.point();
        MingleVec3 { x, y, z: if self.one_in(16) { self.number(-4.0..=4.0) } else { 0.0 } }
    }
}
