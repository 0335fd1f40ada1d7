//! `coc facts`.

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::{Args, Subcommand};

use super::{flags::CommonFlags, terminal::printable};

#[derive(Args)]
pub struct FactsFlags {
    #[command(subcommand)]
    change: Option<Change>,
    /// Print the list as one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Subcommand)]
enum Change {
    /// Show each with its number (the default)
    List,
    /// Keep one more
    Add {
        /// A house rule, in any words
        text: String,
    },
    /// Forget one
    Remove {
        /// As listed
        number: usize,
    },
}

pub fn run(flags: FactsFlags) -> Result<ExitCode> {
    let notebook = flags.common.settings()?.notebook()?;
    match flags.change {
        None | Some(Change::List) => {}
        Some(Change::Add { text }) => notebook.add(&text)?,
        Some(Change::Remove { number }) => {
            let forgotten = notebook.remove(number)?;
            writeln!(std::io::stderr(), "Forgotten: {}", printable(&forgotten)).ok();
        }
    }
    let notes = notebook.read()?.notes;
    let text = match notes[..] {
        _ if flags.json => serde_json::json!({"version": 1, "notes": notes}).to_string(),
        [] => "Nothing is remembered.".into(),
        _ => notes
            .iter()
            .zip(1..)
            .map(|(note, number)| format!("{number:>3}. {note}"))
            .collect::<Vec<_>>()
            .join("\n"),
    };
    writeln!(std::io::stdout(), "{}", printable(&text)).ok();
    Ok(ExitCode::SUCCESS)
}
