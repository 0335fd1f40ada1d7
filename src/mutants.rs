//! Seeded fuzzing, for tests. `COC_FUZZ=N` runs N times as many rounds.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const ODD_NUMBERS: [&str; 9] =
    ["0", "-1", "1", "7", "1e308", "-1e308", "1e-320", "4294967295", "-9223372036854775808"];
const ODD_TOKENS: [&str; 26] = [
    "\n", "\r", "\t", "    ", "\\", "'", "\"", "\"\"\"", "```", "#", ":", "=", ",", "(", ")", "[", "]", "{",
    "}", "\0", "é", "İ", "\u{a0}", "\u{feff}", "🦾", "null",
];

/// Texts that are each a few slips away from one of `samples`.
pub fn mutants(samples: &[&str], rounds: usize) -> impl Iterator<Item = String> {
    let factor: usize = std::env::var("COC_FUZZ").map_or(1, |factor| factor.parse().expect("COC_FUZZ"));
    let samples: Vec<Vec<&str>> = samples.iter().map(|sample| tokens(sample)).collect();
    let pool = samples.concat();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    (0..rounds * factor).map(move |round| {
        let mut text = samples[round % samples.len()].clone();
        for _ in 0..random.random_range(1..=3) {
            mutate(&mut text, &pool, &mut random);
        }
        text.concat()
    })
}

fn mutate<'a>(text: &mut Vec<&'a str>, pool: &[&'a str], random: &mut impl Rng) {
    let start = random.random_range(0..=text.len());
    let span = start..text.len().min(start + random.random_range(1..4));
    let number = text[start..].iter().position(|token| token.parse::<f64>().is_ok());
    match (random.random_range(0..8), number) {
        (0..3, Some(offset)) => text[start + offset] = ODD_NUMBERS[random.random_range(0..ODD_NUMBERS.len())],
        (0 | 3, _) => drop(text.drain(span)),
        (1 | 4, _) => drop(text.splice(start..start, ODD_TOKENS.choose(random).copied())),
        (5, _) => drop(text.splice(start..start, text[span].repeat(random.random_range(1..100)))),
        (6, _) => text.truncate(start),
        _ => drop(text.splice(span, pool.choose(random).copied())),
    }
}

/// Words and numbers stay whole.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|it: char| !it.is_alphanumeric() && !"_.-".contains(it)).unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}
