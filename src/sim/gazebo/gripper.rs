//! Fingers that hold by friction, and a cup that holds by a joint made on contact.

use nalgebra::{Isometry3, Vector3};

use super::{
    GRIP_FORCE, Gazebo, STEP,
    messages::{Empty, JointTrajectory, JointTrajectoryPoint, StringMsg},
    names,
    session::Reading,
};
use crate::{
    fault::Result,
    hardware::Grip,
    sim::workcell::{self, FINGER_SPEED, SEAL},
    stop::Stop,
    sync::lock,
    world::{Item, Solid},
};

/// Fingers that lag this far behind their aim have met something.
const LAG: f64 = 0.008;
/// Fingers that are nearer together than this hold nothing.
const SHUT: f64 = 0.002;
/// Simulated seconds that the gripper may take beyond its travel.
const PATIENCE: f64 = 3.0;

/// What the gripper was last told.
#[derive(Clone, Copy, Default)]
pub struct Command {
    /// The fingers press with the grip's force.
    is_pressing: bool,
    /// The object on the cup.
    attached: Option<usize>,
}

impl Gazebo {
    pub(super) fn grip(&self, reading: &Reading) -> Grip {
        let (command, width) = (self.command(), self.fingers(reading).map(|(width, _)| width));
        Grip {
            width,
            holding: width.map_or(command.attached.is_some(), |width| command.is_pressing && width > SHUT),
        }
    }

    /// The index of the object that is held.
    pub(super) fn gripped(&self, reading: &Reading) -> Option<usize> {
        match self.grip(reading) {
            Grip { holding: true, width: Some(width) } => {
                let mut touched = self
                    .workcell
                    .robot
                    .tool
                    .finger_solids(width)
                    .map(|finger| self.touched(reading, &finger));
                let (left, right) = (touched.next()?, touched.next()?);
                left.into_iter().find(|index| right.contains(index))
            }
            _ => self.command().attached,
        }
    }

    pub(super) fn open_gripper(&self, width: f64, stop: &Stop) -> Result<()> {
        stop.check()?;
        if self.workcell.robot.tool.finger.is_none() {
            if let Some(index) = self.command().attached {
                self.set_joint(index, false, stop)?;
            }
            return Ok(());
        }
        let width = width.clamp(0.0, self.workcell.robot.gripper.max_width());
        let travel = self.aim_fingers(width);
        let opened = self.session.wait(stop, |reading, elapsed| {
            let (gap, speed) = self.fingers(reading)?;
            // Fingers that open against a neighbour have still let go.
            let is_there = (gap - width).abs() < 0.001 || elapsed > travel + PATIENCE / 3.0;
            (is_there && speed.abs() < FINGER_SPEED / 5.0 || elapsed > travel + PATIENCE).then_some(())
        });
        opened.inspect_err(|_| self.halt_fingers())
    }

    pub(super) fn close_gripper(&self, stop: &Stop) -> Result<()> {
        stop.check()?;
        let reading = self.session.reading();
        if self.grip(&reading).holding {
            return Ok(());
        }
        let Some((start, _)) = self.fingers(&reading) else {
            let face = Solid::cuboid(Isometry3::identity(), Vector3::repeat(1e-4));
            return self
                .touched(&reading, &face)
                .first()
                .map_or(Ok(()), |&index| self.set_joint(index, true, stop));
        };
        let travel = self.aim_fingers(-LAG);
        let stalled = self.session.wait(stop, |reading, elapsed| {
            let (gap, speed) = self.fingers(reading)?;
            let lag = gap - (start - FINGER_SPEED * elapsed);
            let has_begun = gap < start - 0.0005;
            let is_stalled = has_begun && speed.abs() < FINGER_SPEED / 10.0 && (lag > LAG || gap < SHUT);
            (is_stalled || elapsed > travel + PATIENCE / 3.0).then_some(gap)
        });
        let gap = stalled.inspect_err(|_| self.halt_fingers())?;
        // The force closes the fingers if the object goes, and their weaker springs keep it in the middle.
        self.send_fingers(gap, gap, GRIP_FORCE);
        self.session.wait(stop, |_, elapsed| (elapsed > 0.05).then_some(()))
    }

