//! With no fault and an ordinary table, doubt is out of place. `COC_PLAIN_RUNS` says how many tables.

use coc_arm::agent::Status;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::number;
use crate::it::bench::{Bench, supports};

/// Two to five things of 2 to 8 cm, and a bin of 4 to 6 cm, all wherever the seed puts them.
fn table(random: &mut impl Rng) -> String {
    let thing = |index| {
        let size = [0.06, 0.06, 0.08].map(|most| random.random_range(0.02..most));
        let shape = ["box", "box", "cylinder", "sphere"].choose(random).unwrap();
        format!("{{name: thing {index}, shape: {shape}, size: {size:?}}}, ")
    };
    let things: Vec<String> = (0..5).map(thing).collect();
    let (count, height) = (random.random_range(2..=5), random.random_range(0.04..0.06));
    format!("[{}{{name: bin, shape: bin, size: [0.24, 0.2, {height}]}}]", things[..count].concat())
}

#[test]
fn ordinary_tables_end_as_a_plain_done() {
    let runs = number("COC_PLAIN_RUNS", 4);
    let is_plain = |seed: &u64| {
        let objects = table(&mut ChaCha8Rng::seed_from_u64(*seed));
        let outcome = Bench::new(&objects, &[]).exec("for it in loose_objects():\n    pick_place(it, 'bin')");
        let left = supports(&outcome).into_iter().filter(|support| *support != "bin").count() - 1;
        let is_plain =
            outcome.status == Status::Done && outcome.said.is_empty() && outcome.unconfirmed.is_empty();
        if !is_plain {
            println!("seed {seed}: {} {:?}", outcome.summary(), outcome.said);
        }
        assert!(!is_plain || left == 0, "seed {seed} is done, and has left {left}: {objects}");
        is_plain
    };
    let plain = (0..runs).filter(is_plain).count() as u64;
    println!("{plain} of {runs} runs ended as a plain done");
    assert!(100 * plain >= 98 * runs);
}
