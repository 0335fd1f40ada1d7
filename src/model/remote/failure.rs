//! The ways in which one attempt fails, and what can be done about each.

use std::time::Duration;

use reqwest::{
    StatusCode,
    header::{self, HeaderMap},
};
use serde_json::Value;

use crate::model::network::{cause, seconds, stated_wait};

pub struct Failure {
    /// Continues "the model server at URL …". It may still hold secrets.
    pub what: String,
    pub remedy: Remedy,
}

pub enum Remedy {
    None,
    /// Try again, after this long if the server says.
    Wait(Option<Duration>),
    /// Try again without what was refused.
    Rephrase(Refusal),
}

/// A server's objection to the form of a request.
pub struct Refusal {
    status: StatusCode,
    /// The message, and the name of the field if that came apart from it.
    words: String,
}

impl Refusal {
    pub fn names(&self, word: &str) -> bool {
        self.words
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(|each| each.eq_ignore_ascii_case(word))
    }

    /// An unknown model gets a 404 too, but says so.
    pub fn is_of_the_path(&self) -> bool {
        matches!(self.status, StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) && !self.names("model")
    }
}

impl Failure {
    pub fn lasting(what: impl Into<String>) -> Self {
        Self { what: what.into(), remedy: Remedy::None }
    }

    pub fn passing(what: impl Into<String>) -> Self {
        Self { what: what.into(), remedy: Remedy::Wait(None) }
    }

    pub fn of_status(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let json = serde_json::from_slice(body).unwrap_or_default();
        let error = error_in(&json).unwrap_or(&json);
        let message = message_of(error).unwrap_or_else(|| String::from_utf8_lossy(body).into());
        let what = if message.trim().is_empty() {
            format!("answered {status}")
        } else {
            format!("answered {status}: {message}")
        };
        let refusal =
            Refusal { status, words: format!("{message} {}", error["param"].as_str().unwrap_or_default()) };
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let remedy = match status.as_u16() {
            300..=399 => {
                let elsewhere = header(header::LOCATION.as_str()).and_then(|url| url.split('?').next());
                return Self::lasting(format!("redirects to {}", elsewhere.unwrap_or("nowhere")));
            }
            401 | 403 => {
                return Self::lasting(format!(
                    "{what} (the key is read from COC_API_KEY, or for another job from COC_LMULATOR_API_KEY, \
                     COC_DETECTOR_API_KEY or COC_TRANSCRIBER_API_KEY)"
                ));
            }
            429 if error["code"] == "insufficient_quota" => Remedy::None,
            // llama.cpp's server reports a chat template's objection as its own fault.
            500 if refusal.names("system") && refusal.names("role") => Remedy::Rephrase(refusal),
            408 | 429 | 500 | 502.. => {
                // Gemini has it in the body.
                let mut details = error["details"].as_array().into_iter().flatten();
                Remedy::Wait(
                    stated_wait(headers)
                        .or_else(|| details.find_map(|it| seconds(it["retryDelay"].as_str()?))),
                )
            }
            _ => Remedy::Rephrase(refusal),
        };
        Self { what, remedy }
    }

    /// An error that came with status 200, as any does once a stream has begun.
    pub fn within(json: &Value) -> Option<Self> {
        let error = error_in(json)?;
        let what = format!("reported an error: {}", message_of(error).unwrap_or_else(|| error.to_string()));
        Some(match error["code"].as_u64() {
            Some(400..429) => Self::lasting(what),
            _ => Self::passing(what),
        })
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_connect() || error.is_builder() {
            Self::lasting(format!("cannot be reached: {}", cause(&error)))
        } else {
            Self::passing(format!("broke off: {}", cause(&error)))
        }
    }
}

/// Gemini wraps its error in an array, and older vLLM does not wrap it at all.
fn error_in(json: &Value) -> Option<&Value> {
    let json = json.get(0).unwrap_or(json);
    json.get("error").filter(|error| !error.is_null()).or((json["object"] == "error").then_some(json))
}

fn message_of(error: &Value) -> Option<String> {
    // A validator's list of complaints: each names its field, and may quote the whole request.
    if let Some(complaints) = error["detail"].as_array() {
        let complaints =
            complaints.iter().map(|complaint| format!("{} {}", complaint["loc"], complaint["msg"]));
        return Some(complaints.collect::<Vec<_>>().join("; "));
    }
    match [error, &error["message"], &error["detail"]].into_iter().find_map(Value::as_str) {
        Some(message) => Some(message.into()),
        None => error.get("message").and_then(message_of),
    }
}
