//! Keeps a program running from one rehearsal to the next.
//!
//! Rehearsal runs ahead of the arm, on predicted replies. What was exchanged since the last pause is on a tape, and
//! the next rehearsal plays that again. The child is only replaced if a reply then differs from what it was told.

use super::{
    entry::Entry,
    past::{Past, Stretch, expect},
};
use crate::{
    chain::History,
    fault::Result,
    sandbox::{Job, Process, ProgramEvent, Request, Sandbox, Session, Value},
    stop::Stop,
};

pub(super) struct Interpreter {
    pub job: Job,
    /// Up to the place on the tape.
    pub history: History,
    sandbox: Sandbox,
    session: Session,
    /// The session is not where the tape ends.
    is_stale: bool,
    /// Each event, with its reply once it has one.
    tape: Vec<(ProgramEvent, Option<Result<Value>>)>,
    place: usize,
    /// As the stretch began.
    start: (History, f64),
    past: Option<Past>,
}

impl Interpreter {
    pub fn start(sandbox: &Sandbox, spare: Option<Process>, job: Job) -> Result<Self> {
        let history = History::new(&job.program);
        Ok(Self {
            session: sandbox.start_in(spare, &job)?,
            job,
            start: (history.clone(), 0.0),
            history,
            sandbox: sandbox.clone(),
            is_stale: false,
            tape: Vec::new(),
            place: 0,
            past: None,
        })
    }

    /// Goes back to the start of the stretch, and from there through what has really happened.
    pub fn rewind_to(&mut self, log: &[Entry], stop: &Stop) -> Result<()> {
        (self.place, self.history) = (0, self.start.0.clone());
        // Each rehearsal has the limits to itself.
        self.session.renew(self.start.1);
        for entry in log {
            expect(&entry.request, || self.next(stop))?;
            self.reply(entry.reply.clone())?;
        }
        Ok(())
    }

    pub fn next(&mut self, stop: &Stop) -> Result<ProgramEvent> {
        stop.check()?;
        if self.place == self.tape.len() {
            if self.is_stale {
                self.restart(stop)?;
            }
            let event = self.session.next(stop).inspect_err(|_| self.is_stale = true)?;
            self.tape.push((event, None));
        }
        let event = self.tape[self.place].0.clone();
        self.history.note(&event);
        self.place += 1;
        Ok(event)
    }

    /// What an earlier rehearsal replied to the request that has just come.
    pub fn told(&self) -> Option<&Result<Value>> {
        self.tape[..self.place].last()?.1.as_ref()
    }

    pub fn reply(&mut self, reply: Result<Value>) -> Result<()> {
        let told = self.tape[..self.place].last_mut().and_then(|(_, told)| told.replace(reply.clone()));
        match told {
            Some(told) if told == reply => Ok(()),
            None if !self.is_stale && self.session.is_alive() => self.session.reply(reply),
            _ => {
                self.tape.truncate(self.place);
                self.is_stale = true;
                Ok(())
            }
        }
    }

    /// Begins a stretch with the request that waits for its reply, `elapsed` seconds into the task.
    pub fn turn(&mut self, elapsed: f64) -> Result<()> {
        // An earlier rehearsal may have got past it.
        self.tape.truncate(self.place);
        self.is_stale |= self.tape.last_mut().and_then(|(_, reply)| reply.take()).is_some();
        let stretch = self.taped();
        match &mut self.past {
            Some(past) => past,
            none => none.insert(Past::new(&self.sandbox, &self.job)?),
        }
        .add(stretch)?;
        self.tape.drain(..self.tape.len().saturating_sub(1));
        (self.place, self.start) = (0, (self.history.clone(), elapsed));
        Ok(())
    }

    /// The request that has just come.
    pub fn waiting(&self) -> Option<&Request> {
        match self.tape[..self.place].last()? {
            (ProgramEvent::Request { request, .. }, _) => Some(request),
            _ => None,
        }
    }

    fn taped(&self) -> Stretch {
        let exchanges = self.tape.iter().filter_map(|taped| match taped {
            (ProgramEvent::Request { request, .. }, Some(reply)) => Some((request.clone(), reply.clone())),
            _ => None,
        });
        Stretch { elapsed: self.start.1, exchanges: exchanges.collect() }
    }

    /// Brings another child to the end of the tape.
    fn restart(&mut self, stop: &Stop) -> Result<()> {
        let mut session = match &mut self.past {
            Some(past) => past.take_session(stop)?,
            None => self.sandbox.start(&self.job)?,
        };
        self.taped().feed(&mut session, stop)?;
        // It has yet to report what the tape has after that reply.
        let unanswered = self.tape.iter().rev().take_while(|(_, reply)| reply.is_none());
        match self.tape.last() {
            Some((ProgramEvent::Request { request, .. }, None)) => expect(request, || session.next(stop))?,
            _ => unanswered.into_iter().try_for_each(|_| session.next(stop).map(drop))?,
        }
        (self.session, self.is_stale) = (session, false);
        Ok(())
    }
}
