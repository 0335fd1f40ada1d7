//! The LMulator's choices among things that exist. One choice among options is more reliable than a
//! yes or no for each.

use super::{
    Lmulator,
    kind::{Kind, quoted},
    lmulator::Query,
};
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    sandbox::{Call, Value},
    trace::Source,
};

/// Left to itself, a small model can go on adding "and toys" for ever.
const FEW_WORDS: &str = r#""\"" [^"\\\n ]{1,20} (" " [^"\\\n ]{1,20}){0,4} "\"""#;

/// A container, and the names of what it holds.
pub type Holder = (String, Vec<String>);

impl Lmulator<'_> {
    /// The names of the `options` that a description means, the call that asked and who answered; `None`
    /// if nobody can. Each option is a name and a note on it.
    pub fn choose(
        &mut self,
        description: &str,
        options: &[(String, String)],
    ) -> Result<Option<(Call, Vec<String>, Source)>> {
        let call = call_on("objects_meant_by", description);
        let listed: Vec<String> =
            options.iter().map(|(name, note)| format!("{} ({note})", quoted(name))).collect();
        let names = options.iter().map(|(name, _)| name.clone()).collect();
        let query = Query {
            call: &call,
            kind: Kind::List(Box::new(Kind::Str)),
            rule: Some(Kind::List(Box::new(Kind::OneOf(names))).rule()),
            may_be_action: false,
            groups: &[],
            setting: &|_| format!("Objects: {}", listed.join(", ")),
        };
        let (value, source) = match self.facts.get(&call) {
            Some(fact) => (Some(fact), Source::Facts),
            None if self.meter.has_model() => (self.ask(&query)?, Source::Lmulator),
            None => return Ok(None),
        };
        let named: Vec<String> = value
            .iter()
            .flat_map(|value| value.items().unwrap_or(std::slice::from_ref(value)))
            .map(|name| fold(&name.to_string()))
            .collect();
        let chosen = options.iter().map(|(name, _)| name.clone()).filter(|name| named.contains(&fold(name)));
        Ok(Some((call, chosen.collect(), source)))
    }

    /// The name of the container in which an item belongs, judged by the task and by what each holds.
    /// The `others` are answered in the same request.
    pub fn place_for(
        &mut self,
        item: &str,
        others: &[String],
        holders: &[Holder],
    ) -> Result<(Call, String, Source)> {
        let call = call_on("place_for", item);
        let kind = Kind::OneOf(holders.iter().map(|(name, _)| name.clone()).collect());
        let unfit =
            |who: &str| FaultKind::Model.because(format!("{who} must answer {call} with one of {kind}"));
        if let Some(fact) = self.facts.get(&call) {
            let name = kind.admit(&fact).ok_or_else(|| unfit("the facts"))?.to_string();
            return Ok((call, name, Source::Facts));
        }
        let value = match self.recall(&call, &kind) {
            Some(remembered) => remembered,
            None => {
                let setting = self.describe(holders)?;
                let groups = &[[others, &[item.to_owned()]].concat()];
                let setting = &|_: &[String]| setting.clone();
                self.ask(&Query {
                    call: &call,
                    kind: kind.clone(),
                    rule: None,
                    may_be_action: false,
                    groups,
                    setting,
                })?
            }
        };
        let name = value.ok_or_else(|| unfit("the model"))?.to_string();
        Ok((call, name, Source::Lmulator))
    }

    /// As in TidyBot (Wu et al., 2023), examples generalise better once they have been put into words.
    fn describe(&mut self, holders: &[Holder]) -> Result<String> {
        let list = |items: &[String]| Value::List(items.iter().cloned().map(Value::Str).collect()).repr();
        let filled: Vec<&Holder> = holders.iter().filter(|(_, items)| !items.is_empty()).collect();
        let mut lines: Vec<String> =
            filled.iter().map(|(name, items)| format!("{} holds {}", quoted(name), list(items))).collect();
        if filled.len() > 1 && self.meter.has_model() {
            let (contents, groups) =
                (lines.join("\n"), &[filled.iter().map(|(name, _)| name.clone()).collect()]);
            for ((name, _), line) in filled.iter().zip(&mut lines) {
                let (call, setting) = (&call_on("kind_kept_in", name), &|_: &[String]| contents.clone());
                let query = Query {
                    call,
                    kind: Kind::Str,
                    rule: Some(FEW_WORDS.into()),
                    may_be_action: false,
                    groups,
                    setting,
                };
                *line += &self.ask(&query)?.map_or(String::new(), |kind| format!(", and is for {kind}"));
            }
        }
        Ok(if lines.is_empty() { "The containers are empty.".into() } else { lines.join("\n") })
    }
}

fn call_on(function: &str, text: &str) -> Call {
    Call { function: function.into(), arguments: vec![Value::Str(text.into())], keywords: vec![] }
}
