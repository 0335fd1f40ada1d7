//! Makes a move with the camera watching, and pauses it while something is in the way.

use nalgebra::Point3;

use super::plan::{Move, Planning};
use crate::{
    fault::{FaultKind, Result},
    hardware::Camera,
    motion::{Gate, Monitor, Planner},
    stop::Stop,
    trace::{Event, Observer},
};

/// The seconds between two frames, on the arm's clock.
const PERIOD: f64 = 0.1;
/// A frame may show the arm this many seconds further on than it was reported.
const LAG: f64 = 0.15;

pub(super) struct MonitoredArm<'a> {
    pub planner: &'a Planner,
    pub gate: &'a mut Gate,
    pub camera: &'a mut dyn Camera,
    /// How long a pause may last, in seconds.
    pub patience: f64,
}

impl MonitoredArm<'_> {
    pub fn execute(&mut self, planned: &Move, observer: Observer, stop: &Stop) -> Result<()> {
        let (mut planned, mut paused) = (planned.clone(), 0.0);
        loop {
            let tool = self.gate.tool()?;
            let monitor = Monitor::new(self.planner, self.gate.state(), tool, &planned.trajectory);
            let Some(mut at) = self.follow(&planned, &monitor, stop)? else { return Ok(()) };
            let obstacle = |at: Point3<f64>| format!("something is in the way at ({:.2}, {:.2})", at.x, at.y);
            observer(Event::Warning { text: format!("paused: {}", obstacle(at)) });
            loop {
                if paused >= self.patience {
                    return Err(FaultKind::Perception.because(format!("{}, and has not left", obstacle(at))));
                }
                self.gate.wait(PERIOD, stop)?;
                paused += PERIOD;
                match monitor.intruder(&self.camera.capture(stop)?, &self.gate.joints()?, 0.0) {
                    Some(still) => at = still,
                    None => break,
                }
            }
            let (joints, opening) = (self.gate.joints()?, self.gate.tool()?.opening);
            planned =
                Planning::new(self.planner, self.gate.state().clone(), joints, opening).resume(&planned)?;
        }
    }

    /// Where the obstacle is, if one halted the move.
    fn follow(&mut self, planned: &Move, monitor: &Monitor, stop: &Stop) -> Result<Option<Point3<f64>>> {
        let (pause, mut due, mut seen) = (stop.child(), 0.0, Ok(None));
        let mut tick = |time: f64, joints: &[f64]| {
            if time >= due && !pause.is_raised() {
                due = time + PERIOD;
                seen = self.camera.capture(stop).map(|frame| monitor.intruder(&frame, joints, LAG));
                if seen != Ok(None) {
                    pause.raise();
                }
            }
        };
        match self.gate.execute(&planned.trajectory, planned.contact, &mut tick, &pause) {
            Err(fault) if fault.kind == FaultKind::Stopped && !stop.is_raised() && pause.is_raised() => seen,
            followed => followed.map(|()| None),
        }
    }
}
