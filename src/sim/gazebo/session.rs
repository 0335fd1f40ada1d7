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
    transport::Transport,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    sim::record::VideoRecorder,
    stop::Stop,
    sync::lock,
};

const POLL: Duration = Duration::from_millis(4);
/// A server that says nothing for this long is taken for dead. A paused one still talks.
const SILENCE: Duration = Duration::from_secs(8);

pub struct Session {
    pub transport: Arc<Transport>,
    server: Option<Mutex<Server>>,
    recorder: Option<VideoRecorder>,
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
    pub fn new(
        transport: Transport,
        server: Option<Server>,
        recorder: Option<VideoRecorder>,
        realtime: bool,
    ) -> Self {
        let (transport, (waiting, signs)) = (Arc::new(transport), mpsc::sync_channel(1));
        if !realtime {
            let transport = transport.clone();
            thread::spawn(move || pace(&transport, &signs));
        }
        Self { transport, server: server.map(Mutex::new), recorder, opened: Instant::now(), waiting }
    }

    /// The newest, however old.
    pub fn reading(&self) -> Reading {
        Reading(self.transport.newest(names::JOINTS).unwrap_or_default())
    }

    /// Fails if the server is gone or hangs.
    pub fn check(&self) -> Result<()> {
        let obituary = || lock(self.server.as_ref()?).obituary();
        if self.transport.is_cut() && obituary().is_none() {
            // Its sockets close a moment before its exit status can be had.
            thread::sleep(50 * POLL);
            return Err(FaultKind::Hardware.because(obituary().unwrap_or("Gazebo has ended".into())));
        }
        if let Some(obituary) = obituary() {
            return Err(FaultKind::Hardware.because(obituary));
        }
        match self.transport.last_heard() {
            Some(heard) if heard.elapsed() > SILENCE => Err(self.fault("Gazebo has stopped answering")),
            None if self.server.is_none() && self.opened.elapsed() > SILENCE / 2 => Err(self.fault(
                "no Gazebo answers in that partition; it must run the world that `coc world` writes, with GZ_IP=127.0.0.1",
            )),
            // It publishes its joints even while paused, but not while its renderer hangs.
            _ if self.transport.last_message().is_some_and(|last| last.elapsed() > PATIENCE) => Err(self.fault("Gazebo is stuck")),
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
            && let Some(image) = self.transport.newest::<Image>(names::FILM)
        {
            recorder.offer(image.header.seconds(), || image.data.to_vec());
        }
    }
}

/// Runs the world flat out while anything waits on it. Otherwise it crawls, which leaves the
/// processor to the model.
fn pace(transport: &Transport, signs: &mpsc::Receiver<()>) {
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
            transport.publish(names::HURRY, &Boolean { data: is_hurried });
        }
    }
}
