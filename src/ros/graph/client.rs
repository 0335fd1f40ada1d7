//! Calling a service.

use std::{sync::Mutex, time::Duration};

use anyhow::{Context, Result};
use futures::{FutureExt, future::BoxFuture};
use r2r::{Node, QosProfile};

use super::{NodeHandle, Service, lock};

/// A reply that may not have come yet. Dropping it does not take the request back.
pub struct Pending<T>(Option<BoxFuture<'static, r2r::Result<T>>>);

impl<T> Pending<T> {
    /// A request that could not be sent is never answered, like one that was lost.
    fn new(sent: r2r::Result<impl Future<Output = r2r::Result<T>> + Send + 'static>) -> Self {
        Self(sent.ok().map(FutureExt::boxed))
    }

    /// The reply, once.
    pub fn take(&mut self) -> Option<T> {
        let reply = self.0.as_mut()?.now_or_never()?;
        self.0 = None;
        reply.ok()
    }
}

/// A client of one service.
pub struct Client<S: Service> {
    handle: NodeHandle,
    name: String,
    client: r2r::Client<S>,
    availability: Mutex<Pending<()>>,
}

impl<S: Service> Client<S> {
    /// The server need not be there yet.
    pub fn new(handle: &NodeHandle, service: &str) -> Result<Self> {
        let name = service.to_owned();
        let client = handle
            .with_node(move |node, _| Ok(node.create_client(&name, QosProfile::services_default())?))
            .with_context(|| format!("'{service}' cannot be the name of a service"))?;
        Ok(Self {
            handle: handle.clone(),
            name: handle.resolve(service),
            client,
            availability: Mutex::new(Pending(None)),
        })
    }

    /// The service's full name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sends a request without waiting.
    pub fn request(&self, request: &S::Request) -> Pending<S::Response> {
        Pending::new(self.client.request(request))
    }

    /// Whether a server is in the graph now.
    pub fn is_available(&self) -> bool {
        // r2r keeps each question until a spin finds the answer to be yes, so an open one is reused.
        let mut question = lock(&self.availability);
        question.take();
        if question.0.is_none() {
            *question = Pending::new(Node::is_available(&self.client));
        }
        let spun = self.handle.with_node(|node, _| {
            node.spin_once(Duration::ZERO);
            Ok(())
        });
        spun.is_ok() && question.take().is_some()
    }
}
