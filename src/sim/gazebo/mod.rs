//! Gazebo Harmonic as a simulator: a server with a generated world, driven over its own topics.

mod camera;
mod gripper;
mod messages;
mod names;
mod sdf;
mod server;
mod session;
mod transport;
mod zmtp;

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};
use nalgebra::Isometry3;
pub use sdf::world;

use self::{
    messages::{Boolean, Empty, JointTrajectory, JointTrajectoryPoint, Named, Poses},
    server::Server,
    session::{Reading, Session},
    transport::Transport,
};
use super::{Backend, Options, State, record::VideoRecorder, workcell::Workcell};
use crate::{
    fault::{FaultKind, Result},
    hardware::{Tick, Trajectory},
    stop::Stop,
    world::{Frame, Item, Placement},
};

/// Seconds in one physics step.
const STEP: f64 = 0.004;
/// Of each arm joint, in N m s for each radian. The physics engine applies it, which is stable at any
/// step, and each trajectory carries the effort that cancels it along the planned path.
const ARM_DAMPING: f64 = 400.0;
/// Of each finger, in newtons.
const GRIP_FORCE: f64 = 20.0;
/// The arm has arrived once every joint is this near to its goal, and this slow.
const ARRIVED: (f64, f64) = (0.002, 0.02);
/// Simulated seconds by which a move may overrun.
const OVERRUN: f64 = 3.0;
/// For a server that lives but never shows its world or a picture. Its first start compiles shaders.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Gazebo {
    session: Session,
    workcell: Workcell,
    items: Vec<Item>,
    partition: String,
    command: Mutex<gripper::Command>,
    /// Held while a picture is being taken.
    shutter: Mutex<()>,
}

impl Gazebo {
    /// Starts a server or attaches to one, and returns once its camera works.
    pub fn new(workcell: Workcell, items: Vec<Item>, options: &Options) -> anyhow::Result<Self> {
        let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
        ensure!(has_display || !options.gui, "`gui` needs a display, and DISPLAY is not set");
        let recorder = options.record.as_deref().map(VideoRecorder::create).transpose()?;
        let partition = options.attach.clone().unwrap_or_else(|| format!("coc-{}", uuid::Uuid::new_v4()));
        let server = match options.attach {
            Some(_) => None,
            None => Some(Server::start(&world(&workcell, &items)?, &partition, options.gui)?),
        };

        let mut reads = [names::JOINTS, names::POSES].map(String::from).to_vec();
        reads.extend(recorder.as_ref().map(|_| names::FILM.into()));
        let mut writes =
            vec![(names::ARM.into(), JointTrajectory::NAME), (names::HURRY.into(), Boolean::NAME)];
        for [color, depth, trigger] in [names::CAMERA, names::COARSE_CAMERA].map(names::topics) {
            reads.extend([color, depth]);
            writes.push((trigger, Boolean::NAME));
        }
        if workcell.robot.tool.finger.is_some() {
            writes.push((names::GRIPPER.into(), JointTrajectory::NAME));
        } else {
            for index in 0..items.len() {
                writes.extend(["attach", "detach"].map(|what| (names::suction(index, what), Empty::NAME)));
                reads.push(names::suction(index, "state"));
            }
        }
        let transport =
            Transport::open(&partition, &writes, &reads).context("cannot listen for Gazebo on loopback")?;
        // Somebody is watching a window, or may be watching their own server.
        let realtime = options.realtime || options.gui || options.attach.is_some();
        let session = Session::new(transport, server, recorder, realtime);
        let gazebo = Self {
            session,
            workcell,
            items,
            partition,
            command: Mutex::default(),
            shutter: Mutex::default(),
        };
        gazebo.get_ready()?;
        Ok(gazebo)
    }

