//! What both simulators show around the objects, and how both tell where an object has ended up.

use anyhow::{Context, Result};
use nalgebra::{Isometry3, Point2, Point3, Vector3};
use parry3d_f64::{bounding_volume::BoundingVolume, query::Contact};

use super::record;
use crate::{
    files::xml::Element,
    motion::KinematicChain,
    world::{Body, Intrinsics, Item, Placement, Region, Robot, Solid, color::Rgb, robot::Mount, urdf},
};

pub const SKY: Rgb = [205, 212, 220];
pub const TOOL_COLOR: Rgb = [56, 64, 76];
const ARM_COLOR: Rgb = [220, 222, 227];
/// How fast the gap between the fingers changes, in metres a second.
pub const FINGER_SPEED: f64 = 0.1;
/// A cup seals on a surface that is this near.
pub const SEAL: f64 = 0.004;
/// Objects this near to each other are touching.
const TOUCH: f64 = 0.002;
pub const TABLE_HEIGHT: f64 = 0.75;
/// Of an object whose mass the scene leaves open, in kg/m³.
const DENSITY: f64 = 700.0;

/// The robot at its table.
pub struct Workcell {
    pub robot: Robot,
    pub chain: KinematicChain,
    /// The table top comes first.
    pub furniture: Vec<(Solid, Rgb)>,
    /// The robot's camera.
    pub intrinsics: Intrinsics,
    /// Where that camera truly is, in its mount's frame.
    camera: Isometry3<f64>,
    /// Of each link of the chain.
    link_colors: Vec<Rgb>,
}

/// One solid of the robot, in the base frame.
pub struct Part {
    pub solid: Solid,
    pub rgb: Rgb,
    /// How many joints move it.
    pub joints_before: usize,
}

impl Workcell {
    pub fn new(robot: &Robot) -> Result<Self> {
        let chain = KinematicChain::new(robot)?;
        let camera: Isometry3<f64> =
            robot.camera.pose.context("to be simulated, the robot file needs `camera.pose`")?.into();
        let urdf = Element::parse(robot.description.as_deref().unwrap_or_default())?;
        Ok(Self {
            robot: robot.clone(),
            furniture: furniture(&robot.table),
            intrinsics: intrinsics_for(&robot.table, &(mount(robot, &chain, robot.look_pose()) * camera)),
            camera: camera * robot.camera.flaws.unwrap_or_default().error(),
            link_colors: chain
                .link_poses(&robot.arm.rest)
                .map(|(link, _)| urdf::link_color(&urdf, &link.name).unwrap_or(ARM_COLOR))
                .collect(),
            chain,
        })
    }

    /// The optical frame of the robot's camera.
    pub fn camera_pose(&self, joints: &[f64]) -> Isometry3<f64> {
        mount(&self.robot, &self.chain, joints) * self.camera
    }

    /// The intrinsics and optical frame of the camera that films the scene for people.
    pub fn spectator(&self) -> (Intrinsics, Isometry3<f64>) {
        let (table, [width, height]) = (self.robot.table, record::SIZE.map(usize::from));
        let scale = table.max.x.max(table.max.y - table.min.y);
        let target = table.center() + Vector3::new(-0.22, -0.1, 0.38) * scale;
        let eye = target + Vector3::new(1.95, 1.2, 1.15) * scale;
        let center = [width, height].map(|pixels| (pixels - 1) as f64 / 2.0);
        let intrinsics = Intrinsics { width, height, focal: [width as f64 * 1.1; 2], center };
        (intrinsics, Isometry3::face_towards(&eye, &target, &-Vector3::z()))
    }

    /// The arm and its tool, without the fingers.
    pub fn parts(&self, joints: &[f64]) -> Vec<Part> {
        let mut parts = Vec::new();
        for ((link, pose), &rgb) in self.chain.link_poses(joints).zip(&self.link_colors) {
            let joints_before = link.joints_before;
            parts.extend(link.solids.iter().map(|solid| Part {
                solid: solid.moved(&pose),
                rgb,
                joints_before,
            }));
        }
        let (tool, joints_before) = (self.chain.tool(joints), joints.len());
        parts.extend(self.robot.tool.body_solids().map(|solid| Part {
            solid: solid.moved(&tool),
            rgb: TOOL_COLOR,
            joints_before,
        }));
        parts
    }

