//! The LMulator with the whole run before it: it stands in for a statement, or for a call, after
//! reading the task, the program and the trace.

use serde::Deserialize;

use super::{
    History, Lmulator,
    kind::Kind,
    literal,
    lmulator::{ACTION, with_objects},
};
use crate::{
    fault::{FaultKind, Result},
    files,
    model::{Message, Request, Role},
    sandbox::{Call, Handle, SORT_KEY, Statement, Value, Wanted, quoted},
    trace::{Event, Source},
};

const MOST_TOKENS: u32 = 600;
/// The sandbox is not trusted to keep a statement or a call short.
const LONGEST_QUERY: usize = 48 << 10;
const STATE: &str = "delta state:";
const VALUE: &str = "value:";
/// One at most, before a call's value. Left alone, a small model answers the whole task in its place.
const SENTENCE: &str = r#"([A-Z"'] ([^\n.] | "." [0-9]){0,200} "."? "\n")"#;
/// A longer text is not one that a sentence begins with.
const LONGEST_SUBJECT: usize = 60;

/// Where a statement or a call stands.
pub struct Setting<'a> {
    /// The run up to it.
    pub history: &'a History,
    /// Counts from 1.
    pub line: u32,
    /// With a robot, the objects that exist, each with what is known of it.
    pub objects: Option<&'a [(Handle, String)]>,
}

