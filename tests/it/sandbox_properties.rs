//! Seeded random programs. With no semantic part they give CPython's result, and wherever emulation
//! falls no effect repeats.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use coc_arm::{
    sandbox::{Emulation, Job, ProgramEvent, Request, Value, Wanted},
    stop::Stop,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value as Json, json};

use crate::it::sandbox_host::{job, start};

const PROGRAMS: u64 = 20;
const NAMES: [&str; 3] = ["a", "b", "c"];
/// Reads the programs as JSON, and prints each one's answer and effects.
const CPYTHON: &str = "
import json, sys
def run(program):
    said = []
    names = {'say': said.append}
    exec(program, names)
    return [names['answer'], said]
print(json.dumps([run(program) for program in json.load(sys.stdin)]))";

/// Writes two programs side by side. Where `holed` has a line that Python cannot run, with the reply to
/// it in a comment, `plain` has Python that does the same.
struct Writer {
    random: ChaCha8Rng,
    holed: String,
    plain: String,
    hole_rate: f64,
    functions: usize,
    serial: usize,
}

impl Writer {
    fn program(seed: u64, hole_rate: f64) -> Self {
        let (random, (holed, plain)) = (ChaCha8Rng::seed_from_u64(seed), Default::default());
        let mut writer = Self { random, holed, plain, hole_rate, functions: 0, serial: 0 };
        writer.either(0, "import scipy as np", "pass", hole_rate > 0.0);
        writer.line(0, "log = []; queue = list(range(5000)); a, b, c = 1, 2, 3");
        for index in 0..2 {
            writer.line(0, &format!("def f{index}(a, b=2):"));
            writer.line(1, "c = a - b");
            writer.block(1, false);
            writer.line(1, "return a + b + c");
            writer.functions += 1;
        }
        (0..3).for_each(|_| writer.block(0, false));
        writer.line(0, "answer = [a, b, c, log, len(queue)]");
        writer
    }

    fn line(&mut self, depth: usize, text: &str) {
        self.either(depth, text, text, false);
    }

    fn either(&mut self, depth: usize, holed: &str, plain: &str, is_hole: bool) {
        let indent = "    ".repeat(depth);
        self.holed += &format!("{indent}{}\n", if is_hole { holed } else { plain });
        self.plain += &format!("{indent}{plain}\n");
    }

    fn expression(&mut self) -> String {
        let [x, y] = [(); 2].map(|()| *NAMES.choose(&mut self.random).unwrap());
        let n = self.random.random_range(1..9);
        match self.random.random_range(0..7) {
            0 => format!("({x} * {n} - {y}) % 97"),
            1 => format!("{x} // {n} + len(str({y}))"),
            2 => format!("sum(i * {x} for i in range({n}) if i % 2) % 50"),
            3 => format!("max([{x}, {y}], key=lambda v: -v)"),
            4 => format!("({x} if {y} > {n} else queue.pop() % 7)"),
            5 if self.functions > 0 => format!("f{}({x}) % 31", self.random.random_range(0..self.functions)),
            _ => format!("{{'k': {x}}}.get('j', {n})"),
        }
    }

    fn block(&mut self, depth: usize, is_in_loop: bool) {
        for _ in 0..self.random.random_range(2..4) {
            self.statement(depth, is_in_loop);
        }
    }