    /// Where the items are and what bears them, given their poses and the index of the held one.
    pub fn placements(
        &self,
        items: &[Item],
        poses: &[Isometry3<f64>],
        gripped: Option<usize>,
    ) -> Vec<Placement> {
        let solids_at =
            |(item, pose): (&Item, _)| item.body.solids(0.0).iter().map(|solid| solid.moved(pose)).collect();
        let solids: Vec<Vec<Solid>> = items.iter().zip(poses).map(solids_at).collect();
        let position = |index: usize| Point3::from(poses[index].translation.vector);

        // The object that bears this one, unless the table does.
        let below = |&index: &usize| {
            // Solids that touch exactly, as they do when a scene is laid out, have no sure normal.
            let lift = Isometry3::translation(0.0, 0.0, TOUCH / 2.0);
            let bears = |solid: &Solid| {
                solids[index]
                    .iter()
                    .filter_map(|own| contact(solid, &own.moved(&lift), 1.5 * TOUCH))
                    .any(|contact| contact.normal1.z > 0.5)
            };
            let offset = |other: usize| (position(other) - position(index)).xy().norm();
            (0..solids.len())
                .filter(|&other| other != index && solids[other].iter().any(bears))
                .min_by(|&a, &b| offset(a).total_cmp(&offset(b)))
                .filter(|_| !bears(&self.furniture[0].0))
        };
        let placement = |index: usize| {
            let contains = |&other: &usize| {
                let inside = poses[other].inverse_transform_point(&position(index));
                let body = Body { position: Point3::origin(), yaw: 0.0, ..items[other].body };
                body.shape.is_hollow() && body.covers(Point2::new(inside.x, inside.y), 0.0)
            };
            let mut downwards = std::iter::successors(below(&index), below).take(items.len());
            let support = match downwards.find(contains).or(below(&index)) {
                _ if gripped == Some(index) => "gripper",
                _ if position(index).z < self.robot.table.max.z => "floor",
                Some(other) => &items[other].appearance.name,
                None => "table",
            };
            Placement::new(&items[index].appearance.name, &items[index].body.at(&poses[index]), support)
        };
        (0..solids.len()).map(placement).collect()
    }
}

/// The density that gives these solids the item's mass.
pub fn density(item: &Item, solids: &[Solid]) -> f64 {
    let volume = |solids: &[Solid]| solids.iter().map(|it| it.shape.mass_properties(1.0).mass()).sum::<f64>();
    item.mass.unwrap_or(DENSITY * volume(&item.body.solids(0.0))) / volume(solids)
}

pub fn contact(a: &Solid, b: &Solid, within: f64) -> Option<Contact> {
    if !a.bounds().loosened(within).intersects(&b.bounds()) {
        return None;
    }
    parry3d_f64::query::contact(&a.pose, &*a.shape, &b.pose, &*b.shape, within).ok()?
}

fn furniture(table: &Region) -> Vec<(Solid, Rgb)> {
    let top = Region {
        min: Point3::new(table.min.x.min(0.0) - 0.2, table.min.y - 0.3, table.max.z - 0.04),
        max: table.max + Vector3::new(0.25, 0.3, 0.0),
    };
    let ground = table.max.z - TABLE_HEIGHT;
    let floor = Solid::cuboid(Isometry3::translation(0.0, 0.0, ground - 0.5), Vector3::new(40.0, 40.0, 1.0));
    let mut furniture = vec![((&top).into(), [196, 170, 132]), (floor, [150, 154, 160])];
    for x in [top.min.x + 0.06, top.max.x - 0.06] {
        for y in [top.min.y + 0.06, top.max.y - 0.06] {
            let leg = Region {
                min: Point3::new(x - 0.025, y - 0.025, ground),
                max: Point3::new(x + 0.025, y + 0.025, top.min.z),
            };
            furniture.push(((&leg).into(), [110, 92, 70]));
        }
    }
    furniture
}

/// The longest lens that shows the whole table from `pose`, with a border.
fn intrinsics_for(table: &Region, pose: &Isometry3<f64>) -> Intrinsics {
    const BORDER: f64 = 0.11;
    let (width, height) = (640, 480);
    let center = [width, height].map(|pixels| (pixels - 1) as f64 / 2.0);
    let mut focal: f64 = 1200.0;
    for x in [table.min.x - BORDER, table.max.x + BORDER] {
        for y in [table.min.y - BORDER, table.max.y + BORDER] {
            let corner = pose.inverse_transform_point(&Point3::new(x, y, table.max.z));
            focal =
                focal.min(center[0] * corner.z / corner.x.abs()).min(center[1] * corner.z / corner.y.abs());
        }
    }
    Intrinsics { width, height, focal: [focal.max(250.0); 2], center }
}

fn mount(robot: &Robot, chain: &KinematicChain, joints: &[f64]) -> Isometry3<f64> {
    match robot.camera.mount {
        Mount::Fixed => Isometry3::identity(),
        Mount::Wrist => chain.flange(joints),
    }
}
