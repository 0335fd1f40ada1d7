//! SigLIP (Zhai et al., 2023), which tells how well a text fits a picture.

mod encoder;
mod tokens;
mod towers;

use std::{collections::HashMap, fs, path::PathBuf, thread};

use candle_core::{DType, Device};
use candle_nn::VarBuilder;
use image::RgbImage;
use sha2::{Digest, Sha256};

use self::{
    encoder::WIDTH,
    towers::{PictureTower, TextTower},
};
use super::{
    Embedding, Matcher, Progress, fault,
    hub::{self, Hub, SIGLIP, Watch},
    likeness,
};
use crate::{fault::Result, stop::Stop};

/// So many pictures or texts go through at once, which bounds the memory.
const BATCH: usize = 16;
/// More texts than this are read from the disk again.
const MOST_TEXTS: usize = 4096;

/// It is fetched and loaded when it is first needed.
#[derive(Default)]
pub struct Siglip(Option<Loaded>);

struct Loaded {
    folder: PathBuf,
    weights: VarBuilder<'static>,
    pictures: PictureTower,
    /// Only once there is a text that no earlier run has read.
    texts: Option<TextTower>,
    meanings: HashMap<String, Embedding>,
    scale: f64,
    bias: f64,
}

impl Matcher for Siglip {
    fn embed(
        &mut self,
        pictures: &[&RgbImage],
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> Result<Vec<Embedding>> {
        self.with(&mut Watch { progress, stop }, |loaded, _| {
            let batches =
                pictures.chunks(BATCH).map(|it| in_halves(it, |half| loaded.pictures.run(half, stop)));
            Ok(batches.collect::<anyhow::Result<Vec<_>>>()?.concat())
        })
    }

    fn logits(
        &mut self,
        picture: &Embedding,
        texts: &[String],
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> Result<Vec<f64>> {
        self.with(&mut Watch { progress, stop }, |loaded, watch| {
            loaded.read(texts, watch)?;
            let meanings = texts.iter().filter_map(|text| loaded.meanings.get(text));
            Ok(meanings.map(|meaning| loaded.scale * likeness(picture, meaning) + loaded.bias).collect())
        })
    }
}

impl Siglip {
    fn with<T>(
        &mut self,
        watch: &mut Watch,
        work: impl FnOnce(&mut Loaded, &mut Watch) -> anyhow::Result<T>,
    ) -> Result<T> {
        let loaded = match &mut self.0 {
            Some(loaded) => loaded,
            none => {
                let folder = Hub::from_environment()?.fetch(&SIGLIP, &hub::home()?.join("models"), watch)?;
                none.insert(Loaded::new(folder.clone()).map_err(|error| {
                    fault(format!("cannot load {}: {error}; delete it to fetch it again", folder.display()))
                })?)
            }
        };
        let result = work(loaded, watch);
        watch.stop.check()?;
        result.map_err(|error| fault(format!("the detector failed: {error}")))
    }
}

impl Loaded {
    fn new(folder: PathBuf) -> anyhow::Result<Self> {
        let file = [folder.join("model.safetensors")];
        // SAFETY: the file got its name only once it was whole, and is never written again.
        let weights = unsafe { VarBuilder::from_mmaped_safetensors(&file, DType::F32, &Device::Cpu) }?;
        let number = |name| anyhow::Ok(f64::from(weights.get(1, name)?.squeeze(0)?.to_scalar::<f32>()?));
        let (scale, bias) = (number("logit_scale")?.exp(), number("logit_bias")?);
        let pictures = PictureTower::load(&weights.pp("vision_model"))?;
        Ok(Self { folder, weights, pictures, texts: None, meanings: HashMap::new(), scale, bias })
    }

    /// Gives each text its meaning. A text costs two thirds of a picture, so meanings are kept on the disk.
    fn read(&mut self, texts: &[String], watch: &mut Watch) -> anyhow::Result<()> {
        if self.meanings.len() > MOST_TEXTS {
            self.meanings.clear();
        }
        let path = |text: &str| self.folder.join(format!("{:.32x}.text", Sha256::digest(text)));
        let mut new = Vec::new();
        for text in texts {
            if self.meanings.contains_key(text) {
                continue;
            }
            let bytes = fs::read(path(text)).unwrap_or_default();
            let meaning: Embedding = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            match meaning.len() == WIDTH && (likeness(&meaning, &meaning) - 1.0).abs() < 1e-3 {
                true => _ = self.meanings.insert(text.clone(), meaning),
                false => new.push(text),
            }
        }
        for (batch, done) in new.chunks(BATCH).zip((0..).step_by(BATCH)) {
            if new.len() > BATCH {
                watch.report("Reading the vocabulary", done, new.len() as u64)?;
            }
            let tower = match &mut self.texts {
                Some(tower) => tower,
                none => none.insert(TextTower::load(&self.folder, &self.weights.pp("text_model"))?),
            };
            let stop = watch.stop;
            for (text, meaning) in batch.iter().zip(in_halves(batch, |half| tower.run(half, stop))?) {
                // A folder that cannot be written costs only time.
                fs::write(path(text), Vec::from_iter(meaning.iter().flat_map(|it| it.to_le_bytes()))).ok();
                self.meanings.insert(text.to_string(), meaning);
            }
        }
        Ok(())
    }
}

/// Candle spreads only its matrix products over the cores, so one half's other work overlaps with them.
fn in_halves<T: Sync>(
    items: &[T],
    run: impl Fn(&[T]) -> anyhow::Result<Vec<Embedding>> + Sync,
) -> anyhow::Result<Vec<Embedding>> {
    thread::scope(|scope| {
        let halves: Vec<_> =
            items.chunks(items.len().div_ceil(2)).map(|it| scope.spawn(|| run(it))).collect();
        let ended = halves.into_iter().map(|half| half.join().map_err(|_| anyhow::anyhow!("it panicked"))?);
        Ok(ended.collect::<anyhow::Result<Vec<_>>>()?.concat())
    })
}
