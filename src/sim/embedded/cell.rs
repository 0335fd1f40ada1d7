//! The simulated work cell at one instant: table, objects, arm, gripper and camera.

use nalgebra::{Isometry3, Vector3};

use super::{
    physics::{Physics, STEP},
    render,
};
use crate::{
    hardware::Grip,
    sim::workcell::{self, FINGER_SPEED, SEAL, Workcell},
    world::{Frame, Intrinsics, Item, Placement, Solid},
};

/// Fingers stall once both have pressed this far into something.
const SQUEEZE: f64 = 0.0005;

pub struct Cell {
    pub time: f64,
    pub joints: Vec<f64>,
    pub physics: Physics,
    opening: f64,
    workcell: Workcell,
    items: Vec<Item>,
    /// The furniture as each camera last drew it. It fills the picture, so drawing it is most of the work.
    backdrops: [Option<Frame>; 3],
}

impl Cell {
    pub fn new(workcell: Workcell, items: Vec<Item>) -> Self {
        let (joints, opening) = (workcell.robot.arm.rest.clone(), workcell.robot.gripper.max_width());
        let fixed: Vec<_> = workcell.furniture.iter().map(|(solid, _)| solid.clone()).collect();
        let physics =
            Physics::new(&fixed, &items, &workcell.robot.tool, &workcell.chain.tool(&joints), opening);
        Self { time: 0.0, joints, physics, opening, workcell, items, backdrops: [None, None, None] }
    }

    pub fn step(&mut self) {
        self.physics.step(&self.workcell.chain.tool(&self.joints), self.opening);
        self.time += STEP;
    }

    pub fn grip(&self) -> Grip {
        Grip {
            width: self.workcell.robot.tool.finger.map(|_| self.opening),
            holding: self.physics.gripped().is_some(),
        }
    }

    /// Lets go, and moves the fingers one step towards `width`. Returns whether they are there.
    pub fn open_towards(&mut self, width: f64) -> bool {
        self.physics.release();
        let remaining = width.clamp(0.0, self.workcell.robot.gripper.max_width()) - self.opening;
        self.opening += remaining.clamp(-FINGER_SPEED * STEP, FINGER_SPEED * STEP);
        remaining.abs() <= FINGER_SPEED * STEP
    }

    /// Closes by one step. Returns whether closing is over, with or without an object.
    ///
    /// The fingers push objects about as they close, and grip only what ends up pressed between
    /// both. From then on the grip is rigid: it does not slip.
    pub fn close_further(&mut self) -> bool {
        let tool = self.workcell.chain.tool(&self.joints);
        let fingers = self.workcell.robot.tool.finger_solids(self.opening);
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

    /// From the robot's camera.
    pub fn picture(&mut self) -> Frame {
        self.draw(0, self.workcell.intrinsics, self.workcell.camera_pose(&self.joints))
    }

    pub fn coarse_picture(&mut self) -> Frame {
        self.draw(2, self.workcell.intrinsics.coarse(), self.workcell.camera_pose(&self.joints))
    }

    /// From the side, for a recording.
    pub fn overview(&mut self) -> Frame {
        let (intrinsics, pose) = self.workcell.spectator();
        self.draw(1, intrinsics, pose)
    }

    fn draw(&mut self, camera: usize, intrinsics: Intrinsics, pose: Isometry3<f64>) -> Frame {
        self.backdrops[camera].take_if(|backdrop| backdrop.pose != pose);
        let backdrop = self.backdrops[camera].get_or_insert_with(|| {
            let mut backdrop = render::blank(intrinsics, pose);
            self.workcell.furniture.iter().for_each(|(solid, rgb)| render::draw(&mut backdrop, solid, *rgb));
            backdrop
        });
        let mut frame = backdrop.clone();
        for (index, item) in self.items.iter().enumerate() {
            for solid in item.body.solids(0.0) {
                render::draw(&mut frame, &solid.moved(&self.physics.pose(index)), item.appearance.rgb);
            }
        }
        for part in self.workcell.parts(&self.joints) {
            render::draw(&mut frame, &part.solid, part.rgb);
        }
        let tool = self.workcell.chain.tool(&self.joints);
        for finger in self.workcell.robot.tool.finger_solids(self.opening) {
            render::draw(&mut frame, &finger.moved(&tool), workcell::TOOL_COLOR);
        }
        frame
    }

    pub fn truth(&self) -> Vec<Placement> {
        let poses: Vec<_> = (0..self.items.len()).map(|index| self.physics.pose(index)).collect();
        self.workcell.placements(&self.items, &poses, self.physics.gripped())
    }
}
