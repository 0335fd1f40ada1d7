//! The verbs that may need ROS 2: `node`, `driver` and `doctor`.

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::Args;
use console::style;

use super::{
    flags::CommonFlags,
    terminal::{Terminal, printable},
};
#[cfg(feature = "ros")]
pub use crate::ros;
use crate::{
    doctor::{self, Finding},
    setup::Settings,
};

#[derive(Args)]
pub struct RosFlags {
    #[command(flatten)]
    common: CommonFlags,
    /// ROS 2's own arguments, last: -r FROM:=TO, -p NAME:=VALUE, --params-file FILE
    #[arg(long, value_name = "ARGUMENT", num_args = 0.., allow_hyphen_values = true)]
    ros_args: Option<Vec<String>>,
}

impl RosFlags {
    /// Also whether they mean hardware on ROS: with a robot file or `--ros-args`, and no `--sim`.
    pub fn settings(self) -> Result<(Settings, bool)> {
        let settings = self.common.settings()?;
        let is_on_ros = settings.sim.is_none() && (settings.robot.is_some() || self.ros_args.is_some());
        Ok((settings, is_on_ros))
    }

    /// Also whether they mean the node, which takes `--ros-args`.
    pub fn for_station(self) -> Result<(Settings, bool)> {
        Ok((self.common.settings()?, self.ros_args.is_some()))
    }
}

pub fn node(flags: RosFlags) -> Result<ExitCode> {
    ros::run_node(&flags.common.settings()?, false).map(|()| ExitCode::SUCCESS)
}

pub fn driver(flags: RosFlags) -> Result<ExitCode> {
    ros::run_driver(flags.common.settings()?).map(|()| ExitCode::SUCCESS)
}

pub fn doctor(flags: RosFlags, json: bool) -> Result<ExitCode> {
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

#[cfg(not(feature = "ros"))]
pub mod ros {
    use anyhow::{Result, bail};

    use crate::{hardware::Camera, setup::Settings};

    pub use self::{missing as examine, missing as run_driver};

    pub fn run_node(settings: &Settings, _: bool) -> Result<()> {
        missing(settings)
    }

    pub fn with_camera<T>(
        settings: &Settings,
        _: impl FnOnce(&Settings, &mut dyn Camera) -> Result<T>,
    ) -> Result<T> {
        missing(settings)
    }

    pub fn missing<Settings, T>(_: Settings) -> Result<T> {
        bail!(
            "this build has no ROS 2. Start it with ./coc, which sets ROS 2 up, or build with `--features ros`"
        )
    }
}
