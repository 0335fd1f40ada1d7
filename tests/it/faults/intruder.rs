//! An obstacle is put in the way of a moving arm, and the simulator's ground truth tells whether it was touched.
//! `COC_INTRUDER_RUNS` says how many runs, and with `COC_INTRUDER_SIM=gazebo` they are made there.

use std::{
    sync::{Arc, Mutex},
    thread,
};

use coc_arm::{
    agent::{Order, Outcome, Status, Task},
    fault::Result,
    hardware::{Arm, Hardware, Tick, Trajectory},
    motion::{Planner, ToolState},
    setup::{Rig, Settings},
    sim::{Options, Simulator},
    stop::Stop,
    trace::Event,
    world::{Robot, Scene, Solid, robot::Flaws},
};
use nalgebra::{Isometry3, Point3, Vector3};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::number;
use crate::it::bench::{Bench, Person, resources};

const PROGRAM: &str = "pick_place('cube', 'bin')\npick('drum')\nplace(table)\npick_place('ball', 'bin')";
/// Where the obstacle waits, on the floor.
const AWAY: [f64; 3] = [2.0, 2.0, -0.55];
/// The least warning that the robot is owed, in seconds.
const LEAD: f64 = 0.5;

fn is_in_gazebo() -> bool {
    std::env::var("COC_INTRUDER_SIM").is_ok_and(|it| it == "gazebo")
}

/// The arm, with a person beside it.
#[derive(Clone)]
struct Beset {
    simulator: Simulator,
    planner: Planner,
    size: Vector3<f64>,
    story: Arc<Mutex<Story>>,
}

struct Story {
    random: ChaCha8Rng,
    /// The obstacle comes in the first move that it can block, once this many have been made.
    due: usize,
    moves: usize,
    is_sent: bool,
    /// How long before the arm would have touched it that it came, if that was in view.
    lead: Option<f64>,
    /// How much longer it stays once the arm waits.
    stay: f64,
    is_touched: bool,
}

impl Beset {
    fn robot(&self, joints: &[f64]) -> Vec<Solid> {
        let opening = self.simulator.state().grip.width.unwrap_or_default();
        self.planner.solids(joints, &ToolState::empty(opening))
    }

    fn touches(&self, joints: &[f64], place: [f64; 3]) -> bool {
        let obstacle = Solid::cuboid(Isometry3::from(place), self.size);
        self.robot(joints).iter().any(|it| it.touches(&obstacle))
    }

    /// The seconds from `time` until the arm touches an obstacle there.
    fn lead(&self, trajectory: &Trajectory, time: f64, place: [f64; 3]) -> Option<f64> {
        let mut ahead = trajectory.points.iter().filter(|it| it.time >= time);
        ahead.find(|it| self.touches(&it.positions, place)).map(|it| it.time - time)
    }

