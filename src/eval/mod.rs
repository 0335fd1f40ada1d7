//! Scores the product on cases with known outcomes.

mod baseline;
pub mod bbh;
mod campaign;
mod case;
mod judge;
mod report;
mod score;
mod suite;
pub(crate) mod tidybot;
mod trial;

use std::{fmt::Display, fs, path::Path};

use anyhow::{Context, Result};
pub(crate) use baseline::AgentKind;
pub(crate) use case::Case;
pub(crate) use report::{Comparison, Report};
pub(crate) use score::Score;
use serde::Serialize;
pub(crate) use suite::Suite;
pub(crate) use trial::Trial;

/// Writes `NAME.json` and `NAME.md`.
pub(crate) fn write_report(folder: &Path, name: &str, report: &(impl Serialize + Display)) -> Result<()> {
    for (ending, text) in [("json", serde_json::to_string_pretty(report)?), ("md", report.to_string())] {
        let path = folder.join(name).with_extension(ending);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
