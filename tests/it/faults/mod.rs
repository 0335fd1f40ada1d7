//! A seeded campaign: a sort meets one or two faults at random moments, and the simulator's ground
//! truth judges the run. `COC_FAULT_RUNS` says how many runs, and `COC_FAULT_SEED` gives the first.
//! A single run tells all its events.

mod cell;
mod judge;
mod mishap;

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use coc_arm::{
    agent::{Order, Status, Task},
    journal::{Journal, Story},
    setup::{Rig, Settings, Supplies},
    stop::Stop,
    trace::Event,
};

use self::{
    cell::{Cell, Wired},
    mishap::Mishap,
};
use crate::bench::{Person, supplies};

/// The parts are sorted, the cork is left for the next command, and the spare lies on the floor.
const OBJECTS: &str = "[{name: part 0}, {name: part 1, shape: cylinder}, {name: cork}, {name: spare},
                        {name: even bin, shape: bin}, {name: odd bin, shape: bin}]";
const SORT: &str = "say('Starting.')
for part in loose_objects():
    if part.startswith('part'):
        pick_place(part, 'even bin' if is_even(part) else 'odd bin')
say('Finished.')";
const NEXT: &str = "if holding():\n    place('odd bin')\npick_place('cork', 'even bin')";
/// A run takes a second or two.
const HANG: Duration = Duration::from_secs(120);

struct Verdict {
    /// Those that struck.
    mishaps: Vec<Mishap>,
    status: Status,
    flaws: Vec<String>,
    has_blind_contact: bool,
}

fn trial(seed: u64) -> Verdict {
    let folder = tempfile::tempdir().unwrap();
    let cell = Wired(Arc::new(Mutex::new(Cell::new(seed, folder.path()))));
    let has_journal = cell.lock().is_due(Mishap::DiskFull);
    let journal = has_journal.then(|| Journal::new(folder.path().join("journal"), 100));
    let supplies = Supplies { journal, ..supplies(OBJECTS, Arc::new(cell.clone()), folder.path()) };
    let robot = cell.lock().simulator.robot().clone();
    let stop = cell.lock().stop.clone();
    let settings = Settings { seed, ..Settings::default() }.with_defaults(true);
    let mut rig = Rig::on_hardware(&settings, robot, cell.hardware(), supplies).unwrap();

    let observer = |event: Event| cell.lock().observe(&event);
    let outcome =
        rig.run(&Order::new(Task::Command("Sort.".into())), &mut Person::default(), &observer, &stop);
    let mishaps = cell.lock().conclude(&outcome);
    let is_readable =
        outcome.journal.as_ref().is_none_or(|run| Story::read(format!("{run}/run.jsonl").as_ref()).is_ok());

    let next =
        rig.run(&Order::new(Task::Program(NEXT.into())), &mut Person::default(), &observer, &Stop::default());
    let cell = &mut *cell.lock();
    cell.judge.require(is_readable, || "the journal cannot be read up to the cut".into());
    let has_worked = next.status == Status::Done && cell.judge.support("cork") == "even bin";
    cell.judge.require(has_worked, || format!("the next command did not work: {}", next.summary()));
    let flaws = cell.judge.flaws.iter().map(|flaw| format!("{flaw} ({})", outcome.summary())).collect();
    Verdict { mishaps, status: outcome.status, flaws, has_blind_contact: cell.judge.has_blind_contact }
}

#[test]
fn no_fault_brings_a_repeat_a_collision_a_hang_or_a_false_success() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (first, runs) =
        (setting("COC_FAULT_SEED", 0), setting("COC_FAULT_RUNS", 2 * Mishap::ALL.len() as u64));
    let (mut endings, mut flaws, mut blind_contacts) = (BTreeMap::<Mishap, [u32; 4]>::new(), Vec::new(), 0);
    for seed in first..first + runs {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(trial(seed)).is_ok());
        let found = match receiver.recv_timeout(HANG) {
            Ok(verdict) => {
                let statuses = [Status::Done, Status::Failed, Status::Refused, Status::Stopped];
                let column = statuses.iter().position(|status| *status == verdict.status).unwrap();
                verdict.mishaps.iter().for_each(|mishap| endings.entry(*mishap).or_default()[column] += 1);
                blind_contacts += u32::from(verdict.has_blind_contact);
                verdict.flaws.iter().map(|flaw| format!("{:?}: {flaw}", verdict.mishaps)).collect()
            }
            Err(RecvTimeoutError::Timeout) => vec!["it hung".to_owned()],
            Err(RecvTimeoutError::Disconnected) => vec!["it panicked".to_owned()],
        };
        found.iter().for_each(|flaw| println!("seed {seed}: {flaw}"));
        flaws.extend(found.first().map(|_| seed));
    }
    println!("| Fault | Done | Failed | Refused | Stopped |\n|---|---|---|---|---|");
    for (mishap, [done, failed, refused, stopped]) in &endings {
        println!("| {mishap:?} | {done} | {failed} | {refused} | {stopped} |");
    }
    println!("{runs} runs, {} flawed, {blind_contacts} with a contact that no picture foretold", flaws.len());
    assert!(flaws.is_empty(), "flawed seeds: {flaws:?}");
    assert!(
        runs < 2 * Mishap::ALL.len() as u64 || endings.len() == Mishap::ALL.len(),
        "a fault never struck"
    );
}
