//! Chain of Code's two uses of a model: writing the program, and standing in for what Python
//! cannot run. Nothing here knows of robots.

mod batch;
mod choices;
mod emulator;
mod fact_store;
mod facts;
mod history;
mod kind;
mod literal;
mod lmulator;
mod metered;
mod method;
mod reasoner;
mod reasoner_prompt;
mod sight;
mod writer;

pub(crate) use choices::{Holder, meaning_of};
pub(crate) use emulator::Setting;
pub(crate) use fact_store::FactStore;
pub(crate) use facts::subject;
pub(crate) use facts::{Facts, Ruling};
pub(crate) use history::History;
pub(crate) use lmulator::{Answer, Answers, Lmulator, Question};
pub(crate) use metered::MeteredModel;
pub use method::Method;
pub(crate) use reasoner::ReasonerOptions;
pub use reasoner::{Reasoner, Reasoning, Solver};
pub(crate) use reasoner_prompt::Example;
pub(crate) use writer::Draft;

use crate::model::Message;

/// Instructions, then examples.
pub(crate) fn lesson(
    instructions: String,
    examples: impl IntoIterator<Item = (String, String)>,
) -> Vec<Message> {
    [vec![Message::System(instructions.trim_end().into())], dialogue(examples)].concat()
}

/// Each example as a turn of the user's and one of the model's.
fn dialogue(examples: impl IntoIterator<Item = (String, String)>) -> Vec<Message> {
    let turns = |(asked, answered): (String, String)| {
        [Message::User(asked.trim_end().into()), Message::Assistant(answered)]
    };
    examples.into_iter().flat_map(turns).collect()
}

/// What follows the last `marker`, which is in lower case and may be in any case in the reply.
fn after_last<'a>(marker: &str, reply: &'a str) -> Option<&'a str> {
    reply.to_ascii_lowercase().rfind(marker).map(|start| &reply[start + marker.len()..])
}
