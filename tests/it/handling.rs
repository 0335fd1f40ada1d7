//! The skills past pick and place, judged by the simulator's ground truth.

use std::cell::Cell;

use coc_arm::{
    agent::{Order, Outcome, Status, Task},
    fault::FaultKind,
    setup::{Rig, Settings},
    stop::Stop,
    world::Robot,
};
use serde_json::json;

use crate::it::bench::{Bench, Person, kind, motions, resources, supports};

const CRATE: &str = "{name: crate, size: [0.12, 0.1, 0.05], at: [0.42, 0.15], yaw: 20}";
const MUG: &str = "{name: mug, shape: cup, size: [0.06, 0.06, 0.08], at: [0.42, -0.18]},
                   {name: pan, shape: bin, size: [0.18, 0.18, 0.05], at: [0.48, 0.1]},
                   {name: pea, shape: sphere, size: [0.012, 0.012, 0.012], support: mug},
                   {name: pea, shape: sphere, size: [0.012, 0.012, 0.012], support: mug}";

fn exec(objects: &str, program: &str) -> Outcome {
    Bench::with(&format!("[{objects}]"), &[], |it| it.model = None).exec(program)
}

fn done(objects: &str, program: &str) -> Outcome {
    let outcome = exec(objects, program);
    assert!(
        outcome.status == Status::Done && outcome.unconfirmed.is_empty(),
        "{program}: {}",
        outcome.summary()
    );
    outcome
}

#[track_caller]
fn assert_at(outcome: &Outcome, index: usize, [x, y]: [f64; 2], within: f64) {
    let at = outcome.world_after[index].position;
    assert!((at[0] - x).hypot(at[1] - y) < within, "{at:?}");
}

#[test]
fn a_move_is_by_its_distances_and_a_point_on_a_board_is_a_place() {
    let objects = "{name: peg, at: [0.35, -0.1]}, {name: slab, size: [0.16, 0.16, 0.012], at: [0.52, 0.15]}";
    let outcome = done(objects, "move('peg', right=0.08, back=0.1)\nmove('peg', left=0.3, back=0.04)");
    assert_at(&outcome, 0, [0.49, 0.12], 0.008);
    assert_eq!(supports(&outcome), ["slab", "table"]);
}

#[test]
fn a_figure_around_something_sets_aside_what_is_in_its_way() {
    let objects = "{name: hub, at: [0.45, 0]}, {name: a, at: [0.45, -0.075]}, {name: b, at: [0.45, 0.075]}";
    let outcome = done(objects, "arrange(['a', 'b'], 'row', around='hub')");
    let [hub, a, b] = [0, 1, 2].map(|index| outcome.world_after[index].position);
    assert!(a[1] > 0.05 && b[1] < -0.05 && hub[1].abs() < 0.001 && (a[0] - b[0]).abs() < 0.01, "{a:?} {b:?}");
    assert_eq!(outcome.motions.len(), 6);
}

#[test]
fn a_square_has_equal_sides_and_a_pyramid_stands() {
    let square = done("a, b, c, d", "arrange(['a', 'b', 'c', 'd'], 'square')").world_after;
    let apart = |a: usize, b: usize| {
        (square[a].position[0] - square[b].position[0]).hypot(square[a].position[1] - square[b].position[1])
    };
    assert!((0..4).all(|it| (apart(it, (it + 1) % 4) - apart(0, 2) / 2.0_f64.sqrt()).abs() < 0.008));

    let blocks = ["a", "b", "c"].map(|name| format!("{{name: {name}, size: [0.04, 0.04, 0.04]}}")).join(", ");
    let program = "arrange(['a', 'b', 'c'], 'pyramid')\nanswer = []\nfor it in 'ab':\n  try: pick(it)\n  except ImpossibleError: answer.append(it)";
    let outcome = done(&blocks, program);
    assert!((outcome.world_after[2].position[2] - 0.06).abs() < 0.003);
    assert_eq!(outcome.answer, json!(["a", "b"]));
}

#[test]
fn a_block_across_a_wide_gap_is_seen_to_rest_on_those_beside_it() {
    let blocks = [("a", 0.028), ("b", -0.028), ("c", 0.2)]
        .map(|(name, y)| format!("{{name: {name}, size: [0.04, 0.04, 0.04], at: [0.45, {y}], yaw: 0}}"));
    let mut bench = Bench::new(&format!("[{}]", blocks.join(", ")), &[]);
    bench.simulator().disturb(2, [0.45, 0.0, 0.061]);
    bench.simulator().idle(0.5);
    let outcome = bench.exec("answer = [find('c').support != 'table', round(find('c').size.z, 2)]");
    assert_eq!(outcome.answer, json!([true, 0.04]), "{}", outcome.summary());
}

