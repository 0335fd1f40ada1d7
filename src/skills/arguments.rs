//! Reads a skill's arguments as Python would, with errors that say how to mend the call.

use nalgebra::Point2;

use super::{Destination, Host, Relation, find, objects};
use crate::{
    fault::{FaultKind, Result},
    sandbox::{Call, Value},
    world::{ObjectId, Shape},
};

/// Written like a relation, though it names where an object comes from.
const OUT_OF: &str = "out_of";

/// A position's z may be this far above the surface, as an object's centre is.
const HIGHEST_TARGET: f64 = 0.15;

/// One value for each of `parameters`, which are written as in Python: `name` or `name=None`.
pub(super) fn bind(call: &Call, parameters: &[&str]) -> Result<Vec<Value>> {
    let misuse = |problem: String| {
        FaultKind::Program.because(format!("{}({}) {problem}", call.function, parameters.join(", ")))
    };
    if call.arguments.len() > parameters.len() {
        return Err(misuse(format!("was given {} arguments", call.arguments.len())));
    }
    let mut values: Vec<Option<&Value>> =
        (0..parameters.len()).map(|index| call.arguments.get(index)).collect();
    for (keyword, value) in &call.keywords {
        let index = parameters.iter().position(|parameter| parameter.trim_end_matches("=None") == keyword);
        let index = index.ok_or_else(|| misuse(format!("has no argument `{keyword}`")))?;
        if values[index].replace(value).is_some() {
            return Err(misuse(format!("was given `{keyword}` twice")));
        }
    }
    let value_of = |(value, parameter): (Option<&Value>, &&str)| match value {
        Some(value) => Ok(value.clone()),
        None if parameter.ends_with("=None") => Ok(Value::None),
        None => Err(misuse(format!("needs `{parameter}`"))),
    };
    values.into_iter().zip(parameters).map(value_of).collect()
}

/// A finite number, or `default` for `None`.
pub(super) fn number(name: &str, value: &Value, default: Option<f64>) -> Result<f64> {
    let number = if *value == Value::None { default } else { value.as_number().filter(|it| it.is_finite()) };
    number.ok_or_else(|| {
        FaultKind::Program.because(format!("`{name}` must be a number, not {}", value.brief()))
    })
}

/// Where `place(target, relation)` means, for the object `carried`.
pub(super) fn destination(
    host: &mut dyn Host,
    target: &Value,
    relation: &Value,
    carried: Option<ObjectId>,
) -> Result<Destination> {
    let is_table = objects::is_table(target);
    if word(relation) == OUT_OF {
        return if is_table { Ok(Destination::Table) } else { out_of(host, target, carried) };
    }
    let relation = self::relation(relation)?;
    let destination = match target {
        _ if is_table => Destination::Table,
        Value::Spot([x, y, _]) => Destination::Near(Point2::new(*x, *y)),
        Value::Tuple(numbers) | Value::List(numbers)
            if numbers.iter().any(|value| value.as_number().is_some()) =>
        {
            match numbers.iter().map(Value::as_number).collect::<Option<Vec<_>>>().as_deref() {
                Some([x, y, z]) if *z > surface_at(host, Point2::new(*x, *y)) + HIGHEST_TARGET => {
                    return Err(FaultKind::Impossible
                        .because(format!("nothing would stay in the air at {}", target.brief())));
                }
                Some([x, y] | [x, y, _]) => Destination::Point(Point2::new(*x, *y)),
                _ => {
                    return Err(FaultKind::Program
                        .because(format!("a position is (x, y) in metres, not {}", target.brief())));
                }
            }
        }
        _ => {
            let is_beside = relation.is_some_and(|relation| !relation.sides().is_empty());
            let object = if is_beside { find::one } else { find::target }(host, target, carried)?;
            let natural = if matches!(object.body.shape, Shape::Bin | Shape::Cup) {
                Relation::In
            } else {
                Relation::On
            };
            return Ok(Destination::Object(object.id, relation.unwrap_or(natural)));
        }
    };
    match relation.filter(|relation| !relation.sides().is_empty()) {
        Some(relation) => Err(FaultKind::Program.because(format!(
            "\"{}\" needs an object as its target, not {}",
            relation.word(),
            target.brief()
        ))),
        None => Ok(destination),
    }
}

fn surface_at(host: &dyn Host, point: Point2<f64>) -> f64 {
    let there = host.world_state().world.resting().filter(|object| object.body.covers(point, 0.0));
    there.map(|object| object.body.top()).fold(host.table().max.z, f64::max)
}

fn out_of(host: &mut dyn Host, target: &Value, carried: Option<ObjectId>) -> Result<Destination> {
    let container = find::one(host, target, carried)?;
    let world = &host.world_state().world;
    // Nothing tells where an object in the gripper came from.
    let resting = world.resting().find(|object| Some(object.id) == carried);
    match resting.filter(|object| world.holder(object).is_none_or(|holder| holder.id != container.id)) {
        Some(object) => {
            Err(FaultKind::Program.because(format!("\"{}\" is not in \"{}\"", object.name, container.name)))
        }
        None => Ok(Destination::Table),
    }
}

fn word(value: &Value) -> String {
    value.to_string().trim().to_lowercase().replace([' ', '-'], "_")
}

fn relation(value: &Value) -> Result<Option<Relation>> {
    if *value == Value::None {
        return Ok(None);
    }
    let word = word(value);
    Relation::ALL.into_iter().find(|relation| relation.word() == word).map(Some).ok_or_else(|| {
        let words = Relation::ALL.map(Relation::word).join(", ");
        FaultKind::Program.because(format!(
            "{} is not a relation; write pick_place(obj, target), or add one of {words}, {OUT_OF}",
            value.brief()
        ))
    })
}
