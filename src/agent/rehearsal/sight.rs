//! Answers calls that depend on the thing and not on its name: by its picture, or else by the user's eyes.

use super::Rehearsal;
use crate::{
    chain,
    fault::{FaultKind, Result},
    name::fold,
    perception::{Inquiry, UNKNOWN},
    sandbox::{Call, Value, quoted},
    skills::{self, Host, Quality},
    trace::{Event, Source},
    world::{Object, Shape},
};

impl Rehearsal<'_, '_> {
    /// The value of a call about a visible quality; `None` for any other call, and where names can tell.
    /// `measured` is what depth makes of it.
    pub(super) fn judge_by_sight(&mut self, call: &Call, measured: Option<&Value>) -> Result<Option<bool>> {
        let ([argument], [], Some(quality)) =
            (&call.arguments[..], &call.keywords[..], Quality::asked_by(&call.function))
        else {
            return Ok(None);
        };
        let world = &self.world_state.world;
        let Some(object) =
            skills::object(world, argument).filter(|it| !quality.is_told_by(&it.name)).cloned()
        else {
            return Ok(None);
        };
        if let Some(measured) = measured {
            // Depth does not show what is left at the bottom of a cup. A cup that has been moved may have been poured.
            let is_doubtful = *measured == Value::Bool(true)
                && object.body.shape == Shape::Cup
                && !self.has_moved(object.id);
            return if is_doubtful { self.sees(&object, &quality) } else { Ok(None) };
        }
        // Where the names tell of it, a name that does not is an answer too.
        let is_for_names = world.objects.iter().any(|it| quality.is_told_by(&it.name))
            || (matches!(argument, Value::Str(_)) && !self.lmulator.can_answer(call));
        match self.sees(&object, &quality)? {
            None if !is_for_names && self.backend.picture(object.id).is_some() => {
                self.consult(&object, &quality).map(Some)
            }
            seen => Ok(seen),
        }
    }

    pub(super) fn sees(&mut self, object: &Object, quality: &Quality) -> Result<Option<bool>> {
        let captions = quality.captions(if object.name == UNKNOWN { "thing" } else { &object.name });
        let (inquiry, read) =
            (Inquiry::Contrast(captions.clone()), |it: String| Value::Bool(it == captions[0]));
        Ok(self.look_at(object, &quality.function, "bool", &inquiry, read)?.map(|it| it == Value::Bool(true)))
    }

    /// What the picture of an object with no name most likely shows.
    pub(super) fn guess_name(&mut self, object: &Object) -> Result<Option<String>> {
        if object.name != UNKNOWN {
            return Ok(None);
        }
        Ok(self
            .look_at(object, "common_name", "str", &Inquiry::Name, Value::Str)?
            .map(|it| format!("{:.60}", it.to_string())))
    }

    /// Asks the model if it can see, and else the local detector.
    fn look_at(
        &mut self,
        object: &Object,
        function: &str,
        expected: &str,
        inquiry: &Inquiry,
        read: impl FnOnce(String) -> Value,
    ) -> Result<Option<Value>> {
        let (call, id, super::Inputs { observer, stop, .. }) =
            (call_on(object, function), object.id, self.inputs);
        let value = match self.lmulator.recall_sight(&call, id.0) {
            Some(value) => value,
            None => {
                let Some(picture) = self.backend.picture(id) else { return Ok(None) };
                let seen = self.lmulator.look(&call, expected, picture)?;
                let value = seen.or_else(|| self.backend.examine(id, inquiry, observer, stop).map(read));
                stop.check()?;
                self.lmulator.memorise_sight(&call, id.0, value.clone());
                value
            }
        };
        Ok(value.inspect(|value| self.show_sight(object, function, value, Source::Picture)))
    }

    fn consult(&mut self, object: &Object, quality: &Quality) -> Result<bool> {
        let asked = quality.question(&object.label(&self.world_state.world.objects));
        let question = format!("I cannot tell by looking. {asked} Say yes or no.");
        let reply = match self.inputs.ledger.reply_to(&question) {
            Some(reply) => reply.to_owned(),
            None => self.clarify(&question)?,
        };
        let has_it = match fold(&reply).split(|letter: char| !letter.is_alphabetic()).next() {
            Some("yes" | "y" | "yeah" | "yep" | "true") => true,
            Some("no" | "n" | "nope" | "false") => false,
            _ => return Err(FaultKind::NoReply.because(format!("{} is neither yes nor no", quoted(&reply)))),
        };
        self.show_sight(object, &quality.function, &Value::Bool(has_it), Source::Operator);
        Ok(has_it)
    }

    /// Twins have answers of their own, so the call is shown with the id.
    fn show_sight(&self, object: &Object, function: &str, value: &Value, source: Source) {
        (self.inputs.observer)(Event::Answered {
            line: self.line,
            call: format!("{function}({})", quoted(&object.label(&self.world_state.world.objects))),
            value: value.repr(),
            source,
            subject: matches!(value, Value::Bool(_)).then(|| chain::subject(&call_on(object, function))),
        });
    }
}

pub(super) fn call_on(object: &Object, function: &str) -> Call {
    Call {
        function: function.into(),
        arguments: vec![Value::Object(skills::handle(object))],
        keywords: vec![],
    }
}
