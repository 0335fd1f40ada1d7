//! The flags that verbs share.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::{
    agent::{Arguments, parse_arguments},
    setup::{Settings, SimKind},
};

const WAYS_IN: &str = "For listen, console, mcp and node";

#[derive(Args)]
pub struct RunFlags {
    #[command(flatten)]
    pub common: CommonFlags,
    /// An answer to the robot's next question; repeat it for more
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub reply: Vec<String>,
    /// A JSON object, which the program has as `arguments`
    #[arg(long, value_name = "JSON", value_parser = parse_arguments)]
    pub arguments: Option<Arguments>,
    /// For the journal, such as an order's number
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub label: Option<String>,
    /// Rehearse and show the plan, and move nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

/// For the verbs that only read the journal.
#[derive(Args)]
pub struct JournalFlags {
    /// Where runs are kept [default: ~/.local/share/coc-arm/journal]
    #[arg(long, value_name = "FOLDER")]
    journal: Option<PathBuf>,
    /// Settings in YAML, of which only `journal` counts
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl JournalFlags {
    pub fn folder(&self) -> Result<PathBuf> {
        let settings = self.config.as_deref().map(Settings::load).transpose()?.unwrap_or_default();
        self.journal.clone().map_or_else(|| settings.journal_folder(), Ok)
    }
}

/// Flags that override a config file's settings.
#[derive(Args)]
pub struct CommonFlags {
    /// What is on the simulated table [default: rubbish and two bins]
    #[arg(long, value_name = "FILE")]
    scene: Option<PathBuf>,
    /// The arm, its tool and its camera [default: the simulated arm]
    #[arg(long, value_name = "FILE")]
    robot: Option<PathBuf>,
    /// The simulator to run in
    #[arg(long)]
    sim: Option<SimKind>,
    /// Run the simulator at the pace of a real arm
    #[arg(long)]
    realtime: bool,
    /// Film the simulated run to a .gif, or with FFmpeg to a video
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Open Gazebo's window
    #[arg(long)]
    gui: bool,
    /// Use the Gazebo that runs the world of `coc world` in this GZ_PARTITION
    #[arg(long, value_name = "PARTITION")]
    attach: Option<String>,
    /// none, local, a FILE.gguf, or the URL of an OpenAI-compatible server [default: local]
    #[arg(long)]
    model: Option<String>,
    /// Which of the server's models to use
    #[arg(long, value_name = "NAME")]
    model_name: Option<String>,
    /// Like --model, for the LMulator alone
    #[arg(long, value_name = "MODEL")]
    lmulator_model: Option<String>,
    /// Like --model-name, for the LMulator alone
    #[arg(long, value_name = "NAME")]
    lmulator_model_name: Option<String>,
    /// What names untaught objects: none, local or a URL [default: local, but none with a scene]
    #[arg(long, value_name = "MODEL")]
    detector: Option<String>,
    /// Like --model-name, for the detector
    #[arg(long, value_name = "NAME")]
    detector_name: Option<String>,
    /// The names that the local detector chooses among, one on each line
    #[arg(long, value_name = "FILE")]
    vocabulary: Option<PathBuf>,
    /// Where taught looks are kept [default: ~/.local/share/coc-arm/looks.yaml]
    #[arg(long, value_name = "FILE")]
    looks: Option<PathBuf>,
    /// Where runs are kept [default: ~/.local/share/coc-arm/journal]
    #[arg(long, value_name = "FOLDER")]
    journal: Option<PathBuf>,
    /// Rulings on semantic calls, which win over the model
    #[arg(long, value_name = "FILE")]
    facts: Option<PathBuf>,
    /// Where facts are remembered [default: ~/.local/share/coc-arm/facts.yaml]
    #[arg(long, value_name = "FILE", global = true)]
    remembered: Option<PathBuf>,
    /// Worked examples of your own, for the model that writes programs
    #[arg(long, value_name = "FILE")]
    programs: Option<PathBuf>,
    /// Reuse the program that last worked for the same command, without asking
    #[arg(long)]
    reuse: bool,
    /// Skills of your own, in Python or bound to ROS services
    #[arg(long, value_name = "FILE")]
    skills: Option<PathBuf>,
    /// Ask for approval before moving
    #[arg(long)]
    confirm: bool,
    /// Decides the scene's layout and all other randomness [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Settings in YAML, which the other flags override
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    /// Serve the operator's page on this port, or HOST:PORT [default for `console`: 127.0.0.1:8750]
    #[arg(long, value_name = "ADDRESS", help_heading = WAYS_IN)]
    console: Option<String>,
    /// Take spoken commands too, and speak, as `listen` always does
    #[arg(long, help_heading = WAYS_IN)]
    voice: bool,
    /// Part of the microphone's name [default: the system's]
    #[arg(long, value_name = "NAME", help_heading = WAYS_IN)]
    microphone: Option<String>,
    /// Take a spoken command only after Enter is pressed, or the node's ~/talk is called
    #[arg(long, help_heading = WAYS_IN)]
    push_to_talk: bool,
    /// Take a spoken command only after this word
    #[arg(long, value_name = "WORD", help_heading = WAYS_IN)]
    wake_word: Option<String>,
    /// The spoken language, such as de [default: detected]
    #[arg(long, value_name = "CODE", help_heading = WAYS_IN)]
    language: Option<String>,
    /// local, or the URL of an OpenAI-compatible transcription server [default: local]
    #[arg(long, value_name = "MODEL", help_heading = WAYS_IN)]
    transcriber: Option<String>,
    /// Like --model-name, for the transcriber [default: whisper-base, or on a server whisper-1]
    #[arg(long, value_name = "NAME", help_heading = WAYS_IN)]
    transcriber_name: Option<String>,
    /// The eSpeak NG voice that speaks, or none [default: that of the language]
    #[arg(long, value_name = "VOICE", help_heading = WAYS_IN)]
    speaker: Option<String>,
}

impl CommonFlags {
    pub fn settings(self) -> Result<Settings> {
        let file = self.config.as_deref().map(Settings::load).transpose()?.unwrap_or_default();
        Ok(Settings {
            scene: self.scene.or(file.scene),
            robot: self.robot.or(file.robot),
            facts: self.facts.or(file.facts),
            remembered: self.remembered.or(file.remembered),
            programs: self.programs.or(file.programs),
            reuse: self.reuse || file.reuse,
            skills: self.skills.or(file.skills),
            sim: self.sim.or(file.sim),
            realtime: self.realtime || file.realtime,
            record: self.record.or(file.record),
            gui: self.gui || file.gui,
            attach: self.attach.or(file.attach),
            model: self.model.unwrap_or(file.model),
            model_name: self.model_name.or(file.model_name),
            lmulator_model: self.lmulator_model.or(file.lmulator_model),
            lmulator_model_name: self.lmulator_model_name.or(file.lmulator_model_name),
            detector: self.detector.or(file.detector),
            detector_name: self.detector_name.or(file.detector_name),
            vocabulary: self.vocabulary.or(file.vocabulary),
            looks: self.looks.or(file.looks),
            journal: self.journal.or(file.journal),
            confirm: self.confirm.then_some(true).or(file.confirm),
            seed: self.seed.unwrap_or(file.seed),
            console: self.console.or(file.console),
            voice: self.voice || file.voice,
            microphone: self.microphone.or(file.microphone),
            push_to_talk: self.push_to_talk || file.push_to_talk,
            wake_word: self.wake_word.or(file.wake_word),
            language: self.language.or(file.language),
            transcriber: self.transcriber.unwrap_or(file.transcriber),
            transcriber_name: self.transcriber_name.or(file.transcriber_name),
            speaker: self.speaker.or(file.speaker),
            ..file
        })
    }
}
