//! Converts a Llama-shaped model from safetensors to GGUF, one tensor at a time.

use std::{
    collections::HashMap,
    fmt::Display,
    fs::{self, File},
    io::Write,
    ops::Range,
    path::Path,
    thread,
};

use memmap2::Mmap;
use safetensors::{Dtype, SafeTensors, tensor::TensorView};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Published, Watch, cannot_write,
    gguf::{self, Layout, Value},
    quantize::{BLOCK, Encoding},
};
use crate::{
    fault::{Fault, Result},
    model::fault,
};

/// Reads `model`'s files in `sources` and writes `destination`.
pub fn convert(model: &Published, sources: &Path, destination: &Path, watch: &mut Watch) -> Result<()> {
    let task = format!("Converting {} to 4 bits", model.name);
    watch.report(&task, 0, 1)?;
    let config: Config = read_json(&sources.join("config.json"))?;
    let mut metadata = config.metadata(model)?;
    metadata.extend(tokenizer_metadata(model, &config, sources)?);

    let shards = model.files.iter().filter(|file| file.name.ends_with(".safetensors"));
    let shards = shards.map(|file| map(&sources.join(file.name))).collect::<Result<Vec<_>>>()?;
    let mut tensors = Vec::new();
    for shard in &shards {
        for (name, source) in SafeTensors::deserialize(shard).map_err(unreadable(sources))?.iter() {
            tensors.push(Tensor::plan(name, source, &config)?);
        }
    }
    tensors.sort_by(|a, b| a.layout.name.cmp(&b.layout.name));

    let layouts: Vec<&Layout> = tensors.iter().map(|tensor| &tensor.layout).collect();
    let mut file = File::create(destination).map_err(cannot_write(destination))?;
    file.write_all(&gguf::head(&metadata, &layouts)).map_err(cannot_write(destination))?;
    let (mut done, total) = (0, layouts.iter().map(|layout| layout.bytes() as u64).sum());
    for tensor in &tensors {
        let mut bytes = tensor.encode();
        done += bytes.len() as u64;
        bytes.resize(bytes.len().next_multiple_of(gguf::ALIGNMENT), 0);
        file.write_all(&bytes).map_err(cannot_write(destination))?;
        watch.report(&task, done, total)?;
    }
    file.sync_all().map_err(cannot_write(destination))
}

/// `config.json`.
#[derive(Deserialize)]
struct Config {
    model_type: String,
    vocab_size: u32,
    max_position_embeddings: u32,
    hidden_size: u32,
    intermediate_size: u32,
    num_hidden_layers: u32,
    num_attention_heads: u32,
    num_key_value_heads: u32,
    rms_norm_eps: f32,
    rope_theta: f32,
    rope_scaling: Option<serde_json::Value>,
    bos_token_id: u32,
    eos_token_id: u32,
}

impl Config {
    fn head_size(&self) -> u32 {
        self.hidden_size / self.num_attention_heads
    }

    fn metadata(&self, model: &Published) -> Result<Vec<(String, Value)>> {
        const MOSTLY_Q4_0: u32 = 2;
        let architecture = self.model_type.as_str();
        if !["llama", "smollm3"].contains(&architecture) || self.rope_scaling.is_some() {
            return Err(fault(format!("cannot convert {}: it is not a plain Llama or SmolLM3", model.name)));
        }
        let general = [
            ("architecture", Value::Text(architecture.into())),
            ("name", Value::Text(model.name.into())),
            ("file_type", Value::Count(MOSTLY_Q4_0)),
            ("quantization_version", Value::Count(2)),
        ];
        let shape = [
            ("vocab_size", Value::Count(self.vocab_size)),
            ("context_length", Value::Count(self.max_position_embeddings)),
            ("embedding_length", Value::Count(self.hidden_size)),
            ("feed_forward_length", Value::Count(self.intermediate_size)),
            ("block_count", Value::Count(self.num_hidden_layers)),
            ("attention.head_count", Value::Count(self.num_attention_heads)),
            ("attention.head_count_kv", Value::Count(self.num_key_value_heads)),
            ("attention.layer_norm_rms_epsilon", Value::Real(self.rms_norm_eps)),
            ("rope.dimension_count", Value::Count(self.head_size())),
            ("rope.freq_base", Value::Real(self.rope_theta)),
        ];
        Ok(under("general", general).chain(under(architecture, shape)).collect())
    }
}

fn under<const N: usize>(
    section: &str,
    entries: [(&str, Value); N],
) -> impl Iterator<Item = (String, Value)> {
    entries.into_iter().map(move |(key, value)| (format!("{section}.{key}"), value))
}

/// `tokenizer.json`, for byte-level BPE.
#[derive(Deserialize)]
struct Tokenizer {
    added_tokens: Vec<AddedToken>,
    model: BytePairs,
}

#[derive(Deserialize)]
struct AddedToken {
    id: usize,
    content: String,
    special: bool,
}

