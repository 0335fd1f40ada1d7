//! Makes a program ask, where the model nearly named another object.

use std::{collections::BTreeSet, ops::Range};

use crate::{model::Fork, sandbox::quoted, world::World};

/// `program` with the user's choice in place of each name that had a rival at odds of `threshold` or more.
pub(super) fn voiced(program: &str, forks: &[Fork], world: &World, threshold: f64) -> String {
    let (mut questions, mut voiced) = (Vec::new(), program.to_owned());
    for span in names(program, world) {
        let name = &program[span.clone()];
        let odds_of = |rival: &str| {
            let within = forks.iter().filter(|fork| (span.start..=span.end).contains(&fork.at));
            let leads_to_it = |fork: &&Fork| {
                program
                    .get(span.start..fork.at)
                    .is_some_and(|start| begins(rival, &format!("{start}{}", fork.rival)))
            };
            within.filter(leads_to_it).map(|fork| f64::from(fork.odds)).fold(0.0, f64::max)
        };
        // One that the program names elsewhere was a rival only for coming first.
        let rivals: BTreeSet<&str> = (world.objects.iter().map(|object| object.name.as_str()))
            .filter(|rival| !program.contains(&quoted(rival)) && odds_of(rival) >= threshold)
            .collect();
        if !rivals.is_empty() && voiced.contains(&quoted(name)) {
            let variable = format!("meant{}", "_too".repeat(questions.len()));
            let odds = rivals.iter().map(|rival| odds_of(rival)).fold(0.0, f64::max);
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
