//! Topics, services, actions and parameters for code that blocks. Knows no robot.

mod action_client;
mod action_server;
mod client;
mod feed;
mod names;
mod node_handle;
pub mod parameters;
mod response;
mod text;
mod wildcards;

use std::{
    thread,
    time::{Duration, Instant},
};

pub use action_client::{ActionClient, SentGoal};
pub use action_server::{Goal, serve_action};
pub use client::{Client, Pending};
pub use feed::{Digest, Feed, Latest};
pub use node_handle::{NodeHandle, Publisher};
use r2r::{QosProfile, WrappedActionTypeSupport, WrappedServiceTypeSupport, WrappedTypesupport};
pub use response::{respond, verdict};
pub use text::subscribe_to_text;

pub use crate::sync::lock;
use crate::{fault::Result, stop::Stop};

/// For a topic whose last message must reach subscribers that come later.
pub const LATCHED: QosProfile = QosProfile::default().keep_last(1).transient_local();

/// A message type that may cross threads.
pub trait Message: WrappedTypesupport + Send + Sync + 'static {}
impl<T: WrappedTypesupport + Send + Sync + 'static> Message for T {}

/// A service type that may cross threads.
pub trait Service: WrappedServiceTypeSupport<Request: Message, Response: Message> + Send + 'static {}
impl<T: WrappedServiceTypeSupport<Request: Message, Response: Message> + Send + 'static> Service for T {}

/// An action type that may cross threads.
pub trait Action:
    WrappedActionTypeSupport<
        Goal: Message,
        Result: Message,
        FeedbackMessage: Message,
        SendGoal: Service,
        GetResult: Service,
    > + 'static
{
}
impl<T> Action for T where
    T: WrappedActionTypeSupport<
            Goal: Message,
            Result: Message,
            FeedbackMessage: Message,
            SendGoal: Service,
            GetResult: Service,
        > + 'static
{
}

/// Text that is safe to put in a message: r2r panics on a NUL, which a program can say.
pub fn wire_text(text: impl ToString) -> String {
    text.to_string().replace('\0', "\u{fffd}")
}

/// Tries until there is a value, a fault or a stop; none after `patience`.
///
/// Patience is by the wall clock, because simulated time stands still when `/clock` is missing.
pub fn poll<T>(
    stop: &Stop,
    patience: Duration,
    mut attempt: impl FnMut() -> Result<Option<T>>,
) -> Result<Option<T>> {
    let began = Instant::now();
    loop {
        stop.check()?;
        let value = attempt()?;
        if value.is_some() || began.elapsed() >= patience {
            return Ok(value);
        }
        thread::sleep(Duration::from_millis(2));
    }
}
