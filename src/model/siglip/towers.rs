//! SigLIP's two networks, which each end in an embedding.

use std::path::Path;

use anyhow::Result;
use candle_core::{Device, IndexOp, Tensor};
use candle_nn::{LayerNorm, Linear, VarBuilder, linear};
use image::{RgbImage, imageops};

use super::{
    encoder::{Attention, Encoder, Perceptron, WIDTH, norm},
    tokens::{LENGTH, Tokenizer},
};
use crate::{model::Embedding, stop::Stop};

const PATCH: usize = 16;
/// It was trained on 14 patches a side. Ten take half the time and name about as well; eight do not.
const GRID: usize = 10;
const TRAINED_GRID: usize = 14;

pub struct TextTower {
    tokenizer: Tokenizer,
    words: Tensor,
    places: Tensor,
    encoder: Encoder,
    norm: LayerNorm,
    head: Linear,
}

impl TextTower {
    pub fn load(folder: &Path, weights: &VarBuilder) -> Result<Self> {
        Ok(Self {
            tokenizer: Tokenizer::load(&folder.join("tokenizer.json"))?,
            words: weights.get((32_000, WIDTH), "embeddings.token_embedding.weight")?,
            places: weights.get((LENGTH, WIDTH), "embeddings.position_embedding.weight")?,
            encoder: Encoder::load(weights)?,
            norm: norm(weights.pp("final_layer_norm"))?,
            head: linear(WIDTH, WIDTH, weights.pp("head"))?,
        })
    }

    pub fn run(&self, texts: &[&String], stop: &Stop) -> Result<Vec<Embedding>> {
        let ids = Tensor::from_iter(texts.iter().flat_map(|it| self.tokenizer.encode(it)), &Device::Cpu)?;
        let tokens = self.words.embedding(&ids)?.reshape(((), LENGTH, WIDTH))?.broadcast_add(&self.places)?;
        let last = self.encoder.run(tokens, stop)?.i((.., LENGTH - 1))?.contiguous()?;
        units(&last.apply(&self.norm)?.apply(&self.head)?)
    }
}

pub struct PictureTower {
    patches: Linear,
    places: Tensor,
    encoder: Encoder,
    norm: LayerNorm,
    probe: Tensor,
    pool: Attention,
    head: Perceptron,
}

impl PictureTower {
    pub fn load(weights: &VarBuilder) -> Result<Self> {
        let kernel = weights.get((WIDTH, 3, PATCH, PATCH), "embeddings.patch_embedding.weight")?;
        let places = weights.get((TRAINED_GRID.pow(2), WIDTH), "embeddings.position_embedding.weight")?;
        let (head, bias) = (weights.pp("head"), weights.get(WIDTH, "embeddings.patch_embedding.bias")?);
        let matrices = head.get((3 * WIDTH, WIDTH), "attention.in_proj_weight")?.chunk(3, 0)?;
        let biases = head.get(3 * WIDTH, "attention.in_proj_bias")?.chunk(3, 0)?;
        let [query, key, value] =
            [0, 1, 2].map(|it| Linear::new(matrices[it].clone(), Some(biases[it].clone())));
        Ok(Self {
            patches: Linear::new(kernel.flatten_from(1)?, Some(bias)),
            places: resampling()?.matmul(&places)?,
            encoder: Encoder::load(weights)?,
            norm: norm(weights.pp("post_layernorm"))?,
            probe: head.get((1, 1, WIDTH), "probe")?,
            pool: Attention([query, key, value, linear(WIDTH, WIDTH, head.pp("attention.out_proj"))?]),
            head: Perceptron::load("layernorm", &head)?,
        })
    }

    pub fn run(&self, pictures: &[&RgbImage], stop: &Stop) -> Result<Vec<Embedding>> {
        let (side, count) = ((GRID * PATCH) as u32, pictures.len());
        let squares = pictures.iter().map(|it| imageops::resize(*it, side, side, imageops::CatmullRom));
        let levels = squares.flat_map(RgbImage::into_raw).map(|level| f32::from(level) / 127.5 - 1.0);
        let patches =
            Tensor::from_iter(levels, &Device::Cpu)?.reshape((count * GRID, PATCH, GRID, PATCH, 3))?;
        let patches = patches.permute((0, 2, 4, 1, 3))?.reshape((count, GRID * GRID, ()))?;
        let tokens = patches.apply(&self.patches)?.broadcast_add(&self.places)?;
        let tokens = self.encoder.run(tokens, stop)?.apply(&self.norm)?;
        let pooled = self.pool.run(&self.probe.repeat((count, 1, 1))?, &tokens)?;
        units(&self.head.run(&pooled)?.squeeze(1)?)
    }
}

/// From the trained grid to ours, as PyTorch's bicubic interpolation does it.
fn resampling() -> Result<Tensor> {
    let cubic = |x: f32| match x {
        ..1.0 => (1.25 * x - 2.25) * x * x + 1.0,
        _ => -0.75 * (((x - 5.0) * x + 8.0) * x - 4.0),
    };
    let weight = |to: usize, from: usize| -> f32 {
        let at = (to as f32 + 0.5) * TRAINED_GRID as f32 / GRID as f32 - 0.5;
        let taps = [-1.0, 0.0, 1.0, 2.0].map(|offset| at.floor() + offset).into_iter();
        taps.filter(|tap| (*tap as usize).min(TRAINED_GRID - 1) == from)
            .map(|tap| cubic((tap - at).abs()))
            .sum()
    };
    let pairs = (0..GRID * GRID).flat_map(|to| (0..TRAINED_GRID.pow(2)).map(move |from| (to, from)));
    let weights = pairs
        .map(|(to, from)| weight(to / GRID, from / TRAINED_GRID) * weight(to % GRID, from % TRAINED_GRID));
    Ok(Tensor::from_iter(weights, &Device::Cpu)?.reshape((GRID * GRID, ()))?)
}

fn units(rows: &Tensor) -> Result<Vec<Embedding>> {
    Ok(rows.broadcast_div(&rows.sqr()?.sum_keepdim(1)?.sqrt()?)?.to_vec2()?)
}