impl Lmulator<'_> {
    /// The reply to a statement, or `None` if it is an action, which only a robot's can be.
    pub fn emulate(&mut self, statement: &Statement, setting: &Setting) -> Result<Option<Value>> {
        let Statement { text, error, wanted, variables } = statement;
        let has_robot = setting.objects.is_some();
        if !self.meter.has_model() {
            return Err(match error {
                Some(error) => FaultKind::Program.because(format!("{error}, and there is no model to stand in")),
                None => FaultKind::Model.because(format!(
                    "`{text}` is not Python, and there is no model to emulate it; rewrite it, or choose a --model"
                )),
            });
        }
        if !has_robot && *wanted == Wanted::SomeOf(vec![]) {
            return Ok(Some(Value::Dict(vec![])));
        }
        let assigned = assigned_in_words(statement, setting).map(|name| Wanted::AllOf(vec![name.into()]));
        let wanted = assigned.as_ref().unwrap_or(wanted);
        // What the line itself first set cannot be an input of it.
        let inputs =
            variables.iter().filter(|(name, _)| !self.created.contains(&(text.clone(), name.clone())));
        let (named, others): (Vec<_>, Vec<_>) = inputs.partition(|(name, _)| mentions(text, name));
        let grammar = reasoning_about(named.iter().map(|(_, value)| value.as_str()));
        // A small model goes on with any pattern that it sees in earlier results. Only a line that names
        // no variable, or may change any, needs them all.
        let others = others.into_iter().filter(|_| named.is_empty() || *wanted == Wanted::Any);
        let shown = others.chain(named.clone()).map(|(name, value)| format!("'{name}': {value}"));
        let shown = shown.collect::<Vec<_>>().join(", ");
        let named: Vec<String> = named.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        let named = if named.is_empty() { String::new() } else { format!("\nWhere: {}", named.join(", ")) };
        let query = format!("Variables: {{{shown}}}\nLine: {text}{named}");
        let history = &setting.history.before_passes(setting.line);
        let Some(value) = self.consult(&query, wanted, grammar, &Setting { history, ..*setting })? else {
            return Ok(None);
        };
        // A line that leaves no mark on the program can only have been meant for the world.
        if has_robot && value == Value::Dict(vec![]) && !matches!(wanted, Wanted::Value(_)) {
            return error.as_ref().map_or(Ok(None), |error| Err(FaultKind::Program.because(error)));
        }
        self.show(text.clone(), &value, Source::Lmulator, setting);
        if let Wanted::AllOf(names) = wanted {
            let new = names.iter().filter(|name| variables.iter().all(|(old, _)| old != *name));
            self.created.extend(new.map(|name| (text.clone(), name.clone())));
        }

        let handles: Vec<Handle> =
            setting.objects.iter().copied().flatten().map(|(it, _)| it.clone()).collect();
        let no_call = Call { function: String::new(), arguments: vec![], keywords: vec![] };
        let resolve = |value| with_objects(value, &no_call, &handles);
        Ok(Some(match value {
            Value::Dict(pairs) if !matches!(wanted, Wanted::Value(_)) => {
                Value::Dict(pairs.into_iter().map(|(name, value)| (name, resolve(value))).collect())
            }
            value => resolve(value),
        }))
    }

    /// The value of a semantic call with no robot: from the facts, else from the model.
    pub(super) fn evaluate(
        &mut self,
        call: &Call,
        expected: Option<&str>,
        setting: &Setting,
    ) -> Result<Value> {
        if let Some(fact) = self.facts.get(call) {
            self.show(call.to_string(), &fact, Source::Facts, setting);
            return Ok(fact);
        }
        let kind = expected.filter(|usage| *usage != SORT_KEY).unwrap_or("any");
        let wanted = Wanted::Value(kind.to_owned());
        let key = format!("{call} {wanted:?}");
        let value = match self.memory.get(&key) {
            Some(remembered) => remembered.clone(),
            None => {
                let query = format!("Line: {}\nCall: {call}", setting.history.code(setting.line));
                let opening = Kind::named(kind).opening();
                let grammar = format!(r#"root ::= {SENTENCE}? "{VALUE} " {opening} [^\n]* "\n"?"#);
                self.consult(&query, &wanted, Some(grammar), setting)?
            }
        };
        self.memory.insert(key, value.clone());
        let value = value.unwrap_or(Value::None);
        self.show(call.to_string(), &value, Source::Lmulator, setting);
        Ok(value)
    }

    fn show(&self, call: String, value: &Value, source: Source, setting: &Setting) {
        self.meter.show(Event::Answered {
            line: setting.line,
            call,
            value: value.repr(),
            source,
            subject: None,
        });
    }

    /// Asks, and asks once more with the reason if the reply is of no use. `None` is an action.
    fn consult(
        &self,
        query: &str,
        wanted: &Wanted,
        grammar: Option<String>,
        setting: &Setting,
    ) -> Result<Option<Value>> {
        if query.len() > LONGEST_QUERY {
            return Err(FaultKind::Limit.because("the line and its values are too long to show to the model"));
        }
        let Setting { history, objects, .. } = setting;
        let listed = objects.iter().copied().flatten();
        let listed: String = listed.map(|(it, note)| format!("Object {:?}: {note}\n", it.name)).collect();
        let (program, trace, form) = (history.program.trim_end(), history.trace(), form(wanted));
        let asked = format!(
            "Task: {}\n{listed}Program:\n{program}\nTrace:\n{trace}\n{query}\nGive {form}",
            self.task
        );
        let mut request = Request {
            role: Role::Lmulator,
            preamble: preamble(objects.is_some())?,
            messages: vec![Message::User(asked)],
            max_tokens: MOST_TOKENS,
            grammar,
            ..Request::default()
        };
        loop {
            let reply = self.meter.complete(&request, false)?;
            let last_line = reply.text.trim_end().lines().last().unwrap_or_default();
            let reason = match understand(&reply.text, wanted, program) {
                _ if reply.cut_off => "it was too long".to_owned(),
                _ if objects.is_some() && last_line.contains(ACTION) => return Ok(None),
                Ok(value) => return Ok(Some(value)),
                Err(reason) => reason,
            };
            if request.messages.len() > 1 {
                let (line, said) = (history.code(setting.line), Value::Str(reply.text).brief());
                return Err(FaultKind::Model
                    .because(format!("the model's reply for `{line}` is of no use, as {reason}: {said}")));
            }
            let complaint = format!("That is of no use, as {reason}. In one line, give {form}");
            request.grammar = None;
            request.messages.extend([Message::Assistant(reply.text), Message::User(complaint)]);
        }
    }
}

