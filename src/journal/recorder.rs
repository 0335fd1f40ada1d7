//! Stands between the agent and its environment, and writes down what passes.

use std::{
    fs::{File, TryLockError},
    io::Write,
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{
    format::{self, Header, Record},
    logbook::{self, Entry, Logbook},
    pictures::Pictures,
    tally::Tally,
};
use crate::{
    agent::{Environment, Operator, Outcome, Verdict},
    fault,
    model::{Model, Progress, Reply, Request},
    perception::Inquiry,
    skills::{Action, Effect, RobotBackend},
    stop::Stop,
    sync::lock,
    trace::{Event, Observer, Step},
    world::{Body, ObjectId},
};

pub struct Recorder(Mutex<JournalWriter>);

struct JournalWriter {
    /// Unbuffered, so that a process that is killed loses nothing. After a failure, its cause.
    file: Result<File>,
    room: u64,
    /// With less room than this, trajectories are left out, which are most of a run and which no replay needs.
    tight: u64,
    pictures: Pictures,
    logbook: Result<Logbook>,
    tally: Tally,
}

impl Recorder {
    /// The text and the pictures may each take half of `most_bytes`.
    pub fn begin(folder: &Path, header: &Header, logbook: Logbook, most_bytes: u64) -> Result<Self> {
        let room = format::LARGEST_FILE.min(most_bytes / 2);
        let file = File::create_new(folder.join(format::FILE))?;
        // For `is_under_way`. A file system that has no locks still gets its journal.
        file.lock().ok();
        let mut writer = JournalWriter {
            file: Ok(file),
            room,
            tight: room / 10 * 9,
            logbook: Ok(logbook),
            tally: Tally::default(),
            pictures: Pictures::new(folder.to_owned(), most_bytes / 2)?,
        };
        writer.write(header);
        Ok(Self(Mutex::new(writer)))
    }

    /// Calls `run` with an environment that behaves like the one given.
    pub fn watch<T>(&self, environment: Environment, run: impl FnOnce(Environment) -> T) -> T {
        let Environment { backend, model, operator, sandbox, clock, observer, stop } = environment;
        let model = model.map(|model| Watched(model, self));
        run(Environment {
            backend: &mut Watched(backend, self),
            model: model.as_ref().map(|model| model as &dyn Model),
            operator: &mut Watched(operator, self),
            sandbox,
            clock,
            observer: &|event| {
                self.note_event(&event);
                observer(event);
            },
            stop,
        })
    }

    /// Fails if anything was lost.
    pub fn end(self, outcome: &Outcome) -> Result<()> {
        self.note(Record::Outcome(serde_json::json!(outcome)));
        let JournalWriter { file, pictures, logbook, tally, .. } =
            self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let logged =
            logbook.and_then(|mut logbook| tally.conclude(outcome).try_for_each(|it| logbook.write(it)));
        file.and(pictures.finish()).and(logged)
    }

    fn note_event(&self, event: &Event) {
        if let Event::Seen { frame, .. } = event {
            let [color, depth] = self.writer().pictures.add(frame.clone());
            self.note(Record::Frame { color, depth, intrinsics: frame.intrinsics, pose: frame.pose });
        }
        if let Event::Plan { steps } = event {
            self.note(Record::Spots(steps.iter().map(|step| step.spot).collect()));
        }
        self.writer().log(|tally| tally.after_event(event));
        if !format::is_fleeting(event) {
            self.note(Record::Event(event.clone()));
        }
    }

    fn note(&self, record: Record) {
        self.writer().write(&record);
    }

    /// Notes an answer, and passes it on.
    fn pass<T: Clone>(&self, answer: T, record: impl FnOnce(T) -> Record) -> T {
        self.note(record(answer.clone()));
        answer
    }

    fn writer(&self) -> MutexGuard<'_, JournalWriter> {
        lock(&self.0)
    }
}

/// Whether any process still writes this run's file. One that is killed loses its lock.
pub fn is_under_way(file: &Path) -> bool {
    File::open(file).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl JournalWriter {
    fn log(&mut self, entry: impl FnOnce(&mut Tally) -> Option<Entry>) {
        if let (Some(entry), Ok(logbook)) = (entry(&mut self.tally), &mut self.logbook)
            && let Err(error) = logbook.write(entry)
        {
            self.logbook = Err(error);
        }
    }

    fn write(&mut self, value: &impl Serialize) {
        let Ok(file) = &mut self.file else { return };
        let mut write = || {
            let line = serde_json::to_string(value)? + "\n";
            ensure!(line.len() as u64 <= self.room, "its record is too long");
            self.room -= line.len() as u64;
            Ok(file.write_all(line.as_bytes())?)
        };
        if let Err(error) = write() {
            self.file = Err(error);
        }
    }
}

struct Watched<'a, T>(T, &'a Recorder);

impl RobotBackend for Watched<'_, &mut dyn RobotBackend> {
    fn is_at_look_pose(&mut self) -> fault::Result<bool> {
        self.1.pass(self.0.is_at_look_pose(), Record::AtLookPose)
    }

    fn foresee(&mut self, bodies: &[Body]) {
        self.0.foresee(bodies);
    }

    fn picture(&mut self, id: ObjectId) -> Option<Vec<u8>> {
        self.0.picture(id).inspect(|_| self.1.note(Record::Crop))
    }

    fn examine(
        &mut self,
        id: ObjectId,
        inquiry: &Inquiry,
        observer: Observer,
        stop: &Stop,
    ) -> Option<String> {
        self.1.pass(self.0.examine(id, inquiry, observer, stop), Record::Examined)
    }

    fn perform(&mut self, action: &Action, observer: Observer, stop: &Stop) -> Effect {
        let time = logbook::now();
        let mut effect = self.0.perform(action, observer, stop);
        let mut writer = self.1.writer();
        writer.log(|tally| tally.after_effect(&effect));
        if writer.room < writer.tight {
            effect.trajectories.clear();
        }
        writer.write(&Record::Robot {
            operation: action.key(),
            time,
            effect: Box::new(effect.clone().into()),
        });
        effect
    }
}

impl Model for Watched<'_, &dyn Model> {
    fn may_see(&self) -> bool {
        self.0.may_see()
    }

    fn complete(
        &self,
        request: &Request,
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> fault::Result<Reply> {
        let reply = self.0.complete(request, progress, stop);
        self.1.pass(reply, |reply| Record::Model {
            request: serde_json::json!(request),
            reply: reply.map(Into::into),
        })
    }
}

impl Operator for Watched<'_, &mut dyn Operator> {
    fn ask(&mut self, question: &str, stop: &Stop) -> fault::Result<String> {
        self.1.pass(self.0.ask(question, stop), Record::Reply)
    }

    fn approve(&mut self, plan: &[Step], stop: &Stop) -> fault::Result<Verdict> {
        self.1.pass(self.0.approve(plan, stop), Record::Approval)
    }

    fn correction(&mut self, stop: &Stop) -> Option<String> {
        self.0.correction(stop).map(|words| self.1.pass(words, Record::Correction))
    }
}
