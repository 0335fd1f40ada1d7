//! A skill that something outside this process carries out.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Action, Host, arguments, objects};
use crate::{
    fault::{FaultKind, Result},
    sandbox::{Call, Value},
    stop::Stop,
    world::WorldState,
};

/// An entry of a skills file's `services`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServiceSkill {
    /// What programs call.
    pub name: String,
    /// For the model.
    pub description: String,
    /// The name of the ROS service.
    pub service: String,
    /// The names of its arguments.
    #[serde(default)]
    pub parameters: Vec<String>,
    /// How long it may take.
    #[serde(default = "half_a_minute")]
    pub timeout_seconds: u32,
    /// What comes after it must be rehearsed from a new look.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub changes_table: bool,
    /// Its message where it cannot be called. `true` is success with no message, and `false` is a refusal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<Json>,
}

fn half_a_minute() -> u32 {
    30
}

/// What a service answered.
pub struct ServiceReply {
    pub success: bool,
    pub message: String,
}

/// Reaches the services of [`ServiceSkill`]s, which are known by the skill's name.
pub trait Services: Send + Sync {
    /// Fails unless the service is there. Has no effect.
    fn check(&self, skill: &str) -> Result<()>;

    /// Calls it with a JSON object, and waits for its reply. A stop ends the wait, not the call.
    fn call(&self, skill: &str, arguments: &Json, stop: &Stop) -> Result<ServiceReply>;
}

impl ServiceReply {
    /// Its message, or the fault of a refusal.
    pub(super) fn into_result(self, skill: &str) -> Result<String> {
        match self.success {
            true => Ok(self.message),
            false => Err(FaultKind::Hardware.because(format!("{skill} failed: {}", self.message))),
        }
    }
}

/// What a program gets for a service's message.
pub fn service_value(message: String) -> Value {
    if message.is_empty() { Value::Bool(true) } else { Value::Str(message) }
}

impl ServiceSkill {
    /// Finds a missing service before anything has moved.
    pub(super) fn rehearse(
        &self,
        services: Option<&dyn Services>,
        host: &mut dyn Host,
        call: &Call,
        is_used: bool,
    ) -> Result<Value> {
        let action =
            Action::Call { skill: self.name.clone(), arguments: self.arguments(call, host.world_state())? };
        match services {
            Some(services) => services.check(&self.name)?,
            None => drop(self.stand_in()?),
        }
        let message = match self.stand_in() {
            Ok(reply) if host.is_dry_run() && !self.changes_table => {
                host.perform(&[action])?;
                reply.into_result(&self.name)?
            }
            _ if is_used || self.changes_table => host.await_step(action, self.changes_table)?,
            _ => host.perform(&[action]).map(|()| String::new())?,
        };
        Ok(service_value(message))
    }

    pub(super) fn stand_in(&self) -> Result<ServiceReply> {
        let (success, message) = match &self.stand_in {
            Some(Json::Bool(true)) => (true, String::new()),
            Some(Json::Bool(false)) => (false, "its stand-in refuses".into()),
            Some(Json::String(text)) => (true, text.clone()),
            Some(value) => (true, value.to_string()),
            None => {
                return Err(FaultKind::NoSkill.because(format!(
                    "\"{}\" is a ROS service, which only `coc node` can call; to run without it, give it a `stand_in`",
                    self.name
                )));
            }
        };
        Ok(ServiceReply { success, message })
    }

    fn arguments(&self, call: &Call, world_state: &WorldState) -> Result<Json> {
        let parameters: Vec<_> = self.parameters.iter().map(String::as_str).collect();
        let mut arguments = serde_json::Map::new();
        for (parameter, value) in self.parameters.iter().zip(arguments::bind(call, &parameters)?) {
            let argument = match &value {
                Value::Object(handle) => {
                    let body = objects::resolve(world_state, handle)?.body;
                    let [position, size] =
                        [body.position.coords, body.size].map(|it| Json::from(&objects::vector(it.into())));
                    json!({"name": handle.name, "position": position, "size": size})
                }
                value => value.into(),
            };
            arguments.insert(parameter.clone(), argument);
        }
        Ok(arguments.into())
    }
}
