//! The connection to one Gazebo world, and waiting by its clock.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    PATIENCE,
    messages::{Axis, Boolean, Image, Model},
    names,
    server::Server,
    transport::Link,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    sim::record::Recorder,
    stop::Stop,
    sync::lock,
};

const POLL: Duration = Duration::from_millis(4);
/// A server that says nothing for this long is taken for dead. A paused one still talks.
const SILENCE: Duration = Duration::from_secs(8);

pub struct Session {
    pub link: Arc<Link>,
    server: Option<Mutex<Server>>,
    recorder: Option<Recorder>,
    opened: Instant,
    /// Tells [`pace`] that something is waiting. In real time, nobody listens.
    waiting: mpsc::SyncSender<()>,
}

/// The robot's joints at one instant.
pub struct Reading(Model);

impl Reading {
    pub fn time(&self) -> f64 {
        self.0.header.seconds()
    }

    pub fn joint(&self, name: &str) -> Option<Axis> {
        self.0.joints.iter().find(|joint| joint.name == name).map(|joint| joint.axis)
    }
}

impl Session {
    pub fn new(link: Link, server: Option<Server>, recorder: Option<Recorder>, realtime: bool) -> Self {
        let (link, (waiting, signs)) = (Arc::new(link), mpsc::sync_channel(1));
        if !realtime {
            let link = link.clone();
            thread::spawn(move || pace(&link, &signs));
        }
        Self { link, server: server.map(Mutex::new), recorder, opened: Instant::now(), waiting }
    }

    /// The newest, however old.
    pub fn reading(&self) -> Reading {
        Reading(self.link.newest(names::JOINTS).unwrap_or_default())
    }

    /// Fails if the server is gone or hangs.
    pub fn check(&self) -> Result<()> {
        let obituary = || lock(self.server.as_ref()?).obituary();
        if self.link.is_cut() && obituary().is_none() {
            // Its sockets close a moment before its exit status can be had.
            thread::sleep(50 * POLL);
            return Err(FaultKind::Hardware.because(obituary().unwrap_or("Gazebo has ended".into())));
        }
        if let Some(obituary) = obituary() {
            return Err(FaultKind::Hardware.because(obituary));
        }
        match self.link.last_heard() {
            Some(heard) if heard.elapsed() > SILENCE => Err(self.fault("Gazebo has stopped answering")),
            None if self.server.is_none() && self.opened.elapsed() > SILENCE / 2 => Err(self.fault(
                "no Gazebo answers in that partition; it must run the world that `coc world` writes, with GZ_IP=127.0.0.1",
            )),
            // It publishes its joints even while paused, but not while its renderer hangs.
            _ if self.link.last_message().is_some_and(|last| last.elapsed() > PATIENCE) => Err(self.fault("Gazebo is stuck")),
            _ => Ok(()),
        }
    }

    /// A hardware fault, with what the server had to say.
    pub fn fault(&self, message: &str) -> Fault {
        let server = self.server.as_ref().map(lock);
        FaultKind::Hardware
            .because(format!("{message}{}", server.map(|server| server.complaint()).unwrap_or_default()))
    }

    /// Waits until `outcome` gives one. It is shown each new reading, and the simulated seconds so far,
    /// which stand still while Gazebo is paused.
    pub fn wait<T>(&self, stop: &Stop, mut outcome: impl FnMut(&Reading, f64) -> Option<T>) -> Result<T> {
        let began = self.reading().time();
        loop {
            stop.check()?;
            self.check()?;
            self.waiting.try_send(()).ok();
            self.film();
            let reading = self.reading();
            if reading.time() < began {
                return Err(FaultKind::Hardware.because("Gazebo's world was reset"));
            }
            if let Some(outcome) = outcome(&reading, reading.time() - began) {
                return Ok(outcome);
            }
            thread::sleep(POLL);
        }
    }

    fn film(&self) {
        if let Some(recorder) = &self.recorder
            && let Some(image) = self.link.newest::<Image>(names::FILM)
        {
            recorder.offer(image.header.seconds(), || image.data.to_vec());
        }
    }
}

/// Runs the world flat out while anything waits on it. Otherwise it crawls, which leaves the
/// processor to the model.
fn pace(link: &Link, signs: &mpsc::Receiver<()>) {
    const LULL: Duration = Duration::from_millis(300);
    let (mut was_hurried, mut told) = (false, Instant::now());
    loop {
        let is_hurried = match signs.recv_timeout(LULL) {
            Err(RecvTimeoutError::Disconnected) => return,
            sign => sign.is_ok(),
        };
        // Of two requests within one step Gazebo keeps only one, so each is repeated.
        if is_hurried != was_hurried || told.elapsed() > LULL {
            (was_hurried, told) = (is_hurried, Instant::now());
            link.publish(names::HURRY, &Boolean { data: is_hurried });
        }
    }
}
