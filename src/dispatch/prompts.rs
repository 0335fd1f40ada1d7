//! Questions and plans, put to whoever is at the dispatcher. The first answer counts.

use std::{
    collections::VecDeque,
    sync::mpsc,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{Dispatcher, Notification, Submission};
use crate::{
    agent::{Operator, Verdict},
    fault::{FaultKind, Result},
    stop::Stop,
    sync::lock,
    trace::{Step, StepKind},
};

/// How often a waiting prompt looks at its stop.
const GLANCE: Duration = Duration::from_millis(20);

/// Something that waits for a person.
#[derive(Clone, Debug, Serialize)]
pub struct Prompt {
    /// An answer names it, so that a late one cannot approve another plan.
    pub id: String,
    /// What answers it.
    pub kind: PromptKind,
    /// What is asked.
    pub text: String,
    /// The steps of a plan, in words.
    pub steps: Vec<String>,
    /// When it was put.
    #[serde(skip)]
    pub opened: Instant,
}

/// The two kinds of [`Prompt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PromptKind {
    /// Answered by [`Response::Reply`].
    Question,
    /// Answered by [`Response::Verdict`].
    Approval,
}

/// What answers a [`Prompt`].
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// To a question.
    Reply(String),
    /// On a plan.
    Verdict(Verdict),
    /// Nobody will answer, for this reason.
    Silence(String),
}

pub(super) struct Open {
    prompt: Prompt,
    responses: mpsc::Sender<Response>,
}

impl Dispatcher {
    /// The open prompt.
    pub fn prompt(&self) -> Option<Prompt> {
        lock(&self.open).as_ref().map(|open| open.prompt.clone())
    }

    /// Whether the prompt with this id was open, and takes such a response.
    pub fn respond(&self, id: &str, response: Response) -> bool {
        let is_meant = |Open { prompt, .. }: &mut Open| {
            prompt.id == id
                && match response {
                    Response::Reply(_) => prompt.kind == PromptKind::Question,
                    Response::Verdict(_) => prompt.kind == PromptKind::Approval,
                    Response::Silence(_) => true,
                }
        };
        lock(&self.open).take_if(is_meant).is_some_and(|open| open.responses.send(response).is_ok())
    }
}

/// The operator of one job.
pub(super) struct RemoteOperator<'a> {
    dispatcher: &'a Dispatcher,
    submission: &'a Submission,
    replies: VecDeque<String>,
}

impl<'a> RemoteOperator<'a> {
    pub fn new(dispatcher: &'a Dispatcher, submission: &'a Submission) -> Self {
        Self { dispatcher, submission, replies: submission.replies.iter().cloned().collect() }
    }

    fn prompt(&self, kind: PromptKind, text: &str, steps: Vec<String>, stop: &Stop) -> Result<Response> {
        let (dispatcher, id) = (self.dispatcher, uuid::Uuid::new_v4().simple().to_string());
        let prompt = Prompt { id: id.clone(), kind, text: text.into(), steps, opened: Instant::now() };
        let (responses, inbox) = mpsc::channel();
        *lock(&dispatcher.open) = Some(Open { prompt: prompt.clone(), responses });
        let deadline = prompt.opened + dispatcher.patience;
        dispatcher.tell(Some(self.submission), &Notification::Opened(prompt));

        let mut response = None;
        while response.is_none() && !stop.is_raised() && Instant::now() < deadline {
            response = inbox.recv_timeout(GLANCE).ok();
            if response.is_none() && kind == PromptKind::Approval {
                response = stop.take_correction().map(|words| Response::Verdict(Verdict::Words(words)));
            }
        }
        lock(&dispatcher.open).take();
        dispatcher.tell(Some(self.submission), &Notification::Closed(id));
        stop.check()?;
        // An answer that was accepted at the last instant still counts.
        match response.or_else(|| inbox.try_recv().ok()) {
            Some(Response::Silence(reason)) => Err(FaultKind::NoReply.because(reason)),
            Some(response) => Ok(response),
            None => {
                Err(FaultKind::NoReply.because(format!("nobody answered within {:?}", dispatcher.patience)))
            }
        }
    }
}

impl Operator for RemoteOperator<'_> {
    fn ask(&mut self, question: &str, stop: &Stop) -> Result<String> {
        let response = match self.replies.pop_front() {
            Some(reply) => Some(Response::Reply(reply)),
            None if self.submission.order.dry_run => None,
            None => Some(self.prompt(PromptKind::Question, question, Vec::new(), stop)?),
        };
        match response {
            Some(Response::Reply(reply)) => Ok(reply),
            _ => Err(FaultKind::NoReply.because(format!("nobody answered \"{question}\""))),
        }
    }

    fn approve(&mut self, plan: &[Step], stop: &Stop) -> Result<Verdict> {
        let steps = plan.iter().map(|step| step.kind.to_string()).collect();
        let text = match plan.last().map(|step| &step.kind) {
            Some(StepKind::GoOn { program, .. }) => {
                format!("Carry out this plan, and go on with this program?\n{program}")
            }
            _ => "Carry out this plan?".into(),
        };
        match self.prompt(PromptKind::Approval, &text, steps, stop)? {
            Response::Verdict(verdict) => Ok(verdict),
            _ => Ok(Verdict::Decision(false)),
        }
    }
}
