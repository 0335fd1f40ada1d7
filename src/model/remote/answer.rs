//! Reads one response, streamed or whole, and decides whether it is a reply.

use reqwest::Response;
use serde_json::Value;

use super::{events::Events, failure::Failure};
use crate::model::{Progress, Reply, Request, thinking::Transcript};

/// A stream spends some 300 bytes on each token, thinking included.
const MOST_BODY_BYTES: usize = 16 << 20;
const MOST_TEXT_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Answer {
    transcript: Transcript,
    text_bytes: usize,
    refusal: String,
    has_reasoning: bool,
    finish_reason: Option<String>,
    prompt_tokens: u64,
}

impl Answer {
    /// The body itself tells whether it is a stream, since the content type is often wrong.
    pub async fn read(
        &mut self,
        mut response: Response,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Failure> {
        let (mut body, mut events, mut is_stream) = (Vec::new(), Events::default(), false);
        loop {
            let before = body.len();
            let has_ended = match read_more(&mut response, &mut body).await {
                // Only the token counts can still be missing.
                Err(_) if self.finish_reason.is_some() => return Ok(()),
                more => !more?,
            };
            // The last line may lack its end.
            for data in events.push(if has_ended { b"\n" } else { &body[before..] }) {
                is_stream = true;
                if data == "[DONE]" {
                    return Ok(());
                }
                match serde_json::from_str(&data) {
                    Ok(json) => self.add(&json, progress)?,
                    Err(_) if has_ended => {}
                    Err(_) => {
                        return Err(Failure::lasting(format!("sent an event that is not JSON: {data}")));
                    }
                }
            }
            match (has_ended, is_stream) {
                (false, _) => {}
                (true, false) => return self.add_whole(&body, progress),
                (true, true) if self.finish_reason.is_some() => return Ok(()),
                (true, true) => return Err(Failure::passing("broke off in the middle of its reply")),
            }
        }
    }

    pub fn has_shown_text(&self) -> bool {
        self.transcript.has_shown_text()
    }

    /// Some servers hide the thinking altogether, and a reply that is cut off before it begins is its only sign.
    pub fn has_thought(&self) -> bool {
        self.has_reasoning || self.transcript.has_thinking() || !self.has_shown_text()
    }

    pub fn reply(&self, request: &Request) -> Result<Reply, Failure> {
        let least = fewest_tokens(request);
        if least > 200 && (1..least).contains(&self.prompt_tokens) {
            return Err(Failure::lasting(format!(
                "read only {} tokens of a prompt that has more than {least}; give the model a context of 12288 \
                 (for Ollama, set OLLAMA_CONTEXT_LENGTH)",
                self.prompt_tokens
            )));
        }
        let text = self.transcript.reply();
        match self.finish_reason.as_deref() {
            _ if !self.refusal.is_empty() => Err(Failure::lasting(format!("refused: {}", self.refusal))),
            Some("length" | "max_tokens" | "model_length") => {
                Ok(Reply { text: text.into(), cut_off: true, ..Reply::default() })
            }
            Some(reason) if reason.starts_with("content_filter") || reason == "refusal" => {
                Err(Failure::lasting(format!("withheld its reply ({reason})")))
            }
            Some(reason @ ("error" | "abort" | "insufficient_system_resource")) => {
                Err(Failure::passing(format!("gave up its reply ({reason})")))
            }
            _ if text.trim().is_empty() && self.has_reasoning => Err(Failure::passing(
                "sent only thinking, and no reply; turn off the server's reasoning parser, or the model's thinking",
            )),
            _ if text.trim().is_empty() => Err(Failure::passing("sent an empty reply")),
            _ => Ok(Reply { text: text.into(), ..Reply::default() }),
        }
    }

    fn add_whole(&mut self, body: &[u8], progress: &mut dyn FnMut(Progress)) -> Result<(), Failure> {
        match serde_json::from_slice::<Value>(body) {
            Ok(json) if json.get("choices").is_some() || Failure::within(&json).is_some() => {
                self.add(&json, progress)
            }
            _ if body.trim_ascii().is_empty() => Ok(()),
            _ => Err(Failure::lasting(format!(
                "did not send a chat completion: {}",
                String::from_utf8_lossy(body)
            ))),
        }
    }

    /// Takes one event or one whole completion, which differ only in the name of a field.
    fn add(&mut self, json: &Value, progress: &mut dyn FnMut(Progress)) -> Result<(), Failure> {
        if let Some(failure) = Failure::within(json) {
            return Err(failure);
        }
        let (choice, usage) = (&json["choices"][0], &json["usage"]);
        let message = choice.get("delta").filter(|delta| !delta.is_null()).unwrap_or(&choice["message"]);
        if let Some(reason) = filled(&choice["finish_reason"]) {
            self.finish_reason = Some(reason.to_lowercase());
        }
        if let Some(read) = usage["prompt_tokens"].as_u64() {
            // Most servers count cached tokens in the total already. Counting them twice raises no false alarm.
            self.prompt_tokens =
                read.saturating_add(usage["prompt_tokens_details"]["cached_tokens"].as_u64().unwrap_or(0));
        }
        self.refusal.push_str(filled(&message["refusal"]).unwrap_or_default());
        self.has_reasoning |=
            filled(&message["reasoning"]).or(filled(&message["reasoning_content"])).is_some()
                || usage["completion_tokens_details"]["reasoning_tokens"].as_u64() > Some(0);
        // Gemini counts its thinking in the total alone.
        if let [Some(total), Some(read), Some(written)] =
            ["total_tokens", "prompt_tokens", "completion_tokens"].map(|count| usage[count].as_u64())
        {
            self.has_reasoning |= total > read.saturating_add(written);
        }

        let parts = message["content"].as_array().into_iter().flatten();
        let texts = parts.filter(|part| part["type"] == "text").map(|part| &part["text"]);
        for piece in texts.chain([&message["content"]]).filter_map(filled) {
            self.text_bytes += piece.len();
            if self.text_bytes > MOST_TEXT_BYTES {
                return Err(too_long());
            }
            match self.transcript.push(piece) {
                "" => {}
                piece => progress(Progress::Text(piece)),
            }
        }
        Ok(())
    }
}

pub async fn read_body(mut response: Response) -> Result<Vec<u8>, Failure> {
    let mut body = Vec::new();
    while read_more(&mut response, &mut body).await? {}
    Ok(body)
}

/// False at the end.
async fn read_more(response: &mut Response, body: &mut Vec<u8>) -> Result<bool, Failure> {
    let Some(chunk) = response.chunk().await? else { return Ok(false) };
    body.extend_from_slice(&chunk);
    if body.len() > MOST_BODY_BYTES { Err(too_long()) } else { Ok(true) }
}

fn too_long() -> Failure {
    Failure::lasting("sent a reply far beyond the token limit")
}

fn filled(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

/// Tokenisers spend at least one token on nearly every word, and more on what lies between.
fn fewest_tokens(request: &Request) -> u64 {
    let texts = request.preamble.iter().chain(&request.messages).map(|message| message.role_and_text().1);
    let words =
        texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric())).filter(|word| !word.is_empty());
    words.count() as u64 * 9 / 10
}
