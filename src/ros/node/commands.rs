//! Commands from `~/run_command` and `~/command`, and corrections from `~/correction`.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use r2r::coc_arm_msgs::action::RunCommand::{self, Feedback};
use serde_json::json;

use super::broadcast::{Broadcast, result};
use crate::{
    agent::{Order, Status, Task, parse_arguments},
    dispatch::{Dispatcher, Notification, Response, Submission},
    fault::FaultKind,
    ros::graph::{Goal, NodeHandle, lock, serve_action, subscribe_to_text, wire_text},
    trace::Event,
    voice::means_stop,
};

pub fn offer(handle: &NodeHandle, dispatcher: &Arc<Dispatcher>, broadcast: &Arc<Broadcast>) -> Result<()> {
    let (spoken, broadcast) = (dispatcher.clone(), broadcast.clone());
    subscribe_to_text(handle, "~/command", move |data| {
        // Speech recognisers publish empty text for silence.
        if !data.trim().is_empty() {
            take_text(&spoken, broadcast.clone(), data);
        }
    })?;
    let corrected = dispatcher.clone();
    subscribe_to_text(handle, "~/correction", move |words| {
        if let Err(fault) = corrected.correct(&words) {
            corrected.announce(Event::Warning { text: format!("nothing was corrected: {fault}") });
        }
    })?;
    let dispatcher = dispatcher.clone();
    serve_action::<RunCommand::Action>(
        handle,
        "~/run_command",
        |_| true,
        move |goal| take_goal(&dispatcher, goal),
    )
}

/// Unless it is a stop, text is the reply if a question is open. It names no id, so it never approves a plan.
fn take_text(dispatcher: &Dispatcher, broadcast: Arc<Broadcast>, text: String) {
    if means_stop(&text, dispatcher.is_busy()) {
        return dispatcher.stop();
    }
    if dispatcher.prompt().is_some_and(|open| dispatcher.respond(&open.id, Response::Reply(text.clone()))) {
        return;
    }
    // Nobody waits for the result, so a failure is spoken.
    let client = move |notification: &Notification| {
        if let Notification::Ended(outcome) | Notification::TurnedAway(outcome) = notification {
            outcome.error.iter().for_each(|fault| broadcast.speak(&fault.message));
        }
    };
    dispatcher.submit_speech(Submission {
        client: Some(Arc::new(client)),
        ..Submission::new(Order::new(Task::Command(text)))
    });
}

/// A goal that cannot run is accepted and then aborted, since a rejection gives no reason.
fn take_goal(dispatcher: &Dispatcher, goal: Goal<RunCommand::Action>) {
    let RunCommand::Goal { command, program, dry_run, arguments_json, label, speed } = goal.request.clone();
    let is_ambiguous = command.trim().is_empty() == program.trim().is_empty();
    let task = if program.trim().is_empty() { Task::Command(command) } else { Task::Program(program) };
    let arguments = match is_ambiguous {
        true => Err(FaultKind::Program.because("a goal needs either a command or a program, and not both")),
        false => parse_arguments(&arguments_json),
    };
    let order = Order {
        dry_run,
        arguments: arguments.clone().unwrap_or_default(),
        label: Some(label).filter(|label| !label.is_empty()),
        speed: Some(speed).filter(|speed| *speed != 0.0),
        ..Order::new(task)
    };
    let (stop, client) = (goal.cancel.clone(), Client { goal, last: Mutex::default() });
    let submission = Submission {
        stop,
        client: Some(Arc::new(move |notification| client.hear(notification))),
        ..Submission::new(order)
    };
    match arguments {
        Ok(_) => drop(dispatcher.submit(submission)),
        Err(fault) => dispatcher.refuse(&submission, fault),
    }
}

struct Client {
    goal: Goal<RunCommand::Action>,
    last: Mutex<Feedback>,
}

impl Client {
    fn hear(&self, notification: &Notification) {
        match notification {
            Notification::Began(_) => self.goal.begin(),
            Notification::Event(event) => self.report(event),
            Notification::Ended(outcome) | Notification::TurnedAway(outcome) => {
                self.goal.finish(outcome.status == Status::Done, result(outcome));
            }
            _ => {}
        }
    }

    fn report(&self, event: &Event) {
        let mut last = lock(&self.last);
        if let Event::Plan { steps } = event {
            last.steps = last.step + steps.iter().filter(|step| step.line > 0).count() as u32;
        }
        let Some((line, text)) = event.headline() else { return };
        let phase = json!(event)["phase"].as_str().unwrap_or(&last.phase).to_owned();
        let (mut step, steps) = (last.step, last.steps);
        if matches!(event, Event::Started { .. }) && line > 0 {
            step += 1;
            let text = format!("step {step} of {steps}");
            self.goal.report(Feedback { phase: phase.clone(), line, text, step, steps });
        }
        let feedback = Feedback { phase, line, text: wire_text(text), step, steps };
        if std::mem::replace(&mut *last, feedback.clone()) != feedback
            || !matches!(event, Event::Preparing { .. })
        {
            self.goal.report(feedback);
        }
    }
}
