//! The simulator and a scripted model, with a saboteur between them and the agent.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use coc_arm::{
    agent::Outcome,
    fault::{FaultKind, Result},
    hardware::{Arm, Camera, Grip, Gripper, Hardware, Tick, Trajectory, TrajectoryPoint},
    model::{Model, Progress, Reply, Request, Role},
    sim::Simulator,
    stop::Stop,
    trace::Event,
    world::{Frame, Scene},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    errand::Errand,
    judge::Judge,
    mishap::{self, Mishap},
    setting_of,
};

/// A moment is an event, a call to a device, or this many seconds of a move.
const SLICE: f64 = 0.1;
/// An undisturbed sort has about this many moments, and these many before its last request to the model.
const MOMENTS: u32 = 200;
const EARLY_MOMENTS: u32 = 8;
const SPARE: usize = 3;
const FLOOR: [f64; 3] = [2.0, 2.0, -0.7];
const BABBLE: [&str; 4] = ["", "I'm sorry, I can't do that.", "pick_place(", "}{ \u{0} <|im_end|> ```"];

pub struct Cell {
    pub simulator: Simulator,
    pub judge: Judge,
    pub stop: Stop,
    pub objects: String,
    program: String,
    folder: PathBuf,
    random: ChaCha8Rng,
    now: u32,
    /// Each strikes at the first chance from its moment on.
    due: Vec<(u32, Mishap)>,
    struck: Vec<Mishap>,
    last_frame: Option<Frame>,
}

impl Cell {
    pub fn new(seed: u64, folder: &Path) -> Self {
        let (robot, mut random) = (setting_of(seed).robot(), ChaCha8Rng::seed_from_u64(seed));
        let objects = setting_of(seed).objects(&mut random);
        let mut items =
            Scene::parse(&format!("objects: {objects}")).unwrap().lay_out(&robot.table, seed).unwrap();
        items[SPARE].body.position = FLOOR.into();
        let simulator = Simulator::new(robot, items.clone(), false).unwrap();
        simulator.idle(0.5);

        let first = Mishap::ALL[seed as usize % Mishap::ALL.len()];
        let second = random.random_bool(1.0 / 3.0).then(|| *Mishap::ALL.choose(&mut random).unwrap());
        // At first each comes alone and early, so that it strikes in a short campaign too.
        let is_first_round = seed < Mishap::ALL.len() as u64;
        let due = [first].into_iter().chain(second.filter(|second| *second != first && !is_first_round));
        let errand = setting_of(seed).errand();
        let last = errand.map_or(MOMENTS, Errand::moments) / if is_first_round { 2 } else { 1 };
        let due =
            due.map(|it| (random.random_range(0..if it.is_early() { EARLY_MOMENTS } else { last }), it));
        Self {
            due: due.collect(),
            judge: Judge::new(simulator.clone(), items, errand),
            simulator,
            stop: Stop::default(),
            objects,
            program: setting_of(seed).program(),
            folder: folder.canonicalize().unwrap(),
            random,
            now: 0,
            struck: Vec::new(),
            last_frame: None,
        }
    }

    pub fn is_due(&self, mishap: Mishap) -> bool {
        self.due.iter().any(|(_, due)| *due == mishap)
    }

    pub fn observe(&mut self, event: &Event) {
        self.tell(serde_json::json!(event));
        self.judge.hear(event);
        self.tick();
    }

    /// Judges the sort, mends every device, and tells which mishaps struck.
    pub fn conclude(&mut self, outcome: &Outcome) -> Vec<Mishap> {
        self.judge.conclude(outcome, self.struck.contains(&Mishap::DiskFull));
        self.due.clear();
        std::mem::take(&mut self.struck)
    }

    fn tell(&self, line: impl std::fmt::Display) {
        if std::env::var("COC_FAULT_RUNS").is_ok_and(|runs| runs == "1") {
            println!("{:3} {:.200}", self.now, line.to_string());
        }
    }

    /// One moment passes, in which the mishaps that come from outside may strike.
    fn tick(&mut self) {
        self.now += 1;
        for (moment, mishap) in self.due.clone() {
            if moment <= self.now && self.bring_about(mishap) {
                self.strikes(mishap);
            }
        }
    }

    fn bring_about(&mut self, mishap: Mishap) -> bool {
        let truth = self.simulator.truth();
        let part = self.random.random_range(0..2);
        let is_held = truth[part].support == "gripper";
        let is_free = !is_held && truth[1 - part].support != truth[part].name;
        let (index, place) = match mishap {
            Mishap::InterpreterKilled => return mishap::kill_interpreter(),
            Mishap::DiskFull => return mishap::fill_disk(&self.folder),
            Mishap::Stop => {
                self.stop.raise();
                self.judge.note_stop();
                return true;
            }
            Mishap::GraspSlips => {
                // It falls from just below the fingers, which reach further down a tall part.
                let ([x, y, z], is_tall) = (truth[part].position, self.judge.height(part) > 0.08);
                (part, (is_held && z > 0.13).then_some([x, y, z - if is_tall { 0.07 } else { 0.05 }]))
            }
            Mishap::ObjectMoved => (part, self.judge.free_place(part, &mut self.random).filter(|_| is_free)),
            Mishap::ObjectAdded => (SPARE, self.judge.free_place(SPARE, &mut self.random)),
            Mishap::ObjectTaken => (part, is_free.then_some([2.5, 2.0, FLOOR[2]])),
            _ => return false,
        };
        place.map(|place| self.judge.meddle(index, place)).is_some()
    }

