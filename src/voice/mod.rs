//! The way in and out by voice.

mod audio;
#[cfg(feature = "sound")]
mod devices;
mod listener;
mod meaning;
mod recording;
mod segmenter;
mod speaker;
mod stream;
mod summary;

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use anyhow::Result;

pub use self::{
    audio::read_audio, listener::Listener, meaning::means_stop, recording::dictate, stream::Inlet,
};
use self::{
    meaning::{Context, Meaning, meaning},
    speaker::Speaker,
};
use crate::{
    agent::{Order, Status, Task, Verdict},
    dispatch::{Dispatcher, Notification, Prompt, PromptKind, Response, Submission},
    fault::{self, FaultKind},
    model::Transcript,
    setup::Settings,
    stop::Stop,
    sync::lock,
    trace::Event,
};

/// How long after the wake word, or the push to talk, a command may begin.
const ATTENTION: Duration = Duration::from_secs(10);
/// People begin to speak as they push.
const HEAD_START: Duration = Duration::from_millis(500);

/// Hears and speaks for one dispatcher.
pub struct Voice {
    dispatcher: Arc<Dispatcher>,
    listener: Listener,
    speaker: Arc<Speaker>,
    settings: Settings,
    end: Stop,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    attended: Option<Instant>,
    stopped: Option<Instant>,
    replies: Vec<String>,
    is_dry_run: bool,
}

impl Voice {
    /// Speaks the dispatcher's news from now on. It returns once the transcriber is ready, and has no source yet.
    pub fn new(dispatcher: &Arc<Dispatcher>, settings: &Settings, end: &Stop) -> Result<Arc<Self>> {
        let listener = Listener::new(dispatcher, settings)?;
        listener.prepare(dispatcher, end)?;
        let name = settings.speaker.clone().or(settings.language.clone()).unwrap_or_else(|| "en".into());
        let warned = dispatcher.clone();
        let speaker = Speaker::new((name != "none").then_some(name), move |text| {
            warned.announce(Event::Warning { text })
        });
        let (dispatcher, settings, end) = (dispatcher.clone(), settings.clone(), end.clone());
        let voice = Arc::new(Self { dispatcher, listener, speaker, settings, end, state: Mutex::default() });
        let watcher = voice.clone();
        voice.dispatcher.watch(move |notification| watcher.relate(notification));
        Ok(voice)
    }

    /// Listens to the microphone of the settings. If that is lost, so is the spoken stop, and the arm halts.
    #[cfg(feature = "sound")]
    pub fn listen_to_microphone(self: &Arc<Self>) -> Result<()> {
        let (dispatcher, end) = (self.dispatcher.clone(), self.end.clone());
        let lost = move |cause| {
            dispatcher.stop();
            dispatcher.announce(Event::Warning { text: format!("the microphone is lost: {cause}") });
        };
        let stream = devices::record(self.settings.microphone.as_deref(), |rate| self.listen(rate), lost)?;
        std::thread::spawn(move || {
            futures::executor::block_on(end.raised());
            drop(stream);
        });
        Ok(())
    }

    /// Fails, since this build has no sound.
    #[cfg(not(feature = "sound"))]
    pub fn listen_to_microphone(self: &Arc<Self>) -> Result<()> {
        anyhow::bail!("this build lacks the `sound` feature, and so has no microphone")
    }

    /// Sets the replies that the next command is given, and whether commands are only rehearsed.
    pub fn arrange(&self, replies: Vec<String>, is_dry_run: bool) {
        let mut state = lock(&self.state);
        (state.replies, state.is_dry_run) = (replies, is_dry_run);
    }

    /// Takes the next words as a command, without the wake word.
    pub fn attend(&self) {
        self.attend_from(Instant::now());
    }

    fn attend_from(&self, moment: Instant) {
        lock(&self.state).attended = Some(moment);
        self.dispatcher.notice("listening");
    }

    /// Takes typed words as if they had been spoken to it.
    pub fn read(&self, text: String) {
        self.act_on(&Transcript { text, is_sure: true }, Instant::now(), true);
    }

