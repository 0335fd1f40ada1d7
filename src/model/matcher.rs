//! What a model that matches pictures with texts offers.

use image::RgbImage;

use super::Progress;
use crate::{fault::Result, stop::Stop};

/// A unit vector. The product of two is the likeness of their pictures.
pub type Embedding = Vec<f32>;

/// Both methods return promptly once `stop` is raised.
pub trait Matcher: Send {
    fn embed(
        &mut self,
        pictures: &[&RgbImage],
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> Result<Vec<Embedding>>;

    /// The log-odds that each text is the picture's caption.
    fn logits(
        &mut self,
        picture: &Embedding,
        texts: &[String],
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> Result<Vec<f64>>;
}

pub fn likeness(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a * b)).sum()
}
