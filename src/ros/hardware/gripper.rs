//! A gripper on ROS, whose strokes are judged by its joint.

use std::{slice, sync::Arc, time::Duration};

use r2r::std_srvs::srv::SetBool;

use super::{Devices, PATIENCE, drive::Drive, fault, joints::Timestamp};
use crate::{
    fault::{Fault, Result},
    hardware::{Grip, Gripper},
    ros::graph::{Client, poll},
    stop::Stop,
    world::robot::{GripperKind, GripperSpec},
};

/// Fingers that stop further than this from closed have something between them, in metres.
const THINNEST_OBJECT: f64 = 0.003;

/// How far short of the wanted width an opening may end.
const OPENING_TOLERANCE: f64 = 0.008;

/// How long fingers may take to arrive or stall.
const LONGEST_STROKE: Duration = Duration::from_secs(10);

/// Fingers are at rest once they have been still for this long. A driver may answer early, and report seldom.
const REST: Duration = Duration::from_millis(450);

/// Fingers that have moved and are then still for this long have stalled, whatever the controller thinks.
const STALL: Duration = Duration::from_millis(1500);

/// A smaller change of width is noise, in metres.
const TREMOR: f64 = 0.001;

/// A hand that is told an object's width is asked for this much less, so that it presses.
const BITE: f64 = 0.002;

/// Without `gripper.effort`, this or the URDF's limit, whichever is less. To many controllers, none means no force.
const USUAL_EFFORT: f64 = 20.0;

/// How long a vacuum takes to build or fade.
const SUCTION_DWELL: Duration = Duration::from_millis(300);

/// The robot file's gripper.
pub struct RosGripper {
    devices: Arc<Devices>,
    /// The last closing met something, and there has been no opening since.
    gripped: bool,
    effort: f64,
}

/// How a stroke ended.
struct Stroke {
    /// Where the fingers came to rest.
    width: f64,
    /// Why the controller gave up, if it did.
    failure: Option<Fault>,
}

/// Watches the fingers for a change of width.
struct Stillness<'a> {
    gripper: &'a RosGripper,
    width: f64,
    since: Timestamp,
    has_moved: bool,
}

impl Stillness<'_> {
    fn so_far(&mut self) -> Result<Duration> {
        let (devices, width) = (&self.gripper.devices, self.gripper.width()?);
        if (width - self.width).abs() > TREMOR {
            (self.width, self.since, self.has_moved) = (width, Timestamp::now(&devices.handle), true);
        }
        Ok(devices.joints.waited(self.since))
    }
}

impl Gripper for RosGripper {
    fn grip(&mut self) -> Result<Grip> {
        let Devices { joints, latch, robot, .. } = &*self.devices;
        let Some(joint) = self.joint() else { return Ok(Grip { width: None, holding: self.gripped }) };
        let positions = joints.wait(slice::from_ref(joint), &Stop::default()).map_err(|it| latch.trip(it))?;
        let width = width_at(&robot.gripper, positions[0]);
        Ok(Grip {
            width: Some(width),
            holding: self.gripped && width > self.closed_width() + THINNEST_OBJECT,
        })
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        let wanted = width.min(self.devices.robot.gripper.max_width());
        let was_stopped = stop.is_raised();
        if let Drive::Suction(client) = &self.devices.gripper {
            let switched = self.switch(client, false, stop);
            // Suction that was asked to end does so through a stop.
            self.gripped &= switched.is_err() && (was_stopped || !stop.is_raised());
            return switched;
        }
        let Stroke { width, failure } = self.drive(wanted, stop)?;
        let blocked = (width < wanted - OPENING_TOLERANCE).then(|| {
            fault(format!("the gripper opened {:.0} mm instead of {:.0} mm", width * 1e3, wanted * 1e3))
        });
        if let Some(failure) = failure.or(blocked) {
            return Err(self.devices.latch.trip(failure));
        }
        self.gripped = false;
        Ok(())
    }

    fn close(&mut self, expected: Option<f64>, stop: &Stop) -> Result<Grip> {
        if let Drive::Suction(client) = &self.devices.gripper {
            let was_stopped = stop.is_raised();
            let switched = self.switch(client, true, stop);
            // Suction that was asked for stays on through a stop.
            self.gripped |= switched.is_ok() || (!was_stopped && stop.is_raised());
            return switched.map(|()| Grip { width: None, holding: true });
        }
        let (opening, empty) =
            (self.grip()?.width.unwrap_or_default(), self.closed_width() + THINNEST_OBJECT);
        let mut stroke = self.drive(self.closed_width(), stop)?;
        // A hand such as Franka's gives up, and lets go, unless it ends at the width that it was asked for.
        let met = Some(stroke.width).filter(|width| *width < opening - TREMOR).or(expected);
        if let Some(width) = met.filter(|width| stroke.failure.is_some() && *width > empty) {
            stroke = self.drive(width - BITE, stop)?;
        }
        if let Some(failure) = stroke.failure {
            return Err(self.devices.latch.trip(failure));
        }
        self.gripped = stroke.width > empty;
        Ok(Grip { width: Some(stroke.width), holding: self.gripped })
    }

