//! An agent in the embedded simulator, with a scripted model and operator, for tests of mechanics.

use std::{
    collections::VecDeque,
    path::Path,
    sync::{Arc, Mutex},
};

use coc_arm::{
    agent::{Operator, Order, Outcome, Task, Verdict},
    chain::{FactStore, Facts},
    fault::{FaultKind, Result},
    model::{Fork, Message, Model, Progress, Reply, Request},
    sandbox::Sandbox,
    setup::{Resources, Rig, Settings},
    sim::Simulator,
    skills::SiteSkills,
    stop::Stop,
    trace::{Event, Step},
    world::Scene,
};

pub struct Bench {
    pub rig: Rig,
    pub model: Arc<Script>,
    pub operator: Person,
    _folder: tempfile::TempDir,
}

impl Bench {
    /// The model gives `script`'s replies in order. Every plan needs approval.
    pub fn new(objects: &str, script: &[&str]) -> Self {
        Self::with_skills(objects, script, SiteSkills::default())
    }

    pub fn with_skills(objects: &str, script: &[&str], skills: SiteSkills) -> Self {
        Self::with(objects, script, |resources| resources.skills = skills)
    }

    /// With no model.
    pub fn with_sandbox(objects: &str, sandbox: Sandbox) -> Self {
        Self::with(objects, &[], |resources| (resources.sandbox, resources.model) = (sandbox, None))
    }

    pub fn with(objects: &str, script: &[&str], change: impl FnOnce(&mut Resources)) -> Self {
        let replies = Mutex::new(script.iter().map(|text| text.to_string()).collect());
        let model = Arc::new(Script { replies, prompts: Mutex::default(), forks: Mutex::default() });
        let folder = tempfile::tempdir().unwrap();
        let mut resources = resources(objects, model.clone(), folder.path());
        change(&mut resources);
        let rig =
            Rig::simulated_with(&Settings { confirm: Some(true), ..Settings::default() }, resources).unwrap();
        Self { rig, model, operator: Person::default(), _folder: folder }
    }

    pub fn simulator(&self) -> Simulator {
        self.rig.simulator().unwrap().clone()
    }

    pub fn command(&mut self, command: &str) -> Outcome {
        self.run(Task::Command(command.into()), |_, _| {})
    }

    pub fn exec(&mut self, program: &str) -> Outcome {
        self.exec_meddling(program, |_, _| {})
    }

    pub fn rehearse(&mut self, program: &str) -> Outcome {
        let order = Order { dry_run: true, ..Order::new(Task::Program(program.into())) };
        self.rig.run(&order, &mut self.operator, &|_| {}, &Stop::default())
    }

    /// `meddle` hears `program`, `plan`, `start STEP` and `end STEP`, and may change the world or raise the stop.
    pub fn exec_meddling(&mut self, program: &str, meddle: impl Fn(&str, &Stop)) -> Outcome {
        self.run(Task::Program(program.into()), meddle)
    }

    pub fn run(&mut self, task: Task, meddle: impl Fn(&str, &Stop)) -> Outcome {
        self.order(&Order::new(task), meddle)
    }

    pub fn order(&mut self, order: &Order, meddle: impl Fn(&str, &Stop)) -> Outcome {
        let stop = Stop::default();
        let observer = |event| match event {
            Event::Program { .. } => meddle("program", &stop),
            Event::Plan { .. } => meddle("plan", &stop),
            Event::Started { step } => meddle(&format!("start {}", step.kind), &stop),
            Event::Completed { step } => meddle(&format!("end {}", step.kind), &stop),
            _ => {}
        };
        self.rig.run(order, &mut self.operator, &observer, &stop)
    }
}

/// With no facts, no skills of a site's own and no journal.
pub fn resources(objects: &str, model: Arc<dyn Model>, folder: &Path) -> Resources {
    Resources {
        scene: Some(Scene::parse(&format!("objects: {objects}")).unwrap()),
        facts: Facts::default(),
        fact_store: FactStore(folder.join("facts.yaml")),
        examples: Default::default(),
        model: Some(model),
        skills: SiteSkills::default(),
        sandbox: Sandbox::new(crate::it::binary()),
        journal: None,
    }
}

pub struct Script {
    replies: Mutex<VecDeque<String>>,
    /// The last message of each request.
    pub prompts: Mutex<Vec<String>>,
    /// Of the next reply.
    pub forks: Mutex<Vec<Fork>>,
}

impl Model for Script {
    fn complete(&self, request: &Request, _: &mut dyn FnMut(Progress), _: &Stop) -> Result<Reply> {
        let Some(Message::User(prompt)) = request.messages.last() else { panic!("the user speaks last") };
        self.prompts.lock().unwrap().push(prompt.clone());
        let text = self.replies.lock().unwrap().pop_front().expect("the model was asked once too often");
        Ok(Reply {
            cut_off: text.ends_with('…'),
            text,
            forks: std::mem::take(&mut self.forks.lock().unwrap()),
        })
    }
}

#[derive(Default)]
pub struct Person {
    pub replies: VecDeque<&'static str>,
    pub declines: bool,
    /// On the first plans.
    pub verdicts: VecDeque<Verdict>,
    /// Each plan that was put to them.
    pub plans: Vec<Vec<String>>,
}

impl Operator for Person {
    fn ask(&mut self, _: &str, _: &Stop) -> Result<String> {
        self.replies.pop_front().map(String::from).ok_or(FaultKind::NoReply.because("silence"))
    }

    fn approve(&mut self, plan: &[Step], _: &Stop) -> Result<Verdict> {
        self.plans.push(plan.iter().map(|step| step.kind.to_string()).collect());
        Ok(self.verdicts.pop_front().unwrap_or(Verdict::Decision(!self.declines)))
    }
}

/// The motions, as `pick a, place a`.
pub fn motions(outcome: &Outcome) -> String {
    let each: Vec<_> =
        outcome.motions.iter().map(|motion| format!("{} {}", motion.action, motion.object)).collect();
    each.join(", ")
}

pub fn supports(outcome: &Outcome) -> Vec<&str> {
    outcome.world_after.iter().map(|placement| placement.support.as_str()).collect()
}

pub fn kind(outcome: &Outcome) -> Option<FaultKind> {
    outcome.error.as_ref().map(|fault| fault.kind)
}
