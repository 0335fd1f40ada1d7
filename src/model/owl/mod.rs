//! OWL-ViT (Minderer et al., 2022), which proposes boxes in a picture and scores any names for each.

mod encoder;
mod tokens;

use std::{collections::HashMap, path::Path};

use anyhow::Context;
use candle_core::{DType, Device, IndexOp, Tensor};
use candle_nn::{LayerNorm, Linear, VarBuilder, layer_norm, linear, linear_no_bias, ops};

use self::{
    encoder::{EPSILON, Encoder},
    tokens::{MOST_TOKENS, Tokenizer},
};
use super::{
    Progress, fault,
    hub::{self, Hub, OWL_VIT, Watch},
};
use crate::{
    fault::Result,
    stop::Stop,
    world::{BoundingBox, color::Rgb},
};

/// The width and height of the pictures that it takes.
pub const SIDE: usize = 768;
const PATCH: usize = 32;
const GRID: usize = SIDE / PATCH;
const PICTURE_WIDTH: usize = 768;
const TEXT_WIDTH: usize = 512;
const MEAN: [f32; 3] = [0.481_454_66, 0.457_827_5, 0.408_210_73];
const DEVIATION: [f32; 3] = [0.268_629_54, 0.261_302_6, 0.275_777_1];

/// What one patch of the picture thinks that it is part of.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// In shares of the picture's sides.
    pub bounding_box: BoundingBox,
    /// The log-odds of each text.
    pub logits: Vec<f32>,
}

/// The loaded network.
pub struct Owl {
    reader: Reader,
    viewer: Viewer,
    meanings: HashMap<String, Tensor>,
}

impl Owl {
    /// Fetches the weights first, if this machine lacks them.
    pub fn load(progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Self> {
        let models = hub::home()?.join("models");
        let folder = Hub::from_environment()?.fetch(&OWL_VIT, &models, &mut Watch { progress, stop })?;
        let load = || {
            // SAFETY: the file got its name only once it was whole, and is never written again.
            let weights = unsafe {
                VarBuilder::from_mmaped_safetensors(
                    &[folder.join("model.safetensors")],
                    DType::F32,
                    &Device::Cpu,
                )
            }?;
            let (reader, viewer) = (Reader::load(&folder, weights.pp("owlvit"))?, Viewer::load(weights)?);
            anyhow::Ok(Self { reader, viewer, meanings: HashMap::new() })
        };
        load().map_err(|error| {
            fault(format!("cannot load {}: {error}; delete it to fetch it again", folder.display()))
        })
    }

    /// `picture` has [`SIDE`] by [`SIDE`] pixels.
    pub fn propose(&mut self, picture: &[Rgb], texts: &[String], stop: &Stop) -> Result<Vec<Proposal>> {
        let proposals =
            self.meanings(texts, stop).and_then(|meanings| self.viewer.view(picture, &meanings, stop));
        stop.check()?;
        proposals.map_err(|error| fault(format!("the detector failed: {error}")))
    }

    /// Only the texts of the last request are remembered.
    fn meanings(&mut self, texts: &[String], stop: &Stop) -> anyhow::Result<Tensor> {
        const BATCH: usize = 64;
        self.meanings.retain(|text, _| texts.contains(text));
        let mut new: Vec<&String> = texts.iter().filter(|text| !self.meanings.contains_key(*text)).collect();
        new.sort_by_key(|text| text.len());
        for batch in new.chunks(BATCH) {
            self.meanings
                .extend(batch.iter().map(|text| text.to_string()).zip(self.reader.read(batch, stop)?));
        }
        Ok(Tensor::stack(&texts.iter().filter_map(|text| self.meanings.get(text)).collect::<Vec<_>>(), 0)?)
    }
}

struct Reader {
    tokenizer: Tokenizer,
    words: Tensor,
    places: Tensor,
    encoder: Encoder,
    norm: LayerNorm,
    projection: Linear,
}

impl Reader {
    fn load(folder: &Path, weights: VarBuilder) -> anyhow::Result<Self> {
        let text = weights.pp("text_model");
        Ok(Self {
            tokenizer: Tokenizer::load(folder)?,
            words: text.get((49_408, TEXT_WIDTH), "embeddings.token_embedding.weight")?,
            places: text.get((MOST_TOKENS, TEXT_WIDTH), "embeddings.position_embedding.weight")?,
            norm: layer_norm(TEXT_WIDTH, EPSILON, text.pp("final_layer_norm"))?,
            encoder: Encoder::load(TEXT_WIDTH, text)?,
            projection: linear_no_bias(TEXT_WIDTH, TEXT_WIDTH, weights.pp("text_projection"))?,
        })
    }

