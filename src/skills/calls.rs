//! The one table of native functions. It gives the prompt's API text too, and a test holds the manual to it.

use super::{
    Action, Home, Host, Native, Pick, Place, Scope, arguments, find, handling, helpers,
    objects::{self, list},
};
use crate::{
    fault::{Fault, FaultKind, Result},
    sandbox::{Call, SLEEP, Value},
    world::Object,
};

const NATIVES: &[Native] = &[
    Native {
        name: "loose_objects",
        parameters: &[],
        summary: Some("list of the objects that can be moved: everything but the containers"),
        run: |host, _| {
            host.note_listing(Scope::Everything);
            Ok(list(
                host.world_state().world.objects.iter().filter(|object| !object.body.shape.is_container()),
            ))
        },
    },
    Native {
        name: "containers",
        parameters: &[],
        summary: Some("list of the bins, bowls, boxes and plates"),
        run: |host, _| {
            Ok(list(host.world_state().world.objects.iter().filter(|it| it.body.shape.is_container())))
        },
    },
    Native {
        name: "contents",
        parameters: &["container"],
        summary: Some("list of the objects in it; for \"table\", those in no container"),
        run: helpers::contents,
    },
    Native {
        name: "place_for",
        parameters: &["obj"],
        summary: Some("the container that obj belongs in, judged by the command and by what each holds"),
        run: helpers::place_for,
    },
    Native {
        name: "leftmost",
        parameters: &["objects=None"],
        summary: Some("one object. Likewise rightmost, middle, tallest, shortest, largest and smallest"),
        run: |host, given| helpers::most(host, &given[0], |it| it.body.position.y),
    },
    Native {
        name: "rightmost",
        parameters: &["objects=None"],
        summary: None,
        run: |host, given| helpers::most(host, &given[0], |it| -it.body.position.y),
    },
    Native { name: "middle", parameters: &["objects=None"], summary: None, run: helpers::middle },
    Native {
        name: "tallest",
        parameters: &["objects=None"],
        summary: None,
        run: |host, given| helpers::most(host, &given[0], |it| it.body.extent().z),
    },
    Native {
        name: "shortest",
        parameters: &["objects=None"],
        summary: None,
        run: |host, given| helpers::most(host, &given[0], |it| -it.body.extent().z),
    },
    Native {
        name: "largest",
        parameters: &["objects=None"],
        summary: None,
        run: |host, given| helpers::most(host, &given[0], |it| it.body.size.product()),
    },
    Native {
        name: "smallest",
        parameters: &["objects=None"],
        summary: None,
        run: |host, given| helpers::most(host, &given[0], |it| -it.body.size.product()),
    },
    Native {
        name: "left_to_right",
        parameters: &["objects=None"],
        summary: Some("list of them in that order"),
        run: helpers::left_to_right,
    },
    Native {
        name: "nearest",
        parameters: &["objects=None", "to=None"],
        summary: Some("the one closest to the object `to`, or to the robot. Likewise farthest"),
        run: |host, given| helpers::by_distance(host, given, -1.0),
    },
    Native {
        name: "farthest",
        parameters: &["objects=None", "to=None"],
        summary: None,
        run: |host, given| helpers::by_distance(host, given, 1.0),
    },
    Native {
        name: "detect",
        parameters: &find::parameters("description=None"),
        summary: Some("list of the objects that fit"),
        run: |host, given| Ok(list(&find::detect(host, given)?)),
    },
    Native {
        name: "find",
        parameters: &find::parameters("description"),
        summary: Some("the one that fits; if several do, the user is asked"),
        run: |host, given| Ok(Value::Object(objects::handle(&find::find(host, given)?))),
    },
    Native {
        name: "choose",
        parameters: &["objects"],
        summary: Some("asks the user which one"),
        run: helpers::choose,
    },
    Native {
        name: "region",
        parameters: &["name"],
        summary: Some(
            "a target: \"left\", \"right\", \"front\", \"back\" (by the user), \"center\", \"back left\"...",
        ),
        run: helpers::region,
    },
    Native { name: "between", parameters: &["a", "b"], summary: Some("a target"), run: helpers::between },
    Native {
        name: "uncover",
        parameters: &["obj"],
        summary: Some("moves what lies on it to the table"),
        run: helpers::uncover,
    },
    Native {
        name: "refuse",
        parameters: &["reason"],
        summary: Some("turns the whole command down"),
        run: |_, given| Err(FaultKind::NoSkill.because(given[0].to_string())),
    },
    Native {
        name: "pick_place",
        parameters: &["obj", "target", "relation=None"],
        summary: Some(
            "moves obj into or onto target: an object, (x, y) or \"table\". To put it beside the target, relation is \
             \"next_to\", \"left_of\", \"right_of\", \"in_front_of\" or \"behind\"",
        ),
        run: |host, given| {
            // Both are settled first, so that no question is asked with the object in the air.
            let object = find::to_move(host, &given[0], (given[2] == Value::None).then_some(&given[1]))?.id;
            let destination = arguments::destination(host, &given[1], &given[2], Some(object))?;
            host.pick_place(object, destination).map(|()| Value::Bool(true))
        },
    },
    Native {
        name: "stack",
        parameters: &["bottom_to_top=None", "top_to_bottom=None"],
        summary: Some("builds a tower from one list"),
        run: helpers::stack,
    },
    Native {
        name: "pick",
        parameters: &["obj"],
        summary: Some("takes obj up; a place must follow"),
        run: |host, given| {
            let object = find::to_move(host, &given[0], None)?.id;
            perform(host, &[Pick::new(object).into()])
        },
    },
    Native {
        name: "place",
        parameters: &["target", "relation=None"],
        summary: Some("puts the held object down"),
        run: |host, given| {
            let held = host.world_state().held().map(|held| held.id);
            let destination = arguments::destination(host, &given[0], &given[1], held)?;
            perform(host, &[Place(destination).into()])
        },
    },
    Native {
        name: "holding",
        parameters: &[],
        summary: Some("the held object, or None"),
        run: |host, _| {
            Ok(host.world_state().held().map_or(Value::None, |held| Value::Object(objects::handle(held))))
        },
    },
    Native {
        name: "home",
        parameters: &[],
        summary: Some("goes to the rest pose"),
        run: |host, _| perform(host, &[Home.into()]),
    },
    Native {
        name: "say",
        parameters: &["text"],
        summary: Some("speaks to the user"),
        run: |host, given| perform(host, &[Action::Say(given[0].to_string())]),
    },
    Native {
        name: "ask",
        parameters: &["text"],
        summary: Some("asks the user, and returns the reply"),
        run: ask,
    },
    Native {
        name: "remember",
        parameters: &["text"],
        summary: Some("keeps a house rule for later commands"),
        run: |host, given| {
            let text = given[0].to_string();
            perform(host, &[Action::Remember(text.clone()), Action::Say(format!("I will remember: {text}"))])
        },
    },
    Native {
        name: "move",
        parameters: &["obj", "left=None", "right=None", "front=None", "back=None"],
        summary: Some("shifts obj by so many metres"),
        run: handling::shift,
    },
    Native {
        name: "arrange",
        parameters: &["objects", "shape", "around=None"],
        summary: Some("lays them out in a \"row\", \"column\", \"circle\", \"square\" or \"pyramid\""),
        run: handling::arrange,
    },
    Native {
        name: "rotate",
        parameters: &["obj", "degrees"],
        summary: Some("turns it anticlockwise"),
        run: handling::rotate,
    },
    Native {
        name: "stand_up",
        parameters: &["obj"],
        summary: Some("sets it upright"),
        run: handling::stand_up,
    },
    Native {
        name: "lay_down",
        parameters: &["obj"],
        summary: Some("lays it on its side"),
        run: handling::lay_down,
    },
    Native {
        name: "push",
        parameters: &["obj", "target=None", "left=None", "right=None", "front=None", "back=None"],
        summary: Some("slides obj, or a container, to target or by so many metres"),
        run: handling::push,
    },
    Native {
        name: "pour",
        parameters: &["source", "target"],
        summary: Some("empties a cup into a container"),
        run: handling::pour,
    },
    Native {
        name: "hold",
        parameters: &["obj"],
        summary: Some("lifts it and keeps it"),
        run: handling::hold,
    },
    Native {
        name: "hand_over",
        parameters: &["obj"],
        summary: Some("brings it to the user"),
        run: handling::hand_over,
    },
    Native { name: "look", parameters: &[], summary: None, run: |host, _| look_after(host, Action::Look) },
    Native {
        name: "wait",
        parameters: &["seconds"],
        summary: Some("pauses, then looks at the table again, as look() does at once"),
        run: |host, given| look_after(host, waiting(&given[0])?),
    },
    Native {
        name: SLEEP,
        parameters: &["seconds"],
        summary: None,
        run: |host, given| perform(host, &[waiting(&given[0])?]),
    },
    Native { name: "input", parameters: &["text=None"], summary: None, run: ask },
    Native { name: "detect_objects", parameters: &[], summary: None, run: detect_objects },
    #[cfg(test)]
    super::tap::NATIVE,
];

