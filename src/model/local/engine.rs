//! Loads a GGUF file, and takes a request through prompt, memory and generation.

use std::path::Path;

use llama_cpp_2::model::{LlamaLoraAdapter, LlamaModel, params::LlamaModelParams};

use super::{
    backend::backend,
    generate::generate,
    memory::Memory,
    prompt::{Alphabet, Template},
    sampler::Sampler,
    saved::SavedPreambles,
    threads::Threads,
};
use crate::{
    fault::Result,
    model::{Progress, Reply, Request, fault, hub::Watch},
};

/// A prompt must leave room for a reply of this many tokens, unless it asks for fewer.
const LEAST_ROOM: usize = 256;

/// A stop does not abandon the load: it takes a few seconds, and the next request needs it too.
pub fn load(path: &Path, watch: &mut Watch) -> Result<LlamaModel> {
    watch.stop.check()?;
    // The weights are repacked for the processor, and a mapped file would stay in memory beside the copy.
    LlamaModel::load_from_file(backend()?, path, &LlamaModelParams::default().with_use_mmap(false)).map_err(
        |_| {
            fault(format!(
                "cannot load {}: it is damaged, too large for memory, or of a kind that this llama.cpp lacks",
                path.display()
            ))
        },
    )
}

pub struct Engine<'model> {
    model: &'model LlamaModel,
    alphabet: Alphabet,
    template: Template<'model>,
    memory: Memory<'model>,
    seed: u32,
}

impl<'model> Engine<'model> {
    pub fn new(
        model: &'model LlamaModel,
        adapter: Option<LlamaLoraAdapter>,
        path: &Path,
        home: &Path,
        seed: u32,
        threads: Threads,
    ) -> Result<Self> {
        let template = Template::of(model).ok_or_else(|| {
            fault(format!(
                "{} has no chat template that llama.cpp knows; serve it with llama-server and use its URL",
                path.display()
            ))
        })?;
        let saved = SavedPreambles::new(home.join("preambles"), path);
        let memory = Memory::new(model, adapter, threads, saved)?;
        Ok(Self { model, alphabet: Alphabet::of(model), template, memory, seed })
    }

    pub fn answer(&mut self, request: &Request, watch: &mut Watch) -> Result<Reply> {
        if request.cues.is_empty() {
            return self.continue_opening(request, watch);
        }
        // A cue is read in one batch, which is several times quicker than writing it.
        let mut form = request.clone();
        for cue in &request.cues {
            let shown = form.opening.len();
            form.opening += cue;
            let mut quietly = |progress: Progress| {
                if let Progress::Preparing { .. } = progress {
                    (watch.progress)(progress);
                }
            };
            let reply =
                self.continue_opening(&form, &mut Watch { progress: &mut quietly, stop: watch.stop })?;
            if reply.cut_off {
                return Ok(reply);
            }
            form.opening = format!("{}\n", reply.text.trim_end());
            (watch.progress)(Progress::Text(form.opening.get(shown..).unwrap_or_default()));
        }
        Ok(Reply { text: form.opening, ..Reply::default() })
    }

    fn continue_opening(&mut self, request: &Request, watch: &mut Watch) -> Result<Reply> {
        let prompt = self.template.prompt(request, &self.alphabet)?;
        let (length, capacity) = (prompt.tokens.len(), self.memory.capacity());
        let wanted = request.max_tokens as usize;
        if length + wanted.min(LEAST_ROOM) > capacity {
            return Err(fault(format!(
                "the prompt of {length} tokens and its reply do not fit in the model's context of {capacity}"
            )));
        }
        let sampler = Sampler::new(self.model, &self.alphabet, request, self.seed)?;
        self.memory.read_prompt(&prompt, request.drives_arm, watch)?;
        generate(self.model, &mut self.memory, sampler, request, wanted.min(capacity - length), watch)
    }
}
