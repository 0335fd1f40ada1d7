//! Makes a program ask, where the model nearly named another object, or can only have guessed.

use std::{collections::BTreeSet, ops::Range};

use crate::{
    model::Fork,
    name::fold,
    sandbox::quoted,
    world::{Object, World},
};

const OTHER: [&str; 3] = ["other", "another", "different"];

/// `program` with the user's choice in place of each name that had a rival at odds of `threshold` or more.
pub(super) fn voiced(program: &str, forks: &[Fork], world: &World, threshold: f64) -> String {
    asking(program, world, |span, rival| {
        let within = forks.iter().filter(|fork| (span.start..=span.end).contains(&fork.at));
        let leads_to_it = |fork: &&Fork| {
            program
                .get(span.start..fork.at)
                .is_some_and(|start| begins(&rival.name, &format!("{start}{}", fork.rival)))
        };
        Some(within.filter(leads_to_it).map(|fork| f64::from(fork.odds)).fold(0.0, f64::max))
            .filter(|odds| *odds >= threshold)
    })
}

/// `program` with the user's choice in place of "the other tub", if several are not named in `before` and
/// the correction has no word to tell them apart.
pub(super) fn unguessed(program: &str, before: &str, correction: &str, world: &World) -> String {
    let said = words(correction);
    let marks = |object: &Object| words(&format!("{} {}", object.color, object.name));
    asking(program, world, |span, rival| {
        let chosen = world.objects.iter().find(|object| object.name == program[span.clone()])?;
        let (own, its) = (marks(chosen), marks(rival));
        let noun = own.last().filter(|noun| its.last() == Some(noun))?;
        let is_the_other =
            |pair: &[String]| OTHER.contains(&pair[0].as_str()) && (pair[1] == *noun || pair[1] == "one");
        let is_told_apart = own.iter().any(|word| said.contains(word) && !its.contains(word));
        let are_new = !before.contains(&chosen.name) && !before.contains(&rival.name);
        (said.windows(2).any(is_the_other) && are_new && !is_told_apart).then_some(1.0)
    })
}

fn words(text: &str) -> Vec<String> {
    fold(text)
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// `odds_of` gives the odds that an object was meant in place of the name at a span, if it is a rival.
fn asking(program: &str, world: &World, odds_of: impl Fn(&Range<usize>, &Object) -> Option<f64>) -> String {
    let (mut questions, mut voiced) = (Vec::new(), program.to_owned());
    for span in names(program, world) {
        let name = &program[span.clone()];
        // One that the program names elsewhere was a rival only for coming first.
        let unnamed = world.objects.iter().filter(|object| !program.contains(&quoted(&object.name)));
        let (rivals, odds): (BTreeSet<&str>, Vec<f64>) =
            unnamed.filter_map(|rival| Some((rival.name.as_str(), odds_of(&span, rival)?))).unzip();
        if !rivals.is_empty() && voiced.contains(&quoted(name)) {
            let variable =
                format!("meant{}", "_too".repeat(questions.len() + program.matches("# odds").count()));
            let odds = odds.into_iter().fold(0.0, f64::max);
            let options: Vec<String> = [name].into_iter().chain(rivals).map(quoted).collect();
            questions.push(format!("{variable} = choose([{}])  # odds {odds:.2}\n", options.join(", ")));
            voiced = voiced.replace(&quoted(name), &variable);
        }
    }
    questions.concat() + &voiced
}

/// Where a program has an object's name in double quotes.
fn names<'a>(program: &'a str, world: &World) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for object in &world.objects {
        let literal = format!("\"{}\"", object.name);
        spans.extend(program.match_indices(&literal).map(|(start, _)| start + 1..start + literal.len() - 1));
    }
    spans.sort_by_key(|span| span.start);
    spans.dedup();
    spans.into_iter()
}

/// A piece that closes the quotes has spelt a whole name.
fn begins(name: &str, beginning: &str) -> bool {
    match beginning.split_once('"') {
        Some((whole, _)) => name == whole,
        None => !beginning.is_empty() && name.starts_with(beginning),
    }
}
