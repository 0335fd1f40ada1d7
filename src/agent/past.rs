//! The stretches that a task has behind it, and an understudy: a second child that is told only those.
//!
//! It takes over from a child that was misled, so the arm does not wait while a whole shift is run again.

use std::{
    fs::File,
    io::{BufReader, Read, Write},
    os::fd::AsRawFd,
    sync::mpsc,
    thread::{self, JoinHandle},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::{
    fault::{Fault, FaultKind, Result},
    sandbox::{Job, ProgramEvent, Request, Sandbox, Session, Value},
    stop::Stop,
};

pub(super) struct Past {
    sandbox: Sandbox,
    job: Job,
    /// A shift's stretches would fill the memory.
    file: File,
    understudy: Understudy,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stretch {
    /// The program's clock as it began.
    pub elapsed: f64,
    pub exchanges: Vec<(Request, Result<Value>)>,
}

struct Understudy {
    stretches: mpsc::Sender<Stretch>,
    thread: JoinHandle<Result<Session>>,
    dismissal: Dismissal,
}

/// Ends an understudy's work when it is dropped.
struct Dismissal(Stop);

impl Past {
    pub fn new(sandbox: &Sandbox, job: &Job) -> Result<Self> {
        let file = tempfile::tempfile().map_err(lost)?;
        Ok(Self {
            understudy: Understudy::start(sandbox, job, &file)?,
            sandbox: sandbox.clone(),
            job: job.clone(),
            file,
        })
    }

    pub fn add(&mut self, stretch: Stretch) -> Result<()> {
        self.file.write_all(&serde_json::to_vec(&stretch).map_err(lost)?).map_err(lost)?;
        // One that has failed says so when it is needed.
        self.understudy.stretches.send(stretch).ok();
        Ok(())
    }

    /// A child that has been told every stretch. The next understudy catches up meanwhile.
    pub fn take_session(&mut self, stop: &Stop) -> Result<Session> {
        let next = Understudy::start(&self.sandbox, &self.job, &self.file)?;
        let Understudy { stretches, thread, dismissal: _dismissal } =
            std::mem::replace(&mut self.understudy, next);
        drop(stretches);
        while !thread.is_finished() {
            stop.check()?;
            thread::sleep(Duration::from_millis(1));
        }
        thread.join().map_err(|_| lost("its thread has died"))?
    }
}

impl Understudy {
    fn start(sandbox: &Sandbox, job: &Job, past: &File) -> Result<Self> {
        let (mut session, stop, (stretches, later)) =
            (sandbox.start(job)?, Stop::default(), mpsc::channel::<Stretch>());
        // Opened again, for a place in it of its own.
        let earlier = File::open(format!("/proc/self/fd/{}", past.as_raw_fd())).map_err(lost)?;
        let (earlier, dismissal) =
            (earlier.take(past.metadata().map_err(lost)?.len()), Dismissal(stop.clone()));
        let follow = move || {
            let earlier =
                serde_json::Deserializer::from_reader(BufReader::new(earlier)).into_iter::<Stretch>();
            for stretch in earlier.chain(later.into_iter().map(Ok)) {
                stretch.map_err(lost)?.feed(&mut session, &stop)?;
            }
            Ok(session)
        };
        Ok(Self {
            stretches,
            thread: thread::Builder::new().name("understudy".into()).spawn(follow).map_err(lost)?,
            dismissal,
        })
    }
}

impl Drop for Dismissal {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Stretch {
    pub fn feed(self, session: &mut Session, stop: &Stop) -> Result<()> {
        session.renew(self.elapsed);
        self.exchanges.into_iter().try_for_each(|(request, reply)| {
            expect(&request, || session.next(stop))?;
            session.reply(reply)
        })
    }
}

/// Runs on to the next request, which must be this one.
pub(super) fn expect(logged: &Request, mut next: impl FnMut() -> Result<ProgramEvent>) -> Result<()> {
    loop {
        match next()? {
            ProgramEvent::Ran { .. } | ProgramEvent::Printed { .. } => {}
            ProgramEvent::Request { request, .. } if request == *logged => return Ok(()),
            _ => {
                return Err(FaultKind::Program
                    .because("the program took another path when it was resumed, so it cannot go on"));
            }
        }
    }
}

fn lost(error: impl std::fmt::Display) -> Fault {
    FaultKind::Limit.because(format!("cannot keep the program's past: {error}"))
}