#[derive(Deserialize)]
struct BytePairs {
    vocab: HashMap<String, usize>,
    merges: Vec<Merge>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Merge {
    Joined(String),
    Pair(String, String),
}

/// `tokenizer_config.json`, where older models keep their chat template.
#[derive(Deserialize)]
struct TokenizerConfig {
    chat_template: String,
}

fn tokenizer_metadata(model: &Published, config: &Config, sources: &Path) -> Result<Vec<(String, Value)>> {
    const NORMAL: i32 = 1;
    const CONTROL: i32 = 3;
    const USER_DEFINED: i32 = 4;
    const UNUSED: i32 = 5;

    let Tokenizer { added_tokens, model: pairs } = read_json(&sources.join("tokenizer.json"))?;
    let mut known: HashMap<_, _> = pairs.vocab.into_iter().map(|(text, id)| (id, (text, NORMAL))).collect();
    for AddedToken { id, content, special } in added_tokens {
        known.insert(id, (content, if special { CONTROL } else { USER_DEFINED }));
    }
    let (tokens, kinds) = (0..config.vocab_size as usize)
        .map(|id| known.remove(&id).unwrap_or_else(|| (format!("[PAD{id}]"), UNUSED)))
        .unzip();
    let merges = pairs.merges.into_iter().map(|merge| match merge {
        Merge::Joined(merge) => merge,
        Merge::Pair(left, right) => format!("{left} {right}"),
    });
    let chat_template = match fs::read_to_string(sources.join("chat_template.jinja")) {
        Ok(template) => template,
        Err(_) => read_json::<TokenizerConfig>(&sources.join("tokenizer_config.json"))?.chat_template,
    };
    let entries = [
        ("ggml.model", Value::Text("gpt2".into())),
        ("ggml.pre", Value::Text(model.word_splitter.into())),
        ("ggml.tokens", Value::Texts(tokens)),
        ("ggml.token_type", Value::Integers(kinds)),
        ("ggml.merges", Value::Texts(merges.collect())),
        ("ggml.bos_token_id", Value::Count(config.bos_token_id)),
        ("ggml.eos_token_id", Value::Count(config.eos_token_id)),
        ("ggml.add_bos_token", Value::Flag(false)),
        ("chat_template", Value::Text(chat_template)),
    ];
    Ok(under("tokenizer", entries).collect())
}

struct Tensor<'a> {
    layout: Layout,
    source: TensorView<'a>,
    /// For queries and keys, how many rows make one attention head.
    rotary_head: Option<usize>,
}

impl<'a> Tensor<'a> {
    fn plan(name: &str, source: TensorView<'a>, config: &Config) -> Result<Self> {
        let unfit = |why: &str| fault(format!("cannot convert the tensor {name}: {why}"));
        let name = rename(name).ok_or_else(|| unfit("it is not part of a Llama"))?;
        let encoding = match source.shape() {
            _ if source.dtype() != Dtype::BF16 => return Err(unfit("it is not bfloat16")),
            [_] => Encoding::F32,
            [_, columns] if columns % BLOCK == 0 && name.starts_with("blk.") => Encoding::Q4_0,
            // These also choose the next token, where small errors cost the most.
            [_, columns] if columns % BLOCK == 0 => Encoding::Q8_0,
            _ => return Err(unfit("its rows are not whole blocks")),
        };
        let is_rotated = name.ends_with("attn_q.weight") || name.ends_with("attn_k.weight");
        let layout = Layout { name, shape: source.shape().to_vec(), encoding };
        Ok(Self { layout, source, rotary_head: is_rotated.then_some(config.head_size() as usize) })
    }

    fn columns(&self) -> usize {
        self.layout.shape[self.layout.shape.len() - 1]
    }

    fn encode(&self) -> Vec<u8> {
        let rows = self.layout.shape.iter().product::<usize>() / self.columns();
        let share = rows.div_ceil(thread::available_parallelism().map_or(1, usize::from));
        let mut parts = vec![Vec::new(); rows.div_ceil(share)];
        thread::scope(|scope| {
            for (part, first) in parts.iter_mut().zip((0..rows).step_by(share)) {
                scope.spawn(move || *part = self.encode_rows(first..rows.min(first + share)));
            }
        });
        parts.concat()
    }

    fn encode_rows(&self, rows: Range<usize>) -> Vec<u8> {
        let (columns, encoding) = (self.columns(), self.layout.encoding);
        let mut output = Vec::with_capacity(encoding.bytes(rows.len() * columns));
        let mut weights = vec![0.0; columns];
        for row in rows {
            // The hub rotates each row of a head with the one half a head on; llama.cpp with its neighbour.
            let row =
                self.rotary_head.map_or(row, |head| row / head * head + row % 2 * head / 2 + row % head / 2);
            let halves = &self.source.data().as_chunks().0[row * columns..];
            for (weight, &half) in weights.iter_mut().zip(halves) {
                *weight = f32::from_bits(u32::from(u16::from_le_bytes(half)) << 16);
            }
            encoding.encode(&weights, &mut output);
        }
        output
    }
}

/// llama.cpp's name for a tensor.
fn rename(name: &str) -> Option<String> {
    let name = name.strip_suffix(".weight")?;
    let (block, part) = match name.strip_prefix("model.layers.").and_then(|rest| rest.split_once('.')) {
        Some((layer, part)) => (format!("blk.{layer}."), part),
        None => (String::new(), name),
    };
    let part = match part {
        "model.embed_tokens" => "token_embd",
        "model.norm" => "output_norm",
        "lm_head" => "output",
        "input_layernorm" => "attn_norm",
        "self_attn.q_proj" => "attn_q",
        "self_attn.k_proj" => "attn_k",
        "self_attn.v_proj" => "attn_v",
        "self_attn.o_proj" => "attn_output",
        "post_attention_layernorm" => "ffn_norm",
        "mlp.gate_proj" => "ffn_gate",
        "mlp.up_proj" => "ffn_up",
        "mlp.down_proj" => "ffn_down",
        _ => return None,
    };
    Some(format!("{block}{part}.weight"))
}

fn map(path: &Path) -> Result<Mmap> {
    let file = File::open(path).map_err(unreadable(path))?;
    // SAFETY: the file is whole, and the model's lock keeps other processes from changing it.
    unsafe { Mmap::map(&file) }.map_err(unreadable(path))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&fs::read(path).map_err(unreadable(path))?).map_err(unreadable(path))
}

fn unreadable<E: Display>(path: &Path) -> impl Fn(E) -> Fault {
    move |error| fault(format!("cannot read {}: {error}; delete it to fetch it again", path.display()))
}
