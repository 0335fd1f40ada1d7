//! Objects as programs see them.

use nalgebra::Vector2;

use super::Host;
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    sandbox::{Handle, Value},
    world::{Object, ObjectId, WorldState},
};

/// The id of the program's `table`. Objects count from 1.
const TABLE: u32 = 0;

pub(super) fn table() -> Handle {
    Handle { id: TABLE, name: "table".into() }
}

pub(super) fn is_table(value: &Value) -> bool {
    match value {
        Value::Object(handle) => handle.id == TABLE,
        Value::Str(text) => ["table", "the table"].contains(&fold(text).replace(['_', '-'], " ").as_str()),
        _ => false,
    }
}

/// What a program holds in place of the object.
pub fn handle(object: &Object) -> Handle {
    Handle { id: object.id.0, name: object.name.clone() }
}

pub(super) fn list<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Value {
    Value::List(objects.into_iter().map(|object| Value::Object(handle(object))).collect())
}

pub(super) fn resolve<'a>(world_state: &'a WorldState, handle: &Handle) -> Result<&'a Object> {
    if handle.id == TABLE {
        return Err(FaultKind::Program.because("expected an object, not the table"));
    }
    let gone = || FaultKind::NotFound.because(format!("\"{}\" is no longer on the table", handle.name));
    world_state.world.get(ObjectId(handle.id)).ok_or_else(gone)
}

/// An attribute that perception knows; `None` for any other, which is then a semantic call.
pub fn attribute(host: &dyn Host, handle: &Handle, name: &str) -> Option<Result<Value>> {
    if handle.id == TABLE {
        let table = host.table();
        return Some(match name {
            "min" => Ok(vector(table.min.into())),
            "max" => Ok(vector(table.max.into())),
            "center" | "centre" => Ok(vector(table.center().into())),
            "name" => Ok(Value::Str(handle.name.clone())),
            _ => {
                Err(FaultKind::Program.because(format!("the table has min, max and center, but no `{name}`")))
            }
        });
    }
    let world_state = host.world_state();
    let read: fn(&WorldState, &Object) -> Value = match name {
        "name" => return Some(Ok(Value::Str(handle.name.clone()))),
        "id" => return Some(Ok(Value::Int(handle.id.into()))),
        "color" | "colour" => |_, object| Value::Str(object.color.clone()),
        "position" => |_, object| vector(object.body.position.into()),
        "size" => |_, object| vector(object.body.sides().into()),
        "yaw" => |_, object| {
            let length = if object.body.is_round() { Vector2::x() } else { object.body.length_axis() };
            Value::Float(
                (90.0 - (90.0 - length.y.atan2(length.x).to_degrees()).rem_euclid(180.0)).round() + 0.0,
            )
        },
        "is_upright" => |_, object| Value::Bool(object.body.is_upright()),
        "is_container" => |_, object| Value::Bool(object.body.shape.is_container()),
        "support" => |world_state, object| match world_state.world.holder(object) {
            Some(holder) => Value::Object(self::handle(holder)),
            None => Value::Str(world_state.world.support_name(object).to_owned()),
        },
        _ => return None,
    };
    Some(resolve(world_state, handle).map(|object| read(world_state, object)))
}

pub(super) fn vector(metres: [f64; 3]) -> Value {
    Value::Vector(metres.map(rounded))
}

pub(super) fn length(metres: f64) -> Value {
    Value::Float(rounded(metres))
}

/// To the millimetre, which is as well as the camera measures.
fn rounded(metres: f64) -> f64 {
    (metres * 1e3).round() / 1e3 + 0.0
}
