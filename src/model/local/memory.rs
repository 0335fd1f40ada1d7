//! What the model has read. Reading is most of the cost of a request, so no token is read twice if that
//! can be helped: each preamble keeps its last conversation in memory, and its own state on disk.

use std::num::NonZeroU32;

use llama_cpp_2::{
    LlamaStateSeqFlags,
    context::{LlamaContext, params::LlamaContextParams},
    llama_batch::LlamaBatch,
    model::{LlamaLoraAdapter, LlamaModel},
    token::LlamaToken,
};

use super::{
    backend::backend,
    prompt::{TokenizedPrompt, common_length},
    saved::SavedPreambles,
    threads::Threads,
};
use crate::{
    fault::Result,
    model::{fault, hub::Watch},
};

/// It has to hold the reasoner's examples, or a full table and the repairs that repeat it.
const CONTEXT: u32 = 12288;
/// How many tokens are read in one call. After a stop, the next request waits for the call to end.
const BATCH: usize = 128;
/// How many conversations are kept beside the current one.
const SET_ASIDE: usize = 3;
/// A shorter preamble is not worth a file.
const SHORTEST_SAVED: usize = 32;
const WHOLE_STATE: LlamaStateSeqFlags = LlamaStateSeqFlags::empty();

#[derive(Default)]
struct Conversation {
    preamble: Vec<LlamaToken>,
    /// Whether what follows the preamble is read with the adapter. The preamble never is, as in training.
    is_adapted: bool,
    /// All that has been read, which after a stop may be only a part of the preamble.
    tokens: Vec<LlamaToken>,
    /// As of when it was last set aside. The space is used again, since fresh pages cost more than the copy.
    state: Vec<u8>,
}

pub struct Memory<'model> {
    model: &'model LlamaModel,
    context: LlamaContext<'model>,
    adapter: Option<LlamaLoraAdapter>,
    is_adapter_on: bool,
    threads: Threads,
    threads_in_use: u16,
    current: Conversation,
    /// Oldest first.
    set_aside: Vec<Conversation>,
    saved: SavedPreambles,
    /// Where in its batch the first token with logits was.
    first_output: usize,
}

impl<'model> Memory<'model> {
    pub fn new(
        model: &'model LlamaModel,
        adapter: Option<LlamaLoraAdapter>,
        mut threads: Threads,
        saved: SavedPreambles,
    ) -> Result<Self> {
        let threads_in_use = threads.review();
        let context = new_context(model, threads_in_use)?;
        Ok(Self {
            model,
            context,
            adapter,
            is_adapter_on: false,
            threads,
            threads_in_use,
            current: Conversation::default(),
            set_aside: Vec::new(),
            saved,
            first_output: 0,
        })
    }

    pub fn capacity(&self) -> usize {
        self.context.n_ctx() as usize
    }

    pub fn tokens(&self) -> &[LlamaToken] {
        &self.current.tokens
    }

    /// What may follow each of the tokens that the last read asked about.
    pub fn logits(&self, output: usize) -> &[f32] {
        self.context.get_logits_ith((self.first_output + output) as i32)
    }

    /// Leaves the model having read exactly `prompt`, with the logits of its last token.
    pub fn read_prompt(
        &mut self,
        prompt: &TokenizedPrompt,
        is_adapted: bool,
        watch: &mut Watch,
    ) -> Result<()> {
        let preamble = &prompt.tokens[..prompt.preamble_length];
        self.switch_to(preamble, is_adapted);
        // The last token is always read again, because its logits are not part of the state.
        self.rewind(common_length(self.tokens(), &prompt.tokens).min(prompt.tokens.len() - 1));
        if self.tokens().len() < preamble.len() {
            self.learn(preamble, watch)?;
        }
        for batch in prompt.tokens[self.tokens().len()..].chunks(BATCH) {
            watch.stop.check()?;
            self.read(batch, 1)?;
        }
        Ok(())
    }

    /// Reads at most one batch, with logits for the last `outputs` tokens.
    pub fn read(&mut self, tokens: &[LlamaToken], outputs: usize) -> Result<()> {
        let threads = self.threads.review();
        self.use_threads(threads)?;
        self.switch_adapter(self.current.is_adapted && self.tokens().len() >= self.current.preamble.len())?;
        self.first_output = tokens.len() - outputs;
        let mut batch = LlamaBatch::new(tokens.len(), 1);
        for (index, &token) in tokens.iter().enumerate() {
            let position = (self.tokens().len() + index) as i32;
            let added = batch.add(token, position, &[0], index >= self.first_output);
            added.map_err(|error| fault(format!("llama.cpp failed: {error}")))?;
        }
        let decoded = self.context.decode(&mut batch);
        if let Err(error) = decoded {
            self.forget();
            return Err(fault(format!("llama.cpp failed: {error}")));
        }
        self.current.tokens.extend(tokens);
        Ok(())
    }

    /// Keeps the first `length` tokens; or none, if the model is recurrent and so cannot go back.
    pub fn rewind(&mut self, length: usize) {
        if length < self.tokens().len() {
            self.current.tokens.truncate(length);
            if self.context.kv_cache_seq_rm(0, Some(length as u32), None).is_err() {
                self.forget();
            }
        }
    }

