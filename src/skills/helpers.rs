//! Skills that a program could build from the others, and that a small model builds wrongly: it takes
//! the wrong axis, or stacks in the wrong order.

use nalgebra::Point3;

use super::{Destination, Intent, Relation, Scope, Stage, arguments, find, objects, region::Side, which};
use crate::{
    fault::{FaultKind, Result},
    sandbox::Value,
    world::{Object, ObjectId, Support, World},
};

/// The one of `among` that measures most.
pub(super) fn most(stage: &mut dyn Stage, among: &Value, measure: impl Fn(&Object) -> f64) -> Result<Value> {
    best(candidates(stage, among)?, measure)
}

/// The one that is nearest to all the others, which in a row is the middle one whichever way the row runs.
pub(super) fn middle(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let among = candidates(stage, &given[0])?;
    let places: Vec<_> = among.iter().map(|object| object.body.position.xy()).collect();
    best(among, |object| -places.iter().map(|place| (place - object.body.position.xy()).norm()).sum::<f64>())
}

pub(super) fn left_to_right(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let mut row = candidates(stage, &given[0])?;
    row.sort_by(|a, b| b.body.position.y.total_cmp(&a.body.position.y));
    Ok(objects::list(&row))
}

/// With `sign` -1 the nearest, and with 1 the farthest, from an object, a spot or else from the arm's base.
pub(super) fn by_distance(stage: &mut dyn Stage, given: &[Value], sign: f64) -> Result<Value> {
    // `nearest("cup")` can only mean the nearest to it.
    let (among, from) = match given {
        [one @ (Value::Str(_) | Value::Object(_)), Value::None] => (&Value::None, one),
        _ => (&given[0], &given[1]),
    };
    let mut among = candidates(stage, among)?;
    let origin = match from {
        Value::Spot(point) => (*point).into(),
        _ if matches!(from.to_string().to_lowercase().as_str(), "none" | "robot" | "table") => {
            Point3::origin()
        }
        _ => {
            let from = find::one(stage, from, None)?;
            among.retain(|object| object.id != from.id);
            from.body.position
        }
    };
    best(among, |object| sign * (object.body.position - origin).xy().norm())
}

pub(super) fn contents(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let holder = match arguments::destination(stage, &given[0], &Value::None, None)? {
        Destination::Object(id, _) => Some(id),
        Destination::Table => None,
        Destination::Point(_) | Destination::Near(_) => {
            return Err(FaultKind::Program.because("contents() takes a container, or \"table\""));
        }
    };
    stage.note_listing(Scope::Contents(holder));
    let world = &stage.situation().world;
    let is_inside = |object: &&Object| {
        let found = world.holder(object).filter(|it| holder.is_some() || it.body.shape.is_container());
        found.map(|it| it.id) == holder && !object.body.shape.is_container()
    };
    // From the top down, which is the order in which they can be taken.
    let mut inside: Vec<&Object> = world.resting().filter(is_inside).collect();
    inside.sort_by_key(|object| -(object.body.bottom() * 50.0).round() as i64);
    Ok(objects::list(inside))
}

pub(super) fn place_for(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let item = find::one(stage, &given[0], None)?;
    if !stage.situation().world.objects.iter().any(|object| object.body.shape.is_container()) {
        return Err(FaultKind::NotFound.because(format!("there is no container for \"{}\"", item.name)));
    }
    let name = Value::Str(stage.place_for(&item.name)?);
    Ok(Value::Object(objects::handle(&find::one(stage, &name, None)?)))
}

pub(super) fn stack(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let tower = match given {
        [upwards, Value::None] if upwards.items().is_some() => candidates(stage, upwards)?,
        [Value::None, downwards] if downwards.items().is_some() => {
            candidates(stage, downwards)?.into_iter().rev().collect()
        }
        _ => {
            return Err(
                FaultKind::Program.because("stack takes one list: bottom_to_top=[…] or top_to_bottom=[…]")
            );
        }
    };
    let is_built = |pair: &&[Object]| pair[1].support == Support::Object(pair[0].id);
    let steps = |pair: &[Object]| {
        [Intent::Pick(pair[1].id), Intent::Place(Destination::Object(pair[0].id, Relation::On))]
    };
    let intents: Vec<Intent> = tower.windows(2).skip_while(is_built).flat_map(steps).collect();
    stage.perform(&intents).map(|()| Value::Bool(true))
}

pub(super) fn choose(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let mut among = candidates(stage, &given[0])?;
    among.sort_by_key(|object| object.id);
    among.dedup_by_key(|object| object.id);
    match among.len() {
        0 | 1 => best(among, |_| 0.0),
        _ => Ok(Value::Object(objects::handle(&which::ask(stage, "one", among)?))),
    }
}

pub(super) fn region(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let table = stage.table();
    let heart = Side::named(&given[0])?.heart(&table);
    Ok(Value::Spot([heart.x, heart.y, table.max.z]))
}

pub(super) fn between(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let a = find::one(stage, &given[0], None)?;
    let b = find::one(stage, &given[1], Some(a.id))?;
    if a.id == b.id {
        return Err(FaultKind::NotFound.because(format!("there is only one \"{}\" to be between", a.name)));
    }
    let halfway = nalgebra::center(&a.body.position, &b.body.position);
    Ok(Value::Spot([halfway.x, halfway.y, stage.table().max.z]))
}

pub(super) fn uncover(stage: &mut dyn Stage, given: &[Value]) -> Result<Value> {
    let base = find::one(stage, &given[0], None)?.id;
    let intents = clearing(&stage.situation().world, base);
    stage.perform(&intents).map(|()| Value::Bool(true))
}

/// The steps that take all that is on an object to the table, from the top down.
fn clearing(world: &World, base: ObjectId) -> Vec<Intent> {
    let steps = |object: &Object| {
        let down = Intent::Place(Destination::Near(object.body.position.xy()));
        clearing(world, object.id).into_iter().chain([Intent::Pick(object.id), down])
    };
    world.upon(base).flat_map(steps).collect()
}

/// The members of a list; those that fit a description; by default, the loose objects.
fn candidates(stage: &mut dyn Stage, among: &Value) -> Result<Vec<Object>> {
    match (among, among.items()) {
        (Value::None, _) => Ok(stage
            .situation()
            .world
            .resting()
            .filter(|it| !it.body.shape.is_container())
            .cloned()
            .collect()),
        (_, Some(items)) => items.iter().map(|item| find::one(stage, item, None)).collect(),
        (description, None) => find::all(stage, &description.to_string()),
    }
}

fn best(among: Vec<Object>, measure: impl Fn(&Object) -> f64) -> Result<Value> {
    let best = among.iter().max_by(|a, b| measure(a).total_cmp(&measure(b)));
    let best = best.ok_or_else(|| FaultKind::NotFound.because("there is no such object to choose from"))?;
    Ok(Value::Object(objects::handle(best)))
}
