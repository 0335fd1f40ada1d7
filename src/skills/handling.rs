//! The native functions that shift, arrange, turn, push, pour and give objects.

use nalgebra::{Point2, Point3, Vector2, Vector3};

use super::{
    Action, Destination, Host, Pick, Place, arguments,
    arrange::{self, Figure},
    find,
    give::{Give, Offer},
    helpers,
    pour::Pour,
    push::Push,
    spot,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    sandbox::Value,
    world::{Body, Object, Shape, Support},
};

const DONE: Value = Value::Bool(true);
/// An object that is pushed to another stops this far from it.
const BESIDE: f64 = 0.02;

pub(super) fn shift(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::to_move(host, &given[0], None)?;
    let offset = offset(&given[1..])?.ok_or_else(|| {
        FaultKind::Program.because("move(obj, left, right, front, back) needs a distance, in metres")
    })?;
    carry(host, &object, Destination::Point(object.body.position.xy() + offset))
}

/// From the arguments `left`, `right`, `front` and `back`, unless they come to nothing.
fn offset(given: &[Value]) -> Result<Option<Vector2<f64>>> {
    let distance = |index: usize, name| arguments::number(name, &given[index], Some(0.0));
    let offset = Vector2::new(
        distance(3, "back")? - distance(2, "front")?,
        distance(0, "left")? - distance(1, "right")?,
    );
    Ok((offset.norm() > 0.0).then_some(offset))
}

pub(super) fn arrange(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let (mut objects, figure) =
        (helpers::candidates(host, &given[0])?, Figure::named(&given[1].to_string())?);
    let around = match &given[2] {
        Value::None => None,
        centre => Some(match arguments::destination(host, centre, &Value::None, None)? {
            Destination::Object(id, _) => {
                objects.retain(|object| object.id != id);
                host.world_state().object(id)?.body
            }
            Destination::Point(point) | Destination::Near(point) => speck(point),
            _ => speck(host.table().center().xy()),
        }),
    };
    if let Some(twice) = objects.iter().find(|a| objects.iter().filter(|b| a.id == b.id).count() > 1) {
        return Err(FaultKind::Program.because(format!("\"{}\" is listed twice", twice.name)));
    }
    if objects.is_empty() {
        return Err(FaultKind::NotFound.because("there is nothing to arrange"));
    }
    let moves = arrange::moves(&objects, figure, around, &host.world_state().world, &host.table())?;
    let steps = moves.into_iter().flat_map(|(id, destination)| {
        [Pick::before(id, Place(destination)).into(), Place(destination).into()]
    });
    host.perform(&steps.collect::<Vec<_>>()).map(|()| DONE)
}

fn speck(point: Point2<f64>) -> Body {
    Body::upright(Shape::Sphere, Point3::new(point.x, point.y, 0.0), Vector3::zeros(), 0.0)
}

pub(super) fn rotate(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::to_move(host, &given[0], None)?;
    let degrees = 180.0 - (180.0 - arguments::number("degrees", &given[1], None)?).rem_euclid(360.0);
    carry(host, &object, Destination::Rotated(degrees.to_radians()))
}

pub(super) fn stand_up(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::to_move(host, &given[0], None)?;
    let (extent, length) = (object.body.extent(), object.body.length_axis());
    if object.body.shape.is_hollow() || extent.z + 0.004 >= extent.xy().max() {
        return host
            .perform(&[Action::Say(format!("The {} is upright already.", object.name))])
            .map(|()| DONE);
    }
    let across = Vector2::new(-length.y, length.x);
    tip(host, &object, &[across, -across])
}

pub(super) fn lay_down(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::to_move(host, &given[0], None)?;
    let (extent, [along, across]) = (object.body.extent(), object.body.axes());
    if object.body.shape.is_hollow() {
        return Err(impossible("lay down", &object, "it is hollow, and would spill"));
    }
    if extent.z <= extent.xy().max() + 0.004 {
        return host.perform(&[Action::Say(format!("The {} is lying already.", object.name))]).map(|()| DONE);
    }
    // It comes to lie on its broadest face, if it can.
    let [broad, narrow] = if extent.x >= extent.y { [along, across] } else { [across, along] };
    tip(host, &object, &[broad, -broad, narrow, -narrow])
}

