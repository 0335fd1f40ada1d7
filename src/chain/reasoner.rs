//! Chain of Code with no robot: a question in, its answer and the trace out.

use std::{
    cell::RefCell,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::Serialize;

use super::{
    Example, Facts, History, Lmulator, MeteredModel, Method, Setting, reasoner_prompt::ReasonerPrompt,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    limits::Limits,
    model::Model,
    name::fold,
    sandbox::{Call, Emulation, Job, ProgramEvent, Request, Sandbox, Value},
    stop::Stop,
    trace::{Event, Observer, Phase},
};

/// Answers questions with a model and the sandbox.
///
/// ```no_run
#[doc = include_str!("../../examples/reason.rs")]
/// ```
pub struct Reasoner {
    model: Arc<dyn Model>,
    sandbox: Sandbox,
    functions: Vec<Function>,
    pub(crate) options: ReasonerOptions,
}

/// How a [`Reasoner`] works.
#[derive(Clone, Debug)]
pub(crate) struct ReasonerOptions {
    /// Which of the paper's variants.
    pub method: Method,
    /// Shown to the model after the built-in examples.
    pub examples: Vec<Example>,
    /// Rulings on semantic calls, which win over the model.
    pub facts: Facts,
    /// For the program's randomness.
    pub seed: u64,
    /// What the program's clock reads, in seconds since 1970; by default, the time.
    pub clock: Option<f64>,
    /// Of time, memory and requests, for one question.
    pub limits: Limits,
    /// For a trace or a chain of thought. A model that has used them up is asked for its answer.
    pub max_working_tokens: u32,
}

impl Default for ReasonerOptions {
    fn default() -> Self {
        Self {
            method: Method::default(),
            examples: Vec::new(),
            facts: Facts::default(),
            seed: 0,
            clock: None,
            limits: Limits::default(),
            max_working_tokens: 2000,
        }
    }
}

/// What came of a question. With a `status`, it is the result of `coc reason --json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Reasoning {
    /// How it was answered.
    pub method: Method,
    /// Null after an `error`.
    pub answer: serde_json::Value,
    /// Who had the last word.
    pub answered_by: Option<Solver>,
    /// The text that the model wrote, if the method has a program.
    pub program: String,
    /// Each line that ran, each print, and each answer of the LMulator's.
    pub trace: Vec<Event>,
    /// How many requests went to the model.
    pub model_requests: u32,
    /// What ended the program, if the model then gave the answer.
    pub recovered_from: Option<Fault>,
    /// Why there is no answer.
    pub error: Option<Fault>,
}

/// Where an answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Solver {
    /// The program's variable `answer`.
    Program,
    /// The model stated it.
    Model,
}

struct Function {
    name: String,
    description: String,
    run: Box<Native>,
}

type Native = dyn Fn(&Call) -> Result<Value> + Send + Sync;

impl Reasoner {
    /// With the paper's own method, and the default limits.
    pub fn new(model: Arc<dyn Model>, sandbox: Sandbox) -> Self {
        Self { model, sandbox, functions: Vec::new(), options: ReasonerOptions::default() }
    }

    /// Lets programs call `run`. The model reads `description`, which begins with the function's name,
    /// as in `stock(part) -> int: how many are in store`.
    ///
    /// An error is raised in the program. A line that may call the function is never emulated or run
    /// again, so it may have effects.
    pub fn register(
        &mut self,
        description: &str,
        run: impl Fn(&Call) -> Result<Value> + Send + Sync + 'static,
    ) {
        let name =
            description.trim().split(|letter: char| !letter.is_alphanumeric() && letter != '_').take(1);
        let name: String = name.collect();
        self.functions.retain(|function| function.name != name);
        self.functions.push(Function { name, description: description.to_owned(), run: Box::new(run) });
    }

    /// Blocks until the question has an answer or an error. `observer` sees each step as it happens.
    pub fn answer(&self, question: &str, observer: Observer, stop: &Stop) -> Reasoning {
        let trace = RefCell::new(Vec::new());
        let observer = |event: Event| {
            if matches!(event, Event::Ran { .. } | Event::Printed { .. } | Event::Answered { .. }) {
                trace.borrow_mut().push(event.clone());
            }
            observer(event);
        };
        let meter =
            MeteredModel::new(Some(&*self.model), self.options.limits.max_model_requests, &observer, stop);
        let mut reasoning = Reasoning { method: self.options.method, ..Reasoning::default() };
        match self.solve(question, &mut reasoning, &meter, stop) {
            Ok((answer, solver)) => {
                (reasoning.answer, reasoning.answered_by) = ((&answer).into(), Some(solver))
            }
            Err(fault) => reasoning.error = Some(fault),
        }
        Reasoning { trace: trace.take(), model_requests: meter.requests(), ..reasoning }
    }

