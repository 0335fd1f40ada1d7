//! `coc replay`.

use std::{fs, io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::Args;

use super::{
    flags::JournalFlags,
    keyboard::Keyboard,
    terminal::{Terminal, printable},
};
use crate::{
    console, files,
    journal::{self, Departure, Journal, Timeline},
    sandbox::Sandbox,
};

#[derive(Args)]
pub struct ReplayFlags {
    /// `last`, a run's name in the journal, or the path of its folder
    run: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Save the console's view of the run as one file, instead of repeating it
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,
    /// Add the run to this file of cases for `coc eval`, instead of repeating it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "html"])]
    case: Option<PathBuf>,
    #[command(flatten)]
    journal: JournalFlags,
}

pub fn run(flags: ReplayFlags) -> Result<ExitCode> {
    let file = Journal::find(&flags.journal.folder()?, &flags.run)?;
    if let Some(cases) = &flags.case {
        return journal::add_case(&file, cases).map(|()| ExitCode::SUCCESS);
    }
    if let Some(html) = &flags.html {
        files::check_distinct(html, &[&file])?;
        let page = console::page(Some(Timeline::read(&file)?));
        fs::write(html, page).with_context(|| format!("cannot write {}", html.display()))?;
        return Ok(ExitCode::SUCCESS);
    }
    let (terminal, stop) = (Terminal::new(flags.json), Keyboard::new(Vec::new(), true)?.stop());
    let replay = journal::replay(&file, &Sandbox::this_executable(), &|event| terminal.show(event), &stop)?;
    if stop.is_raised() {
        return Ok(ExitCode::from(130));
    }
    let file = file.display();
    let verdict = match &replay.departure {
        _ if flags.json => serde_json::json!(replay).to_string(),
        Some(Departure { line, recorded, replayed }) => printable(&format!(
            "\nThe replay departs at line {line} of {file}.\n  recorded: {recorded:.400}\n  replayed: {replayed:.400}"
        )),
        None if replay.is_cut_short => {
            format!("\nThe replay matches {file}, which ends here before its run did.")
        }
        None => {
            terminal.conclude(&replay.outcome);
            format!("The replay matches {file}.")
        }
    };
    writeln!(std::io::stdout(), "{verdict}").ok();
    Ok(ExitCode::from(u8::from(replay.departure.is_some())))
}
