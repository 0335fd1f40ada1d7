//! Objects as programs see them.

use super::Situation;
use crate::{
    fault::{FaultKind, Result},
    sandbox::{Handle, Value},
    world::{Object, ObjectId},
};

/// What a program holds in place of the object.
pub fn handle(object: &Object) -> Handle {
    Handle { id: object.id.0, name: object.name.clone() }
}

pub(super) fn list<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Value {
    Value::List(objects.into_iter().map(|object| Value::Object(handle(object))).collect())
}

pub(super) fn resolve<'a>(situation: &'a Situation, handle: &Handle) -> Result<&'a Object> {
    let gone = || FaultKind::NotFound.because(format!("\"{}\" is no longer on the table", handle.name));
    situation.world.get(ObjectId(handle.id)).ok_or_else(gone)
}

/// An attribute that perception knows; `None` for any other, which is then a semantic call.
pub fn attribute(situation: &Situation, handle: &Handle, name: &str) -> Option<Result<Value>> {
    let read: fn(&Situation, &Object) -> Value = match name {
        "name" => return Some(Ok(Value::Str(handle.name.clone()))),
        "color" | "colour" => |_, object| Value::Str(object.color.clone()),
        "position" => |_, object| vector(object.body.position.into()),
        "size" => |_, object| vector(object.body.size.into()),
        "is_container" => |_, object| Value::Bool(object.body.shape.is_container()),
        "support" => |situation, object| match situation.world.holder(object) {
            Some(holder) => Value::Object(self::handle(holder)),
            None => Value::Str(situation.world.support_name(object).to_owned()),
        },
        _ => return None,
    };
    Some(resolve(situation, handle).map(|object| read(situation, object)))
}

/// To the millimetre, which is as well as the camera measures.
pub(super) fn vector(metres: [f64; 3]) -> Value {
    Value::Vector(metres.map(|length| (length * 1e3).round() / 1e3 + 0.0))
}
