//! The skills and targets that the operator has let a task use for as long as it goes on.

use std::collections::BTreeSet;

use crate::{
    trace::{Step, StepKind},
    world::{Shape, World},
};

/// Each in the words that the operator read.
#[derive(Clone, Default)]
pub(super) struct Permits(BTreeSet<String>);

impl Permits {
    pub fn cover(&self, step: &Step) -> bool {
        permit(step).is_none_or(|permit| self.0.contains(&permit))
    }

    /// With those of these steps. If they place anything, so may the program into each container that it names.
    pub fn with<'a>(&self, steps: impl Iterator<Item = &'a Step>, program: &str, world: &World) -> Self {
        let mut permits = self.0.clone();
        permits.extend(steps.filter_map(permit));
        let is_named =
            |name: &str| ['"', '\''].iter().any(|quote| program.contains(&format!("{quote}{name}{quote}")));
        if permits.iter().any(|permit| permit.starts_with("place ")) {
            let named = world.resting().filter(|it| it.body.shape.is_container() && is_named(&it.name));
            let relation = |shape| if shape == Shape::Bin { "in" } else { "on" };
            permits.extend(named.map(|it| format!("place {} {}", relation(it.body.shape), it.name)));
        }
        Self(permits)
    }

    pub fn listed(&self) -> Vec<String> {
        self.0.iter().cloned().collect()
    }
}

/// The step without its object, which is another each time. None if it needs no approval.
fn permit(Step { line, kind, .. }: &Step) -> Option<String> {
    Some(match kind {
        StepKind::Look | StepKind::Wait { .. } | StepKind::Say { .. } | StepKind::GoOn { .. } => return None,
        StepKind::Pick { .. } => "pick".into(),
        StepKind::Place { target, relation, fall_cm, .. } => {
            let fall = fall_cm.map(|fall| format!(", with a fall of up to {} cm", fall.next_multiple_of(5)));
            format!("place {} {target}{}", relation.replace('_', " "), fall.unwrap_or_default())
        }
        StepKind::Other { action, target: Some((relation, target)), .. } => {
            format!("{action} {relation} {target}")
        }
        StepKind::Other { action, .. } => action.clone(),
        StepKind::Move { .. } => format!("move the tool for line {line}"),
        StepKind::Call { skill, .. } => format!("call {skill}"),
        StepKind::Home | StepKind::Close | StepKind::Open | StepKind::Remember { .. } => kind.to_string(),
    })
}
