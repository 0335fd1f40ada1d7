//! The one table of skills. It gives the native functions and the prompt's API text, and a test
//! holds the manual to it.

use super::{
    Intent, Situation, arguments, find, helpers,
    objects::{self, list},
};
use crate::{
    fault::{Fault, FaultKind, Result},
    sandbox::{Call, Value},
    world::{Object, ObjectId, robot::Region},
};

/// What skills act on: a rehearsal.
pub trait Stage {
    /// The world after the steps so far.
    fn situation(&self) -> &Situation;

    /// Takes these steps, all or none.
    fn perform(&mut self, intents: &[Intent]) -> Result<()>;

    /// The part of the table that the arm works on.
    fn table(&self) -> Region;

    /// Whether this command has moved the object, or found it in place.
    fn has_moved(&self, id: ObjectId) -> bool;

    /// Notes that the program took a list of objects for complete.
    fn note_listing(&mut self, _scope: Scope) {}

    /// The user's reply.
    fn ask(&mut self, question: &str) -> Result<String>;

    /// The user's reply to a question about what was meant.
    fn clarify(&mut self, question: &str) -> Result<String> {
        self.ask(question)
    }

    /// Whether the facts say what a description means.
    fn has_ruling_on(&self, _description: &str) -> bool {
        false
    }

    /// The names of those objects that a description means; `None` if there is no model to tell.
    fn choose(&mut self, description: &str, among: &[Object]) -> Result<Option<Vec<String>>>;

    /// The name of the container in which the object with this name belongs. There is at least one.
    fn place_for(&mut self, item: &str) -> Result<String>;
}

/// What a list of objects is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// The table, and all that is on it.
    Everything,
    /// A container, or with none the bare table.
    Contents(Option<ObjectId>),
}

struct Skill {
    name: &'static str,
    parameters: &'static [&'static str],
    /// For the model. A skill with none is another spelling, or is covered by the one before it.
    summary: Option<&'static str>,
    run: fn(&mut dyn Stage, &[Value]) -> Result<Value>,
}

