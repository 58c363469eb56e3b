//! The scripted scrolling of a panorama's view.

/// A steady pan from one angle to another, in degrees, between two ticks.
#[derive(Debug, Default)]
pub(super) struct Scroll {
    from: f64,
    by: f64,
    start: u64,
    end: u64,
}

impl Scroll {
    /// Goes on from wherever the last pan has got to.
    pub(super) fn begin(&mut self, now: u64, degrees: f64, ticks: u64) {
        *self = Self { from: self.degrees(now), by: degrees, start: now, end: now + ticks.max(1) };
    }

    pub(super) fn ends_at(&self, now: u64) -> bool {
        now == self.end
    }

    pub(super) fn degrees(&self, now: u64) -> f64 {
        if now >= self.end {
            return self.from + self.by;
        }
        self.from + self.by * now.saturating_sub(self.start) as f64 / (self.end - self.start) as f64
    }
}