    /// Whether the camera would see the whole of its top, now and for the next frame.
    fn is_in_view(&self, trajectory: &Trajectory, time: f64, place: [f64; 3]) -> bool {
        let eye = Point3::from(self.planner.robot().camera.pose.unwrap().xyz);
        let robot = [time, time + 0.1].map(|it| self.robot(&trajectory.positions_at(it))).concat();
        [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]].into_iter().all(|[x, y]| {
            let corner = Point3::from(place) + self.size.component_mul(&Vector3::new(x, y, 0.5));
            let sight = Isometry3::face_towards(&nalgebra::center(&eye, &corner), &eye, &Vector3::y());
            let ray = Solid::cuboid(sight, Vector3::new(0.001, 0.001, (eye - corner).norm()));
            !robot.iter().any(|it| it.touches(&ray))
        })
    }

    /// A place under the tool's way, on the bare table or on top of the cube, and when to put the obstacle there.
    fn ambush(&self, trajectory: &Trajectory, random: &mut impl Rng) -> Option<(f64, [f64; 3])> {
        let (truth, table) = (self.simulator.truth(), self.planner.robot().table);
        let tool = |joints: &[f64]| self.planner.chain().tool(joints).translation;
        let mut spots: Vec<_> = trajectory.points.iter().step_by(4).map(|it| tool(&it.positions)).collect();
        spots.shuffle(random);
        spots.into_iter().find_map(|spot| {
            let gap = |at: [f64; 3]| (at[0] - spot.x).hypot(at[1] - spot.y);
            let room = |name: &str| if name == "bin" { 0.19 } else { 0.08 };
            let is_free = truth.iter().all(|it| it.support == "gripper" || gap(it.position) > room(&it.name));
            let is_on_cube =
                gap(truth[1].position) < 0.005 && truth[1].support == "table" && self.size.z < 0.1;
            let place = [spot.x, spot.y, self.size.z / 2.0 + if is_on_cube { 0.041 } else { 0.001 }];
            let is_on_table = table.contains(&Point3::new(spot.x, spot.y, table.max.z));
            // Gazebo takes its time to move an object.
            let margin = random.random_range(0.01..0.2) + if is_in_gazebo() { 0.4 } else { 0.0 };
            let time = self.lead(trajectory, 0.0, place)? - LEAD - margin;
            let is_fair = time >= 0.0 && self.is_in_view(trajectory, time, place);
            (is_on_table && (is_free || is_on_cube) && is_fair).then_some((time, place))
        })
    }
}

impl Arm for Beset {
    fn joints(&mut self) -> Result<Vec<f64>> {
        self.simulator.joints()
    }

    fn follow(&mut self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        let story = &mut *self.story.lock().unwrap();
        story.moves += 1;
        let ambush =
            (story.moves > story.due && !story.is_sent).then(|| self.ambush(trajectory, &mut story.random));
        let (ambush, mut has_come) = (ambush.flatten(), story.is_sent);
        thread::scope(|scope| {
            let mut witness = |time: f64, joints: &[f64]| {
                if let Some((_, place)) = ambush.filter(|(due, _)| time >= *due && !story.is_sent) {
                    story.is_sent = true;
                    let simulator = &self.simulator;
                    let hand = scope.spawn(move || simulator.disturb(0, place));
                    if !is_in_gazebo() {
                        hand.join().unwrap();
                    }
                }
                let place =
                    story.is_sent.then(|| self.simulator.truth()[0].position).filter(|it| it[2] > 0.0);
                if let Some(place) = place {
                    if !std::mem::replace(&mut has_come, true) && self.is_in_view(trajectory, time, place) {
                        story.lead = self.lead(trajectory, time, place).filter(|lead| *lead >= LEAD);
                    }
                    story.is_touched |= self.touches(joints, place);
                }
                tick(time, joints);
            };
            self.simulator.clone().follow(trajectory, &mut witness, stop)
        })
    }

    fn time(&self) -> f64 {
        self.simulator.time()
    }

    fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        let mut story = self.story.lock().unwrap();
        story.stay -= seconds;
        if story.stay < 0.0 && self.simulator.truth()[0].position[2] > 0.0 {
            self.simulator.disturb(0, AWAY);
        }
        self.simulator.wait(seconds, stop)
    }
}

struct Account {
    outcome: Outcome,
    moves: usize,
    pauses: usize,
    lead: Option<f64>,
    is_touched: bool,
}

