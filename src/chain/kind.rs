//! The type that a semantic call must return.

use std::fmt;

use crate::{
    name::fold,
    sandbox::{Value, quoted},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Any,
    Bool,
    Int,
    Float,
    Str,
    List(Box<Kind>),
    Tuple,
    Set(Box<Kind>),
    Dict,
    /// One of these names.
    OneOf(Vec<String>),
    /// One of these names, which a few words may lead up to: "fruit, so with the food".
    Concluded(Vec<String>),
}

const SO: &str = ", so with the ";

impl Kind {
    /// From a type's name, such as `list[str]`. What is not understood allows anything.
    pub fn named(name: &str) -> Self {
        let name = name.trim().to_lowercase().replace("typing.", "");
        let (outer, inner) = name.split_once('[').unwrap_or((&name, ""));
        let member = || {
            Box::new(if inner.contains('[') { Self::Any } else { Self::named(inner.trim_end_matches(']')) })
        };
        match outer {
            "bool" | "boolean" => Self::Bool,
            "int" | "integer" => Self::Int,
            "float" | "number" => Self::Float,
            "str" | "string" => Self::Str,
            "list" => Self::List(member()),
            "tuple" => Self::Tuple,
            "set" => Self::Set(member()),
            "dict" => Self::Dict,
            _ => Self::Any,
        }
    }

    /// The value as this type, if it means the same there.
    pub fn admit(&self, value: &Value) -> Option<Value> {
        let members =
            |kind: &Self| value.items()?.iter().map(|item| kind.admit(item)).collect::<Option<Vec<_>>>();
        match (self, value) {
            (Self::Any, _)
            | (Self::Bool, Value::Bool(_))
            | (Self::Int, Value::Int(_))
            | (Self::Str, Value::Str(_)) => Some(value.clone()),
            (Self::Float, Value::Int(_) | Value::Float(_)) | (Self::Dict, Value::Dict(_)) => {
                Some(value.clone())
            }
            (Self::Bool, Value::Int(number @ (0 | 1))) => Some(Value::Bool(*number == 1)),
            (Self::Bool, Value::Str(word)) => match word.trim().trim_end_matches('.').to_lowercase().as_str()
            {
                "true" | "yes" => Some(Value::Bool(true)),
                "false" | "no" => Some(Value::Bool(false)),
                _ => None,
            },
            (Self::Int, Value::Float(number)) if number.fract() == 0.0 && number.abs() < 1e15 => {
                Some(Value::Int(*number as i64))
            }
            (Self::Int | Self::Float, Value::Str(digits)) => {
                self.admit(&serde_json::Value::Number(digits.trim().parse().ok()?).into())
            }
            (Self::Str, Value::Int(_) | Value::Float(_)) => Some(Value::Str(value.to_string())),
            (Self::OneOf(names), Value::Str(given)) => {
                let name = names.iter().find(|name| fold(name) == fold(given));
                name.cloned().map(Value::Str)
            }
            (Self::Concluded(names), Value::Str(given)) => {
                let name = given.split_once(SO).map_or(given.as_str(), |(_, name)| name);
                Self::OneOf(names.clone()).admit(&Value::Str(name.into()))
            }
            (Self::List(kind), _) => members(kind).map(Value::List),
            (Self::Set(kind), _) => members(kind).map(Value::Set),
            (Self::Tuple, _) => members(&Self::Any).map(Value::Tuple),
            _ => None,
        }
    }

    /// A GBNF expression for how its literals begin, which leaves all of Python's spellings open.
    pub fn opening(&self) -> &'static str {
        match self {
            Self::Any => "[^< ]",
            Self::Bool => r#"("True" | "False")"#,
            Self::Int | Self::Float => "[0-9-]",
            Self::Str | Self::OneOf(_) | Self::Concluded(_) => r#"["']"#,
            Self::List(_) | Self::Set(_) | Self::Tuple => "[[({]",
            Self::Dict => "[{]",
        }
    }

    /// A GBNF expression for its literals, over the rules of [`GRAMMAR`].
    pub fn rule(&self) -> String {
        match self {
            Self::Any => "any".into(),
            Self::Bool => "bool".into(),
            Self::Int => "int".into(),
            Self::Float => "float".into(),
            Self::Str => "str".into(),
            Self::List(kind) | Self::Set(kind) => format!(r#""[" ({0} (", " {0})*)? "]""#, kind.rule()),
            Self::Tuple => "list".into(),
            Self::Dict => "dict".into(),
            Self::OneOf(names) => {
                let spellings: Vec<String> = names.iter().map(|name| quoted(&quoted(name))).collect();
                format!("({})", spellings.join(" | "))
            }
            Self::Concluded(names) => {
                let endings: Vec<String> = names.iter().map(|name| quoted(&quoted(name)[1..])).collect();
                format!(r#""\"" word (" " word){{0,3}} "{SO}" ({})"#, endings.join(" | "))
            }
        }
    }
}

pub(super) const GRAMMAR: &str = r#"
any ::= bool | float | str | list | dict | "None"
bool ::= "True" | "False"
int ::= "-"? [0-9]{1,15}
float ::= int ("." [0-9]{1,9})?
str ::= "\"" [^"\\\n]* "\""
word ::= [^"\\\n ,:]{1,20}
list ::= "[" (any (", " any)*)? "]"
dict ::= "{" (str ": " any (", " str ": " any)*)? "}"
"#;

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::List(kind) | Self::Set(kind) if **kind != Self::Any => write!(f, "list[{kind}]"),
            Self::List(_) | Self::Set(_) => f.write_str("list"),
            Self::OneOf(names) | Self::Concluded(names) => {
                f.write_str(&names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" | "))
            }
            _ => f.write_str(&self.rule()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::literal::parse, *};

    #[test]
    fn values_are_converted_only_where_the_meaning_is_kept() {
        for (kind, given, admitted) in [
            ("bool", "'Yes.'", Some("True")),
            ("bool", "'maybe'", None),
            ("bool", "2", None),
            ("int", "'12'", Some("12")),
            ("int", "2.5", None),
            ("typing.List[int]", "(1.0, '2')", Some("[1, 2]")),
            ("list[str]", "'a'", None),
            ("Fruit", "{'a': 1}", Some(r#"{"a": 1}"#)),
        ] {
            let value = Kind::named(kind).admit(&parse(given).unwrap());
            assert_eq!(value.map(|value| value.repr()).as_deref(), admitted, "{given} as {kind}");
        }
    }
}
