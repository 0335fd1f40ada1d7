//! Gives a value to a call that no code defines: from the facts, else from the model.

use std::collections::HashMap;

use serde::Deserialize;

use super::{
    Facts, Meter,
    kind::{self, Kind},
    literal,
};
use crate::{
    fault::{FaultKind, Result},
    files,
    model::{Message, Request, Role},
    sandbox::{Call, Handle, Value},
    trace::Source,
};

/// The model's reply to a call that does something instead of asking something.
pub(super) const ACTION: &str = "ACTION";
/// Functions that begin so can only be questions, and are answered with yes or no.
const PREDICATES: [&str; 6] = ["is_", "are_", "has_", "can_", "should_", "does_"];
const MOST_TOKENS: u32 = 400;
/// A call is not sent to the model if its text has more bytes than this.
const LONGEST_CALL: usize = 8192;

/// The emulator for one command. It remembers its answers, so a call has one value throughout.
pub struct Lmulator<'a> {
    pub(super) meter: &'a Meter<'a>,
    pub(super) facts: &'a Facts,
    pub(super) task: &'a str,
    pub(super) memory: HashMap<String, Option<Value>>,
}

/// A semantic call where it stands.
pub struct Question<'a> {
    /// The call.
    pub call: &'a Call,
    /// The name of the type that it must return.
    pub expected: Option<&'a str>,
    /// The program line that holds it.
    pub line: &'a str,
    /// The objects that exist. An answer that names one becomes that object.
    pub objects: &'a [Handle],
}

/// What a semantic call came to.
pub enum Answer {
    /// Its value.
    Value(Value, Source),
    /// It has none, because it is an action.
    Action,
}

impl<'a> Lmulator<'a> {
    /// `task` is what the user asked for, which gives calls their sense.
    pub fn new(meter: &'a Meter<'a>, facts: &'a Facts, task: &'a str) -> Self {
        Self { meter, facts, task, memory: HashMap::new() }
    }

