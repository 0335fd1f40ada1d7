//! The values that cross the sandbox's wall.

use serde::{Deserialize, Serialize};

/// A Python value as data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// `None`.
    None,
    /// A `bool`.
    Bool(bool),
    /// An `int` that fits in 64 bits.
    Int(i64),
    /// A finite `float`.
    Float(f64),
    /// A `str`.
    Str(String),
    /// A `list`, or any other finite iterable.
    List(Vec<Value>),
    /// A `tuple`.
    Tuple(Vec<Value>),
    /// A `set`.
    Set(Vec<Value>),
    /// A `dict`, in order.
    Dict(Vec<(Value, Value)>),
    /// A tuple that also has `.x`, `.y` and `.z`. It comes back from the program as a plain tuple.
    Vector([f64; 3]),
    /// Something that the host owns.
    Object(Handle),
    /// Anything else, as its `repr`.
    Other(String),
}

/// A host's object as a program holds it. Its attributes are read from the host at each use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handle {
    /// Tells apart two objects with one name.
    pub id: u32,
    /// What the object prints, hashes and serialises as.
    pub name: String,
}