/// A site may have its own meaning for these, as a skill or in its facts, and that one wins.
pub(super) const YIELDING: [&str; 18] = [
    "look",
    "wait",
    "arguments",
    "choose",
    "region",
    "between",
    "uncover",
    "refuse",
    "table",
    "move",
    "arrange",
    "rotate",
    "stand_up",
    "lay_down",
    "push",
    "pour",
    "hold",
    "hand_over",
];

/// The names of the native functions.
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    NATIVES.iter().map(|skill| skill.name)
}

/// One line for each skill, for the prompt.
pub fn api_text() -> String {
    let line =
        |skill: &Native| Some(format!("{}({}): {}", skill.name, skill.parameters.join(", "), skill.summary?));
    NATIVES.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

/// Runs a native function.
pub fn call(host: &mut dyn Host, call: &Call) -> Result<Value> {
    let skill =
        NATIVES.iter().find(|skill| skill.name == call.function).ok_or_else(|| no_skill(&call.function))?;
    (skill.run)(host, &arguments::bind(call, skill.parameters)?)
}

/// The fault for an action that the robot lacks.
pub fn no_skill(action: &str) -> Fault {
    let skills: Vec<&str> =
        NATIVES.iter().filter(|skill| skill.summary.is_some()).map(|skill| skill.name).collect();
    FaultKind::NoSkill
        .because(format!("the robot has no skill \"{action}\"; its skills are {}", skills.join(", ")))
}

fn perform(host: &mut dyn Host, actions: &[Action]) -> Result<Value> {
    host.perform(actions).map(|()| Value::Bool(true))
}

fn waiting(seconds: &Value) -> Result<Action> {
    let wrong = || {
        FaultKind::Program.because(format!("a pause is from 0 to a million seconds, not {}", seconds.brief()))
    };
    seconds.as_number().filter(|it| (0.0..=1e6).contains(it)).map(Action::Wait).ok_or_else(wrong)
}

fn look_after(host: &mut dyn Host, action: Action) -> Result<Value> {
    host.await_step(action, true)?;
    call(host, &Call { function: "detect".into(), arguments: Vec::new(), keywords: Vec::new() })
}

fn ask(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let question = if given[0] == Value::None { "?".into() } else { given[0].to_string() };
    host.ask(&question).map(Value::Str)
}

/// The paper's four lists. Boxes are on the table, in metres, and there are no masks.
fn detect_objects(host: &mut dyn Host, _: &[Value]) -> Result<Value> {
    host.note_listing(Scope::Everything);
    let objects = &host.world_state().world.objects;
    let column = |value: fn(&Object) -> Value| Value::List(objects.iter().map(value).collect());
    let bounds = |Object { body, .. }: &Object| {
        let reach =
            nalgebra::Vector2::new(body.reach(nalgebra::Vector2::x()), body.reach(nalgebra::Vector2::y()));
        let (low, high) = (body.position.xy() - reach, body.position.xy() + reach);
        Value::Tuple([low.x, low.y, high.x, high.y].map(Value::Float).into())
    };
    let score =
        |object: &Object| Value::Float(if object.name == crate::perception::UNKNOWN { 0.0 } else { 1.0 });
    Ok(Value::Tuple(vec![column(score), column(bounds), list(objects), column(|_| Value::None)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_gives_every_skill_with_its_parameters() {
        let manual = include_str!("../../docs/programs.md");
        for skill in NATIVES.iter().filter(|it| it.name != super::super::tap::NATIVE.name) {
            let signature = format!("{}({})`", skill.name, skill.parameters.join(", "));
            assert!(manual.contains(&signature), "docs/programs.md lacks {signature}");
        }
    }
}
