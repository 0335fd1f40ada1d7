//! The monitor's time for one frame.

use std::time::Instant;

use anyhow::Result;
use nalgebra::Point3;

use super::spread;
use crate::{
    hardware::{Arm, Camera},
    motion::{self, Contact, Exposure, Monitor, Planner, PlanningScene, ToolState},
    perception,
    sim::Simulator,
    stop::Stop,
    world::{Robot, Scene, World, robot::Flaws},
};

const OBJECTS: &str =
    "objects: [{name: post, size: [0.05, 0.05, 0.25], at: [0.65, 0.3]}, a, b, c, d, e, f, g,
                                 {name: bin, shape: bin}, {name: plate, shape: plate}]";

/// The arm crosses a table of ten objects. Each time counts the making of a monitor too, which a move does once.
pub fn measure() -> Result<()> {
    let (mut robot, stop) = (Robot::simulated()?, Stop::default());
    robot.camera.flaws = Some(Flaws { depth_noise: 0.002, holes: 0.03, ..Flaws::default() });
    let planner = Planner::new(robot.clone(), 1.0)?;
    let (tool, bare) =
        (ToolState::empty(robot.gripper.max_width()), PlanningScene::new(&robot, &World::default()));
    let checker = planner.checker(&bare, &tool, Contact::None);
    for is_blocked in [false, true] {
        let mut simulator =
            Simulator::new(robot.clone(), Scene::parse(OBJECTS)?.lay_out(&robot.table, 0)?, false)?;
        let (background, mut world) = (simulator.capture(&stop)?, World::default());
        perception::track(
            &mut world,
            &perception::detect(&background, &robot.table, &[], &[])?,
            &background,
            &robot.table,
        );
        if is_blocked {
            simulator.disturb(0, [0.45, -0.3, 0.125]);
        }
        let goal = planner.reach(&motion::pointing_down(Point3::new(0.45, -0.3, 0.2), 0.0))?;
        let (trajectory, mut frames) = (planner.travel(&simulator.joints()?, &goal, &checker)?, Vec::new());
        let mut camera = simulator.clone();
        let mut film = |time: f64, _: &[f64]| {
            if time >= 0.025 * frames.len() as f64 {
                frames.push((time, camera.capture(&stop)));
            }
        };
        simulator.follow(&trajectory, &mut film, &stop)?;

        let (mut milliseconds, mut alarms) = (Vec::new(), 0);
        for (time, frame) in frames {
            let (frame, [earliest, now]) = (frame?, [time - 0.2, time].map(|it| trajectory.positions_at(it)));
            let began = Instant::now();
            let mut monitor = Monitor::new(&planner, &world, [(&trajectory, tool.clone())]);
            monitor.background = Some(&background);
            let intruder = monitor.intruder(&frame, &Exposure { earliest: &earliest, now: &now, lead: 0.15 });
            milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
            alarms += usize::from(intruder.is_some());
        }
        println!(
            "{alarms} of {} frames show something in the way: {} ms",
            milliseconds.len(),
            spread(milliseconds)
        );
    }
    Ok(())
}
