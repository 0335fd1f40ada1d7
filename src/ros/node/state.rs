//! `~/state`: what the node is doing, for a cell's controller.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use r2r::coc_arm_msgs::msg::State;

use crate::{
    dispatch::{Dispatcher, Notification},
    fault::FaultKind,
    ros::graph::{LATCHED, NodeHandle, Publisher, lock, wire_text},
    trace::{Event, Phase, StepKind},
};

pub struct StateTopic {
    dispatcher: Arc<Dispatcher>,
    publisher: Publisher<State>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    command: Option<Command>,
    problem: Option<String>,
    holding: Option<String>,
    published: Option<State>,
}

struct Command {
    is_dry_run: bool,
    may_move: bool,
    /// From then on the arm may also move to look, or to put something down, with no event before.
    has_executed: bool,
}

impl StateTopic {
    pub fn new(handle: &NodeHandle, dispatcher: &Arc<Dispatcher>) -> Result<Arc<Self>> {
        let publisher = handle.publisher("~/state", LATCHED)?;
        let topic = Arc::new(Self { dispatcher: dispatcher.clone(), publisher, known: Mutex::default() });
        let watcher = topic.clone();
        dispatcher.watch(move |notification| watcher.change(|known| known.hear(notification)));
        Ok(topic)
    }

    /// With what is wrong with the devices.
    pub fn refresh(&self, problem: Option<String>) {
        self.change(|known| known.problem = problem);
    }

    fn change(&self, change: impl FnOnce(&mut Known)) {
        let known = &mut *lock(&self.known);
        change(known);
        let (state, message) = match (self.dispatcher.stop_cause(), &known.command, &known.problem) {
            (Some(cause), ..) if cause.kind == FaultKind::Stopped => (State::STOPPED as u8, cause.message),
            (Some(cause), ..) => (State::FAULTED as u8, cause.message),
            (None, Some(it), _) if it.may_move && !it.is_dry_run => (State::MOVING as u8, String::new()),
            (None, Some(_), _) => (State::WAITING as u8, String::new()),
            (None, None, Some(problem)) => (State::FAULTED as u8, problem.clone()),
            (None, None, None) => (State::IDLE as u8, String::new()),
        };
        let holding = wire_text(known.holding.as_deref().unwrap_or_default());
        let state = State { state, holding, message: wire_text(message) };
        if known.published.replace(state.clone()).as_ref() != Some(&state) {
            self.publisher.publish(&state);
        }
    }
}

impl Known {
    fn hear(&mut self, notification: &Notification) {
        match notification {
            Notification::Began(order) => {
                self.command =
                    Some(Command { is_dry_run: order.dry_run, may_move: false, has_executed: false });
            }
            Notification::Ended(_) => self.command = None,
            Notification::Event(Event::Holding { object }) => self.holding.clone_from(object),
            _ => {}
        }
        self.command.iter_mut().for_each(|command| command.hear(notification));
    }
}

impl Command {
    fn hear(&mut self, notification: &Notification) {
        self.may_move = match notification {
            Notification::Opened(_) => false,
            Notification::Closed(_)
            | Notification::Event(Event::Completed { .. } | Event::Departed { .. }) => true,
            Notification::Event(Event::Started { step }) => {
                !matches!(step.kind, StepKind::Wait { .. } | StepKind::Call { .. })
            }
            Notification::Event(Event::Phase { phase }) => {
                self.has_executed |= *phase == Phase::Execute;
                *phase == Phase::Look || self.has_executed
            }
            _ => self.may_move,
        };
    }
}
