//! Speech to text at an OpenAI-compatible `audio/transcriptions`.

use reqwest::{Method, header::CONTENT_TYPE};
use serde_json::Value;

use super::{Remote, answer::read_body, failure::Failure, send};
use crate::{
    fault::Result,
    model::{Address, Options, SAMPLE_RATE, Speech, Transcriber, Transcript, network::block_on},
    stop::Stop,
};

pub struct Transcription {
    server: Remote,
    language: Option<String>,
}

impl Transcription {
    pub fn open(address: &Address, language: Option<String>, options: &Options) -> Result<Self> {
        Ok(Self { server: Remote::open(address, options)?, language })
    }

    async fn ask(&self, speech: &Speech<'_>) -> Result<Transcript, Failure> {
        let (boundary, hint) = (uuid::Uuid::new_v4().simple().to_string(), speech.hint());
        let mut form = Vec::new();
        let mut add = |disposition: &str, content: &[u8]| {
            form.extend(
                format!("--{boundary}\r\nContent-Disposition: form-data; {disposition}\r\n\r\n").bytes(),
            );
            form.extend(content.iter().chain(b"\r\n"));
        };
        let model = self.server.options.name.as_deref().unwrap_or("whisper-1");
        for (name, value) in
            [("model", Some(model)), ("prompt", hint.as_deref()), ("language", self.language.as_deref())]
        {
            value.into_iter().for_each(|value| add(&format!("name=\"{name}\""), value.as_bytes()));
        }
        add("name=\"file\"; filename=\"speech.wav\"\r\nContent-Type: audio/wav", &wav(speech.samples));
        form.extend(format!("--{boundary}--\r\n").bytes());

        let endpoint = self.server.dialect().endpoint("audio/transcriptions");
        let post = self.server.request(Method::POST, &endpoint).await?;
        let post = post.header(CONTENT_TYPE, format!("multipart/form-data; boundary={boundary}")).body(form);
        let reply: Value = serde_json::from_slice(&read_body(send(post).await?).await?).unwrap_or_default();
        let text = reply["text"].as_str().ok_or_else(|| Failure::lasting("answered with no `text`"))?;
        Ok(Transcript { text: text.trim().into(), is_sure: true })
    }
}

impl Transcriber for Transcription {
    /// A request that fails is not sent again: late words are worse than none.
    fn transcribe(&self, speech: &Speech, stop: &Stop) -> Result<Transcript> {
        let timeout = self.server.options.timeout;
        block_on(stop, async {
            match tokio::time::timeout(timeout, self.ask(speech)).await {
                Ok(result) => result.map_err(|failure| self.server.blame(&failure.what)),
                Err(_) => Err(self.server.blame(&format!("gave no transcript within {timeout:?}"))),
            }
        })
    }
}

/// A file of 16-bit mono PCM.
fn wav(samples: &[f32]) -> Vec<u8> {
    let (bytes, rate) = (2 * samples.len() as u32, SAMPLE_RATE as u32);
    let number = u32::to_le_bytes;
    let (pcm_and_mono, frame_bytes_and_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let format = [*b"fmt ", number(16), pcm_and_mono, number(rate), number(2 * rate), frame_bytes_and_bits];
    let head = [&[*b"RIFF", number(36 + bytes), *b"WAVE"][..], &format, &[*b"data", number(bytes)]].concat();
    let levels = samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes());
    head.into_iter().flatten().chain(levels).collect()
}
