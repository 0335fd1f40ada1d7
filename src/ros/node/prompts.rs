//! Questions and approvals, over `~/prompt` and `~/respond`.

use std::{
    sync::{Arc, Mutex, mpsc},
    time::{Duration, Instant},
};

use r2r::{
    LogSeverity,
    coc_arm_msgs::{msg::Prompt, srv::Respond},
};

use crate::{
    agent::Operator,
    fault::{FaultKind, Result},
    ros::graph::{LATCHED, Link, Publisher, lock, wire_text},
    stop::Stop,
    trace::Step,
};

const QUESTION: u8 = Prompt::QUESTION as u8;
const APPROVAL: u8 = Prompt::APPROVAL as u8;

/// Whoever listens on those two. Clones share the open prompt.
#[derive(Clone)]
pub struct Prompts {
    link: Link,
    publisher: Arc<Publisher<Prompt>>,
    open: Arc<Mutex<Option<Open>>>,
    patience: Duration,
}

struct Open {
    id: String,
    kind: u8,
    answers: mpsc::Sender<Respond::Request>,
}

impl Prompts {
    /// An answer is waited for as long as `patience`.
    pub fn new(link: &Link, patience: Duration) -> anyhow::Result<Self> {
        let publisher = Arc::new(link.publisher("~/prompt", LATCHED)?);
        let prompts = Self { link: link.clone(), publisher, open: Arc::default(), patience };
        let server = prompts.clone();
        link.serve::<Respond::Service>("~/respond", move |answer| {
            let accepted = server.answer(|open| open.id == answer.id, answer.clone());
            let refusal = format!("the node is not waiting for an answer to '{}'", answer.id);
            Respond::Response { accepted, message: if accepted { String::new() } else { refusal } }
        })?;
        Ok(prompts)
    }

    /// Takes text as the reply if a question is open. Text names no id, so it never approves a plan.
    pub fn overhear(&self, text: &str) -> bool {
        self.answer(
            |open| open.kind == QUESTION,
            Respond::Request { text: text.to_owned(), ..Default::default() },
        )
    }

    fn answer(&self, is_meant: impl FnOnce(&mut Open) -> bool, answer: Respond::Request) -> bool {
        lock(&self.open).take_if(is_meant).is_some_and(|open| open.answers.send(answer).is_ok())
    }

    fn prompt(&self, kind: u8, text: &str, steps: Vec<String>, stop: &Stop) -> Result<Respond::Request> {
        let id = uuid::Uuid::new_v4().simple().to_string();
        let (answers, inbox) = mpsc::channel();
        *lock(&self.open) = Some(Open { id: id.clone(), kind, answers });
        let listed: String = steps.iter().map(|step| format!("\n  {step}")).collect();
        let respond = self.link.resolve("~/respond");
        self.link.log(LogSeverity::Info, format!("{text}{listed}\nAnswer {respond} with the id '{id}'."));
        self.publisher.publish(&Prompt { id: id.clone(), kind, text: wire_text(text), steps });

        let began = Instant::now();
        let mut answer = None;
        while answer.is_none() && !stop.is_raised() && began.elapsed() < self.patience {
            answer = inbox.recv_timeout(Duration::from_millis(20)).ok();
        }
        lock(&self.open).take();
        self.publisher.publish(&Prompt { id, ..Default::default() });
        stop.check()?;
        let silence =
            || FaultKind::NoReply.because(format!("nobody answered {respond} within {:?}", self.patience));
        // An answer that was accepted at the last instant still counts.
        answer.or_else(|| inbox.try_recv().ok()).ok_or_else(silence)
    }
}

impl Operator for Prompts {
    fn ask(&mut self, question: &str, stop: &Stop) -> Result<String> {
        Ok(self.prompt(QUESTION, question, Vec::new(), stop)?.text)
    }

    fn approve(&mut self, plan: &[Step], stop: &Stop) -> Result<bool> {
        let steps = plan.iter().map(|step| wire_text(&step.action)).collect();
        Ok(self.prompt(APPROVAL, "Carry out this plan?", steps, stop)?.approve)
    }
}
