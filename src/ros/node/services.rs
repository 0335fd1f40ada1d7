//! The services by which an integrator looks, carries on, and changes the keep-out boxes.

use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};
use nalgebra::Point3;
use r2r::{
    coc_arm_msgs::srv::{AddKeepOut, RemoveKeepOut},
    std_srvs::srv::Trigger,
};
use serde_json::json;

use crate::{
    agent::Order,
    dispatch::{Dispatcher, Notification, Submission},
    motion::Steering,
    ros::graph::{NodeHandle, lock, respond, verdict, wire_text},
    trace::Event,
    world::{Region, World},
};

pub fn offer(handle: &NodeHandle, dispatcher: &Arc<Dispatcher>, steering: &Steering) -> Result<()> {
    offer_order(handle, "~/look", dispatcher, Order::glance())?;
    offer_order(handle, "~/carry_on", dispatcher, Order::carry_on())?;

    let (adding, removing) = (steering.clone(), steering.clone());
    handle.serve::<AddKeepOut::Service>(
        "~/add_keep_out",
        move |AddKeepOut::Request { name, min, max }| {
            let corner = |it: &[f64]| {
                <[f64; 3]>::try_from(it).map(Point3::from).map_err(|_| anyhow!("a corner has three numbers"))
            };
            let add = || adding.add_keep_out(name, Region { min: corner(min)?, max: corner(max)? });
            let (success, message) = verdict(add());
            AddKeepOut::Response { success, message }
        },
    )?;
    handle.serve::<RemoveKeepOut::Service>("~/remove_keep_out", move |request| {
        let (success, message) = verdict(removing.remove_keep_out(&request.name));
        RemoveKeepOut::Response { success, message }
    })
}

/// A glance is answered with what it saw once the node is free again, and any other order once it has begun.
fn offer_order(handle: &NodeHandle, service: &str, dispatcher: &Arc<Dispatcher>, order: Order) -> Result<()> {
    let (dispatcher, is_glance) = (dispatcher.clone(), order == Order::glance());
    handle.serve_later::<Trigger::Service>(service, move |request| {
        let (request, seen) = (Mutex::new(Some(request)), Mutex::new(World::default()));
        let client = move |notification: &Notification| {
            let (success, message) = match notification {
                Notification::Event(_) if !is_glance => (true, "carrying on".into()),
                Notification::Event(Event::Seen { objects, .. }) => {
                    return lock(&seen).objects.clone_from(objects);
                }
                Notification::Ended(outcome) | Notification::TurnedAway(outcome) => match &outcome.error {
                    Some(fault) => (false, wire_text(&fault.message)),
                    None => (true, json!(lock(&seen).placements()).to_string()),
                },
                _ => return,
            };
            if let Some(request) = lock(&request).take() {
                respond(request, Trigger::Response { success, message });
            }
        };
        dispatcher.submit(Submission { client: Some(Arc::new(client)), ..Submission::new(order.clone()) });
    })
}
