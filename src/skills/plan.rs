//! Turns stages into trajectories, and predicts what they leave behind.

use std::{f64::consts::PI, rc::Rc};

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector2, Vector3};

use super::stage::{Goal, Stage};
use crate::{
    fault::{Fault, FaultKind, Result},
    hardware::Trajectory,
    motion::{Checker, Contact, Planner, PlanningScene, ToolState},
    world::{Body, Excursion, Hold, Landing, Object, ObjectId, Robot, Shape, WorldState},
};

/// The tool and what it holds travel this far above the tallest object.
const HEADROOM: f64 = 0.06;
/// Of the candidates that suit the tool, this many are planned in full.
const FULL_PLANS: usize = 6;

/// Sliding and tilting take this many times as long as the arm would need.
const SLOWNESS: f64 = 2.5;
/// A cup travels within this angle of upright, in radians.
const LEVEL: f64 = 0.2;

/// A skill, ready to be made.
pub struct Plan {
    /// Each with the name of its stage.
    pub(super) commands: Vec<(&'static str, Command)>,
    pub after: WorldState,
    /// How far it lets an object fall.
    pub fall: f64,
    /// Those that it grips, lets go of or touches.
    objects: Vec<ObjectId>,
    /// Where it tilts a cup.
    spout: Option<Point3<f64>>,
}

/// What the gate or the camera is asked for.
#[derive(Clone)]
pub(super) enum Command {
    Move(Move),
    Close(Option<Hold>),
    Open(f64, Option<Landing>),
    Give(f64),
    /// Notes that the last move has slid an object this far.
    Slid(ObjectId, Vector2<f64>),
    Wait(f64),
    Verify,
}

impl Command {
    /// Whether it changes the table, or what is held.
    pub fn has_effect(&self) -> bool {
        match self {
            Self::Move(planned) => planned.manner == Manner::Working,
            Self::Close(_) | Self::Open(_, Some(_)) | Self::Give(_) | Self::Slid(..) => true,
            Self::Open(_, None) | Self::Wait(_) | Self::Verify => false,
        }
    }
}

#[derive(Clone)]
pub(super) struct Move {
    pub trajectory: Trajectory,
    pub contact: Contact,
    pub manner: Manner,
    /// The share of the speed limits that it was planned for.
    pub speed: f64,
    /// What it was checked against.
    pub scene: Rc<PlanningScene>,
    pub tool: ToolState,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    Free,
    Straight,
    /// It slides or spills something, so it is slow, and leaves the table changed even if it is cut short.
    Working,
}

impl Plan {
    /// The objects that it deals with, as they should be afterwards.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter_map(|id| self.after.world.get(*id))
    }

    /// Whether it ends with a look.
    pub fn is_verified(&self) -> bool {
        matches!(self.commands.last(), Some((_, Command::Verify)))
    }

    /// Those objects with what holds each, and so all that the camera should see before it is made.
    pub fn bodies(&self) -> Vec<Body> {
        let holders = self.objects().filter_map(|it| self.after.world.holder(it));
        self.objects().chain(holders).map(|it| it.body).collect()
    }

    /// Whether it ends by letting go, so that only a later look can tell what came of it.
    pub fn ends_open(&self) -> bool {
        matches!(self.commands.last(), Some((_, Command::Open(..))))
    }

    /// Where it happens, for drawing it.
    pub fn spot(&self) -> Option<Point3<f64>> {
        let ends_moving = matches!(self.commands.last(), Some((_, Command::Move(_))));
        let tool = self.after.excursion.as_ref().filter(|_| ends_moving);
        let object = self.objects().next().map(|it| it.body.position);
        self.spout.or(object).or(tool.map(|it| it.tool.translation.vector.into()))
    }
}

/// The first of these plans that worked out, or else the first fault, if there was any.
pub(super) fn first_success(plans: impl Iterator<Item = Result<Plan>>) -> Result<Plan, Option<Fault>> {
    let mut first_fault = None;
    for plan in plans {
        match plan.inspect_err(|fault| tracing::debug!(%fault, "a candidate failed")) {
            Ok(plan) => return Ok(plan),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault)
}

/// The state that a plan starts from.
#[derive(Clone)]
pub struct Planning<'a> {
    pub planner: &'a Planner,
    pub state: WorldState,
    /// How many attempts have failed before this one.
    pub attempt: u32,
    pub(super) joints: Vec<f64>,
    pub(super) opening: f64,
    scene: Rc<PlanningScene>,
}

