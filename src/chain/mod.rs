//! Chain of Code's two uses of a model: writing the program, and standing in for what Python
//! cannot run. Nothing here knows of robots.

mod facts;
mod kind;
mod literal;
mod lmulator;
mod meter;
mod writer;

pub use facts::Facts;
pub use lmulator::{Answer, Lmulator, Question};
pub use meter::Meter;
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
