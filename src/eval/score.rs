//! A count of successes, with its uncertainty.

use std::fmt;

use serde::Serialize;

/// Collected from one `bool` for each trial. It displays as `3/4`, and with `#` also as percentages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Score {
    /// How many succeeded.
    pub right: usize,
    /// How many there were.
    pub total: usize,
    /// Wilson's interval of the share, which stays sensible for few trials and near 100%.
    pub interval_95: [f64; 2],
}

impl Score {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.right as f64 / self.total.max(1) as f64
    }
}

impl FromIterator<bool> for Score {
    fn from_iter<I: IntoIterator<Item = bool>>(marks: I) -> Self {
        const Z: f64 = 1.96;
        let (right, total) =
            marks.into_iter().fold((0, 0), |(right, total), mark| (right + usize::from(mark), total + 1));
        let (k, n) = (right as f64, total as f64);
        let spread = Z * (k * (n - k) / n.max(1.0) + Z * Z / 4.0).sqrt();
        let interval_95 =
            [-spread, spread].map(|offset| ((k + Z * Z / 2.0 + offset) / (n + Z * Z)).clamp(0.0, 1.0));
        Self { right, total, interval_95 }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.right, self.total)?;
        let [low, high] = self.interval_95.map(|share| share * 100.0);
        if f.alternate() {
            write!(f, ", {:.0}% ({low:.0} to {high:.0})", self.share() * 100.0)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_known_values() {
        let rounded = |right: u32, total: u32| {
            (0..total)
                .map(|trial| trial < right)
                .collect::<Score>()
                .interval_95
                .map(|share| (share * 1e3).round() / 1e3)
        };
        assert_eq!(rounded(50, 100), [0.404, 0.596]);
        assert_eq!(rounded(10, 10), [0.722, 1.0]);
        assert_eq!(rounded(0, 0), [0.0, 1.0]);
    }
}
