//! The local detector, for the benchmarks that judge it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use crate::{
    model::{Matcher, siglip::Siglip},
    perception::{Crop, Inquiry},
    setup::Settings,
    skills::Quality,
    stop::Stop,
    world::{BoundingBox, pictures},
};

pub fn logits(picture: &Path, texts: &[String]) -> Result<()> {
    let (mut siglip, stop) = (Siglip::default(), Stop::default());
    for embedding in siglip.embed(&[&image::open(picture)?.into_rgb8()], &mut |_| {}, &stop)? {
        println!("{}", json!(siglip.logits(&embedding, texts, &mut |_| {}, &stop)?));
    }
    Ok(())
}

/// Each question is a file, a box in it, the object's name and the call. Where the robot would ask, it prints null.
pub fn answers() -> Result<()> {
    let questions: Vec<(PathBuf, [f64; 4], String, String)> =
        serde_json::from_reader(std::io::stdin().lock())?;
    let mut namer = Settings::default().perception(false)?.namer;
    for (file, corners, name, function) in questions {
        let captions = Quality::asked_by(&function).context("no picture answers that call")?.captions(&name);
        let crop = Crop::new(&pictures::read_photo(&file)?, BoundingBox(corners));
        let fitting =
            namer.examine(&crop, &Inquiry::Contrast(captions.clone()), &|_| {}, &Stop::default())?;
        println!("{}", json!(fitting.map(|it| it == captions[0])));
    }
    Ok(())
}
