//! The facts file that the robot itself writes, when it is told to remember something.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use serde_json::json;

use super::{Facts, Ruling};
use crate::files;

/// Every note is in every prompt.
const MOST_NOTES: usize = 50;
const LONGEST_NOTE: usize = 300;

/// A facts file that need not exist yet. Several processes may share it.
#[derive(Clone, Debug)]
pub struct FactStore(pub PathBuf);

impl FactStore {
    /// What it holds now.
    pub fn read(&self) -> Result<Facts> {
        if self.0.exists() { Facts::load(&self.0) } else { Ok(Facts::default()) }
    }

    /// A note as it would be kept.
    pub fn admit(note: &str) -> Result<String> {
        let note = note.split_whitespace().collect::<Vec<_>>().join(" ");
        ensure!(!note.is_empty(), "there is nothing to remember");
        ensure!(note.chars().count() <= LONGEST_NOTE, "a fact may have at most {LONGEST_NOTE} characters");
        Ok(note)
    }

    /// Adds a note at the end, or moves it there.
    pub fn add(&self, note: &str) -> Result<()> {
        let note = Self::admit(note)?;
        self.change(|Facts { notes, .. }| {
            notes.retain(|other| *other != note);
            ensure!(notes.len() < MOST_NOTES, "{MOST_NOTES} facts are kept already; see `coc facts`");
            notes.push(note);
            Ok(())
        })
    }

    /// Keeps a ruling, and returns the one that it replaces.
    pub fn rule(&self, ruling: Ruling) -> Result<Option<Ruling>> {
        self.change(|facts| {
            let replaced = facts.rulings().find(|it| it.subject == ruling.subject);
            facts.rule(ruling);
            Ok(replaced)
        })
    }

    /// Removes the fact that [`Facts::listed`] gives as this text.
    pub fn forget(&self, text: &str) -> Result<()> {
        self.change(|facts| {
            let index = facts.listed().position(|it| it == text).context("there is no such fact")?;
            remove(facts, index + 1).map(drop)
        })
    }

    /// Removes and returns the fact with this number. The notes count from 1, and the rulings follow.
    pub fn remove(&self, number: usize) -> Result<String> {
        self.change(|facts| remove(facts, number))
    }

    fn change<T>(&self, edit: impl FnOnce(&mut Facts) -> Result<T>) -> Result<T> {
        files::rewrite(&self.0, |text| {
            let mut facts = self.read()?;
            let result = edit(&mut facts)?;
            let amended = files::amend(text, &json!(facts), |text| Some(json!(Facts::parse(text).ok()?)));
            Ok((amended.with_context(|| format!("cannot write {}", self.0.display()))?, result))
        })
    }
}

fn remove(facts: &mut Facts, number: usize) -> Result<String> {
    if (1..=facts.notes.len()).contains(&number) {
        return Ok(facts.notes.remove(number - 1));
    }
    let ruling = number.checked_sub(facts.notes.len() + 1).and_then(|index| facts.rulings().nth(index));
    let ruling = ruling.with_context(|| format!("there is no fact {number}; `coc facts` lists them"))?;
    facts.repeal(&ruling.subject);
    Ok(ruling.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_leaves_comments_and_order_alone() {
        let folder = tempfile::tempdir().unwrap();
        let fact_store = FactStore(folder.path().join("facts.yaml"));
        let text = "# Bench 2\nis_sharp:\n    saw: true  # ask Stores\n    awl: true\n\n# Waste\nis_soft: {cork: no}  # dry\nnotes:\n- One\n- Two # why\n";
        std::fs::write(&fact_store.0, text).unwrap();
        let rule = |function: &str, name: &str| {
            let subject = crate::trace::Subject { function: function.into(), arguments: name.into() };
            fact_store.rule(Ruling { subject, value: false.into() }).unwrap();
        };
        fact_store.add("Three").unwrap();
        fact_store.remove(1).unwrap();
        rule("is_sharp", "awl");
        rule("is_soft", "felt");
        assert_eq!(
            std::fs::read_to_string(&fact_store.0).unwrap(),
            "# Bench 2\nis_sharp:\n    saw: true  # ask Stores\n    awl: false\n\n# Waste\n# dry\nis_soft:\n  cork: false\n  felt: false\nnotes:\n- Two # why\n- Three\n"
        );
    }

    #[test]
    fn notes_stay_text_and_rulings_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let fact_store = FactStore(folder.path().join("facts.yaml"));
        std::fs::write(&fact_store.0, "is_soft: {'no': yes}").unwrap();
        let notes = ["yes", "- a: [b] # c", "'é\" &x *y", "12"];
        std::thread::scope(|scope| {
            for note in notes {
                let fact_store = &fact_store;
                scope.spawn(move || fact_store.add(note).unwrap());
            }
        });
        notes.iter().for_each(|note| fact_store.add(note).unwrap());
        assert_eq!(fact_store.remove(1).unwrap(), "yes");
        assert!(fact_store.remove(5).is_err() && fact_store.add(" ").is_err());
        let expected = serde_json::json!({"notes": notes[1..], "is_soft": {"no": true}});
        assert_eq!(serde_json::json!(fact_store.read().unwrap()), expected);
        assert_eq!(fact_store.remove(4).unwrap(), "is_soft(no) = True");
        assert_eq!(fact_store.read().unwrap().functions().count(), 0);
    }
}
