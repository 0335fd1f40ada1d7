//! The executor's looks: from the look pose, or between two steps from wherever will do.

use std::sync::Arc;

use super::Executor;
use crate::{
    fault::Result,
    perception::{self, Crop, Detection, View},
    skills::{Plan, Skill, Stage, plan::Command, shortcut},
    stop::Stop,
    trace::{Event, Observer},
    world::{Frame, Landing, Object, Shape, Support, WorldState, robot::Mount},
};

impl Executor {
    pub(super) fn look(&mut self, observer: Observer, stop: &Stop) -> Result<()> {
        let plan = self.planning(0)?.plan([Stage::retreat(), Stage::verify()])?;
        self.carry_out(&plan.commands, false, observer, stop).map(drop)
    }

    pub(super) fn glance(&mut self, observer: Observer, stop: &Stop) -> Result<()> {
        let table = self.planner.robot().table;
        let robot = self.planner.solids(&self.gate.joints()?, &self.gate.tool()?);
        let known = &self.gate.state().world;
        let (frame, view) =
            self.perception.observe(&mut *self.camera, &table, &robot, known, observer, stop)?;
        if let Some(Object { name, body, .. }) = self.lost(&view)? {
            self.surprises.push(format!("\"{name}\" is not in the gripper"));
            self.gate.lose(Landing { body, support: Support::Table });
        }
        self.surprises.extend(perception::track(self.gate.world_mut(), &view, &frame, &table));
        self.show(frame, &view, observer);
        Ok(())
    }

    /// The plan's commands as far as a place from which it can be confirmed, and the next step be seen.
    pub(super) fn shortcut(&self, plan: &Plan) -> Option<Vec<(&'static str, Command)>> {
        let (robot, next) = (self.planner.robot(), self.foreseen.first()?);
        let (mut commands, hover) = shortcut::up_to_hover(plan, &self.planner)?;
        let is_felt = robot.tool.finger.is_some() && plan.after.hold.is_some();
        match robot.camera.mount {
            _ if plan.objects().any(|it| it.body.shape == Shape::Cup) => None,
            Mount::Wrist => is_felt.then_some(commands),
            Mount::Fixed => {
                let own = plan.objects().filter(|_| !is_felt).map(|it| it.body);
                let bodies: Vec<_> = own.chain(self.foreseen.iter().copied()).collect();
                let eye = self.background.as_ref()?.pose.translation.vector.into();
                let way = shortcut::to_vantage(&hover, eye, &bodies, next.position)?;
                commands.extend(way.map(|way| ("retreat", Command::Move(way))));
                Some(commands)
            }
        }
    }

    /// Whether all is as predicted, as far as can be told from here. A picture with the arm in it may mislead,
    /// so if it shows anything else, it is not believed.
    pub(super) fn confirm(
        &mut self,
        skill: &dyn Skill,
        plan: &Plan,
        observer: Observer,
        stop: &Stop,
    ) -> Result<bool> {
        if self.planner.robot().camera.mount == Mount::Wrist {
            return Ok(self.gate.grip()?.holding);
        }
        let (table, mut seen) = (self.planner.robot().table, self.gate.state().clone());
        let robot = self.planner.solids(&self.gate.joints()?, &self.gate.tool()?);
        let (frame, view) =
            self.perception.observe_past(&mut *self.camera, &table, &robot, &seen.world, observer, stop)?;
        let is_calm = perception::track(&mut seen.world, &view, &frame, &table).is_empty();
        let shows = |seen: &WorldState, it: &Object| {
            seen.held() == seen.world.get(it.id) || seen.world.is_in_sight(it.id)
        };
        let is_confirmed = is_calm
            && self.lost(&view)?.is_none()
            && plan.objects().all(|it| shows(&seen, it))
            && skill.verify(plan, &seen).is_ok();
        if is_confirmed {
            *self.gate.world_mut() = seen.world;
            self.show(frame, &view, observer);
        }
        Ok(is_confirmed)
    }

    /// The object that should be held, if it is not. A picture takes time, in which a grasp can slip.
    fn lost(&mut self, view: &View) -> Result<Option<Object>> {
        let grip = self.gate.grip()?;
        // A cup cannot feel its load, but the camera sees an object that stayed behind.
        let is_lost = |held: &&Object| {
            !grip.holding || (grip.width.is_none() && view.detections.iter().any(|seen| seen.is_at(held)))
        };
        Ok(self.gate.state().held().filter(is_lost).cloned())
    }

    fn show(&mut self, frame: Frame, view: &View, observer: Observer) {
        let world = &self.gate.state().world;
        self.crops.retain(|id, _| world.get(*id).is_some());
        for object in world.resting().filter(|it| world.is_in_sight(it.id)) {
            let distance = |seen: &&Detection| (seen.body.position - object.body.position).xy().norm();
            let own = view.detections.iter().filter(|seen| seen.is_at(object));
            let nearest = own.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            self.crops.extend(nearest.map(|seen| (object.id, Crop::new(&frame, seen.bounding_box()))));
        }
        let frame = self.background.insert(Arc::new(frame)).clone();
        observer(Event::Seen { objects: self.gate.state().world.objects.clone(), frame });
    }
}
