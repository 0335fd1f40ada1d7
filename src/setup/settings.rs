//! The settings: the keys of a config file, and the node's parameters.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Result, ensure};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny},
};

use crate::{agent::Policy, files, limits::Limits, model, motion};

/// Everything that can be set. `docs/configuration.md` describes each key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "files::version")]
    pub version: u32,
    pub scene: Option<PathBuf>,
    pub robot: Option<PathBuf>,
    pub facts: Option<PathBuf>,
    pub remembered: Option<PathBuf>,
    pub programs: Option<PathBuf>,
    pub reuse: bool,
    pub skills: Option<PathBuf>,
    pub sim: Option<SimKind>,
    pub realtime: bool,
    pub record: Option<PathBuf>,
    pub gui: bool,
    pub attach: Option<String>,
    pub model: String,
    pub model_name: Option<String>,
    pub lmulator_model: Option<String>,
    pub lmulator_model_name: Option<String>,
    pub detector: Option<String>,
    pub detector_name: Option<String>,
    pub vocabulary: Option<PathBuf>,
    pub least_confidence: f64,
    pub looks: Option<PathBuf>,
    pub model_timeout_seconds: u32,
    pub journal: Option<PathBuf>,
    pub journal_megabytes: u32,
    pub console: Option<String>,
    pub voice: bool,
    pub microphone: Option<String>,
    pub audio_topic: Option<String>,
    pub audio_rate: u32,
    pub push_to_talk: bool,
    pub wake_word: Option<String>,
    pub language: Option<String>,
    pub transcriber: String,
    pub transcriber_name: Option<String>,
    pub speaker: Option<String>,
    pub seed: u64,
    pub confirm: Option<bool>,
    pub doubt: f64,
    pub speed: Option<f64>,
    pub monitor: bool,
    pub queue: u32,
    pub prompt_seconds: f64,
    pub pause_seconds: f64,
    #[serde(flatten)]
    pub limits: Limits,
}

/// The name of a setting.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key(String);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static DEFAULTS: LazyLock<serde_json::Value> =
            LazyLock::new(|| serde_json::json!(Settings::default()));
        static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            DEFAULTS.as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect()
        });
        let key = String::deserialize(deserializer)?;
        if KEYS.contains(&key.as_str()) { Ok(Self(key)) } else { Err(Error::unknown_field(&key, &KEYS)) }
    }
}

/// The simulators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum SimKind {
    /// Rigid bodies and a rendered camera, in this process.
    Embedded,
    /// Gazebo Harmonic, with grasps that hold by friction.
    Gazebo,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            scene: None,
            robot: None,
            facts: None,
            remembered: None,
            programs: None,
            reuse: false,
            skills: None,
            sim: None,
            realtime: false,
            record: None,
            gui: false,
            attach: None,
            model: "local".into(),
            model_name: None,
            lmulator_model: None,
            lmulator_model_name: None,
            detector: None,
            detector_name: None,
            vocabulary: None,
            least_confidence: 0.1,
            looks: None,
            model_timeout_seconds: 120,
            journal: None,
            journal_megabytes: 500,
            console: None,
            voice: false,
            microphone: None,
            audio_topic: None,
            audio_rate: 16_000,
            push_to_talk: false,
            wake_word: None,
            language: None,
            transcriber: "local".into(),
            transcriber_name: None,
            speaker: None,
            seed: 0,
            confirm: None,
            doubt: Policy::default().doubt,
            speed: None,
            monitor: true,
            queue: 0,
            prompt_seconds: 300.0,
            pause_seconds: 30.0,
            limits: Limits::default(),
        }
    }
}

impl Settings {
    /// Reads a config file. The paths in it are relative to it.
    pub fn load(path: &Path) -> Result<Self> {
        files::read_with(path, "config", |text| Self::parse(text, path.parent().unwrap_or(path)))
    }

