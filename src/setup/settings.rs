//! The settings: the keys of a config file, and the node's parameters.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{
    agent::{Limits, Policy},
    files, model,
};

/// Everything that can be set. `docs/configuration.md` describes each key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "the manual is the reference, and a test holds it to these fields")]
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
    pub queue: u32,
    pub prompt_seconds: f64,
    pub pause_seconds: f64,
    pub cpu_seconds: u32,
    pub memory_megabytes: u32,
    pub max_motions: u32,
    pub max_utterances: u32,
    pub max_model_requests: u32,
    pub max_repairs: u32,
    pub max_program_bytes: u32,
    pub max_command_bytes: u32,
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
        let limits = Limits::default();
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
            queue: 0,
            prompt_seconds: 300.0,
            pause_seconds: 30.0,
            cpu_seconds: limits.cpu_seconds,
            memory_megabytes: limits.memory_megabytes,
            max_motions: limits.max_motions,
            max_utterances: limits.max_utterances,
            max_model_requests: limits.max_model_requests,
            max_repairs: limits.max_repairs,
            max_program_bytes: limits.max_program_bytes,
            max_command_bytes: limits.max_command_bytes,
        }
    }
}

impl Settings {
    /// Reads a config file. The paths in it are relative to it.
    pub fn load(path: &Path) -> Result<Self> {
        files::read_with(path, "config", |text| Self::parse(text, path.parent().unwrap_or(path)))
    }

    fn parse(text: &str, folder: &Path) -> Result<Self> {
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
        if let Some(speed) = self.speed {
            ensure!(
                (0.01..=1.0).contains(&speed),
                "`speed` is a share of the arm's top speed, from 0.01 to 1, not {speed}"
            );
        }
        ensure!(
            self.sim == Some(SimKind::Gazebo) || !(self.gui || self.attach.is_some()),
            "`gui` and `attach` need `sim` to be gazebo"
        );
        ensure!(
            !(self.gui && self.attach.is_some()),
            "`gui` is for a Gazebo that coc starts, not one that it attaches to"
        );
        ensure!(self.cpu_seconds > 0, "`cpu_seconds` must be at least 1");
        ensure!(self.memory_megabytes >= 32, "`memory_megabytes` must be at least 32");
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

    pub(super) fn limits(&self) -> Limits {
        Limits {
            cpu_seconds: self.cpu_seconds,
            memory_megabytes: self.memory_megabytes,
            max_motions: self.max_motions,
            max_utterances: self.max_utterances,
            max_model_requests: self.max_model_requests,
            max_repairs: self.max_repairs,
            max_program_bytes: self.max_program_bytes,
            max_command_bytes: self.max_command_bytes,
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