    /// Answers one call.
    pub fn answer(&mut self, question: &Question) -> Result<Answer> {
        let Question { call, objects, .. } = *question;
        let is_predicate = PREDICATES.iter().any(|prefix| call.function.starts_with(prefix));
        let kind = question.expected.map_or(if is_predicate { Kind::Bool } else { Kind::Any }, Kind::named);

        if let Some(fact) = self.facts.get(call) {
            // A type that was only inferred may be wrong, so a fact is refused only where it would mislead.
            let misleads = question.expected.is_some()
                && matches!((&kind, &fact), (Kind::Bool | Kind::Int | Kind::Float, Value::Str(_)));
            let value = kind.admit(&fact).or((!misleads).then(|| fact.clone()));
            let value = value.ok_or_else(|| {
                FaultKind::Model
                    .because(format!("the facts give {} for {call}, which must be a {kind}", fact.brief()))
            })?;
            return Ok(Answer::Value(with_objects(value, call, objects), Source::Facts));
        }
        if !self.meter.has_model() {
            return Err(FaultKind::Model.because(format!(
                "no fact answers {call}, and there is no model to ask; add a fact, or choose a --model"
            )));
        }
        let rule = if is_predicate { kind.rule() } else { format!(r#"{} | "{ACTION}""#, kind.rule()) };
        let names: Vec<Value> = objects.iter().cloned().map(Value::Object).collect();
        let setting = format!("Objects: {}\nLine: {}", Value::List(names).repr(), question.line.trim());
        Ok(match self.ask(&setting, call, &kind, &rule)? {
            Some(value) => Answer::Value(with_objects(value, call, objects), Source::Lmulator),
            None => Answer::Action,
        })
    }

    /// The names of the `options` that a description means, and the call that asked; `None` without a model.
    /// Each option is a name and a note on it.
    pub fn choose(
        &mut self,
        description: &str,
        options: &[(String, String)],
    ) -> Result<Option<(Call, Vec<String>)>> {
        if !self.meter.has_model() {
            return Ok(None);
        }
        let call = Call {
            function: "objects_meant_by".into(),
            arguments: vec![Value::Str(description.into())],
            keywords: vec![],
        };
        let quoted = |text: &str| Value::Str(text.into()).repr();
        let listed: Vec<String> =
            options.iter().map(|(name, note)| format!("{} ({note})", quoted(name))).collect();
        let spellings: Vec<String> = options.iter().map(|(name, _)| quoted(&quoted(name))).collect();
        let rule = kind::list_rule(&format!("({})", spellings.join(" | ")));

        let value = self.ask(
            &format!("Objects: {}", listed.join(", ")),
            &call,
            &Kind::List(Box::new(Kind::Str)),
            &rule,
        )?;
        let named: Vec<String> = value
            .iter()
            .filter_map(Value::items)
            .flatten()
            .map(|name| name.to_string().to_lowercase())
            .collect();
        let chosen =
            options.iter().map(|(name, _)| name.clone()).filter(|name| named.contains(&name.to_lowercase()));
        Ok(Some((call, chosen.collect())))
    }

    /// The model's value for a call, or `None` for an action.
    fn ask(&mut self, setting: &str, call: &Call, kind: &Kind, rule: &str) -> Result<Option<Value>> {
        let query = format!("{call} -> {kind}");
        if let Some(remembered) = self.memory.get(&query) {
            return Ok(remembered.clone());
        }
        if query.len() > LONGEST_CALL {
            return Err(FaultKind::Limit
                .because(format!("the arguments of {} are over {LONGEST_CALL} bytes long", call.function)));
        }
        // The call comes last, so that a local model reads only that again for the next object.
        let mut request = Request {
            role: Role::Lmulator,
            preamble: preamble()?,
            messages: vec![Message::User(format!("Task: {}\n{setting}\n{query}", self.task))],
            max_tokens: MOST_TOKENS,
            grammar: Some(format!("root ::= {rule}{}", kind::GRAMMAR)),
            ..Request::default()
        };
        let mut is_second_try = false;
        loop {
            let reply = self.meter.complete(&request, false)?;
            if let Some(value) = understand(&reply.text, kind).filter(|_| !reply.cut_off) {
                self.memory.insert(query, value.clone());
                return Ok(value);
            }
            if is_second_try {
                let said = Value::Str(reply.text).brief();
                return Err(FaultKind::Model
                    .because(format!("the model answered {call} with {said}, which is not a {kind}")));
            }
            is_second_try = true;
            let complaint = format!("That is not a literal of type {kind}. Reply with the value alone.");
            request.messages.extend([Message::Assistant(reply.text), Message::User(complaint)]);
        }
    }
}

/// A reply's value, or `Some(None)` for an action. Servers that take no grammar may wrap it or lead up to it.
fn understand(reply: &str, kind: &Kind) -> Option<Option<Value>> {
    let lines: Vec<&str> =
        reply.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("```")).collect();
    let last = lines.last()?.trim_matches(['`', '*']);
    if last == ACTION {
        return Some(None);
    }
    let bare_word = || (lines.len() == 1 && *kind != Kind::Any).then(|| Value::Str(last.to_owned()));
    let value = literal::parse(&lines.join("\n")).or_else(|| literal::parse(last)).or_else(bare_word)?;
    kind.admit(&value).map(Some)
}

/// Replaces each name with its object, looking among the call's own arguments first.
pub(super) fn with_objects(value: Value, call: &Call, objects: &[Handle]) -> Value {
    let convert =
        |items: Vec<Value>| items.into_iter().map(|item| with_objects(item, call, objects)).collect();
    match value {
        Value::Str(name) => {
            let arguments = call
                .arguments
                .iter()
                .flat_map(|argument| argument.items().unwrap_or(std::slice::from_ref(argument)));
            let given: Vec<&Handle> = arguments
                .filter_map(|argument| if let Value::Object(handle) = argument { Some(handle) } else { None })
                .collect();
            let sole = |handles: Vec<&Handle>| match handles
                .into_iter()
                .filter(|handle| handle.name == name)
                .collect::<Vec<_>>()[..]
            {
                [only] => Some(only.clone()),
                _ => None,
            };
            sole(given).or_else(|| sole(objects.iter().collect())).map_or(Value::Str(name), Value::Object)
        }
        Value::List(items) => Value::List(convert(items)),
        Value::Tuple(items) => Value::Tuple(convert(items)),
        other => other,
    }
}

fn preamble() -> Result<Vec<Message>> {
    #[derive(Deserialize)]
    struct Prompt {
        instructions: String,
        examples: Vec<(String, String)>,
    }
    let prompt: Prompt = files::parse_yaml(include_str!("../../config/prompts/lmulator.yaml"))
        .map_err(|error| FaultKind::Model.because(format!("the LMulator's prompt is not valid: {error}")))?;
    Ok(super::lesson(prompt.instructions, prompt.examples))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_replies_are_understood_and_vague_ones_are_not() {
        let read = |reply: &str, kind: &str| {
            understand(reply, &Kind::named(kind)).map(|value| value.map(|value| value.repr()))
        };
        assert_eq!(read("```python\n['a',\n 'b']\n```", "list"), Some(Some(r#"["a", "b"]"#.into())));
        assert_eq!(read("It floats.\n\n**True**", "bool"), Some(Some("True".into())));
        assert_eq!(read("No.", "bool"), Some(Some("False".into())));
        assert_eq!(read("ACTION", "bool"), Some(None));
        assert_eq!(read("It depends", "bool"), None);
        assert_eq!(read("", "str"), None);
    }
}
