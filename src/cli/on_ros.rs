//! The verbs `node` and `driver`, and what stands in for ROS 2 in a build without it.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::flags::CommonFlags;
#[cfg(feature = "ros")]
pub(super) use crate::ros;
use crate::setup::Settings;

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

#[cfg(not(feature = "ros"))]
pub mod ros {
    use anyhow::{Result, bail};

    use crate::{
        calibration::{Attachment, Subject},
        hardware::Camera,
        setup::Settings,
    };

    pub use self::{missing as discover, missing as examine, missing as run_driver};

    pub fn run_node(settings: &Settings, _: bool) -> Result<()> {
        missing(settings)
    }

    pub fn with_camera<T>(
        settings: &Settings,
        _: impl FnOnce(&Settings, &mut dyn Camera) -> Result<T>,
    ) -> Result<T> {
        missing(settings)
    }

    pub fn with_subject<T>(
        settings: &Settings,
        _: impl FnOnce(&Settings, Subject, Attachment) -> Result<T>,
    ) -> Result<T> {
        missing(settings)
    }

    pub fn missing<Settings, T>(_: Settings) -> Result<T> {
        bail!(
            "this build has no ROS 2. Start it with ./coc, which sets ROS 2 up, or build with `--features ros`"
        )
    }
}
