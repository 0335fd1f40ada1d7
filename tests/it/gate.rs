//! The gate, in front of a simulated arm.

use coc_arm::{
    fault::Result,
    hardware::Trajectory,
    motion::{Contact, Gate, Planner, PlanningScene, ToolState},
    sim::Simulator,
    stop::Stop,
    world::{Body, Robot, Shape, World},
};
use nalgebra::{Point3, Vector3};

/// A gate before an empty simulator, and a swing of its arm that is free on an empty table.
fn gate_and_swing() -> (Gate, Trajectory) {
    let robot = Robot::simulated().unwrap();
    let (planner, rest) = (Planner::new(robot.clone(), 0.5).unwrap(), robot.arm.rest.clone());
    let scene = PlanningScene::new(&robot, &World::default());
    let checker = planner.checker(&scene, &ToolState::default(), Contact::None);
    let swing = planner.travel(&rest, &[&[0.0], &rest[1..]].concat(), &checker).unwrap();
    let hardware = Simulator::new(robot, Vec::new(), false).unwrap().hardware();
    (Gate::new(planner.clone(), hardware.arm, hardware.gripper), swing)
}

fn execute(gate: &mut Gate, trajectory: &Trajectory, contact: Contact) -> Result<()> {
    gate.execute(trajectory, contact, &mut |_, _| {}, &Stop::default())
}

#[test]
fn each_kind_of_unsafe_trajectory_is_refused() {
    let (mut gate, good) = gate_and_swing();
    let mut refusal = |spoil: &dyn Fn(&mut Trajectory)| {
        let mut bad = good.clone();
        spoil(&mut bad);
        execute(&mut gate, &bad, Contact::None).unwrap_err().message
    };
    assert!(refusal(&|bad| bad.points.iter_mut().for_each(|it| it.time /= 3.0)).contains("shoulder_pan"));
    assert!(refusal(&|bad| bad.points[5].time = 0.0).contains("times"));
    assert!(refusal(&|bad| bad.points[5].positions[1] = f64::NAN).contains("shoulder_lift"));
    assert!(refusal(&|bad| bad.points.truncate(20)).contains("at rest"));
    assert!(refusal(&|bad| drop(bad.points.drain(10..60))).contains("too far apart"));

    execute(&mut gate, &good, Contact::None).unwrap();
    assert!(execute(&mut gate, &good, Contact::None).unwrap_err().message.contains("where the arm is"));
}

#[test]
fn a_move_is_checked_against_the_gates_own_world_whatever_it_was_planned_in() {
    let (mut gate, swing) = gate_and_swing();
    let at = Point3::from(
        Planner::new(Robot::simulated().unwrap(), 0.5).unwrap().chain().tool(swing.end()).translation.vector,
    );
    let lamp = Body::upright(Shape::Box, at, Vector3::repeat(0.1), 0.0);
    gate.world_mut().add("lamp".into(), "red".into(), lamp, Default::default());
    let id = gate.state().world.objects[0].id;

    assert!(execute(&mut gate, &swing, Contact::None).unwrap_err().message.contains("hit \"lamp\""));
    assert!(execute(&mut gate, &swing, Contact::Escape).unwrap_err().message.contains("hit \"lamp\""));
    execute(&mut gate, &swing, Contact::Object(id)).unwrap();
}
