//! Turns what a program calls an object into that object.

use super::{Host, Relation, Scope, description::Description, measures, objects, region, which};
use crate::{
    fault::{Fault, FaultKind, Result},
    name::fold,
    sandbox::Value,
    world::{Object, ObjectId, Support, World},
};

/// The parameters of `detect`. Those of `find` differ only in that it needs a description.
pub(super) const fn parameters(description: &'static str) -> [&'static str; 8] {
    [
        description,
        "on=None",
        "holding=None",
        "left_of=None",
        "right_of=None",
        "in_front_of=None",
        "behind=None",
        "side=None",
    ]
}

/// The one object that a value means, other than `except` where there is a choice.
pub(super) fn one(host: &mut dyn Host, value: &Value, except: Option<ObjectId>) -> Result<Object> {
    let fitting = meant(host, value)?;
    single_out(host, value, prefer(fitting, |object| Some(object.id) != except))
}

/// Like [`one`], for where something is to go. Of a model's guesses, a container is the likelier.
pub(super) fn target(host: &mut dyn Host, value: &Value, carried: Option<ObjectId>) -> Result<Object> {
    let mut fitting = prefer(meant(host, value)?, |object| Some(object.id) != carried);
    if matches!(value, Value::Str(text) if is_guessed(host, text)) {
        fitting = prefer(fitting, |object| object.body.shape.is_container());
    }
    single_out(host, value, fitting)
}

/// The object that `pick_place` means: not one that is at its target already, if another fits.
pub(super) fn to_move(host: &mut dyn Host, value: &Value, target: Option<&Value>) -> Result<Object> {
    let mut fitting = meant(host, value)?;
    if let Some(target @ (Value::Str(_) | Value::Object(_))) = target.filter(|_| fitting.len() > 1) {
        let targets = if objects::is_table(target) { vec![] } else { meant(host, target)? };
        let (world, target) = (&host.world_state().world, targets.first().map(|target| target.id));
        if targets.len() <= 1 {
            fitting =
                prefer(fitting, |it| Some(it.id) != target && world.holder(it).map(|it| it.id) != target);
        }
    }
    // A model that is asked for something absent may offer a container, which cannot have been meant.
    if let Value::Str(text) = value
        && is_guessed(host, text)
    {
        fitting.retain(|object| !object.body.shape.is_container());
    }
    let object = single_out(host, value, fitting)?;
    if is_indefinite(host, value) && object.support != Support::Gripper && host.has_moved(object.id) {
        return Err(
            FaultKind::NotFound.because(format!("there are not enough: I see no other \"{}\"", object.name))
        );
    }
    Ok(object)
}

/// `find`, given the values of [`parameters`].
pub(super) fn find(host: &mut dyn Host, given: &[Value]) -> Result<Object> {
    let fitting = meant(host, &given[0])?;
    let placed = narrow(host, fitting.clone(), given)?;
    if placed.is_empty() && !fitting.is_empty() {
        let conditions = parameters("").into_iter().zip(given).skip(1).filter(|(_, it)| **it != Value::None);
        let words = |(name, value): (&str, &Value)| {
            format!(
                "{} {}",
                name.trim_end_matches("=None").replace("side", "at the").replace('_', " "),
                value.brief()
            )
        };
        let place = conditions.map(words).collect::<Vec<_>>().join(" and ");
        return Err(FaultKind::NotFound.because(format!("there is no \"{}\" {place}", given[0])));
    }
    single_out(host, &given[0], placed)
}

/// `detect`, given the values of [`parameters`].
pub(super) fn detect(host: &mut dyn Host, given: &[Value]) -> Result<Vec<Object>> {
    let fitting = match &given[0] {
        Value::None => host.world_state().world.objects.clone(),
        description => all(host, &description.to_string())?,
    };
    let base = given.get(1).filter(|on| **on != Value::None);
    let scopes = match base {
        Some(on) if objects::is_table(on) => vec![Scope::Contents(None)],
        Some(on) => meant(host, on)?.iter().map(|it| Scope::Contents(Some(it.id))).collect(),
        None => vec![Scope::Everything],
    };
    scopes.into_iter().for_each(|scope| host.note_listing(scope));
    narrow(host, fitting, given)
}

/// Every object that fits a description. Only what neither a name nor the camera settles needs a model.
pub(super) fn all(host: &mut dyn Host, text: &str) -> Result<Vec<Object>> {
    let world = host.world_state().world.clone();
    let exact = exactly(&world, text);
    if !exact.is_empty() || world.objects.is_empty() {
        return Ok(exact);
    }
    if host.has_ruling_on(text) {
        return judged(host, text, &world);
    }
    let description = Description::new(text);
    let named: Vec<Object> = description.named(&world).into_iter().cloned().collect();
    if !named.is_empty() {
        return Ok(named);
    }
    if let Some(seen) = by_picture(host, &description, &world)? {
        return Ok(seen);
    }
    let (qualities, noun) = description.split();
    let mut fitting = match (noun.means_containers(), noun.named(&world)) {
        (Some(_), _) => world.objects.clone(),
        (None, named) if named.is_empty() => judged(host, &noun.text(), &world)?,
        (None, named) => named.into_iter().cloned().collect(),
    };
    fitting.retain(|object| qualities.fit(object, &world));
    Ok(match noun.means_containers() {
        Some(true) => fitting.into_iter().filter(|object| object.body.shape.is_container()).collect(),
        Some(false) => prefer(fitting, |object| !object.body.shape.is_container()),
        None => fitting,
    })
}

