//! The values that cross the sandbox's wall.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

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
    /// A vector that stands for the free spot nearest to it, and comes back as itself.
    Spot([f64; 3]),
    /// Something that the host owns.
    Object(Handle),
    /// Anything else, as its `str`.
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

impl Value {
    /// An `int` or a `float`.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    /// The members of a list, tuple or set.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items),
            _ => None,
        }
    }

    /// As a Python literal, with objects as their names and text in double quotes.
    pub fn repr(&self) -> String {
        self.literal(|text| Json::from(text).to_string())
    }

    fn literal(&self, quote: fn(&str) -> String) -> String {
        let joined =
            |items: &[Self]| items.iter().map(|item| item.literal(quote)).collect::<Vec<_>>().join(", ");
        match self {
            Self::None => "None".into(),
            Self::Bool(true) => "True".into(),
            Self::Bool(false) => "False".into(),
            Self::Int(number) => number.to_string(),
            Self::Float(number) => format!("{number:?}"),
            Self::Str(text) | Self::Object(Handle { name: text, .. }) => quote(text),
            Self::List(items) => format!("[{}]", joined(items)),
            Self::Tuple(items) if items.len() == 1 => format!("({},)", joined(items)),
            Self::Tuple(items) => format!("({})", joined(items)),
            Self::Set(items) => format!("{{{}}}", joined(items)),
            Self::Dict(pairs) => {
                let pairs: Vec<_> = pairs
                    .iter()
                    .map(|(key, value)| format!("{}: {}", key.literal(quote), value.literal(quote)))
                    .collect();
                format!("{{{}}}", pairs.join(", "))
            }
            Self::Vector(numbers) | Self::Spot(numbers) => format!("({})", joined(&numbers.map(Self::Float))),
            Self::Other(repr) => repr.clone(),
        }
    }

    /// Its [`repr`](Self::repr), cut to fit in a message.
    pub fn brief(&self) -> String {
        let repr = self.repr();
        match repr.char_indices().nth(80) {
            Some((end, _)) => format!("{}…", &repr[..end]),
            None => repr,
        }
    }
}

/// Like Python's `str`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Str(text) | Self::Object(Handle { name: text, .. }) => f.write_str(text),
            _ => f.write_str(&self.literal(|text| {
                if text.contains('\'') { Json::from(text).to_string() } else { format!("'{text}'") }
            })),
        }
    }
}

impl From<&Value> for Json {
    fn from(value: &Value) -> Self {
        match value {
            Value::None => Self::Null,
            Value::Bool(truth) => (*truth).into(),
            Value::Int(number) => (*number).into(),
            Value::Float(number) => (*number).into(),
            Value::Str(_) | Value::Object(_) | Value::Other(_) => value.to_string().into(),
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => items.iter().collect(),
            Value::Dict(pairs) => pairs.iter().map(|(key, value)| (key.to_string(), value)).collect(),
            Value::Vector(numbers) | Value::Spot(numbers) => numbers.as_slice().into(),
        }
    }
}

/// A text as a Python literal.
pub fn quoted(text: &str) -> String {
    Value::Str(text.into()).repr()
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::None,
            Json::Bool(truth) => Self::Bool(truth),
            Json::Number(number) => {
                number.as_i64().map(Self::Int).or(number.as_f64().map(Self::Float)).unwrap_or(Self::None)
            }
            Json::String(text) => Self::Str(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Json::Object(pairs) => {
                Self::Dict(pairs.into_iter().map(|(key, value)| (Self::Str(key), value.into())).collect())
            }
        }
    }
}
