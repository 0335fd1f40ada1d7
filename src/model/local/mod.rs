//! A model in this process. llama.cpp cannot be interrupted within a call, so it lives on a thread of its
//! own, and a stopped request simply leaves that thread behind to wind down.

mod adapter;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
mod engine;
pub mod exit;
mod generate;
mod memory;
mod prompt;
mod sampler;
mod saved;
#[cfg(test)]
mod tests;
mod threads;

use std::{
    env,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use self::{
    adapter::Adapter,
    engine::Engine,
    threads::{MOST_THREADS, Threads},
};
use super::{
    Model, Options, Progress, Reply, Request, fault,
    hub::{self, Hub, Published, Watch},
};
use crate::{fault::Result, stop::Stop};

/// How often a waiting request looks at its stop.
const GLANCE: Duration = Duration::from_millis(5);

/// The handle of the model's thread, which serves requests in turn and ends when this is dropped.
pub struct Local {
    requests: Sender<PendingRequest>,
}

enum Weights {
    File(PathBuf),
    Published(Hub, &'static Published),
}

struct Settings {
    /// Holds `models` and `preambles`.
    home: PathBuf,
    seed: u32,
    /// `None` follows the free cores.
    threads: Option<u16>,
    adapter: Adapter,
}

struct PendingRequest {
    request: Request,
    stop: Stop,
    events: Sender<Event>,
}

enum Event {
    Text(String),
    Preparing { task: String, done: u64, total: u64 },
    Finished(Result<Reply>),
}

impl Local {
    pub fn published(options: &Options) -> Result<Self> {
        let model = Published::named(options.name.as_deref())?;
        let adapter = Adapter::chosen(model.name == Published::named(None)?.name);
        Self::start(Weights::Published(Hub::from_environment()?, model), Settings::new(options, adapter)?)
    }

    pub fn file(path: &Path, options: &Options) -> Result<Self> {
        let mut magic = Vec::new();
        File::open(path)
            .and_then(|file| file.take(4).read_to_end(&mut magic))
            .map_err(|error| fault(format!("cannot read the model {}: {error}", path.display())))?;
        if magic != b"GGUF" {
            return Err(fault(format!("{} is not a GGUF file", path.display())));
        }
        Self::start(Weights::File(path.into()), Settings::new(options, Adapter::chosen(false))?)
    }

    fn start(weights: Weights, settings: Settings) -> Result<Self> {
        let (requests, queue) = mpsc::channel();
        // llama.cpp recurses on grammars and on words, so it gets more stack than Rust's default.
        let builder = thread::Builder::new().name("model".into()).stack_size(64 << 20);
        builder
            .spawn(move || serve(&weights, &settings, &queue))
            .map_err(|error| fault(format!("cannot start the model's thread: {error}")))?;
        Ok(Self { requests })
    }
}

impl Model for Local {
    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply> {
        let (events, replies) = mpsc::channel();
        // If the thread has died, the request is dropped, and `replies` says so.
        let _ = self.requests.send(PendingRequest { request: request.clone(), stop: stop.clone(), events });
        loop {
            let event = replies.recv_timeout(GLANCE);
            stop.check()?;
            match event {
                Ok(Event::Text(text)) => progress(Progress::Text(&text)),
                Ok(Event::Preparing { task, done, total }) => {
                    progress(Progress::Preparing { task: &task, done, total });
                }
                Ok(Event::Finished(result)) => return result,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(fault("the local model has crashed")),
            }
        }
    }
}

impl Settings {
    fn new(options: &Options, adapter: Adapter) -> Result<Self> {
        let threads = env::var_os("COC_THREADS").filter(|value| !value.is_empty()).map(|text| {
            let count =
                text.to_string_lossy().parse().ok().filter(|count| (1..=MOST_THREADS).contains(count));
            count.ok_or_else(|| fault(format!("COC_THREADS must be from 1 to {MOST_THREADS}, not {text:?}")))
        });
        Ok(Self { home: hub::home()?, seed: options.short_seed(), threads: threads.transpose()?, adapter })
    }
}

impl PendingRequest {
    /// Runs `work`, passing on its progress.
    fn watch<T>(&self, work: impl FnOnce(&mut Watch) -> Result<T>) -> Result<T> {
        self.stop.check()?;
        let mut progress = |progress: Progress| {
            self.send(match progress {
                Progress::Text(text) => Event::Text(text.into()),
                Progress::Preparing { task, done, total } => {
                    Event::Preparing { task: task.into(), done, total }
                }
            });
        };
        work(&mut Watch { progress: &mut progress, stop: &self.stop })
    }

    fn send(&self, event: Event) {
        // Nobody listens after a stop.
        let _ = self.events.send(event);
    }
}

/// A load that fails is tried again for the next request, since the network or the disk may have recovered.
fn serve(weights: &Weights, settings: &Settings, queue: &Receiver<PendingRequest>) {
    threads::give_way();
    for first in queue {
        if let Err(fault) = load_and_serve(weights, settings, &first, queue) {
            first.send(Event::Finished(Err(fault)));
        }
    }
}

fn load_and_serve(
    weights: &Weights,
    settings: &Settings,
    first: &PendingRequest,
    queue: &Receiver<PendingRequest>,
) -> Result<()> {
    backend::check_processor()?;
    let path = first.watch(|watch| match weights {
        Weights::File(path) => Ok(path.clone()),
        Weights::Published(hub, model) => hub.provide(model, &settings.home.join("models"), watch),
    })?;
    let mut busy = exit::Busy::begin();
    // Made first, so that the time of loading shows how busy the machine is.
    let threads = Threads::new(settings.threads);
    let mut model = first.watch(|watch| engine::load(&path, watch))?;
    let adapter = settings.adapter.load(&mut model)?;
    let mut engine = Engine::new(&model, adapter, &path, &settings.home, settings.seed, threads)?;
    let mut answer = |pending: &PendingRequest| {
        Event::Finished(pending.watch(|watch| engine.answer(&pending.request, watch)))
    };
    first.send(answer(first));
    while let Ok(pending) = busy.rest(|| queue.recv()) {
        pending.send(answer(&pending));
    }
    Ok(())
}
