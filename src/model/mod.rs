//! Language models behind one trait.

use serde::{Deserialize, Serialize};

use crate::{fault::Result, stop::Stop};

/// A chat model, in this process or behind a URL.
pub trait Model: Send + Sync {
    /// Writes one reply, reporting it piece by piece. Returns promptly once `stop` is raised.
    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply>;
}

/// What to ask.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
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

/// What the model wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The reply, without any thinking text.
    pub text: String,
    /// The token limit ended the reply before the model did.
    pub cut_off: bool,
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