/// The variable of `set x to …` or `let x be …`, unless it stands for an object, which could be set down.
fn assigned_in_words<'a>(statement: &'a Statement, setting: &Setting) -> Option<&'a str> {
    let words: Vec<&str> = statement.text.split_whitespace().collect();
    let (["set", name, "to", ..] | ["let", name, "be", ..]) = words[..] else { return None };
    let value =
        statement.variables.iter().find(|(other, _)| other == name).and_then(|(_, it)| literal::parse(it));
    let meant = value.map_or(name.into(), |value| value.to_string());
    let is_object = setting
        .objects
        .iter()
        .copied()
        .flatten()
        .any(|(object, _)| mentions(&object.name, &meant) || object.name == meant);
    let is_used =
        setting.history.program.lines().any(|line| line.trim() != statement.text && mentions(line, name));
    (statement.wanted == Wanted::Any && is_used && !is_object).then_some(name)
}

/// A grammar for a reply that begins with a sentence about one of these values, if any is a short text.
/// Left alone, a small model gives its verdict first, and makes the reason fit.
fn reasoning_about<'a>(values: impl Iterator<Item = &'a str>) -> Option<String> {
    let spellings = |value| match literal::parse(value)? {
        Value::Str(text) if text.len() <= LONGEST_SUBJECT && !text.contains(char::is_control) => {
            let first = text.chars().next()?;
            let capital = format!("{}{}", first.to_uppercase(), &text[first.len_utf8()..]);
            Some([quoted(&text), format!("'{text}'"), capital, text].map(|it| quoted(&it)))
        }
        _ => None,
    };
    let subjects = values.filter_map(spellings).flatten().collect::<Vec<_>>().join(" | ");
    (!subjects.is_empty())
        .then(|| format!(r#"root ::= "{ACTION}" | ("A " | "An " | "The ")? ({subjects}) [^\n]+ "\n" .*"#))
}

/// How the reply must end.
fn form(wanted: &Wanted) -> String {
    let entries = |names: &[String]| names.iter().map(|name| format!("'{name}': ...")).collect::<Vec<_>>();
    match wanted {
        Wanted::Value(kind) => format!("{VALUE} <{}>", Kind::named(kind)),
        Wanted::AllOf(names) | Wanted::SomeOf(names) => format!("{STATE} {{{}}}", entries(names).join(", ")),
        Wanted::Any => format!("{STATE} {{...}}"),
    }
}

/// The value that a reply ends with, or why it is of no use.
fn understand(reply: &str, wanted: &Wanted, program: &str) -> Result<Value, String> {
    let marker = if matches!(wanted, Wanted::Value(_)) { VALUE } else { STATE };
    let ending = super::after_last(marker, reply).unwrap_or(reply);
    let lines: Vec<&str> = ending.lines().map(str::trim).filter(|line| !line.starts_with("```")).collect();
    let bare = |text: &str| text.trim_matches(['`', '*', ' ', '\n']).trim_end_matches('.').to_owned();
    let candidates =
        [lines.join("\n"), lines.first().copied().unwrap_or_default().to_owned()].map(|it| bare(&it));
    let value = candidates.iter().find_map(|text| literal::parse(text));

    let (names, are_required) = match wanted {
        Wanted::Value(kind) => {
            let kind = Kind::named(kind);
            let is_blank = candidates[1].is_empty() || candidates[1].starts_with(&format!("<{kind}>"));
            let is_marked = ending.len() < reply.len() && !is_blank;
            let word = || (is_marked && kind != Kind::Any).then(|| Value::Str(candidates[1].clone()));
            let value = value.or_else(word).ok_or("it does not end with a Python literal")?;
            return kind.admit(&value).ok_or_else(|| format!("its value is not a {kind}"));
        }
        Wanted::AllOf(names) => (names.as_slice(), true),
        Wanted::SomeOf(names) => (names.as_slice(), false),
        Wanted::Any => ([].as_slice(), false),
    };
    let Some(Value::Dict(mut changes)) = value else {
        return Err("it does not end with a dict of Python literals".into());
    };
    // A variable that the program never names is the model's own note, such as `'cup_is_clean': True`.
    changes.retain(|(name, _)| match name {
        Value::Str(name) if *wanted == Wanted::Any => {
            !name.is_empty() && !name.starts_with("__") && mentions(program, name)
        }
        Value::Str(name) => names.contains(name),
        _ => false,
    });
    let is_given = |name: &&String| changes.iter().any(|(given, _)| given.to_string() == **name);
    match names.iter().find(|name| are_required && !is_given(name)) {
        Some(name) => Err(format!("it gives no value for `{name}`")),
        None => Ok(Value::Dict(changes)),
    }
}

fn mentions(code: &str, name: &str) -> bool {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == name)
}

fn preamble(has_robot: bool) -> Result<Vec<Message>> {
    #[derive(Deserialize)]
    struct PromptTemplate {
        instructions: String,
        examples: Vec<(String, String)>,
        robot_instructions: String,
        robot_examples: Vec<(String, String)>,
    }
    let mut prompt: PromptTemplate = files::parse_yaml(include_str!("../../config/prompts/emulator.yaml"))
        .map_err(|error| FaultKind::Model.because(format!("the emulator's prompt is not valid: {error}")))?;
    if has_robot {
        prompt.instructions += &prompt.robot_instructions;
        prompt.examples.append(&mut prompt.robot_examples);
    }
    Ok(super::lesson(prompt.instructions, prompt.examples))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_may_reason_first_and_must_end_as_asked() {
        let (all, truth) = (Wanted::AllOf(vec!["n".into()]), Wanted::Value("bool".into()));
        for (reply, wanted, expected) in [
            ("Two and two.\n**Delta state:** `{'n': 4, 'm': 1}`", &all, Ok(r#"{"n": 4}"#)),
            ("delta state:\n```json\n{\"n\":\n null}\n```", &all, Ok(r#"{"n": None}"#)),
            ("{'n': 1}", &all, Ok(r#"{"n": 1}"#)),
            ("delta state: {'m': 1}", &all, Err("no value for `n`")),
            ("delta state: {'n': 1 + 1}", &all, Err("dict of Python literals")),
            ("delta state: {'m': 1, 'note': 2, '': 3, 4: 5}", &Wanted::Any, Ok(r#"{"m": 1}"#)),
            ("Its value: unclear. So,\nvalue: Yes.", &truth, Ok("True")),
            ("value: <str>", &Wanted::Value("str".into()), Err("Python literal")),
            ("value: 7", &truth, Err("not a bool")),
            ("", &truth, Err("Python literal")),
        ] {
            match (understand(reply, wanted, "m = n"), expected) {
                (Ok(value), Ok(expected)) => assert_eq!(value.repr(), expected),
                (Err(reason), Err(expected)) => assert!(reason.contains(expected), "{reason}"),
                (actual, _) => panic!("{reply:?} gave {actual:?}"),
            }
        }
    }

    #[test]
    fn fuzzed_replies_set_the_wanted_variables_and_no_others() {
        let samples =
            ["İt is two.\n**Delta state:** `{'n': 4, 'm': 1}`", "delta state:\n```json\n{\"n\": null}\n```"];
        for reply in crate::mutants::mutants(&samples, 5000) {
            if let Ok(value) = understand(&reply, &Wanted::AllOf(vec!["n".into()]), "m = n") {
                let Value::Dict(changes) = value else { panic!("{reply:?}") };
                assert!(
                    !changes.is_empty() && changes.iter().all(|(name, _)| name.to_string() == "n"),
                    "{reply:?}"
                );
            }
        }
    }
}
