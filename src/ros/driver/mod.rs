//! `coc driver`: a simulator served as a standard ROS 2 arm, gripper and camera.

mod controllers;
mod faults;
mod objects;

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Result, ensure};
use r2r::{
    Clock, LogSeverity, QosProfile,
    builtin_interfaces::msg::Time,
    rosgraph_msgs,
    sensor_msgs::msg::{CameraInfo, Image},
    std_msgs::msg::Header,
    std_srvs::srv::Trigger,
};

use self::{
    controllers::{Controller, Work},
    faults::{Faults, Injected},
};
use super::{
    convert,
    graph::{NodeHandle, Publisher},
    settings,
    shutdown::Shutdown,
    skeleton::Skeleton,
};
use crate::{
    setup::Settings,
    sim::{OPTICAL_FRAME, Simulator},
    stop::Stop,
    world::robot::CameraSpec,
};

/// Between two joint states.
const STATE_PERIOD: Duration = Duration::from_millis(20);

/// Between two images, not counting the time to render one.
const IMAGE_PERIOD: Duration = Duration::from_millis(150);

/// Serves the simulator until SIGINT or SIGTERM. It keeps to real time unless the parameter
/// `realtime` is false.
pub fn run_driver(settings: Settings) -> Result<()> {
    let mut shutdown = Shutdown::listen()?;
    let handle = NodeHandle::open("coc_driver")?;
    let served = serve(&handle, Settings { realtime: true, ..settings }, &mut shutdown);
    handle.close();
    served
}

fn serve(handle: &NodeHandle, settings: Settings, shutdown: &mut Shutdown) -> Result<()> {
    let (settings, use_sim_time) = settings::read(handle, &settings, settings::OF_DRIVER)?;
    let simulator = settings.simulator()?;
    settings::serve(handle, &settings, use_sim_time, settings::OF_DRIVER, None)?;
    let robot = simulator.robot();
    let stamp = |simulated: f64| match use_sim_time {
        true => Clock::to_builtin_time(&Duration::from_secs_f64(simulated)),
        false => handle.stamp(),
    };

    let skeleton = Skeleton::new(handle, robot)?;
    let clock = handle.publisher("/clock", QosProfile::default().keep_last(1))?;
    let camera = CameraTopics::new(handle, &robot.camera)?;
    let faults = Faults::serve(handle)?;
    let (work, inbox) = mpsc::channel();
    let (arm, gripper) = (Controller::new(&work), Controller::new(&work));
    arm.serve_arm(handle, &robot.arm.controller, skeleton.joint_names(), &faults)?;
    gripper.serve_gripper(handle, &robot.gripper)?;
    objects::serve(handle, &simulator)?;
    let witness = simulator.clone();
    handle.serve::<Trigger::Service>("~/truth", move |_| Trigger::Response {
        success: true,
        message: serde_json::to_string(&witness.truth()).unwrap_or_default(),
    })?;
    handle.log(
        LogSeverity::Info,
        format!("serving a simulated arm on {}", handle.resolve(&robot.arm.controller)),
    );

    let (end, layout) = (Stop::default(), simulator.truth());
    thread::scope(|scope| {
        let threads = [
            scope.spawn(|| drive(&simulator, settings.realtime, inbox, &end)),
            scope.spawn(|| camera.film(&simulator, &faults, &stamp, &end)),
        ];
        let served = shutdown.wait(handle, STATE_PERIOD, &end, || {
            simulator.check()?;
            ensure!(!threads.iter().any(|thread| thread.is_finished()), "the simulator has died");
            if faults.has(Injected::AbortGoals) {
                arm.halt();
            }
            if faults.has(Injected::JamGripper) {
                gripper.halt();
            }
            if faults.has(Injected::DropLoad)
                && let Some(held) = simulator.truth().iter().position(|it| it.support == "gripper")
            {
                simulator.disturb(held, layout[held].position);
            }
            let state = simulator.state();
            let now = stamp(state.time);
            clock.publish(&rosgraph_msgs::msg::Clock { clock: now.clone() });
            if !faults.has(Injected::SilenceJointStates) {
                skeleton.publish_joints(now.clone(), &state);
            }
            if !faults.has(Injected::SilenceTf) {
                skeleton.publish_links(now, &state);
            }
            Ok(())
        });
        end.raise();
        arm.halt();
        gripper.halt();
        served
    })
}

/// Makes one move after another, and lets time pass between them.
fn drive(simulator: &Simulator, realtime: bool, inbox: mpsc::Receiver<Work>, end: &Stop) {
    // In real time, idling takes its time by itself.
    let wait = if realtime { Duration::ZERO } else { STATE_PERIOD };
    let mut hardware = simulator.hardware();
    while !end.is_raised() {
        match inbox.recv_timeout(wait) {
            Ok(work) => work(&mut hardware),
            Err(RecvTimeoutError::Timeout) => simulator.idle(STATE_PERIOD.as_secs_f64()),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

struct CameraTopics {
    color: Publisher<Image>,
    depth: Publisher<Image>,
    info: Publisher<CameraInfo>,
}

impl CameraTopics {
    /// Reliable publishers suit subscribers of both kinds.
    fn new(handle: &NodeHandle, spec: &CameraSpec) -> Result<Self> {
        let qos = QosProfile::default().keep_last(2);
        Ok(Self {
            color: handle.publisher(&spec.color, qos.clone())?,
            depth: handle.publisher(&spec.depth, qos.clone())?,
            info: handle.publisher(&spec.info, qos)?,
        })
    }

    /// Renders only while somebody subscribes.
    fn film(
        &self,
        simulator: &Simulator,
        faults: &Faults,
        stamp: &(impl Fn(f64) -> Time + Sync),
        end: &Stop,
    ) {
        let mut camera = simulator.hardware().camera;
        while !end.is_raised() {
            let is_watched = self.color.is_heard() || self.depth.is_heard() || self.info.is_heard();
            // Stamped before it is taken, so that an image is never older than it claims.
            let header = Header { stamp: stamp(simulator.state().time), frame_id: OPTICAL_FRAME.into() };
            if is_watched
                && !faults.has(Injected::SilenceCamera)
                && let Ok(frame) = camera.capture(end)
            {
                self.info.publish(&convert::camera_info(header.clone(), &frame.intrinsics));
                self.color.publish(&convert::color_image(header.clone(), &frame.intrinsics, &frame.color));
                self.depth.publish(&convert::depth_image(header, &frame.intrinsics, &frame.depth));
            }
            thread::sleep(IMAGE_PERIOD);
        }
    }
}