#[test]
fn a_half_turn_is_made_though_it_leaves_the_outline_as_it_was() {
    let program =
        "answer = [find('rod').yaw]\nrotate('rod', 180)\nrotate('rod', -50)\nanswer.append(find('rod').yaw)";
    let outcome = done("{name: rod, size: [0.12, 0.03, 0.02], at: [0.45, 0.1], yaw: 20}", program);
    assert!((outcome.world_after[0].yaw - 150.0).abs() < 4.0, "{:?}", outcome.world_after);
    let [before, after] = [0, 1].map(|index| outcome.answer[index].as_f64().unwrap());
    assert!((before - 20.0).abs() < 3.0 && (after + 30.0).abs() < 3.0, "{}", outcome.answer);
}

#[test]
fn a_flask_is_laid_down_and_stood_up_again() {
    let mut bench =
        Bench::new("[{name: flask, shape: cylinder, size: [0.045, 0.045, 0.12], at: [0.45, 0.1]}]", &[]);
    let outcome = bench.exec("lay_down('flask')");
    assert!(outcome.status == Status::Done && outcome.world_after[0].tilt > 88.0, "{}", outcome.summary());
    let outcome = bench.exec("answer = find('flask').is_upright\nstand_up('flask')\nstand_up('flask')");
    assert!(outcome.status == Status::Done && outcome.world_after[0].tilt < 2.0, "{}", outcome.summary());
    assert_eq!(
        (outcome.answer, outcome.said),
        (json!(false), vec!["The flask is upright already.".to_owned()])
    );
}

#[test]
fn a_push_is_corrected_until_the_object_is_there() {
    let mut bench = Bench::new(&format!("[{CRATE}]"), &[]);
    let (simulator, is_due) = (bench.simulator(), Cell::new(true));
    let outcome = bench.exec_meddling("push('crate', (0.5, -0.1))", |now, _| {
        if now.starts_with("start push") && is_due.replace(false) {
            simulator.disturb(0, [0.44, 0.12, 0.025]);
        }
    });
    assert_eq!(
        (outcome.status, motions(&outcome).as_str()),
        (Status::Done, "push crate"),
        "{}",
        outcome.summary()
    );
    assert_at(&outcome, 0, [0.5, -0.1], 0.015);
}

#[test]
fn a_push_takes_a_distance_or_a_target_but_not_both() {
    assert_at(&done(CRATE, "push('crate', right=0.1, back=0.04)"), 0, [0.46, 0.05], 0.015);
    for program in ["push('crate')", "push('crate', (0.5, 0), left=0.1)"] {
        assert_eq!(kind(&exec(CRATE, program)), Some(FaultKind::Program), "{program}");
    }
}

#[test]
fn a_container_is_pushed_with_its_contents() {
    let objects =
        "{name: tub, shape: bin, size: [0.14, 0.14, 0.05], at: [0.45, 0.15]}, {name: nut, support: tub}";
    let outcome = done(objects, "push('tub', region('right'))");
    assert_at(&outcome, 0, [0.45, -0.233], 0.015);
    assert_eq!(supports(&outcome), ["table", "tub"]);
}

#[test]
fn a_cup_is_emptied_once_and_put_back() {
    let outcome = done(MUG, "pour('mug', 'pan')");
    assert_eq!(motions(&outcome), "pick mug, pour mug, place mug");
    assert_eq!((supports(&outcome), outcome.said.len()), (vec!["table", "table", "pan", "pan"], 0));
    assert_at(&outcome, 0, [0.42, -0.18], 0.01);
}

