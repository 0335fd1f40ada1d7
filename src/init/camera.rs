//! Finds the camera, and for one on the wrist, a pose from which it sees the whole table.

use std::f64::consts::{FRAC_PI_2, PI};

use nalgebra::{Isometry3, Point3, Vector3};
use parry3d_f64::query::Ray;

use super::{
    anatomy::{Anatomy, Positions},
    table::grid,
};
use crate::{
    motion::{Contact, Planner, PlanningScene, ToolState, pointing_down},
    world::{Region, Solid, World, robot::Mount, rounded},
};

/// So much around the table should be in view too, as a share of its width.
const BORDER: f64 = 0.06;
/// What is nearer to a lens is its own housing, in metres.
const HOUSING: f64 = 0.05;

/// What a link is fixed to, and the pose in that mount's frame of a frame that is given in the link's.
pub fn mounted(anatomy: &Anatomy, link: &str, pose: Isometry3<f64>) -> Option<(Mount, Isometry3<f64>)> {
    let mut mounts = [(Mount::Wrist, &anatomy.tool), (Mount::Fixed, &anatomy.base)].into_iter();
    let (mount, frame) = mounts.find(|(_, frame)| anatomy.is_fixed_to(link, frame))?;
    Some((mount, anatomy.between(frame, link, &Positions::new()) * pose))
}

/// The optical frame of a camera that the URDF has. `outwards` is where the tool points, in the tool frame.
pub fn in_urdf(anatomy: &Anatomy, outwards: Vector3<f64>) -> Option<(Mount, Isometry3<f64>)> {
    let merit = |link: &str| {
        [&["optical"][..], &["color", "rgb"]].map(|words| words.iter().any(|it| link.contains(it)))
    };
    let links = anatomy.model.links.iter().map(|link| link.name.as_str());
    let link = links
        .filter(|link| link.contains("camera") || link.contains("optical"))
        .max_by_key(|link| merit(link))?;
    let (mount, pose) = mounted(anatomy, link, Isometry3::identity())?;
    // A frame that is not optical looks along its x.
    let ahead = if mount == Mount::Wrist { outwards } else { -Vector3::z() };
    let is_optical = merit(link)[0] || (pose * Vector3::z()).dot(&ahead) > (pose * Vector3::x()).dot(&ahead);
    let turn = Isometry3::face_towards(&Point3::origin(), &Vector3::x().into(), &-Vector3::z());
    Some((mount, if is_optical { pose } else { pose * turn }))
}

/// A usual place for a fixed camera: beyond the table's far edge, and tilted so that it sees the sides of things.
pub fn above(table: &Region) -> Isometry3<f64> {
    let away = table.center().xy().coords.normalize().push(0.0);
    let height = (1.6 * (table.max - table.min).max()).max(0.5);
    let eye = table.center() + (Vector3::z() + away * 0.33) * height;
    Isometry3::face_towards(&eye, &table.center(), &away)
}

/// The posture that needs the narrowest lens, among those in which the robot hides none of the table.
pub fn look_pose(planner: &Planner, camera: &Isometry3<f64>, length: f64) -> Option<Vec<f64>> {
    let robot = planner.robot();
    let (table, center) = (&robot.table, Isometry3::from(robot.tool.center));
    let spots = grid(table, BORDER * (table.max - table.min).max(), 7);
    let (eye, away) = (center.inv_mul(camera), table.center().xy().coords.push(0.0));
    let bearing = away.y.atan2(away.x);
    let across = Vector3::z().cross(&away).normalize();

    let mut poses = Vec::new();
    for (out, up) in
        (2..=12).flat_map(|out| (4..=14).map(move |up| (f64::from(out) / 10.0, f64::from(up) / 20.0)))
    {
        let place = Point3::new(0.0, 0.0, table.max.z + up * length) + away * out;
        for (lean, yaw) in
            (-4..=4).flat_map(|lean| [0.0, FRAC_PI_2, PI, -FRAC_PI_2].map(|yaw| (0.1 * f64::from(lean), yaw)))
        {
            let mut pose = pointing_down(place, bearing + yaw);
            pose.rotation = Isometry3::rotation(across * lean).rotation * pose.rotation;
            let angle = |spot: &Point3<f64>| {
                let seen = (pose * eye).inverse_transform_point(spot);
                (0.75 * seen.x.abs()).max(seen.y.abs()) / seen.z.max(1e-6)
            };
            // A tool that leans tips the cup that it holds.
            poses.push((spots.iter().map(angle).fold(0.0, f64::max) + 0.3 * lean.abs(), pose));
        }
    }
    poses.sort_by(|a, b| a.0.total_cmp(&b.0));

    let (scene, tool) =
        (PlanningScene::new(robot, &World::default()), ToolState::empty(robot.gripper.max_width()));
    let checker = planner.checker(&scene, &tool, Contact::None);
    let own = || {
        robot
            .tool
            .body_solids()
            .chain(robot.tool.finger_solids(0.0))
            .chain(robot.tool.finger_solids(tool.opening))
    };
    poses.into_iter().find_map(|(_, pose)| {
        let sees = |solids: Vec<Solid>| {
            spots.iter().all(|spot| !hides(&solids, (pose * eye) * Point3::origin(), spot))
        };
        sees(own().map(|it| it.moved(&pose)).collect()).then_some(())?;
        let posture: Vec<_> = planner.reach(&pose).ok()?.into_iter().map(rounded).collect();
        (checker.at(&posture).is_ok() && sees(planner.solids(&posture, &tool))).then_some(posture)
    })
}

fn hides(solids: &[Solid], eye: Point3<f64>, spot: &Point3<f64>) -> bool {
    let way = (spot - eye).normalize();
    let (ray, distance) = (Ray::new(eye + way * HOUSING, way), (spot - eye).norm() - HOUSING);
    solids.iter().any(|solid| solid.shape.intersects_ray(&solid.pose, &ray, distance))
}
