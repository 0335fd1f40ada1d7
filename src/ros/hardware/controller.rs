//! Seeing one goal through on a controller.

use std::time::{Duration, Instant};

use r2r::GoalStatus;

use super::{Latch, PATIENCE, fault};
use crate::{
    fault::Result,
    ros::graph::{Action, ActionClient, NodeHandle, SentGoal, poll},
    stop::Stop,
};

/// How often a working controller is looked for in the graph.
const ROLL_CALL: Duration = Duration::from_millis(250);

/// How long a cancelled goal is given to end.
const HALT: Duration = Duration::from_secs(1);

/// An action server that moves something.
pub struct Controller<A: Action> {
    client: ActionClient<A>,
    latch: Latch,
}

/// What has become of a goal.
enum Course<R> {
    Rejected,
    Running,
    Ended(GoalStatus, R),
}

impl<A: Action> Controller<A> {
    /// The server need not be there yet.
    pub fn new(handle: &NodeHandle, action: &str, latch: &Latch) -> anyhow::Result<Self> {
        Ok(Self { client: ActionClient::new(handle, action)?, latch: latch.clone() })
    }

    /// The action's full name.
    pub fn name(&self) -> &str {
        self.client.name()
    }

    /// Fails unless the server is in the graph.
    pub fn check(&self) -> Result<()> {
        let missing = || fault(format!("no controller offers the action {}", self.name()));
        self.client.is_available().then_some(()).ok_or_else(missing)
    }

    /// Cancels whatever the controller is doing. Never blocks.
    pub fn halt(&self) {
        self.client.cancel_all();
    }

    /// Sends a goal and waits for its end, calling `is_enough` all the while. If that says so first, the goal is
    /// left running and there is no ending. On a stop or a fault the goal is cancelled. Every fault but a
    /// rejection, which moved nothing, sets the latch.
    pub fn run_until(
        &self,
        goal: A::Goal,
        stop: &Stop,
        is_enough: impl FnMut() -> Result<bool>,
    ) -> Result<Option<(GoalStatus, A::Result)>> {
        stop.check()?;
        self.latch.check()?;
        let mut goal = self.client.send(goal);
        match self.follow(&mut goal, stop, is_enough) {
            Ok(Course::Ended(status, result)) => stop.check().map(|()| Some((status, result))),
            Ok(Course::Running) => {
                goal.leave();
                Ok(None)
            }
            Ok(Course::Rejected) => {
                Err(fault(format!("{} rejected the goal; is the controller active?", self.name())))
            }
            Err(cause) => {
                let cause = self.latch.trip(cause);
                if !Self::withdraw(&mut goal) {
                    let unconfirmed = format!("{} did not confirm that it has halted", self.name());
                    return Err(self.latch.trip(fault(format!("{cause}, and {unconfirmed}"))));
                }
                Err(cause)
            }
        }
    }

    fn follow(
        &self,
        goal: &mut SentGoal<A>,
        stop: &Stop,
        mut is_enough: impl FnMut() -> Result<bool>,
    ) -> Result<Course<A::Result>> {
        match poll(stop, PATIENCE, || Ok(goal.accepted()))? {
            Some(true) => {}
            Some(false) => return Ok(Course::Rejected),
            None => return Err(fault(format!("{} does not answer", self.name()))),
        }
        let mut last_seen = Instant::now();
        let course = poll(stop, Duration::MAX, || {
            if let Some((status, result)) = goal.result() {
                return Ok(Some(Course::Ended(status, result)));
            }
            if last_seen.elapsed() > ROLL_CALL {
                self.check().map_err(|_| fault(format!("the controller of {} has vanished", self.name())))?;
                last_seen = Instant::now();
            }
            Ok(is_enough()?.then_some(Course::Running))
        });
        Ok(course?.unwrap_or(Course::Running))
    }

    /// Whether the goal is known to have ended.
    fn withdraw(goal: &mut SentGoal<A>) -> bool {
        // A cancel can overtake its goal, so it is sent again when the goal has been accepted.
        let mut cancelled_when = goal.accepted();
        goal.cancel();
        let ended = poll(&Stop::default(), HALT, || {
            let accepted = goal.accepted();
            if std::mem::replace(&mut cancelled_when, accepted) != accepted {
                goal.cancel();
            }
            Ok((accepted == Some(false) || goal.result().is_some()).then_some(()))
        });
        ended == Ok(Some(()))
    }
}