/// Gives it a quarter turn about the first of the axes that allows one.
fn tip(host: &mut dyn Host, object: &Object, axes: &[Vector2<f64>]) -> Result<Value> {
    let mut first_fault = None;
    for axis in axes {
        match carry(host, object, Destination::Tipped(*axis)) {
            Err(fault) if fault.kind == FaultKind::Impossible => _ = first_fault.get_or_insert(fault),
            carried => return carried,
        }
    }
    first_fault.map_or(Ok(DONE), Err)
}

pub(super) fn push(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::one(host, &given[0], None)?;
    let (mut state, from) = (host.world_state().clone(), object.body.position.xy());
    let destination = match (&given[1], offset(&given[2..])?) {
        (Value::None, Some(offset)) => Destination::Point(from + offset),
        (Value::None, None) | (_, Some(_)) => {
            return Err(FaultKind::Program.because("push needs either a target or a distance, in metres"));
        }
        (target, None) => arguments::destination(host, target, &Value::None, Some(object.id))?,
    };
    let to = match destination {
        Destination::Point(point) => point,
        Destination::Object(id, _) if id != object.id => {
            let target = state.object(id)?.body;
            let way = (target.position.xy() - from).normalize();
            target.position.xy() - way * (target.reach(way) + object.body.reach(way) + BESIDE)
        }
        Destination::Near(_) => {
            state.world.get_mut(object.id).into_iter().for_each(|it| it.support = Support::Gripper);
            let table = host.table();
            let spot =
                spot::spots(&object, destination, &state, &table)?.find(|it| it.body.yaw == object.body.yaw);
            spot.ok_or_else(|| impossible("push", &object, "there is no room there"))?.body.position.xy()
        }
        _ => {
            return Err(
                FaultKind::Program.because("push needs a position, a region or another object as its target")
            );
        }
    };
    host.perform(&[Push { object: object.id, to }.into()]).map(|()| DONE)
}

pub(super) fn pour(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let source = find::one(host, &given[0], None)?;
    let target = find::target(host, &given[1], Some(source.id))?;
    if source.body.shape != Shape::Cup {
        return Err(impossible("pour", &source, "it is not known to be a cup"));
    }
    if !target.body.shape.is_container() {
        return Err(impossible("pour into", &target, "it is not a bin or a plate"));
    }
    let back = Place(Destination::Near(source.body.position.xy()));
    let pour =
        Pour { target: target.id, has_contents: host.world_state().world.upon(source.id).next().is_some() };
    with_hold_of(host, &source, Pick::before(source.id, pour), [pour.into(), back.into()])
}

pub(super) fn hold(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::to_move(host, &given[0], None)?;
    with_hold_of(host, &object, Pick::new(object.id), [])?;
    host.keep(object.id);
    Ok(DONE)
}

/// The fingers never open over nothing: the object is put down, unless somebody says that they have it.
pub(super) fn hand_over(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let object = find::to_move(host, &given[0], None)?;
    let Some(pose) = host.hand_over_pose() else {
        let table = host.table();
        return carry(host, &object, Destination::Near(Point2::new(table.max.x, table.center().y)));
    };
    with_hold_of(host, &object, Pick::new(object.id), [Offer(pose).into()])?;
    if !host.agrees(&format!("Take hold of the {}. Do you have it? Say yes or no.", object.name))? {
        return Err(FaultKind::Impossible.because(format!("nobody took \"{}\"", object.name)));
    }
    host.perform(&[Give.into()]).map(|()| DONE)
}

/// Makes the steps after a pick, which is left out if the object is held already.
fn with_hold_of(
    host: &mut dyn Host,
    object: &Object,
    pick: Pick,
    steps: impl IntoIterator<Item = Action>,
) -> Result<Value> {
    let pick = (object.support != Support::Gripper).then(|| pick.into());
    host.perform(&Vec::from_iter(pick.into_iter().chain(steps))).map(|()| DONE)
}

/// Takes it by a grasp that allows it to be put there.
fn carry(host: &mut dyn Host, object: &Object, destination: Destination) -> Result<Value> {
    with_hold_of(host, object, Pick::before(object.id, Place(destination)), [Place(destination).into()])
}

fn impossible(action: &str, object: &Object, reason: &str) -> Fault {
    FaultKind::Impossible.because(format!("cannot {action} \"{}\": {reason}", object.name))
}
