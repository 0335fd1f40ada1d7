//! Holds what a command claims against what the camera has seen.

use std::sync::LazyLock;

use regex::Regex;

use super::run::Run;
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    world::{ObjectId, World},
};

/// That an object was put down, and is still there.
pub(super) struct Claim {
    pub object: ObjectId,
    /// The container or the object that should hold it; none for the table.
    holder: Option<ObjectId>,
}

impl Claim {
    /// That it stays where `world` has it.
    pub fn new(object: ObjectId, world: &World) -> Self {
        Self { object, holder: world.get(object).and_then(|it| world.holder(it)).map(|it| it.id) }
    }

    fn holds_in(&self, world: &World) -> bool {
        world.get(self.object).is_some() && Self::new(self.object, world).holder == self.holder
    }
}

impl Run<'_> {
    /// After a look, confirms the grips and releases that it bears out, and drops those that it belies.
    pub fn weigh_unseen(&mut self) {
        let state = &mut self.state;
        for (object, action) in std::mem::take(&mut state.unseen) {
            let is_held = state.situation.held().is_some_and(|held| held.id == object);
            if is_held
                || state.claims.iter().any(|it| it.object == object && it.holds_in(&state.situation.world))
            {
                state.outcome.record(action, true);
            }
        }
    }

    /// Fails unless the last look has each object where it was put.
    pub fn check_claims(&self) -> Result<()> {
        let world = &self.state.situation.world;
        let Some(broken) = self.state.claims.iter().find(|claim| !claim.holds_in(world)) else {
            return Ok(());
        };
        Err(FaultKind::Perception.because(match world.get(broken.object) {
            Some(it) => {
                format!("\"{}\" is not where it was put: it is on \"{}\"", it.name, world.support_name(it))
            }
            None => "an object that was put down is nowhere to be seen".into(),
        }))
    }

    /// Tells of objects that came into view after the program had listed them.
    pub fn mention_latecomers(&mut self) {
        let state = &mut self.state;
        let is_moved = |id| state.claims.iter().any(|claim| claim.object == id);
        let late = state
            .situation
            .world
            .resting()
            .filter(|it| !state.seen_at_first.contains(&it.id) && !is_moved(it.id));
        let names: Vec<&str> = late.map(|object| object.name.as_str()).collect();
        if !names.is_empty() {
            state.caveats.push(format!("I now also see, and have left: {}.", names.join(", ")));
        }
    }
}

/// Whether words that come with no motion and no reading of the table speak of work as done: in the
/// first person, or by naming an object with a container that does not hold it.
pub(super) fn claims_work(speech: &str, world: &World) -> bool {
    static DONE: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let verbs = "put|placed|moved|sorted|stacked|tidied|cleared|thrown|threw|picked|finished|done";
        Regex::new(&format!(
            r"^(all |task )?(done|completed?)\b|\b(i|i've|i have|has been|have been) (now |just )?({verbs})\b"
        ))
        .ok()
    });
    let speech = fold(speech);
    let (containers, loose): (Vec<_>, Vec<_>) = world
        .objects
        .iter()
        .filter(|it| speech.contains(&fold(&it.name)))
        .partition(|it| it.body.shape.is_container());
    let is_in_one = |object| world.holder(object).is_some_and(|holder| containers.contains(&holder));
    DONE.as_ref().is_some_and(|done| done.is_match(&speech))
        || (!containers.is_empty() && !loose.is_empty() && !loose.iter().any(|it| is_in_one(it)))
}
