//! Sending goals, on an action's three services.
//!
//! Unlike r2r's client, this one can cancel a goal that has not been accepted yet, cancel all of a
//! server's goals, and spares the node a controller's stream of feedback.

use anyhow::Result;
use r2r::{
    GoalStatus,
    action_msgs::{msg::GoalInfo, srv::CancelGoal},
    unique_identifier_msgs::msg::UUID,
};

use super::{Action, Client, NodeHandle, Pending};

type Response<S> = <S as r2r::WrappedServiceTypeSupport>::Response;

/// A client of one action.
pub struct ActionClient<A: Action> {
    name: String,
    send_goal: Client<A::SendGoal>,
    get_result: Client<A::GetResult>,
    cancel_goal: Client<CancelGoal::Service>,
}

impl<A: Action> ActionClient<A> {
    /// The server need not be there yet.
    pub fn new(handle: &NodeHandle, action: &str) -> Result<Self> {
        let name = handle.resolve(action);
        Ok(Self {
            send_goal: Client::new(handle, &format!("{name}/_action/send_goal"))?,
            get_result: Client::new(handle, &format!("{name}/_action/get_result"))?,
            cancel_goal: Client::new(handle, &format!("{name}/_action/cancel_goal"))?,
            name,
        })
    }

    /// The action's full name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a goal could be sent, followed and cancelled now.
    pub fn is_available(&self) -> bool {
        self.send_goal.is_available() && self.get_result.is_available() && self.cancel_goal.is_available()
    }

    /// Sends a goal without waiting.
    pub fn send(&self, goal: A::Goal) -> SentGoal<'_, A> {
        let id = UUID { uuid: uuid::Uuid::new_v4().as_bytes().to_vec() };
        let acceptance = self.send_goal.request(&A::make_goal_request_msg(id.clone(), goal));
        SentGoal { client: self, id, acceptance, accepted: None, result: None, ended: false }
    }

    /// Cancels every goal that the server has, whoever sent it. Never blocks.
    pub fn cancel_all(&self) {
        self.cancel(UUID { uuid: vec![0; 16] });
    }

    fn cancel(&self, goal_id: UUID) {
        self.cancel_goal
            .request(&CancelGoal::Request { goal_info: GoalInfo { goal_id, ..Default::default() } });
    }
}

/// A goal on its way. Dropping it before it has ended cancels it, since a goal outlives its client.
pub struct SentGoal<'a, A: Action> {
    client: &'a ActionClient<A>,
    id: UUID,
    acceptance: Pending<Response<A::SendGoal>>,
    accepted: Option<bool>,
    result: Option<Pending<Response<A::GetResult>>>,
    ended: bool,
}

impl<A: Action> SentGoal<'_, A> {
    /// The server's decision, once it has come.
    pub fn accepted(&mut self) -> Option<bool> {
        if let Some(response) = self.acceptance.take() {
            let (accepted, _) = A::destructure_goal_response_msg(response);
            self.accepted = Some(accepted);
            self.ended = !accepted;
            self.result = accepted
                .then(|| self.client.get_result.request(&A::make_result_request_msg(self.id.clone())));
        }
        self.accepted
    }

    /// How the goal ended, once.
    pub fn result(&mut self) -> Option<(GoalStatus, A::Result)> {
        self.accepted();
        let (code, result) = A::destructure_result_response_msg(self.result.as_mut()?.take()?);
        self.ended = true;
        let endings = [GoalStatus::Succeeded, GoalStatus::Canceled, GoalStatus::Aborted];
        Some((endings.into_iter().find(|it| it.to_rcl() == code).unwrap_or(GoalStatus::Unknown), result))
    }

    /// Lets it go on with nobody waiting for it.
    pub fn leave(mut self) {
        self.ended = true;
    }

    /// Asks the server to cancel. A server that has not accepted the goal yet ignores this.
    pub fn cancel(&self) {
        self.client.cancel(self.id.clone());
    }
}

impl<A: Action> Drop for SentGoal<'_, A> {
    fn drop(&mut self) {
        if !self.ended {
            self.cancel();
        }
    }
}
