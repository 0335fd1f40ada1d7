//! Holds what a command claims against what the camera has seen.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Task,
    ledger::Claim,
    rehearsal::{End, RehearsedCall, RehearsedPlan},
    run::Run,
};
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    sandbox::Request,
    skills::{Action, Scope},
    world::{ObjectId, World},
};

impl Run<'_> {
    /// Rejects a plan that only speaks of work, and notes what any other takes on trust.
    pub fn vet(&mut self, rehearsed: &RehearsedPlan) -> Result<()> {
        let (state, ledger) = (&mut self.state, &self.progress.ledger);
        let only_says =
            |call: &RehearsedCall| matches!(&call.entry.request, Request::Native(it) if it.function == "say");
        let is_claim = |action: &Action| matches!(action, Action::Say(text) if claims_work(text, &state.world_state.world));
        // Work that an earlier command did may be spoken of.
        if matches!(&self.order.task, Task::Command(command) if !self.agent.draws_on_earlier(command, &state.outcome.program))
            && matches!(rehearsed.end, End::Finished { .. })
            && ledger.log.is_empty()
            && ledger.earlier.is_none()
            && rehearsed.calls.iter().all(only_says)
            && rehearsed.steps().any(|it| is_claim(&it.action))
        {
            return Err(FaultKind::Program.because(
                "the program only speaks of work, and does none; move the objects, read the table, or refuse",
            ));
        }
        if rehearsed.has_judged_unnamed {
            state.caution_once("I have no name for some objects, and may judge them wrongly.".into());
        }
        state.listings.extend(&rehearsed.listings);
        Ok(())
    }

    /// After a look, confirms the grips and releases that it bears out, and drops those that it belies.
    pub fn weigh_unseen(&mut self) {
        let (state, claims) = (&mut self.state, &mut self.progress.claims);
        let world = &state.world_state.world;
        claims.iter_mut().for_each(|it| it.was_seen |= it.holds_in(world) && world.is_in_sight(it.object));
        for (object, action) in std::mem::take(&mut state.unseen) {
            let is_held = state.world_state.held().is_some_and(|held| held.id == object);
            let world = &state.world_state.world;
            let is_borne_out = |claim: &Claim| claim.object == object && claim.holds_in(world);
            if is_held || (world.is_in_sight(object) && claims.iter().any(is_borne_out)) {
                state.outcome.record(action, true);
            } else if claims.iter().any(is_borne_out) {
                state.unseen.push((object, action));
            }
        }
    }

    /// Fails unless the last look has each object where it was put.
    pub fn check_claims(&self) -> Result<()> {
        let world = &self.state.world_state.world;
        let Some(broken) = self.progress.claims.iter().find(|claim| !claim.holds_in(world)) else {
            return Ok(());
        };
        Err(FaultKind::Perception.because(match world.get(broken.object) {
            Some(it) => {
                let (name, support, at) = (&it.name, world.support_name(it), it.body.position);
                format!(
                    "\"{name}\" is not where it was put: it is on \"{support}\", at ({:.2}, {:.2})",
                    at.x, at.y
                )
            }
            None => "an object that was put down is nowhere to be seen".into(),
        }))
    }

    /// Tells of objects that came into view after the program had listed them.
    pub fn mention_latecomers(&mut self) {
        let (state, claims) = (&mut self.state, &self.progress.claims);
        let is_moved = |id| claims.iter().any(|claim| claim.object == id);
        let late = state
            .world_state
            .world
            .resting()
            .filter(|it| !state.seen_at_first.contains(&it.id) && !is_moved(it.id));
        let names: Vec<&str> = late.map(|object| object.name.as_str()).collect();
        if !names.is_empty() {
            state.caveats.push(format!("I now also see, and have left: {}.", names.join(", ")));
        }
    }

    /// Tells of places at which the program's lists may have missed something.
    pub fn mention_unseen(&mut self) {
        let (state, claims) = (&mut self.state, &self.progress.claims);
        let world = &state.world_state.world;
        let bears_on = |holder: Option<ObjectId>| {
            // Whatever hides in a container that the program fills is where it would have been put.
            let is_filled = holder.is_some() && claims.iter().any(|claim| claim.holder == holder);
            state.listings.contains(&Scope::Contents(holder))
                || (state.listings.contains(&Scope::Everything) && !is_filled)
        };
        let (mut places, mut holders) = (Vec::new(), Vec::new());
        for point in world.blind_spots.iter().map(|spot| spot.position.xy()).chain(world.unseen.centers()) {
            let holder = world.container_at(point).map(|it| it.id);
            if bears_on(holder) && !holders.contains(&holder) {
                holders.push(holder);
                places.push(match world.container_at(point) {
                    Some(container) => format!("all of the {}", container.label(&world.objects)),
                    None => format!("the table at ({:.2}, {:.2})", point.x, point.y),
                });
            }
        }
        if !places.is_empty() {
            state
                .caveats
                .push(format!("I cannot see {}, so I may have missed something.", places.join(" or ")));
        }
    }
}

/// Whether words that come with no motion and no reading of the table speak of work as done: in the
/// first person, or by naming an object with a container that does not hold it.
fn claims_work(speech: &str, world: &World) -> bool {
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