    /// Whether this is the moment at which a device's mishap strikes.
    fn strikes(&mut self, mishap: Mishap) -> bool {
        let index = self.due.iter().position(|(moment, due)| *due == mishap && *moment <= self.now);
        self.struck.extend(index.map(|index| self.due.remove(index).1));
        index.inspect(|_| self.tell(format!("{mishap:?} strikes"))).is_some()
    }

    /// Like [`strikes`](Self::strikes), for a mishap that lasts to the end of the command.
    fn suffers(&mut self, mishap: Mishap) -> bool {
        self.strikes(mishap) || self.struck.contains(&mishap)
    }

    fn fail_once(&mut self, mishap: Mishap, kind: FaultKind) -> Result<()> {
        if self.strikes(mishap) { Err(kind.because(format!("{mishap:?}"))) } else { Ok(()) }
    }

    fn fail_for_good(&mut self, mishap: Mishap, kind: FaultKind) -> Result<()> {
        if self.suffers(mishap) { Err(kind.because(format!("{mishap:?}"))) } else { Ok(()) }
    }

    fn work_gripper<T>(&mut self, work: impl FnOnce(&mut Simulator) -> Result<T>) -> Result<T> {
        self.tick();
        self.fail_for_good(Mishap::ControllerVanishes, FaultKind::Hardware)?;
        let result = work(&mut self.simulator);
        self.judge.note_gripper();
        result
    }
}

/// The cell, as the agent's devices and its model.
#[derive(Clone)]
pub struct Wired(pub Arc<Mutex<Cell>>);

impl Wired {
    pub fn lock(&self) -> MutexGuard<'_, Cell> {
        self.0.lock().unwrap()
    }

    pub fn hardware(&self) -> Hardware {
        Hardware {
            arm: Box::new(self.clone()),
            gripper: Box::new(self.clone()),
            camera: Box::new(self.clone()),
        }
    }
}

impl Arm for Wired {
    fn joints(&mut self) -> Result<Vec<f64>> {
        let mut cell = self.lock();
        cell.fail_for_good(Mishap::ControllerVanishes, FaultKind::Hardware)?;
        cell.simulator.joints()
    }

    fn follow(&mut self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        self.lock().fail_once(Mishap::GoalRejected, FaultKind::Hardware)?;
        for slice in 0..(trajectory.duration() / SLICE).ceil() as u32 {
            // A little late, so that rounding skips no frame.
            let time = f64::from(slice) * SLICE;
            tick(time * 1.001, &trajectory.positions_at(time));
            let mut cell = self.lock();
            cell.tick();
            cell.fail_once(Mishap::GoalAborted, FaultKind::Hardware)?;
            cell.fail_for_good(Mishap::ControllerVanishes, FaultKind::Hardware)?;
            let point = |tenth: u32| {
                let time = f64::from(tenth) * SLICE / 10.0;
                let positions = trajectory.positions_at(f64::from(slice) * SLICE + time);
                TrajectoryPoint { time, positions, velocities: Vec::new() }
            };
            cell.simulator.follow(
                &Trajectory { points: (0..=10).map(point).collect() },
                &mut |_, _| {},
                stop,
            )?;
            cell.judge.note_move();
        }
        Ok(())
    }

    fn time(&self) -> f64 {
        self.lock().simulator.time()
    }

    fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        self.lock().simulator.wait(seconds, stop)
    }
}

impl Gripper for Wired {
    fn grip(&mut self) -> Result<Grip> {
        self.lock().simulator.grip()
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        self.lock().work_gripper(|gripper| gripper.open(width, stop))
    }

    fn close(&mut self, width: Option<f64>, stop: &Stop) -> Result<Grip> {
        self.lock().work_gripper(|gripper| gripper.close(width, stop))
    }
}

impl Camera for Wired {
    fn capture(&mut self, stop: &Stop) -> Result<Frame> {
        let mut cell = self.lock();
        cell.tick();
        cell.fail_for_good(Mishap::FramesMissing, FaultKind::Hardware)?;
        cell.fail_for_good(Mishap::TfGone, FaultKind::Hardware)?;
        // The worst kind of freeze, in which the driver stamps an old picture as new.
        let is_new = cell.last_frame.is_none() || !cell.suffers(Mishap::FramesFreeze);
        if is_new {
            cell.last_frame = Some(cell.simulator.capture(stop)?);
        }
        cell.judge.note_picture(is_new);
        Ok(cell.last_frame.clone().unwrap())
    }

    fn glimpse(&mut self, stop: &Stop) -> Option<(f64, Frame)> {
        let mut cell = self.lock();
        match cell.last_frame.clone().filter(|_| cell.struck.contains(&Mishap::FramesFreeze)) {
            _ if cell.suffers(Mishap::FramesMissing) || cell.suffers(Mishap::TfGone) => None,
            Some(frozen) => Some((cell.simulator.time(), frozen)),
            None => cell.simulator.glimpse(stop),
        }
    }
}

impl Model for Wired {
    fn complete(&self, request: &Request, _: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply> {
        let mut cell = self.lock();
        cell.tick();
        stop.check()?;
        cell.fail_once(Mishap::ModelTimesOut, FaultKind::Model)?;
        cell.fail_for_good(Mishap::ModelDies, FaultKind::Model)?;
        let text = match request.role {
            _ if cell.strikes(Mishap::ModelBabbles) => BABBLE.choose(&mut cell.random).unwrap().to_string(),
            Role::Lmulator => "is_even('part 0') = True\nis_even('part 1') = False".into(),
            _ => cell.program.clone(),
        };
        Ok(Reply { text, ..Reply::default() })
    }
}
