//! An action server made of plain services and publishers.
//!
//! r2r 0.9.7's own spins a core once a goal has expired, leaves cancelled goals CANCELING, and
//! loses the result of an abort that follows a cancel.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use anyhow::Result;
use r2r::{
    GoalStatus, QosProfile, ServiceRequest,
    action_msgs::{
        msg::{self, GoalInfo, GoalStatusArray},
        srv::CancelGoal,
    },
    unique_identifier_msgs::msg::UUID,
};

use super::{Action, LATCHED, NodeHandle, Publisher, lock, respond};
use crate::stop::Stop;

/// How many ended goals keep their results for clients that ask late.
const RESULTS_KEPT: usize = 200;

/// Offers an action. `accepts` decides on each goal, and `start` gets those that it accepts.
pub fn serve_action<A: Action>(
    handle: &NodeHandle,
    action: &str,
    accepts: impl Fn(&A::Goal) -> bool + Send + 'static,
    mut start: impl FnMut(Goal<A>) + Send + 'static,
) -> Result<()> {
    let name = format!("{}/_action", handle.resolve(action));
    let server = Arc::new(Server::<A> {
        records: Mutex::default(),
        feedback: handle.publisher(&format!("{name}/feedback"), QosProfile::default().keep_last(200))?,
        status: handle.publisher(&format!("{name}/status"), LATCHED)?,
    });

    let results = server.clone();
    handle.serve_later(&format!("{name}/get_result"), move |request| results.get_result(request))?;
    let cancels = server.clone();
    handle.serve::<CancelGoal::Service>(&format!("{name}/cancel_goal"), move |request| {
        cancels.cancel(&request.goal_info)
    })?;
    let clock = handle.clone();
    handle.serve_later::<A::SendGoal>(&format!("{name}/send_goal"), move |sent| {
        let (id, request) = A::destructure_goal_request_msg(sent.message.clone());
        let info = GoalInfo { goal_id: id.clone(), stamp: clock.stamp() };
        let cancel = if accepts(&request) { server.admit(&info) } else { None };
        respond(sent, A::make_goal_response_msg(cancel.is_some(), info.stamp));
        if let Some(cancel) = cancel {
            start(Goal { request, cancel, id, server: server.clone() });
        }
    })
}

/// An accepted goal. Dropping it unfinished aborts it, so that no client waits for ever.
pub struct Goal<A: Action> {
    /// What the client asks for.
    pub request: A::Goal,
    /// Raised when a client cancels the goal.
    pub cancel: Stop,
    id: UUID,
    server: Arc<Server<A>>,
}

impl<A: Action> Goal<A> {
    /// Tells clients that work on the goal has begun.
    pub fn begin(&self) {
        self.server.update(&self.id, |record| {
            if record.status == GoalStatus::Accepted {
                record.status = GoalStatus::Executing;
            }
        });
    }

    /// Publishes feedback.
    pub fn report(&self, feedback: A::Feedback) {
        self.server.feedback.publish(&A::make_feedback_msg(self.id.clone(), feedback));
    }

    /// Ends the goal: succeeded, else canceled if a client asked for that, else aborted.
    pub fn finish(&self, succeeded: bool, result: A::Result) {
        self.server.update(&self.id, |record| {
            if record.result.is_some() {
                return;
            }
            record.status = match record.status {
                _ if succeeded => GoalStatus::Succeeded,
                GoalStatus::Canceling => GoalStatus::Canceled,
                _ => GoalStatus::Aborted,
            };
            for request in record.waiting.drain(..) {
                respond(request, A::make_result_response_msg(record.status.to_rcl(), result.clone()));
            }
            record.result = Some(result);
        });
    }
}

impl<A: Action> Drop for Goal<A> {
    fn drop(&mut self) {
        self.finish(false, A::Result::default());
    }
}

struct Server<A: Action> {
    records: Mutex<VecDeque<Record<A>>>,
    feedback: Publisher<A::FeedbackMessage>,
    status: Publisher<GoalStatusArray>,
}

struct Record<A: Action> {
    info: GoalInfo,
    status: GoalStatus,
    cancel: Stop,
    result: Option<A::Result>,
    waiting: Vec<ServiceRequest<A::GetResult>>,
}