/// A command that is yet to be worked out.
type Deferred<'a> = Box<dyn FnOnce() -> Result<Command> + 'a>;

impl<'a> Planning<'a> {
    pub(super) fn new(planner: &'a Planner, state: WorldState, joints: Vec<f64>, opening: f64) -> Self {
        let scene = Rc::new(PlanningScene::new(planner.robot(), &state.world));
        Self { planner, state, attempt: 0, joints, opening, scene }
    }

    pub(super) fn predicted(planner: &'a Planner, state: &WorldState) -> Self {
        let excursion = state.excursion.as_ref();
        let joints = excursion.map_or(planner.robot().look_pose(), |it| &it.joints);
        let opening = state.hold.map(|it| it.width).or(excursion.map(|it| it.opening));
        Self::new(planner, state.clone(), joints.to_vec(), opening.unwrap_or_default())
    }

    pub fn robot(&self) -> &'a Robot {
        self.planner.robot()
    }

    /// The tool's pose.
    pub fn tool(&self) -> Isometry3<f64> {
        self.planner.chain().tool(&self.joints)
    }

    /// Whether the tool and what it holds would be clear of everything there. This is quick, so it sifts candidates.
    pub fn check_tool(&self, pose: &Isometry3<f64>, opening: f64) -> Result<()> {
        Ok(self.scene.check_tool(&self.robot().tool, pose, &ToolState::new(&self.state, opening))?)
    }

    /// Fingers look the same after half a turn. This is whichever of the two twists the arm less.
    pub fn untwisted(&self, pose: Isometry3<f64>) -> Isometry3<f64> {
        let both = [pose, pose * Isometry3::rotation(Vector3::z() * PI)];
        both[self.planner.less_twisted(both)]
    }

    /// Plans the stages one after another. An error names the stage that cannot be made.
    pub fn plan(&self, stages: impl IntoIterator<Item = Stage>) -> Result<Plan> {
        let (mut cursor, mut deferred) = (self.clone(), Vec::new());
        let (mut objects, mut fall, mut spout) = (Vec::new(), 0.0, None);
        for Stage { name, goal, contact } in stages {
            objects.extend(match (&goal, cursor.state.hold, contact) {
                (Goal::Close(hold), ..) => hold.map(|hold| hold.object),
                (Goal::Open(_, Some(landing)), Some(hold), _) => {
                    fall = (cursor.tool() * hold.in_tool).translation.z - landing.body.position.z;
                    Some(hold.object)
                }
                (Goal::Tilt(pose), Some(hold), _) => {
                    spout = Some(pose * hold.in_tool * Point3::origin());
                    Some(hold.object)
                }
                (.., Contact::Object(id)) => Some(id),
                _ => None,
            });
            let commands = cursor.advance(goal, contact).map_err(|fault| fault.in_stage(name))?;
            deferred.extend(commands.into_iter().map(|command| (name, command)));
        }
        objects.dedup();
        // Searching for a free way costs most, so it waits until all else is known to work.
        let work_out =
            |(name, command): (_, Deferred)| Ok((name, command().map_err(|it| it.in_stage(name))?));
        let commands = deferred.into_iter().map(work_out).collect::<Result<_>>()?;
        Ok(Plan { commands, after: cursor.state, fall, objects, spout })
    }

    /// The plan of the first candidate that has one. An `Err` among them is one that was sifted out. The
    /// error is that of the best candidate that got furthest, if there was any.
    pub fn first_feasible(
        &self,
        candidates: impl Iterator<Item = Result<Vec<Stage>>>,
    ) -> Result<Plan, Option<Fault>> {
        self.first_accepted(candidates, |plan| plan)
    }

    /// Like [`first_feasible`](Self::first_feasible), with a last word on each candidate's plan.
    pub fn first_accepted(
        &self,
        candidates: impl Iterator<Item = Result<Vec<Stage>>>,
        accept: impl Fn(Result<Plan>) -> Result<Plan>,
    ) -> Result<Plan, Option<Fault>> {
        let mut sifted = None;
        let suited = candidates.filter_map(|it| it.map_err(|why| _ = sifted.get_or_insert(why)).ok());
        let plans = suited.take(FULL_PLANS).map(|stages| self.plan(stages));
        first_success(plans.map(accept)).map_err(|failed| failed.or(sifted))
    }

    /// Moves on to the state after a goal.
    fn advance(&mut self, goal: Goal, contact: Contact) -> Result<Vec<Deferred<'a>>> {
        let robot = self.robot();
        let ready = |command: Command| -> Deferred { Box::new(|| Ok(command)) };
        let is_excursion = match goal {
            Goal::LookPose | Goal::RestPose | Goal::Verify => false,
            Goal::Close(_) | Goal::Open(..) | Goal::Give(_) | Goal::Wait(_) => self.state.excursion.is_some(),
            _ => true,
        };
        let commands = match goal {
            Goal::Pose(pose) => vec![self.travel_later(self.planner.reach(&pose)?, contact)],
            Goal::Above(pose) => vec![self.travel_later(self.hover(&pose)?.1, contact)],
            Goal::Straight(pose) => vec![self.follow(self.straight(&pose, contact)?)],
            Goal::Rise => vec![self.follow(self.straight(&self.hover(&self.tool())?.0, contact)?)],
            Goal::Tilt(pose) => vec![self.follow(self.work(&pose, contact)?)],
            Goal::Slide(pose, offset) => {
                let mut commands = vec![self.follow(self.work(&pose, contact)?)];
                if let Contact::Object(id) = contact {
                    self.change(|state| state.world.slide(id, offset));
                    commands.push(ready(Command::Slid(id, offset)));
                }
                commands
            }
            Goal::Wait(seconds) => vec![ready(Command::Wait(seconds))],
            Goal::Give(width) => {
                self.opening = width;
                let given = self.state.hold.take().map(|hold| hold.object);
                self.change(|state| state.world.objects.retain(|object| Some(object.id) != given));
                vec![ready(Command::Give(width))]
            }
            Goal::Posture(posture) => self.go(&posture),
            Goal::LookPose => self.go(robot.look_pose()),
            Goal::RestPose => self.go(&robot.arm.rest),
            Goal::Verify => self.go(robot.look_pose()).into_iter().chain([ready(Command::Verify)]).collect(),
            Goal::Close(hold) => {
                self.opening = hold.map_or(0.0, |hold| hold.width);
                hold.into_iter().for_each(|hold| self.change(|state| state.attach(hold)));
                vec![ready(Command::Close(hold))]
            }
            Goal::Open(width, landing) => {
                self.scene.check_tool(&robot.tool, &self.tool(), &ToolState::empty(width))?;
                self.opening = width;
                landing.into_iter().for_each(|landing| self.change(|state| state.detach(landing)));
                vec![ready(Command::Open(width, landing))]
            }
        };
        self.state.excursion = is_excursion.then(|| Excursion {
            joints: self.joints.clone(),
            tool: self.tool(),
            opening: self.opening,
        });
        Ok(commands)
    }

    fn change(&mut self, change: impl FnOnce(&mut WorldState)) {
        change(&mut self.state);
        self.scene = Rc::new(PlanningScene::new(self.robot(), &self.state.world));
    }

    /// To a posture from anywhere, rising first if the tool is down among the objects.
    fn go(&mut self, posture: &[f64]) -> Vec<Deferred<'a>> {
        if self.robot().arm.is_near(&self.joints, posture) {
            return Vec::new();
        }
        let levelling = self.levelling().map(|levelling| self.follow(levelling));
        let (tool, height) = (self.tool(), self.planner.chain().tool(posture).translation.z);
        let rise = self.travel_height(&tool).min(height) - tool.translation.z;
        let above = Translation3::new(0.0, 0.0, rise) * tool;
        let escape = (rise > 0.01).then(|| self.straight(&above, Contact::Escape).ok()).flatten();
        let escape = escape.map(|escape| self.follow(escape));
        levelling
            .into_iter()
            .chain(escape)
            .chain([self.travel_later(posture.to_vec(), Contact::None)])
            .collect()
    }

    /// Rights a cup that a pour left tilted when it was cut short. Its mouth stays over the target meanwhile.
    fn levelling(&self) -> Option<Move> {
        let (hold, cup) = self.held_cup()?;
        let pose = self.tool() * hold.in_tool;
        let righting = UnitQuaternion::rotation_between(&(pose * Vector3::z()), &Vector3::z())?;
        let upright = |rise: f64| {
            let centre = Translation3::new(0.0, 0.0, rise * cup.body.size.z) * pose.translation;
            Isometry3::from_parts(centre, righting * pose.rotation) * hold.in_tool.inverse()
        };
        let mut rises = [1.0, 0.5, 0.0].into_iter().filter(|_| righting.angle() > LEVEL / 2.0);
        rises.find_map(|rise| self.straight(&upright(rise), Contact::None).ok())
    }

    fn held_cup(&self) -> Option<(Hold, &Object)> {
        self.state.hold.zip(self.state.held().filter(|it| it.body.shape == Shape::Cup))
    }

    fn follow(&mut self, planned: Move) -> Deferred<'a> {
        self.joints = planned.trajectory.end().to_vec();
        Box::new(|| Ok(Command::Move(planned)))
    }

    fn travel_later(&mut self, to: Vec<f64>, contact: Contact) -> Deferred<'a> {
        let from = self.clone();
        self.joints.clone_from(&to);
        Box::new(move || from.travel(&to, contact).map(Command::Move))
    }

    pub(super) fn travel(&self, to: &[f64], contact: Contact) -> Result<Move> {
        let planned =
            self.planned(contact, Manner::Free, |checker| self.planner.travel(&self.joints, to, checker))?;
        if let Some((hold, cup)) = self.held_cup() {
            let tilt = |joints: &[f64]| {
                (self.planner.chain().tool(joints) * hold.in_tool * Vector3::z()).angle(&Vector3::z())
            };
            if planned.trajectory.points.iter().any(|point| tilt(&point.positions) > LEVEL) {
                return Err(FaultKind::Impossible.because(format!("\"{}\" would tip on the way", cup.name)));
            }
        }
        Ok(planned)
    }

    fn work(&self, to: &Isometry3<f64>, contact: Contact) -> Result<Move> {
        let planned = self.straight(to, contact)?;
        Ok(Move { trajectory: planned.trajectory.slowed(SLOWNESS), manner: Manner::Working, ..planned })
    }

    fn straight(&self, to: &Isometry3<f64>, contact: Contact) -> Result<Move> {
        self.planned(contact, Manner::Straight, |checker| self.planner.straight(&self.joints, to, checker))
    }

    fn planned(
        &self,
        contact: Contact,
        manner: Manner,
        plan: impl Fn(&Checker) -> Result<Trajectory>,
    ) -> Result<Move> {
        let (scene, tool) = (self.scene.clone(), ToolState::new(&self.state, self.opening));
        let trajectory = plan(&self.planner.checker(&scene, &tool, contact))?;
        Ok(Move { trajectory, contact, manner, speed: self.planner.speed, scene, tool })
    }

    /// The pose over `pose` at which to travel, and its posture. A short arm cannot point down from high up.
    fn hover(&self, pose: &Isometry3<f64>) -> Result<(Isometry3<f64>, Vec<f64>)> {
        const STEP: f64 = 0.02;
        let mut rise = (self.travel_height(pose) - pose.translation.z).max(HEADROOM);
        loop {
            let above = Translation3::new(0.0, 0.0, rise) * pose;
            match self.planner.reach(&above) {
                Err(_) if rise > 2.0 * STEP => rise -= STEP,
                posture => return Ok((above, posture?)),
            }
        }
    }

    /// With the tool turned as in `pose`.
    fn travel_height(&self, pose: &Isometry3<f64>) -> f64 {
        let tops = self.state.world.resting().map(|object| object.body.top());
        let tallest = tops.fold(self.robot().table.max.z + HEADROOM, f64::max);
        let held = self.state.hold.zip(self.state.held());
        let hanging =
            held.map(|(hold, held)| pose.translation.z - held.body.at(&(pose * hold.in_tool)).bottom());
        tallest + hanging.unwrap_or_default().max(0.0) + HEADROOM
    }
}
