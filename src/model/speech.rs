//! Speech to text.

use super::Progress;
use crate::{fault::Result, stop::Stop};

/// Samples in a second of [`Speech`].
pub const SAMPLE_RATE: usize = 16_000;
/// The most samples that one [`Speech`] may have.
pub const LONGEST_SPEECH: usize = 30 * SAMPLE_RATE;
/// Whisper reads at most 224 tokens of hint, and each costs time.
const LONGEST_HINT: usize = 400;

/// Turns speech into text. Several threads may use it at once.
pub trait Transcriber: Send + Sync {
    /// Does the one-time work now, so that the first words do not wait for it.
    fn prepare(&self, _progress: &mut dyn FnMut(Progress), _stop: &Stop) -> Result<()> {
        Ok(())
    }

    /// Returns promptly once `stop` is raised.
    fn transcribe(&self, speech: &Speech, stop: &Stop) -> Result<Transcript>;
}

/// What to transcribe.
#[derive(Clone, Copy, Default)]
pub struct Speech<'a> {
    /// Mono, from -1 to 1.
    pub samples: &'a [f32],
    /// Words that are likely to occur.
    pub names: &'a [String],
    /// Only the gist matters, and soon.
    pub is_urgent: bool,
}

impl Speech<'_> {
    /// The names, as text that could have come before the speech.
    pub(crate) fn hint(&self) -> Option<String> {
        let mut length = 0;
        let fits = |name: &&String| {
            length += name.len() + 2;
            length <= LONGEST_HINT
        };
        let names: Vec<&str> = self.names.iter().take_while(fits).map(String::as_str).collect();
        (!names.is_empty()).then(|| format!("On the table: {}.", names.join(", ")))
    }
}

/// What was heard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    /// The words.
    pub text: String,
    /// False if they may have been made up from noise.
    pub is_sure: bool,
}
