//! Skills that are bound to ROS services.

use std::{collections::HashMap, time::Duration};

use r2r::{coc_arm_msgs::srv::CallSkill, std_srvs::srv::Trigger};

use super::graph::{Client, NodeHandle, Service, poll};
use crate::{
    fault::{FaultKind, Result},
    skills::{ServiceReply, ServiceSkill, Services},
    stop::Stop,
};

/// How long a service is given to show up in the graph.
const DISCOVERY: Duration = Duration::from_secs(2);

/// A client for each skill, by the skill's name.
pub struct SkillClients(HashMap<String, (SkillClient, Duration)>);

/// A skill without parameters is a plain `Trigger`, which many drivers offer already.
enum SkillClient {
    Trigger(Client<Trigger::Service>),
    WithArguments(Client<CallSkill::Service>),
}

impl SkillClients {
    /// The services need not be there yet.
    pub fn new(handle: &NodeHandle, skills: &[ServiceSkill]) -> anyhow::Result<Self> {
        let connect = |skill: &ServiceSkill| {
            let client = match skill.parameters.is_empty() {
                true => SkillClient::Trigger(Client::new(handle, &skill.service)?),
                false => SkillClient::WithArguments(Client::new(handle, &skill.service)?),
            };
            Ok((skill.name.clone(), (client, Duration::from_secs(skill.timeout_seconds.into()))))
        };
        skills.iter().map(connect).collect::<anyhow::Result<_>>().map(Self)
    }

    fn get(&self, skill: &str) -> Result<&(SkillClient, Duration)> {
        self.0
            .get(skill)
            .ok_or_else(|| FaultKind::NoSkill.because(format!("\"{skill}\" is bound to no service")))
    }
}

impl Services for SkillClients {
    fn check(&self, skill: &str) -> Result<()> {
        match &self.get(skill)?.0 {
            SkillClient::Trigger(client) => find(client, "std_srvs/Trigger"),
            SkillClient::WithArguments(client) => find(client, "coc_arm_msgs/CallSkill"),
        }
    }

    fn call(&self, skill: &str, arguments: &serde_json::Value, stop: &Stop) -> Result<ServiceReply> {
        stop.check()?;
        let (client, patience) = self.get(skill)?;
        let (name, reply) = match client {
            SkillClient::Trigger(client) => {
                let mut reply = client.request(&Trigger::Request {});
                (
                    client.name(),
                    poll(stop, *patience, || Ok(reply.take().map(|it| (it.success, it.message))))?,
                )
            }
            SkillClient::WithArguments(client) => {
                let mut reply = client.request(&CallSkill::Request { arguments_json: arguments.to_string() });
                (
                    client.name(),
                    poll(stop, *patience, || Ok(reply.take().map(|it| (it.success, it.message))))?,
                )
            }
        };
        match reply {
            Some((success, message)) => Ok(ServiceReply { success, message }),
            None => Err(FaultKind::Hardware.because(format!("{name} did not answer within {patience:?}"))),
        }
    }
}

fn find<S: Service>(client: &Client<S>, kind: &str) -> Result<()> {
    poll(&Stop::default(), DISCOVERY, || Ok(client.is_available().then_some(())))?
        .ok_or_else(|| FaultKind::Hardware.because(format!("nothing offers {} as a {kind}", client.name())))
}
