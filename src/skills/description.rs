//! What the words of a description say without a model: a name, a number, a colour, a head noun.

use super::Quality;
use crate::{
    name::fold,
    world::{Object, World, color},
};

/// They leave the choice to the robot.
const INDEFINITE: [&str; 4] = ["any", "a", "an", "another"];
const DEFINITE: [&str; 4] = ["the", "my", "that", "this"];
const SHADES: [&str; 4] = ["light", "dark", "pale", "bright"];
const THINGS: [&str; 4] = ["object", "thing", "item", "one"];

/// A description, taken apart.
pub(super) struct Description {
    /// Whichever fits will do.
    pub is_indefinite: bool,
    /// Without its article.
    words: Vec<String>,
}

/// The part of a description that the camera answers.
#[derive(Default)]
pub(super) struct Qualities {
    color: Option<String>,
    is_empty: bool,
}

impl Description {
    pub fn new(text: &str) -> Self {
        let mut words = words(text);
        let opens_with = |articles: &[&str]| words.len() > 1 && articles.contains(&words[0].as_str());
        let is_indefinite = opens_with(&INDEFINITE);
        if is_indefinite || opens_with(&DEFINITE) {
            words.remove(0);
        }
        Self { is_indefinite, words }
    }

    pub fn text(&self) -> String {
        self.words.join(" ")
    }

    /// Those that it names: by number, else in full, else by the end of the name, as "cup" does "tin cup".
    pub fn named<'a>(&self, world: &'a World) -> Vec<&'a Object> {
        let fitting = |fits: &dyn Fn(&Object, &[String]) -> bool| {
            let found: Vec<_> = world.objects.iter().filter(|it| fits(it, &words(&it.name))).collect();
            (!found.is_empty()).then_some(found)
        };
        let is_among = |word: &String, name: &[String]| name.iter().any(|other| is_form_of(word, other));
        let Some((head, rest)) = self.words.split_last() else { return vec![] };
        fitting(&|object, name| *head == format!("#{}", object.id.0) && (rest.is_empty() || rest == name))
            .or_else(|| {
                fitting(&|_, name| name.split_last().is_some_and(|it| it.1 == rest && is_form_of(head, it.0)))
            })
            .or_else(|| {
                fitting(&|_, name| {
                    name.last().is_some_and(|last| is_form_of(head, last))
                        && rest.iter().all(|word| is_among(word, name))
                })
            })
            .unwrap_or_default()
    }

    /// Whether it is a bare word for containers, or for the other objects; `None` for any other noun.
    pub fn means_containers(&self) -> Option<bool> {
        let [noun] = self.words.as_slice() else { return None };
        let is_thing = THINGS.iter().any(|thing| is_form_of(noun, thing));
        (is_thing || is_form_of(noun, "container")).then_some(!is_thing)
    }

    /// A quality that only a look can tell, as in "striped one" or "mug with a cat on it", and the rest.
    pub fn visible_quality(&self, world: &World) -> Option<(Quality, Self)> {
        let part = |words: &[String]| Self { is_indefinite: self.is_indefinite, words: words.to_vec() };
        if let Some(at @ 1..) = self.words.iter().position(|word| word == "with") {
            let feature = self.words[at + 1..].join(" ");
            let is_load = self.words[at + 1..].chunks(1).any(|word| !part(word).named(world).is_empty());
            return (!feature.is_empty() && !is_load)
                .then(|| (Quality::having(&feature), part(&self.words[..at])));
        }
        let (_, adjectives) = self.words.split_last()?;
        adjectives.iter().enumerate().filter(|(_, word)| *word != "empty").find_map(|(at, word)| {
            Some((
                Quality::asked_by(&format!("is_{word}"))?,
                part(&[&self.words[..at], &self.words[at + 1..]].concat()),
            ))
        })
    }

    /// Its leading qualities, and the rest. The last word is a noun, even if it is "orange".
    pub fn split(&self) -> (Qualities, Self) {
        let (mut qualities, mut rest) = (Qualities::default(), self.words.as_slice());
        let is_color = |word: &str| color::of_word(word).is_some();
        while let [word, after @ ..] = rest
            && !after.is_empty()
        {
            match word.as_str() {
                "empty" => qualities.is_empty = true,
                word if is_color(word) && qualities.color.is_none() => qualities.color = Some(word.into()),
                word if SHADES.contains(&word) && is_color(&after[0]) => {}
                _ => break,
            }
            rest = after;
        }
        (qualities, Self { is_indefinite: self.is_indefinite, words: rest.to_vec() })
    }
}

impl Qualities {
    /// A name may say what the camera cannot: green tea need not be green, nor an empty can a container.
    pub fn fit(&self, object: &Object, world: &World) -> bool {
        let has_color =
            |word: &String| color::fits(word, &object.color) || words(&object.name).contains(word);
        self.color.as_ref().is_none_or(has_color) && (!self.is_empty || world.upon(object.id).count() == 0)
    }
}

fn words(text: &str) -> Vec<String> {
    fold(text).split([' ', '_']).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether a word is a noun or its plural.
fn is_form_of(word: &str, noun: &str) -> bool {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "fe"), ("ves", "f")];
    endings
        .iter()
        .any(|(many, one)| word.strip_suffix(many).is_some_and(|it| noun.strip_suffix(one) == Some(it)))
}
