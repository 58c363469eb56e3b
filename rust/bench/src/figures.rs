//! What a trial found, and the targets to which it is held.

/// Times are in milliseconds a tick.
pub(crate) struct Figures {
    pub(crate) name: &'static str,
    pub(crate) agents: usize,
    /// The median of the blocks' means: it counts work that falls on few ticks, but not a stall of
    /// the machine.
    pub(crate) cost: f64,
    pub(crate) median: f64,
    pub(crate) p99: f64,
    pub(crate) bytes: usize,
    /// The deepest between two bodies, in metres.
    pub(crate) overlap: f64,
    /// The mean, in metres a second.
    pub(crate) speed: f64,
    /// The mean speed at which the straight distance to the goal shrinks, in metres a second.
    pub(crate) progress: f64,
    /// Agents a square metre about the average agent.
    pub(crate) density: f64,
    /// The mean number of agents who wait for a route.
    pub(crate) waiting: f64,
    pub(crate) hash: Option<u64>,
}

impl Figures {
    pub(crate) fn cost_per_agent(&self) -> f64 {
        self.cost / self.agents as f64
    }

    pub(crate) fn bytes_per_agent(&self) -> f64 {
        self.bytes as f64 / self.agents as f64
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtLeast(f64),
    AtMost(f64),
}

/// A requirement, and what was measured for it.
pub(crate) struct Finding {
    pub(crate) what: String,
    pub(crate) measured: f64,
    pub(crate) target: Target,
}

impl Finding {
    pub(crate) fn new(what: &str, measured: f64, target: Target) -> Self {
        Self { what: what.to_owned(), measured, target }
    }

    pub(crate) fn is_met(&self) -> bool {
        match self.target {
            Target::AtLeast(least) => self.measured >= least,
            Target::AtMost(most) => self.measured <= most,
        }
    }
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Measures two things in turn, five times over, and gives the median for each.
pub(crate) fn medians_in_turn<T>(things: &[T; 2], measure: impl Fn(&T) -> f64) -> [f64; 2] {
    let rounds = [(); 5].map(|()| things.each_ref().map(&measure));
    [0, 1].map(|thing| percentile(&rounds.map(|round| round[thing]), 50))
}

/// By nearest rank.
pub(crate) fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}
