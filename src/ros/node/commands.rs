//! Commands from `~/run_command` and `~/command`.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use anyhow::Result;
use r2r::{
    QosProfile,
    coc_arm_msgs::action::RunCommand::{self, Feedback},
    std_msgs,
};
use serde_json::json;

use super::broadcast::Broadcast;
use crate::{
    agent::{Order, Outcome, Status, Task},
    desk::{Desk, Job, News, Response},
    fault::FaultKind,
    ros::graph::{Goal, Link, lock, serve_action, wire_text},
    trace::Event,
    voice::means_stop,
};

pub fn offer(link: &Link, desk: &Arc<Desk>, broadcast: &Arc<Broadcast>) -> Result<()> {
    let (spoken, broadcast) = (desk.clone(), broadcast.clone());
    link.subscribe("~/command", QosProfile::default(), move |std_msgs::msg::String { data }| {
        // Speech recognisers publish empty text for silence.
        if !data.trim().is_empty() {
            take_text(&spoken, broadcast.clone(), data);
        }
        ControlFlow::Continue(())
    })?;
    let desk = desk.clone();
    serve_action::<RunCommand::Action>(link, "~/run_command", |_| true, move |goal| take_goal(&desk, goal))
}

/// Unless it is a stop, text is the reply if a question is open. It names no id, so it never approves a plan.
fn take_text(desk: &Desk, broadcast: Arc<Broadcast>, text: String) {
    if means_stop(&text, desk.is_busy()) {
        return desk.stop();
    }
    if desk.prompt().is_some_and(|open| desk.respond(&open.id, Response::Reply(text.clone()))) {
        return;
    }
    // Nobody waits for the result, so a failure is spoken.
    let client = move |news: &News| {
        if let News::Ended(outcome) | News::TurnedAway(outcome) = news {
            outcome.error.iter().for_each(|fault| broadcast.speak(&fault.message));
        }
    };
    desk.submit(Job { client: Some(Arc::new(client)), ..Job::new(Order::new(Task::Command(text))) });
}

/// A goal that cannot run is accepted and then aborted, since a rejection gives no reason.
fn take_goal(desk: &Desk, goal: Goal<RunCommand::Action>) {
    let RunCommand::Goal { command, program, dry_run } = goal.request.clone();
    let is_ambiguous = command.trim().is_empty() == program.trim().is_empty();
    let task = if program.trim().is_empty() { Task::Command(command) } else { Task::Program(program) };
    let (stop, client) = (goal.cancel.clone(), Client { goal, last: Mutex::default() });
    let job = Job {
        stop,
        client: Some(Arc::new(move |news| client.hear(news))),
        ..Job::new(Order { dry_run, ..Order::new(task) })
    };
    if is_ambiguous {
        desk.refuse(
            &job,
            FaultKind::Program.because("a goal needs either a command or a program, and not both"),
        );
    } else {
        desk.submit(job);
    }
}

struct Client {
    goal: Goal<RunCommand::Action>,
    last: Mutex<Feedback>,
}

impl Client {
    fn hear(&self, news: &News) {
        match news {
            News::Began(_) => self.goal.begin(),
            News::Event(event) => self.report(event),
            News::Ended(outcome) | News::TurnedAway(outcome) => {
                self.goal.finish(outcome.status == Status::Done, result(outcome));
            }
            _ => {}
        }
    }

    fn report(&self, event: &Event) {
        let Some((line, text)) = event.headline() else { return };
        let mut last = lock(&self.last);
        let phase = json!(event)["phase"].as_str().unwrap_or(&last.phase).to_owned();
        let feedback = Feedback { phase, line, text: wire_text(text) };
        if std::mem::replace(&mut *last, feedback.clone()) != feedback
            || !matches!(event, Event::Preparing { .. })
        {
            self.goal.report(feedback);
        }
    }
}

pub fn result(outcome: &Outcome) -> RunCommand::Result {
    let json = json!(outcome);
    let status = json["status"].as_str().unwrap_or_default().to_owned();
    RunCommand::Result { status, message: wire_text(outcome.summary()), result_json: json.to_string() }
}
