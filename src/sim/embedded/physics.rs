//! Rigid objects on a table, pushed by a tool that goes exactly where it is told.

use std::f64::consts::PI;

use nalgebra::{Isometry3, Point3, Vector3};
use rapier3d_f64::prelude::*;

use crate::{
    sim::workcell::{self, contact},
    world::{Body, Item, Shape, Solid, robot::ToolSpec},
};

/// Seconds in one step.
pub const STEP: f64 = 1.0 / 200.0;
const FRICTION: f64 = 0.7;

/// Objects are known by their index in the scene.
pub struct Physics {
    engine: Engine,
    objects: Vec<RigidBodyHandle>,
    tool: ToolSpec,
    /// One body for each of [`tool_solids`].
    tool_parts: Vec<RigidBodyHandle>,
    /// The gripped object, and its pose in the tool's frame.
    gripped: Option<(usize, Isometry3<f64>)>,
}

impl Physics {
    pub fn new(
        fixed: &[Solid],
        items: &[Item],
        tool: &ToolSpec,
        tool_pose: &Isometry3<f64>,
        opening: f64,
    ) -> Self {
        let mut engine = Engine::default();
        // Tolerances are relative to this, and the default suits objects a metre across.
        engine.parameters.length_unit = 0.1;
        engine.parameters.dt = STEP;
        // With the default, softer contacts, a straight tower of five small blocks buckles.
        engine.parameters.contact_softness.natural_frequency = 150.0;
        engine.parameters.num_solver_iterations = 8;
        engine.add(RigidBodyBuilder::fixed(), fixed, 0.0);

        // The damping stands in for rolling resistance, without which a ball never stops.
        let loose = |item: &Item| {
            // A small thing that falls would pass through a bin's floor within one step.
            let is_small = item.body.size.max() < 0.02;
            RigidBodyBuilder::dynamic().pose(item.body.pose()).angular_damping(6.0).ccd_enabled(is_small)
        };
        let objects = items
            .iter()
            .map(|item| {
                let solids = colliders(&item.body);
                engine.add(loose(item), &solids, workcell::density(item, &solids))
            })
            .collect();
        let tool_parts = tool_solids(tool, opening)
            .map(|Solid { pose, shape }| {
                let part = RigidBodyBuilder::kinematic_position_based().pose(tool_pose * pose);
                engine.add(part, &[Solid { pose: Isometry3::identity(), shape }], 0.0)
            })
            .collect();
        Self { engine, objects, tool: tool.clone(), tool_parts, gripped: None }
    }

    /// Lets one step pass, at the end of which the tool is at `tool_pose`.
    pub fn step(&mut self, tool_pose: &Isometry3<f64>, opening: f64) {
        let parts =
            self.tool_parts.iter().copied().zip(tool_solids(&self.tool, opening).map(|solid| solid.pose));
        for (handle, in_tool) in
            parts.chain(self.gripped.map(|(index, in_tool)| (self.objects[index], in_tool)))
        {
            self.engine.bodies[handle].set_next_kinematic_position(tool_pose * in_tool);
        }
        self.engine.step();
    }

    pub fn pose(&self, index: usize) -> Isometry3<f64> {
        *self.engine.bodies[self.objects[index]].position()
    }

    /// An object's solids where they are now.
    fn solids(&self, index: usize) -> impl Iterator<Item = Solid> {
        let colliders = self.engine.bodies[self.objects[index]].colliders().iter();
        colliders.map(|&handle| &self.engine.colliders[handle]).map(move |collider| Solid {
            pose: self.pose(index) * collider.position_wrt_parent().copied().unwrap_or_default(),
            shape: collider.shared_shape().clone(),
        })
    }

    /// The objects that are no further than `distance` from a solid; negative is inside it.
    pub fn near(&self, solid: &Solid, distance: f64) -> Vec<usize> {
        let is_near = |own: Solid| {
            contact(solid, &own, distance.max(0.0)).is_some_and(|contact| contact.dist <= distance)
        };
        (0..self.objects.len()).filter(|&index| self.solids(index).any(is_near)).collect()
    }

