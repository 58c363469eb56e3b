//! What a measure should come to.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The values that are accepted. Each limit is itself accepted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Accepted {
    /// Values from the first limit to the second.
    Between(f64, f64),
    /// Values from this limit up.
    AtLeast(f64),
    /// Values up to this limit.
    AtMost(f64),
}

impl Accepted {
    /// How far a value lies beyond the nearest limit. It is negative inside the range.
    pub fn excess(self, value: f64) -> f64 {
        match self {
            Self::Between(low, high) => (low - value).max(value - high),
            Self::AtLeast(low) => low - value,
            Self::AtMost(high) => value - high,
        }
    }
}

impl fmt::Display for Accepted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Between(low, high) => write!(out, "{} to {}", rounded(low), rounded(high)),
            Self::AtLeast(low) => write!(out, "at least {}", rounded(low)),
            Self::AtMost(high) => write!(out, "at most {}", rounded(high)),
        }
    }
}

/// What real people do. The limits differ when the figure comes from several recordings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RealFigure {
    /// The lowest figure found.
    pub low: f64,
    /// The highest figure found.
    pub high: f64,
    /// The recording or publication that it comes from.
    pub source: String,
}

impl RealFigure {
    /// How far a value lies from the figure.
    pub fn distance(&self, value: f64) -> f64 {
        Accepted::Between(self.low, self.high).excess(value).max(0.0)
    }
}

impl fmt::Display for RealFigure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            write!(out, "{}", rounded(self.low))
        } else {
            Accepted::Between(self.low, self.high).fmt(out)
        }
    }
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
