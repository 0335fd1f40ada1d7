//! The simulated work cell at one instant: table, objects, arm, gripper and camera.

use nalgebra::{Isometry3, Point2, Point3, Vector3};

use super::{
    physics::{self, Physics, STEP},
    render,
};
use crate::{
    hardware::Grip,
    motion::Chain,
    world::{
        Body, Frame, Item, Lens, Placement, Robot, Solid,
        color::Rgb,
        robot::{Mount, Region},
    },
};

const TABLE_HEIGHT: f64 = 0.75;
/// How fast the gap between the fingers changes, in metres a second.
const FINGER_SPEED: f64 = 0.1;
/// Fingers stall once both have pressed this far into something.
const SQUEEZE: f64 = 0.0005;
/// A cup seals on a surface that is this near.
const SEAL: f64 = 0.004;
/// Objects this near to each other are touching.
const TOUCH: f64 = 0.002;

pub struct Cell {
    pub time: f64,
    pub joints: Vec<f64>,
    pub physics: Physics,
    opening: f64,
    robot: Robot,
    chain: Chain,
    items: Vec<Item>,
    furniture: [(Solid, Rgb); 2],
    /// The camera in its mount's frame.
    camera: Isometry3<f64>,
    lens: Lens,
    /// The furniture as last drawn. It fills the picture, so drawing it is most of the work.
    backdrop: Option<Frame>,
}

impl Cell {
    pub fn new(robot: Robot, chain: Chain, camera: Isometry3<f64>, items: Vec<Item>) -> Self {
        let (joints, opening, table) = (robot.arm.rest.clone(), robot.gripper.max_width(), robot.table);
        let top = Region {
            min: Point3::new(table.min.x.min(0.0) - 0.2, table.min.y - 0.3, table.max.z - 0.04),
            max: table.max + Vector3::new(0.25, 0.3, 0.0),
        };
        let floor = Isometry3::translation(0.0, 0.0, table.max.z - TABLE_HEIGHT - 0.5);
        let furniture = [
            (Solid::cuboid(floor, Vector3::new(20.0, 20.0, 1.0)), [150, 154, 160]),
            ((&top).into(), [196, 170, 132]),
        ];

        let bodies: Vec<Body> = items.iter().map(|item| item.body).collect();
        let fixed = furniture.clone().map(|(solid, _)| solid);
        let physics = Physics::new(&fixed, &bodies, &robot.tool, &chain.tool(&joints), opening);
        let lens = render::lens_for(&table, &(mount(&robot, &chain, robot.look_pose()) * camera));
        Self {
            time: 0.0,
            joints,
            physics,
            opening,
            robot,
            chain,
            items,
            furniture,
            camera,
            lens,
            backdrop: None,
        }
    }

    pub fn step(&mut self) {
        self.physics.step(&self.chain.tool(&self.joints), self.opening);
        self.time += STEP;
    }

    pub fn grip(&self) -> Grip {
        Grip {
            width: self.robot.tool.finger.map(|_| self.opening),
            holding: self.physics.gripped().is_some(),
        }
    }

    /// Lets go, and moves the fingers one step towards `width`. Returns whether they are there.
    pub fn open_towards(&mut self, width: f64) -> bool {
        self.physics.release();
        let remaining = width.clamp(0.0, self.robot.gripper.max_width()) - self.opening;
        self.opening += remaining.clamp(-FINGER_SPEED * STEP, FINGER_SPEED * STEP);
        remaining.abs() <= FINGER_SPEED * STEP
    }

