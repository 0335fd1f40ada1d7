//! The robot, the scene and the simulator that the settings name.

use anyhow::{Context, Result};

use super::{Settings, SimKind};
use crate::{
    sim::{self, Simulator},
    world::{Item, Robot, Scene},
};

impl Settings {
    /// The robot of the robot file, or else the simulated one.
    pub fn load_robot(&self) -> Result<Robot> {
        self.robot.as_deref().map_or_else(Robot::simulated, Robot::load)
    }

    /// The chosen simulator, with that robot and the scene.
    pub fn simulator(&self) -> Result<Simulator> {
        self.simulate(&self.load_scene()?.map_or_else(Scene::trash, Ok)?)
    }

    pub(super) fn simulate(&self, scene: &Scene) -> Result<Simulator> {
        let robot = self.load_robot()?;
        let items = self.lay_out(scene, &robot)?;
        let Self { realtime, record, gui, attach, .. } = self.clone();
        let options = sim::Options { realtime, record, gui, attach };
        match self.sim {
            None | Some(SimKind::Embedded) => Simulator::embedded(robot, items, &options),
            Some(SimKind::Gazebo) => Simulator::gazebo(robot, items, &options),
        }
    }

    /// That robot and the scene as a Gazebo world, in SDF.
    pub fn gazebo_world(&self) -> Result<String> {
        let robot = self.load_robot()?;
        sim::gazebo_world(&robot, &self.lay_out(&self.load_scene()?.map_or_else(Scene::trash, Ok)?, &robot)?)
    }

    /// The scene of the scene file, if there is one.
    pub fn load_scene(&self) -> Result<Option<Scene>> {
        self.scene.as_deref().map(Scene::load).transpose()
    }

    pub(super) fn lay_out(&self, scene: &Scene, robot: &Robot) -> Result<Vec<Item>> {
        let file = self.scene.as_ref().map_or(String::new(), |path| format!(" {}", path.display()));
        scene.lay_out(&robot.table, self.seed).with_context(|| format!("the scene{file} cannot be laid out"))
    }
}
