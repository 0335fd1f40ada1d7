//! Chain of Code's two uses of a model: writing the program, and standing in for what Python
//! cannot run. Nothing here knows of robots.

mod emulator;
mod facts;
mod history;
mod kind;
mod literal;
mod lmulator;
mod meter;
mod method;
mod reasoner;
mod tutor;
mod writer;

pub use emulator::Setting;
pub use facts::Facts;
pub use history::History;
pub use lmulator::{Answer, Lmulator, Question};
pub use meter::Meter;
pub use method::Method;
pub use reasoner::{Reasoner, Reasoning, Solver, Terms};
pub use tutor::Example;
pub use writer::Draft;

use crate::model::Message;

/// Instructions, then each example as a turn of the user's and one of the model's.
fn lesson(instructions: String, examples: impl IntoIterator<Item = (String, String)>) -> Vec<Message> {
    let turn = |(asked, answered): (String, String)| {
        [Message::User(asked.trim_end().into()), Message::Assistant(answered)]
    };
    [Message::System(instructions.trim_end().into())]
        .into_iter()
        .chain(examples.into_iter().flat_map(turn))
        .collect()
}

/// What follows the last `marker`, which is in lower case and may be in any case in the reply.
fn after_last<'a>(marker: &str, reply: &'a str) -> Option<&'a str> {
    reply.to_ascii_lowercase().rfind(marker).map(|start| &reply[start + marker.len()..])
}
