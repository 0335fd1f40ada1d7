//! The perception that the settings describe.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::Settings;
use crate::{
    model::{self, Choice, Options, Role},
    perception::{AppearanceStore, Detector, Namer, Perception, Vocabulary},
    world::{Robot, Scene},
};

impl Settings {
    /// For a simulator's camera, or for a real one.
    pub fn perception(&self, is_simulated: bool) -> Result<Perception> {
        let scene = self.load_scene()?.or(is_simulated.then(Scene::trash).transpose()?);
        self.perception_for(scene.as_ref(), &self.load_robot()?)
    }

    pub(super) fn perception_for(&self, scene: Option<&Scene>, robot: &Robot) -> Result<Perception> {
        let items = scene.map(|scene| self.lay_out(scene, robot)).transpose()?.unwrap_or_default();
        Ok(Perception {
            appearances: items.into_iter().map(|item| item.appearance).collect(),
            namer: self.namer(scene.is_some())?,
        })
    }

    pub(super) fn namer(&self, has_scene: bool) -> Result<Namer> {
        // A scene names everything that is meant to be there.
        let choice = self.detector_choice()?.unwrap_or(if has_scene { Choice::None } else { Choice::Local });
        let detector = match choice {
            #[cfg(feature = "local-detector")]
            Choice::Local => Detector::Local(Box::new(model::siglip::Siglip::default())),
            Choice::Server(_) => {
                let timeout = Duration::from_secs(self.model_timeout_seconds.into());
                let options = Options {
                    name: self.detector_name.clone(),
                    seed: self.seed,
                    timeout,
                    key_of: Role::Detector,
                };
                model::open(&choice, &options)?.map_or(Detector::None, Detector::Server)
            }
            Choice::None => Detector::None,
            _ => bail!(
                "this build lacks the `local-detector` feature; give --detector none, or a server's URL"
            ),
        };
        let vocabulary = self.vocabulary.as_deref().map(Vocabulary::load).transpose()?.unwrap_or_default();
        let mut namer = Namer::new(detector, vocabulary, self.least_confidence);
        namer.taught = AppearanceStore::load(&self.looks_file()?)?;
        Ok(namer)
    }

    pub(super) fn detector_choice(&self) -> Result<Option<Choice>> {
        const WRONG: &str = "`detector` must be none, local, or the URL of a server";
        let choice = self.detector.as_deref().map(str::parse).transpose().ok().context(WRONG)?;
        ensure!(!matches!(choice, Some(Choice::File(_))), WRONG);
        Ok(choice)
    }
}
