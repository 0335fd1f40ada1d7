//! Whisper's encoder and decoder.

use candle_core::{Device, IndexOp, Result, Tensor};
use candle_nn::{
    Conv1d, Conv1dConfig, LayerNorm, Linear, VarBuilder, conv1d, layer_norm, linear, linear_no_bias, ops,
};

use super::mel::BANDS;
use crate::stop::Stop;

const HEAD_WIDTH: usize = 64;
const EPSILON: f64 = 1e-5;

pub struct Network {
    convolutions: [Conv1d; 2],
    encoder: Stack,
    decoder: Stack,
    words: Tensor,
}

/// The keys and values that one attention looks at, each heads by length by [`HEAD_WIDTH`].
type Memory = (Tensor, Tensor);

/// A transcript in the making.
#[derive(Clone)]
pub struct Decoding {
    /// For each layer.
    sound: Vec<Memory>,
    text: Vec<Option<Memory>>,
    length: usize,
}

impl Network {
    pub fn load(weights: VarBuilder) -> Result<Self> {
        let words = weights.get_unchecked("decoder.embed_tokens.weight")?;
        let width = words.dim(1)?;
        let convolution = |name, inputs, stride| {
            let config = Conv1dConfig { padding: 1, stride, ..Conv1dConfig::default() };
            conv1d(inputs, width, 3, config, weights.pp("encoder").pp(name))
        };
        Ok(Self {
            convolutions: [convolution("conv1", BANDS, 1)?, convolution("conv2", width, 2)?],
            encoder: Stack::load(width, weights.pp("encoder"))?,
            decoder: Stack::load(width, weights.pp("decoder"))?,
            words,
        })
    }

    /// Takes up to 3,000 frames of a spectrogram.
    pub fn listen(&self, levels: Vec<f32>, stop: &Stop) -> anyhow::Result<Decoding> {
        let mut sound =
            Tensor::from_vec(levels, (1, (), BANDS), &Device::Cpu)?.transpose(1, 2)?.contiguous()?;
        for convolution in &self.convolutions {
            sound = sound.apply(convolution)?.gelu_erf()?;
        }
        let sound = sound.squeeze(0)?.t()?.contiguous()?;
        let mut sound = (self.encoder.places.i(..sound.dim(0)?)? + sound)?;
        for layer in &self.encoder.layers {
            stop.check()?;
            sound = layer.think(layer.own.attend_to_itself(sound, &mut None, None)?)?;
        }
        let sound = sound.apply(&self.encoder.norm)?;
        let listener = self.decoder.layers.iter().filter_map(|layer| layer.cross.as_ref());
        let sound = listener.map(|ear| ear.remember(&sound)).collect::<Result<Vec<_>>>()?;
        Ok(Decoding { text: vec![None; sound.len()], sound, length: 0 })
    }

    /// Appends tokens, and gives the log-probability of each that could come next.
    pub fn next(&self, decoding: &mut Decoding, ids: &[u32]) -> Result<Vec<f32>> {
        let (before, after) = (decoding.length, decoding.length + ids.len());
        let words = self.words.embedding(&Tensor::new(ids, &Device::Cpu)?)?;
        let mut tokens = (words + self.decoder.places.i(before..after)?)?;
        let mask = (before..after)
            .flat_map(|own| (0..after).map(move |other| if other > own { f32::MIN } else { 0.0 }));
        let mask = Tensor::from_iter(mask, &Device::Cpu)?.reshape((ids.len(), after))?;
        for ((layer, sound), text) in self.decoder.layers.iter().zip(&decoding.sound).zip(&mut decoding.text)
        {
            tokens = layer.own.attend_to_itself(tokens, text, Some(&mask))?;
            if let Some(cross) = &layer.cross {
                tokens = (cross.attend(&tokens.apply(&cross.norm)?, sound, None)? + tokens)?;
            }
            tokens = layer.think(tokens)?;
        }
        decoding.length = after;
        let last = tokens.i(ids.len() - 1..)?.apply(&self.decoder.norm)?;
        ops::log_softmax(&last.matmul(&self.words.t()?)?.squeeze(0)?, 0)?.to_vec1()
    }
}

