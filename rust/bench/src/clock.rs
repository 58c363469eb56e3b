//! The clocks by which ticks are timed.

use rustix::time::{ClockId, clock_gettime};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Clock {
    /// The processor time of the calling thread, which other programs hardly disturb.
    Cpu,
    /// Time as it passes.
    Wall,
}

impl Clock {
    /// Runs `work`, and says how many milliseconds it took.
    pub(crate) fn time(self, work: impl FnOnce()) -> f64 {
        let id = match self {
            Self::Cpu => ClockId::ThreadCPUTime,
            Self::Wall => ClockId::Monotonic,
        };
        let start = clock_gettime(id);
        work();
        let taken = clock_gettime(id) - start;
        taken.tv_sec as f64 * 1e3 + taken.tv_nsec as f64 / 1e6
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cpu => "thread CPU time",
            Self::Wall => "wall time",
        }
    }
}
