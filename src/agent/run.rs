//! The way of one command: look, write, rehearse, repair, and round again after each plan.

use super::{
    Agent, Operator, Order, Task, doubt,
    interpreter::Interpreter,
    ledger::Record,
    outcome::Outcome,
    permits::Permits,
    progress::Progress,
    rehearsal::{self, End, Inputs, RehearsedPlan, Spent},
    writer_prompt,
};
use crate::{
    chain::{Draft, Lmulator, MeteredModel},
    fault::{Fault, FaultKind, Result},
    model::Reply,
    sandbox::{Emulation, Job, Process, Sandbox, Value},
    skills::{Action, RobotBackend, Scope},
    stop::Stop,
    trace::{Event, Observer, Phase, Step, StepKind},
    world::{ObjectId, WorldState},
};

/// After this many plans in a row with nothing achieved, another will not help.
const MOST_FRUITLESS_PLANS: u32 = 10;

/// One command under way.
pub(super) struct Run<'a> {
    pub order: &'a Order,
    pub agent: &'a Agent,
    pub sandbox: &'a Sandbox,
    /// For the next rehearsal.
    pub spare: Option<Process>,
    pub clock: f64,
    pub meter: &'a MeteredModel<'a>,
    pub lmulator: Lmulator<'a>,
    pub backend: &'a mut dyn RobotBackend,
    pub operator: &'a mut dyn Operator,
    pub observer: Observer<'a>,
    pub stop: &'a Stop,
    pub state: State,
    pub progress: Progress,
}

#[derive(Default)]
pub(super) struct State {
    pub outcome: Outcome,
    /// As of the last look or step.
    pub world_state: WorldState,
    /// What has been seen that was not as predicted, and has not been acted on.
    pub surprises: Vec<String>,
    /// The arm has begun a step of the program. Going to look does not count: it touches nothing.
    pub has_moved: bool,
    /// For each object that was moved, where from and where to, for the next command's prompt.
    pub journeys: Vec<String>,
    /// Whether nobody saw the end of the last step.
    pub is_unconfirmed: bool,
    /// The grips and releases of a site's skill, which the next look confirms or belies.
    pub unseen: Vec<(ObjectId, StepKind)>,
    pub listings: Vec<Scope>,
    pub seen_at_first: Vec<ObjectId>,
    /// The message of the service that the last step called, if it answered.
    pub reply: Option<String>,
    /// On the arm's clock, as of the last look or step.
    pub time: f64,
    /// It goes on with a task that was cut short.
    pub is_continued: bool,
    /// It only puts down what it holds, and follows no more corrections.
    pub is_ending: bool,
    /// The program has been shown.
    pub is_shown: bool,
    pub permits: Permits,
    pub spent: Spent,
    /// Steps that are approved and not yet made.
    pub approved: Vec<(StepKind, Action)>,
    /// What a repair or a new plan may have left out, which the user is told before anything is approved.
    pub caveats: Vec<String>,
    /// How many answers the operator has corrected.
    pub corrections: usize,
    /// How many stretches have ended.
    pub turns: u64,
}

impl State {
    /// Adds a caveat, unless it waits already or has been said.
    pub fn caution_once(&mut self, caveat: String) {
        if !self.caveats.contains(&caveat) && !self.outcome.said.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }
}

