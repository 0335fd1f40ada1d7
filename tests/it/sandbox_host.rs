//! A fake host for the sandbox's tests, and the one helper that checks a program against it.

use coc_arm::fault::{FaultKind, Result};
use coc_arm::sandbox::{
    Call, Emulation, Handle, Job, ProgramEvent, Request, Sandbox, Session, Value, Wanted,
};
use coc_arm::stop::Stop;

const THINGS: [&str; 4] = ["apple", "steel fork", "cup", "cup"];

pub fn job(program: &str) -> Job {
    Job {
        program: program.into(),
        natives: ["detect", "find", "pick", "say", "input", "cups", "samples"].map(String::from).into(),
        seed: 7,
        clock: 1_700_000_000.0,
        cpu_seconds: 5,
        memory_megabytes: 128,
        emulation: Emulation::Missing,
        ..Job::default()
    }
}

pub fn start(job: &Job) -> Session {
    Sandbox::new(crate::it::binary()).start(job).unwrap()
}

/// Runs each program and compares its transcript, in which `…` stands for any text.
///
/// A transcript is the events joined by `; `. Each has its line, then `f(x)` for a native call,
/// `f(x)?type` for a semantic call, `x.a?type` for an attribute, `f(x)!` for an action or `> text` for
/// a print. Objects are in angle brackets. It ends with `= answer`, or with the fault.
#[track_caller]
pub fn check(cases: &[(&str, &str)]) {
    check_with(Emulation::Missing, cases);
}

/// An emulated statement shows as `~`, then what was wanted of it.
#[track_caller]
pub fn check_with(emulation: Emulation, cases: &[(&str, &str)]) {
    let mismatch = |&(program, expected): &(&str, &str)| {
        let actual = transcript(&Job { emulation, ..job(program) }, false);
        (!fits(&actual, expected)).then(|| format!("{program}\n  expected {expected}\n    actual {actual}\n"))
    };
    let mismatches: Vec<_> = cases.iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "\n{}", mismatches.join("\n"));
}

pub fn fits(actual: &str, pattern: &str) -> bool {
    let pieces: Vec<_> = pattern.split('…').map(regex::escape).collect();
    regex::Regex::new(&format!("(?s)^{}$", pieces.join(".*"))).unwrap().is_match(actual)
}

/// `with_lines` adds `line name=value` for each line that ran. Calls that only look are left out.
pub fn transcript(job: &Job, with_lines: bool) -> String {
    let mut session = start(job);
    let mut events = Vec::new();
    let ending = loop {
        match session.next(&Stop::default()) {
            Ok(ProgramEvent::Request { line, request }) => {
                events.extend(describe(&request).map(|event| format!("{line} {event}")));
                match reply(&request) {
                    Some(reply) => session.reply(reply).unwrap(),
                    None => return events.join("; "),
                }
            }
            Ok(ProgramEvent::Ran { line, changes }) if with_lines => {
                let changes = changes.iter().map(|(name, value)| format!(" {name}={value}"));
                events.push(format!("{line}{}", changes.collect::<String>()));
            }
            Ok(ProgramEvent::Ran { .. }) => {}
            Ok(ProgramEvent::Printed { line, text }) => events.push(format!("{line} > {text}")),
            Ok(ProgramEvent::Finished { answer }) => break format!("= {}", show(&answer)),
            Err(fault) => break format!("{} {:?}: {fault}", fault.line.unwrap_or(0), fault.kind),
        }
    };
    events.push(ending);
    events.join("; ")
}

fn describe(request: &Request) -> Option<String> {
    let or_nothing = |expected: &Option<String>| expected.clone().unwrap_or_default();
    match request {
        Request::Native(call) if ["detect", "find", "cups"].contains(&call.function.as_str()) => None,
        Request::Native(call) | Request::Query(call) => Some(show_call(call)),
        Request::Attribute { name, .. } if name == "name" => None,
        Request::Attribute { object, name, expected } => {
            Some(format!("<{}>.{name}?{}", object.name, or_nothing(expected)))
        }
        Request::Semantic { call, expected } => Some(format!("{}?{}", show_call(call), or_nothing(expected))),
        Request::Action(call) => Some(format!("{}!", show_call(call))),
        Request::Statement(statement) => Some(match &statement.wanted {
            Wanted::Value(kind) => format!("~{kind}"),
            Wanted::AllOf(names) => format!("~all({})", names.join(" ")),
            Wanted::SomeOf(names) => format!("~some({})", names.join(" ")),
            Wanted::Any => "~".into(),
        }),
    }
}

