//! Answers what Python cannot run: by measurement or by sight if it can, and else through the LMulator.

use super::Rehearsal;
use crate::{
    chain::{self, Answer, Question, Setting},
    fault::Result,
    perception::UNKNOWN,
    sandbox::{Call, Statement, Value},
    skills,
    trace::{Event, Source},
    world::Object,
};

impl Rehearsal<'_, '_> {
    /// What the camera measures is never guessed, whether it is spelt `obj.color` or `color(obj)`.
    pub(super) fn evaluate(&mut self, call: &Call, expected: Option<&str>) -> Result<Value> {
        if let [Value::Object(object)] = call.arguments.as_slice()
            && !(call.function == "id" && self.lmulator.has_ruling_on(call))
            && let Some(measured) = skills::attribute(self, object, &call.function)
        {
            return measured;
        }
        let mut asked = call.clone();
        if !self.lmulator.has_ruling_on(call) {
            let measured = skills::measure(self, call);
            if let Some(seen) = self.judge_by_sight(call, measured.as_ref())? {
                return Ok(Value::Bool(seen));
            }
            if let Some(measured) = measured {
                self.show_answer(call, &measured, Source::Measurement);
                return Ok(measured);
            }
            for argument in &mut asked.arguments {
                if let Some(object) = skills::object(&self.world_state.world, argument).cloned()
                    && let Some(name) = self.guess_name(&object)?
                {
                    *argument = Value::Str(name);
                }
            }
        }
        self.has_judged_unnamed |= call.arguments.iter().any(|it| it.to_string() == UNKNOWN);
        let objects: Vec<_> = self.world_state.world.objects.iter().map(skills::handle).collect();
        let line = self
            .interpreter
            .job
            .program
            .lines()
            .nth((self.line as usize).saturating_sub(1))
            .unwrap_or_default();
        let groups = &[false, true]
            .map(|are_containers| self.names(|it| it.body.shape.is_container() == are_containers));
        match self.lmulator.answer(&Question { call: &asked, expected, line, objects: &objects, groups })? {
            Answer::Value(value, source) => {
                self.show_answer(&asked, &value, if asked == *call { source } else { Source::Picture });
                Ok(value)
            }
            Answer::Action => Err(self.inputs.site_skills.no_skill(&call.function)),
        }
    }

    /// No handler of the program's sees a failure here, or it could hide an action that was not made.
    pub(super) fn emulate(&mut self, statement: &Statement) -> Result<Value> {
        let describe = |object: &Object| {
            let handle = skills::handle(object);
            let measured = ["color", "position", "size", "support"].into_iter().filter_map(|name| {
                Some(format!("{name}={}", skills::attribute(self, &handle, name)?.ok()?.repr()))
            });
            let note = measured.collect::<Vec<_>>().join(", ");
            (handle, note)
        };
        let objects: Vec<_> = self.world_state.world.objects.iter().map(describe).collect();
        let setting =
            Setting { history: &self.interpreter.history, line: self.line, objects: Some(&objects) };
        self.lmulator
            .emulate(statement, &setting)?
            .ok_or_else(|| self.inputs.site_skills.no_skill(&statement.text))
    }

    pub(super) fn names(&self, is_wanted: impl Fn(&Object) -> bool) -> Vec<String> {
        self.world_state.world.objects.iter().filter(|it| is_wanted(it)).map(|it| it.name.clone()).collect()
    }

    pub(super) fn show_answer(&self, call: &Call, value: &Value, source: Source) {
        (self.inputs.observer)(Event::Answered {
            line: self.line,
            call: call.to_string(),
            value: value.repr(),
            source,
            subject: Some(chain::subject(call)),
        });
    }
}
