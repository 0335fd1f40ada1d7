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
    let fact_store = flags.common.settings()?.fact_store()?;
    match flags.change {
        None | Some(Change::List) => {}
        Some(Change::Add { text }) => fact_store.add(&text)?,
        Some(Change::Remove { number }) => {
            let forgotten = fact_store.remove(number)?;
            writeln!(std::io::stderr(), "Forgotten: {}", printable(&forgotten)).ok();
        }
    }
    let facts = fact_store.read()?;
    let rulings: Vec<_> = facts.rulings().collect();
    let lines: Vec<_> =
        facts.listed().zip(1..).map(|(fact, number)| format!("{number:>3}. {fact}")).collect();
    let text = match lines[..] {
        _ if flags.json => {
            serde_json::json!({"version": 1, "notes": facts.notes, "rulings": rulings}).to_string()
        }
        [] => "Nothing is remembered.".into(),
        _ => lines.join("\n"),
    };
    writeln!(std::io::stdout(), "{}", printable(&text)).ok();
    Ok(ExitCode::SUCCESS)
}
