//! Where `coc detect` and `coc teach` get their frame.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::{
    on_ros::{RosFlags, ros},
    terminal::Terminal,
};
use crate::{
    fault,
    hardware::Camera,
    motion::{Planner, ToolState},
    perception::{self, Detection},
    setup::Settings,
    stop::Stop,
    world::{Frame, Region, Solid, World, pictures},
};

#[derive(Args)]
pub struct SourceFlags {
    /// A PNG or JPEG file, instead of the camera
    #[arg(long, value_name = "FILE")]
    color: Option<PathBuf>,
    /// Its aligned depth: a 16-bit PNG of millimetres
    #[arg(long, value_name = "FILE", requires_all = ["color", "camera_info"])]
    depth: Option<PathBuf>,
    /// Its ROS camera calibration, in YAML
    #[arg(long, value_name = "FILE", requires = "depth")]
    camera_info: Option<PathBuf>,
    #[command(flatten)]
    ros: RosFlags,
}

pub enum Source {
    Simulator,
    Ros,
    Files {
        color: PathBuf,
        depth: PathBuf,
        calibration: PathBuf,
    },
    /// With no depth.
    Photo(PathBuf),
}

/// One frame, understood.
pub struct Snapshot {
    pub frame: Frame,
    pub detections: Vec<Detection>,
    /// The same objects in the same order, each reaching down to its support.
    pub world: World,
}

impl SourceFlags {
    pub fn open(self) -> Result<(Settings, Source)> {
        let (settings, is_on_ros) = self.ros.settings()?;
        settings.validate()?;
        let source = match (self.color, self.depth.zip(self.camera_info)) {
            (Some(color), Some((depth, calibration))) => Source::Files { color, depth, calibration },
            (Some(color), None) => Source::Photo(color),
            (None, _) if is_on_ros => Source::Ros,
            (None, _) => Source::Simulator,
        };
        Ok((settings, source))
    }
}

impl Source {
    pub fn snapshot(&self, settings: &Settings, terminal: &Terminal) -> Result<Snapshot> {
        let look = |settings: &Settings, camera: &mut dyn Camera, table: &Region, robot: &[Solid]| {
            let (mut perception, mut world) =
                (settings.perception(matches!(self, Self::Simulator))?, World::default());
            let (frame, view) = perception.observe(
                camera,
                table,
                robot,
                &world,
                &|event| terminal.show(event),
                &Stop::default(),
            )?;
            if !perception::is_aligned(&frame) {
                let warning = "depth and colour do not seem to match; are they of one instant, and aligned?";
                writeln!(std::io::stderr(), "coc: {warning}").ok();
            }
            perception::track(&mut world, &view, &frame, table);
            Ok(Snapshot { frame, detections: view.detections, world })
        };
        match self {
            Self::Simulator => {
                let simulator = settings.simulator()?;
                let robot = simulator.robot();
                let load = ToolState { opening: robot.gripper.max_width(), held: Vec::new() };
                let solids = Planner::new(robot.clone(), 1.0)?.solids(robot.look_pose(), &load);
                look(settings, &mut *simulator.camera_at_look_pose()?, &robot.table, &solids)
            }
            Self::Ros => ros::with_camera(settings, |settings, camera| {
                look(settings, camera, &settings.load_robot()?.table, &[])
            }),
            Self::Files { color, depth, calibration } => {
                let mut frame = pictures::read_frame(color, depth, calibration)?;
                let table = perception::locate(&mut frame).with_context(|| depth.display().to_string())?;
                look(settings, &mut Still(frame), &table, &[])
            }
            Self::Photo(_) => anyhow::bail!("finding objects needs --depth and --camera-info too"),
        }
    }
}

struct Still(Frame);

impl Camera for Still {
    fn capture(&mut self, _: &Stop) -> fault::Result<Frame> {
        Ok(self.0.clone())
    }
}
