//! Language models behind one trait, and the models that see and hear.

mod cached;
mod choice;
#[cfg(feature = "local-model")]
mod hub;
#[cfg(feature = "local-model")]
mod local;
mod matcher;
#[cfg(test)]
mod mock;
mod network;
mod remote;
#[cfg(feature = "local-detector")]
pub(crate) mod siglip;
mod speech;
mod thinking;
mod transcribers;
#[cfg(feature = "local-speech")]
mod whisper;

use std::{process::ExitCode, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    cached::Cached,
    matcher::{Embedding, Matcher, likeness},
    speech::{LONGEST_SPEECH, SAMPLE_RATE, Speech, Transcriber, Transcript},
    transcribers::open_transcriber,
};
pub use self::{choice::Choice, network::Address};
use crate::{
    fault::{Fault, FaultKind, Result},
    stop::Stop,
};

/// Checks what can be checked at once. Nothing is fetched or loaded until the first request, because
/// many programs never make one.
pub fn open(choice: &Choice, options: &Options) -> Result<Option<Arc<dyn Model>>> {
    Ok(Some(match choice {
        Choice::None => return Ok(None),
        Choice::Server(address) => Arc::new(remote::Remote::open(address, options)?),
        #[cfg(feature = "local-model")]
        Choice::Local => Arc::new(local::Local::published(options)?),
        #[cfg(feature = "local-model")]
        Choice::File(path) => Arc::new(local::Local::file(path, options)?),
        #[cfg(not(feature = "local-model"))]
        Choice::Local | Choice::File(_) => {
            return Err(fault("this build lacks the `local-model` feature; give --model a server's URL"));
        }
    }))
}

/// Ends the process. A stopped local model may still be at work, and an ordinary exit would crash it.
pub fn exit(code: ExitCode) -> ! {
    // An `ExitCode` does not give its number away.
    let status = (0..=u8::MAX).find(|status| ExitCode::from(*status) == code).unwrap_or(1);
    #[cfg(feature = "local-model")]
    local::exit::leave_now_if_busy(status);
    std::process::exit(status.into())
}

/// How to use the chosen model.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Which of a server's models, or which of the local ones.
    pub name: Option<String>,
    /// Fixes the draws of requests that have a temperature.
    pub seed: u64,
    /// How long a server may take over one request, retries included.
    pub timeout: Duration,
    /// Whose key a server is sent.
    pub key_of: Role,
}

impl Default for Options {
    fn default() -> Self {
        Self { name: None, seed: 0, timeout: Duration::from_secs(120), key_of: Role::Writer }
    }
}

impl Options {
    /// The seed in 31 bits: servers read a signed integer, and llama.cpp takes all ones for "random".
    fn short_seed(&self) -> u32 {
        (self.seed ^ (self.seed >> 32)) as u32 & 0x7fff_ffff
    }
}

fn fault(message: impl Into<String>) -> Fault {
    FaultKind::Model.because(message)
}

/// A chat model, in this process or behind a URL.
pub trait Model: Send + Sync {
    /// Writes one reply, reporting it piece by piece. Returns promptly once `stop` is raised.
    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply>;

    /// Whether a request of the LMulator's is worth sending with a picture.
    fn may_see(&self) -> bool {
        false
    }
}

/// The jobs of a model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Writes and mends programs.
    #[default]
    Writer,
    /// Stands in for what Python cannot run.
    Lmulator,
    /// Names the objects in a picture.
    Detector,
    /// Turns speech into text.
    Transcriber,
}

/// A model for each [`Role`].
pub(crate) struct Team {
    /// For [`Role::Writer`].
    pub writer: Option<Arc<dyn Model>>,
    /// For [`Role::Lmulator`].
    pub lmulator: Option<Arc<dyn Model>>,
}

impl Model for Team {
    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply> {
        let (member, lack) = match request.role {
            Role::Writer => (&self.writer, "there is no model to write a program; choose one with --model"),
            Role::Lmulator => (&self.lmulator, "there is no LMulator; choose one with --lmulator-model"),
            Role::Detector | Role::Transcriber => (&None, "no chat model has that job"),
        };
        member.as_ref().ok_or_else(|| fault(lack))?.complete(request, progress, stop)
    }

    fn may_see(&self) -> bool {
        self.lmulator.as_ref().is_some_and(|model| model.may_see())
    }
}

/// What to ask.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Who is asked, where there is a [`Team`].
    pub role: Role,
    /// Instructions and examples that are the same in many requests. A local model reads them once
    /// and keeps its state on disk.
    pub preamble: Vec<Message>,
    /// The rest of the conversation, ending with the user.
    pub messages: Vec<Message>,
    /// The most tokens that the reply may have.
    pub max_tokens: u32,
    /// Zero always takes the likeliest token.
    pub temperature: f32,
    /// Words put in the model's mouth, which then open [`Reply::text`]. Servers ignore this.
    pub opening: String,
    /// The reply ends after this text, if it follows the opening. Servers ignore this.
    pub closing: Option<String>,
    /// A GBNF grammar for what follows the opening. Servers ignore this, so validate every reply.
    pub grammar: Option<String>,
    /// Makes the reply a form to fill in: a line for each cue, which is its opening and is followed by
    /// what the grammar allows. Servers ignore this, so the messages must ask for the same.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cues: Vec<String>,
    /// Asks for a program for the arm. A local model writes it with its adapter, and reports its forks.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub drives_arm: bool,
    /// A PNG file that goes with the last message. Only servers are shown it.
    #[serde(skip)]
    pub picture: Option<Vec<u8>>,
}

/// One turn of a conversation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "role", content = "content", rename_all = "lowercase")]
pub enum Message {
    /// Standing instructions.
    System(String),
    /// What the model is asked.
    User(String),
    /// What the model said, or should have said.
    Assistant(String),
}

impl Message {
    fn role_and_text(&self) -> (&'static str, &str) {
        match self {
            Self::System(text) => ("system", text),
            Self::User(text) => ("user", text),
            Self::Assistant(text) => ("assistant", text),
        }
    }
}

/// What the model wrote.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The reply, without any thinking text.
    pub text: String,
    /// The token limit ended the reply before the model did.
    pub cut_off: bool,
    /// Where the model might have written something else.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forks: Vec<Fork>,
}

/// A token that the model weighed and did not write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    /// The byte of [`Reply::text`] at which it would have begun.
    pub at: usize,
    /// Its text.
    pub rival: String,
    /// Its probability over that of the token written.
    pub odds: f32,
}

/// News from a request that is under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress<'a> {
    /// The next piece of the reply.
    Text(&'a str),
    /// One-time work, such as a download, that comes before the reply.
    Preparing {
        /// What is being done, for a person to read.
        task: &'a str,
        /// How much of `total` is done.
        done: u64,
        /// In any unit.
        total: u64,
    },
}