    pub fn gripped(&self) -> Option<usize> {
        self.gripped.map(|(index, _)| index)
    }

    /// From now on the object moves with the tool.
    pub fn grip(&mut self, index: usize, tool_pose: &Isometry3<f64>) {
        self.gripped = Some((index, tool_pose.inv_mul(&self.pose(index))));
        self.engine.bodies[self.objects[index]].set_body_type(RigidBodyType::KinematicPositionBased, true);
        self.wake_all();
    }

    pub fn release(&mut self) {
        if let Some((index, _)) = self.gripped.take() {
            self.engine.bodies[self.objects[index]].set_body_type(RigidBodyType::Dynamic, true);
            self.wake_all();
        }
    }

    /// Puts an object somewhere else, as a person's hand would.
    pub fn teleport(&mut self, index: usize, pose: Isometry3<f64>) {
        if self.gripped() == Some(index) {
            self.release();
        }
        self.engine.bodies[self.objects[index]].set_position(pose, true);
        self.wake_all();
    }

    /// A sleeping object would not notice that its support has gone.
    fn wake_all(&mut self) {
        for &handle in &self.objects {
            self.engine.bodies[handle].wake_up(true);
        }
    }
}

/// Rapier's cylinder touches at one point when it lies, and never comes to rest. A prism's end rests on four
/// neighbouring corners, and rocks. So the side is a prism's, and the ends are a slightly thinner cylinder's.
fn colliders(body: &Body) -> Vec<Solid> {
    const SIDES: u32 = 32;
    const INSET: f64 = 0.0005;
    let (half_step, radius, length) = (PI / f64::from(SIDES), body.size.x / 2.0, body.size.z);
    let corner = |index: u32| {
        let (sin, cos) = (half_step * f64::from(index | 1)).sin_cos();
        let along = (length - 2.0 * INSET) * (f64::from(index % 2) - 0.5);
        Point3::new(radius * cos / half_step.cos(), radius * sin / half_step.cos(), along)
    };
    let prism = || SharedShape::convex_hull(&Vec::from_iter((0..2 * SIDES).map(corner)));
    let pose = Isometry3::identity();
    match (body.shape == Shape::Cylinder).then(prism).flatten() {
        Some(shape) => vec![Solid { pose, shape }, Solid::cylinder(pose, radius - INSET, length)],
        None => body.solids(0.0),
    }
}

/// In the tool centre point's frame.
fn tool_solids(tool: &ToolSpec, opening: f64) -> impl Iterator<Item = Solid> {
    tool.finger_solids(opening).chain(tool.body_solids())
}

/// Rapier's many parts.
#[derive(Default)]
struct Engine {
    pipeline: PhysicsPipeline,
    parameters: IntegrationParameters,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: ImpulseJointSet,
    multibodies: MultibodyJointSet,
    continuous: CCDSolver,
}

impl Engine {
    fn add(&mut self, body: RigidBodyBuilder, solids: &[Solid], density: f64) -> RigidBodyHandle {
        let mut body = body.build();
        body.activation_mut().time_until_sleep = 0.5;
        body.activation_mut().normalized_linear_threshold = 0.02;
        body.activation_mut().angular_threshold = 0.05;
        let handle = self.bodies.insert(body);
        for Solid { pose, shape } in solids {
            let collider =
                ColliderBuilder::new(shape.clone()).position(*pose).density(density).friction(FRICTION);
            self.colliders.insert_with_parent(collider, handle, &mut self.bodies);
        }
        handle
    }

    fn step(&mut self) {
        self.pipeline.step(
            &(Vector3::z() * -9.81),
            &self.parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibodies,
            &mut self.continuous,
            &(),
            &(),
        );
    }
}
