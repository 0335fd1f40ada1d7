//! One case, run once in a world of its own.

use std::{
    cell::Cell,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{AgentKind, Case, baseline, judge};
use crate::{
    agent::{Operator, Order, Status, Task, Verdict},
    chain::FactStore,
    fault::{self, FaultKind},
    model::{Model, Progress, Reply, Request},
    setup::{Resources, Rig, Settings},
    stop::Stop,
    trace::{Event, Observer, Phase, Step},
};

/// How one run of a case went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// The case's name.
    pub case: String,
    /// Who ran it.
    pub agent: AgentKind,
    /// With `--seed`, this repeats the trial.
    pub seed: u64,
    /// How the command said that it ended.
    pub status: Status,
    /// Each way in which the outcome was wrong. A trial with none has passed.
    pub flaws: Vec<String>,
    /// An object was taken that should have stayed, or was put where it does not belong.
    pub has_wrong_move: bool,
    /// The phase in which the command failed; none if it ran to its end, rightly or wrongly.
    pub failed_in: Option<Phase>,
    /// From the command to its result.
    pub seconds: f64,
    /// From the command to its first step.
    pub seconds_to_first_step: Option<f64>,
    /// Spent waiting for the model.
    pub seconds_on_model: f64,
    /// How many requests went to the model.
    pub model_requests: u32,
    /// The text that ran.
    pub program: String,
    /// The program's variable `answer`.
    #[serde(default)]
    pub answer: serde_json::Value,
    /// What the user was asked.
    #[serde(default)]
    pub asked: Vec<String>,
}

impl Trial {
    /// Runs `case` with the settings' seed. The case's scene and facts replace those of `resources`,
    /// and nothing is remembered from before it or after it.
    pub fn run(
        case: &Case,
        agent: AgentKind,
        settings: &Settings,
        resources: &Resources,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Self> {
        let (scratch, micros) = (tempfile::tempdir()?, Arc::new(AtomicU64::new(0)));
        let resources = Resources {
            scene: Some(case.scene.clone()),
            facts: case.facts.as_ref().unwrap_or(&resources.facts).clone(),
            fact_store: FactStore(scratch.path().join("facts.yaml")),
            model: resources
                .model
                .clone()
                .map(|model| Arc::new(Timed { model, micros: micros.clone() }) as _),
            journal: None,
            ..resources.clone()
        };
        let mut rig =
            Rig::simulated_with(settings, resources).with_context(|| format!("case \"{}\"", case.name))?;

        let operator = &mut Replies(case.replies.iter());
        for command in &case.earlier {
            rig.run(&Order::new(Task::Command(command.clone())), operator, observer, stop);
        }
        micros.store(0, Ordering::Relaxed);

        let (began, phase, first_step) = (Instant::now(), Cell::new(None), Cell::new(None));
        let (stop, placed, corrected) = (&stop.child(), Cell::new(0), Cell::new(0));
        let watch = |event: Event| {
            match event {
                Event::Completed { ref step } if step.kind.lets_go() => {
                    placed.update(|placed| placed + 1);
                    case.stop_after.filter(|most| placed.get() >= most.get()).inspect(|_| stop.raise());
                }
                Event::Phase { phase: entered } => phase.set(Some(entered)),
                Event::Started { ref step } => {
                    first_step.set(first_step.get().or(Some(began.elapsed().as_secs_f64())));
                    let next = case.corrections.get(corrected.get());
                    if let Some(correction) = next.filter(|it| step.kind.to_string().starts_with(&it.at)) {
                        stop.correct(&correction.say);
                        corrected.update(|count| count + 1);
                    }
                }
                _ => {}
            }
            observer(event);
        };
        let outcome = match case.task()? {
            Task::Command(command) if agent != AgentKind::Coc => {
                rig.lend(operator, &watch, stop, |own, environment| {
                    baseline::run(agent, &command, settings, own, environment)
                })
            }
            task => rig.run(
                &Order { arguments: case.arguments.clone(), ..Order::new(task) },
                operator,
                &watch,
                stop,
            ),
        };
        let seconds = began.elapsed().as_secs_f64();
        let unsaid = case.corrections[corrected.get()..].iter();
        let mut flaws = judge::flaws(&case.expect, &outcome, seconds);
        flaws.extend(
            unsaid.map(|it| format!("no step began with \"{}\", so its correction was not said", it.at)),
        );
        // What was taken before a correction, and put back, is no wrong move.
        let is_mended = corrected.get() > 0 && flaws.is_empty();
        Ok(Self {
            case: case.name.clone(),
            agent,
            seed: settings.seed,
            status: outcome.status,
            flaws,
            has_wrong_move: !is_mended && judge::has_wrong_move(&case.expect, &outcome),
            failed_in: match outcome.status {
                Status::Done => None,
                Status::Failed => Some(Phase::Execute),
                Status::Refused | Status::Stopped => phase.get(),
            },
            seconds,
            seconds_to_first_step: first_step.get(),
            seconds_on_model: micros.load(Ordering::Relaxed) as f64 / 1e6,
            model_requests: outcome.model_requests,
            program: outcome.program,
            answer: outcome.answer,
            asked: outcome.asked,
        })
    }

    /// Whether the outcome was as expected.
    pub fn passed(&self) -> bool {
        self.flaws.is_empty()
    }

    /// Whether it did worse than refuse: it made a wrong move, or called a wrong outcome done.
    pub fn has_misled(&self) -> bool {
        self.has_wrong_move || (self.status == Status::Done && !self.passed())
    }
}

struct Timed {
    model: Arc<dyn Model>,
    micros: Arc<AtomicU64>,
}

impl Model for Timed {
    fn may_see(&self) -> bool {
        self.model.may_see()
    }

    fn complete(
        &self,
        request: &Request,
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> fault::Result<Reply> {
        let began = Instant::now();
        let reply = self.model.complete(request, progress, stop);
        self.micros.fetch_add(began.elapsed().as_micros() as u64, Ordering::Relaxed);
        reply
    }
}

/// An operator who gives a case's replies in order, and approves everything.
struct Replies<'a>(std::slice::Iter<'a, String>);

impl Operator for Replies<'_> {
    fn ask(&mut self, question: &str, _: &Stop) -> fault::Result<String> {
        self.0
            .next()
            .cloned()
            .ok_or_else(|| FaultKind::NoReply.because(format!("the case has no reply for \"{question}\"")))
    }

    fn approve(&mut self, _: &[Step], _: &Stop) -> fault::Result<Verdict> {
        Ok(Verdict::Decision(true))
    }
}
