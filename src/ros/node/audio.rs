//! The node's voice: a microphone or an audio topic, and `~/talk`.

use std::{ops::ControlFlow, sync::Arc};

use anyhow::Result;
use r2r::{QosProfile, std_msgs::msg::Int16MultiArray, std_srvs::srv::Trigger};

use crate::{dispatch::Dispatcher, ros::graph::NodeHandle, setup::Settings, stop::Stop, voice::Voice};

/// Listens until `end`.
pub fn offer(
    handle: &NodeHandle,
    dispatcher: &Arc<Dispatcher>,
    settings: &Settings,
    end: &Stop,
) -> Result<()> {
    let voice = Voice::new(dispatcher, settings, end)?;
    match &settings.audio_topic {
        None => voice.listen_to_microphone()?,
        Some(topic) => {
            let inlet = voice.listen(settings.audio_rate)?;
            // Best effort suits reliable publishers too.
            let qos = QosProfile::sensor_data().keep_last(200);
            handle.subscribe(topic, qos, move |Int16MultiArray { data, .. }| {
                inlet.pour(data.into_iter().map(|sample| f32::from(sample) / 32768.0).collect());
                ControlFlow::Continue(())
            })?;
        }
    }
    handle.serve::<Trigger::Service>("~/talk", move |_| {
        voice.attend();
        Trigger::Response { success: true, message: "the next thing said is a command".into() }
    })
}
