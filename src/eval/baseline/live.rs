//! A host on which each skill acts at once.

use crate::{
    agent::{Operator, Outcome},
    chain::Lmulator,
    fault::{FaultKind, Result},
    skills::{Action, Host, RobotBackend},
    stop::Stop,
    trace::{Event, Observer, Step},
    world::{Object, ObjectId, Region, WorldState},
};

pub struct Live<'a> {
    backend: &'a mut dyn RobotBackend,
    operator: &'a mut dyn Operator,
    world_state: WorldState,
    table: Region,
    picked: Vec<ObjectId>,
    steps_left: u32,
    observer: Observer<'a>,
    pub lmulator: Lmulator<'a>,
    pub outcome: Outcome,
    pub stop: &'a Stop,
}

impl<'a> Live<'a> {
    pub fn new(
        backend: &'a mut dyn RobotBackend,
        operator: &'a mut dyn Operator,
        lmulator: Lmulator<'a>,
        table: Region,
        steps_left: u32,
        observer: Observer<'a>,
        stop: &'a Stop,
    ) -> Self {
        let (world_state, picked, outcome) = Default::default();
        Self { backend, operator, world_state, table, picked, steps_left, observer, lmulator, outcome, stop }
    }

    pub fn look(&mut self) -> Result<()> {
        self.operate(&Action::Look).map(drop)
    }

    /// Whether its end was seen.
    fn operate(&mut self, action: &Action) -> Result<bool> {
        let effect = self.backend.perform(action, self.observer, self.stop);
        self.world_state = effect.world_state;
        effect.result.map(|()| !effect.is_unconfirmed)
    }
}

impl Host for Live<'_> {
    fn world_state(&self) -> &WorldState {
        &self.world_state
    }

    fn table(&self) -> Region {
        self.table
    }

    fn has_moved(&self, id: ObjectId) -> bool {
        self.picked.contains(&id)
    }

    fn perform(&mut self, actions: &[Action]) -> Result<()> {
        for action in actions {
            self.steps_left =
                self.steps_left.checked_sub(1).ok_or_else(|| FaultKind::Limit.because("too many steps"))?;
            let kind = action.describe(&self.world_state);
            (self.observer)(Event::Started { step: Step::own(kind.clone()) });
            let is_confirmed = self.operate(action)?;
            self.outcome.record(kind, is_confirmed);
            self.picked.extend(action.picked());
        }
        Ok(())
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        self.outcome.asked.push(question.to_owned());
        self.operator.ask(question, self.stop)
    }

    /// An open-vocabulary detector would match a description, so the baselines get ours.
    fn choose(&mut self, description: &str, among: &[Object]) -> Result<Option<Vec<String>>> {
        let options: Vec<_> =
            among.iter().map(|object| (object.name.clone(), object.color.clone())).collect();
        Ok(self.lmulator.choose(description, &options)?.map(|(_, names, _)| names))
    }

    fn place_for(&mut self, _: &str) -> Result<String> {
        Err(FaultKind::NoSkill.because("the baselines have no `place_for`"))
    }
}