    fn statement(&mut self, depth: usize, is_in_loop: bool) {
        let (x, value) = (*NAMES.choose(&mut self.random).unwrap(), self.expression());
        let (n, is_hole) = (self.random.random_range(0..9), self.random.random_bool(self.hole_rate));
        self.serial += 1;
        let (serial, reply) = (self.serial, format!("# {{\"{x}\": {n}, \"queue\": [0]}}"));
        match self.random.random_range(0..if depth < 3 { 11 } else { 7 }) {
            0 => self.line(depth, &format!("{x} = {value}")),
            1 => self.line(depth, &format!("say([{serial}, {value}])")),
            2 => self.line(depth, &format!("log.append({value}); {x} += 1")),
            3 => self.either(
                depth,
                &format!("{x} = some small number  {reply}"),
                &format!("{x} = {n}"),
                is_hole,
            ),
            // Half of the statement runs, with effects, before it fails.
            4 => self.either(
                depth,
                &format!("{x} = [log.append({serial}), queue.pop(), np.pi]  {reply}"),
                &format!("log.append({serial}); queue.pop(); {x} = {n}"),
                is_hole,
            ),
            5 => self.either(
                depth,
                &format!("make {x} small  # {{\"{x}\": {n}}}"),
                &format!("{x} = {n}"),
                is_hole,
            ),
            6 if is_in_loop => {
                self.line(depth, &format!("if {x} % 3 == 0: {}", ["break", "continue"][n % 2]))
            }
            6 => self.line(depth, &format!("a, b = b, {value}")),
            7 => {
                self.line(depth, &format!("if {value} > {n}:"));
                self.block(depth + 1, is_in_loop);
                let truth = n % 2 == 0;
                let holed = format!("elif [log.append({serial}), np.e]:  # {truth}");
                self.either(
                    depth,
                    &holed,
                    &format!("elif log.append({serial}) or {}:", u8::from(truth)),
                    is_hole,
                );
                self.block(depth + 1, is_in_loop);
                self.line(depth, &format!("else: {x} -= 1"));
            }
            8 => {
                let holed = format!("for {x} in two small numbers:  # [{n}, 1]");
                self.either(depth, &holed, &format!("for {x} in [{n}, 1]:"), is_hole);
                self.block(depth + 1, true);
            }
            9 => {
                self.line(depth, &format!("turns{serial} = 0"));
                self.line(depth, &format!("while (turns{serial} := turns{serial} + 1) < 3:"));
                self.block(depth + 1, true);
                self.line(depth, &format!("else: say({serial})"));
            }
            _ => {
                self.line(depth, "try:");
                self.block(depth + 1, is_in_loop);
                self.line(depth + 1, &format!("{x} = [1, 2][{x} % 4] // ({value} % 2)"));
                self.line(depth, "except (IndexError, ZeroDivisionError) as error:");
                self.line(depth + 1, "log.append(type(error).__name__)");
                self.line(depth, &format!("finally: say({serial})"));
            }
        }
    }
}

/// A program's answer and effects, and how many statements were emulated.
fn in_the_sandbox(program: &str, emulation: Emulation) -> (Json, usize) {
    let mut session = start(&Job { emulation, ..job(program) });
    let (mut said, mut emulated) = (Vec::new(), 0);
    loop {
        let reply =
            match session.next(&Stop::default()).unwrap_or_else(|fault| panic!("{fault:?}\n{program}")) {
                ProgramEvent::Finished { answer } => return (json!([Json::from(&answer), said]), emulated),
                ProgramEvent::Request { request: Request::Native(call), .. } => {
                    said.push(Json::from(&call.arguments[0]));
                    Value::None
                }
                ProgramEvent::Request { request: Request::Statement(statement), .. } => {
                    assert!(!matches!(statement.wanted, Wanted::SomeOf(_)), "{statement:?}");
                    emulated += 1;
                    serde_json::from_str::<Json>(statement.text.split_once("# ").unwrap().1).unwrap().into()
                }
                ProgramEvent::Request { request, .. } => panic!("{request:?}\n{program}"),
                ProgramEvent::Ran { .. } | ProgramEvent::Printed { .. } => continue,
            };
        session.reply(Ok(reply)).unwrap();
    }
}

/// Returns how many statements were emulated.
fn compare_with_cpython(seeds: std::ops::Range<u64>, hole_rate: f64) -> usize {
    let writers: Vec<Writer> = seeds.map(|seed| Writer::program(seed, hole_rate)).collect();
    let mut python = Command::new("python3");
    let mut python =
        python.args(["-I", "-c", CPYTHON]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let programs: Vec<&str> = writers.iter().map(|writer| writer.plain.as_str()).collect();
    python.stdin.take().unwrap().write_all(json!(programs).to_string().as_bytes()).unwrap();
    let expected: Vec<Json> = serde_json::from_slice(&python.wait_with_output().unwrap().stdout).unwrap();

    let modes = [Emulation::Everything, Emulation::Missing].into_iter().cycle();
    let compare = |((writer, expected), emulation): ((&Writer, Json), Emulation)| {
        let (actual, emulated) = in_the_sandbox(&writer.holed, emulation);
        assert_eq!(actual, expected, "\n{}", writer.holed);
        emulated
    };
    writers.iter().zip(expected).zip(modes).map(compare).sum()
}

#[test]
fn a_program_with_no_semantic_part_gives_cpythons_result() {
    assert_eq!(compare_with_cpython(0..PROGRAMS, 0.0), 0);
}

#[test]
fn no_effect_repeats_wherever_emulation_falls() {
    assert!(compare_with_cpython(100..100 + PROGRAMS, 0.7) > 100);
}
