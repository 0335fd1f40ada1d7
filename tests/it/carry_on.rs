//! A task that was cut short goes on, with nothing done twice.

use std::{cell::Cell, sync::Arc};

use coc_arm::{
    agent::{Order, Status, Task},
    fault::{FaultKind, Result},
    hardware::{Arm, Grip, Gripper, Hardware, Tick, Trajectory},
    journal::{self, Journal},
    sandbox::Sandbox,
    setup::{Rig, Settings},
    sim::Simulator,
    stop::Stop,
    sync::lock,
    world::Robot,
};

use crate::it::{
    bench::{Bench, Person, kind, motions, resources, supports},
    shift::with_line,
};

const TABLE: &str =
    "[{name: nut, at: [0.4, 0.2]}, {name: cap, at: [0.4, 0.05]}, {name: tub, shape: bin, at: [0.5, -0.2]}]";
const TASK: &str = "say('one')\npick('nut')\nplace('tub')\nlook()\nmove('cap', left=0.06)\nsay('two')";

/// Raises a stop after so many commands to the devices, and counts the grasps.
#[derive(Clone)]
struct Fuse(Simulator, Arc<std::sync::Mutex<(u32, u32)>>, Stop);

impl Fuse {
    fn burn<T>(&mut self, stop: &Stop, work: impl FnOnce(&mut Simulator) -> Result<T>) -> Result<T> {
        let result = work(&mut self.0);
        let left = &mut lock(&self.1).0;
        *left = left.wrapping_sub(1);
        if *left == 0 {
            self.2.raise();
        }
        stop.check().and(result)
    }
}

impl Arm for Fuse {
    fn joints(&mut self) -> Result<Vec<f64>> {
        self.0.joints()
    }

    fn follow(&mut self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        self.burn(stop, |arm| arm.follow(trajectory, tick, stop))
    }

    fn time(&self) -> f64 {
        self.0.time()
    }

    fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        self.0.wait(seconds, stop)
    }
}

impl Gripper for Fuse {
    fn grip(&mut self) -> Result<Grip> {
        self.0.grip()
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        self.burn(stop, |gripper| gripper.open(width, stop))
    }

    fn close(&mut self, width: Option<f64>, stop: &Stop) -> Result<Grip> {
        lock(&self.1).1 += u32::from(!self.0.grip()?.holding);
        self.burn(stop, |gripper| gripper.close(width, stop))
    }
}

#[test]
fn wherever_a_stop_comes_the_task_ends_as_it_would_have() {
    for moment in 1.. {
        let (folder, robot) = (tempfile::tempdir().unwrap(), Robot::simulated().unwrap());
        let resources = resources(TABLE, Bench::new("[]", &[]).model, folder.path());
        let items = resources.scene.as_ref().unwrap().lay_out(&robot.table, 0).unwrap();
        let simulator = Simulator::new(robot.clone(), items, false).unwrap();
        let fuse = Fuse(simulator.clone(), Arc::new((moment, 0).into()), Stop::default());
        let hardware =
            Hardware { arm: Box::new(fuse.clone()), gripper: Box::new(fuse.clone()), ..simulator.hardware() };
        let mut rig =
            Rig::on_hardware(&Settings::default().with_defaults(true), robot, hardware, resources).unwrap();
        let mut run = |task, stop| rig.run(&Order::new(task), &mut Person::default(), &|_| {}, stop);

        let (first, calm) = (run(Task::Program(TASK.into()), &fuse.2), Stop::default());
        if first.status == Status::Done {
            return assert!(moment > 10);
        }
        let second = run(Task::Command("OK, carry on please.".into()), &calm);
        let (truth, context) = (simulator.truth(), format!("at {moment}: {first:?}\n{second:?}"));
        assert_eq!((first.status, second.status), (Status::Stopped, Status::Done), "{context}");
        assert_eq!([first.said, second.said].concat(), ["one", "two"], "{context}");
        assert!(truth[0].support == "tub" && (truth[1].position[1] - 0.11).abs() < 0.005, "{context}");
        assert_eq!(lock(&fuse.1).1, 2, "{context}");
    }
}