    fn solve(
        &self,
        question: &str,
        reasoning: &mut Reasoning,
        meter: &MeteredModel,
        stop: &Stop,
    ) -> Result<(Value, Solver)> {
        let functions: Vec<&str> = self.functions.iter().map(|function| &*function.description).collect();
        let prompt = ReasonerPrompt::new(
            question,
            &functions,
            &self.options.examples,
            self.options.max_working_tokens,
        )?;
        let (python, style) = self.options.method.switches();
        if self.options.method.has_program() {
            meter.show(Event::Phase { phase: Phase::Write });
            reasoning.program = prompt.draft().write(meter)?.text;
            meter.show(Event::Program { text: reasoning.program.clone() });
        }
        let mut progress = String::new();
        if let Some(emulation) = python {
            let mut history = History::new(&reasoning.program);
            let mut lmulator = Lmulator::new(meter, &self.options.facts, question);
            let fault = match self.run(emulation, &mut history, &mut lmulator, stop) {
                Ok(answer) if style.is_some() && is_no_option(&answer, question) => {
                    FaultKind::Program.because(format!("{} is not one of the options", answer.brief()))
                }
                Ok(answer) => return Ok((answer, Solver::Program)),
                Err(fault) => fault,
            };
            if style.is_none() || matches!(fault.kind, FaultKind::Stopped | FaultKind::Forbidden) {
                return Err(fault);
            }
            if emulation == Emulation::Everything {
                progress = format!("Trace:\n{}\nThen it failed: {fault}\n", history.trace());
            }
            meter.show(Event::Rejected { fault: fault.clone() });
            reasoning.recovered_from = Some(fault);
        }
        let style = style.ok_or_else(|| FaultKind::Program.because("the method has no way to answer"))?;
        Ok((prompt.ask(style, &reasoning.program, &progress, meter)?, Solver::Model))
    }

    fn run(
        &self,
        emulation: Emulation,
        history: &mut History,
        lmulator: &mut Lmulator,
        stop: &Stop,
    ) -> Result<Value> {
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
        let mut session = self.sandbox.start(&Job {
            program: history.program.clone(),
            natives: self.functions.iter().map(|function| function.name.clone()).collect(),
            seed: self.options.seed,
            clock: self.options.clock.unwrap_or_else(now),
            cpu_seconds: self.options.limits.cpu_seconds,
            memory_megabytes: self.options.limits.memory_megabytes,
            emulation,
            ..Job::default()
        })?;
        loop {
            let event = session.next(stop)?;
            history.note(&event);
            match event {
                ProgramEvent::Ran { line, changes } => lmulator.meter.show(Event::Ran { line, changes }),
                ProgramEvent::Printed { line, text } => lmulator.meter.show(Event::Printed { line, text }),
                ProgramEvent::Finished { answer: Value::None } => {
                    return Err(FaultKind::Program.because("the program did not set `answer`"));
                }
                ProgramEvent::Finished { answer } => return Ok(answer),
                ProgramEvent::Request { line, request } => {
                    let lmulator = (emulation == Emulation::Everything).then_some(&mut *lmulator);
                    let reply = self.serve(&request, lmulator, &Setting { history, line, objects: None });
                    session.reply(reply.map_err(|fault| fault.at(line))?)?;
                }
            }
        }
    }

    /// The inner error is the program's to catch. The outer one ends it.
    fn serve(
        &self,
        request: &Request,
        lmulator: Option<&mut Lmulator>,
        setting: &Setting,
    ) -> Result<Result<Value>> {
        let undefined =
            |name: &str| FaultKind::Program.because(format!("NameError: name '{name}' is not defined"));
        Ok(Ok(match (request, lmulator) {
            (Request::Native(call) | Request::Query(call), _) => {
                let function = self.functions.iter().find(|function| function.name == call.function);
                return Ok((function.ok_or_else(|| undefined(&call.function))?.run)(call));
            }
            (Request::Semantic { call, expected }, Some(lmulator)) => {
                lmulator.evaluate(call, expected.as_deref(), setting)?
            }
            (Request::Attribute { object, name, expected }, Some(lmulator)) => {
                let arguments = vec![Value::Object(object.clone())];
                let call = Call { function: name.clone(), arguments, keywords: vec![] };
                lmulator.evaluate(&call, expected.as_deref(), setting)?
            }
            (Request::Statement(statement), Some(lmulator)) => {
                lmulator.emulate(statement, setting)?.unwrap_or(Value::None)
            }
            (Request::Semantic { call, .. } | Request::Action(call), _) => {
                return Err(undefined(&call.function));
            }
            (Request::Attribute { name, .. }, None) => return Err(undefined(name)),
            (Request::Statement(statement), None) => return Err(undefined(&statement.text)),
        }))
    }
}

/// Whether the question has lines such as `(A) a kite`, and the answer is neither the letter nor the text of one.
fn is_no_option(answer: &Value, question: &str) -> bool {
    let (question, answer) = (fold(question), fold(&answer.to_string()));
    let lettered = question.lines().filter_map(|line| line.trim().strip_prefix('(')?.split_once(") "));
    let options = Vec::from_iter(lettered.filter(|(letter, _)| matches!(letter.as_bytes(), [b'a'..=b'z'])));
    let is_given = |(letter, text): &(&str, &str)| {
        [*letter, *text].contains(&answer.as_str()) || answer.starts_with(&format!("({letter})"))
    };
    options.len() > 1 && !options.iter().any(is_given)
}
