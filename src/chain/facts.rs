//! A site's own rulings, which win over the model.

use std::{collections::BTreeMap, fmt, mem::discriminant, path::Path};

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::literal;
use crate::{
    files,
    name::fold,
    sandbox::{Call, Value},
    trace::Subject,
};

/// Rulings on calls, and house rules in words.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Facts {
    /// The model reads these before it writes a program or answers a call.
    pub notes: Vec<String>,
    /// For each function, its value for given arguments.
    #[serde(flatten)]
    rulings: BTreeMap<String, Rulings>,
}

/// By the positional arguments as text, joined by `", "`.
type Rulings = BTreeMap<String, serde_json::Value>;

/// The value of one call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    /// The call.
    pub subject: Subject,
    /// Its value.
    pub value: serde_json::Value,
}

impl Ruling {
    /// Puts what a person typed in place of an answer, which is a Python literal. A slip that changed the
    /// type would be kept, and fail every later command that made the call.
    pub fn correcting(subject: Subject, answer: &str, typed: &str) -> anyhow::Result<Self> {
        ensure!(
            !["notes", "version"].contains(&subject.function.as_str()),
            "a facts file reserves that name"
        );
        let (old, typed) = (literal::parse(answer).unwrap_or(Value::None), typed.trim());
        ensure!(!typed.is_empty(), "the correction is empty");
        let new = match (&old, literal::parse(typed)) {
            (Value::Str(_), Some(Value::Str(text))) => Value::Str(text),
            (Value::Str(_), _) | (_, None) => Value::Str(typed.into()),
            (_, Some(value)) => value,
        };
        let is_number = |value: &Value| matches!(value, Value::Int(_) | Value::Float(_));
        ensure!(
            old == Value::None
                || discriminant(&old) == discriminant(&new)
                || (is_number(&old) && is_number(&new)),
            "{} is not of the same type as {answer}",
            new.brief()
        );
        Ok(Self { subject, value: (&new).into() })
    }

    /// Fails if it has a name that is not among `names` where the answer that it corrects had one that is.
    pub fn check_names(&self, answer: &str, names: &[String]) -> anyhow::Result<()> {
        let texts = |value: Value| match value {
            Value::Str(text) => vec![text],
            other => other.items().unwrap_or_default().iter().map(Value::to_string).collect(),
        };
        let is_known = |text: &String| names.iter().any(|name| fold(name) == fold(text));
        let is_of_objects = self.subject.function == "objects_meant_by"
            || literal::parse(answer).is_some_and(|old| texts(old).iter().any(is_known));
        match texts(self.value.clone().into()).into_iter().find(|text| is_of_objects && !is_known(text)) {
            Some(unknown) => bail!("there is no \"{unknown}\" here; I see {}", names.join(", ")),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Subject { function, arguments } = &self.subject;
        write!(f, "{function}({arguments}) = {}", Value::from(self.value.clone()).repr())
    }
}

/// What the facts call this call.
pub fn subject(call: &Call) -> Subject {
    let arguments = call.arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
    Subject { function: call.function.clone(), arguments }
}

impl Facts {
    /// Reads a facts file.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        Self::parse(&files::read_text(path)?)
            .with_context(|| format!("{} is not a valid facts file", path.display()))
    }

    /// Parses the text of one.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let mut facts = files::parse_yaml::<Option<Self>>(text)?.unwrap_or_default();
        for (function, rulings) in &mut facts.rulings {
            // YAML takes what a slip leaves between two commas for a key whose value is null.
            let has_colon = |key: &str| {
                let after = |(at, _)| &text[at + key.len()..];
                text.match_indices(key).map(after).any(|rest: &str| {
                    rest.trim_start_matches(['"', '\'', ' '])
                        .strip_prefix(':')
                        .is_some_and(|it| !it.starts_with(char::is_alphanumeric))
                })
            };
            if let Some((key, _)) = rulings.iter().find(|(key, value)| value.is_null() && !has_colon(key)) {
                bail!(
                    "`{function}` gives `{key}` no value; put a space after each colon, and straight quotes round a name with a comma"
                );
            }
            let straighten = |(key, value): (String, serde_json::Value)| {
                (uncurled(&key).into(), value.as_str().map_or(value.clone(), |text| uncurled(text).into()))
            };
            *rulings = std::mem::take(rulings).into_iter().map(straighten).collect();
        }
        Ok(facts)
    }

    /// These facts with `later` ones, which win where both rule on a call.
    pub fn with(&self, later: Self) -> Self {
        let mut all = self.clone();
        all.notes.extend(later.notes);
        for (function, rulings) in later.rulings {
            all.rulings.entry(function).or_default().extend(rulings);
        }
        all
    }

    /// Adds a ruling, in place of any other on its call.
    pub fn rule(&mut self, Ruling { subject, value }: Ruling) {
        self.rulings.entry(subject.function).or_default().insert(subject.arguments, value);
    }

    /// Takes a ruling back.
    pub fn repeal(&mut self, Subject { function, arguments }: &Subject) {
        self.rulings.get_mut(function).and_then(|rulings| rulings.remove(arguments));
        self.rulings.retain(|_, rulings| !rulings.is_empty());
    }

    /// Each ruling, by function and then by arguments.
    pub fn rulings(&self) -> impl Iterator<Item = Ruling> {
        self.rulings.iter().flat_map(|(function, rulings)| {
            rulings.iter().map(|(arguments, value)| Ruling {
                subject: Subject { function: function.clone(), arguments: arguments.clone() },
                value: value.clone(),
            })
        })
    }

    /// The notes, and then the rulings, in words.
    pub fn listed(&self) -> impl Iterator<Item = String> {
        self.notes.iter().cloned().chain(self.rulings().map(|ruling| ruling.to_string()))
    }

    /// The names of the functions that have rulings.
    pub fn functions(&self) -> impl Iterator<Item = &String> {
        self.rulings.keys()
    }

    /// The ruling for these very arguments, else for them in another case, else the default.
    pub(super) fn get(&self, call: &Call) -> Option<Value> {
        let rulings = self.rulings.get(&call.function)?;
        let key = subject(call).arguments;
        let in_any_case =
            || rulings.iter().find(|(other, _)| fold(other) == fold(&key)).map(|(_, value)| value);
        rulings.get(&key).or_else(in_any_case).or(rulings.get("*")).cloned().map(Value::from)
    }
}

