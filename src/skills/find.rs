//! Turns what a program calls an object into that object.

use super::{Relation, Scope, Stage, description::Description, measures, objects, region, which};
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
pub(super) fn one(stage: &mut dyn Stage, value: &Value, except: Option<ObjectId>) -> Result<Object> {
    let fitting = meant(stage, value)?;
    single_out(stage, value, prefer(fitting, |object| Some(object.id) != except))
}

/// Like [`one`], for where something is to go. Of a model's guesses, a container is the likelier.
pub(super) fn target(stage: &mut dyn Stage, value: &Value, carried: Option<ObjectId>) -> Result<Object> {
    let mut fitting = prefer(meant(stage, value)?, |object| Some(object.id) != carried);
    if matches!(value, Value::Str(text) if is_guessed(stage, text)) {
        fitting = prefer(fitting, |object| object.body.shape.is_container());
    }
    single_out(stage, value, fitting)
}

/// The object that `pick_place` means: not one that is at its target already, if another fits.
pub(super) fn to_move(stage: &mut dyn Stage, value: &Value, target: Option<&Value>) -> Result<Object> {
    let mut fitting = meant(stage, value)?;
    if let Some(target @ (Value::Str(_) | Value::Object(_))) = target.filter(|_| fitting.len() > 1) {
        let targets = if objects::is_table(target) { vec![] } else { meant(stage, target)? };
        let (world, target) = (&stage.situation().world, targets.first().map(|target| target.id));
        if targets.len() <= 1 {
            fitting =
                prefer(fitting, |it| Some(it.id) != target && world.holder(it).map(|it| it.id) != target);
        }
    }
    // A model that is asked for something absent may offer a container, which cannot have been meant.
    if let Value::Str(text) = value
        && is_guessed(stage, text)
    {
        fitting.retain(|object| !object.body.shape.is_container());
    }
    let object = single_out(stage, value, fitting)?;
    if is_indefinite(stage, value) && object.support != Support::Gripper && stage.has_moved(object.id) {
        return Err(
            FaultKind::NotFound.because(format!("there are not enough: I see no other \"{}\"", object.name))
        );
    }
    Ok(object)
}

/// `find`, given the values of [`parameters`].
pub(super) fn find(stage: &mut dyn Stage, given: &[Value]) -> Result<Object> {
    let fitting = meant(stage, &given[0])?;
    let placed = narrow(stage, fitting.clone(), given)?;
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
    single_out(stage, &given[0], placed)
}

/// `detect`, given the values of [`parameters`].
pub(super) fn detect(stage: &mut dyn Stage, given: &[Value]) -> Result<Vec<Object>> {
    let fitting = match &given[0] {
        Value::None => stage.situation().world.objects.clone(),
        description => all(stage, &description.to_string())?,
    };
    let base = given.get(1).filter(|on| **on != Value::None);
    let scopes = match base {
        Some(on) if objects::is_table(on) => vec![Scope::Contents(None)],
        Some(on) => meant(stage, on)?.iter().map(|it| Scope::Contents(Some(it.id))).collect(),
        None => vec![Scope::Everything],
    };
    scopes.into_iter().for_each(|scope| stage.note_listing(scope));
    narrow(stage, fitting, given)
}

/// Every object that fits a description. Only what neither a name nor the camera settles needs a model.
pub(super) fn all(stage: &mut dyn Stage, text: &str) -> Result<Vec<Object>> {
    let world = stage.situation().world.clone();
    let exact = exactly(&world, text);
    if !exact.is_empty() || world.objects.is_empty() {
        return Ok(exact);
    }
    if stage.has_ruling_on(text) {
        return judged(stage, text, &world);
    }
    let description = Description::new(text);
    let named: Vec<Object> = description.named(&world).into_iter().cloned().collect();
    if !named.is_empty() {
        return Ok(named);
    }
    let (qualities, noun) = description.split();
    let mut fitting = match (noun.means_containers(), noun.named(&world)) {
        (Some(_), _) => world.objects.clone(),
        (None, named) if named.is_empty() => judged(stage, &noun.text(), &world)?,
        (None, named) => named.into_iter().cloned().collect(),
    };
    fitting.retain(|object| qualities.fit(object, &world));
    Ok(match noun.means_containers() {
        Some(true) => fitting.into_iter().filter(|object| object.body.shape.is_container()).collect(),
        Some(false) => prefer(fitting, |object| !object.body.shape.is_container()),
        None => fitting,
    })
}