    fn parse(text: &str, folder: &Path) -> Result<Self> {
        // Flattened fields lose their lines, so the keys and the limits are read on their own first.
        files::parse_yaml::<Option<BTreeMap<Key, IgnoredAny>>>(text)?;
        files::parse_yaml::<Option<Limits>>(text)?;
        let mut settings = files::parse_yaml::<Option<Self>>(text)?.unwrap_or_default();
        for file in [
            &mut settings.scene,
            &mut settings.robot,
            &mut settings.facts,
            &mut settings.remembered,
            &mut settings.programs,
            &mut settings.skills,
            &mut settings.vocabulary,
            &mut settings.looks,
            &mut settings.record,
            &mut settings.journal,
        ]
        .into_iter()
        .flatten()
        {
            *file = folder.join(&file);
        }
        for model in [&mut settings.model].into_iter().chain(&mut settings.lmulator_model) {
            if let Ok(model::Choice::File(file)) = model.parse() {
                *model = folder.join(file).display().to_string();
            }
        }
        settings.validate()?;
        Ok(settings)
    }

    /// Checks each value that can be checked without reading a file.
    pub fn validate(&self) -> Result<()> {
        files::check_version(self.version)?;
        self.models()?;
        self.detector_choice()?;
        self.transcriber_choice()?;
        ensure!(
            self.wake_word.as_ref().is_none_or(|word| word.contains(char::is_alphanumeric)),
            "`wake_word` must have a letter in it"
        );
        ensure!((0.0..=1.0).contains(&self.least_confidence), "`least_confidence` must be from 0 to 1");
        ensure!(self.doubt >= 0.01, "`doubt` must be at least 0.01, not {}", self.doubt);
        self.speed.map_or(Ok(()), motion::check_speed)?;
        ensure!(
            self.sim == Some(SimKind::Gazebo) || !(self.gui || self.attach.is_some()),
            "`gui` and `attach` need `sim` to be gazebo"
        );
        ensure!(
            !(self.gui && self.attach.is_some()),
            "`gui` is for a Gazebo that coc starts, not one that it attaches to"
        );
        ensure!(self.limits.cpu_seconds > 0, "`cpu_seconds` must be at least 1");
        ensure!(self.limits.memory_megabytes >= 32, "`memory_megabytes` must be at least 32");
        ensure!(self.model_timeout_seconds > 0, "`model_timeout_seconds` must be at least 1");
        for (key, seconds) in [("prompt_seconds", self.prompt_seconds), ("pause_seconds", self.pause_seconds)]
        {
            ensure!((0.1..=1e6).contains(&seconds), "`{key}` must be from 0.1 to a million, not {seconds:?}");
        }
        Ok(())
    }

    /// The word that a spoken command must follow, if there is one.
    pub fn wake_word(&self) -> Option<&str> {
        self.wake_word.as_deref().filter(|word| *word != "none")
    }

    /// With the open settings decided: a real arm moves slowly, asks first, and ignores talk in the room.
    pub fn with_defaults(&self, is_simulated: bool) -> Self {
        let speed = if is_simulated { 1.0 } else { super::CAUTIOUS_SPEED };
        Self {
            confirm: self.confirm.or(Some(!is_simulated)),
            speed: self.speed.or(Some(speed)),
            wake_word: self
                .wake_word
                .clone()
                .or((!is_simulated && !self.push_to_talk).then(|| "robot".into())),
            ..self.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_arm_needs_a_wake_word_unless_told_otherwise() {
        let word = |text, is_simulated| {
            Settings::parse(text, Path::new(""))
                .unwrap()
                .with_defaults(is_simulated)
                .wake_word()
                .map(String::from)
        };
        assert_eq!(word("", false).as_deref(), Some("robot"));
        assert_eq!(
            [word("", true), word("wake_word: none", false), word("push_to_talk: true", false)],
            [None, None, None]
        );
    }

    #[test]
    fn the_manual_gives_every_key() {
        let manual = include_str!("../../docs/configuration.md");
        for key in serde_json::to_value(Settings::default()).unwrap().as_object().unwrap().keys() {
            assert!(manual.contains(&format!("`{key}`")), "docs/configuration.md lacks `{key}`");
        }
    }
}
