//! `coc init`: writes a robot file.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};

use super::{on_ros::ros, terminal::printable};
use crate::{
    files,
    init::{self, Sources, moveit},
};

#[derive(Args)]
#[command(group(ArgGroup::new("robot").args(["urdf", "ros_args"]).required(true).multiple(true)))]
pub struct InitFlags {
    /// The arm with its tool, as a plain URDF
    #[arg(long, value_name = "FILE")]
    urdf: Option<PathBuf>,
    /// The robot file to write, which must not exist
    #[arg(long, value_name = "FILE", default_value = "robot.yaml")]
    out: PathBuf,
    /// MoveIt's joint_limits.yaml
    #[arg(long, value_name = "FILE")]
    joint_limits: Option<PathBuf>,
    /// MoveIt's SRDF, for its chain and its ready pose
    #[arg(long, value_name = "FILE")]
    srdf: Option<PathBuf>,
    /// The parameters of the controller manager, for the controllers' names and kinds
    #[arg(long, value_name = "FILE")]
    controllers: Option<PathBuf>,
    /// The link that the arm stands on [default: found]
    #[arg(long, value_name = "LINK")]
    base_frame: Option<String>,
    /// The link that carries the tool [default: found]
    #[arg(long, value_name = "LINK")]
    tool_frame: Option<String>,
    /// Read the running robot. ROS 2's own arguments may follow
    #[arg(long, value_name = "ARGUMENT", num_args = 0.., allow_hyphen_values = true)]
    ros_args: Option<Vec<String>>,
}

pub fn run(flags: InitFlags) -> Result<ExitCode> {
    check_new(&flags.out)?;
    let mut sources = Sources {
        description: flags.urdf.as_deref().map(files::read_text).transpose()?.unwrap_or_default(),
        urdf: flags.urdf,
        semantics: flags.srdf.as_deref().map(moveit::read_srdf).transpose()?.unwrap_or_default(),
        limits: flags.joint_limits.as_deref().map(moveit::read_limits).transpose()?.unwrap_or_default(),
        actions: flags.controllers.as_deref().map(moveit::read_controllers).transpose()?.unwrap_or_default(),
        ..Sources::default()
    };
    sources.semantics.base = flags.base_frame.or(sources.semantics.base);
    sources.semantics.tool = flags.tool_frame.or(sources.semantics.tool);
    if flags.ros_args.is_some() {
        sources = ros::discover(sources)?;
    }
    let mut draft = init::draft(&sources)?;
    if let Some(urdf) = &mut draft.robot.urdf {
        let (whole, out) = (urdf.canonicalize()?, std::path::absolute(&flags.out)?);
        *urdf = out.parent().and_then(|folder| whole.strip_prefix(folder).ok()).unwrap_or(&whole).to_owned();
    }
    files::create(&flags.out, &draft.text())?;

    let robot = &draft.robot;
    let mut report = format!(
        "Wrote {}: {} joints from {} to {}, and a table of {}.\nGuessed, and so to be checked:\n",
        flags.out.display(),
        robot.arm.rest.len(),
        robot.base_frame,
        robot.tool_frame,
        robot.table
    );
    draft.guesses.iter().for_each(|(key, advice)| report += &format!("  {key:<19} {advice}\n"));
    write!(std::io::stdout(), "{}", printable(&report)).ok();
    Ok(ExitCode::SUCCESS)
}

/// Fails before any work is done.
pub fn check_new(out: &Path) -> Result<()> {
    ensure!(
        out.symlink_metadata().is_err(),
        "{} exists, and is not overwritten; move it, or name another --out",
        out.display()
    );
    let folder = out.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    Ok(())
}
