//! The reasoner's mechanics, with a scripted model.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU32, Ordering},
};

use coc_arm::{
    chain::{Facts, Method, Reasoner, Reasoning, Solver},
    fault::{FaultKind, Result},
    model::{Message, Model, Progress, Reply, Request},
    sandbox::{Sandbox, Value},
    stop::Stop,
    trace::Event,
};
use serde_json::json;

/// Gives its replies in order, and keeps what it was asked. A reply that ends in `…` was cut off.
pub struct Script {
    replies: Vec<String>,
    pub asked: Mutex<Vec<Request>>,
}

impl Script {
    pub fn new(replies: &[&str]) -> Arc<Self> {
        Arc::new(Self {
            replies: replies.iter().map(|text| text.to_string()).collect(),
            asked: Mutex::default(),
        })
    }

    fn prompt(&self, index: usize) -> String {
        match self.asked.lock().unwrap()[index].messages.last() {
            Some(Message::User(text)) => text.clone(),
            other => panic!("{other:?}"),
        }
    }
}

impl Model for Script {
    fn complete(&self, request: &Request, _: &mut dyn FnMut(Progress), _: &Stop) -> Result<Reply> {
        let mut asked = self.asked.lock().unwrap();
        let text = self.replies.get(asked.len()).expect("the model was asked once too often").clone();
        asked.push(request.clone());
        Ok(Reply { cut_off: text.ends_with('…'), text, ..Reply::default() })
    }
}

pub fn sandbox() -> Sandbox {
    Sandbox::new(crate::it::binary())
}

fn answer(reasoner: &Reasoner) -> Reasoning {
    reasoner.answer("What is it?", &|_| {}, &Stop::default())
}

fn by(method: Method, replies: &[&str]) -> (Reasoning, Arc<Script>) {
    let script = Script::new(replies);
    let mut reasoner = Reasoner::new(script.clone(), sandbox());
    reasoner.options.method = method;
    let reasoning = answer(&reasoner);
    assert_eq!(reasoning.model_requests as usize, replies.len(), "{reasoning:?}");
    (reasoning, script)
}

#[test]
fn the_model_sees_the_question_the_program_and_the_trace() {
    let program =
        "n = 0\nfor w in ['pear', 'pear']:\n    n += is_fruit(w)\nadd the legs of a cat to n\nanswer = n * 2";
    let (reasoning, script) =
        by(Method::Interweave, &[program, "value: True", "Four.\ndelta state: {'n': 6}"]);
    assert_eq!((reasoning.answer, reasoning.answered_by), (json!(12), Some(Solver::Program)));
    let prompt = script.prompt(2);
    for part in
        ["Task: What is it?", program, "line: n += is_fruit(w)\ndelta state: {'n': 2}", "Line: add the"]
    {
        assert!(prompt.contains(part), "{prompt}");
    }
    let is_emulation =
        |event: &Event| matches!(event, Event::Answered { line: 4, value, .. } if value == r#"{"n": 6}"#);
    assert!(reasoning.trace.iter().any(is_emulation));
}

#[test]
fn a_useless_reply_is_asked_for_once_more_and_then_the_model_states_the_answer() {
    let program = "answer = the legs of a cat";
    let (reasoning, script) =
        by(Method::Interweave, &[program, "delta state: {}", "delta state: {'answer': 4}"]);
    assert_eq!(reasoning.answer, json!(4));
    assert!(script.prompt(2).contains("no value for `answer`"));

    let (reasoning, _) =
        by(Method::Interweave, &[program, "Hm.", "delta state: {'answer': 1}…", "Answer: 4"]);
    assert_eq!((reasoning.answer, reasoning.answered_by), (json!(4), Some(Solver::Model)));
    let fault = reasoning.recovered_from.unwrap();
    assert_eq!((fault.kind, fault.line), (FaultKind::Model, Some(1)));
}

#[test]
fn each_method_uses_python_and_the_model_as_the_paper_says() {
    let (plain, semantic) = ("answer = 1", "answer = legs('cat')");
    for (method, replies, expected, last_instruction) in [
        (Method::Interweave, &[semantic, "value: 4"][..], json!(4), "stand in"),
        (Method::Interweave, &["x = 1", "Answer: 2"], json!(2), "Give its answer."),
        (Method::TryPythonState, &[plain], json!(1), "Write a short"),
        (Method::TryPythonState, &[semantic, "line: …\nAnswer: 4"], json!(4), "Simulate it."),
        (Method::TryPython, &["answer = the legs", "Answer: 4"], json!(4), "Give its answer."),
        (Method::Python, &[plain], json!(1), "Write a short"),
        (Method::Python, &[semantic], json!(null), "Write a short"),
        (Method::ModelState, &[plain, "Answer: 2"], json!(2), "Simulate it."),
        (Method::Model, &[plain, "Answer: 2"], json!(2), "Give its answer."),
        (Method::Thought, &["Hm.\nSo…", "Answer: (B)"], json!("(B)"), "step by step"),
        (Method::Direct, &["Answer: Yes"], json!("Yes"), "Reply to the question"),
    ] {
        let (reasoning, script) = by(method, replies);
        assert_eq!(reasoning.error.is_some(), expected.is_null(), "{reasoning:?}");
        assert_eq!(reasoning.answer, expected, "{method}");
        let last = script.asked.lock().unwrap().pop().unwrap();
        let instructions = format!("{:?} {:?}", last.preamble[0], last.messages.last());
        assert!(instructions.contains(last_instruction), "{method}: {instructions}");
    }
}

#[test]
fn an_answer_that_is_none_of_the_options_is_left_to_the_model() {
    for (program, expected) in
        [("answer = 7", json!("(B)")), ("answer = 6", json!(6)), ("answer = '(A)'", json!("(A)"))]
    {
        let reasoner = Reasoner::new(Script::new(&[program, "Answer: (B)"]), sandbox());
        let reasoning = reasoner.answer("How many?\n(A) 6\n(B) 8", &|_| {}, &Stop::default());
        assert_eq!(reasoning.answer, expected, "{program}");
    }
}

#[test]
fn a_cut_program_never_runs_and_a_forbidden_one_gets_no_answer() {
    for (program, kind) in
        [("answer = 1  # …", FaultKind::Model), ("answer = open('a')", FaultKind::Forbidden)]
    {
        let (reasoning, _) = by(Method::Interweave, &[program]);
        assert_eq!((reasoning.answer, reasoning.error.unwrap().kind), (json!(null), kind));
    }
}

#[test]
fn a_native_function_runs_once_and_facts_win() {
    let script = Script::new(&["a = tick() + legs('cat')\nanswer = tick() + unset", "Answer: 0"]);
    let (mut reasoner, ticks) = (Reasoner::new(script.clone(), sandbox()), Arc::new(AtomicU32::new(0)));
    let counter = ticks.clone();
    reasoner.register("tick() -> int: counts", move |_| {
        Ok(Value::Int(counter.fetch_add(1, Ordering::SeqCst).into()))
    });
    reasoner.options.facts = Facts::parse("legs: {cat: 4}").unwrap();

    assert_eq!(answer(&reasoner).recovered_from.unwrap().line, Some(2));
    assert_eq!(ticks.load(Ordering::SeqCst), 2);
    assert!(format!("{:?}", script.asked.lock().unwrap()[0].preamble[0]).contains("tick() -> int: counts"));
    assert!(script.prompt(1).contains("delta state: {'a': 4}"));
}
