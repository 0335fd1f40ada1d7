//! Tasks that go on: `look`, `wait`, services with replies, and one approval for all of it.

use std::{
    cell::Cell,
    sync::{Arc, Mutex},
    time::Instant,
};

use coc_arm::{
    agent::{Order, Status, Task},
    fault::{FaultKind, Result},
    motion::Steering,
    skills::{ServiceReply, Services, SiteSkills},
    stop::Stop,
    world::Region,
};
use serde_json::{Value, json};

use crate::it::bench::{Bench, kind, motions, supports};

const TABLE: &str = "[{name: nut, at: [0.4, 0.2]}, {name: tub, shape: bin, at: [0.5, -0.2]}]";

/// Services that give these replies in turn. One that is `None` never comes.
#[derive(Default)]
pub struct Line {
    pub replies: Mutex<Vec<Option<(bool, &'static str)>>>,
    pub calls: Mutex<Vec<String>>,
}

impl Services for Line {
    fn check(&self, _: &str) -> Result<()> {
        Ok(())
    }

    fn call(&self, skill: &str, _: &Value, _: &Stop) -> Result<ServiceReply> {
        self.calls.lock().unwrap().push(skill.into());
        let (success, message) =
            self.replies.lock().unwrap().remove(0).ok_or(FaultKind::Hardware.because("no answer"))?;
        Ok(ServiceReply { success, message: message.into() })
    }
}

fn skills() -> SiteSkills {
    let entry = |name: &str, more: Value| {
        let mut entry = json!({"name": name, "description": "", "service": name});
        entry.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        serde_json::from_value(entry).unwrap()
    };
    let conveyor = entry("advance", json!({"changes_table": true, "stand_in": true}));
    SiteSkills::new(
        Vec::new(),
        vec![entry("weigh", json!({"stand_in": 41.5})), entry("book", json!({})), conveyor],
    )
}

pub fn with_line(replies: &[Option<(bool, &'static str)>]) -> (Bench, Arc<Line>) {
    line_with_model(replies, &[])
}

pub fn line_with_model(replies: &[Option<(bool, &'static str)>], script: &[&str]) -> (Bench, Arc<Line>) {
    let (line, mut skills) =
        (Arc::new(Line { replies: Mutex::new(replies.into()), ..Line::default() }), skills());
    skills.connect(line.clone());
    (Bench::with_skills(TABLE, script, skills), line)
}

fn stop_after(places: usize) -> impl Fn(&str, &Stop) {
    let placed = Cell::new(0);
    move |event, stop| {
        placed.update(|placed| placed + usize::from(event.starts_with("end place")));
        if placed.get() == places {
            stop.raise();
        }
    }
}

#[test]
fn an_endless_task_takes_what_arrives_and_is_approved_once_for_the_targets_that_it_names() {
    let objects = "[{name: nut, at: [0.4, 0.1], arrives: {after: 0.1, times: 3, stays: 2}}, \
                    {name: cap, at: [0.4, 0], arrives: {after: 9}}, \
                    {name: tub, shape: bin, at: [0.5, -0.22]}, {name: pot, shape: bin, at: [0.5, 0.26]}]";
    let program = "while True:\n    for it in contents('table'):\n        pick_place(it, 'tub' if it == 'nut' else 'pot')\n    wait(0.1)";
    let mut bench = Bench::new(objects, &[]);
    let outcome = bench.exec_meddling(program, stop_after(4));
    assert_eq!((outcome.status, supports(&outcome)), (Status::Stopped, vec!["tub", "pot", "table", "table"]));
    assert_eq!(outcome.world_before[0].support, "away");
    let going_on = "go on with this program, and without asking again: pick; place in pot; place in tub";
    assert_eq!(bench.operator.plans, [["pick nut", "place nut in tub", "wait 0.1 s", going_on]]);
}

#[test]
fn a_step_outside_what_was_approved_asks_again() {
    let mut bench = Bench::new(TABLE, &[]);
    let outcome = bench.exec(
        "for spot in [(0.4, 0.1), (0.4, 0.2), (0.4, 0.1)]:\n    pick_place('nut', spot)\n    look()\nhome()",
    );
    assert_eq!((outcome.status, bench.operator.plans.len()), (Status::Done, 3));
    assert_eq!(bench.operator.plans[2], ["go home"]);
}

#[test]
fn each_stretch_is_rehearsed_whole_and_has_the_limits_to_itself() {
    let mut bench = Bench::new(TABLE, &[]);
    let outcome = bench.exec("for _ in range(3):\n    for n in range(60):\n        say(n)\n    look()");
    assert_eq!((outcome.status, outcome.said.len()), (Status::Done, 180));
    let outcome = bench.exec("pick_place('nut', 'tub')\nlook()\npick_place('nut', 'table')\n1 / 0");
    assert_eq!(
        (kind(&outcome), motions(&outcome).as_str()),
        (Some(FaultKind::Program), "pick nut, place nut")
    );
    assert_eq!(kind(&bench.exec("look()\nwhile True:\n    say(1)")), Some(FaultKind::Limit));
    for wrong in ["wait(-1)", "wait('soon')", "wait()"] {
        assert_eq!(kind(&bench.exec(wrong)), Some(FaultKind::Program));
    }
}

#[test]
fn a_program_that_rehearsal_misled_is_told_the_truth_with_its_past_intact() {
    let mut bench = Bench::new(
        "[{name: nut, at: [0.4, 0.2]}, {name: cap, at: [0.4, 0.1]}, {name: tub, shape: bin, at: [0.5, -0.2]}]",
        &[],
    );
    let simulator = bench.simulator();
    let program = "import random\nseen = []\nfor _ in range(3):\n    seen.append((random.random(), len(look())))\n    say(seen[-1])\n\
                   pick_place('nut', 'tub')\nanswer = [[str(it) for it in seen], len(detect())]";
    let outcome = bench.exec_meddling(program, |event, _| {
        if event == "start pick nut" {
            simulator.remove_object("cap", None).unwrap();
        }
    });
    assert_eq!((outcome.answer, outcome.said.len()), (json!([outcome.said, 2]), 3));
}

#[test]
fn pauses_are_real_and_the_programs_clock_follows_them() {
    let (mut bench, began) = (Bench::new(TABLE, &[]), Instant::now());
    let program =
        "import time\nbegan = time.time()\ntime.sleep(0.2)\nwait(0.3)\nanswer = time.time() - began";
    let seconds = bench.exec(program).answer.as_f64().unwrap();
    assert!((0.5..0.7).contains(&seconds) && began.elapsed().as_secs_f64() >= 0.5, "{seconds}");
    let rehearsed =
        bench.rehearse("import time\ntime.sleep(900)\nhome()\nwait(900)\nhome()").dry_run.unwrap();
    assert_eq!((rehearsed.plan.len(), rehearsed.goes_on), (3, true));
    let stopped = bench.exec_meddling("wait(900)", |event, stop| {
        if event == "start wait 900 s" {
            stop.raise();
        }
    });
    assert_eq!(stopped.status, Status::Stopped);
}

#[test]
fn a_reply_is_a_value_and_a_refusal_can_be_caught() {
    let (mut bench, line) =
        with_line(&[Some((true, "7.5")), Some((true, "")), Some((false, "offline")), Some((false, "shut"))]);
    let program = "answer = [float(weigh()), robot.book()]\nfor call in (book, lambda: book()):\n    try:\n        call()\n    \
                   except RobotError as error:\n        answer.append(str(error))";
    assert_eq!(bench.exec(program).answer, json!([7.5, true, "book failed: offline", "book failed: shut"]));
    assert_eq!(*line.calls.lock().unwrap(), ["weigh", "book", "book", "book"]);
}

#[test]
fn many_refusals_in_a_row_are_each_caught_in_any_stretch() {
    let (mut bench, _) = with_line(&[Some((false, "offline")); 24]);
    let program = "answer = 0\nfor _ in range(2):\n    look()\n    for _ in range(12):\n        try:\n            book()\n        \
                   except RobotError:\n            answer += 1";
    assert_eq!(bench.exec(program).answer, 24);
}

#[test]
fn rehearsal_goes_past_a_service_unless_its_value_is_used_or_it_changes_the_table() {
    let (mut bench, line) = with_line(&[]);
    let mut foreseen =
        |call: &str| bench.rehearse(&format!("for _ in range(50):\n    {call}")).dry_run.unwrap().plan.len();
    let calls =
        ["book()", "robot.book()", "x = book()", "print(book())", "advance()", "assert weigh() == '41.5'"];
    assert_eq!(calls.map(&mut foreseen), [50, 50, 1, 1, 1, 50]);
    assert!(line.calls.lock().unwrap().is_empty());
}

#[test]
fn away_from_the_node_a_stand_in_replies_and_arguments_are_data() {
    let mut bench = Bench::with_skills(TABLE, &[], skills());
    let arguments = json!({"part": "nut'); home() #", "counts": [1, 2.5, null]}).as_object().unwrap().clone();
    let order = Order {
        arguments: arguments.clone(),
        ..Order::new(Task::Program("advance()\nanswer = [weigh(), arguments]".into()))
    };
    assert_eq!(bench.order(&order, |_, _| {}).answer, json!(["41.5", arguments]));
    assert_eq!(bench.exec("answer = arguments").answer, json!({}));
    assert!(
        bench
            .exec("home()\nbook()")
            .summary()
            .contains("Refused, and nothing was touched: \"book\" is a ROS service")
    );
}

#[test]
fn a_keep_out_box_that_is_added_in_mid_task_holds_from_the_next_move() {
    let (mut bench, steering) = (Bench::new(TABLE, &[]), Steering::default());
    bench.rig.steer_by(steering.clone());
    let over_the_tub = Region { min: [0.35, -0.35, 0.0].into(), max: [0.65, -0.05, 0.3].into() };
    let outcome = bench.exec_meddling("pick_place('nut', 'tub')", |event, _| {
        if event == "end pick nut" {
            steering.add_keep_out("lid", over_the_tub).unwrap();
        }
    });
    assert!(
        outcome.status == Status::Failed && outcome.summary().contains("keep-out box \"lid\""),
        "{outcome:?}"
    );
    assert_eq!(supports(&outcome), ["table", "table"]);
}

#[test]
fn a_sort_goes_from_hover_to_hover_and_confirms_each_motion() {
    let mut bench = Bench::new("[a, b, c, {name: tub, shape: bin}]", &[]);
    let (simulator, pictures, returns) = (bench.simulator(), Cell::new(0), Cell::new(0));
    let observer = |event| {
        if matches!(event, coc_arm::trace::Event::Seen { .. }) {
            pictures.update(|it| it + 1);
            returns.update(|it| {
                it + usize::from(
                    simulator.robot().arm.is_near(&simulator.state().joints, simulator.robot().look_pose()),
                )
            });
        }
    };
    let order = Order::new(Task::Program("for it in loose_objects():\n    pick_place(it, 'tub')".into()));
    let outcome = bench.rig.run(&order, &mut bench.operator, &observer, &Stop::default());
    assert_eq!((outcome.motions.len(), supports(&outcome)), (6, vec!["tub", "tub", "tub", "table"]));
    // Twice before the first step, and once after the last.
    assert_eq!((pictures.get(), returns.get()), (8, 3));
}
