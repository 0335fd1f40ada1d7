//! A topic that is subscribed to only while it is being read.
//!
//! Images at 30 Hz and joint states at 500 Hz would keep an idle node busy.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use r2r::QosProfile;

use super::{Message, NodeHandle, lock};
use crate::fault::{FaultKind, Result};

/// How long a subscription outlasts the last read.
const LINGER: Duration = Duration::from_secs(10);

/// How long a topic is silent before its publishers are looked up again.
const SILENCE: Duration = Duration::from_millis(500);

/// What is kept of a topic's messages.
pub trait Digest: Default + Send + 'static {
    /// The topic's type.
    type Message: Message;
    /// How many messages may wait to be absorbed.
    const DEPTH: usize;
    /// Takes in the next message.
    fn absorb(&mut self, message: Self::Message);
}

/// The newest message, and when it arrived.
#[derive(Default)]
pub struct Latest<T>(pub Option<(Instant, Arc<T>)>);

impl<T: Message> Digest for Latest<T> {
    type Message = T;
    const DEPTH: usize = 1;

    fn absorb(&mut self, message: T) {
        self.0 = Some((Instant::now(), Arc::new(message)));
    }
}

/// One topic's [`Digest`].
pub struct Feed<D> {
    handle: NodeHandle,
    topic: String,
    state: Arc<Mutex<State<D>>>,
}

#[derive(Default)]
struct State<D> {
    digest: D,
    last_read: Option<Instant>,
    /// When a message last came, or publishers were last looked for.
    last_news: Option<Instant>,
    /// Whether there is a best-effort, and a reliable, subscription.
    subscribed: [bool; 2],
}

impl<D: Digest> Feed<D> {
    /// Subscribes to nothing yet.
    pub fn new(handle: &NodeHandle, topic: &str) -> Self {
        Self { handle: handle.clone(), topic: topic.to_owned(), state: Arc::default() }
    }

    /// The topic's full name.
    pub fn name(&self) -> String {
        self.handle.resolve(&self.topic)
    }

    /// Whether the graph has a publisher. Does not subscribe.
    pub fn is_published(&self) -> bool {
        !self.publishers().is_empty()
    }

    /// The nodes that publish it. Does not subscribe.
    pub fn publishers(&self) -> Vec<String> {
        self.handle.publishers(&self.topic).into_iter().map(|it| it.node).collect()
    }

    /// The type that the topic has in place of the digest's, if it has.
    pub fn other_kind(&self) -> Option<String> {
        let kinds = self.handle.publishers(&self.topic).into_iter().map(|it| it.kind);
        kinds.reduce(|a, b| if Self::takes(&a) { a } else { b }).filter(|kind| !Self::takes(kind))
    }

    fn takes(kind: &str) -> bool {
        std::any::type_name::<D::Message>().ends_with(&kind.replace('/', "::"))
    }

    /// Looks at what has arrived so far, which at first is nothing.
    pub fn read<T>(&self, look: impl FnOnce(&D) -> T) -> Result<T> {
        let mut state = lock(&self.state);
        let now = Instant::now();
        state.last_read = Some(now);
        let value = look(&state.digest);
        if state.last_news.is_none_or(|last| now - last > SILENCE) {
            state.last_news = Some(now);
            drop(state);
            self.subscribe().map_err(|error| FaultKind::Hardware.because(format!("{error:#}")))?;
        }
        Ok(value)
    }

    /// Best effort hears any publisher but loses large messages, so it is only the second choice.
    fn subscribe(&self) -> anyhow::Result<()> {
        let mut publishers = self.handle.publishers(&self.topic);
        publishers.retain(|it| Self::takes(&it.kind));
        let reliable = publishers.iter().all(|it| it.is_reliable);
        let kind = usize::from(reliable);
        if publishers.is_empty() || std::mem::replace(&mut lock(&self.state).subscribed[kind], true) {
            return Ok(());
        }
        let qos = if reliable { QosProfile::default() } else { QosProfile::sensor_data() };
        let state = self.state.clone();
        self.handle.subscribe(&self.topic, qos.keep_last(D::DEPTH), move |message| {
            let mut state = lock(&state);
            if state.last_read.is_some_and(|read| read.elapsed() < LINGER) {
                state.last_news = Some(Instant::now());
                state.digest.absorb(message);
                return ControlFlow::Continue(());
            }
            state.subscribed[kind] = false;
            state.digest = D::default();
            state.last_news = None;
            ControlFlow::Break(())
        })
    }
}