/// Whether only a model can say what a description means.
fn is_guessed(stage: &dyn Stage, text: &str) -> bool {
    let (world, description) = (&stage.situation().world, Description::new(text));
    let (_, noun) = description.split();
    exactly(world, text).is_empty()
        && !stage.has_ruling_on(text)
        && description.named(world).is_empty()
        && noun.named(world).is_empty()
        && noun.means_containers().is_none()
}

fn exactly(world: &World, name: &str) -> Vec<Object> {
    let name = fold(name);
    world.objects.iter().filter(|object| fold(&object.name) == name).cloned().collect()
}

fn judged(stage: &mut dyn Stage, text: &str, world: &World) -> Result<Vec<Object>> {
    let chosen = stage.choose(text, &world.objects)?.ok_or_else(|| not_found(stage, text))?;
    Ok(world.objects.iter().filter(|object| chosen.contains(&object.name)).cloned().collect())
}

/// The objects that an object or a description could mean.
fn meant(stage: &mut dyn Stage, value: &Value) -> Result<Vec<Object>> {
    match value {
        Value::Object(handle) => Ok(vec![objects::resolve(stage.situation(), handle)?.clone()]),
        Value::Str(description) => all(stage, description),
        Value::List(_) | Value::Tuple(_) | Value::Set(_) => Err(FaultKind::Program
            .because(format!("expected one object, not the collection {}; loop over it", value.brief()))),
        _ => {
            Err(FaultKind::Program.because(format!("expected an object or its name, not {}", value.brief())))
        }
    }
}

fn single_out(stage: &mut dyn Stage, value: &Value, mut fitting: Vec<Object>) -> Result<Object> {
    if is_indefinite(stage, value) {
        let world = &stage.situation().world;
        fitting.sort_by_key(|it| {
            let is_covered = world.upon(it.id).next().is_some();
            (it.support != Support::Gripper, stage.has_moved(it.id), is_covered, it.support != Support::Table)
        });
        fitting.truncate(1);
    }
    match fitting.len() {
        0 => Err(not_found(stage, &value.to_string())),
        1 => Ok(fitting.remove(0)),
        _ => which::ask(stage, &format!("\"{value}\""), fitting),
    }
}

fn is_indefinite(stage: &dyn Stage, value: &Value) -> bool {
    matches!(value, Value::Str(text)
        if Description::new(text).is_indefinite && exactly(&stage.situation().world, text).is_empty())
}

/// Keeps those that stand where the conditions among `given` say.
fn narrow(stage: &mut dyn Stage, mut fitting: Vec<Object>, given: &[Value]) -> Result<Vec<Object>> {
    let [_, on, holding, beside @ .., side] = given else { return Ok(fitting) };
    let world = stage.situation().world.clone();
    if objects::is_table(on) {
        fitting.retain(|object| object.support == Support::Table);
    } else if *on != Value::None {
        let bases = meant(stage, on)?;
        fitting.retain(|object| bases.iter().any(|base| measures::is_on(&world, object, base)));
    }
    if *holding != Value::None {
        let loads = meant(stage, holding)?;
        fitting.retain(|object| loads.iter().any(|load| measures::is_on(&world, load, object)));
    }
    let relations = [Relation::LeftOf, Relation::RightOf, Relation::InFrontOf, Relation::Behind];
    for (landmark, relation) in beside.iter().zip(relations).filter(|(value, _)| **value != Value::None) {
        let landmark = one(stage, landmark, None)?;
        fitting.retain(|object| measures::is_towards(object, relation, &landmark));
    }
    if *side != Value::None {
        let (side, table) = (region::Side::named(side)?, stage.table());
        fitting.retain(|object| side.holds(&table, object.body.position.xy()));
    }
    Ok(fitting)
}

/// Those that are wanted, or all if none is.
fn prefer(objects: Vec<Object>, is_wanted: impl Fn(&Object) -> bool) -> Vec<Object> {
    let (wanted, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(is_wanted);
    if wanted.is_empty() { others } else { wanted }
}

fn not_found(stage: &dyn Stage, description: &str) -> Fault {
    let names: Vec<String> =
        stage.situation().world.objects.iter().map(|object| format!("\"{}\"", object.name)).collect();
    let there = if names.is_empty() { "nothing".into() } else { names.join(", ") };
    FaultKind::NotFound.because(format!("there is no \"{description}\" here; I see {there}"))
}
