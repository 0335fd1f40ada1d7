//! A seeded campaign: a sort or an errand meets one or two faults at random moments, and the simulator's ground
//! truth judges the run. `COC_FAULT_RUNS` says how many runs, and `COC_FAULT_SEED` gives the first.
//! A single run tells all its events.

mod cell;
mod errand;
mod intruder;
mod judge;
mod mishap;
mod ordinary;
mod setting;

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
    journal::{Journal, Timeline},
    setup::{Resources, Rig, Settings},
    stop::Stop,
    trace::Event,
};

use self::{
    cell::{Cell, Wired},
    mishap::Mishap,
    setting::Setting,
};
use crate::it::bench::{Person, resources};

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

fn setting_of(seed: u64) -> Setting {
    Setting::ALL[seed as usize % Setting::ALL.len()]
}

fn number(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |value| value.parse().unwrap())
}

fn trial(seed: u64) -> Verdict {
    let folder = tempfile::tempdir().unwrap();
    let cell = Wired(Arc::new(Mutex::new(Cell::new(seed, folder.path()))));
    let has_journal = cell.lock().is_due(Mishap::DiskFull);
    let journal = has_journal.then(|| Journal::new(folder.path().join("journal"), 100));
    let (skills, objects) = (setting_of(seed).skills(folder.path()), cell.lock().objects.clone());
    let resources =
        Resources { journal, skills, ..resources(&objects, Arc::new(cell.clone()), folder.path()) };
    let robot = cell.lock().simulator.robot().clone();
    let stop = cell.lock().stop.clone();
    let settings = Settings { seed, ..Settings::default() }.with_defaults(true);
    let mut rig = Rig::on_hardware(&settings, robot, cell.hardware(), resources).unwrap();

    let observer = |event: Event| cell.lock().observe(&event);
    let outcome =
        rig.run(&Order::new(Task::Command("Sort.".into())), &mut Person::default(), &observer, &stop);
    let mishaps = cell.lock().conclude(&outcome);
    let is_readable = outcome
        .journal
        .as_ref()
        .is_none_or(|run| Timeline::read(format!("{run}/run.jsonl").as_ref()).is_ok());

    let next =
        rig.run(&Order::new(Task::Program(NEXT.into())), &mut Person::default(), &observer, &Stop::default());
    let cell = &mut *cell.lock();
    cell.judge.require(is_readable, || "the journal cannot be read up to the cut".into());
    let has_worked = next.status == Status::Done && cell.simulator.truth()[2].support == "even bin";
    cell.judge.require(has_worked, || format!("the next command did not work: {}", next.summary()));
    cell.judge.note_spills();
    let flaws = cell.judge.flaws.iter().map(|flaw| format!("{flaw} ({})", outcome.summary())).collect();
    Verdict { mishaps, status: outcome.status, flaws, has_blind_contact: cell.judge.has_blind_contact }
}

#[test]
fn no_fault_brings_a_repeat_a_collision_a_hang_or_a_false_success() {
    let (first, runs) = (number("COC_FAULT_SEED", 0), number("COC_FAULT_RUNS", 2 * Mishap::ALL.len() as u64));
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
        found.iter().for_each(|flaw| println!("seed {seed}, {:?}: {flaw}", setting_of(seed)));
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
