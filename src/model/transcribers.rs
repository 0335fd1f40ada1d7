//! Opens a transcriber, in this process or behind a URL.

use std::sync::Arc;

use super::{Address, Options, Transcriber, remote::transcription::Transcription};
#[cfg(not(feature = "local-speech"))]
use super::{Progress, Speech, Transcript};
use crate::fault::Result;
#[cfg(not(feature = "local-speech"))]
use crate::stop::Stop;

/// A server, or else Whisper. `language` is a code such as `de`; by default it is detected.
pub fn open_transcriber(
    server: Option<&Address>,
    language: Option<&str>,
    options: &Options,
) -> Result<Arc<dyn Transcriber>> {
    let language = language.map(str::to_lowercase);
    match server {
        Some(address) => Ok(Arc::new(Transcription::open(address, language, options)?)),
        #[cfg(feature = "local-speech")]
        None => Ok(Arc::new(super::whisper::Whisper::open(options.name.as_deref(), language)?)),
        #[cfg(not(feature = "local-speech"))]
        None => Ok(Arc::new(LeftOut)),
    }
}

/// Fails only when it is used, since the console works without speech.
#[cfg(not(feature = "local-speech"))]
struct LeftOut;

#[cfg(not(feature = "local-speech"))]
impl Transcriber for LeftOut {
    fn prepare(&self, _: &mut dyn FnMut(Progress), stop: &Stop) -> Result<()> {
        self.transcribe(&Speech::default(), stop).map(drop)
    }

    fn transcribe(&self, _: &Speech, _: &Stop) -> Result<Transcript> {
        Err(super::fault("this build lacks the `local-speech` feature; give --transcriber a URL"))
    }
}
