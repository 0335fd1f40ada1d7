//! The benchmark's results, as JSON and as tables.

use std::{collections::BTreeSet, fmt};

use serde::Serialize;

use super::{Prompting, items::is_algorithmic};
use crate::{
    chain::{Method, Solver},
    eval::Score,
    fault::Fault,
};

/// One item, tried by one method.
#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    /// The model's label.
    pub model: String,
    /// How it was tried.
    pub method: Method,
    /// As in the [`Item`](super::Item).
    pub task: String,
    /// Likewise.
    pub index: usize,
    /// The mark.
    pub is_right: bool,
    pub(super) answer: serde_json::Value,
    pub(super) answered_by: Option<Solver>,
    pub(super) model_requests: u32,
    /// What ended the program, or why there is no answer.
    pub(super) error: Option<Fault>,
}

/// Every attempt, and the scores. It displays as Markdown.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    version: u32,
    examples: Prompting,
    max_tokens: u32,
    pub(super) scores: Vec<Row>,
    attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Row {
    pub model: String,
    pub method: Method,
    pub all: Score,
    algorithmic: Score,
    language: Score,
    /// The percentage that Li et al. give for text-davinci-003 on the whole benchmark.
    pub paper: u32,
}

impl Report {
    pub(super) fn new(examples: Prompting, max_tokens: u32, attempts: Vec<Attempt>) -> Self {
        let mut models: Vec<&String> = attempts.iter().map(|attempt| &attempt.model).collect();
        models.dedup();
        let methods: BTreeSet<Method> = attempts.iter().map(|attempt| attempt.method).collect();
        let row = |model: &String, method: Method| Row {
            model: model.clone(),
            method,
            all: score(&attempts, model, method, |_| true),
            algorithmic: score(&attempts, model, method, is_algorithmic),
            language: score(&attempts, model, method, |task| !is_algorithmic(task)),
            paper: in_the_paper(method, examples),
        };
        let scores =
            models.iter().flat_map(|model| methods.iter().map(|method| row(model, *method))).collect();
        Self { version: 1, examples, max_tokens, scores, attempts }
    }
}

fn score(attempts: &[Attempt], model: &str, method: Method, counts: impl Fn(&str) -> bool) -> Score {
    let own = attempts.iter().filter(|it| it.model == model && it.method == method && counts(&it.task));
    own.map(|attempt| attempt.is_right).collect()
}

fn in_the_paper(method: Method, examples: Prompting) -> u32 {
    let (same_task, cross_task) = match method {
        Method::Interweave => (84, 61),
        Method::TryPythonState => (82, 57),
        Method::TryPython => (80, 60),
        Method::Python => (48, 35),
        Method::ModelState => (63, 49),
        Method::Model => (57, 50),
        Method::Thought => (72, 55),
        Method::Direct => (55, 50),
    };
    if examples == Prompting::SameTask { same_task } else { cross_task }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tasks: BTreeSet<&String> = self.attempts.iter().map(|attempt| &attempt.task).collect();
        for rows in self.scores.chunk_by(|a, b| a.model == b.model) {
            writeln!(f, "Model: {}.\n", rows[0].model)?;
            writeln!(
                f,
                "| Method | Right (95% interval) | Algorithmic | Language | Paper |\n|---|---|---|---|---|"
            )?;
            for Row { method, all, algorithmic, language, paper, .. } in rows {
                writeln!(f, "| {method} | {all:#} | {algorithmic} | {language} | {paper}% |")?;
            }
            let methods: String = rows.iter().map(|row| format!(" {} |", row.method)).collect();
            writeln!(f, "\n| Task |{methods}\n|---|{}", "---|".repeat(rows.len()))?;
            for task in &tasks {
                let cell = |row: &Row| {
                    format!(" {} |", score(&self.attempts, &row.model, row.method, |it| it == *task))
                };
                writeln!(f, "| {task} |{}", rows.iter().map(cell).collect::<String>())?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