    fn take(&self, heard: &Transcript, began: Instant) {
        let is_open = self.settings.wake_word().is_none() && !self.settings.push_to_talk;
        let covers = |from: Instant| from <= began + HEAD_START && began < from + ATTENTION;
        let is_attended = lock(&self.state).attended.is_some_and(covers);
        self.act_on(heard, began, is_open || is_attended);
    }

    fn act_on(&self, heard: &Transcript, began: Instant, is_attending: bool) {
        // Words from before a stop must not start anything after it.
        if self.has_stopped_since(began) {
            return;
        }
        let (dispatcher, wake_word) = (&self.dispatcher, self.settings.wake_word());
        let mut prompt = dispatcher.prompt();
        // A "yes" from before the plan was shown is neither an answer nor a command.
        let is_early = prompt.take_if(|prompt| prompt.opened > began).is_some();
        let context = Context {
            is_busy: dispatcher.is_busy(),
            is_stopped: dispatcher.stop_cause().is_some_and(|cause| cause.kind == FaultKind::Stopped),
            prompt: prompt.as_ref().map(|prompt| prompt.kind),
            is_attending: is_attending && !is_early,
            wake_word,
            own_words: &self.speaker.last_words(),
        };
        let meaning = meaning(heard, &context);
        if meaning != Meaning::Nothing {
            dispatcher.notice(format!("heard: {}", heard.text));
        }
        let respond = |response| _ = prompt.as_ref().map(|prompt| dispatcher.respond(&prompt.id, response));
        match meaning {
            Meaning::Stop => dispatcher.stop(),
            Meaning::Resume => drop(dispatcher.resume()),
            Meaning::Command(command) => self.submit(command),
            Meaning::Reply(text) => respond(Response::Reply(text)),
            Meaning::Correction(words) => {
                if dispatcher.correct(&words).is_err() {
                    respond(Response::Verdict(Verdict::Decision(false)));
                }
            }
            Meaning::Decision(is_yes) => respond(Response::Verdict(Verdict::Decision(is_yes))),
            Meaning::Attend => self.attend_from(began),
            Meaning::Unclear => self.speaker.say("I need a clear answer."),
            Meaning::Nothing => {}
        }
    }

    fn submit(&self, command: String) {
        let mut state = lock(&self.state);
        state.attended = None;
        let order = Order { dry_run: state.is_dry_run, ..Order::new(Task::Command(command)) };
        let submission = Submission { replies: std::mem::take(&mut state.replies), ..Submission::new(order) };
        drop(state);
        let speaker = self.speaker.clone();
        let client = move |notification: &Notification| match notification {
            Notification::Ended(outcome) | Notification::TurnedAway(outcome)
                if outcome.status != Status::Stopped
                    && (outcome.error.is_some() || outcome.said.is_empty()) =>
            {
                speaker.say(&outcome.summary());
            }
            _ => {}
        };
        self.dispatcher.submit_speech(Submission { client: Some(Arc::new(client)), ..submission });
    }

    fn relate(&self, notification: &Notification) {
        match notification {
            Notification::Event(Event::Said { text } | Event::Asked { text }) => self.speaker.say(text),
            Notification::Opened(Prompt { kind: PromptKind::Approval, steps, .. }) => {
                self.speaker.say(&format!("I will {}. Is that right?", summary::of(steps)));
            }
            Notification::Stopped => {
                let mut state = lock(&self.state);
                (state.stopped, state.attended) = (Some(Instant::now()), None);
                drop(state);
                self.speaker.hush();
            }
            _ => {}
        }
    }

    fn has_stopped_since(&self, moment: Instant) -> bool {
        lock(&self.state).stopped.is_some_and(|stopped| stopped > moment)
    }

    fn report<T>(&self, result: fault::Result<T>) -> Option<T> {
        let warn = |fault: fault::Fault| {
            self.dispatcher.announce(Event::Warning { text: format!("cannot hear: {fault}") })
        };
        result.map_err(|fault| (!self.end.is_raised()).then(|| warn(fault))).ok()
    }
}