fn stop_at(wanted: &str) -> impl Fn(&str, &Stop) {
    move |event, stop| {
        if event == wanted {
            stop.raise();
        }
    }
}

#[test]
fn a_question_keeps_the_task_and_another_move_ends_it() {
    let mut bench = Bench::new(TABLE, &[]);
    assert_eq!(kind(&bench.order(&Order::carry_on(), |_, _| {})), Some(FaultKind::NotFound));
    bench.exec_meddling(TASK, stop_at("end place nut in tub"));
    bench.exec("answer = len(detect())");
    assert_eq!(motions(&bench.order(&Order::carry_on(), stop_at("end pick cap"))), "pick cap");
    bench.exec("place('table')");
    assert_eq!(kind(&bench.order(&Order::carry_on(), |_, _| {})), Some(FaultKind::NotFound));
}

#[test]
fn a_refused_call_is_tried_again_and_what_was_put_down_meanwhile_is_picked_up() {
    for call in ["book()", "x = book()"] {
        let (mut bench, line) = with_line(&[Some((true, "")), Some((false, "offline")), Some((true, ""))]);
        let failed = bench.exec(&format!("book()\n{call}\npick_place('nut', 'tub')"));
        assert_eq!((failed.status, kind(&failed)), (Status::Failed, Some(FaultKind::Hardware)));
        assert_eq!((supports(&bench.command("continue"))[0], line.calls.lock().unwrap().len()), ("tub", 3));
    }

    let mut bench = Bench::with(TABLE, &[], |it| it.model = None);
    let (simulator, is_gone) = (bench.simulator(), Cell::new(false));
    let failed = bench.exec_meddling("pick('nut')\nplace('tub')", |event, _| {
        if event == "start pick nut" && !is_gone.replace(true) {
            simulator.remove_object("tub", None).unwrap();
        }
    });
    assert_eq!((kind(&failed), failed.holding), (Some(FaultKind::NotFound), None));
    simulator.add_object("tub", None).unwrap();
    assert_eq!(supports(&bench.command("go on"))[0], "tub");
}

#[test]
fn the_operator_decides_on_a_call_that_was_never_answered() {
    for (call, reply, status, calls) in [
        ("book()", "yes", Status::Done, 2),
        ("book()", "No.", Status::Done, 1),
        ("advance()", "no", Status::Done, 1),
        ("advance()", "yes", Status::Done, 2),
        ("float(weigh())", "no", Status::Refused, 1),
        ("book()", "maybe", Status::Refused, 1),
    ] {
        let (mut bench, line) = with_line(&[None, Some((true, ""))]);
        assert_eq!(bench.exec(&format!("{call}\nsay('end')")).status, Status::Failed);
        bench.operator.replies.push_back(reply);
        let outcome = bench.command("carry on");
        assert_eq!((outcome.status, line.calls.lock().unwrap().len()), (status, calls), "{call} {reply}");
        assert_eq!((outcome.asked.len(), outcome.said.len()), (1, usize::from(status == Status::Done)));
    }
}

#[test]
fn a_run_that_carries_on_replays_after_the_one_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench::with(TABLE, &[], |it| it.journal = Some(Journal::new(folder.path().into(), 100)));
    let first = bench.exec_meddling(TASK, stop_at("end pick cap")).journal.unwrap();
    let file = std::path::PathBuf::from(bench.command("carry on").journal.unwrap()).join("run.jsonl");
    let replay = || journal::replay(&file, &Sandbox::new(crate::it::binary()), &|_| {}, &Stop::default());
    let replayed = replay().unwrap();
    assert!(replayed.departure.is_none() && motions(&replayed.outcome) == "place cap", "{replayed:?}");
    std::fs::remove_dir_all(first).unwrap();
    assert!(replay().unwrap_err().to_string().contains("not beside it"));
}
