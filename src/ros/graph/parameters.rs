//! Declared, typed parameters over the fields of a serde struct.
//!
//! r2r's own handler accepts any name and any type, and would let `ros2 param set` appear to work.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use anyhow::{Context, Result, anyhow, bail};
use r2r::{
    ParameterValue,
    rcl_interfaces::{
        msg::{self, ListParametersResult, ParameterDescriptor, ParameterType, SetParametersResult},
        srv::{
            DescribeParameters, GetParameterTypes, GetParameters, ListParameters, SetParameters,
            SetParametersAtomically,
        },
    },
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{NodeHandle, lock, verdict, wire_text};

/// A parameter's name, type and description.
pub type Declaration = (&'static str, Kind, &'static str);

/// Every node has this parameter, and [`apply`] leaves it to the caller.
pub const USE_SIM_TIME: Declaration = ("use_sim_time", Kind::Bool, "Take the time from /clock.");

/// The types that parameters have here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// True or false.
    Bool,
    /// A whole number.
    Integer,
    /// Any number.
    Double,
    /// Text.
    Text,
}

impl Kind {
    fn code(self) -> u8 {
        match self {
            Self::Bool => ParameterType::PARAMETER_BOOL as u8,
            Self::Integer => ParameterType::PARAMETER_INTEGER as u8,
            Self::Double => ParameterType::PARAMETER_DOUBLE as u8,
            Self::Text => ParameterType::PARAMETER_STRING as u8,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Bool => "true or false",
            Self::Integer => "an integer",
            Self::Double => "a finite number",
            Self::Text => "a string",
        }
    }
}

/// The value given for one parameter. An empty string gives none, since a launch file cannot leave
/// a parameter out.
pub fn given(
    overrides: &BTreeMap<String, ParameterValue>,
    (name, kind, _): &Declaration,
) -> Result<Option<Value>> {
    Ok(Some(match (overrides.get(*name), kind) {
        (None, _) => return Ok(None),
        (Some(ParameterValue::String(text)), _) if text.is_empty() => return Ok(None),
        (Some(ParameterValue::Bool(value)), Kind::Bool) => (*value).into(),
        (Some(ParameterValue::Integer(value)), Kind::Integer | Kind::Double) => (*value).into(),
        (Some(ParameterValue::Double(value)), Kind::Double) if value.is_finite() => (*value).into(),
        (Some(ParameterValue::String(value)), Kind::Text) => value.as_str().into(),
        (Some(value), _) => bail!("the parameter '{name}' must be {}, not {value:?}", kind.noun()),
    }))
}

/// `defaults` with each declared field replaced by its override. Undeclared names are errors.
pub fn apply<T: Serialize + DeserializeOwned>(
    defaults: &T,
    declared: &[Declaration],
    overrides: &BTreeMap<String, ParameterValue>,
) -> Result<T> {
    let names: Vec<_> = declared.iter().map(|(name, ..)| *name).collect();
    if let Some(unknown) = overrides.keys().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no parameter '{unknown}'; the parameters are {}", names.join(", "));
    }
    let mut fields = serde_json::to_value(defaults)?;
    for declaration @ (name, ..) in declared {
        if let (Some(value), Some(field)) = (given(overrides, declaration)?, fields.get_mut(name)) {
            *field = value;
            T::deserialize(&fields).with_context(|| format!("the parameter '{name}' is wrong"))?;
        }
    }
    Ok(T::deserialize(&fields)?)
}

