//! One case, run once in a world of its own.

use std::{cell::Cell, time::Instant};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{Case, judge};
use crate::{
    agent::{Operator, Order, Status},
    fault::{self, FaultKind},
    setup::{Rig, Settings, Supplies},
    stop::Stop,
    trace::{Event, Observer, Phase, Step},
};

/// How one run of a case went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// The case's name.
    pub case: String,
    /// With `--seed`, this repeats the trial.
    pub seed: u64,
    /// How the command said that it ended.
    pub status: Status,
    /// Each way in which the outcome was wrong. A trial with none has passed.
    pub flaws: Vec<String>,
    /// The phase in which the command failed; none if it ran to its end, rightly or wrongly.
    pub failed_in: Option<Phase>,
    /// From the command to its result.
    pub seconds: f64,
    /// From the command to its first step.
    pub seconds_to_first_step: Option<f64>,
    /// How many requests went to the model.
    pub model_requests: u32,
    /// The text that ran.
    pub program: String,
}

impl Trial {
    /// Runs `case` with the settings' seed. The case's scene and facts replace those of `supplies`.
    pub fn run(
        case: &Case,
        settings: &Settings,
        supplies: &Supplies,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Self> {
        let facts = case.facts.as_ref().unwrap_or(&supplies.facts).clone();
        let supplies = Supplies { scene: Some(case.scene.clone()), facts, journal: None, ..supplies.clone() };
        let mut rig =
            Rig::simulated_with(settings, supplies).with_context(|| format!("case \"{}\"", case.name))?;

        let (began, phase, first_step) = (Instant::now(), Cell::new(None), Cell::new(None));
        let watch = |event: Event| {
            match event {
                Event::Phase { phase: entered } => phase.set(Some(entered)),
                Event::Started { .. } => {
                    first_step.set(first_step.get().or(Some(began.elapsed().as_secs_f64())))
                }
                _ => {}
            }
            observer(event);
        };
        let outcome = rig.run(
            &Order { task: case.task()?, dry_run: false },
            &mut Replies(case.replies.iter()),
            &watch,
            stop,
        );
        let seconds = began.elapsed().as_secs_f64();
        Ok(Self {
            case: case.name.clone(),
            seed: settings.seed,
            status: outcome.status,
            flaws: judge::flaws(&case.expect, &outcome, seconds),
            failed_in: match outcome.status {
                Status::Done => None,
                Status::Failed => Some(Phase::Execute),
                Status::Refused | Status::Stopped => phase.get(),
            },
            seconds,
            seconds_to_first_step: first_step.get(),
            model_requests: outcome.model_requests,
            program: outcome.program,
        })
    }

    /// Whether the outcome was as expected.
    pub fn passed(&self) -> bool {
        self.flaws.is_empty()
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

    fn approve(&mut self, _: &[Step], _: &Stop) -> fault::Result<bool> {
        Ok(true)
    }
}