    fn get_ready(&self) -> anyhow::Result<()> {
        let (began, transport) = (Instant::now(), &self.session.transport);
        while !transport.is_heard()
            || transport.newest::<Poses>(names::POSES).is_none()
            || self.session.reading().joint(&names::joint(0)).is_none()
        {
            self.session.check()?;
            if began.elapsed() > PATIENCE {
                bail!(
                    self.session
                        .fault("Gazebo did not bring up the robot and both cameras that `coc world` writes")
                );
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        ensure!(
            self.poses().is_some(),
            "Gazebo's world lacks objects of this scene; write it with `coc world`"
        );
        if self.workcell.robot.tool.finger.is_none() {
            self.empty_cup()?;
        }
        // The first picture is black.
        self.capture(&Stop::default())?;
        self.glimpse(&Stop::default())?;
        Ok(())
    }

    fn joints(&self, reading: &Reading) -> Vec<f64> {
        let position =
            |(index, rest)| rest + reading.joint(&names::joint(index)).unwrap_or_default().position;
        self.workcell.robot.arm.rest.iter().enumerate().map(position).collect()
    }

    /// Of each item, unless the world lacks one.
    fn poses(&self) -> Option<Vec<Isometry3<f64>>> {
        let Poses { poses } = self.session.transport.newest(names::POSES)?;
        let pose = |(index, item)| {
            let name = names::model(index, item);
            poses.iter().find(|pose| pose.name == name).map(Isometry3::from)
        };
        self.items.iter().enumerate().map(pose).collect()
    }

    /// Gazebo's controller jumps from point to point, so it is given one for every step.
    fn send_arm(&self, duration: f64, positions_at: impl Fn(f64) -> Vec<f64>) {
        let rest = &self.workcell.robot.arm.rest;
        let point = |step: u32| {
            let time = f64::from(step) * STEP;
            let (now, next) = (positions_at(time), positions_at(time + STEP));
            JointTrajectoryPoint {
                positions: now.iter().zip(rest).map(|(position, rest)| position - rest).collect(),
                velocities: Vec::new(),
                effort: now.iter().zip(next).map(|(now, next)| ARM_DAMPING * (next - now) / STEP).collect(),
                time_from_start: (time + STEP / 2.0).into(),
            }
        };
        let points = (0..=(duration / STEP).ceil() as u32).map(point).collect();
        let joint_names = (0..rest.len()).map(names::joint).collect();
        self.session.transport.publish(names::ARM, &JointTrajectory { joint_names, points });
    }
}

impl Backend for Gazebo {
    fn check(&self) -> Result<()> {
        self.session.check()
    }

    fn state(&self) -> State {
        let reading = self.session.reading();
        State { time: reading.time(), joints: self.joints(&reading), grip: self.grip(&reading) }
    }

    fn truth(&self) -> Vec<Placement> {
        let poses = self.poses().unwrap_or_default();
        self.workcell.placements(&self.items, &poses, self.gripped(&self.session.reading()))
    }

    fn wait(&self, seconds: f64, stop: &Stop) -> Result<()> {
        // A paused world must not hold up a caller that has other things to do.
        let (began, longest) = (Instant::now(), Duration::from_secs_f64(seconds.max(0.0) * 20.0));
        let is_over = |elapsed: f64| elapsed >= seconds || began.elapsed() > longest;
        self.session.wait(stop, |_, elapsed| is_over(elapsed).then_some(()))
    }

    fn disturb(&self, index: usize, pose: Isometry3<f64>) {
        let ([x, y, z], [i, j, k, w]) = (pose.translation.vector.data.0[0], pose.rotation.coords.data.0[0]);
        let request = format!(
            "name: '{}', position: {{x: {x}, y: {y}, z: {z}}}, orientation: {{x: {i}, y: {j}, z: {k}, w: {w}}}",
            names::model(index, &self.items[index])
        );
        server::request(&self.partition, "set_pose", "gz.msgs.Pose", &request);
    }

    fn follow(&self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        stop.check()?;
        let (duration, Some(goal)) = (trajectory.duration(), trajectory.points.last()) else { return Ok(()) };
        self.send_arm(duration, |time| trajectory.positions_at(time));
        let arrived = self.session.wait(stop, |reading, elapsed| {
            tick(elapsed, &self.joints(reading));
            let is_there = |(index, (position, goal)): (usize, (f64, &f64))| {
                let speed = reading.joint(&names::joint(index)).unwrap_or_default().velocity;
                (position - goal).abs() < ARRIVED.0 && speed.abs() < ARRIVED.1
            };
            let has_arrived = elapsed >= duration
                && self.joints(reading).into_iter().zip(&goal.positions).enumerate().all(is_there);
            (has_arrived || elapsed > duration + OVERRUN).then_some(has_arrived)
        });
        if arrived != Ok(true) {
            let here = self.joints(&self.session.reading());
            self.send_arm(0.0, |_| here.clone());
        }
        if arrived? {
            Ok(())
        } else {
            Err(FaultKind::Hardware.because("the arm did not reach its goal: something is in its way"))
        }
    }

    fn open(&self, width: f64, stop: &Stop) -> Result<()> {
        self.open_gripper(width, stop)
    }

    fn close(&self, stop: &Stop) -> Result<()> {
        self.close_gripper(stop)
    }

    fn capture(&self, stop: &Stop) -> Result<Frame> {
        self.shoot(names::CAMERA, self.workcell.intrinsics, stop).map(|(_, frame)| frame)
    }

    fn glimpse(&self, stop: &Stop) -> Result<(f64, Frame)> {
        self.shoot(names::COARSE_CAMERA, self.workcell.intrinsics.coarse(), stop)
    }
}