/// Those that have a description's visible quality, where names cannot tell and each picture does.
fn by_picture(host: &mut dyn Host, description: &Description, world: &World) -> Result<Option<Vec<Object>>> {
    let Some((quality, rest)) = description.visible_quality(world) else { return Ok(None) };
    let (_, noun) = rest.split();
    if world.objects.iter().any(|it| quality.is_told_by(&it.name))
        || (noun.means_containers().is_none() && noun.named(world).len() < 2)
    {
        return Ok(None);
    }
    let mut fitting = Vec::new();
    for object in all(host, &rest.text())? {
        let Some(has_it) = host.see(&object, &quality)? else { return Ok(None) };
        fitting.extend(has_it.then_some(object));
    }
    Ok(Some(fitting))
}

/// Whether only a model can say what a description means.
fn is_guessed(host: &dyn Host, text: &str) -> bool {
    let (world, description) = (&host.world_state().world, Description::new(text));
    let (_, noun) = description.split();
    exactly(world, text).is_empty()
        && !host.has_ruling_on(text)
        && description.named(world).is_empty()
        && noun.named(world).is_empty()
        && noun.means_containers().is_none()
}

fn exactly(world: &World, name: &str) -> Vec<Object> {
    let name = fold(name);
    world.objects.iter().filter(|object| fold(&object.name) == name).cloned().collect()
}

fn judged(host: &mut dyn Host, text: &str, world: &World) -> Result<Vec<Object>> {
    let chosen = host.choose(text, &world.objects)?.ok_or_else(|| not_found(host, text))?;
    Ok(world.objects.iter().filter(|object| chosen.contains(&object.name)).cloned().collect())
}

/// The objects that an object or a description could mean.
fn meant(host: &mut dyn Host, value: &Value) -> Result<Vec<Object>> {
    match value {
        Value::Object(handle) => Ok(vec![objects::resolve(host.world_state(), handle)?.clone()]),
        Value::Str(description) => all(host, description),
        Value::List(_) | Value::Tuple(_) | Value::Set(_) => Err(FaultKind::Program
            .because(format!("expected one object, not the collection {}; loop over it", value.brief()))),
        _ => {
            Err(FaultKind::Program.because(format!("expected an object or its name, not {}", value.brief())))
        }
    }
}

fn single_out(host: &mut dyn Host, value: &Value, mut fitting: Vec<Object>) -> Result<Object> {
    if is_indefinite(host, value) {
        let world = &host.world_state().world;
        fitting.sort_by_key(|it| {
            let is_covered = world.upon(it.id).next().is_some();
            let is_taken = (host.has_moved(it.id), !host.is_misplaced(it.id));
            (it.support != Support::Gripper, is_taken, is_covered, it.support != Support::Table)
        });
        fitting.truncate(1);
    }
    match fitting.len() {
        0 => Err(not_found(host, &value.to_string())),
        1 => Ok(fitting.remove(0)),
        _ => which::ask(host, &format!("\"{value}\""), fitting),
    }
}

fn is_indefinite(host: &dyn Host, value: &Value) -> bool {
    matches!(value, Value::Str(text)
        if Description::new(text).is_indefinite && exactly(&host.world_state().world, text).is_empty())
}

/// Keeps those that stand where the conditions among `given` say.
fn narrow(host: &mut dyn Host, mut fitting: Vec<Object>, given: &[Value]) -> Result<Vec<Object>> {
    let [_, on, holding, beside @ .., side] = given else { return Ok(fitting) };
    let world = host.world_state().world.clone();
    if objects::is_table(on) {
        fitting.retain(|object| object.support == Support::Table);
    } else if *on != Value::None {
        let bases = meant(host, on)?;
        fitting.retain(|object| bases.iter().any(|base| measures::is_on(&world, object, base)));
    }
    if *holding != Value::None {
        let loads = meant(host, holding)?;
        fitting.retain(|object| loads.iter().any(|load| measures::is_on(&world, load, object)));
    }
    let relations = [Relation::LeftOf, Relation::RightOf, Relation::InFrontOf, Relation::Behind];
    for (landmark, relation) in beside.iter().zip(relations).filter(|(value, _)| **value != Value::None) {
        let landmark = one(host, landmark, None)?;
        fitting.retain(|object| measures::is_towards(object, relation, &landmark));
    }
    if *side != Value::None {
        let (side, table) = (region::Side::named(side)?, host.table());
        fitting.retain(|object| side.holds(&table, object.body.position.xy()));
    }
    Ok(fitting)
}

/// Those that are wanted, or all if none is.
fn prefer(objects: Vec<Object>, is_wanted: impl Fn(&Object) -> bool) -> Vec<Object> {
    let (wanted, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(is_wanted);
    if wanted.is_empty() { others } else { wanted }
}

fn not_found(host: &dyn Host, description: &str) -> Fault {
    let names: Vec<String> =
        host.world_state().world.objects.iter().map(|object| format!("\"{}\"", object.name)).collect();
    let there = if names.is_empty() { "nothing".into() } else { names.join(", ") };
    FaultKind::NotFound.because(format!("there is no \"{description}\" here; I see {there}"))
}
