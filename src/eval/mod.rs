//! Scores the product on cases with known outcomes.

mod case;
mod judge;
mod report;
mod suite;
mod trial;

pub use case::Case;
pub use report::{Report, wilson_interval};
pub use suite::Suite;
pub use trial::Trial;
