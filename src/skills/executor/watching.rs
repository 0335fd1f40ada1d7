//! Makes a move with the camera watching, and pauses it while something is in the way.

use nalgebra::Point3;

use super::Executor;
use crate::{
    fault::{Fault, FaultKind, Result},
    hardware::{Camera, Trajectory},
    motion::{Contact, Exposure, Gate, Monitor},
    skills::plan::{Manner, Move},
    stop::Stop,
    trace::{Event, Observer},
};

/// The seconds between two frames, on the arm's clock.
const PERIOD: f64 = 0.1;
/// A frame and a joint state that arrive together may be this many seconds apart.
const LAG: f64 = 0.15;
/// Frames have stopped coming once the newest is this old, and the camera is at fault after this long a pause.
const STALE: f64 = 2.0;
const LOST: f64 = 5.0;
/// What is pushed or poured stays this near to the tool, in metres.
const WORKING_RADIUS: f64 = 0.15;

enum Hindrance {
    Intruder(Vec<Point3<f64>>),
    NoFrames,
}

impl std::fmt::Display for Hindrance {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Intruder(points) => {
                let at = points[points.len() / 2];
                write!(formatter, "something is in the way at ({:.2}, {:.2}, {:.2})", at.x, at.y, at.z)
            }
            Self::NoFrames => write!(formatter, "no depth frames come from the camera"),
        }
    }
}

impl Executor {
    /// Makes a move, and watches the ways of the `later` ones too. If it has been paused for `patience` seconds
    /// in all, it gives up and tells why.
    pub(super) fn follow_watching(
        &mut self,
        planned: &Move,
        later: &[&Move],
        mut patience: f64,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<Fault>> {
        let Self { planner, gate, camera, background, .. } = self;
        let mut trajectory = planned.trajectory.clone();
        loop {
            let route = [(&trajectory, gate.tool()?)].into_iter();
            let route = route.chain(later.iter().map(|it| (&it.trajectory, it.tool.clone())));
            let mut monitor = Monitor::new(planner, &gate.state().world, route);
            monitor.background = background.as_deref();
            monitor.working_radius = if planned.manner == Manner::Working { WORKING_RADIUS } else { 0.0 };

            let mut watch = Watch { monitor, gate, camera: &mut **camera, stop };
            let Some(hindrance) = watch.follow(&trajectory, planned.contact)? else { return Ok(None) };
            observer(Event::Warning { text: format!("paused: {hindrance}") });
            if let Some(hindrance) = watch.wait_out(hindrance, &mut patience)? {
                return Ok(Some(
                    FaultKind::Perception.because(format!("the pause lasted too long: {hindrance}")),
                ));
            }
            observer(Event::Warning { text: "going on: the way is clear".into() });
            trajectory = planner.rest_of(&trajectory, &gate.joints()?);
        }
    }
}

struct Watch<'a> {
    monitor: Monitor<'a>,
    gate: &'a mut Gate,
    camera: &'a mut dyn Camera,
    stop: &'a Stop,
}

impl Watch<'_> {
    /// Tells what halted the move, if anything did.
    fn follow(&mut self, trajectory: &Trajectory, contact: Contact) -> Result<Option<Hindrance>> {
        let (pause, began) = (self.stop.child(), self.gate.time());
        let (mut hindrance, mut newest, mut track) = (None, 0.0, Vec::<(f64, Vec<f64>)>::new());
        let mut tick = |time: f64, now: &[f64]| {
            if hindrance.is_some() || track.last().is_some_and(|(last, _)| time < last + PERIOD) {
                return;
            }
            track.push((time, now.to_vec()));
            if let Some((taken, frame)) = self.camera.glimpse(self.stop) {
                newest = taken - began;
                let (_, earliest) =
                    track.iter().rfind(|(time, _)| *time <= newest - LAG).unwrap_or(&track[0]);
                let exposure = Exposure { earliest, now, lead: LAG + (newest - time).max(0.0) };
                // A frame from before the move shows the tool as it was then.
                let intruder = (newest >= 0.0).then(|| self.monitor.intruder(&frame, &exposure));
                hindrance = intruder.flatten().map(Hindrance::Intruder);
            }
            hindrance = hindrance.take().or((time - newest > STALE).then_some(Hindrance::NoFrames));
            hindrance.iter().for_each(|_| pause.raise());
        };
        match self.gate.execute(trajectory, contact, &mut tick, &pause) {
            Err(fault) if fault.kind == FaultKind::Stopped && hindrance.is_some() => {
                self.stop.check().map(|()| hindrance)
            }
            followed => followed.map(|()| None),
        }
    }

    /// Waits for a frame that shows the arm at rest and the way clear. Tells what is left when patience runs out.
    fn wait_out(&mut self, mut hindrance: Hindrance, patience: &mut f64) -> Result<Option<Hindrance>> {
        let (mut joints, mut halted) = (self.gate.joints()?, self.gate.time());
        let (mut newest, end) = (halted, halted + *patience);
        while self.gate.time() < end {
            self.gate.wait(PERIOD, self.stop)?;
            *patience = end - self.gate.time();
            if !self.gate.is_at(&joints)? {
                (joints, halted) = (self.gate.joints()?, self.gate.time());
            }
            let glimpse = self.camera.glimpse(self.stop).filter(|(taken, _)| *taken > halted.max(newest));
            let (taken, frame) = match glimpse {
                Some(glimpse) => glimpse,
                // This fails with the cause.
                None if self.gate.time() > end.min(newest + LOST) => {
                    (self.gate.time(), self.camera.capture(self.stop)?)
                }
                None => continue,
            };
            newest = taken;
            let intruder =
                self.monitor.intruder(&frame, &Exposure { earliest: &joints, now: &joints, lead: 0.0 });
            match &hindrance {
                Hindrance::Intruder(points) if !Monitor::has_left(points, &frame) => {}
                _ => match intruder {
                    Some(points) => hindrance = Hindrance::Intruder(points),
                    None => return Ok(None),
                },
            }
        }
        Ok(Some(hindrance))
    }
}
