//! Skills that a program could build from the others, and that a small model builds wrongly: it takes
//! the wrong axis, or stacks in the wrong order.

use nalgebra::Point3;

use super::{
    Action, Destination, Host, Pick, Place, Relation, Scope, arguments, find, objects, region::Side, which,
};
use crate::{
    fault::{FaultKind, Result},
    sandbox::Value,
    world::{Object, ObjectId, Support, World},
};

/// The one of `among` that measures most.
pub(super) fn most(host: &mut dyn Host, among: &Value, measure: impl Fn(&Object) -> f64) -> Result<Value> {
    best(candidates(host, among)?, measure)
}

/// The one that is nearest to all the others, which in a row is the middle one whichever way the row runs.
pub(super) fn middle(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let among = candidates(host, &given[0])?;
    let places: Vec<_> = among.iter().map(|object| object.body.position.xy()).collect();
    best(among, |object| -places.iter().map(|place| (place - object.body.position.xy()).norm()).sum::<f64>())
}

pub(super) fn left_to_right(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let mut row = candidates(host, &given[0])?;
    row.sort_by(|a, b| b.body.position.y.total_cmp(&a.body.position.y));
    Ok(objects::list(&row))
}

/// With `sign` -1 the nearest, and with 1 the farthest, from an object, a spot or else from the arm's base.
pub(super) fn by_distance(host: &mut dyn Host, given: &[Value], sign: f64) -> Result<Value> {
    // `nearest("cup")` can only mean the nearest to it.
    let (among, from) = match given {
        [one @ (Value::Str(_) | Value::Object(_)), Value::None] => (&Value::None, one),
        _ => (&given[0], &given[1]),
    };
    let mut among = candidates(host, among)?;
    let origin = match from {
        Value::Spot(point) => (*point).into(),
        _ if matches!(from.to_string().to_lowercase().as_str(), "none" | "robot" | "table") => {
            Point3::origin()
        }
        _ => {
            let from = find::one(host, from, None)?;
            among.retain(|object| object.id != from.id);
            from.body.position
        }
    };
    best(among, |object| sign * (object.body.position - origin).xy().norm())
}

pub(super) fn contents(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let holder = match arguments::destination(host, &given[0], &Value::None, None)? {
        Destination::Object(id, _) => Some(id),
        Destination::Table => None,
        _ => {
            return Err(FaultKind::Program.because("contents() takes a container, or \"table\""));
        }
    };
    host.note_listing(Scope::Contents(holder));
    let world = &host.world_state().world;
    let is_inside = |object: &&Object| {
        let found = world.holder(object).filter(|it| holder.is_some() || it.body.shape.is_hollow());
        found.map(|it| it.id) == holder && !object.body.shape.is_container()
    };
    // From the top down, which is the order in which they can be taken.
    let mut inside: Vec<&Object> = world.resting().filter(is_inside).collect();
    inside.sort_by_key(|object| -(object.body.bottom() * 50.0).round() as i64);
    Ok(objects::list(inside))
}

pub(super) fn place_for(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let item = find::one(host, &given[0], None)?;
    if !host.world_state().world.objects.iter().any(|object| object.body.shape.is_container()) {
        return Err(FaultKind::NotFound.because(format!("there is no container for \"{}\"", item.name)));
    }
    let item = host.likely_name(&item)?;
    let name = Value::Str(host.place_for(&item)?);
    Ok(Value::Object(objects::handle(&find::one(host, &name, None)?)))
}

pub(super) fn stack(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let tower = match given {
        [upwards, Value::None] if upwards.items().is_some() => candidates(host, upwards)?,
        [Value::None, downwards] if downwards.items().is_some() => {
            candidates(host, downwards)?.into_iter().rev().collect()
        }
        _ => {
            return Err(
                FaultKind::Program.because("stack takes one list: bottom_to_top=[…] or top_to_bottom=[…]")
            );
        }
    };
    let is_built = |pair: &&[Object]| pair[1].support == Support::Object(pair[0].id);
    let steps = |pair: &[Object]| {
        [Pick::new(pair[1].id).into(), Place(Destination::Object(pair[0].id, Relation::On)).into()]
    };
    let actions: Vec<Action> = tower.windows(2).skip_while(is_built).flat_map(steps).collect();
    host.perform(&actions).map(|()| Value::Bool(true))
}

pub(super) fn choose(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let mut among = candidates(host, &given[0])?;
    among.sort_by_key(|object| object.id);
    among.dedup_by_key(|object| object.id);
    match among.len() {
        0 | 1 => best(among, |_| 0.0),
        _ => Ok(Value::Object(objects::handle(&which::ask(host, "one", among)?))),
    }
}

pub(super) fn region(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let table = host.table();
    let heart = Side::named(&given[0])?.heart(&table);
    Ok(Value::Spot([heart.x, heart.y, table.max.z]))
}

pub(super) fn between(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let a = find::one(host, &given[0], None)?;
    let b = find::one(host, &given[1], Some(a.id))?;
    if a.id == b.id {
        return Err(FaultKind::NotFound.because(format!("there is only one \"{}\" to be between", a.name)));
    }
    let halfway = nalgebra::center(&a.body.position, &b.body.position);
    Ok(Value::Spot([halfway.x, halfway.y, host.table().max.z]))
}

pub(super) fn uncover(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let base = find::one(host, &given[0], None)?.id;
    let actions = clearing(&host.world_state().world, base);
    host.perform(&actions).map(|()| Value::Bool(true))
}

/// The steps that take all that is on an object to the table, from the top down.
fn clearing(world: &World, base: ObjectId) -> Vec<Action> {
    let steps = |object: &Object| {
        let down = Place(Destination::Near(object.body.position.xy())).into();
        clearing(world, object.id).into_iter().chain([Pick::new(object.id).into(), down])
    };
    world.upon(base).flat_map(steps).collect()
}

/// The members of a list; those that fit a description; by default, the loose objects.
pub(super) fn candidates(host: &mut dyn Host, among: &Value) -> Result<Vec<Object>> {
    match (among, among.items()) {
        (Value::None, _) => Ok(host
            .world_state()
            .world
            .resting()
            .filter(|it| !it.body.shape.is_container())
            .cloned()
            .collect()),
        (_, Some(items)) => items.iter().map(|item| find::one(host, item, None)).collect(),
        (description, None) => find::all(host, &description.to_string()),
    }
}

fn best(among: Vec<Object>, measure: impl Fn(&Object) -> f64) -> Result<Value> {
    let best = among.iter().max_by(|a, b| measure(a).total_cmp(&measure(b)));
    let best = best.ok_or_else(|| FaultKind::NotFound.because("there is no such object to choose from"))?;
    Ok(Value::Object(objects::handle(best)))
}