impl Run<'_> {
    pub fn carry_out(&mut self) -> Result<()> {
        self.order.admit(&self.agent.policy.limits)?;
        self.first_look()?;
        self.settle_interruption()?;
        self.state.outcome.program = match (&self.progress.interpreter, &self.order.task) {
            (Some(interpreter), _) => interpreter.job.program.clone(),
            (None, Task::Program(program)) => program.clone(),
            (None, Task::Command(_)) => {
                let draft = writer_prompt::draft(self.order, &self.state.world_state.world, self.agent)?;
                self.progress.draft = Some(draft.clone());
                self.order.precedent.clone().map_or_else(|| self.write(Phase::Write, &draft), Ok)?
            }
        };

        let (mut repairs, mut fruitless, mut is_reused) = (0, 0, self.order.precedent.is_some());
        while fruitless < MOST_FRUITLESS_PLANS {
            let rehearsed = self.follow_correction()?.map_or_else(|| self.rehearse(), Ok);
            // Another program would not know what this one has done.
            let is_untouched = !self.state.has_moved && !self.progress.ledger.has_moved();
            let rehearsed = match (rehearsed, self.progress.draft.clone().filter(|_| is_untouched)) {
                // It was written for another table, so no fault of its is a reason to give up.
                (Err(fault), Some(draft)) if is_reused && !self.stop.is_raised() => {
                    is_reused = false;
                    self.rewrite(Phase::Write, &draft, fault)?;
                    continue;
                }
                (Err(fault), Some(draft))
                    if repairs < self.agent.policy.limits.max_repairs && can_repair(&fault) =>
                {
                    repairs += 1;
                    self.repair(draft, fault)?;
                    continue;
                }
                (rehearsed, _) => rehearsed?,
            };
            let headway =
                |run: &Self| (run.state.turns, run.progress.ledger.records.len() + run.state.corrections);
            let before = headway(self);
            let next =
                match if self.order.dry_run { self.preview(rehearsed) } else { self.execute(rehearsed) } {
                    // The executor has paused between two stages.
                    Err(fault) if fault.kind == FaultKind::Stopped && self.hears_correction() => continue,
                    next => next?,
                };
            if next.is_break() {
                return Ok(());
            }
            fruitless =
                if headway(self) > before || self.progress.correction.is_some() { 0 } else { fruitless + 1 };
        }
        Err(FaultKind::Perception
            .because("no step can be made: the table keeps changing, or each step fails"))
    }

    fn first_look(&mut self) -> Result<()> {
        self.enter(Phase::Look);
        if self.order.dry_run {
            self.perform(&Action::Glance)?;
        } else {
            if !self.backend.is_at_look_pose()? {
                while !self.seek_approval(&[Step::own(StepKind::Look)])? {}
            }
            self.perform(&Action::Look)?;
        }
        self.state.surprises.clear();
        self.state.seen_at_first = self.state.world_state.world.objects.iter().map(|it| it.id).collect();
        self.state.outcome.world_before = self.state.world_state.world.placements();
        Ok(())
    }

    pub fn write(&mut self, phase: Phase, draft: &Draft) -> Result<String> {
        self.enter(phase);
        self.spare = self.sandbox.spare(self.agent.policy.seed);
        let Reply { text, forks, .. } = draft.write(self.meter)?;
        let program = doubt::voiced(&text, &forks, &self.state.world_state.world, self.agent.policy.doubt);
        Task::Program(program.clone()).admit(&self.agent.policy.limits)?;
        Ok(program)
    }

    pub fn rehearse(&mut self) -> Result<RehearsedPlan> {
        let ledger = &self.progress.ledger;
        if (ledger.log.is_empty() && ledger.earlier.is_none()) || !self.state.is_shown {
            (self.observer)(Event::Program { text: self.state.outcome.program.clone() });
        }
        self.state.is_shown = true;
        self.enter(Phase::Rehearse);
        let (limits, Progress { ledger, interpreter, .. }) = (&self.agent.policy.limits, &mut self.progress);
        let interpreter = match interpreter {
            Some(interpreter) => interpreter,
            none => {
                let ruled = Vec::from_iter(self.agent.facts.functions().map(String::as_str));
                let job = Job {
                    program: self.state.outcome.program.clone(),
                    seed: self.agent.policy.seed,
                    clock: self.clock,
                    cpu_seconds: limits.cpu_seconds,
                    is_renewable: true,
                    memory_megabytes: limits.memory_megabytes,
                    emulation: Emulation::Missing,
                    ..self.agent.skills.job(&ruled, serde_json::json!(self.order.arguments).into())
                };
                none.insert(Interpreter::start(self.sandbox, self.spare.take(), job)?)
            }
        };
        let inputs = Inputs {
            is_dry_run: self.order.dry_run,
            is_written: matches!(self.order.task, Task::Command(_)),
            planner: &self.agent.planner,
            site_skills: &self.agent.skills,
            ledger,
            limits,
            observer: self.observer,
            stop: self.stop,
        };
        let world_state = self.state.world_state.clone();
        let rehearsed = rehearsal::rehearse(
            inputs,
            interpreter,
            &mut self.lmulator,
            self.backend,
            world_state,
            self.state.spent,
        )?;

        let is_idle = matches!(rehearsed.end, End::Finished { answer: Value::None })
            && rehearsed.steps().next().is_none();
        let has_acted = ledger.steps().next().is_some() || ledger.earlier.is_some();
        if is_idle && !has_acted && self.state.corrections > 0 {
            return Err(FaultKind::Declined.because("with that correction there is nothing left to do"));
        }
        if is_idle && !has_acted && matches!(self.order.task, Task::Command(_)) {
            return Err(FaultKind::Program.because(
                "the program moves nothing and says nothing; if there is nothing to do, it must say why",
            ));
        }
        self.vet(&rehearsed)?;
        Ok(rehearsed)
    }

    /// A repair may not leave an object out, and one that works round an impossible move is said aloud.
    fn repair(&mut self, mut draft: Draft, fault: Fault) -> Result<()> {
        let rejected = self.state.outcome.program.clone();
        draft.reject(&rejected, &fault);
        self.rewrite(Phase::Repair, &draft, fault.clone())?;
        self.progress.draft = Some(draft);
        let State { outcome, world_state, caveats, .. } = &mut self.state;
        let is_named =
            |name: &str| ['"', '\''].iter().any(|quote| rejected.contains(&format!("{name}{quote}")));
        let mut names = world_state.world.objects.iter().map(|object| &object.name);
        let dropped = names.find(|name| is_named(name) && !outcome.program.contains(*name));
        if fault.kind != FaultKind::Impossible {
            caveats.extend(dropped.map(|name| format!("My corrected plan no longer names the {name}.")));
        } else if dropped.is_none() {
            caveats
                .push(format!("I changed my plan: {}.", fault.message.split(';').next().unwrap_or_default()));
        } else {
            outcome.program = rejected;
            return Err(fault);
        }
        caveats.dedup();
        Ok(())
    }

    fn rewrite(&mut self, phase: Phase, draft: &Draft, fault: Fault) -> Result<()> {
        (self.observer)(Event::Rejected { fault });
        let Progress { ledger, interpreter, .. } = &mut self.progress;
        (ledger.log, ledger.unfinished, ledger.earlier, *interpreter) = Default::default();
        // What was waited for is no answer to another program's first pause.
        ledger.records.retain(|record| !matches!(record, Record::Pause(_)));
        self.state.outcome.program = self.write(phase, draft)?;
        Ok(())
    }

    pub fn perform(&mut self, action: &Action) -> Result<()> {
        let stop =
            if self.may_pause() && !self.state.is_ending { self.stop.clone() } else { self.stop.child() };
        let effect = self.backend.perform(action, self.observer, &stop);
        self.state.world_state = effect.world_state;
        self.state.surprises.extend(effect.surprises);
        self.state.has_moved |= effect.has_moved && !matches!(action, Action::Glance | Action::Look);
        (self.state.is_unconfirmed, self.state.reply) = (effect.is_unconfirmed, effect.reply);
        self.progress.began.get_or_insert(effect.span[0]);
        self.state.time = effect.span[1];
        if let (Action::Look, true, Some(held)) =
            (action, effect.is_unconfirmed, self.state.world_state.held())
        {
            self.state.outcome.record(StepKind::Pick { object: held.name.clone(), id: None }, false);
        }
        if *action == Action::Look && effect.result.is_ok() {
            self.weigh_unseen();
        }
        effect.result
    }

    pub fn enter(&self, phase: Phase) {
        tracing::info!(?phase);
        (self.observer)(Event::Phase { phase });
    }
}

/// An absent object or skill is not the program's mistake, and a repair could only drop it or swap it.
fn can_repair(fault: &Fault) -> bool {
    use FaultKind::{Forbidden, Impossible, Limit, Program};
    matches!(fault.kind, Program | Impossible | Forbidden | Limit)
}
