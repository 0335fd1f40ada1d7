//! `coc replay`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Args;

use super::{
    flags::CommonFlags,
    keyboard::Keyboard,
    terminal::{Terminal, printable},
};
use crate::{
    journal::{self, Departure, Journal},
    sandbox::Sandbox,
};

#[derive(Args)]
pub struct ReplayFlags {
    /// `last`, a run's name in the journal, or the path of its folder
    run: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(flags: ReplayFlags) -> Result<ExitCode> {
    let file = Journal::find(&flags.common.settings()?.journal_folder()?, &flags.run)?;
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
