//! `coc runs`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use chrono::{DateTime, Local, NaiveDateTime};
use clap::Args;
use serde_json::json;

use super::{flags::JournalFlags, terminal::printable};
use crate::journal::{self, RunSummary, local_time};

#[derive(Args)]
pub struct RunsFlags {
    /// Only runs that began at this local time or later: 2030-01-07, or '2030-01-07 06:00'
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    since: Option<f64>,
    /// Only runs that began before this time
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    until: Option<f64>,
    /// Only runs with this label
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    label: Option<String>,
    /// Print CSV, with a row for each run
    #[arg(long)]
    csv: bool,
    /// With --csv, a row for each object instead
    #[arg(long, requires = "csv")]
    objects: bool,
    /// Print one JSON object, with each run's objects and faults
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    #[command(flatten)]
    journal: JournalFlags,
}

pub fn run(flags: RunsFlags) -> Result<ExitCode> {
    let (since, until) = (flags.since.unwrap_or(f64::MIN), flags.until.unwrap_or(f64::MAX));
    let mut runs = journal::summaries(&flags.journal.folder()?, since, until);
    runs.retain(|run| flags.label.is_none() || run.label == flags.label);
    let text = match flags {
        RunsFlags { json: true, .. } => format!("{}\n", json!({"version": 1, "runs": runs})),
        RunsFlags { objects: true, .. } => objects_as_csv(&runs)?,
        RunsFlags { csv: true, .. } => runs_as_csv(&runs)?,
        _ if runs.is_empty() => "There are no such runs.\n".into(),
        _ => runs.iter().map(line).collect(),
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the runs")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn line(summary: &RunSummary) -> String {
    let RunSummary { run, status, objects, label, task, error, .. } = summary;
    let label = label.iter().map(|label| format!("[{label}] ")).collect::<String>();
    let error = error
        .iter()
        .filter(|_| status != "stopped")
        .map(|error| format!(" ({error:.80})"))
        .collect::<String>();
    let line = format!("{run}  {status:<10} {:>4} moved  {label}{:.60}{error}", objects.len(), task.trim());
    printable(&line.replace('\n', " ")) + "\n"
}

fn runs_as_csv(runs: &[RunSummary]) -> Result<String> {
    let heads = [
        "run",
        "began",
        "seconds",
        "label",
        "task",
        "model",
        "status",
        "error",
        "objects",
        "cycle_seconds",
        "faults",
    ];
    let row = |run: &RunSummary| {
        [
            run.run.clone(),
            local_time(run.began),
            number(run.seconds),
            text(run.label.as_deref()),
            text(Some(&run.task)),
            text(run.model.as_deref()),
            text(Some(&run.status)),
            text(run.error.as_deref()),
            run.objects.len().to_string(),
            number(run.cycle_seconds()),
            text(Some(&run.faults.join("\n"))),
        ]
    };
    csv(heads, runs.iter().map(row))
}

fn objects_as_csv(runs: &[RunSummary]) -> Result<String> {
    let rows = runs.iter().flat_map(|run| {
        run.objects.iter().map(|it| {
            [
                run.run.clone(),
                text(run.label.as_deref()),
                text(it.time.as_deref()),
                text(Some(&it.action)),
                text(Some(&it.object)),
                text(it.target.as_deref()),
                number(it.cycle_seconds),
            ]
        })
    });
    csv(["run", "label", "time", "action", "object", "target", "cycle_seconds"], rows)
}

fn csv<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [heads.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula, unless an apostrophe comes first.
fn text(text: Option<&str>) -> String {
    let text = printable(text.unwrap_or_default());
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

fn number(number: Option<f64>) -> String {
    number.map(|it| it.to_string()).unwrap_or_default()
}

/// In seconds since 1970.
fn parse_time(text: &str) -> Result<f64> {
    let local = || {
        let mut wholes = ["", ":00", " 00:00:00"].into_iter().map(|rest| text.replace('T', " ") + rest);
        let time =
            wholes.find_map(|whole| NaiveDateTime::parse_from_str(&whole, "%Y-%m-%d %H:%M:%S").ok())?;
        Some(time.and_local_timezone(Local).earliest()?.fixed_offset())
    };
    let time = DateTime::parse_from_rfc3339(text).ok().or_else(local);
    Ok(time.context("it must be like 2030-01-07 or '2030-01-07 06:00'")?.timestamp() as f64)
}
