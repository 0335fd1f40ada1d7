//! `coc doctor`: checks a set-up and says how to mend it.

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use console::style;

use super::{
    on_ros::{RosFlags, ros},
    terminal::{Terminal, printable},
};
use crate::doctor::{self, Finding};

pub fn run(flags: RosFlags, json: bool) -> Result<ExitCode> {
    let (settings, is_on_ros) = flags.settings()?;
    let (settings, mut findings) = if is_on_ros {
        ros::examine(&settings)?
    } else {
        settings.validate()?;
        let findings = doctor::simulator(&settings)?;
        (settings, findings)
    };
    let terminal = Terminal::new(json);
    findings.push(doctor::model(&settings, &|event| terminal.show(event)));
    drop(terminal);

    let report = match json {
        true => serde_json::json!({"version": 1, "findings": findings}).to_string(),
        false => findings.iter().map(describe).collect::<Vec<_>>().join("\n"),
    };
    writeln!(std::io::stdout(), "{report}").ok();
    Ok(if findings.iter().all(|finding| finding.remedy.is_none()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn describe(Finding { subject, text, remedy }: &Finding) -> String {
    let text = printable(text);
    match remedy {
        None => format!("{} {subject:<19} {text}", style("✓").green()),
        Some(remedy) => {
            format!("{} {subject:<19} {text}\n  {:<19} {}", style("✗").red(), "", style(remedy).dim())
        }
    }
}
