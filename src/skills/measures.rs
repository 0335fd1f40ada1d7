//! Semantic calls that the camera answers, so that no model guesses them from a name.

use super::{Host, Relation, objects, region::Side};
use crate::{
    sandbox::{Call, Value},
    world::{Object, Support, World, color},
};

/// In metres. Less of an offset is within what the camera can mistake.
const LEAST_OFFSET: f64 = 0.01;
/// Words that a function's name may have around its sense.
const FILLERS: [&str; 8] = ["is", "get", "has", "the", "to", "of", "than", "colored"];

/// The value of a call about colour, size, side or containment; `None` for any other.
pub fn measure(host: &dyn Host, call: &Call) -> Option<Value> {
    let world = &host.world_state().world;
    let words = call.function.split('_').filter(|word| !FILLERS.contains(word));
    let sense = words.collect::<Vec<_>>().join(" ");
    let arguments: Vec<&Value> = call.arguments.iter().chain(call.keywords.iter().map(|it| &it.1)).collect();
    match arguments[..] {
        [only] => of_one(host, &sense, object(world, only)?),
        [first, word] if matches!(sense.as_str(), "color" | "colour") => {
            let word = word.to_string().to_lowercase();
            color::of_word(&word)?;
            Some(Value::Bool(color::fits(&word, &object(world, first)?.color)))
        }
        [first, second] if objects::is_table(second) => {
            of_one(host, &(sense + " table"), object(world, first)?)
        }
        [first, second] => of_two(world, &sense, object(world, first)?, object(world, second)?),
        _ => None,
    }
}

fn of_one(host: &dyn Host, sense: &str, object: &Object) -> Option<Value> {
    let (world, body) = (&host.world_state().world, object.body);
    Some(match sense {
        "color" | "colour" => Value::Str(object.color.clone()),
        "height" => objects::length(body.extent().z),
        "width" => objects::length(body.extent().xy().min()),
        "length" => objects::length(body.extent().xy().max()),
        "volume" => Value::Float(body.size.product()),
        "empty" if body.shape.is_hollow() => Value::Bool(world.upon(object.id).next().is_none()),
        "on table" => Value::Bool(object.support == Support::Table),
        _ if sense == "grey" || color::BASIC.iter().any(|(word, _)| *word == sense) => {
            Value::Bool(color::fits(sense, &object.color))
        }
        _ => {
            let side = ["on ", "in ", "at "].iter().find_map(|word| sense.strip_prefix(word))?;
            Value::Bool(
                Side::parse(side.trim_end_matches(" table"))?.holds(&host.table(), body.position.xy()),
            )
        }
    })
}

fn of_two(world: &World, sense: &str, a: &Object, b: &Object) -> Option<Value> {
    let (size, other) = (a.body.extent(), b.body.extent());
    Some(Value::Bool(match sense {
        "distance" | "distance between" => {
            return Some(objects::length((a.body.position - b.body.position).xy().norm()));
        }
        "in" | "inside" | "on" | "on top" => is_on(world, a, b),
        "under" | "underneath" => is_on(world, b, a),
        "contains" | "holds" if a.body.shape.is_hollow() => is_on(world, b, a),
        "left" => is_towards(a, Relation::LeftOf, b),
        "right" => is_towards(a, Relation::RightOf, b),
        "in front" => is_towards(a, Relation::InFrontOf, b),
        "behind" => is_towards(a, Relation::Behind, b),
        "same color" | "same colour" | "same color as" => a.color == b.color,
        "larger" | "bigger" => size.product() > other.product(),
        "smaller" => size.product() < other.product(),
        "taller" => size.z > other.z,
        "shorter" => size.z < other.z,
        _ => return None,
    }))
}

/// Directly on `base`, or anywhere in it.
pub(super) fn is_on(world: &World, object: &Object, base: &Object) -> bool {
    object.support == Support::Object(base.id) || world.holder(object).is_some_and(|it| it.id == base.id)
}

pub(super) fn is_towards(object: &Object, relation: Relation, landmark: &Object) -> bool {
    let offset = (object.body.position - landmark.body.position).xy();
    relation.sides().iter().any(|side| offset.dot(side) > LEAST_OFFSET)
}

/// An object, or the name that only one has.
pub fn object<'a>(world: &'a World, value: &Value) -> Option<&'a Object> {
    world.objects.iter().find(|object| match value {
        Value::Object(handle) => handle.id == object.id.0,
        Value::Str(name) => *name == object.name && world.twin_id(object).is_none(),
        _ => false,
    })
}
