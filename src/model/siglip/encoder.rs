//! The transformer that SigLIP has two of, for text and for pictures.

use candle_core::{Result, Tensor};
use candle_nn::{LayerNorm, Linear, VarBuilder, layer_norm, linear, ops};

use crate::stop::Stop;

pub const WIDTH: usize = 768;
const LAYERS: usize = 12;
const HEAD_WIDTH: usize = 64;

pub struct Encoder(Vec<(LayerNorm, Attention, Perceptron)>);

/// Query, key, value and output.
pub struct Attention(pub [Linear; 4]);

/// With its norm before it, and its input added to it.
pub struct Perceptron(LayerNorm, Linear, Linear);

pub fn norm(weights: VarBuilder) -> Result<LayerNorm> {
    layer_norm(WIDTH, 1e-6, weights)
}

impl Encoder {
    pub fn load(weights: &VarBuilder) -> Result<Self> {
        let layer = |index: usize| {
            let weights = weights.pp(format!("encoder.layers.{index}"));
            let square = |name| linear(WIDTH, WIDTH, weights.pp("self_attn").pp(name));
            Ok((
                norm(weights.pp("layer_norm1"))?,
                Attention([square("q_proj")?, square("k_proj")?, square("v_proj")?, square("out_proj")?]),
                Perceptron::load("layer_norm2", &weights)?,
            ))
        };
        (0..LAYERS).map(layer).collect::<Result<_>>().map(Self)
    }

    /// `tokens` is batch by length by width.
    pub fn run(&self, mut tokens: Tensor, stop: &Stop) -> anyhow::Result<Tensor> {
        for (norm, attention, perceptron) in &self.0 {
            stop.check()?;
            let normed = tokens.apply(norm)?;
            tokens = perceptron.run(&(attention.run(&normed, &normed)? + tokens)?)?;
        }
        Ok(tokens)
    }
}

impl Attention {
    pub fn run(&self, asking: &Tensor, tokens: &Tensor) -> Result<Tensor> {
        let [query, key, value, output] = &self.0;
        let heads = |tokens: &Tensor, projection| {
            let (batch, length, _) = tokens.dims3()?;
            tokens.apply(projection)?.reshape((batch, length, (), HEAD_WIDTH))?.transpose(1, 2)?.contiguous()
        };
        let scores =
            (heads(asking, query)? / (HEAD_WIDTH as f64).sqrt())?.matmul(&heads(tokens, key)?.t()?)?;
        let mixed = ops::softmax_last_dim(&scores)?.matmul(&heads(tokens, value)?)?;
        mixed.transpose(1, 2)?.reshape(asking.shape())?.apply(output)
    }
}

impl Perceptron {
    pub fn load(name_of_norm: &str, weights: &VarBuilder) -> Result<Self> {
        let widen = linear(WIDTH, 4 * WIDTH, weights.pp("mlp.fc1"))?;
        Ok(Self(norm(weights.pp(name_of_norm))?, widen, linear(4 * WIDTH, WIDTH, weights.pp("mlp.fc2"))?))
    }

    pub fn run(&self, tokens: &Tensor) -> Result<Tensor> {
        let wide = tokens.apply(&self.0)?.apply(&self.1)?;
        let mut values = wide.flatten_all()?.to_vec1::<f32>()?;
        values.iter_mut().for_each(|value| *value = gelu(*value));
        Tensor::from_vec(values, wide.shape(), wide.device())?.apply(&self.2)? + tokens
    }
}

/// The form with tanh, here by Lambert's continued fraction, which vectorises where candle's call to libm does not.
fn gelu(x: f32) -> f32 {
    let inner = (0.797_884_6 * (x + 0.044_715 * x * x * x)).clamp(-4.972, 4.972);
    let square = inner * inner;
    let tanh = inner * (135_135.0 + square * (17_325.0 + square * (378.0 + square)))
        / (135_135.0 + square * (62_370.0 + square * (3150.0 + square * 28.0)));
    0.5 * x * (1.0 + tanh)
}
