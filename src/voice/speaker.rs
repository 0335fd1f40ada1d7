//! The robot's voice, which is eSpeak NG.

use std::{
    collections::VecDeque,
    io::Write,
    process::{Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use crate::{stop::Stop, sync::lock};

/// How long a room and a sound card may go on after the last word.
const REVERBERATION: Duration = Duration::from_millis(300);
/// How long words may take to come back from another node's speaker.
const MEMORY: Duration = Duration::from_secs(20);
/// No more is spoken of one text, which is then short enough for a pipe to hold.
const LONGEST_TEXT: usize = 1000;

pub struct Speaker {
    state: Mutex<State>,
    complain: Box<dyn Fn(String) + Send + Sync>,
}

#[derive(Default)]
struct State {
    /// `None` is mute.
    voice: Option<String>,
    waiting: VecDeque<String>,
    /// Interrupts the words that are being spoken.
    speaking: Option<Stop>,
    ended: Option<Instant>,
    said: Vec<(Instant, String)>,
}

impl Speaker {
    /// After a failure it complains once, and is mute from then on.
    pub fn new(voice: Option<String>, complain: impl Fn(String) + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(State { voice, ..State::default() }),
            complain: Box::new(complain),
        })
    }

    /// Returns at once.
    pub fn say(self: &Arc<Self>, text: &str) {
        let (mut state, text) =
            (lock(&self.state), text[..text.floor_char_boundary(LONGEST_TEXT)].to_owned());
        state.said.retain(|(when, _)| when.elapsed() < MEMORY);
        state.said.push((Instant::now(), text.clone()));
        let Some(voice) = state.voice.clone() else { return };
        state.waiting.push_back(text);
        if state.speaking.is_none() {
            state.speaking = Some(Stop::default());
            let speaker = self.clone();
            thread::spawn(move || speaker.speak_all(&voice));
        }
    }

    /// Falls silent in mid-word.
    pub fn hush(&self) {
        let mut state = lock(&self.state);
        state.waiting.clear();
        state.speaking.iter().for_each(Stop::raise);
    }

    /// Whether a microphone may be hearing it.
    pub fn is_audible(&self) -> bool {
        let state = lock(&self.state);
        state.speaking.is_some() || state.ended.is_some_and(|ended| ended.elapsed() < REVERBERATION)
    }

    /// What it has been given to say lately, mute or not.
    pub fn last_words(&self) -> Vec<String> {
        let state = lock(&self.state);
        state.said.iter().filter(|(when, _)| when.elapsed() < MEMORY).map(|(_, text)| text.clone()).collect()
    }

    fn speak_all(&self, voice: &str) {
        while let Some((text, stop)) = self.next() {
            if let Err(error) = speak(&text, voice, &stop) {
                lock(&self.state).voice = None;
                self.hush();
                (self.complain)(format!("{error:#}, so the robot's words are only shown"));
            }
        }
    }

    fn next(&self) -> Option<(String, Stop)> {
        let mut state = lock(&self.state);
        let text = state.waiting.pop_front();
        (state.speaking, state.ended) = (text.as_ref().map(|_| Stop::default()), Some(Instant::now()));
        text.zip(state.speaking.clone())
    }
}

fn speak(text: &str, voice: &str, stop: &Stop) -> Result<()> {
    #[cfg(feature = "sound")]
    super::devices::check_speaker()?;
    let mut command = Command::new("espeak-ng");
    command.args(["--stdin", "-v", voice]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().context("espeak-ng cannot be run")?;
    // If it has died already, its status says so.
    child.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    while child.try_wait()?.is_none() && !stop.is_raised() {
        thread::sleep(Duration::from_millis(10));
    }
    child.kill()?;
    ensure!(child.wait()?.success() || stop.is_raised(), "espeak-ng cannot speak with the voice {voice:?}");
    Ok(())
}
