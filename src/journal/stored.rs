//! The agent and its dealings as version 1 of the journal has them. The working types may change, and these
//! may not. What is a format of its own elsewhere, such as a robot file, a setting or an event, is kept as that.

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    agent::{self, Examples},
    chain::Facts,
    fault,
    hardware::{Trajectory, TrajectoryPoint},
    limits::Limits,
    model,
    motion::{self, Planner},
    sandbox,
    skills::{self, ServiceSkill, SiteSkills, stored::State},
    world::{Robot, robot::Hulls},
};

#[derive(Serialize, Deserialize)]
pub struct Order {
    task: Task,
    dry_run: bool,
    precedent: Option<String>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    arguments: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    carries_on: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Command(String),
    Program(String),
}

impl From<agent::Order> for Order {
    fn from(
        agent::Order { task, dry_run, precedent, arguments, label, speed, carries_on }: agent::Order,
    ) -> Self {
        let task = match task {
            agent::Task::Command(text) => Task::Command(text),
            agent::Task::Program(text) => Task::Program(text),
        };
        Self { task, dry_run, precedent, arguments, label, speed, carries_on }
    }
}

impl From<Order> for agent::Order {
    fn from(Order { task, dry_run, precedent, arguments, label, speed, carries_on }: Order) -> Self {
        let task = match task {
            Task::Command(text) => agent::Task::Command(text),
            Task::Program(text) => agent::Task::Program(text),
        };
        Self { task, dry_run, precedent, arguments, label, speed, carries_on }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Agent {
    planner: Arm,
    skills: Skills,
    examples: Examples,
    facts: Facts,
    policy: Policy,
    earlier: Vec<String>,
    situation: State,
}

#[derive(Serialize, Deserialize)]
struct Arm {
    robot: Robot,
    urdf: Option<String>,
    #[serde(default, skip_serializing_if = "Hulls::is_empty")]
    hulls: Hulls,
    /// If not, the hulls of the URDF's side branches are not here.
    #[serde(default)]
    has_branches: bool,
    speed: f64,
}

#[derive(Serialize, Deserialize)]
struct Skills {
    libraries: Vec<Library>,
    services: Vec<ServiceSkill>,
}

#[derive(Serialize, Deserialize)]
struct Library {
    file: String,
    source: String,
}

#[derive(Serialize, Deserialize)]
struct Policy {
    confirm: bool,
    seed: u64,
    limits: Limits,
    doubt: Option<f64>,
}

impl From<&agent::Agent> for Agent {
    fn from(
        agent::Agent { planner, skills, examples, facts, policy, earlier, world_state, .. }: &agent::Agent,
    ) -> Self {
        let (robot, hulls) = (planner.robot().clone(), planner.chain().hulls.clone());
        let library = |it: &sandbox::Library| Library { file: it.file.clone(), source: it.source.clone() };
        let agent::Policy { confirm, seed, limits, doubt } = policy.clone();
        Self {
            planner: Arm {
                urdf: robot.description.clone(),
                robot,
                hulls,
                has_branches: true,
                speed: planner.speed,
            },
            skills: Skills {
                libraries: skills.libraries().iter().map(library).collect(),
                services: skills.services().to_vec(),
            },
            examples: examples.clone(),
            facts: facts.clone(),
            policy: Policy { confirm, seed, limits, doubt: Some(doubt) },
            earlier: earlier.clone(),
            situation: world_state.into(),
        }
    }
}

impl TryFrom<Agent> for agent::Agent {
    type Error = anyhow::Error;

    fn try_from(
        Agent { planner, skills, examples, facts, policy, earlier, situation }: Agent,
    ) -> Result<Self> {
        let Arm { robot, urdf, hulls, has_branches, speed } = planner;
        let mut robot = Robot { description: urdf, hulls, ..robot };
        robot.check()?;
        ensure!((0.01..=1.0).contains(&speed), "the speed is not from 0.01 to 1");
        if !has_branches {
            robot.arm.shapes.extend(motion::side_links(&robot)?.into_iter().map(|name| (name, Vec::new())));
        }
        let library =
            |it: Library| sandbox::Library::parse(&it.file, it.source).map_err(|problem| anyhow!(problem));
        let Policy { confirm, seed, limits, doubt } = policy;
        let libraries = skills.libraries.into_iter().map(library).collect::<Result<_>>()?;
        let policy =
            agent::Policy { confirm, seed, limits, doubt: doubt.unwrap_or(agent::Policy::default().doubt) };
        let mut agent = Self::new(
            Planner::new(robot, speed)?,
            SiteSkills::new(libraries, skills.services),
            examples,
            policy,
        );
        (agent.facts, agent.earlier, agent.world_state) = (facts, earlier, situation.into());
        Ok(agent)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Effect {
    result: fault::Result<()>,
    situation: State,
    surprises: Vec<String>,
    has_moved: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_unconfirmed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reply: Option<String>,
    #[serde(default)]
    span: [f64; 2],
    /// For people: a replay does not read them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    trajectories: Vec<Value>,
}

impl From<skills::Effect> for Effect {
    fn from(effect: skills::Effect) -> Self {
        let skills::Effect {
            result,
            world_state,
            surprises,
            has_moved,
            is_unconfirmed,
            reply,
            span,
            trajectories,
        } = effect;
        let point = |it: &TrajectoryPoint| json!({"time": it.time, "positions": it.positions, "velocities": it.velocities});
        let trajectory = |it: &Trajectory| json!({"points": it.points.iter().map(point).collect::<Value>()});
        let trajectories = trajectories.iter().map(trajectory).collect();
        Self {
            result,
            situation: (&world_state).into(),
            surprises,
            has_moved,
            is_unconfirmed,
            reply,
            span,
            trajectories,
        }
    }
}

impl From<Effect> for skills::Effect {
    fn from(
        Effect { result, situation, surprises, has_moved, is_unconfirmed, reply, span, .. }: Effect,
    ) -> Self {
        Self {
            result,
            world_state: situation.into(),
            surprises,
            has_moved,
            is_unconfirmed,
            reply,
            span,
            trajectories: Vec::new(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Reply {
    text: String,
    cut_off: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forks: Vec<Fork>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Fork {
    at: usize,
    rival: String,
    odds: f32,
}

impl From<model::Reply> for Reply {
    fn from(model::Reply { text, cut_off, forks }: model::Reply) -> Self {
        let forks = forks.into_iter().map(|model::Fork { at, rival, odds }| Fork { at, rival, odds });
        Self { text, cut_off, forks: forks.collect() }
    }
}

impl From<Reply> for model::Reply {
    fn from(Reply { text, cut_off, forks }: Reply) -> Self {
        let forks = forks.into_iter().map(|Fork { at, rival, odds }| model::Fork { at, rival, odds });
        Self { text, cut_off, forks: forks.collect() }
    }
}
