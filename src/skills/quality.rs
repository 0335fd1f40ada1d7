//! What only a look at an object can tell, such as whether it is ripe.

use std::sync::LazyLock;

use crate::{files, name::fold};

/// The words that affirm, those that deny, and a caption for each.
type Entry = (Vec<String>, Vec<String>, String, String);

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    files::parse_yaml(include_str!("../../config/prompts/qualities.yaml")).unwrap_or_default()
});

/// A visible quality, as a program or a description words it.
pub struct Quality {
    /// The semantic call that asks for it.
    pub function: String,
    /// Its words and those of its contrary.
    words: Vec<String>,
    /// For an object that has it, and for one that has not.
    captions: [String; 2],
}

impl Quality {
    /// The one that a function such as `is_ripe` or `has_lid` asks about.
    pub fn asked_by(function: &str) -> Option<Self> {
        let word = ["is_", "looks_", "has_a_", "has_"].iter().find_map(|it| function.strip_prefix(it))?;
        let word = word.replace('_', " ");
        let (yes, no, with, without) =
            ENTRIES.iter().find(|(yes, no, ..)| yes.contains(&word) || no.contains(&word))?;
        let captions = if yes.contains(&word) { [with, without] } else { [without, with] }.map(String::clone);
        Some(Self { function: function.into(), words: [&yes[..], no].concat(), captions })
    }

    /// That of having a feature, such as "a cat on it".
    pub(super) fn having(feature: &str) -> Self {
        let function = format!("has_{}", feature.replace(' ', "_"));
        let captions = [format!("a IT with {feature}"), "a plain IT".into()];
        Self::asked_by(&function).unwrap_or(Self { function, words: Vec::new(), captions })
    }

    /// Whether a name, such as "moldy bread", speaks of it one way or the other.
    pub fn is_told_by(&self, name: &str) -> bool {
        let name = format!(" {} ", fold(name).replace(['_', '-'], " "));
        self.words.iter().any(|word| name.contains(&format!(" {word} ")))
    }

    /// For a thing of this name that has it, and for one that has not.
    pub fn captions(&self, name: &str) -> [String; 2] {
        self.captions.each_ref().map(|caption| caption.replace("IT", name))
    }

    /// As it is put to the user.
    pub fn question(&self, label: &str) -> String {
        match self.function.replace('_', " ").split_once(' ') {
            Some(("has", feature)) => format!("Does the {label} have {}?", with_article(feature)),
            other => format!("Is the {label} {}?", other.unwrap_or_default().1),
        }
    }
}

fn with_article(feature: &str) -> String {
    format!("{}{feature}", if feature.starts_with("a ") || feature.ends_with('s') { "" } else { "a " })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contrary_swaps_the_captions_and_a_category_is_no_quality() {
        let captions = |function| Quality::asked_by(function).map(|it| it.captions("pan"));
        assert_eq!(captions("is_dirty").unwrap(), ["a dirty pan", "a clean pan"]);
        assert_eq!(captions("looks_clean").unwrap(), ["a clean pan", "a dirty pan"]);
        assert_eq!(
            [captions("is_fragile"), captions("is_fresh_produce"), captions("label")],
            [None, None, None]
        );
        assert_eq!(Quality::having("a lid").question("pan #2"), "Does the pan #2 have a lid?");
    }
}
