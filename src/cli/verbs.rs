//! The verbs.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{
    flags::{CommonFlags, RunFlags},
    on_ros::RosFlags,
};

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
    /// List the journal's runs with their outcomes, or export a shift
    #[command(
        after_help = "Example:\n  coc runs --since '2030-01-07 06:00' --until '2030-01-07 14:00' --csv"
    )]
    Runs(super::runs::RunsFlags),
    /// Take commands over ROS 2, for an arm on ROS or with --sim for a simulator of its own
    Node(RosFlags),
    /// Hold a conversation with a running node: give commands, approve plans, and stop the arm
    Attach {
        /// Its full name, if there are several
        node: Option<String>,
        /// ROS 2's own arguments, last
        #[arg(long, value_name = "ARGUMENT", num_args = 0.., allow_hyphen_values = true)]
        ros_args: Option<Vec<String>>,
    },
    /// Serve a simulator as a standard ROS 2 arm, gripper and camera
    Driver(RosFlags),
    /// Write a robot file for an arm, from its URDF or from the running robot
    #[command(
        after_help = "Examples:\n  coc init --urdf arm.urdf --out robot.yaml\n  coc init --out robot.yaml --ros-args"
    )]
    Init(super::init::InitFlags),
    /// Find the camera's pose by moving the arm; with --robot, on ROS 2
    Calibrate(super::calibrate::CalibrateFlags),
    /// Check the model, the robot file and the camera's calibration; with --robot, on ROS 2
    Doctor {
        /// Print the findings as one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        flags: RosFlags,
    },
    /// Run a benchmark of docs/evaluation.md
    #[command(subcommand, hide = true)]
    Measure(super::measure::Measure),
    /// Print a script that completes this program's verbs and flags
    #[command(after_help = "Example:\n  source <(coc completions bash)")]
    Completions {
        /// The shell that is to read it
        shell: clap_complete::Shell,
    },
}
