//! Makes a program ask, where the model nearly named another object.

use std::ops::Range;

use crate::{model::Fork, sandbox::Value, world::World};

/// `program` with the user's choice in place of each name that had a rival at odds of `threshold` or more.
pub(super) fn voiced(program: &str, forks: &[Fork], world: &World, threshold: f64) -> String {
    let (mut questions, mut voiced) = (Vec::new(), program.to_owned());
    for span in names(program, world) {
        let name = &program[span.clone()];
        let written = forks
            .iter()
            .filter(|fork| f64::from(fork.odds) >= threshold && (span.start..=span.end).contains(&fork.at));
        let beginnings: Vec<String> = written
            .filter_map(|fork| Some(program.get(span.start..fork.at)?.to_owned() + &fork.rival))
            .collect();
        // One that the program names elsewhere was a rival only for coming first.
        let mut rivals: Vec<&str> = (world.objects.iter().map(|object| object.name.as_str()))
            .filter(|rival| {
                !program.contains(&quoted(rival)) && beginnings.iter().any(|it| begins(rival, it))
            })
            .collect();
        rivals.dedup();
        if !rivals.is_empty() && voiced.contains(&quoted(name)) {
            let variable = format!("meant{}", "_too".repeat(questions.len()));
            let options: Vec<String> = [name].into_iter().chain(rivals).map(quoted).collect();
            questions.push(format!("{variable} = choose([{}])\n", options.join(", ")));
            voiced = voiced.replace(&quoted(name), &variable);
        }
    }
    questions.concat() + &voiced
}

/// The objects that `before` names and `after` does not.
pub(super) fn dropped<'a>(before: &'a str, after: &str, world: &World) -> Vec<&'a str> {
    let named = names(before, world).map(|span| &before[span]);
    named.filter(|name| !after.contains(name)).collect()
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

fn quoted(name: &str) -> String {
    Value::Str(name.into()).repr()
}