    /// The bindings fix a context's threads when it is made, so the state moves to a new one.
    pub fn use_threads(&mut self, count: u16) -> Result<()> {
        if std::mem::replace(&mut self.threads_in_use, count) == count {
            return Ok(());
        }
        // If memory is short, the old context serves on.
        let (Some(state), Ok(context)) = (self.state(Vec::new()), new_context(self.model, count)) else {
            return Ok(());
        };
        (self.context, self.is_adapter_on) = (context, false);
        let tokens = self.tokens().to_vec();
        if tokens.is_empty() || self.restore(&tokens, &state) {
            Ok(())
        } else {
            Err(fault("llama.cpp could not restore its own state"))
        }
    }

    fn switch_adapter(&mut self, is_on: bool) -> Result<()> {
        let Some(adapter) = self.adapter.as_mut().filter(|_| self.is_adapter_on != is_on) else {
            return Ok(());
        };
        let is_switched = match is_on {
            true => self.context.lora_adapter_set(adapter, 1.0).is_ok(),
            false => self.context.lora_adapter_remove(adapter).is_ok(),
        };
        is_switched
            .then(|| self.is_adapter_on = is_on)
            .ok_or_else(|| fault("llama.cpp could not switch the adapter"))
    }

    fn forget(&mut self) {
        self.current.tokens.clear();
        // Removing a whole sequence never fails.
        let _ = self.context.kv_cache_seq_rm(0, None, None);
    }

    fn switch_to(&mut self, preamble: &[LlamaToken], is_adapted: bool) {
        let is_wanted = |it: &Conversation| it.preamble == preamble && it.is_adapted == is_adapted;
        if is_wanted(&self.current) {
            return;
        }
        let earlier = self.set_aside.iter().position(is_wanted);
        let earlier = earlier.map(|index| self.set_aside.remove(index));
        let left = std::mem::take(&mut self.current);
        if !left.tokens.is_empty()
            && let Some(state) = self.state(left.state)
        {
            self.set_aside.push(Conversation { state, ..left });
        }
        if self.set_aside.len() > SET_ASIDE {
            self.set_aside.remove(0);
        }
        self.forget();
        (self.current.preamble, self.current.is_adapted) = (preamble.to_vec(), is_adapted);
        if let Some(Conversation { tokens, state, .. }) = earlier {
            self.restore(&tokens, &state);
            self.current.state = state;
        }
    }

    /// Brings in the whole preamble: from disk, or else by reading the rest of it.
    fn learn(&mut self, preamble: &[LlamaToken], watch: &mut Watch) -> Result<()> {
        if self.saved.load(preamble).is_some_and(|state| self.restore(preamble, &state)) {
            return Ok(());
        }
        let mut report =
            |done: usize| watch.report("Reading the instructions", done as u64, preamble.len() as u64);
        for batch in preamble[self.tokens().len()..].chunks(BATCH) {
            report(self.tokens().len())?;
            self.read(batch, 0)?;
        }
        if preamble.len() >= SHORTEST_SAVED
            && let Some(state) = self.state(Vec::new())
        {
            // A full or read-only disk costs time in the next run, and nothing in this one.
            let _ = self.saved.store(preamble, &state);
        }
        report(preamble.len())
    }

    /// Copies the context's state over `state`.
    fn state(&self, mut state: Vec<u8>) -> Option<Vec<u8>> {
        state.resize(self.context.state_seq_get_size_ext(0, WHOLE_STATE), 0);
        // SAFETY: the buffer has the size that llama.cpp has just asked for.
        let written = unsafe { self.context.state_seq_get_data_ext(state.as_mut_ptr(), 0, WHOLE_STATE) };
        (written > 0 && written == state.len()).then_some(state)
    }

    fn restore(&mut self, tokens: &[LlamaToken], state: &[u8]) -> bool {
        self.forget();
        // SAFETY: `state` was made by `Self::state` for this model; a saved one has passed its checksum.
        let is_restored = unsafe { self.context.state_seq_set_data_ext(state, 0, WHOLE_STATE) };
        if is_restored {
            self.current.tokens.extend(tokens);
        } else {
            self.forget();
        }
        is_restored
    }
}

fn new_context(model: &LlamaModel, threads: u16) -> Result<LlamaContext<'_>> {
    // Automatic, or off: on a processor it is slower for the few tokens that most calls read.
    let flash_attention = if backend()?.supports_gpu_offload() { -1 } else { 0 };
    let parameters = LlamaContextParams::default()
        .with_n_ctx(NonZeroU32::new(CONTEXT.min(model.n_ctx_train())))
        .with_n_batch(BATCH as u32)
        .with_n_ubatch(BATCH as u32)
        .with_flash_attention_policy(flash_attention)
        .with_n_threads(threads.into())
        .with_n_threads_batch(threads.into());
    let context = model.new_context(backend()?, parameters);
    context.map_err(|_| fault("there is not enough memory for the model's context"))
}
