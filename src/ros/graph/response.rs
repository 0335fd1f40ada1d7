//! Gets a service's response to a client that has only just been discovered.

use std::{thread, time::Duration};

use r2r::ServiceRequest;

use super::{Service, wire_text};

const RETRIES: usize = 20;
const PAUSE: Duration = Duration::from_millis(250);

/// Sends the response. Fast DDS can deliver a request before it has found the client's reader, and
/// then gives up within 100 ms. The retries have their own thread, so the node runs between them.
pub fn respond<S: Service>(request: ServiceRequest<S>, response: S::Response) {
    let send = move || request.clone().respond(response.clone()).is_ok();
    if !send() {
        let retry = move || {
            (0..RETRIES).any(|_| {
                thread::sleep(PAUSE);
                send()
            })
        };
        thread::Builder::new().spawn(retry).ok();
    }
}

/// A response's `success` and `message`.
pub fn verdict(result: anyhow::Result<()>) -> (bool, String) {
    (result.is_ok(), result.err().map(|error| wire_text(format!("{error:#}"))).unwrap_or_default())
}
