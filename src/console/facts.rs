//! The facts that the page lists, adds and takes back.

use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::{
    agent::Verdict,
    chain::{FactStore, Ruling},
    dispatch::{Dispatcher, PromptKind, Response},
    sandbox,
    sync::lock,
    trace::Subject,
};

pub struct FactEditor {
    store: FactStore,
    /// The latest last.
    changes: Mutex<Vec<Change>>,
}

struct Change {
    kept: Ruling,
    /// The fact that it replaced, if there was one.
    replaced: Option<Ruling>,
    /// The answer that it corrected.
    answer: Ruling,
}

impl FactEditor {
    pub fn new(store: FactStore) -> Self {
        Self { store, changes: Mutex::default() }
    }

    /// `undo` is the fact that would be taken back.
    pub fn shown(&self) -> Value {
        let facts = self.store.read().unwrap_or_default();
        let value = |it: &Ruling| sandbox::Value::from(it.value.clone()).repr();
        json!({
            "listed": Vec::from_iter(facts.listed()),
            "rulings": Vec::from_iter(facts.rulings().map(|it| json!({"subject": it.subject, "value": value(&it)}))),
            "undo": lock(&self.changes).last().map(|change| change.kept.to_string()),
        })
    }

    /// Keeps what was typed in place of an answer. `names` are those of the objects in view.
    pub fn correct(
        &self,
        dispatcher: &Dispatcher,
        subject: Subject,
        [answer, typed]: [&str; 2],
        names: &[String],
    ) -> Result<()> {
        let kept = Ruling::correcting(subject.clone(), answer, typed)?;
        kept.check_names(answer, names)?;
        let answer = Ruling::correcting(subject, answer, answer)?;
        rehearse_with(dispatcher, kept.clone(), || {
            let replaced = self.store.rule(kept.clone())?;
            dispatcher.notice(format!("kept as a fact: {kept}"));
            lock(&self.changes).push(Change { kept, replaced, answer });
            Ok(())
        })
    }

    /// Takes back the last correction.
    pub fn undo(&self, dispatcher: &Dispatcher) -> Result<()> {
        let mut changes = lock(&self.changes);
        let Change { kept, replaced, answer } = changes.last().context("there is nothing to undo")?;
        let (text, replaced) = (kept.to_string(), replaced.clone());
        rehearse_with(dispatcher, answer.clone(), || {
            changes.pop();
            replaced.map_or_else(|| self.store.forget(&text), |ruling| self.store.rule(ruling).map(drop))?;
            dispatcher.notice(format!("taken back: {text}"));
            Ok(())
        })
    }

    pub fn forget(&self, dispatcher: &Dispatcher, text: &str) -> Result<()> {
        ensure!(!dispatcher.is_busy(), "a fact cannot be forgotten while a command runs");
        self.store.forget(text)?;
        lock(&self.changes).retain(|change| change.kept.to_string() != text);
        dispatcher.notice(format!("forgotten: {text}"));
        Ok(())
    }
}

/// Makes a change to the facts, and has any plan that waits rehearsed again with `ruling`.
fn rehearse_with(dispatcher: &Dispatcher, ruling: Ruling, change: impl FnOnce() -> Result<()>) -> Result<()> {
    let plan = dispatcher.prompt().filter(|prompt| prompt.kind == PromptKind::Approval);
    ensure!(plan.is_some() || !dispatcher.is_busy(), "stop the command first, or wait for its plan");
    change()?;
    let is_in_time =
        plan.is_none_or(|plan| dispatcher.respond(&plan.id, Response::Verdict(Verdict::Correction(ruling))));
    ensure!(is_in_time, "the facts have changed, but this plan had been decided on already");
    Ok(())
}
