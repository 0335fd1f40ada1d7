//! Works out a robot file from a URDF, and from whatever else is known of the robot. Nothing moves.

mod anatomy;
mod camera;
mod draft;
mod fingers;
mod hand;
mod interfaces;
pub mod moveit;
mod shapes;
mod table;
mod tool;

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result, ensure};
use nalgebra::{Isometry3, Point3, Vector3};

use self::{
    anatomy::Anatomy,
    moveit::{Limits, Semantics},
    table::Search,
};
pub use self::{anatomy::Positions, draft::Draft, interfaces::camera_topics};
use crate::{
    files::xml::Element,
    motion::{KinematicChain, Planner},
    perception,
    world::{Frame, Region, Robot, robot::Mount, urdf},
};

/// In radians a second squared, and gentle for any arm.
const USUAL_ACCELERATION: f64 = 2.0;

/// What is known of a robot.
#[derive(Default)]
pub struct Sources {
    /// The text of its URDF.
    pub description: String,
    /// Where that came from, unless from a topic.
    pub urdf: Option<PathBuf>,
    pub semantics: Semantics,
    pub limits: BTreeMap<String, Limits>,
    /// Each with the last word of its type.
    pub actions: BTreeMap<String, String>,
    pub camera_topics: Option<[String; 3]>,
    /// A link, and a picture whose pose is given in that link's frame.
    pub view: Option<(String, Frame)>,
    /// Where the joints stood for that picture.
    pub joints: Positions,
}

/// A robot file that has been read back and planned with.
pub fn draft(sources: &Sources) -> Result<Draft> {
    let Semantics { base, tool, ready } = &sources.semantics;
    let anatomy = Anatomy::new(urdf::read(&sources.description)?, base.clone(), tool.clone())?;
    let mut draft = Draft { robot: Robot::simulated()?, guesses: BTreeMap::new() };
    let robot = &mut draft.robot;
    (robot.urdf, robot.description) = (sources.urdf.clone(), Some(sources.description.clone()));
    (robot.base_frame, robot.tool_frame) = (anatomy.base.clone(), anatomy.tool.clone());
    robot.gripper.effort = None;

    let ranges = limits(&anatomy, sources, &mut draft)?;
    let ease = anatomy.arm.iter().zip(ranges).map(|(joint, [low, high])| {
        ready.get(&joint.name).map_or(low.midpoint(high), |it| it.clamp(low, high))
    });
    draft.robot.arm.rest = ease.collect();
    tool::measure(&anatomy, &mut draft);
    let length = length(&anatomy, &draft.robot);
    estimate_links(&anatomy, &Element::parse(&sources.description)?, length, &mut draft);
    interfaces::controllers(&sources.actions, &mut draft);
    interfaces::camera(sources.camera_topics.clone(), &mut draft);
    lay_out(&anatomy, sources, length, &mut draft)?;

    let Robot { description, hulls, .. } = draft.robot.clone();
    let checked =
        Robot::parse(&draft.text()).and_then(|read| Planner::new(Robot { description, hulls, ..read }, 1.0));
    checked.context("no robot file that works was found").map(|_| draft)
}

/// Fills in the ranges, speeds and accelerations, and gives each joint's range.
fn limits(anatomy: &Anatomy, sources: &Sources, draft: &mut Draft) -> Result<Vec<[f64; 2]>> {
    let given: Vec<_> = anatomy.arm.iter().map(|it| sources.limits.get(&it.name)).collect();
    ensure!(
        sources.limits.is_empty() || given.iter().any(Option::is_some),
        "the joint limits name no joint of this arm"
    );
    let (mut ranges, mut speeds, mut accelerations) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_own_speeds = false;
    for (joint, given) in anatomy.arm.iter().zip(given.into_iter().map(|it| it.copied().unwrap_or_default()))
    {
        let limit = &joint.limit;
        let stated = if urdf::is_endless(joint) {
            [-1.0, 1.0].map(|it| it * std::f64::consts::TAU)
        } else {
            [limit.lower, limit.upper]
        };
        let soft = joint.safety_controller.as_ref().map(|it| [it.soft_lower_limit, it.soft_upper_limit]);
        let others = soft.into_iter().chain(given.range()).filter(|[low, high]| low < high);
        let range = others.fold(stated, |a, b| [a[0].max(b[0]), a[1].min(b[1])]);
        ensure!(
            range[0] < range[1] && (range[1] - range[0]).is_finite(),
            "joint {} has no range to move in",
            joint.name
        );
        if range != stated {
            draft.robot.arm.ranges.insert(joint.name.clone(), range);
        }
        ranges.push(range);

        let believed =
            Some(limit.velocity).filter(|it| it.is_normal() && *it > 0.0 && !urdf::is_too_fast(joint));
        if given.speed().or(believed).is_none() {
            draft.guess(
                "arm.speeds",
                "The URDF lacks a speed limit, or has it in degrees. Look in the data sheet.",
            );
        }
        speeds.push(given.speed().or(believed).unwrap_or(if limit.velocity > 0.0 {
            limit.velocity.to_radians().min(1.0)
        } else {
            1.0
        }));
        has_own_speeds |= given.speed().is_some() || believed.is_none();

        let acceleration = given.acceleration().or(Some(limit.acceleration).filter(|it| it.is_normal()));
        if acceleration.is_none() {
            draft.guess(
                "arm.accelerations",
                "Give MoveIt's joint_limits.yaml with --joint-limits, or look in the data sheet.",
            );
        }
        accelerations.push(acceleration.unwrap_or(USUAL_ACCELERATION));
    }
    (draft.robot.arm.speeds, draft.robot.arm.accelerations) =
        (if has_own_speeds { speeds } else { Vec::new() }, accelerations);
    Ok(ranges)
}

