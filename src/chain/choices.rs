//! The LMulator's choices among things that exist. One choice among options is more reliable than a
//! yes or no for each.

use super::{Lmulator, kind::Kind, lmulator::Query};
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    sandbox::{Call, Value, quoted},
    trace::Source,
};

/// A kind is a few words, and each further one costs time.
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
        let call = meaning_of(description);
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
        if self.recall(&call, &kind).is_none() {
            self.place_all(&call, &[others, &[item.to_owned()]].concat(), holders, &kind)?;
        }
        let name = self.recall(&call, &kind).flatten().ok_or_else(|| unfit("the model"))?.to_string();
        Ok((call, name, Source::Lmulator))
    }

    /// Each option begins with the kind of thing that it is for, and the model names the item's own kind before
    /// it chooses. A small model can tell an item's kind, but often fails to look up which container that is.
    fn place_all(&mut self, call: &Call, items: &[String], holders: &[Holder], names: &Kind) -> Result<()> {
        let labels = self.label(holders)?;
        let labelled: Vec<Holder> =
            labels.iter().zip(holders).map(|(label, (_, items))| (label.clone(), items.clone())).collect();
        let (kind, contents) = (Kind::Concluded(labels.clone()), contents(&labelled));
        let (groups, setting) = (&[items.to_vec()], &|_: &[String]| contents.clone());
        self.ask(&Query { call, kind: kind.clone(), rule: None, may_be_action: false, groups, setting })?;
        for call in items.iter().map(|item| call_on("place_for", item)) {
            let label = self.recall(&call, &kind).flatten().map(|label| label.to_string());
            if let Some(index) = labels.iter().position(|other| Some(other) == label.as_ref()) {
                self.memorise(&call, names, Some(Value::Str(holders[index].0.clone())));
            }
        }
        Ok(())
    }

    /// As in TidyBot (Wu et al., 2023), examples generalise better once they have been put into words.
    fn label(&mut self, holders: &[Holder]) -> Result<Vec<String>> {
        let filled = holders.iter().filter(|(_, items)| !items.is_empty());
        let (groups, contents) =
            (&[filled.map(|(name, _)| name.clone()).collect::<Vec<_>>()], contents(holders));
        let label = |(name, items): &Holder| {
            if items.is_empty() || groups[0].len() < 2 || !self.meter.has_model() {
                return Ok(name.clone());
            }
            let query = Query {
                call: &call_on("kind_kept_in", name),
                kind: Kind::Str,
                rule: Some(FEW_WORDS.into()),
                may_be_action: false,
                groups,
                setting: &|_| contents.clone(),
            };
            Ok(self.ask(&query)?.map_or(name.clone(), |kind| format!("{kind}: {name}")))
        };
        holders.iter().map(label).collect()
    }
}

fn contents(holders: &[Holder]) -> String {
    let list = |items: &[String]| Value::List(items.iter().cloned().map(Value::Str).collect()).repr();
    let filled = holders.iter().filter(|(_, items)| !items.is_empty());
    let lines: Vec<String> =
        filled.map(|(name, items)| format!("{} holds {}", quoted(name), list(items))).collect();
    if lines.is_empty() { "The containers are empty.".into() } else { lines.join("\n") }
}

/// The call that asks which objects a description means.
pub fn meaning_of(description: &str) -> Call {
    call_on("objects_meant_by", description)
}

fn call_on(function: &str, text: &str) -> Call {
    Call { function: function.into(), arguments: vec![Value::Str(text.into())], keywords: vec![] }
}
