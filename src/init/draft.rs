//! A robot file in the making, and its text.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::world::{Robot, decimal};

/// The comment above each key.
const COMMENTS: [(&str, &str); 17] = [
    ("base_frame", "Programs give positions in this frame."),
    ("tool_frame", "The link that carries the tool."),
    ("arm.rest", "Where `home()` goes: turned aside, with the tool pointing down."),
    ("arm.look", "From here the camera sees the whole table, and the robot hides none of it."),
    ("arm.ranges", "Narrower than the URDF's own limits."),
    ("arm.accelerations", "In radians a second squared."),
    ("arm.speeds", "In radians a second."),
    ("arm.shapes", "In place of these links' collision geometry. Those with none are part of `tool`."),
    ("tool.center", "Between the fingertips, or the face of the cup. Fingers close along its y."),
    ("tool.body", "Boxes around the tool without its fingers, in the frame of `center`."),
    ("tool.finger", "One finger's width, thickness and length."),
    ("gripper.widths", "Pairs of opening and joint position."),
    ("camera.depth", "It must be aligned to the colour."),
    ("camera.mount", "`fixed` or `wrist`."),
    (
        "camera.pose",
        "The optical frame in the mount's. Simulators use it, and `coc calibrate` can start from it.",
    ),
    ("table", "The part of the table top that is used. The arm reaches all of it."),
    ("workspace", "The tool centre point never leaves this box."),
];

/// These keys have an entry on each line.
const BLOCKS: [&str; 8] =
    ["arm", "tool", "gripper", "camera", "arm.ranges", "arm.shapes", "tool.body", "gripper.widths"];

pub struct Draft {
    pub robot: Robot,
    /// By key, what to do about each value that was not found but guessed.
    pub guesses: BTreeMap<&'static str, String>,
}

impl Draft {
    pub fn guess(&mut self, key: &'static str, advice: &str) {
        self.guesses.insert(key, advice.into());
    }

    /// As YAML.
    pub fn text(&self) -> String {
        let mut text =
            "# Written by `coc init`, in metres and radians. Check each line that is marked GUESSED.\n"
                .to_owned();
        self.write(&mut text, "", &json!(self.robot));
        text
    }

    fn write(&self, text: &mut String, section: &str, value: &Value) {
        let indent = "  ".repeat(section.split_terminator('.').count());
        for item in value.as_array().into_iter().flatten() {
            *text += &format!("{indent}- {}\n", flow(item));
        }
        let is_left_out = |value: &Value| {
            value.is_null()
                || (section != "arm.shapes." && section != "tool." && [json!({}), json!([])].contains(value))
        };
        for (name, value) in value.as_object().into_iter().flatten().filter(|(_, value)| !is_left_out(value))
        {
            let key = format!("{section}{name}");
            let is_block = BLOCKS.contains(&key.as_str()) && *value != json!([]);
            if section.is_empty() && (is_block || key == "table") {
                text.push('\n');
            }
            let comment =
                COMMENTS.iter().filter(|(own, _)| *own == key).map(|(_, comment)| (*comment).to_owned());
            for line in
                comment.chain(self.guesses.get(key.as_str()).map(|advice| format!("GUESSED. {advice}")))
            {
                *text += &format!("{indent}# {}\n", line.replace(char::is_control, " "));
            }
            if is_block {
                *text += &format!("{indent}{}:\n", flow(name));
                self.write(text, &format!("{key}."), value);
            } else {
                *text += &format!("{indent}{}: {}\n", flow(name), flow(value));
            }
        }
    }
}

/// On one line.
fn flow(value: impl Serialize) -> String {
    let is_plain = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text.chars().all(|it| it.is_ascii_alphanumeric() || "_/.-".contains(it))
            && crate::files::parse_yaml::<Value>(text).is_ok_and(|it| it == text)
    };
    match json!(value) {
        Value::Number(number) if number.is_f64() => decimal(number.as_f64().unwrap_or_default()),
        Value::String(text) if is_plain(&text) => text,
        Value::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) => {
            let entries: Vec<_> =
                entries.iter().map(|(key, value)| format!("{key}: {}", flow(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        other => other.to_string(),
    }
}