/// From the shoulder to the tool centre point, stretched out.
fn length(anatomy: &Anatomy, robot: &Robot) -> f64 {
    let place = |link: &str| anatomy.between(&anatomy.base, link, &Positions::new());
    let joints = anatomy.arm[1..].iter().map(|it| place(&it.child.link));
    let places: Vec<_> = joints.chain([place(&anatomy.tool) * Isometry3::from(robot.tool.center)]).collect();
    places.windows(2).map(|pair| (pair[0].translation.vector - pair[1].translation.vector).norm()).sum()
}

/// Gives capsules to the arm's links whose meshes cannot be read.
fn estimate_links(anatomy: &Anatomy, urdf: &Element, length: f64, draft: &mut Draft) {
    let path = anatomy.path(&anatomy.tool).into_iter().map(|it| it.child.link.as_str());
    let chain: Vec<_> =
        path.filter(|link| anatomy.is_below(link, &anatomy.base)).chain([anatomy.base.as_str()]).collect();
    for link in anatomy.model.links.iter().map(|link| link.name.as_str()) {
        let is_checked =
            chain.iter().any(|stem| anatomy.is_below(link, stem) && anatomy.is_fixed_to(link, stem));
        if is_checked
            && !anatomy.is_below(link, &anatomy.wrist)
            && shapes::corners(anatomy, &mut draft.robot, link).is_none()
        {
            let radius = (0.01 + 0.045 * length).min(0.08);
            draft.robot.arm.shapes.insert(link.into(), shapes::capsules(anatomy, urdf, link, radius));
            draft.guess("arm.shapes", "Meshes were not found, so these may be too thin. Source their package, and run `coc init` again.");
        }
    }
}

/// Fills in the table, the workspace, the poses and the camera's place.
fn lay_out(anatomy: &Anatomy, sources: &Sources, length: f64, draft: &mut Draft) -> Result<()> {
    let view = sources.view.as_ref();
    let outwards = Isometry3::from(draft.robot.tool.center) * Vector3::z();
    let known = view.and_then(|(link, frame)| camera::mounted(anatomy, link, frame.pose));
    let known = known.or_else(|| camera::in_urdf(anatomy, outwards));
    let frame = view.map(|(link, frame)| Frame {
        pose: anatomy.between(&anatomy.base, link, &sources.joints) * frame.pose,
        ..frame.clone()
    });
    let around = Region { min: Point3::new(-length, -length, 0.0), max: Point3::new(length, length, 0.0) };
    let seen = frame.as_ref().and_then(|frame| perception::survey(frame, &around));
    let height = seen
        .filter(|it| it.tilt < 0.01 && it.height_error.abs() < length / 2.0)
        .map(|it| (it.height_error * 1e3).round() / 1e3);
    draft.guess(
        "table",
        match height {
            Some(_) => "Its height is as the camera sees it. Check that your table is as large as this.",
            None => "It is taken to be level with the base. Measure yours.",
        },
    );

    let chain = KinematicChain::new(&draft.robot)?;
    let (robot, ease) = (&draft.robot, draft.robot.arm.rest.clone());
    let search = Search { robot, chain: &chain, length, height: height.unwrap_or_default(), ease };
    let fixed = frame.filter(|_| known.is_some_and(|(mount, _)| mount == Mount::Fixed) && height.is_some());
    let in_view = fixed.and_then(|frame| {
        search.run(&|table| table::grid(table, 0.02, 2).iter().all(|it| frame.depth_past(it).is_some())).ok()
    });
    let planner = in_view.map_or_else(|| search.run(&|_| true), Ok)?;

    draft.robot = planner.robot().clone();
    let (mount, pose) = known.unwrap_or_else(|| (Mount::Fixed, camera::above(&draft.robot.table)));
    (draft.robot.camera.mount, draft.robot.camera.pose) = (mount, Some(pose.into()));
    if known.is_none() {
        draft.guess(
            "camera.pose",
            "No camera was found. Give the mount and the place of yours, to within 5 cm and 5 degrees.",
        );
    }
    if mount == Mount::Wrist {
        draft.robot.arm.look = camera::look_pose(&planner, &pose, length);
        ensure!(
            draft.robot.arm.look.is_some(),
            "the camera on the wrist sees the table from no pose that was tried"
        );
        draft.guess("arm.look", "Your lens may be too narrow for all of it. Make `table` smaller if it is.");
    }
    Ok(())
}
