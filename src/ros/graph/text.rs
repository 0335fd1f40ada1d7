//! Hears text from any publisher. A reliable subscription is deaf to best-effort ones, and the other kind loses messages.

use std::{
    collections::VecDeque,
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use anyhow::Result;
use r2r::{QosProfile, std_msgs};

use super::{NodeHandle, lock};

/// How many messages wait for their copy, which never comes for those of a best-effort publisher.
const REMEMBERED: usize = 100;

/// Calls `receive` once for each message, whichever of two subscriptions brings it first.
pub fn subscribe_to_text(
    handle: &NodeHandle,
    topic: &str,
    receive: impl FnMut(String) + Send + 'static,
) -> Result<()> {
    let shared = Arc::new(Mutex::new((receive, VecDeque::<(bool, String)>::new())));
    for (is_reliable, qos) in [(true, QosProfile::default()), (false, QosProfile::default().best_effort())] {
        let shared = shared.clone();
        handle.subscribe(topic, qos, move |std_msgs::msg::String { data }| {
            let (receive, unmatched) = &mut *lock(&shared);
            match unmatched.iter().position(|(other, text)| *other != is_reliable && *text == data) {
                Some(copy) => drop(unmatched.remove(copy)),
                None => {
                    unmatched.truncate(REMEMBERED);
                    unmatched.push_front((is_reliable, data.clone()));
                    receive(data);
                }
            }
            ControlFlow::Continue(())
        })?;
    }
    Ok(())
}