/// Without the quotes that a word processor puts in place of YAML's.
fn uncurled(text: &str) -> &str {
    let quotes = ['“', '”', '„', '‘', '’', '«', '»'];
    text.strip_prefix(quotes).and_then(|text| text.strip_suffix(quotes)).unwrap_or(text)
}

/// A map of functions, among which `version` is a number and `notes` a list.
impl<'de> Deserialize<'de> for Facts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Facts;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a map like `is_sharp: {scissors: true, \"*\": false}`")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Facts, A::Error> {
                let mut facts = Facts::default();
                while let Some(function) = map.next_key::<String>()? {
                    match function.as_str() {
                        "version" => {
                            let version = files::version(map.next_value::<serde_json::Value>()?);
                            files::check_version(version.map_err(de::Error::custom)?)
                                .map_err(de::Error::custom)?;
                        }
                        "notes" => facts.notes = map.next_value()?,
                        _ => drop(facts.rulings.insert(function, map.next_value()?)),
                    }
                }
                Ok(facts)
            }
        }

        deserializer.deserialize_map(Visitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_keeps_the_type_of_the_answer() {
        let correct = |answer, typed| {
            let subject = Subject { function: "f".into(), arguments: "a".into() };
            Ruling::correcting(subject, answer, typed).ok().map(|ruling| ruling.value.to_string())
        };
        for (answer, typed, value) in [
            ("True", "False", Some("false")),
            ("True", "maybe", None),
            ("True", "0", None),
            ("3", " 2.5", Some("2.5")),
            ("3", "three", None),
            ("\"bin\"", "tray", Some("\"tray\"")),
            ("\"bin\"", "'tray'", Some("\"tray\"")),
            ("\"bin\"", "12", Some("\"12\"")),
            ("\"bin\"", "", None),
            ("[]", "['cup']", Some("[\"cup\"]")),
        ] {
            assert_eq!(correct(answer, typed).as_deref(), value, "{answer} to {typed}");
        }
    }

    #[test]
    fn a_ruling_that_was_typed_with_a_slip_is_never_passed_over() {
        let read = |text: &str| Facts::parse(text).map(|facts| serde_json::json!(facts.rulings));
        let clean = read("f: {cell: false, '*': bin, cup: null}").unwrap();
        assert_eq!(read("version: '1'\nf: {“cell”: false, ‘*’: “bin”, cup: }").unwrap(), clean);
        for text in ["f: {cell:false, '*': true}", "f: {cell, AA: false}", "f: {“cell, AA”: false}"] {
            assert!(read(text).unwrap_err().to_string().contains("no value"), "{text}");
        }
    }

    #[test]
    fn the_most_exact_ruling_wins() {
        let facts = Facts::parse(
            "version: 1\nf: {a: 1, 'a, 2': 2, 7: 3, \"['a']\": 5, '*': 4}\ng: {A: yes, É b: no}",
        )
        .unwrap();
        let get = |function: &str, arguments: &[Value]| {
            facts.get(&Call { function: function.into(), arguments: arguments.into(), keywords: vec![] })
        };
        let a = Value::Str("a".into());
        assert_eq!(get("f", std::slice::from_ref(&a)), Some(Value::Int(1)));
        assert_eq!(get("f", &[a.clone(), Value::Int(2)]), Some(Value::Int(2)));
        assert_eq!(get("f", &[Value::Int(7)]), Some(Value::Int(3)));
        assert_eq!(get("f", &[Value::List(vec![a.clone()])]), Some(Value::Int(5)));
        assert_eq!(get("f", &[Value::None]), Some(Value::Int(4)));
        assert_eq!(get("g", &[a]), Some(Value::Bool(true)));
        assert_eq!(get("g", &[Value::Str("e\u{301}\u{a0}b".into())]), Some(Value::Bool(false)));
        assert_eq!(get("g", &[]), None);
    }
}
