//! The verbs and their flags.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};

use super::on_ros::RosFlags;
use crate::setup::{Settings, SimKind};

const WAYS_IN: &str = "For listen, console, mcp and node";
const EXAMPLES: &str = "\
Examples:
  coc run \"Sort the objects on the table into the compost bin and the recycle bin.\"
  coc run --scene sim/scenes/lunch.yaml --dry-run \"Pack me something healthy.\"
  coc console
  coc exec sort.py --facts site.yaml --model none --json

Exit codes: 0 done, 1 failed after motion began, 2 bad flags or files, 3 refused, 130 stopped.";

/// Tell a robot arm what to do. The whole task is rehearsed before anything moves.
#[derive(Parser)]
#[command(name = "coc", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Have a program written for a command, rehearse it, and execute it
    Run {
        /// What to do, in any words. Leave it out on a terminal for a conversation
        command: Option<String>,
        #[command(flatten)]
        flags: RunFlags,
    },
    /// Rehearse and execute a given program, without repairing it
    Exec {
        /// A Python file
        file: PathBuf,
        #[command(flatten)]
        flags: RunFlags,
    },
    /// Take spoken commands from the microphone or a recording
    #[command(
        after_help = "Examples:\n  coc listen --wake-word robot\n  coc listen --audio command.wav --json"
    )]
    Listen(super::listen::ListenFlags),
    /// Serve the operator's page; with --ros-args, from the node
    #[command(
        after_help = "Examples:\n  coc console\n  coc console --console 9000 --robot arm.yaml --ros-args"
    )]
    Console(RosFlags),
    /// Serve an MCP client on standard input and output; with --ros-args, from the node
    #[command(after_help = "Examples:\n  coc mcp --confirm\n  coc mcp --confirm --console 8750")]
    Mcp(RosFlags),
    /// List the objects that the camera sees, or that are in picture files
    Detect(super::detect::DetectFlags),
    /// Learn the look, or the tag, of an object in view; with no name, list those learnt
    Teach(super::teach::TeachFlags),
    /// Print the scene and the robot as a Gazebo world, in SDF
    World(CommonFlags),
    /// Answer a question by Chain of Code, with no robot
    Reason(super::reason::ReasonFlags),
    /// List, add or remove the facts that the robot has been told to remember
    Facts(super::facts::FactsFlags),
    /// Score a file of cases in a simulator, or a public benchmark
    Eval(Box<super::eval::EvalFlags>),
    /// Repeat a journalled run with no model and no hardware, and say where it departs
    Replay(super::replay::ReplayFlags),
    /// Take commands over ROS 2, for an arm on ROS or with --sim for a simulator of its own
    Node(RosFlags),
    /// Serve a simulator as a standard ROS 2 arm, gripper and camera
    Driver(RosFlags),
    /// Check the model, the robot file and the camera's calibration; with --robot, on ROS 2
    Doctor {
        /// Print the findings as one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        flags: RosFlags,
    },
    /// Print a script that completes this program's verbs and flags
    #[command(after_help = "Example:\n  source <(coc completions bash)")]
    Completions {
        /// The shell that is to read it
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct RunFlags {
    #[command(flatten)]
    pub common: CommonFlags,
    /// An answer to the robot's next question; repeat it for more
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub reply: Vec<String>,
    /// Rehearse and show the plan, and move nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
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
