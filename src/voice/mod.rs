//! The way in and out by voice.

mod audio;
#[cfg(feature = "sound")]
mod devices;
mod ears;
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

pub use self::{audio::read_audio, ears::Ears, meaning::means_stop, recording::dictate, stream::Inlet};
use self::{
    meaning::{Context, Meaning, meaning},
    speaker::Speaker,
};
use crate::{
    agent::{Order, Status, Task, Verdict},
    desk::{Desk, Job, News, Prompt, PromptKind, Response},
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

/// Hears and speaks for one desk.
pub struct Voice {
    desk: Arc<Desk>,
    ears: Ears,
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
    /// Speaks the desk's news from now on. It returns once the transcriber is ready, and has no source yet.
    pub fn new(desk: &Arc<Desk>, settings: &Settings, end: &Stop) -> Result<Arc<Self>> {
        let ears = Ears::new(desk, settings)?;
        ears.prepare(desk, end)?;
        let name = settings.speaker.clone().or(settings.language.clone()).unwrap_or_else(|| "en".into());
        let warned = desk.clone();
        let speaker = Speaker::new((name != "none").then_some(name), move |text| {
            warned.announce(Event::Warning { text })
        });
        let (desk, settings, end) = (desk.clone(), settings.clone(), end.clone());
        let voice = Arc::new(Self { desk, ears, speaker, settings, end, state: Mutex::default() });
        let watcher = voice.clone();
        voice.desk.watch(move |news| watcher.relate(news));
        Ok(voice)
    }

    /// Listens to the microphone of the settings. If that is lost, so is the spoken stop, and the arm halts.
    #[cfg(feature = "sound")]
    pub fn listen_to_microphone(self: &Arc<Self>) -> Result<()> {
        let (desk, end) = (self.desk.clone(), self.end.clone());
        let lost = move |cause| {
            desk.stop();
            desk.announce(Event::Warning { text: format!("the microphone is lost: {cause}") });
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
        self.desk.notice("listening");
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
        let (desk, wake_word) = (&self.desk, self.settings.wake_word());
        let mut prompt = desk.prompt();
        // A "yes" from before the plan was shown is neither an answer nor a command.
        let is_early = prompt.take_if(|prompt| prompt.opened > began).is_some();
        let context = Context {
            is_busy: desk.is_busy(),
            is_stopped: desk.hindrance().is_some_and(|cause| cause.kind == FaultKind::Stopped),
            prompt: prompt.as_ref().map(|prompt| prompt.kind),
            is_attending: is_attending && !is_early,
            wake_word,
            own_words: &self.speaker.last_words(),
        };
        let meaning = meaning(heard, &context);
        if meaning != Meaning::Nothing {
            desk.notice(format!("heard: {}", heard.text));
        }
        let respond = |response| _ = prompt.as_ref().map(|prompt| desk.respond(&prompt.id, response));
        match meaning {
            Meaning::Stop => desk.stop(),
            Meaning::Resume => drop(desk.resume()),
            Meaning::Command(command) => self.submit(command),
            Meaning::Reply(text) => respond(Response::Reply(text)),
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
        let job = Job { replies: std::mem::take(&mut state.replies), ..Job::new(order) };
        drop(state);
        let speaker = self.speaker.clone();
        let client = move |news: &News| match news {
            News::Ended(outcome) | News::TurnedAway(outcome)
                if outcome.status != Status::Stopped
                    && (outcome.error.is_some() || outcome.said.is_empty()) =>
            {
                speaker.say(&outcome.summary());
            }
            _ => {}
        };
        self.desk.submit(Job { client: Some(Arc::new(client)), ..job });
    }

    fn relate(&self, news: &News) {
        match news {
            News::Event(Event::Said { text } | Event::Asked { text }) => self.speaker.say(text),
            News::Opened(Prompt { kind: PromptKind::Approval, steps, .. }) => {
                self.speaker.say(&format!("I will {}. Is that right?", summary::of(steps)));
            }
            News::Stopped => {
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
            self.desk.announce(Event::Warning { text: format!("cannot hear: {fault}") })
        };
        result.map_err(|fault| (!self.end.is_raised()).then(|| warn(fault))).ok()
    }
}