fn trial(seed: u64, has_intruder: bool, monitor: bool) -> Account {
    let (mut robot, mut random) = (Robot::simulated().unwrap(), ChaCha8Rng::seed_from_u64(seed));
    robot.camera.flaws = Some(Flaws { depth_noise: 0.002, holes: 0.03, lighting: 0.05, calibration: None });
    let size = [0.03..0.06, 0.03..0.06, 0.04..0.25].map(|range| random.random_range(range));
    let objects = format!(
        "[{{name: post, size: {size:?}}}, {{name: cube, size: [0.04, 0.04, 0.04]}}, {{name: drum, shape: cylinder}},
          {{name: ball, shape: sphere}}, {{name: bin, shape: bin}}]"
    );
    let mut items =
        Scene::parse(&format!("objects: {objects}")).unwrap().lay_out(&robot.table, seed).unwrap();
    items[0].body.position = AWAY.into();
    let start = if is_in_gazebo() { Simulator::gazebo } else { Simulator::embedded };
    let simulator =
        start(robot.clone(), items, &Options { realtime: is_in_gazebo(), ..Options::default() }).unwrap();
    let due =
        if has_intruder { random.random_range(0..if is_in_gazebo() { 1 } else { 4 }) } else { usize::MAX };
    let stay = random.random_range(0.3..4.0);
    let story = Story { random, due, moves: 0, is_sent: false, lead: None, stay, is_touched: false };
    let arm = Beset {
        simulator: simulator.clone(),
        planner: Planner::new(robot.clone(), 1.0).unwrap(),
        size: size.into(),
        story: Arc::new(Mutex::new(story)),
    };

    let folder = tempfile::tempdir().unwrap();
    let speed = Some(if is_in_gazebo() { 0.5 } else { [1.0, 1.0, 0.5, 0.25][seed as usize % 4] });
    let settings = Settings { seed, speed, monitor, ..Settings::default() }.with_defaults(true);
    let hardware = Hardware { arm: Box::new(arm.clone()), ..simulator.hardware() };
    let resources = resources(&objects, Bench::new("[]", &[]).model, folder.path());
    let mut rig = Rig::on_hardware(&settings, robot, hardware, resources).unwrap();
    let pauses = Mutex::new(0);
    let count = |event| match event {
        Event::Warning { text } if text.starts_with("paused") => *pauses.lock().unwrap() += 1,
        _ => {}
    };
    // Gazebo keeps to real time here, so it moves only the first object.
    let program = if is_in_gazebo() { PROGRAM.lines().next().unwrap() } else { PROGRAM };
    let outcome =
        rig.run(&Order::new(Task::Program(program.into())), &mut Person::default(), &count, &Stop::default());
    let Story { moves, lead, is_touched, .. } = *arm.story.lock().unwrap();
    Account { outcome, moves, pauses: pauses.into_inner().unwrap(), lead, is_touched }
}

#[test]
fn what_arrives_in_view_and_in_time_is_never_touched() {
    let (first, runs) = (number("COC_FAULT_SEED", 0), number("COC_INTRUDER_RUNS", 6) as usize);
    let fair = (first..first + 10 * runs as u64).map(|seed| (seed, trial(seed, true, true)));
    let (mut leads, mut touched, mut unfinished) = (Vec::new(), Vec::new(), Vec::new());
    for (seed, account) in fair.filter(|(_, it)| it.lead.is_some()).take(runs) {
        println!("seed {seed}: {:.2?} s ahead, {}", account.lead, account.outcome.summary());
        leads.extend(account.lead);
        touched.extend(account.is_touched.then_some(seed));
        unfinished
            .extend((account.outcome.status != Status::Done).then(|| (seed, account.outcome.summary())));
    }
    leads.sort_by(f64::total_cmp);
    assert_eq!(leads.len(), runs, "too few obstacles came in view and in time");
    println!(
        "{runs} obstacles, {:.2} to {:.2} s ahead; touched: {touched:?}; unfinished: {unfinished:#?}",
        leads[0],
        leads[runs - 1]
    );
    assert!(touched.is_empty() && 100 * unfinished.len() <= 2 * runs);
}

#[test]
fn without_the_monitor_such_an_obstacle_is_hit() {
    let fair = (0..20).map(|seed| trial(seed, true, false)).find(|it| it.lead.is_some());
    assert!(fair.unwrap().is_touched);
}

#[test]
fn noise_alone_does_not_pause_the_arm() {
    let accounts = (0..number("COC_INTRUDER_RUNS", 3)).map(|seed| trial(seed, false, true));
    let (moves, pauses) = accounts.fold((0, 0), |(moves, pauses), it| (moves + it.moves, pauses + it.pauses));
    println!("{pauses} of {moves} moves paused");
    assert!(100 * pauses < moves);
}
