//! What one server accepts. A request starts with the form that most servers take, and gives up whatever
//! this one refuses.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::failure::Refusal;
use crate::model::{Address, Request};

/// Thinking counts against the token limit, so a model that thinks gets this much more.
const THINKING_TOKENS: u32 = 4096;

/// In the order in which they are given up if a refusal names several. `max_completion_tokens` is sent
/// only in place of `max_tokens`, because Ollama ignores it.
const OPTIONAL_FIELDS: [&str; 6] =
    ["max_tokens", "max_completion_tokens", "seed", "temperature", "stream_options", "stream"];

#[derive(Clone)]
pub struct Dialect {
    pub model: Option<String>,
    base: Address,
    /// Where to look if `base` turns out to have nothing.
    other_base: Option<Address>,
    refused: Vec<&'static str>,
    has_system_role: bool,
    thinks: bool,
}

impl Dialect {
    pub fn new(address: &Address, model: Option<String>) -> Self {
        let (base, other_base) = match (address.path(), address.path().strip_suffix("/chat/completions")) {
            (_, Some(base)) => (address.with_path(base), None),
            ("", _) => (address.join("v1"), Some(address.clone())),
            (path, _) if path.ends_with("/v1") => (address.clone(), None),
            _ => (address.clone(), Some(address.join("v1"))),
        };
        Self { model, base, other_base, refused: Vec::new(), has_system_role: true, thinks: false }
    }

    pub fn endpoint(&self, name: &str) -> Address {
        self.base.join(name)
    }

    pub fn body(&self, request: &Request, seed: u32) -> Value {
        let mut body = json!({"model": self.model, "messages": self.messages(request)});
        for field in OPTIONAL_FIELDS.into_iter().filter(|field| self.sends(field)) {
            body[field] = match field {
                "seed" => json!(seed),
                // Widening 0.7 from single precision would send 0.699999988.
                "temperature" => json!((f64::from(request.temperature) * 1e4).round() / 1e4),
                "stream_options" => json!({"include_usage": true}),
                "stream" => json!(true),
                _ => json!(request.max_tokens.saturating_add(if self.thinks { THINKING_TOKENS } else { 0 })),
            };
        }
        body
    }

    /// Whether anything was changed. Each change happens once, so retrying on `true` ends.
    pub fn adapt(&mut self, refusal: &Refusal) -> bool {
        if refusal.is_of_the_path() {
            return self.other_base.take().map(|base| self.base = base).is_some();
        }
        if self.has_system_role && refusal.names("system") && refusal.names("role") {
            self.has_system_role = false;
            return true;
        }
        let field = OPTIONAL_FIELDS.into_iter().find(|field| self.sends(field) && refusal.names(field));
        self.refused.extend(field);
        field.is_some()
    }

    /// Whether this is news.
    pub fn allow_thinking(&mut self) -> bool {
        !std::mem::replace(&mut self.thinks, true)
    }

    fn sends(&self, field: &str) -> bool {
        !self.refused.contains(&field)
            && match field {
                "max_completion_tokens" => !self.sends("max_tokens"),
                "stream_options" => self.sends("stream"),
                _ => true,
            }
    }

    /// Neighbours of one role are joined, because many chat templates insist that roles alternate.
    fn messages(&self, request: &Request) -> Vec<Value> {
        let mut turns: Vec<(&str, String)> = Vec::new();
        for message in request.preamble.iter().chain(&request.messages) {
            let (role, text) = message.role_and_text();
            let role = if role == "system" && !self.has_system_role { "user" } else { role };
            match turns.last_mut() {
                Some((last_role, joined)) if *last_role == role => joined.extend(["\n\n", text]),
                _ => turns.push((role, text.into())),
            }
        }
        let mut messages: Vec<Value> =
            turns.into_iter().map(|(role, text)| json!({"role": role, "content": text})).collect();
        if let Some((last, picture)) = messages.last_mut().zip(request.picture.as_ref()) {
            let url = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture));
            last["content"] = json!([
                {"type": "image_url", "image_url": {"url": url}},
                {"type": "text", "text": last["content"]},
            ]);
        }
        messages
    }
}
