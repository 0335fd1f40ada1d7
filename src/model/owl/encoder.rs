//! The transformer that OWL-ViT has two of, for text and for pictures.

use candle_core::{Result, Tensor};
use candle_nn::{LayerNorm, Linear, VarBuilder, layer_norm, linear, ops};

use crate::stop::Stop;

const LAYERS: usize = 12;
const HEAD_WIDTH: usize = 64;
pub const EPSILON: f64 = 1e-5;

pub struct Encoder(Vec<Layer>);

struct Layer {
    norms: [LayerNorm; 2],
    /// Query, key, value and output.
    attention: [Linear; 4],
    widen: Linear,
    narrow: Linear,
}

impl Encoder {
    pub fn load(width: usize, weights: VarBuilder) -> Result<Self> {
        let layer = |index: usize| {
            let weights = weights.pp(format!("encoder.layers.{index}"));
            let norm = |name| layer_norm(width, EPSILON, weights.pp(name));
            let square = |name| linear(width, width, weights.pp("self_attn").pp(name));
            Ok(Layer {
                norms: [norm("layer_norm1")?, norm("layer_norm2")?],
                attention: [square("q_proj")?, square("k_proj")?, square("v_proj")?, square("out_proj")?],
                widen: linear(width, 4 * width, weights.pp("mlp.fc1"))?,
                narrow: linear(4 * width, width, weights.pp("mlp.fc2"))?,
            })
        };
        (0..LAYERS).map(layer).collect::<Result<_>>().map(Self)
    }

    /// `tokens` is batch by length by width. `mask` is added to the attention's scores.
    pub fn run(&self, mut tokens: Tensor, mask: Option<&Tensor>, stop: &Stop) -> anyhow::Result<Tensor> {
        for layer in &self.0 {
            stop.check()?;
            tokens = (layer.attend(&tokens.apply(&layer.norms[0])?, mask)? + tokens)?;
            let wide = tokens.apply(&layer.norms[1])?.apply(&layer.widen)?;
            // CLIP's quick GELU: x times the sigmoid of 1.702 x.
            tokens = (((wide * 1.702)?.silu()? / 1.702)?.apply(&layer.narrow)? + tokens)?;
        }
        Ok(tokens)
    }
}

impl Layer {
    fn attend(&self, tokens: &Tensor, mask: Option<&Tensor>) -> Result<Tensor> {
        let (batch, length, width) = tokens.dims3()?;
        let [query, key, value, output] = &self.attention;
        let heads = |projection| {
            tokens.apply(projection)?.reshape((batch, length, (), HEAD_WIDTH))?.transpose(1, 2)?.contiguous()
        };
        let mut scores = (heads(query)? / (HEAD_WIDTH as f64).sqrt())?.matmul(&heads(key)?.t()?)?;
        if let Some(mask) = mask {
            scores = scores.broadcast_add(mask)?;
        }
        let mixed = ops::softmax_last_dim(&scores)?.matmul(&heads(value)?)?;
        mixed.transpose(1, 2)?.reshape((batch, length, width))?.apply(output)
    }
}