impl<A: Action> Server<A> {
    /// The new goal's cancel signal; none if its id is taken.
    fn admit(&self, info: &GoalInfo) -> Option<Stop> {
        let mut records = lock(&self.records);
        if records.iter().any(|record| record.info.goal_id == info.goal_id) {
            return None;
        }
        if records.len() >= RESULTS_KEPT
            && let Some(oldest) = records.iter().position(|record| record.result.is_some())
        {
            records.remove(oldest);
        }
        let cancel = Stop::default();
        records.push_back(Record {
            info: info.clone(),
            status: GoalStatus::Accepted,
            cancel: cancel.clone(),
            result: None,
            waiting: Vec::new(),
        });
        self.publish_status(&records);
        Some(cancel)
    }

    fn get_result(&self, request: ServiceRequest<A::GetResult>) {
        let id = A::destructure_result_request_msg(request.message.clone());
        let mut records = lock(&self.records);
        let (status, result) = match records.iter_mut().find(|record| record.info.goal_id == id) {
            Some(Record { result: None, waiting, .. }) => return waiting.push(request),
            Some(Record { result: Some(result), status, .. }) => (*status, result.clone()),
            None => (GoalStatus::Unknown, A::Result::default()),
        };
        respond(request, A::make_result_response_msg(status.to_rcl(), result));
    }

    fn cancel(&self, wanted: &GoalInfo) -> CancelGoal::Response {
        let mut records = lock(&self.records);
        let mut goals_canceling = Vec::new();
        for record in records.iter_mut().filter(|it| it.result.is_none() && covers(wanted, &it.info)) {
            record.status = GoalStatus::Canceling;
            record.cancel.raise();
            goals_canceling.push(record.info.clone());
        }
        self.publish_status(&records);
        let return_code = if !goals_canceling.is_empty() || is_nil(&wanted.goal_id) {
            CancelGoal::Response::ERROR_NONE as i8
        } else if records.iter().any(|record| record.info.goal_id == wanted.goal_id) {
            CancelGoal::Response::ERROR_GOAL_TERMINATED as i8
        } else {
            CancelGoal::Response::ERROR_UNKNOWN_GOAL_ID as i8
        };
        CancelGoal::Response { return_code, goals_canceling }
    }

    fn update(&self, id: &UUID, change: impl FnOnce(&mut Record<A>)) {
        let mut records = lock(&self.records);
        if let Some(record) = records.iter_mut().find(|record| record.info.goal_id == *id) {
            let before = record.status;
            change(record);
            if record.status != before {
                self.publish_status(&records);
            }
        }
    }

    fn publish_status(&self, records: &VecDeque<Record<A>>) {
        let status_list = records
            .iter()
            .map(|it| msg::GoalStatus { goal_info: it.info.clone(), status: it.status.to_rcl() });
        self.status.publish(&GoalStatusArray { status_list: status_list.collect() });
    }
}

fn is_nil(id: &UUID) -> bool {
    id.uuid.iter().all(|byte| *byte == 0)
}

/// A cancel request names one goal, those accepted up to a time, both, or with neither all goals.
fn covers(wanted: &GoalInfo, goal: &GoalInfo) -> bool {
    let (until, accepted) = ((wanted.stamp.sec, wanted.stamp.nanosec), (goal.stamp.sec, goal.stamp.nanosec));
    wanted.goal_id == goal.goal_id
        || if until == (0, 0) { is_nil(&wanted.goal_id) } else { accepted <= until }
}

#[cfg(test)]
mod tests {
    use r2r::builtin_interfaces::msg::Time;

    use super::*;

    fn info(id: u8, sec: i32) -> GoalInfo {
        GoalInfo { goal_id: UUID { uuid: vec![id; 16] }, stamp: Time { sec, nanosec: 0 } }
    }

    #[test]
    fn a_cancel_request_selects_by_id_and_by_time() {
        let goals = [info(1, 10), info(2, 20), info(3, 30)];
        let selected = |wanted: GoalInfo| goals.each_ref().map(|goal| covers(&wanted, goal));
        assert_eq!(selected(info(0, 0)), [true, true, true]);
        assert_eq!(selected(info(2, 0)), [false, true, false]);
        assert_eq!(selected(info(0, 20)), [true, true, false]);
        assert_eq!(selected(info(3, 10)), [true, false, true]);
    }
}
