//! A stage on which each skill acts at once.

use crate::{
    agent::{Operator, Outcome},
    chain::Lmulator,
    fault::{FaultKind, Result},
    skills::{Intent, Operation, Performer, Situation, Stage},
    stop::Stop,
    trace::{Event, Observer, Step},
    world::{Object, ObjectId, robot::Region},
};

pub struct Live<'a> {
    performer: &'a mut dyn Performer,
    operator: &'a mut dyn Operator,
    situation: Situation,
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
        performer: &'a mut dyn Performer,
        operator: &'a mut dyn Operator,
        lmulator: Lmulator<'a>,
        table: Region,
        steps_left: u32,
        observer: Observer<'a>,
        stop: &'a Stop,
    ) -> Self {
        let (situation, picked, outcome) = Default::default();
        Self { performer, operator, situation, table, picked, steps_left, observer, lmulator, outcome, stop }
    }

    pub fn look(&mut self) -> Result<()> {
        self.operate(&Operation::Look).map(drop)
    }

    /// Whether its end was seen.
    fn operate(&mut self, operation: &Operation) -> Result<bool> {
        let effect = self.performer.perform(operation, self.observer, self.stop);
        self.situation = effect.situation;
        effect.result.map(|()| !effect.is_unconfirmed)
    }
}

impl Stage for Live<'_> {
    fn situation(&self) -> &Situation {
        &self.situation
    }

    fn table(&self) -> Region {
        self.table
    }

    fn has_moved(&self, id: ObjectId) -> bool {
        self.picked.contains(&id)
    }

    fn perform(&mut self, intents: &[Intent]) -> Result<()> {
        for intent in intents {
            self.steps_left =
                self.steps_left.checked_sub(1).ok_or_else(|| FaultKind::Limit.because("too many steps"))?;
            let action = self.situation.describe(intent);
            (self.observer)(Event::Started { step: Step::own(action.clone()) });
            let is_confirmed = self.operate(&Operation::Step(intent.clone()))?;
            self.outcome.record(action, is_confirmed);
            self.picked.extend(intent.picked());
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