#[test]
fn a_pour_that_misses_is_no_success_and_is_not_tried_again() {
    let mut bench = Bench::with(&format!("[{MUG}]"), &[], |it| it.model = None);
    let (simulator, pours) = (bench.simulator(), Cell::new(0));
    let outcome = bench.exec_meddling("pour('mug', 'pan')", |now, _| {
        if now.starts_with("start pour") {
            pours.set(pours.get() + 1);
            simulator.disturb(1, [0.6, -0.3, 0.025]);
        }
    });
    assert_eq!(
        (outcome.status, kind(&outcome), pours.get()),
        (Status::Failed, Some(FaultKind::Perception), 1),
        "{}",
        outcome.summary()
    );
    assert!(outcome.motions.iter().all(|motion| motion.action != "pour"));
    assert_eq!(Vec::from_iter(outcome.unconfirmed.iter().map(|it| it.action.as_str())), ["pour"]);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_reason() {
    let ball = "{name: ball, shape: sphere, at: [0.4, -0.2]}";
    for (objects, program, cause) in [
        (
            &*format!("{CRATE}, {{name: jar, at: [0.42, -0.1]}}"),
            "push('crate', (0.42, -0.1))",
            "shove \"jar\"",
        ),
        (CRATE, "push('crate', (0.9, 0))", "out of reach"),
        (ball, "push('ball', (0.5, 0))", "would roll"),
        (&format!("{CRATE}, {ball}"), "pour('ball', 'crate')", "not known to be a cup"),
        (MUG, "lay_down('mug')", "would spill"),
        (ball, "move('ball', left='far')", "`left` must be a number"),
        (ball, "arrange(['ball'], 'spiral')", "is not a shape"),
        (
            "{name: a, size: [0.04, 0.04, 0.04]}, {name: b, size: [0.03, 0.03, 0.03]}, c",
            "arrange(['a', 'b', 'c'], 'pyramid')",
            "differ in height",
        ),
        (
            "{name: rod, size: [0.14, 0.02, 0.02], at: [0.45, 0]}, {name: jar, at: [0.45, 0.07]}",
            "rotate('rod', 90)",
            "\"jar\" is in the way",
        ),
    ] {
        let outcome = exec(objects, program);
        assert!(
            outcome.status == Status::Refused && outcome.summary().contains(cause),
            "{program}: {}",
            outcome.summary()
        );
    }
}

#[test]
fn a_held_object_is_known_to_the_next_command() {
    let mut bench = Bench::new("[plug, {name: tub, shape: bin}]", &[]);
    let outcome = bench.exec("hold('plug')");
    assert_eq!((outcome.status, outcome.holding.as_deref()), (Status::Done, Some("plug")));
    assert_eq!(bench.exec("answer = holding().name").answer, "plug");
    assert_eq!(supports(&bench.exec("place('tub')")), ["tub", "table"]);
    assert_eq!(bench.exec("pick('plug')").status, Status::Refused);
}

/// In a simulator of this robot, with a plug on the table.
fn on_robot(robot: &serde_json::Value, program: &str, reply: &'static str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("robot.yaml");
    std::fs::write(&file, robot.to_string()).unwrap();
    let mut resources =
        resources("[{name: plug, at: [0.4, 0.1]}]", Bench::new("[]", &[]).model, folder.path());
    resources.model = None;
    let mut rig =
        Rig::simulated_with(&Settings { robot: Some(file), ..Settings::default() }, resources).unwrap();
    let mut person = Person { replies: [reply].into(), ..Person::default() };
    rig.run(&Order::new(Task::Program(program.into())), &mut person, &|_| {}, &Stop::default())
}

fn shipped(name: &str) -> serde_json::Value {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut robot = json!(Robot::load(&root.join("config/robots").join(name)).unwrap());
    robot["urdf"] = json!(root.join("sim/arm.urdf"));
    robot
}

#[test]
fn at_a_hand_over_pose_the_fingers_open_only_after_a_yes() {
    let mut robot = shipped("sim.yaml");
    robot["arm"]["hand_over"] = json!([0.0, 0.3, 1.6, 0.0, 1.2416, 0.0]);
    let taken = on_robot(&robot, "hand_over('plug')", "yes");
    assert_eq!(
        (taken.status, motions(&taken).as_str()),
        (Status::Done, "pick plug, offer plug, give plug"),
        "{}",
        taken.summary()
    );
    let declined = on_robot(&robot, "hand_over('plug')", "no");
    assert_eq!(
        (declined.status, motions(&declined).as_str()),
        (Status::Failed, "pick plug, offer plug, place plug")
    );
}

#[test]
fn a_suction_cup_says_that_it_cannot_push() {
    let outcome = on_robot(&shipped("sim_suction_wrist.yaml"), "push('plug', (0.5, 0))", "");
    assert!(
        outcome.status == Status::Refused && outcome.summary().contains("suction cup"),
        "{}",
        outcome.summary()
    );
}

#[test]
fn a_programs_own_name_wins_over_a_skill() {
    assert_eq!(done("plug", "def push(a, b):\n    return a + b\nmove = 1\nanswer = push(move, 2)").answer, 3);
}

/// The values are those of NumPy.
#[test]
fn numpy_has_the_small_part_that_positions_need() {
    let program = "import numpy as np
from numpy.linalg import norm
p = np.array([[0, 3], [4, 0], [2, 9]])
q = p.copy()
q[:, 1] = 1
q[0] += [5, 5]
answer = [p.mean(axis=0), p.sum(), norm(p[:2] - [0, 0], axis=1), p @ [1, 2], np.dot(p.T, p), 2 - p[0] * 2, q,
          np.argsort(p[:, 0]), p[:, 1].argmax(), p[p[:, 0] > 1], np.linspace(0, 1, 3), np.cos([0, np.pi]), p.shape,
          np.arctan2(0, 1), p.min(axis=1), np.linspace((0, 0), (2, 4), 2, endpoint=False)]";
    let expected = json!([
        [2.0, 4.0],
        18,
        [3.0, 4.0],
        [6, 4, 20],
        [[20, 18], [18, 90]],
        [2, -4],
        [[5, 6], [4, 1], [2, 1]],
        [0, 2, 1],
        2,
        [[4, 0], [2, 9]],
        [0.0, 0.5, 1.0],
        [1.0, -1.0],
        [3, 2],
        0.0,
        [0, 0, 2],
        [[0.0, 0.0], [1.0, 2.0]]
    ]);
    assert_eq!(done("plug", program).answer, expected);
    // The rest is the LMulator's, and there is none here.
    assert!(
        exec("plug", "import numpy as np\nanswer = np.random.rand()")
            .summary()
            .contains("no model to stand in")
    );
}
