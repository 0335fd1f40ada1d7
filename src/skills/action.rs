//! One thing that the robot is asked to do.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Skill;
use crate::{
    trace::StepKind,
    world::{ObjectId, WorldState},
};

/// Its objects are identified, and no geometry is decided.
#[derive(Clone)]
pub enum Action {
    /// Takes a picture from wherever the arm stands.
    Glance,
    /// Goes to the look pose and takes a picture.
    Look,
    /// Moves, by a plan that is made from the last look.
    Skill(Arc<dyn Skill>),
    /// Stands still for so many seconds.
    Wait(f64),
    Say(String),
    /// Keeps a fact for later commands.
    Remember(String),
    /// Calls the service that a site's skill is bound to, with an object that has a key for each parameter.
    Call {
        skill: String,
        arguments: Value,
    },
}

impl Action {
    pub fn skill(&self) -> Option<&dyn Skill> {
        if let Self::Skill(skill) = self { Some(&**skill) } else { None }
    }

    /// The object that it takes up.
    pub fn picked(&self) -> Option<ObjectId> {
        self.skill()?.picks()
    }

    pub fn is_primitive(&self) -> bool {
        self.skill().is_some_and(Skill::is_primitive)
    }

    pub fn is_speech(&self) -> bool {
        matches!(self, Self::Say(_) | Self::Remember(_))
    }

    /// Whether it may change the table.
    pub fn is_motion(&self) -> bool {
        matches!(self, Self::Skill(_) | Self::Call { .. })
    }

    /// What the journal knows it by. A replay compares this, so it may not change.
    pub fn key(&self) -> Value {
        let step = match self {
            Self::Glance => return json!("glance"),
            Self::Look => return json!("look"),
            Self::Skill(skill) => skill.key(),
            Self::Wait(seconds) => json!({"wait": seconds}),
            Self::Say(text) => json!({"say": text}),
            Self::Remember(text) => json!({"remember": text}),
            Self::Call { skill, arguments } => json!({"call": {"skill": skill, "arguments": arguments}}),
        };
        json!({"step": step})
    }

    /// By the names of its objects, before it is carried out.
    pub fn describe(&self, state: &WorldState) -> StepKind {
        match self.clone() {
            Self::Glance | Self::Look => StepKind::Look,
            Self::Skill(skill) => skill.describe(state),
            Self::Wait(seconds) => StepKind::Wait { seconds },
            Self::Say(text) => StepKind::Say { text },
            Self::Remember(text) => StepKind::Remember { text },
            Self::Call { skill, arguments } => StepKind::Call { skill, arguments },
        }
    }
}

impl<T: Skill + 'static> From<T> for Action {
    fn from(skill: T) -> Self {
        Self::Skill(Arc::new(skill))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}