    /// Closes by one step. Returns whether closing is over, with or without an object.
    ///
    /// The fingers push objects about as they close, and grip only what ends up pressed between
    /// both. From then on the grip is rigid: it does not slip.
    pub fn close_further(&mut self) -> bool {
        let tool = self.chain.tool(&self.joints);
        let fingers = self.robot.tool.finger_solids(self.opening);
        let pressed: Vec<_> =
            fingers.map(|finger| self.physics.near(&finger.moved(&tool), -SQUEEZE)).collect();
        let (caught, is_over) = match pressed.as_slice() {
            [left, right] => {
                let is_stalled = !left.is_empty() && !right.is_empty();
                (left.iter().find(|index| right.contains(index)).copied(), is_stalled || self.opening == 0.0)
            }
            _ => {
                (self.physics.near(&Solid::cuboid(tool, Vector3::repeat(1e-4)), SEAL).first().copied(), true)
            }
        };
        if let Some(index) = caught.filter(|_| self.physics.gripped().is_none()) {
            self.physics.grip(index, &tool);
        } else if !is_over {
            self.opening = (self.opening - FINGER_SPEED * STEP).max(0.0);
        }
        is_over
    }

    pub fn picture(&mut self) -> Frame {
        let pose = mount(&self.robot, &self.chain, &self.joints) * self.camera;
        self.backdrop.take_if(|backdrop| backdrop.pose != pose);
        let backdrop = self.backdrop.get_or_insert_with(|| {
            let mut backdrop = render::blank(self.lens, pose);
            self.furniture.iter().for_each(|(solid, rgb)| render::draw(&mut backdrop, solid, *rgb));
            backdrop
        });
        let mut frame = backdrop.clone();
        for (index, item) in self.items.iter().enumerate() {
            self.physics.solids(index).for_each(|solid| render::draw(&mut frame, &solid, item.look.rgb));
        }
        for (link, pose) in self.chain.link_poses(&self.joints) {
            link.solids
                .iter()
                .for_each(|solid| render::draw(&mut frame, &solid.moved(&pose), [220, 222, 227]));
        }
        let tool = self.chain.tool(&self.joints);
        for solid in physics::tool_solids(&self.robot.tool, self.opening) {
            render::draw(&mut frame, &solid.moved(&tool), [56, 64, 76]);
        }
        frame
    }

    pub fn truth(&self) -> Vec<Placement> {
        let placement = |(index, item): (usize, &Item)| Placement {
            name: item.look.name.clone(),
            position: self.physics.pose(index).translation.into(),
            support: self.support(index).to_owned(),
        };
        self.items.iter().enumerate().map(placement).collect()
    }

    fn support(&self, index: usize) -> &str {
        let position = self.physics.pose(index).translation.vector;
        let contains = |&other: &usize| {
            let inside = self.physics.pose(other).inverse_transform_point(&position.into());
            let body = Body { position: Point3::origin(), yaw: 0.0, ..self.items[other].body };
            body.shape.is_container() && body.covers(Point2::new(inside.x, inside.y), 0.0)
        };
        let mut downwards =
            std::iter::successors(self.below(index), |&other| self.below(other)).take(self.items.len());
        match downwards.find(contains).or(self.below(index)) {
            _ if self.physics.gripped() == Some(index) => "gripper",
            _ if position.z < self.robot.table.max.z => "floor",
            Some(other) => &self.items[other].look.name,
            None => "table",
        }
    }

    /// The object that bears this one, unless the table does.
    fn below(&self, index: usize) -> Option<usize> {
        let bears = |solid: &Solid| {
            let mut contacts =
                self.physics.solids(index).filter_map(|own| physics::contact(solid, &own, TOUCH));
            contacts.any(|contact| contact.normal1.z > 0.5)
        };
        if bears(&self.furniture[1].0) {
            return None;
        }
        let offset = |other: usize| {
            (self.physics.pose(other).translation.vector - self.physics.pose(index).translation.vector)
                .xy()
                .norm()
        };
        (0..self.items.len())
            .filter(|&other| other != index && self.physics.solids(other).any(|solid| bears(&solid)))
            .min_by(|&a, &b| offset(a).total_cmp(&offset(b)))
    }
}

fn mount(robot: &Robot, chain: &Chain, joints: &[f64]) -> Isometry3<f64> {
    match robot.camera.mount {
        Mount::Fixed => Isometry3::identity(),
        Mount::Wrist => chain.flange(joints),
    }
}
