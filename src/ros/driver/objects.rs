//! `~/add_object` and `~/remove_object`. They are `CallSkill` services, so a skills file can bind them too.

use anyhow::Result;
use r2r::coc_arm_msgs::srv::CallSkill;
use serde::Deserialize;

use crate::{
    ros::graph::{NodeHandle, verdict},
    sim::Simulator,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    name: String,
    at: Option<[f64; 2]>,
}

pub fn serve(handle: &NodeHandle, simulator: &Simulator) -> Result<()> {
    let serve = |service: &str, act: fn(&Simulator, Arguments) -> Result<()>| {
        let simulator = simulator.clone();
        handle.serve::<CallSkill::Service>(service, move |request| {
            let arguments = serde_json::from_str(&request.arguments_json).map_err(Into::into);
            let (success, message) = verdict(arguments.and_then(|arguments| act(&simulator, arguments)));
            CallSkill::Response { success, message }
        })
    };
    serve("~/add_object", |simulator, Arguments { name, at }| simulator.add_object(&name, at))?;
    serve("~/remove_object", |simulator, Arguments { name, at }| simulator.remove_object(&name, at))
}