const SKILLS: &[Skill] = &[
    Skill {
        name: "loose_objects",
        parameters: &[],
        summary: Some("list of the objects that can be moved: everything but the containers"),
        run: |stage, _| {
            stage.note_listing(Scope::Everything);
            Ok(list(
                stage.situation().world.objects.iter().filter(|object| !object.body.shape.is_container()),
            ))
        },
    },
    Skill {
        name: "containers",
        parameters: &[],
        summary: Some("list of the bins, bowls, boxes and plates"),
        run: |stage, _| {
            Ok(list(stage.situation().world.objects.iter().filter(|it| it.body.shape.is_container())))
        },
    },
    Skill {
        name: "contents",
        parameters: &["container"],
        summary: Some("list of the objects in it; for \"table\", those in no container"),
        run: helpers::contents,
    },
    Skill {
        name: "place_for",
        parameters: &["obj"],
        summary: Some("the container that obj belongs in, judged by the command and by what each holds"),
        run: helpers::place_for,
    },
    Skill {
        name: "leftmost",
        parameters: &["objects=None"],
        summary: Some("one object. Likewise rightmost, middle, tallest, shortest, largest and smallest"),
        run: |stage, given| helpers::most(stage, &given[0], |it| it.body.position.y),
    },
    Skill {
        name: "rightmost",
        parameters: &["objects=None"],
        summary: None,
        run: |stage, given| helpers::most(stage, &given[0], |it| -it.body.position.y),
    },
    Skill { name: "middle", parameters: &["objects=None"], summary: None, run: helpers::middle },
    Skill {
        name: "tallest",
        parameters: &["objects=None"],
        summary: None,
        run: |stage, given| helpers::most(stage, &given[0], |it| it.body.size.z),
    },
    Skill {
        name: "shortest",
        parameters: &["objects=None"],
        summary: None,
        run: |stage, given| helpers::most(stage, &given[0], |it| -it.body.size.z),
    },
    Skill {
        name: "largest",
        parameters: &["objects=None"],
        summary: None,
        run: |stage, given| helpers::most(stage, &given[0], |it| it.body.size.product()),
    },
    Skill {
        name: "smallest",
        parameters: &["objects=None"],
        summary: None,
        run: |stage, given| helpers::most(stage, &given[0], |it| -it.body.size.product()),
    },
    Skill {
        name: "left_to_right",
        parameters: &["objects=None"],
        summary: Some("list of them in that order"),
        run: helpers::left_to_right,
    },
    Skill {
        name: "nearest",
        parameters: &["objects=None", "to=None"],
        summary: Some("the one closest to the object `to`, or to the robot. Likewise farthest"),
        run: |stage, given| helpers::by_distance(stage, given, -1.0),
    },
    Skill {
        name: "farthest",
        parameters: &["objects=None", "to=None"],
        summary: None,
        run: |stage, given| helpers::by_distance(stage, given, 1.0),
    },
    Skill {
        name: "detect",
        parameters: &find::parameters("description=None"),
        summary: Some("list of the objects that fit"),
        run: |stage, given| Ok(list(&find::detect(stage, given)?)),
    },
    Skill {
        name: "find",
        parameters: &find::parameters("description"),
        summary: Some("the one that fits; if several do, the user is asked"),
        run: |stage, given| Ok(Value::Object(objects::handle(&find::find(stage, given)?))),
    },
    Skill {
        name: "choose",
        parameters: &["objects"],
        summary: Some("asks the user which one"),
        run: helpers::choose,
    },
    Skill {
        name: "region",
        parameters: &["name"],
        summary: Some(
            "a target: \"left\", \"right\", \"front\", \"back\" (by the user), \"center\", \"back left\"...",
        ),
        run: helpers::region,
    },
    Skill { name: "between", parameters: &["a", "b"], summary: Some("a target"), run: helpers::between },
    Skill {
        name: "uncover",
        parameters: &["obj"],
        summary: Some("moves what lies on it to the table"),
        run: helpers::uncover,
    },
    Skill {
        name: "refuse",
        parameters: &["reason"],
        summary: Some("turns the whole command down"),
        run: |_, given| Err(FaultKind::NoSkill.because(given[0].to_string())),
    },
    Skill {
        name: "pick_place",
        parameters: &["obj", "target", "relation=None"],
        summary: Some(
            "moves obj into or onto target: an object, (x, y) or \"table\". To put it beside the target, relation is \
             \"next_to\", \"left_of\", \"right_of\", \"in_front_of\" or \"behind\"",
        ),
        run: |stage, given| {
            // Both are settled first, so that no question is asked with the object in the air.
            let object = find::to_move(stage, &given[0], (given[2] == Value::None).then_some(&given[1]))?.id;
            let destination = arguments::destination(stage, &given[1], &given[2], Some(object))?;
            perform(stage, &[Intent::Pick(object), Intent::Place(destination)])
        },
    },
    Skill {
        name: "stack",
        parameters: &["bottom_to_top=None", "top_to_bottom=None"],
        summary: Some("builds a tower from one list"),
        run: helpers::stack,
    },
    Skill {
        name: "pick",
        parameters: &["obj"],
        summary: Some("takes obj up; a place must follow"),
        run: |stage, given| {
            let object = find::to_move(stage, &given[0], None)?.id;
            perform(stage, &[Intent::Pick(object)])
        },
    },
    Skill {
        name: "place",
        parameters: &["target", "relation=None"],
        summary: Some("puts the held object down"),
        run: |stage, given| {
            let held = stage.situation().held().map(|held| held.id);
            let destination = arguments::destination(stage, &given[0], &given[1], held)?;
            perform(stage, &[Intent::Place(destination)])
        },
    },
    Skill {
        name: "holding",
        parameters: &[],
        summary: Some("the held object, or None"),
        run: |stage, _| {
            Ok(stage.situation().held().map_or(Value::None, |held| Value::Object(objects::handle(held))))
        },
    },
    Skill {
        name: "home",
        parameters: &[],
        summary: Some("goes to the rest pose"),
        run: |stage, _| perform(stage, &[Intent::Home]),
    },
    Skill {
        name: "say",
        parameters: &["text"],
        summary: Some("speaks to the user"),
        run: |stage, given| perform(stage, &[Intent::Say(given[0].to_string())]),
    },
    Skill {
        name: "ask",
        parameters: &["text"],
        summary: Some("asks the user, and returns the reply"),
        run: ask,
    },
    Skill {
        name: "remember",
        parameters: &["text"],
        summary: Some("keeps a house rule for later commands"),
        run: |stage, given| {
            let text = given[0].to_string();
            perform(stage, &[Intent::Remember(text.clone()), Intent::Say(format!("I will remember: {text}"))])
        },
    },
    Skill { name: "input", parameters: &["text=None"], summary: None, run: ask },
    Skill { name: "detect_objects", parameters: &[], summary: None, run: detect_objects },
];

/// A site may have its own meaning for these, as a skill or in its facts, and that one wins.
pub(super) const YIELDING: [&str; 6] = ["choose", "region", "between", "uncover", "refuse", "table"];

/// The names of the native functions.
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    SKILLS.iter().map(|skill| skill.name)
}

/// One line for each skill, for the prompt.
pub fn api_text() -> String {
    let line =
        |skill: &Skill| Some(format!("{}({}): {}", skill.name, skill.parameters.join(", "), skill.summary?));
    SKILLS.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

/// Runs a native function.
pub fn call(stage: &mut dyn Stage, call: &Call) -> Result<Value> {
    let skill =
        SKILLS.iter().find(|skill| skill.name == call.function).ok_or_else(|| no_skill(&call.function))?;
    (skill.run)(stage, &arguments::bind(call, skill.parameters)?)
}

/// The fault for an action that the robot lacks.
pub fn no_skill(action: &str) -> Fault {
    let skills: Vec<&str> =
        SKILLS.iter().filter(|skill| skill.summary.is_some()).map(|skill| skill.name).collect();
    FaultKind::NoSkill
        .because(format!("the robot has no skill \"{action}\"; its skills are {}", skills.join(", ")))
}

fn perform(stage: &mut dyn Stage, intents: &[Intent]) -> Result<Value> {
    stage.perform(intents).map(|()| Value::Bool(true))
}

fn ask(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let question = if given[0] == Value::None { "?".into() } else { given[0].to_string() };
    stage.ask(&question).map(Value::Str)
}

/// The paper's four lists. Boxes are on the table, in metres, and there are no masks.
fn detect_objects(stage: &mut dyn Stage, _: &[Value]) -> Result<Value> {
    stage.note_listing(Scope::Everything);
    let objects = &stage.situation().world.objects;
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
        for skill in SKILLS {
            let signature = format!("{}({})`", skill.name, skill.parameters.join(", "));
            assert!(manual.contains(&signature), "docs/programs.md lacks {signature}");
        }
    }
}
