//! What the arm does when the monitor has paused it.

use std::sync::{Arc, Mutex};

use coc_arm::{
    agent::{Order, Outcome, Status, Task},
    fault::{FaultKind, Result},
    hardware::{Camera, Hardware},
    setup::{Rig, Settings},
    sim::Simulator,
    stop::Stop,
    trace::Event,
    world::{Frame, Robot, Scene},
};

use crate::it::bench::{Bench, Person, kind, motions, resources};

const OBJECTS: &str = "[{name: a, size: [0.04, 0.04, 0.04], at: [0.4, 0.2]},
                        {name: post, size: [0.04, 0.04, 0.1], at: [0.6, -0.2]}]";
const ON_A: [f64; 3] = [0.4, 0.2, 0.091];
const ASIDE: [f64; 3] = [0.6, -0.2, 0.05];

/// A camera that gives no frame until a time.
#[derive(Clone)]
struct Flaky(Simulator, Arc<Mutex<f64>>);

impl Flaky {
    fn is_silent(&self) -> bool {
        self.0.state().time < *self.1.lock().unwrap()
    }
}

impl Camera for Flaky {
    fn capture(&mut self, stop: &Stop) -> Result<Frame> {
        if self.is_silent() { Err(FaultKind::Hardware.because("unplugged")) } else { self.0.capture(stop) }
    }

    fn glimpse(&mut self, stop: &Stop) -> Option<(f64, Frame)> {
        if self.is_silent() { None } else { self.0.glimpse(stop) }
    }
}

/// Moves `a`. `meddle` hears `pick` as that begins, each warning, and then `look` at each look. Gives the
/// warnings too, and what each object ends on.
fn moving(meddle: impl Fn(&str, &Flaky, &Stop)) -> (Outcome, Vec<String>, Vec<String>) {
    moving_with(Settings::default(), meddle)
}

fn moving_with(
    settings: Settings,
    meddle: impl Fn(&str, &Flaky, &Stop),
) -> (Outcome, Vec<String>, Vec<String>) {
    let (robot, folder, stop) = (Robot::simulated().unwrap(), tempfile::tempdir().unwrap(), Stop::default());
    let items = Scene::parse(&format!("objects: {OBJECTS}")).unwrap().lay_out(&robot.table, 0).unwrap();
    let camera = Flaky(Simulator::new(robot.clone(), items, false).unwrap(), Arc::default());
    let hardware = Hardware { camera: Box::new(camera.clone()), ..camera.0.hardware() };
    let settings = Settings { speed: Some(0.4), ..settings }.with_defaults(true);
    let resources = resources(OBJECTS, Bench::new("[]", &[]).model, folder.path());
    let mut rig = Rig::on_hardware(&settings, robot, hardware, resources).unwrap();
    let warnings = Mutex::new(Vec::new());
    let observer = |event| {
        let warnings = &mut *warnings.lock().unwrap();
        match event {
            Event::Started { .. } if warnings.is_empty() => meddle("pick", &camera, &stop),
            Event::Seen { .. } if !warnings.is_empty() => meddle("look", &camera, &stop),
            Event::Warning { text } => {
                meddle(&text, &camera, &stop);
                warnings.push(text);
            }
            _ => {}
        }
    };
    let order = Order::new(Task::Program("pick_place('a', (0.4, 0))".into()));
    let outcome = rig.run(&order, &mut Person::default(), &observer, &stop);
    (outcome, warnings.into_inner().unwrap(), camera.0.truth().into_iter().map(|it| it.support).collect())
}

fn post_until(leaves: &str) -> (Outcome, Vec<String>, Vec<String>) {
    moving(|news, Flaky(simulator, _), _| match news {
        "pick" => simulator.disturb(1, ON_A),
        _ if news.starts_with(leaves) => simulator.disturb(1, ASIDE),
        _ => {}
    })
}

#[test]
fn it_goes_on_once_an_obstacle_has_left() {
    let (outcome, warnings, _) = post_until("paused");
    assert_eq!(motions(&outcome), "pick a, place a", "{}", outcome.summary());
    assert!(warnings[0].starts_with("paused: something is in the way at ("), "{warnings:?}");
    assert_eq!(warnings[1..], ["going on: the way is clear"]);
}

#[test]
fn it_plans_again_once_an_obstacle_that_lingered_has_left() {
    let (outcome, ..) = post_until("look");
    assert_eq!(
        (outcome.status, motions(&outcome).as_str()),
        (Status::Done, "pick a, place a"),
        "{}",
        outcome.summary()
    );
}

#[test]
fn an_obstacle_that_stays_is_not_touched() {
    let (outcome, _, supports) = post_until("never");
    assert!(outcome.status != Status::Done && outcome.motions.is_empty(), "{}", outcome.summary());
    assert_eq!(supports, ["table", "a"]);
}

#[test]
fn a_pause_that_outlasts_its_setting_fails_and_says_why() {
    let settings = Settings { pause_seconds: 1.0, ..Settings::default() };
    let (outcome, _, supports) = moving_with(settings, |news, Flaky(simulator, _), _| {
        if news == "pick" {
            simulator.disturb(1, ON_A);
        }
    });
    assert_eq!((outcome.status, kind(&outcome)), (Status::Failed, Some(FaultKind::Perception)));
    assert!(outcome.summary().contains("in the way"), "{}", outcome.summary());
    assert_eq!(supports, ["table", "a"]);
}

#[test]
fn a_target_that_was_nudged_is_picked_where_it_now_is() {
    let (outcome, warnings, _) = moving(|news, Flaky(simulator, _), _| {
        if news == "pick" {
            simulator.disturb(0, [0.43, 0.24, 0.02]);
        }
    });
    assert_eq!((motions(&outcome).as_str(), warnings.len()), ("pick a, place a", 1), "{}", outcome.summary());
}

#[test]
fn a_stop_ends_a_pause() {
    let (outcome, ..) = moving(|news, Flaky(simulator, _), stop| match news {
        "pick" => simulator.disturb(1, ON_A),
        _ => stop.raise(),
    });
    assert_eq!((outcome.status, outcome.motions.len()), (Status::Stopped, 0));
}

#[test]
fn frames_that_stop_coming_pause_the_arm_until_they_come_again() {
    let silent_for = |seconds: f64| {
        moving(move |news, Flaky(simulator, until), _| {
            if news == "pick" {
                *until.lock().unwrap() = simulator.state().time + seconds;
            }
        })
    };
    let (outcome, warnings, _) = silent_for(5.0);
    assert_eq!(
        (outcome.status, warnings[0].as_str()),
        (Status::Done, "paused: no depth frames come from the camera")
    );
    let (outcome, ..) = silent_for(1e6);
    assert_eq!((kind(&outcome), outcome.motions.len()), (Some(FaultKind::Hardware), 0));
}