    fn assume_closed(&mut self) {
        self.gripped = true;
    }
}

impl RosGripper {
    /// It is taken to hold nothing.
    pub fn new(devices: Arc<Devices>) -> Self {
        let (spec, model) = (&devices.robot.gripper, devices.robot().ok().and_then(|it| it.model().ok()));
        let joint = model.iter().flat_map(|it| &it.joints).find(|it| Some(&it.name) == spec.joint.as_ref());
        let limit = joint.map(|it| it.limit.effort).filter(|limit| *limit > 0.0);
        let effort = spec.effort.unwrap_or(limit.map_or(USUAL_EFFORT, |it| it.min(USUAL_EFFORT)));
        Self { devices, gripped: false, effort }
    }

    fn joint(&self) -> Option<&String> {
        let spec = &self.devices.robot.gripper;
        spec.joint.as_ref().filter(|_| spec.kind != GripperKind::Suction)
    }

    fn closed_width(&self) -> f64 {
        self.devices.robot.gripper.widths.first().map_or(0.0, |[width, _]| *width)
    }

    /// As last heard.
    fn width(&self) -> Result<f64> {
        let positions = self.devices.joints.now(self.devices.robot.gripper.joint.as_slice())?;
        Ok(positions.first().map_or(0.0, |position| width_at(&self.devices.robot.gripper, *position)))
    }

    /// Sends the fingers towards a width, and waits until they are seen to rest.
    fn drive(&self, wanted: f64, stop: &Stop) -> Result<Stroke> {
        let Devices { gripper, joints, latch, handle, robot, .. } = &*self.devices;
        joints.wait(robot.gripper.joint.as_slice(), stop).map_err(|it| latch.trip(it))?;
        let began = Timestamp::now(handle);
        let mut stillness = Stillness { gripper: self, width: self.width()?, since: began, has_moved: false };
        let in_time = || match joints.waited(began) < LONGEST_STROKE {
            true => Ok(()),
            false => {
                Err(fault(format!("{} neither arrived nor stalled in {LONGEST_STROKE:?}", gripper.name())))
            }
        };
        // Noise in the fingers' speed can keep a controller from ever calling it a stall.
        let has_stalled = || {
            let still = in_time().and_then(|()| stillness.so_far())?;
            Ok(still > STALL && (stillness.has_moved || (self.gripped && wanted < stillness.width)))
        };
        let (names, position) = (robot.gripper.joint.as_slice(), position_at(&robot.gripper, wanted));
        let failure = gripper.send(names, position, self.effort, stop, has_stalled)?.err();
        let rest = poll(stop, Duration::MAX, || {
            let (still, width) = (in_time().and_then(|()| stillness.so_far())?, self.width()?);
            let patience = if stillness.has_moved { REST } else { STALL };
            Ok(((width - wanted).abs() < TREMOR || still > patience).then_some(width))
        });
        Ok(Stroke { width: rest.map_err(|it| latch.trip(it))?.unwrap_or_default(), failure })
    }

    fn switch(&self, client: &Client<SetBool::Service>, on: bool, stop: &Stop) -> Result<()> {
        let latch = &self.devices.latch;
        stop.check()?;
        latch.check()?;
        let mut reply = client.request(&SetBool::Request { data: on });
        match poll(stop, PATIENCE, || Ok(reply.take()))? {
            Some(reply) if reply.success => poll(stop, SUCTION_DWELL, || Ok(None::<()>)).map(drop),
            Some(reply) => Err(fault(format!("{} refused: {}", client.name(), reply.message))),
            None => Err(latch.trip(fault(format!("{} does not answer", client.name())))),
        }
    }
}

/// The joint position that gives an opening.
pub fn position_at(spec: &GripperSpec, width: f64) -> f64 {
    interpolate(spec.widths.clone(), width)
}

/// The opening at a joint position.
pub fn width_at(spec: &GripperSpec, position: f64) -> f64 {
    interpolate(spec.widths.iter().map(|[width, position]| [*position, *width]).collect(), position)
}

/// Holds the table's end values beyond its ends.
fn interpolate(mut table: Vec<[f64; 2]>, x: f64) -> f64 {
    table.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let next = table.partition_point(|row| row[0] <= x);
    match (table[..next].last(), table.get(next)) {
        (Some([x0, y0]), Some([x1, y1])) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
        (Some([_, y]), None) | (None, Some([_, y])) => *y,
        (None, None) => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joint_that_grows_as_it_closes_maps_both_ways() {
        let spec = GripperSpec {
            kind: GripperKind::GripperCommand,
            controller: String::new(),
            joint: None,
            widths: vec![[0.0, 0.8], [0.05, 0.4], [0.085, 0.0]],
            effort: None,
        };
        assert!((position_at(&spec, 0.025) - 0.6).abs() < 1e-12);
        assert!((width_at(&spec, 0.6) - 0.025).abs() < 1e-12);
        assert_eq!((width_at(&spec, 0.81), width_at(&spec, -0.01)), (0.0, 0.085));
    }
}
