//! Gives a value to a call that no code defines: from the facts, else from the model.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::{
    Facts, MeteredModel, Ruling,
    batch::Batch,
    kind::{self, Kind},
    literal,
};
use crate::{
    fault::{FaultKind, Result},
    files,
    model::{Message, Request, Role},
    sandbox::{Call, Handle, SORT_KEY, Value, quoted},
    trace::Source,
};

/// The model's reply to a call that does something instead of asking something.
pub(super) const ACTION: &str = "ACTION";
/// Functions that begin so can only be questions, and are answered with yes or no.
const PREDICATES: [&str; 6] = ["is_", "are_", "has_", "can_", "should_", "does_"];
const MOST_TOKENS: u32 = 400;
const TOKENS_FOR_A_LINE: u32 = 40;
/// A call is not sent to the model if its text has more bytes than this.
const LONGEST_CALL: usize = 8192;

/// The emulator for one command. It remembers its answers, so a call has one value throughout.
pub struct Lmulator<'a> {
    pub(super) meter: &'a MeteredModel<'a>,
    pub(super) facts: Facts,
    pub(super) task: &'a str,
    pub(super) memory: HashMap<String, Option<Value>>,
    /// The text of each emulated line, with each variable that it was the first to set.
    pub(super) created: HashSet<(String, String)>,
    /// The model has refused a picture.
    pub(super) is_blind: bool,
}

/// What an emulator has been told and has answered, for a command that is taken up again.
pub struct Answers(Facts, HashMap<String, Option<Value>>, HashSet<(String, String)>);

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
    /// Their names, in groups. A call on one member is answered for its whole group in one request.
    pub groups: &'a [Vec<String>],
}