    /// Makes or breaks the joint between the cup and an object.
    fn set_joint(&self, index: usize, attach: bool, stop: &Stop) -> Result<()> {
        stop.check()?;
        let (topic, wanted) = if attach { ("attach", "attached") } else { ("detach", "detached") };
        self.session.transport.publish(&names::suction(index, topic), &Empty {});
        self.set_command(Command { attached: attach.then_some(index), ..self.command() });
        let answered = self.session.wait(stop, |_, elapsed| {
            let state = self.session.transport.newest::<StringMsg>(&names::suction(index, "state"));
            let is_done = state.is_some_and(|state| state.data == wanted);
            (is_done || elapsed > PATIENCE).then_some(is_done)
        })?;
        if answered { Ok(()) } else { Err(self.session.fault("Gazebo's suction joint does not answer")) }
    }

    /// Gazebo starts with every object joined to the cup.
    pub(super) fn empty_cup(&self) -> Result<()> {
        for index in 0..self.items.len() {
            self.session.transport.publish(&names::suction(index, "detach"), &Empty {});
        }
        self.session.wait(&Stop::default(), |_, elapsed| (elapsed > 0.2).then_some(()))
    }

    /// The objects that touch a solid in the tool centre point's frame.
    fn touched(&self, reading: &Reading, solid: &Solid) -> Vec<usize> {
        let solid = solid.moved(&self.workcell.chain.tool(&self.joints(reading)));
        let touches = |(item, pose): (&Item, _)| {
            item.body
                .solids(0.0)
                .iter()
                .any(|own| workcell::contact(&solid, &own.moved(&pose), SEAL).is_some())
        };
        let touching = self.items.iter().zip(self.poses().unwrap_or_default()).map(touches);
        touching.enumerate().filter_map(|(index, touches)| touches.then_some(index)).collect()
    }

    /// The gap, and how fast it grows.
    fn fingers(&self, reading: &Reading) -> Option<(f64, f64)> {
        let (left, right) = (reading.joint(names::FINGERS[0])?, reading.joint(names::FINGERS[1])?);
        let gap = self.workcell.robot.gripper.max_width() - left.position - right.position;
        Some((gap.max(0.0), -left.velocity - right.velocity))
    }

    fn halt_fingers(&self) {
        if let Some((gap, _)) = self.fingers(&self.session.reading()) {
            self.send_fingers(gap, gap, 0.0);
        }
    }

    /// Returns the seconds that the move takes.
    fn aim_fingers(&self, width: f64) -> f64 {
        let from = self.fingers(&self.session.reading()).map_or(width, |(gap, _)| gap);
        self.send_fingers(from, width, 0.0)
    }

    fn send_fingers(&self, from: f64, to: f64, force: f64) -> f64 {
        let steps = ((to - from).abs() / FINGER_SPEED / STEP).ceil().max(1.0) as u32;
        let point = |step: u32| {
            let gap = from + (to - from) * f64::from(step) / f64::from(steps);
            let speed = if step < steps { FINGER_SPEED.copysign(from - to) } else { 0.0 };
            JointTrajectoryPoint {
                positions: vec![(self.workcell.robot.gripper.max_width() - gap) / 2.0; 2],
                velocities: vec![speed / 2.0; 2],
                effort: vec![force; 2],
                time_from_start: (f64::from(step) * STEP).into(),
            }
        };
        let joint_names = names::FINGERS.map(String::from).into();
        self.session.transport.publish(
            names::GRIPPER,
            &JointTrajectory { joint_names, points: (1..=steps).map(point).collect() },
        );
        self.set_command(Command { is_pressing: force > 0.0, attached: None });
        f64::from(steps) * STEP
    }

    fn command(&self) -> Command {
        *lock(&self.command)
    }

    fn set_command(&self, command: Command) {
        *lock(&self.command) = command;
    }
}