fn reply(request: &Request) -> Option<Result<Value>> {
    Some(match request {
        Request::Native(call) | Request::Query(call) => native(call),
        Request::Attribute { object, name, .. } => Ok(opinion(name, &object.name)),
        Request::Semantic { call, .. } => Ok(opinion(&call.function, &subject(call))),
        Request::Statement(statement) => Ok(dictated(&statement.text)),
        Request::Action(_) => return None,
    })
}

/// The JSON in a statement's comment, so that each test says what its model would.
fn dictated(text: &str) -> Value {
    let comment = text.split_once("# ").map_or("{}", |(_, comment)| comment.lines().next().unwrap());
    serde_json::from_str::<serde_json::Value>(comment).unwrap().into()
}

fn native(call: &Call) -> Result<Value> {
    let thing = |id: usize| Value::Object(Handle { id: id as u32, name: THINGS[id].into() });
    let subject = subject(call);
    let found = THINGS.iter().position(|&name| name == subject);
    let found = found.ok_or_else(|| FaultKind::NotFound.because(format!("no {subject}")));
    Ok(match call.function.as_str() {
        "detect" => Value::List(vec![thing(0), thing(1)]),
        "cups" => Value::List(vec![thing(2), thing(3)]),
        "find" => thing(found?),
        "pick" if subject == "moon" => return Err(FaultKind::Impossible.because("out of reach")),
        "pick" => found.map(|_| Value::None)?,
        "input" => Value::Str("yes".into()),
        "samples" => Value::Tuple(vec![
            Value::Set(vec![Value::Int(i64::MIN)]),
            Value::Dict(vec![(thing(0), Value::Float(0.1))]),
            Value::Vector([1.0, 2.0, 3.0]),
        ]),
        _ => Value::None,
    })
}

/// Only an apple `is_` anything, and a thing weighs as much as its name is long.
fn opinion(question: &str, subject: &str) -> Value {
    match question {
        "name" => Value::Str(subject.into()),
        "position" => Value::Vector([0.5, 0.25, 0.0]),
        "weight" => Value::Int(subject.len() as i64),
        "parts" => Value::List(vec![Value::Str("skin".into()), Value::Str("core".into())]),
        _ if question.starts_with("is_") => Value::Bool(subject == "apple"),
        _ => Value::Str("red".into()),
    }
}

fn subject(call: &Call) -> String {
    match call.arguments.first() {
        Some(Value::Str(name) | Value::Object(Handle { name, .. })) => name.clone(),
        _ => String::new(),
    }
}

fn show_call(call: &Call) -> String {
    let keywords = call.keywords.iter().map(|(name, value)| format!("{name}={}", show(value)));
    format!(
        "{}({})",
        call.function,
        call.arguments.iter().map(show).chain(keywords).collect::<Vec<_>>().join(", ")
    )
}

fn show(value: &Value) -> String {
    let all = |items: &[Value]| items.iter().map(show).collect::<Vec<_>>().join(", ");
    match value {
        Value::None => "None".into(),
        Value::Bool(truth) => truth.to_string(),
        Value::Int(integer) => integer.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Str(text) => format!("'{text}'"),
        Value::List(items) => format!("[{}]", all(items)),
        Value::Tuple(items) => format!("({})", all(items)),
        Value::Set(items) => format!("{{{}}}", all(items)),
        Value::Dict(pairs) => {
            let pairs: Vec<_> =
                pairs.iter().map(|(key, value)| format!("{}: {}", show(key), show(value))).collect();
            format!("{{{}}}", pairs.join(", "))
        }
        Value::Vector(vector) | Value::Spot(vector) => format!("{vector:?}"),
        Value::Object(handle) => format!("<{}>", handle.name),
        Value::Other(text) => format!("`{text}`"),
    }
}
