//! Skills that a site writes in Python, on `move_to`, `grip` and `release`.

use std::{
    fs,
    path::Path,
    sync::{Arc, OnceLock},
};

use coc_arm::{
    agent::Status,
    fault::{self, FaultKind},
    sim::Simulator,
    skills::{Services, SiteSkills},
    stop::Stop,
};

use crate::it::bench::{Bench, kind, motions, supports};

const TABLE: &str = "[{name: nut, size: [0.04, 0.04, 0.04], at: [0.4, 0.2], yaw: 0}, \
                     {name: tub, shape: bin, at: [0.5, -0.2]}]";
const TAKE_THE_NUT: &str =
    "move_to(0.4, 0.2, 0.2)\nmove_to(0.4, 0.2, 0.02)\ngrip()\nmove_to(0.4, 0.2, 0.25)\n";

fn example() -> SiteSkills {
    SiteSkills::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("config/skills/example.yaml")).unwrap()
}

fn load(yaml: &str, python: &str) -> Result<SiteSkills, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), python).unwrap();
    fs::write(folder.path().join("skills.yaml"), format!("version: 1\npython: [mine.py]\n{yaml}")).unwrap();
    SiteSkills::load(&folder.path().join("skills.yaml")).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_skill_is_approved_step_by_step_and_mixes_with_the_built_in_ones() {
    let mut bench = Bench::with_skills(TABLE, &[], example());
    let outcome = bench.exec("point_at('tub')\nrobot.shake('nut', times=1)\npick_place('nut', 'tub')");
    assert_eq!(outcome.error, None);
    assert_eq!(motions(&outcome), "pick nut, place nut, pick nut, place nut");
    assert_eq!(supports(&outcome), ["tub", "table"]);
    let [plan] = &bench.operator.plans[..] else { panic!("{:?}", bench.operator.plans) };
    assert!(plan[0].starts_with("move the tool to (0.5") && plan[3] == "pick nut", "{plan:?}");
}

#[test]
fn what_is_gripped_can_be_placed_and_what_is_picked_can_be_released() {
    let by_hand =
        "move_to(0.5, -0.2, 0.25)\nmove_to(0.5, -0.2, 0.25)\nmove_to(0.5, -0.2, 0.12, yaw=1)\nrelease()";
    for program in [format!("{TAKE_THE_NUT}place('tub')"), format!("pick('nut')\n{by_hand}")] {
        let outcome = Bench::with_skills(TABLE, &["False"], example()).exec(&program);
        assert_eq!((&outcome.error, supports(&outcome)), (&None, vec!["tub", "table"]), "{program}");
    }
}

#[test]
fn rehearsal_refuses_what_the_gate_would() {
    for (program, cause) in [
        ("move_to(0.4, 0, -0.05)", "outside the workspace"),
        ("move_to(0.4, 0.05, 0.02)\nmove_to(0.4, 0.35, 0.02)", "would hit \"nut\""),
        ("move_to(0.4, 'left', 0.2)", "takes numbers"),
        ("grip()", "must follow a move_to"),
        (&format!("{TAKE_THE_NUT}release()"), "would fall 2"),
        (TAKE_THE_NUT, "still in the gripper"),
    ] {
        let mut bench = Bench::with_skills(TABLE, &[], example());
        let outcome = bench.exec(program);
        assert_eq!((outcome.status, bench.simulator().state().time), (Status::Refused, 0.0), "{program}");
        assert!(outcome.summary().contains(cause), "{}", outcome.summary());
    }
}

#[test]
fn a_grip_that_misses_is_not_reported_as_a_pick() {
    let mut bench = Bench::with_skills(TABLE, &[], example());
    let simulator = bench.simulator();
    let outcome = bench.exec_meddling("shake('nut')", |now, _| {
        if now == "start pick nut" {
            simulator.disturb(0, [0.6, 0.2, 0.02]);
        }
    });
    assert_eq!((kind(&outcome), motions(&outcome).as_str()), (Some(FaultKind::Perception), ""));
}

#[test]
fn a_skill_is_sandboxed_and_its_errors_name_both_lines() {
    let python = "def snoop():\n  'Reads.'\n  import os\ndef slip():\n  'Slips.'\n  return 1 / 0";
    let mut bench = Bench::with_skills(TABLE, &[], load("", python).unwrap());
    assert_eq!(kind(&bench.exec("snoop()")), Some(FaultKind::Forbidden));
    let fault = bench.exec("\nslip()").error.unwrap();
    assert!(fault.line == Some(2) && fault.message.ends_with("(mine.py, line 6)"), "{fault:?}");
    assert!(bench.exec("juggle()").summary().ends_with("snoop, slip"));
}

#[test]
fn the_primitives_come_only_with_python_skills_and_services_only_with_the_node() {
    assert_eq!(kind(&Bench::new(TABLE, &[]).exec("move_to(0.4, 0, 0.2)")), Some(FaultKind::NoSkill));
    let skills = load("services: [{name: ring, description: rings, service: bell}]", "").unwrap();
    assert!(Bench::with_skills(TABLE, &[], skills).exec("ring()").summary().contains("only `coc node`"));
}

#[test]
fn a_bad_skills_file_names_its_cause() {
    for (yaml, python, cause) in [
        ("", "def pick():\n  'Mine.'", "`pick` already"),
        ("", "def wave(): pass", "mine.py, line 1: `wave` needs a docstring"),
        ("services: [{name: a b, description: d, service: s}]", "", "`a b` cannot be a name"),
        ("services: [{name: ring, service: s}]", "", "description"),
    ] {
        let error = load(yaml, python).err().unwrap();
        assert!(error.contains(cause) && error.contains("skills.yaml"), "{error}");
    }
}

#[test]
fn a_sites_own_skill_wins_over_a_newer_built_in_one() {
    let skills = load("", "def region(name):\n    'Shouts.'\n    return name.upper()\n").unwrap();
    assert_eq!(Bench::with_skills(TABLE, &[], skills).exec("answer = region('left')").answer, "LEFT");
}

#[test]
fn after_a_service_the_program_speaks_of_the_table_as_it_now_is() {
    struct Chute(OnceLock<Simulator>);
    impl Services for Chute {
        fn check(&self, _: &str) -> fault::Result<()> {
            Ok(())
        }

        fn call(
            &self,
            _: &str,
            _: &serde_json::Value,
            _: &Stop,
        ) -> fault::Result<coc_arm::skills::ServiceReply> {
            self.0.get().unwrap().disturb(0, [2.0, 2.0, -0.7]);
            Ok(coc_arm::skills::ServiceReply { success: true, message: String::new() })
        }
    }
    let chute = Arc::new(Chute(OnceLock::new()));
    let mut skills = load("services: [{name: eject, description: ejects, service: s}]", "").unwrap();
    skills.connect(chute.clone());
    let mut bench = Bench::with_skills(TABLE, &[], skills);
    chute.0.get_or_init(|| bench.simulator());
    assert_eq!(bench.exec("eject()\nsay(len(loose_objects()))").said, ["0"]);
}
