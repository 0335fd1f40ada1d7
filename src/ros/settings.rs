//! The settings as ROS parameters, which win over flags and the config file.

use anyhow::Result;

use super::graph::{
    NodeHandle,
    parameters::{self, Declaration, Dial, Kind::*, USE_SIM_TIME},
};
use crate::setup::Settings;

/// The node's parameters.
pub const OF_NODE: &[Declaration] = &[
    ("robot", Text, "The robot file; by default, that of the simulated arm."),
    ("scene", Text, "A scene file: what a simulator holds, and whose looks perception is taught."),
    ("seed", Integer, "Decides the scene's layout and all other randomness."),
    ("realtime", Bool, "Run the simulator at the pace of a real arm."),
    USE_SIM_TIME,
    ("sim", Text, "'embedded' or 'gazebo'. For the node, empty means hardware on ROS."),
    ("record", Text, "A GIF or video to film the simulated run to."),
    ("gui", Bool, "Open Gazebo's window."),
    ("attach", Text, "The partition of a running Gazebo, to use instead of starting one."),
    ("facts", Text, "A file of rulings on semantic calls, which win over the model."),
    ("remembered", Text, "The facts file that the robot writes when it is told to remember something."),
    ("programs", Text, "A file of worked examples for the model that writes programs."),
    ("reuse", Bool, "Reuse the program that last worked for the same command."),
    ("skills", Text, "A file that lists skills of the site's own."),
    ("model", Text, "none, local, a GGUF file, or the URL of an OpenAI-compatible server."),
    ("model_name", Text, "Which of the server's models to use."),
    ("lmulator_model", Text, "Like `model`, for the LMulator alone."),
    ("lmulator_model_name", Text, "Like `model_name`, for the LMulator alone."),
    ("detector", Text, "What names untaught objects: none, local, or the URL of a vision model's server."),
    ("detector_name", Text, "Which of that server's models to use."),
    ("vocabulary", Text, "A file of the names that the local detector chooses among."),
    ("least_confidence", Double, "With less confidence in its name, an object stays unknown."),
    ("looks", Text, "The file of taught looks."),
    ("model_timeout_seconds", Integer, "How long a server may take to reply."),
    ("journal", Text, "The folder in which runs are kept."),
    ("journal_megabytes", Integer, "The oldest runs are deleted to keep it this small. Zero keeps none."),
    ("console", Text, "Serve the operator's page on this address, such as 127.0.0.1:8750."),
    ("voice", Bool, "Take spoken commands, and speak."),
    ("microphone", Text, "Part of the name of the microphone; by default, the system's."),
    ("audio_topic", Text, "A std_msgs/Int16MultiArray topic of mono samples, in place of a microphone."),
    ("audio_rate", Integer, "Its samples in a second."),
    ("push_to_talk", Bool, "Take a spoken command only after ~/talk."),
    (
        "wake_word",
        Text,
        "Take a spoken command only after this word, or 'none'. 'robot' by default for hardware on ROS.",
    ),
    ("language", Text, "The code of the spoken language, such as 'de'; by default, it is detected."),
    ("transcriber", Text, "local, or the URL of an OpenAI-compatible transcription server."),
    ("transcriber_name", Text, "Which of its models to use."),
    ("speaker", Text, "The eSpeak NG voice that speaks, or 'none'."),
    ("confirm", Bool, "Wait for each plan to be approved. On by default for hardware on ROS."),
    ("doubt", Double, "Ask which object is meant if the model gave another these odds against its choice."),
    ("speed", Double, "The share of the joints' speed limits to use. 0.1 by default for hardware on ROS."),
    ("monitor", Bool, "Watch the path with a fixed camera, and pause while something is in the way."),
    ("queue", Integer, "How many commands may wait while one runs."),
    ("prompt_seconds", Double, "How long a question or a plan waits for its answer."),
    ("pause_seconds", Double, "How long the arm may stand still in the middle of a move."),
    ("cpu_seconds", Integer, "The processor time that a program may use."),
    ("memory_megabytes", Integer, "The memory that a program may use."),
    ("max_motions", Integer, "The most motions of one stretch of a command."),
    ("max_utterances", Integer, "The most things that one stretch may say or ask."),
    ("max_model_requests", Integer, "The most model requests of one stretch."),
    ("max_repairs", Integer, "How often the model may mend its program."),
    ("max_program_bytes", Integer, "The longest program."),
    ("max_command_bytes", Integer, "The longest command."),
];

/// The driver's: those that describe a simulator.
pub const OF_DRIVER: &[Declaration] = OF_NODE.split_at(9).0;

/// The settings with the parameters applied and checked, and whether `use_sim_time` is on.
pub fn read(handle: &NodeHandle, settings: &Settings, declared: &[Declaration]) -> Result<(Settings, bool)> {
    let settings = parameters::apply(settings, declared, handle.overrides())?;
    settings.validate()?;
    Ok((settings, parameters::given(handle.overrides(), &USE_SIM_TIME)?.is_some_and(|value| value == true)))
}

/// Lets others read the values in force.
pub fn serve(
    handle: &NodeHandle,
    settings: &Settings,
    use_sim_time: bool,
    declared: &[Declaration],
    dial: Option<Dial>,
) -> Result<()> {
    let mut values = serde_json::to_value(settings)?;
    values[USE_SIM_TIME.0] = use_sim_time.into();
    parameters::serve(handle, declared, &values, dial)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_parameters_are_the_keys_of_a_config_file() {
        let settings = serde_json::to_value(Settings::default()).unwrap();
        let keys = settings.as_object().unwrap().keys().map(String::as_str).filter(|key| *key != "version");
        let names = OF_NODE.iter().filter(|it| **it != USE_SIM_TIME).map(|(name, ..)| *name);
        assert_eq!(names.collect::<BTreeSet<_>>(), keys.collect());
    }
}
