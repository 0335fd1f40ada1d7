//! One semantic call, widened to the objects that it is likely to be made on next.

use crate::sandbox::{Call, Value, quoted};

/// Small models lose their place in longer lists.
const MOST_CALLS: usize = 32;

/// Calls that differ in one argument.
pub(super) struct Batch {
    /// The first is the one that the program has made.
    pub calls: Vec<Call>,
    /// Which argument differs, if there are several calls.
    slot: Option<usize>,
}

impl Batch {
    /// Where an argument names a member of one of `groups`, adds the same call for each other member,
    /// if that call `is_open`.
    pub fn around(call: &Call, groups: &[Vec<String>], is_open: impl Fn(&Call) -> bool) -> Self {
        let group_of = |argument: &Value| match argument {
            Value::Str(_) | Value::Object(_) => {
                groups.iter().find(|group| group.contains(&argument.to_string()))
            }
            _ => None,
        };
        let mut calls = vec![call.clone()];
        let varied = call.arguments.iter().enumerate().find_map(|(slot, it)| Some((slot, group_of(it)?)));
        let Some((slot, group)) = varied else { return Self { calls, slot: None } };
        for name in group {
            let sibling = with_argument(call, slot, Value::Str(name.clone()));
            let is_new = calls.iter().all(|other| other.arguments[slot].to_string() != *name);
            if calls.len() < MOST_CALLS && is_new && is_open(&sibling) {
                calls.push(sibling);
            }
        }
        Self { slot: (calls.len() > 1).then_some(slot), calls }
    }

    /// The last line of the request.
    pub fn query(&self, kind: &str) -> String {
        let Some(slot) = self.slot else { return format!("{} -> {kind}", self.calls[0]) };
        let names: Vec<String> = self.names().iter().map(|name| quoted(name)).collect();
        let pattern = with_argument(&self.calls[0], slot, Value::Other("x".into()));
        format!("{pattern} -> {kind}, for x in [{}]", names.join(", "))
    }

    /// Of the objects that the calls differ in.
    pub fn names(&self) -> Vec<String> {
        self.slot
            .iter()
            .flat_map(|slot| self.calls.iter().map(|call| call.arguments[*slot].to_string()))
            .collect()
    }

    /// How each line of the reply begins. A single call is answered by its bare value.
    pub fn cues(&self) -> Vec<String> {
        self.calls.iter().filter(|_| self.slot.is_some()).map(|call| format!("{call} =")).collect()
    }

    /// For each call, the part of the reply that answers it. A line is never matched by its place,
    /// since one that is missing would shift the rest.
    pub fn split<'a>(&self, reply: &'a str) -> Vec<Option<&'a str>> {
        let value_for = |name: &String| {
            let spellings = [quoted(name), format!("'{name}'")];
            reply.lines().rev().find_map(|line| {
                let (call, value) = line.split_once(") =").or_else(|| line.split_once(") ->"))?;
                let slot = self.slot?;
                // Another argument may name this object too, so the whole call must be the same.
                let is_ours = |spelling: &String| {
                    let ours =
                        with_argument(&self.calls[0], slot, Value::Other(spelling.clone())).to_string();
                    format!("{call})").replace('\'', "\"").ends_with(&ours.replace('\'', "\""))
                };
                spellings.iter().any(is_ours).then_some(value.trim_start_matches('='))
            })
        };
        let mut parts: Vec<Option<&str>> = self.names().iter().map(value_for).collect();
        if parts.iter().all(Option::is_none) {
            // Of several bare values, the last would be taken for the first call's.
            let is_one_value = self.slot.is_none() || reply.trim().lines().count() == 1;
            parts = vec![is_one_value.then_some(reply)];
        }
        parts
    }
}

fn with_argument(call: &Call, slot: usize, value: Value) -> Call {
    let mut call = call.clone();
    call.arguments[slot] = value;
    call
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_goes_to_its_own_call() {
        let text = |text: &str| Value::Str(text.into());
        let call = Call { function: "f".into(), arguments: vec![text("b"), text("a")], keywords: vec![] };
        let group = ["a", "b", "b", "c", "d"].map(String::from).into();
        let batch = Batch::around(&call, &[group], |call| call.arguments[0] != text("c"));
        assert_eq!(batch.query("int"), r#"f(x, "a") -> int, for x in ["b", "a", "d"]"#);
        assert_eq!(
            batch.split("So:\n- f('d', 'a') == 4\nf(\"b\", \"a\") -> 2"),
            [Some(" 2"), None, Some(" 4")]
        );
        assert_eq!(batch.split("2"), [Some("2")]);
        assert_eq!(batch.split("2\n1\n4"), [None]);
    }

    #[test]
    fn a_fuzzed_reply_never_gives_one_object_the_answer_for_another() {
        let call = Call { function: "f".into(), arguments: vec![Value::Str("a".into())], keywords: vec![] };
        let batch = Batch::around(&call, &[vec!["a".into(), "b".into()]], |_| true);
        for reply in crate::mutants::mutants(&["f(\"a\") = 1\nf('b') -> 2"], 5000) {
            if let [_, Some(value)] = batch.split(&reply)[..] {
                assert!(reply.lines().any(|line| line.contains('b') && line.ends_with(value)), "{reply:?}");
            }
        }
    }
}