    /// A unit vector for each text.
    fn read(&self, texts: &[&String], stop: &Stop) -> anyhow::Result<Vec<Tensor>> {
        let ids: Vec<Vec<u32>> = texts.iter().map(|text| self.tokenizer.encode(text)).collect();
        let length = ids.iter().map(Vec::len).max().context("there is no text")?;
        let padded = ids.iter().flat_map(|ids| ids.iter().copied().chain(std::iter::repeat(0)).take(length));
        let words = self.words.embedding(&Tensor::from_iter(padded, &Device::Cpu)?)?;
        let tokens = words.reshape((ids.len(), length, ()))?.broadcast_add(&self.places.i(..length)?)?;
        // No token sees a later one, so the padding changes nothing.
        let mask = (0..length * length).map(|at| if at % length > at / length { f32::MIN } else { 0.0 });
        let mask = Tensor::from_iter(mask, &Device::Cpu)?.reshape((length, length))?;
        let tokens = self.encoder.run(tokens, Some(&mask), stop)?.apply(&self.norm)?;
        let meaning = |(text, ids): (usize, &Vec<u32>)| {
            Ok(unit(&tokens.i((text, ids.len() - 1..ids.len()))?.apply(&self.projection)?)?.squeeze(0)?)
        };
        ids.iter().enumerate().map(meaning).collect()
    }
}

struct Viewer {
    patches: Linear,
    whole: Tensor,
    places: Tensor,
    /// Before the encoder, after it, and before the heads.
    norms: [LayerNorm; 3],
    encoder: Encoder,
    meaning: Linear,
    shift: Linear,
    scale: Linear,
    boxes: [Linear; 3],
}

impl Viewer {
    fn load(weights: VarBuilder) -> anyhow::Result<Self> {
        let vision = weights.pp("owlvit.vision_model");
        let kernel = vision.get((PICTURE_WIDTH, 3, PATCH, PATCH), "embeddings.patch_embedding.weight")?;
        let norm = |weights| layer_norm(PICTURE_WIDTH, EPSILON, weights);
        let head = |name, width| linear(PICTURE_WIDTH, width, weights.pp(name));
        Ok(Self {
            patches: Linear::new(kernel.flatten_from(1)?, None),
            whole: vision.get(PICTURE_WIDTH, "embeddings.class_embedding")?.unsqueeze(0)?,
            places: vision.get((GRID * GRID + 1, PICTURE_WIDTH), "embeddings.position_embedding.weight")?,
            norms: [
                norm(vision.pp("pre_layernorm"))?,
                norm(vision.pp("post_layernorm"))?,
                norm(weights.pp("layer_norm"))?,
            ],
            encoder: Encoder::load(PICTURE_WIDTH, vision)?,
            meaning: head("class_head.dense0", TEXT_WIDTH)?,
            shift: head("class_head.logit_shift", 1)?,
            scale: head("class_head.logit_scale", 1)?,
            boxes: [
                head("box_head.dense0", PICTURE_WIDTH)?,
                head("box_head.dense1", PICTURE_WIDTH)?,
                head("box_head.dense2", 4)?,
            ],
        })
    }

    fn view(&self, picture: &[Rgb], meanings: &Tensor, stop: &Stop) -> anyhow::Result<Vec<Proposal>> {
        let levels = picture
            .iter()
            .flat_map(|rgb| [0, 1, 2].map(|c| (f32::from(rgb[c]) / 255.0 - MEAN[c]) / DEVIATION[c]));
        let patches = Tensor::from_iter(levels, &Device::Cpu)?.reshape((GRID, PATCH, GRID, PATCH, 3))?;
        let patches = patches.permute((0, 2, 4, 1, 3))?.reshape((GRID * GRID, ()))?.apply(&self.patches)?;
        let tokens = (Tensor::cat(&[&self.whole, &patches], 0)? + &self.places)?.apply(&self.norms[0])?;
        let tokens = self.encoder.run(tokens.unsqueeze(0)?, None, stop)?.squeeze(0)?.apply(&self.norms[1])?;
        let features = tokens.i(1..)?.broadcast_mul(&tokens.i(..1)?)?.apply(&self.norms[2])?;

        let likeness = unit(&features.apply(&self.meaning)?)?.matmul(&meanings.t()?)?;
        let scale = (features.apply(&self.scale)?.elu(1.0)? + 1.0)?;
        let logits = likeness.broadcast_add(&features.apply(&self.shift)?)?.broadcast_mul(&scale)?;

        let [first, second, last] = &self.boxes;
        let offsets = features.apply(first)?.gelu_erf()?.apply(second)?.gelu_erf()?.apply(last)?;
        // Each box starts from its patch's far corner and size.
        let logit = |cells: usize| {
            (cells as f32 / GRID as f32 + 1e-4).ln() - (1.0001 - cells as f32 / GRID as f32).ln()
        };
        let starts = (0..GRID * GRID).flat_map(|at| [at % GRID + 1, at / GRID + 1, 1, 1].map(logit));
        let boxes = ops::sigmoid(&(offsets + Tensor::from_iter(starts, &Device::Cpu)?.reshape(((), 4))?)?)?;

        let proposal = |(sides, logits): (Vec<f64>, _)| Proposal {
            bounding_box: BoundingBox::around([sides[0], sides[1]], [sides[2], sides[3]]),
            logits,
        };
        Ok(boxes.to_dtype(DType::F64)?.to_vec2()?.into_iter().zip(logits.to_vec2()?).map(proposal).collect())
    }
}

fn unit(rows: &Tensor) -> candle_core::Result<Tensor> {
    rows.broadcast_div(&(rows.sqr()?.sum_keepdim(1)?.sqrt()? + 1e-6)?)
}