/// The one number that can be set while the node runs, and what takes its new value or refuses it.
pub type Dial = (&'static str, Box<dyn Fn(f64) -> Result<()> + Send>);

struct Table {
    entries: BTreeMap<String, (ParameterDescriptor, msg::ParameterValue)>,
    dial: Option<Dial>,
}

impl Table {
    fn get(&self, name: &String) -> (ParameterDescriptor, msg::ParameterValue) {
        self.entries.get(name).cloned().unwrap_or_default()
    }

    fn set(&mut self, msg::Parameter { name, value }: &msg::Parameter) -> Result<()> {
        let (Some((_, turn)), Some(entry)) =
            (self.dial.as_ref().filter(|it| it.0 == name), self.entries.get_mut(name))
        else {
            bail!("this parameter is read once: restart the node to change it");
        };
        let number = match value.type_ {
            code if code == Kind::Double.code() => value.double_value,
            code if code == Kind::Integer.code() => value.integer_value as f64,
            _ => bail!("the parameter '{name}' must be {}", Kind::Double.noun()),
        };
        turn(number).map(|()| entry.1.double_value = number)
    }
}

/// Offers the six parameter services. `values` is an object with the values in force.
pub fn serve(
    handle: &NodeHandle,
    declared: &[Declaration],
    values: &Value,
    dial: Option<Dial>,
) -> Result<()> {
    let entry = |it: &Declaration| {
        let read_only = dial.as_ref().is_none_or(|dial| dial.0 != it.0);
        (it.0.to_owned(), (ParameterDescriptor { read_only, ..describe(it) }, message(it.1, &values[it.0])))
    };
    let entries: BTreeMap<_, _> = declared.iter().map(entry).collect();

    let names = ListParametersResult { names: entries.keys().cloned().collect(), prefixes: Vec::new() };
    handle.serve::<ListParameters::Service>("~/list_parameters", move |request| {
        let mut result = names.clone();
        result.names.retain(|name| request.prefixes.is_empty() || request.prefixes.contains(name));
        ListParameters::Response { result }
    })?;
    let table = Arc::new(Mutex::new(Table { entries, dial }));
    let [values, types, descriptors, each, all] = std::array::from_fn(|_| table.clone());
    handle.serve::<GetParameters::Service>("~/get_parameters", move |request| GetParameters::Response {
        values: request.names.iter().map(|name| lock(&values).get(name).1).collect(),
    })?;
    handle.serve::<GetParameterTypes::Service>("~/get_parameter_types", move |request| {
        GetParameterTypes::Response {
            types: request.names.iter().map(|name| lock(&types).get(name).0.type_).collect(),
        }
    })?;
    handle.serve::<DescribeParameters::Service>("~/describe_parameters", move |request| {
        DescribeParameters::Response {
            descriptors: request.names.iter().map(|name| lock(&descriptors).get(name).0).collect(),
        }
    })?;

    let result = |set: Result<()>| {
        let (successful, reason) = verdict(set);
        SetParametersResult { successful, reason }
    };
    handle.serve::<SetParameters::Service>("~/set_parameters", move |request| SetParameters::Response {
        results: request.parameters.iter().map(|parameter| result(lock(&each).set(parameter))).collect(),
    })?;
    handle.serve::<SetParametersAtomically::Service>("~/set_parameters_atomically", move |request| {
        let set = match request.parameters.as_slice() {
            [only] => lock(&all).set(only),
            _ => Err(anyhow!("only one parameter can be set while the node runs")),
        };
        SetParametersAtomically::Response { result: result(set) }
    })
}

fn describe((name, kind, description): &Declaration) -> ParameterDescriptor {
    ParameterDescriptor {
        name: (*name).into(),
        type_: kind.code(),
        description: (*description).into(),
        ..Default::default()
    }
}

fn message(kind: Kind, value: &Value) -> msg::ParameterValue {
    let mut message = msg::ParameterValue { type_: kind.code(), ..Default::default() };
    match kind {
        Kind::Bool => message.bool_value = value.as_bool().unwrap_or_default(),
        Kind::Integer => message.integer_value = value.as_i64().unwrap_or_default(),
        Kind::Double => message.double_value = value.as_f64().unwrap_or_default(),
        Kind::Text => message.string_value = wire_text(value.as_str().unwrap_or_default()),
    }
    message
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Example {
        speed: Option<f64>,
        count: u32,
    }

    fn set(name: &str, value: ParameterValue) -> Result<Example, String> {
        let declared = [("speed", Kind::Double, ""), ("count", Kind::Integer, "")];
        apply(&Example::default(), &declared, &BTreeMap::from([(name.to_owned(), value)]))
            .map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_whole_number_will_do_for_a_double_and_an_empty_string_sets_nothing() {
        assert_eq!(set("speed", ParameterValue::Integer(1)).unwrap().speed, Some(1.0));
        assert_eq!(set("speed", ParameterValue::String(String::new())), Ok(Example::default()));
    }

    #[test]
    fn each_mistake_names_its_parameter() {
        for (name, value) in [
            ("sped", ParameterValue::Double(0.5)),
            ("speed", ParameterValue::String("fast".into())),
            ("speed", ParameterValue::Double(f64::NAN)),
            ("count", ParameterValue::Double(1.5)),
            ("count", ParameterValue::Integer(-1)),
        ] {
            assert!(set(name, value).unwrap_err().contains(&format!("'{name}'")));
        }
    }
}