struct Stack {
    places: Tensor,
    layers: Vec<Layer>,
    norm: LayerNorm,
}

impl Stack {
    fn load(width: usize, weights: VarBuilder) -> Result<Self> {
        let layers = (0..).map(|index| weights.pp(format!("layers.{index}")));
        let layers = layers.take_while(|layer| layer.contains_tensor("fc1.weight"));
        Ok(Self {
            places: weights.get_unchecked("embed_positions.weight")?,
            layers: layers.map(|layer| Layer::load(width, &layer)).collect::<Result<_>>()?,
            norm: layer_norm(width, EPSILON, weights.pp("layer_norm"))?,
        })
    }
}

struct Layer {
    own: Attention,
    /// The decoder's, on the sound.
    cross: Option<Attention>,
    norm: LayerNorm,
    widen: Linear,
    narrow: Linear,
}

impl Layer {
    fn load(width: usize, weights: &VarBuilder) -> Result<Self> {
        let has_cross = weights.contains_tensor("encoder_attn.q_proj.weight");
        Ok(Self {
            own: Attention::load(width, weights, "self_attn")?,
            cross: has_cross.then(|| Attention::load(width, weights, "encoder_attn")).transpose()?,
            norm: layer_norm(width, EPSILON, weights.pp("final_layer_norm"))?,
            widen: linear(width, 4 * width, weights.pp("fc1"))?,
            narrow: linear(4 * width, width, weights.pp("fc2"))?,
        })
    }

    fn think(&self, tokens: Tensor) -> Result<Tensor> {
        tokens.apply(&self.norm)?.apply(&self.widen)?.gelu_erf()?.apply(&self.narrow)? + tokens
    }
}

struct Attention {
    norm: LayerNorm,
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
}

impl Attention {
    fn load(width: usize, layer: &VarBuilder, name: &str) -> Result<Self> {
        let square = |part| linear(width, width, layer.pp(name).pp(part));
        Ok(Self {
            norm: layer_norm(width, EPSILON, layer.pp(format!("{name}_layer_norm")))?,
            query: square("q_proj")?,
            key: linear_no_bias(width, width, layer.pp(name).pp("k_proj"))?,
            value: square("v_proj")?,
            output: square("out_proj")?,
        })
    }

    fn remember(&self, tokens: &Tensor) -> Result<Memory> {
        Ok((heads(tokens, &self.key)?, heads(tokens, &self.value)?))
    }

    /// The tokens see `earlier` ones too, and are added to them.
    fn attend_to_itself(
        &self,
        tokens: Tensor,
        earlier: &mut Option<Memory>,
        mask: Option<&Tensor>,
    ) -> Result<Tensor> {
        let normed = tokens.apply(&self.norm)?;
        let (mut keys, mut values) = self.remember(&normed)?;
        if let Some(earlier) = earlier {
            (keys, values) = (Tensor::cat(&[&earlier.0, &keys], 1)?, Tensor::cat(&[&earlier.1, &values], 1)?);
        }
        self.attend(&normed, earlier.insert((keys, values)), mask)? + tokens
    }

    fn attend(&self, tokens: &Tensor, (keys, values): &Memory, mask: Option<&Tensor>) -> Result<Tensor> {
        let mut scores = (heads(tokens, &self.query)? / (HEAD_WIDTH as f64).sqrt())?.matmul(&keys.t()?)?;
        if let Some(mask) = mask {
            scores = scores.broadcast_add(mask)?;
        }
        let mixed = ops::softmax_last_dim(&scores)?.matmul(values)?;
        mixed.transpose(0, 1)?.reshape(tokens.shape())?.apply(&self.output)
    }
}

fn heads(tokens: &Tensor, projection: &Linear) -> Result<Tensor> {
    tokens.apply(projection)?.reshape((tokens.dim(0)?, (), HEAD_WIDTH))?.transpose(0, 1)?.contiguous()
}
