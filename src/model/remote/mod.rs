//! A model behind an OpenAI-compatible URL.

mod answer;
mod dialect;
mod events;
mod failure;
#[cfg(test)]
mod tests;
pub mod transcription;

use std::{
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use reqwest::{Client, Method, RequestBuilder, Response, redirect};
use serde_json::Value;
use tokio::{sync::OnceCell, time::Instant};

use self::{
    answer::{Answer, read_body},
    dialect::Dialect,
    failure::{Failure, Remedy},
};
use super::{
    Address, Model, Options, Progress, Reply, Request, Role, fault,
    network::{Key, block_on},
};
use crate::{
    fault::{Fault, Result},
    stop::Stop,
    sync::lock,
};

/// How often a request is sent again after a failure that may pass.
const RETRIES: u32 = 3;
const LONGEST_MESSAGE: usize = 600;

pub struct Remote {
    address: Address,
    key: Option<Key>,
    options: Options,
    /// Each wait between retries is four times the last.
    first_wait: Duration,
    client: OnceCell<Client>,
    /// What the requests so far have shown about this server.
    dialect: Mutex<Dialect>,
}

impl Remote {
    pub fn open(address: &Address, options: &Options) -> Result<Self> {
        let mut keys = key_variables(address, options.key_of).into_iter().map(Key::from_environment);
        Ok(Self::new(address, keys.find_map(Result::transpose).transpose()?, options))
    }

    fn new(address: &Address, key: Option<Key>, options: &Options) -> Self {
        Self {
            address: address.clone(),
            key,
            options: options.clone(),
            first_wait: Duration::from_millis(500),
            client: OnceCell::new(),
            dialect: Mutex::new(Dialect::new(address, options.name.clone())),
        }
    }

    async fn ask(&self, request: &Request, progress: &mut dyn FnMut(Progress)) -> Result<Reply> {
        let (began, timeout) = (Instant::now(), self.options.timeout);
        let too_slow = || self.blame(&format!("gave no complete reply within {timeout:?}"));
        let mut dialect = self.dialect().clone();
        let mut retries = 0;
        loop {
            let mut answer = Answer::default();
            let attempt = self.attempt(request, &mut dialect, &mut answer, progress);
            let outcome = tokio::time::timeout(timeout.saturating_sub(began.elapsed()), attempt).await;
            let failure = match outcome.map_err(|_| too_slow())? {
                Ok(reply) => {
                    let is_retried = reply.cut_off && answer.has_thought() && dialect.allow_thinking();
                    // Only what has worked is remembered.
                    *self.dialect() = dialect.clone();
                    if !is_retried {
                        return Ok(reply);
                    }
                    if answer.has_shown_text() {
                        progress(Progress::Text("\n"));
                    }
                    continue;
                }
                Err(failure) => failure,
            };
            match failure.remedy {
                // Text that has been shown cannot be taken back.
                _ if answer.has_shown_text() => {}
                Remedy::Rephrase(refusal) if dialect.adapt(&refusal) => continue,
                Remedy::Wait(asked) if retries < RETRIES => {
                    let wait = asked.unwrap_or(self.first_wait * 4_u32.pow(retries));
                    if wait >= timeout.saturating_sub(began.elapsed()) {
                        return Err(self.blame(&format!("{}; no time to wait {wait:?}", failure.what)));
                    }
                    tokio::time::sleep(wait).await;
                    retries += 1;
                    continue;
                }
                _ => {}
            }
            return Err(self.blame(&failure.what));
        }
    }

    async fn attempt(
        &self,
        request: &Request,
        dialect: &mut Dialect,
        answer: &mut Answer,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Reply, Failure> {
        if dialect.model.is_none() {
            dialect.model = Some(self.only_model(dialect).await?);
        }
        let post = self.request(Method::POST, &dialect.endpoint("chat/completions")).await?;
        let response = send(post.json(&dialect.body(request, self.options.short_seed()))).await?;
        answer.read(response, progress).await?;
        answer.reply(request)
    }

    async fn only_model(&self, dialect: &Dialect) -> Result<String, Failure> {
        let get = self.request(Method::GET, &dialect.endpoint("models")).await?;
        let response = send(get).await.map_err(|failure| match failure.remedy {
            Remedy::Rephrase(_) => Failure {
                what: format!("{} when asked for its models; try --model-name", failure.what),
                ..failure
            },
            _ => failure,
        })?;
        let list: Value = serde_json::from_slice(&read_body(response).await?).unwrap_or_default();
        let models = list.get("data").unwrap_or(&list).as_array().into_iter().flatten();
        let mut names: Vec<&str> = models.filter_map(|model| model["id"].as_str()).collect();
        names.sort_unstable();
        match names[..] {
            [name] => Ok(name.into()),
            [] => Err(Failure::lasting("lists no models; name one with --model-name")),
            _ => Err(Failure::lasting(format!(
                "has {} models; choose one with --model-name: {}",
                names.len(),
                names.join(", ")
            ))),
        }
    }

    async fn request(&self, method: Method, address: &Address) -> Result<RequestBuilder, Failure> {
        // A redirect would turn the POST into a GET, or carry the prompt to another host.
        let make = async || address.client(|client| client.redirect(redirect::Policy::none()));
        let client = self.client.get_or_try_init(make).await;
        let client = client.map_err(|fault| Failure::lasting(format!("cannot be reached: {fault}")))?;
        Ok(address.request(client, method, self.key.as_ref()))
    }

    fn dialect(&self) -> MutexGuard<'_, Dialect> {
        lock(&self.dialect)
    }

    /// Every fault is made here, so none can hold a secret, a terminal escape or a page of HTML.
    fn blame(&self, what: &str) -> Fault {
        let what = self.address.redact(what, self.key.as_ref());
        let words = what.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let mut what = words.collect::<Vec<_>>().join(" ");
        if what.len() > LONGEST_MESSAGE {
            what.replace_range(what.floor_char_boundary(LONGEST_MESSAGE).., "…");
        }
        fault(format!("the model server at {} {what}{}", self.address, self.address.proxy_note()))
    }
}

impl Model for Remote {
    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply> {
        block_on(stop, self.ask(request, progress))
    }

    fn may_see(&self) -> bool {
        true
    }
}

/// In order of preference. OpenAI's key is in many a shell, and must not go to anyone else.
fn key_variables(address: &Address, owner: Role) -> Vec<&'static str> {
    let own = match owner {
        Role::Writer => "COC_API_KEY",
        Role::Lmulator => "COC_LMULATOR_API_KEY",
        Role::Detector => "COC_DETECTOR_API_KEY",
        Role::Transcriber => "COC_TRANSCRIBER_API_KEY",
    };
    match (address.url().scheme(), address.url().host_str()) {
        ("https", Some("api.openai.com")) => vec![own, "OPENAI_API_KEY"],
        _ => vec![own],
    }
}

async fn send(request: RequestBuilder) -> Result<Response, Failure> {
    let response = request.send().await?;
    if response.status().is_success() {
        return Ok(response);
    }
    let (status, headers) = (response.status(), response.headers().clone());
    Err(Failure::of_status(status, &headers, &read_body(response).await.unwrap_or_default()))
}
