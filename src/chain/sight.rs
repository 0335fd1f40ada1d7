//! The LMulator's answers about one object's picture.

use super::{Lmulator, kind::Kind, lmulator::understand};
use crate::{
    fault::{FaultKind, Result},
    model::{Message, Request, Role},
    sandbox::{Call, Value},
};

const UNSEEN: &str = "UNSEEN";

impl Lmulator<'_> {
    /// What a picture has answered to a call on the object with this id, if it has been asked.
    pub fn recall_sight(&self, call: &Call, id: u32) -> Option<Option<Value>> {
        self.memory.get(&key(call, id)).cloned()
    }

    /// That answer stands for the rest of the command.
    pub fn memorise_sight(&mut self, call: &Call, id: u32, value: Option<Value>) {
        self.memory.insert(key(call, id), value);
    }

    /// The value of the type `expected` that the model sees in a PNG file; `None` if it does not.
    pub fn look(&mut self, call: &Call, expected: &str, picture: Vec<u8>) -> Result<Option<Value>> {
        if self.is_blind || !self.meter.may_see() {
            return Ok(None);
        }
        let question = format!(
            "The picture shows one object on a robot's table.\nTask: {}\nJudging by the picture, what does {call} \
             return? Reply with a Python literal of type {expected} alone, or with {UNSEEN} if you have no picture or \
             it does not show that.",
            self.task
        );
        let request = Request {
            role: Role::Lmulator,
            messages: vec![Message::User(question)],
            max_tokens: 100,
            picture: Some(picture),
            ..Request::default()
        };
        match self.meter.complete(&request, false) {
            Ok(reply) if reply.text.contains(UNSEEN) => Ok(None),
            Ok(reply) => Ok(understand(&reply.text, &Kind::named(expected)).flatten()),
            // A server says that its model takes no pictures only by refusing one.
            Err(fault) if fault.kind == FaultKind::Model => {
                self.is_blind = true;
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }
}

fn key(call: &Call, id: u32) -> String {
    format!("{} of #{id}", call.function)
}