/// A call as it is put to the model.
pub(super) struct Query<'a> {
    pub call: &'a Call,
    pub kind: Kind,
    /// A GBNF expression to hold a local model to, if that of the kind is too wide.
    pub rule: Option<String>,
    /// Whether a local model is left the choice of calling it one.
    pub may_be_action: bool,
    pub groups: &'a [Vec<String>],
    /// The lines that come before it, given the names that it is asked for.
    pub setting: &'a dyn Fn(&[String]) -> String,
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
    pub fn new(meter: &'a MeteredModel<'a>, facts: &Facts, task: &'a str) -> Self {
        Self {
            meter,
            facts: facts.clone(),
            task,
            memory: HashMap::new(),
            created: HashSet::new(),
            is_blind: false,
        }
    }

    /// Ends it, and keeps what it knows.
    pub fn into_answers(self) -> Answers {
        Answers(self.facts, self.memory, self.created)
    }

    /// Goes on from where another ended.
    pub fn take_up(&mut self, Answers(facts, memory, created): Answers) {
        (self.facts, self.memory, self.created) = (facts, memory, created);
    }

    /// Follows this ruling from now on.
    pub fn accept(&mut self, ruling: Ruling) {
        self.facts.rule(ruling);
    }

    /// Whether the facts answer this call.
    pub fn has_ruling_on(&self, call: &Call) -> bool {
        self.facts.get(call).is_some()
    }

    /// Whether the facts or a model can answer this call.
    pub fn can_answer(&self, call: &Call) -> bool {
        self.has_ruling_on(call) || self.meter.has_model()
    }

    /// Answers one call.
    pub fn answer(&mut self, question: &Question) -> Result<Answer> {
        let Question { call, objects, .. } = *question;
        let is_predicate = PREDICATES.iter().any(|prefix| call.function.starts_with(prefix));
        let expected = question.expected.filter(|usage| *usage != SORT_KEY);
        let kind = expected.map_or(if is_predicate { Kind::Bool } else { Kind::Any }, Kind::named);

        if let Some(fact) = self.facts.get(call) {
            // A type that was only inferred may be wrong, so a fact is refused only where it would mislead.
            let misleads = expected.is_some()
                && matches!((&kind, &fact), (Kind::Bool | Kind::Int | Kind::Float, Value::Str(_)));
            let value = kind.admit(&fact).or((!misleads).then(|| fact.clone()));
            let value = value.ok_or_else(|| {
                FaultKind::Model
                    .because(format!("the facts give {} for {call}, which must be a {kind}", fact.brief()))
            })?;
            return Ok(Answer::Value(with_objects(value, call, objects), Source::Facts));
        }
        let setting = |asked: &[String]| {
            let others = objects.iter().filter(|object| !asked.contains(&object.name));
            let others = Value::List(others.cloned().map(Value::Object).collect());
            format!("Objects: {}\nLine: {}", others.repr(), question.line.trim())
        };
        let query = Query {
            call,
            kind,
            rule: None,
            may_be_action: !is_predicate && question.expected != Some(SORT_KEY),
            groups: question.groups,
            setting: &setting,
        };
        Ok(match self.ask(&query)? {
            Some(value) => Answer::Value(with_objects(value, call, objects), Source::Lmulator),
            None => Answer::Action,
        })
    }

    /// The model's value for a call, or `None` for an action.
    pub(super) fn ask(&mut self, query: &Query) -> Result<Option<Value>> {
        let Query { call, kind, .. } = query;
        if let Some(remembered) = self.recall(call, kind) {
            return Ok(remembered);
        }
        if !self.meter.has_model() {
            return Err(FaultKind::Model.because(format!(
                "no fact answers {call}, and there is no model to ask; add a fact, or choose a --model"
            )));
        }
        if call.to_string().len() > LONGEST_CALL {
            return Err(FaultKind::Limit
                .because(format!("the arguments of {} are over {LONGEST_CALL} bytes long", call.function)));
        }
        let is_open = |call: &Call| self.facts.get(call).is_none() && self.recall(call, kind).is_none();
        let batch = Batch::around(call, query.groups, is_open);
        let mut request = self.request(query, &batch)?;
        loop {
            let reply = self.meter.complete(&request, false)?;
            // The last line of a reply that was cut off may hold half a value.
            let whole =
                if reply.cut_off { reply.text.rsplit_once('\n').unwrap_or_default().0 } else { &reply.text };
            for (call, part) in batch.calls.iter().zip(batch.split(whole)) {
                if let Some(value) = part.and_then(|part| understand(part, kind)) {
                    self.memorise(call, kind, value);
                }
            }
            if let Some(value) = self.recall(call, kind) {
                return Ok(value);
            }
            if request.messages.len() > 1 {
                let said = Value::Str(reply.text).brief();
                return Err(FaultKind::Model
                    .because(format!("the model answered {call} with {said}, which is not a {kind}")));
            }
            let form = if request.cues.is_empty() {
                "the value alone"
            } else {
                "one line `call = value` for each x"
            };
            let complaint = format!("That is not a literal of type {kind}. Reply with {form}.");
            request.messages.extend([Message::Assistant(reply.text), Message::User(complaint)]);
        }
    }

    /// The first answer to a call stands.
    pub(super) fn memorise(&mut self, call: &Call, kind: &Kind, value: Option<Value>) {
        self.memory.entry(format!("{call} -> {kind}")).or_insert(value);
    }

    pub(super) fn recall(&self, call: &Call, kind: &Kind) -> Option<Option<Value>> {
        self.memory.get(&format!("{call} -> {kind}")).cloned()
    }

    fn request(&self, query: &Query, batch: &Batch) -> Result<Request> {
        let (kind, cues) = (&query.kind, batch.cues());
        let rule = query.rule.clone().unwrap_or_else(|| kind.rule());
        let rule = if query.may_be_action { format!(r#"{rule} | "{ACTION}""#) } else { rule };
        let rule = match (cues.is_empty(), kind) {
            (true, _) => rule,
            (false, Kind::Bool) => format!(r#"" " ({rule})"#),
            // A closing quote or bracket is one token with the line's end. Denied that, a model rambles on.
            (false, _) => format!(r#"" " ({rule}) "\n"?"#),
        };
        let notes: String =
            self.facts.notes.iter().map(|note| format!("House rule: {}\n", quoted(note))).collect();
        let (setting, asked) = ((query.setting)(&batch.names()), batch.query(&kind.to_string()));
        Ok(Request {
            role: Role::Lmulator,
            preamble: preamble()?,
            messages: vec![Message::User(format!("Task: {}\n{setting}\n{notes}{asked}", self.task))],
            max_tokens: MOST_TOKENS + TOKENS_FOR_A_LINE * cues.len() as u32,
            grammar: Some(format!("root ::= {rule}{}", kind::GRAMMAR)),
            cues,
            ..Request::default()
        })
    }
}

/// A reply's value, or `Some(None)` for an action. Servers that take no grammar may wrap it or lead up to it.
pub(super) fn understand(reply: &str, kind: &Kind) -> Option<Option<Value>> {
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
    struct PromptTemplate {
        instructions: String,
        examples: Vec<(String, String)>,
    }
    let prompt: PromptTemplate = files::parse_yaml(include_str!("../../config/prompts/lmulator.yaml"))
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

    #[test]
    fn fuzzed_replies_give_the_wanted_type_or_nothing() {
        let samples =
            ["```python\n['a',\n 'b']\n```", "It floats.\n\n**True**", "3.0", "{'a': (1, 2)}", "No."];
        let kinds =
            ["bool", "int", "float", "str", "list[int]", "set[str]", "tuple", "dict"].map(Kind::named);
        for reply in crate::mutants::mutants(&samples, 2000) {
            for kind in &kinds {
                let value = understand(&reply, kind).flatten();
                assert_eq!(value.as_ref().and_then(|value| kind.admit(value)), value, "{reply:?}");
            }
        }
    }
}
